//! The page that asks before some work is thrown away. The safe answer is chosen at first.

use super::context::choice_row;
use crate::engine::panel::Question;
use crate::frontend::click::Column;
use crate::frontend::menu_input::{MenuInput, Strides};
use crate::render::scene::{Cap, Item};

const SAFE_ROW: usize = 0;
const RISKY_ROW: usize = 1;
const ROWS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Safe,
    Risky,
}

pub struct QuestionPage {
    question: Question,
    chosen: usize,
}

impl QuestionPage {
    pub fn new(question: Question) -> Self {
        Self {
            question,
            chosen: SAFE_ROW,
        }
    }

    pub fn column(&self) -> Column {
        let question = &self.question;
        let row = |label, index| {
            let key = if index == self.chosen { "Enter" } else { "" };
            choice_row(label, key.to_owned(), index, self.chosen)
        };
        let arrows = vec![Cap::new("↑", MenuInput::Up), Cap::new("↓", MenuInput::Down)];
        vec![
            Item::Title(question.title.clone()),
            Item::Rule,
            Item::Text(question.text.clone()),
            row(question.safe_answer, SAFE_ROW),
            row(question.risky_answer, RISKY_ROW),
            Item::Rule,
            Item::Keys {
                caps: arrows,
                label: "Choose".to_owned(),
            },
        ]
    }

    /// Returns the answer, once one is given.
    pub fn handle(&mut self, input: MenuInput) -> Option<Answer> {
        if input == MenuInput::Back {
            return Some(Answer::Safe);
        }
        self.chosen = input.next_choice(self.chosen, ROWS, Strides::LIST);
        if !input.accepts() {
            return None;
        }
        match self.chosen {
            RISKY_ROW => Some(Answer::Risky),
            _ => Some(Answer::Safe),
        }
    }
}
