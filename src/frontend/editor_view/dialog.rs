//! The pages that lie over the editor.

use super::name_page::NamePage;
use super::open_page::OpenPage;
use super::work::OpenedDrawing;
use crate::engine::editor::EditorInfo;
use crate::engine::panel::Question;
use crate::frontend::click::{Click, Column};
use crate::frontend::menu_input::MenuInput;
use crate::frontend::pages::{FileChooser, QuestionPage};
use crate::render::scene::{Cap, Item, Overlay};

pub enum Dialog {
    Help,
    Name(NamePage),
    Open(OpenPage),
    Files(Box<FileChooser>),
    /// Asks before another file is replaced by this name.
    ReplaceFile(QuestionPage, String),
    /// Asks before this drawing takes the place of one that has not been saved.
    ReplaceDrawing(QuestionPage, OpenedDrawing),
}

impl Dialog {
    pub fn replace_file(info: &EditorInfo, name: String) -> Self {
        let question = Question {
            title: format!("Replace “{name}”?"),
            text: format!(
                "You have a {} of that name already. It will be gone for good.",
                info.kind.name
            ),
            safe_answer: "Choose another name",
            risky_answer: "Replace it",
        };
        Self::ReplaceFile(QuestionPage::new(question), name)
    }

    pub fn replace_drawing(opened: OpenedDrawing) -> Self {
        let question = Question {
            title: "Replace your drawing?".to_owned(),
            text: "You have not saved it. Undo can bring it back, but only until you leave."
                .to_owned(),
            safe_answer: "Keep my drawing",
            risky_answer: "Replace it",
        };
        Self::ReplaceDrawing(QuestionPage::new(question), opened)
    }

    pub fn overlay(&self, info: &EditorInfo) -> Overlay<Click> {
        let mut columns = match self {
            Self::Help => vec![help(info)],
            Self::Name(page) => vec![page.column()],
            Self::Open(page) => vec![page.column()],
            Self::Files(page) => page.columns(),
            Self::ReplaceFile(page, _) | Self::ReplaceDrawing(page, _) => vec![page.column()],
        };
        columns[0].push(Item::Spring);
        columns[0].push(Item::key(Cap::new("Esc", MenuInput::Back), "Back"));
        Overlay {
            columns,
            has_wide_last_column: matches!(self, Self::Files(_)),
            click_on_blank: MenuInput::Blank.into(),
            click_outside: MenuInput::Back.into(),
        }
    }
}

fn help(info: &EditorInfo) -> Column {
    let mut items = vec![Item::Title(info.title.to_owned()), Item::Rule];
    for &paragraph in info.help {
        items.push(Item::Text(paragraph.to_owned()));
    }
    items
}
