//! The pages that lie over the shelf or the game. Device time stands still under them.

mod context;
mod file_chooser;
mod help;
mod key_uses;
mod key_warnings;
mod keys;
mod menu;
mod options;
mod question;
mod saves;

use anyhow::Result;

use self::context::AfterInput;
pub use self::context::{PageContext, page_of};
pub use self::file_chooser::{ChooserInput, FileAnswer, FileChooser, FileRequest, NewFile};
pub use self::key_warnings::start_up_warnings;
use self::keys::KeysPage;
pub use self::menu::MenuPage;
use self::options::OptionsPage;
pub use self::question::{Answer, QuestionPage};
use self::saves::SavesPage;
use super::click::Click;
use super::command::Command;
use super::game_view::GameView;
use super::menu_input::MenuInput;
use super::storage::Storage;
use super::touch_words::Pointer;
use crate::common::KeyName;
use crate::engine::panel::GuardedKey;
use crate::render::scene::Overlay;

pub enum Page {
    Help,
    Options(OptionsPage),
    Keys(Box<KeysPage>),
    Saves(SavesPage),
    /// Whoever opened it handles its inputs, and takes its answer.
    Files(Box<FileChooser>),
    /// The same holds for this one.
    Menu(MenuPage),
    Question(QuestionPage, Asker),
}

/// What a question is about.
pub enum Asker {
    /// A key of the device.
    Key(KeyName),
    /// What is chosen on this page, which comes back after the answer.
    Page(Box<Page>),
}

impl Page {
    /// The page that a command opens, if it opens one here.
    pub fn opened_by(command: Command, context: &PageContext) -> Option<Self> {
        let game = context.game.as_deref();
        match command {
            Command::Help => Some(Self::Help),
            Command::Options => Some(Self::Options(OptionsPage::default())),
            Command::Keys => {
                let key_set = context.settings.keymap().key_set;
                Some(Self::Keys(Box::new(KeysPage::new(game, key_set))))
            }
            Command::Saves => Some(Self::saves(game?, context.storage)),
            _ => None,
        }
    }

    pub fn saves(game: &GameView, storage: &dyn Storage) -> Self {
        Self::Saves(SavesPage::new(game, storage))
    }

    pub fn asking_about(guarded: GuardedKey) -> Self {
        Self::Question(QuestionPage::new(guarded.question), Asker::Key(guarded.key))
    }

    pub fn is_same_page(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    /// Whether it wants the next key, whatever that usually means.
    pub fn is_listening(&self) -> bool {
        matches!(self, Self::Keys(page) if page.is_listening())
    }

    pub fn overlay(&self, context: &PageContext, pointer: Pointer) -> Overlay<Click> {
        let columns = match self {
            Self::Help => help::columns(context, pointer),
            Self::Options(page) => page.columns(context),
            Self::Keys(page) => page.columns(context),
            Self::Saves(page) => page.columns(),
            Self::Files(page) => page.columns(),
            Self::Menu(page) => vec![page.column()],
            Self::Question(page, _) => vec![page.column()],
        };
        Overlay {
            has_wide_last_column: matches!(self, Self::Files(_)),
            ..page_of(columns)
        }
    }

    /// Handles an input to the page that is open. That may close it, or put another in its place.
    pub fn handle(
        open: &mut Option<Self>,
        input: MenuInput,
        context: &mut PageContext,
    ) -> Result<()> {
        let after = match open {
            None | Some(Self::Files(_) | Self::Menu(_)) => AfterInput::StayOpen,
            Some(Self::Question(page, _)) => {
                return match page.handle(input) {
                    Some(answer) => Self::take_answer(open, answer, context),
                    None => Ok(()),
                };
            }
            Some(_) if input == MenuInput::Back => AfterInput::Close,
            Some(Self::Help) if input == MenuInput::Accept => AfterInput::Close,
            Some(Self::Help) => AfterInput::StayOpen,
            Some(Self::Options(page)) => {
                page.handle(input, context)?;
                AfterInput::StayOpen
            }
            Some(Self::Keys(page)) => page.handle(input, context)?,
            Some(Self::Saves(page)) => page.handle(input, context)?,
        };
        match after {
            AfterInput::StayOpen => {}
            AfterInput::Close => *open = None,
            AfterInput::Ask(question) => {
                if let Some(page) = open.take() {
                    let asker = Asker::Page(Box::new(page));
                    *open = Some(Self::Question(QuestionPage::new(question), asker));
                }
            }
        }
        Ok(())
    }

    /// Closes the open question, and does what it was about if the user has agreed.
    fn take_answer(
        open: &mut Option<Self>,
        answer: Answer,
        context: &mut PageContext,
    ) -> Result<()> {
        let Some(Self::Question(_, asker)) = open.take() else {
            return Ok(());
        };
        match asker {
            Asker::Key(key) => {
                if answer == Answer::Risky
                    && let Some(game) = &mut context.game
                {
                    game.runner.tap(key);
                }
                Ok(())
            }
            Asker::Page(page) => match open.insert(*page) {
                Self::Keys(page) if answer == Answer::Risky => page.go_ahead(context),
                Self::Saves(page) if answer == Answer::Risky => page.go_ahead(context),
                _ => Ok(()),
            },
        }
    }
}
