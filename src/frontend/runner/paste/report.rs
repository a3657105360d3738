//! What a paste has not typed as it was written.

use crate::common::text::listed;

/// The sidebar has room for so many reasons, and then for the numbers of so many more lines.
const MOST_EXPLAINED: usize = 2;
const MOST_NUMBERED: usize = 8;
/// The rest are only counted, so that a text that is all mistakes takes no memory for them.
const MOST_KEPT: usize = 100;

#[derive(Default)]
pub struct PasteReport {
    /// Each with its line of the text, from 1.
    problems: Vec<(usize, String)>,
    count: usize,
    /// Why the end of the text was not reached.
    ending: Option<String>,
    /// Whether the text went to a game as its keys, which a stray Ctrl+V can do too.
    pub(super) has_played: bool,
}

impl PasteReport {
    pub(super) fn add(&mut self, line: usize, problem: String) {
        self.count += 1;
        if self.problems.len() < MOST_KEPT {
            self.problems.push((line, problem));
        }
    }

    pub(super) fn end_early(&mut self, sentence: String) {
        self.ending = Some(sentence);
    }

    /// For the sidebar. It is empty if all went in as text.
    pub fn summary(&self) -> Vec<String> {
        let mut sentences: Vec<String> = self.explanations().take(MOST_EXPLAINED).collect();
        let others = self.problems.iter().skip(MOST_EXPLAINED);
        let numbers = listed(others.take(MOST_NUMBERED).map(|&(line, _)| line));
        match self.count.saturating_sub(MOST_EXPLAINED) {
            0 => {}
            1 => sentences.push(format!("Check line {numbers} too.")),
            2..=MOST_NUMBERED => sentences.push(format!("Check lines {numbers} too.")),
            count => sentences.push(format!(
                "Check lines {numbers} and {} more.",
                count - MOST_NUMBERED
            )),
        }
        sentences.extend(self.ending.clone());
        if self.has_played {
            sentences.push("The text was pasted as key presses. Undo takes them back.".to_owned());
        }
        sentences
    }

    /// For the host's log.
    pub fn in_full(&self) -> Vec<String> {
        let mut sentences: Vec<String> = self.explanations().collect();
        if self.count > MOST_KEPT {
            let more = self.count - MOST_KEPT;
            sentences.push(format!("{more} more pasted lines had problems."));
        }
        sentences.extend(self.ending.clone());
        sentences
    }

    fn explanations(&self) -> impl Iterator<Item = String> {
        (self.problems.iter()).map(|(line, problem)| format!("Pasted line {line}: {problem}."))
    }
}
