//! A small page that says something, and has a few answers to choose from.

use super::context::choice_row;
use super::file_chooser::printable;
use crate::frontend::click::Column;
use crate::frontend::menu_input::{MenuInput, Strides};
use crate::render::scene::Item;

pub struct MenuPage {
    title: String,
    paragraphs: Vec<String>,
    /// Each has a label, and a few words for the right of its row.
    answers: Vec<(String, String)>,
    chosen: usize,
}

impl MenuPage {
    pub fn new(title: &str, paragraphs: Vec<String>, answers: Vec<(String, String)>) -> Self {
        Self {
            title: title.to_owned(),
            paragraphs,
            answers,
            chosen: 0,
        }
    }

    /// The same, for answers that are only labels.
    pub fn with_labels(title: &str, paragraphs: Vec<String>, labels: &[&str]) -> Self {
        let answers = labels
            .iter()
            .map(|&label| (label.to_owned(), String::new()));
        Self::new(title, paragraphs, answers.collect())
    }

    pub fn column(&self) -> Column {
        let mut items = vec![Item::Title(self.title.clone()), Item::Rule];
        for paragraph in &self.paragraphs {
            items.push(Item::Text(printable(paragraph)));
        }
        for (index, (label, value)) in self.answers.iter().enumerate() {
            items.push(choice_row(label, value.clone(), index, self.chosen));
        }
        items.push(Item::Rule);
        items
    }

    /// Returns the place of the answer, once one is given.
    pub fn handle(&mut self, input: MenuInput) -> Option<usize> {
        self.chosen = input.next_choice(self.chosen, self.answers.len(), Strides::LIST);
        input.accepts().then_some(self.chosen)
    }
}
