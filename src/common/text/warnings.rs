//! What a reader has skipped or replaced in a file that it could still use.

use std::fmt::Display;

use crate::common::OrderByKey;

/// More than this would scroll the first ones away. The rest are only counted, so a file that is
/// all mistakes takes no memory for them.
const MOST_SHOWN: usize = 20;

#[derive(Debug, Default, PartialEq)]
pub struct Warnings {
    shown: Vec<Warning>,
    not_shown: usize,
}

#[derive(Debug, PartialEq)]
struct Warning {
    /// Counted from 1.
    line: Option<usize>,
    message: String,
}

impl Warnings {
    pub fn at_line(&mut self, line: usize, message: impl Display) {
        self.add(Some(line), &message);
    }

    /// For a warning about the whole file, or about one that has no lines.
    pub fn in_file(&mut self, message: impl Display) {
        self.add(None, &message);
    }

    fn add(&mut self, line: Option<usize>, message: &dyn Display) {
        if self.shown.len() < MOST_SHOWN {
            let message = message.to_string();
            self.shown.push(Warning { line, message });
        } else {
            self.not_shown += 1;
        }
    }

    /// The messages in the order of their lines, each as `source:line: what happened`.
    pub fn in_source(&self, source: impl Display) -> Vec<String> {
        self.messages(&source)
    }

    fn messages(&self, source: &dyn Display) -> Vec<String> {
        let mut sorted: Vec<&Warning> = self.shown.iter().collect();
        sorted.order_by_key(|warning| warning.line);

        let mut messages = Vec::new();
        for Warning { line, message } in sorted {
            messages.push(match line {
                Some(line) => format!("{source}:{line}: {message}"),
                None => format!("{source}: {message}"),
            });
        }
        match self.not_shown {
            0 => {}
            1 => messages.push(format!("{source}: and 1 more warning")),
            count => messages.push(format!("{source}: and {count} more warnings")),
        }
        messages
    }

    #[cfg(test)]
    pub fn lines(&self) -> Vec<usize> {
        let mut lines: Vec<usize> = self.shown.iter().filter_map(|shown| shown.line).collect();
        lines.sort_unstable();
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn warnings_are_in_the_order_of_their_lines() {
        let mut warnings = Warnings::default();
        warnings.at_line(7, "late");
        warnings.at_line(2, "early");
        warnings.in_file("general");
        assert_eq!(
            warnings.in_source("f"),
            ["f: general", "f:2: early", "f:7: late"]
        );
    }

    #[test]
    fn a_flood_is_cut_short_and_counted() {
        let mut warnings = Warnings::default();
        for line in 1..=1000 {
            warnings.at_line(line, "odd");
        }
        let messages = warnings.in_source("f");
        assert_eq!(messages[19..], ["f:20: odd", "f: and 980 more warnings"]);
    }
}
