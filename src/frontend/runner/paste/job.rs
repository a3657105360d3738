//! How far a paste has come, and what it does next. It presses no key itself.

use std::collections::VecDeque;

use super::report::PasteReport;
use crate::common::text::with_plain_line_ends;
use crate::common::{KeyName, Millis};
use crate::devices::{Machine, PastedLine, Setback, TextStyle, Typing};

/// More than it takes to go down a full screen. A machine that needs more is not listening.
const MOST_PREPARATIONS: usize = 64;

pub enum PasteStep {
    Press(KeyName),
    /// Press whatever the PC's key for this character means now.
    PressPcKey(char),
    /// Something has been settled that needed no key.
    Continue,
    Finished,
}

/// What comes after the keys that are waiting.
enum Stage {
    NextLine,
    /// The same line, which the machine was not ready for.
    Retry {
        preparations: usize,
    },
    /// Asking the machine how the line went.
    Check {
        program_line: Option<u16>,
    },
}

pub struct Paste {
    text: String,
    style: TextStyle,
    /// The offsets of the line that is being typed, and of the one after it.
    line_start: usize,
    next_line_start: usize,
    /// Counted from 1.
    line: usize,
    line_count: usize,
    steps: VecDeque<PasteStep>,
    stage: Stage,
    pub(super) report: PasteReport,
    /// The device time of the last key, or of the start.
    pub(super) last_key_at: Millis,
    /// Whether any key has been pressed.
    pub(super) has_typed: bool,
}

impl Paste {
    pub(super) fn new(text: &str, machine: &dyn Machine, now: Millis) -> Self {
        let text = with_plain_line_ends(text);
        Self {
            style: machine.style_of(&text),
            line_start: 0,
            next_line_start: 0,
            line: 0,
            line_count: text.lines().count(),
            text,
            steps: VecDeque::new(),
            stage: Stage::NextLine,
            report: PasteReport::default(),
            last_key_at: now,
            has_typed: false,
        }
    }

    /// Whether the whole text has been typed, so that only the machine's verdict is missing.
    pub(super) fn is_all_typed(&self) -> bool {
        self.steps.is_empty()
            && self.next_line_start == self.text.len()
            && !matches!(self.stage, Stage::Retry { .. })
    }

    /// Such as "line 3 of 20".
    pub(super) fn place(&self) -> String {
        format!("line {} of {}", self.line.max(1), self.line_count)
    }

    pub(super) fn add_problem(&mut self, problem: String) {
        self.report.add(self.line, problem);
    }

    /// Call this only when the machine is ready for a key.
    pub(super) fn next_step(&mut self, machine: &dyn Machine) -> PasteStep {
        if let Some(step) = self.steps.pop_front() {
            return step;
        }
        let setback = match std::mem::replace(&mut self.stage, Stage::NextLine) {
            Stage::NextLine if self.next_line_start == self.text.len() => {
                return PasteStep::Finished;
            }
            Stage::NextLine => {
                self.line += 1;
                self.line_start = self.next_line_start;
                self.plan_line(machine, 0)
            }
            Stage::Retry { preparations } => self.plan_line(machine, preparations),
            Stage::Check { program_line } => machine.setback(program_line),
        };
        match setback {
            None => {}
            Some(Setback::InLine(problem)) => self.add_problem(problem),
            Some(Setback::Final(reason)) => {
                let sentence = format!("Pasting stopped at {}: {reason}.", self.place());
                self.report.end_early(sentence);
                return PasteStep::Finished;
            }
        }
        PasteStep::Continue
    }

    fn plan_line(&mut self, machine: &dyn Machine, preparations: usize) -> Option<Setback> {
        let rest = &self.text[self.line_start..];
        let end = rest.find('\n');
        let line = PastedLine {
            text: &rest[..end.unwrap_or(rest.len())],
            is_first: self.line == 1,
            has_line_end: end.is_some(),
            style: &self.style,
        };
        self.next_line_start = self.line_start + end.map_or(rest.len(), |end| end + 1);

        match machine.typing(line) {
            Typing::Refused(setback) => return Some(setback),
            Typing::Prepare(_) if preparations == MOST_PREPARATIONS => {
                return Some(Setback::Final("the machine takes no text now".to_owned()));
            }
            Typing::Prepare(keys) => {
                self.steps.extend(keys.into_iter().map(PasteStep::Press));
                let preparations = preparations + 1;
                self.stage = Stage::Retry { preparations };
            }
            Typing::AsPcKeys => {
                let mut characters = line.plain_text();
                if line.has_line_end {
                    characters.push('\n');
                }
                self.steps
                    .extend(characters.chars().map(PasteStep::PressPcKey));
            }
            Typing::Line(typed) => {
                if !typed.keys.is_empty() {
                    let program_line = typed.program_line;
                    self.stage = Stage::Check { program_line };
                }
                self.steps
                    .extend(typed.keys.into_iter().map(PasteStep::Press));
                return typed.loss.map(Setback::InLine);
            }
        }
        None
    }
}
