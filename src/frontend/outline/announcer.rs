//! Decides what a screen reader says as things change, and when.
//!
//! Nothing is said until the words have stood still for a moment, and then only what is new since
//! the last time. So a move is one announcement, and a blinking cursor or a demo is none.

use std::time::Duration;

use super::node::Outline;
use super::speech::{Speech, new_lines, newly_printed};
use crate::frontend::host::{HostTime, earliest};

const SETTLING_TIME: Duration = Duration::from_millis(200);
/// A screen that never settles must not hold up the status and the messages for longer.
const LONGEST_WAIT: Duration = Duration::from_millis(1500);
/// After so many announcements with no input, a program such as a clock is talking to itself.
const MOST_UNPROMPTED: usize = 6;
/// Its screen must then stand still for this long.
const SETTLING_TIME_WHEN_UNPROMPTED: Duration = Duration::from_secs(3);
/// A note is not said again until so many others have been.
const NOTES_REMEMBERED: usize = 6;

/// Where the user's last input came from.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum InputPlace {
    #[default]
    Canvas,
    /// A page that opens then takes the focus, so the screen reader says its name.
    Outline,
}

#[derive(Default)]
pub struct Announcer {
    shown: Speech,
    said: Speech,
    recent_notes: Vec<String>,
    /// When `shown` will have settled, if it has something that is not said yet.
    settles_at: Option<HostTime>,
    /// When to say all but the screen, even if that has not settled.
    overdue_at: Option<HostTime>,
    unprompted: usize,
    place: InputPlace,
}

impl Announcer {
    pub fn note_input(&mut self, place: InputPlace) {
        self.place = place;
        self.unprompted = 0;
    }

    /// A display of one line may answer a new question with what it showed already.
    pub fn expect_answer(&mut self) {
        if self.shown.screen.len() == 1 && !self.shown.is_transcript {
            self.shown.screen.clear();
            self.said.screen.clear();
        }
    }

    pub fn follow(&mut self, outline: &Outline, now: HostTime) {
        let speech = Speech::of(outline);
        if speech == self.shown {
            return;
        }
        self.shown = speech;
        let settling_time = if self.unprompted < MOST_UNPROMPTED {
            SETTLING_TIME
        } else {
            SETTLING_TIME_WHEN_UNPROMPTED
        };
        self.settles_at = Some(now + settling_time);
        self.overdue_at.get_or_insert(now + LONGEST_WAIT);
    }

    pub fn next_deadline(&self) -> Option<HostTime> {
        earliest([self.settles_at, self.overdue_at])
    }

    /// Returns what to say now, if anything.
    pub fn take(&mut self, now: HostTime) -> Option<String> {
        if now < self.next_deadline()? {
            return None;
        }
        self.overdue_at = None;
        let has_new_topic = self.has_new_topic();
        let mut lines = self.new_topic();
        if self.settles_at.is_some_and(|settled| settled <= now) {
            self.settles_at = None;
            lines.append(&mut self.new_on_screen());
        }
        for line in self.new_beside_screen(has_new_topic) {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        if lines.is_empty() {
            return None;
        }
        self.unprompted += 1;
        Some(as_sentences(&lines))
    }

    /// The Help page has the same title as its game.
    fn has_new_topic(&self) -> bool {
        self.shown.topic != self.said.topic || self.shown.has_page != self.said.has_page
    }

    fn new_topic(&mut self) -> Vec<String> {
        if !self.has_new_topic() {
            return Vec::new();
        }
        let Self { said, shown, .. } = self;
        said.has_page = shown.has_page;
        said.topic.clone_from(&shown.topic);
        if shown.has_page && self.place == InputPlace::Outline {
            // Only its first paragraph is said. The user is in the page, and can read on.
            said.page = shown.page.iter().skip(1).cloned().collect();
            said.highlight.clone_from(&shown.highlight);
            return Vec::new();
        }
        vec![shown.topic.clone()]
    }

    fn new_on_screen(&mut self) -> Vec<String> {
        let Self { said, shown, .. } = self;
        let mut lines = if shown.is_transcript {
            newly_printed(&said.screen, &shown.screen)
        } else {
            new_lines(&said.screen, &shown.screen)
        };
        said.screen.clone_from(&shown.screen);
        lines.append(&mut catch_up(&mut said.companion, &shown.companion));
        lines
    }

    fn new_beside_screen(&mut self, has_new_topic: bool) -> Vec<String> {
        let Self { said, shown, .. } = self;
        let highlight = catch_up(&mut said.highlight, &shown.highlight);
        let page = catch_up(&mut said.page, &shown.page);
        // A question comes before its answers, and a setting before its explanation.
        let mut lines = if has_new_topic {
            [page, highlight]
        } else {
            [highlight, page]
        }
        .concat();
        lines.append(&mut catch_up(&mut said.status, &shown.status));
        for note in catch_up(&mut said.notes, &shown.notes) {
            if !self.recent_notes.contains(&note) {
                self.recent_notes.insert(0, note.clone());
                self.recent_notes.truncate(NOTES_REMEMBERED);
                lines.push(note);
            }
        }
        if shown.message != said.message {
            said.message.clone_from(&shown.message);
            if let Some((message, _)) = &shown.message {
                lines.push(message.clone());
            }
        }
        lines
    }
}

/// Returns the lines that have not been said, and counts them as said.
fn catch_up(said: &mut Vec<String>, shown: &[String]) -> Vec<String> {
    let lines = new_lines(said, shown);
    *said = shown.to_vec();
    lines
}

/// A full stop makes the voice pause between two lines.
fn as_sentences(lines: &[String]) -> String {
    let mut text = String::new();
    for line in lines.iter().flat_map(|line| line.lines()) {
        if text.ends_with(['.', '!', '?', ':', '…']) {
            text.push(' ');
        } else if !text.is_empty() {
            text.push_str(". ");
        }
        text.push_str(line);
    }
    text
}
