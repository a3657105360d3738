//! The pages that lie over the editor.

use super::name_page::NamePage;
use super::open_page::OpenPage;
use super::work::OpenedDrawing;
use crate::engine::editor::EditorInfo;
use crate::engine::panel::Question;
use crate::frontend::click::{Click, Column};
use crate::frontend::pages::{FileChooser, QuestionPage, page_of};
use crate::frontend::touch_words::Pointer;
use crate::render::scene::{Item, Overlay};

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

    pub fn overlay(&self, info: &EditorInfo, pointer: Pointer) -> Overlay<Click> {
        let columns = match self {
            Self::Help => vec![help(info, pointer)],
            Self::Name(page) => vec![page.column()],
            Self::Open(page) => vec![page.column()],
            Self::Files(page) => page.columns(),
            Self::ReplaceFile(page, _) | Self::ReplaceDrawing(page, _) => vec![page.column()],
        };
        Overlay {
            has_wide_last_column: matches!(self, Self::Files(_)),
            ..page_of(columns)
        }
    }
}

fn help(info: &EditorInfo, pointer: Pointer) -> Column {
    let mut items = vec![Item::Title(info.title.to_owned()), Item::Rule];
    for &paragraph in info.help {
        items.push(Item::Text(pointer.reword(paragraph)));
    }
    items
}
