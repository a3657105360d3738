//! Paste, as the player meets it: waiting for the clipboard, the keys that stop it, and what the
//! sidebar says. The typing is the runner's.

use anyhow::{Result, bail, ensure};

use super::view::GameView;
use crate::common::text::excerpt;
use crate::common::{Named, PcKey};
use crate::frontend::command::Command;
use crate::frontend::event::KeyStroke;
use crate::frontend::host::Host;
use crate::frontend::keymap::{KeyTarget, Keymap};
use crate::frontend::runner::{PasteBudget, PendingOutput};

const STILL_PASTING: &str = "The last paste is still going on. Esc stops it.";

impl GameView {
    /// Asks the clipboard for its text. Typing begins when that comes.
    pub fn paste(&mut self, host: &dyn Host) -> Result<()> {
        ensure!(!self.runner.is_pasting(), STILL_PASTING);
        self.pasting.awaited.ask(host)?;
        self.go_on_pasting(host)
    }

    /// The same, for a text that the host already has.
    pub fn type_text(&mut self, text: &str, host: &dyn Host) -> Result<()> {
        ensure!(!self.runner.is_pasting(), STILL_PASTING);
        self.start_pasting(text);
        self.go_on_pasting(host)
    }

    fn start_pasting(&mut self, text: &str) {
        self.close_review();
        self.paper_scroll.follow_machine();
        self.runner.start_paste(text);
        self.pasting.problems.clear();
    }

    /// Call this at each tick. The first of a paste's problems is an error too, for a view that has
    /// no sidebar.
    pub fn go_on_pasting(&mut self, host: &dyn Host) -> Result<()> {
        if let Some(text) = self.pasting.awaited.take()? {
            self.start_pasting(&text);
        }
        let mut budget = PasteBudget::FOR_A_TICK;
        while let Some(character) = self.runner.type_on(&mut budget) {
            self.press_key_for(character);
        }
        if let Some(report) = self.runner.take_paste_report() {
            for sentence in report.in_full() {
                host.warn(&sentence);
            }
            self.pasting.problems = report.summary();
            if let Some(first) = self.pasting.problems.first() {
                bail!("{first}");
            }
        }
        Ok(())
    }

    /// The keys are the usual ones: the text knows nothing of those that the user has chosen.
    fn press_key_for(&mut self, character: char) {
        let pc = match character {
            '\n' => Named::Enter.into(),
            _ => PcKey::from(character),
        };
        let session = self.session();
        let panel = session.game().panel();
        let Some(action) = Keymap::default().meaning(pc, &panel, session.launch.device) else {
            let problem = format!(
                "{} cannot be typed here, and was left out",
                name_of(character)
            );
            self.runner.report_pasted(problem);
            return;
        };
        self.translate_key(&action, None);
        if let Some(refusal) = &self.refusal {
            self.runner
                .report_pasted(refusal.trim_end_matches('.').to_owned());
        }
    }

    /// Stops a paste, or the wait for the clipboard. Returns false if there is neither.
    pub fn stop_pasting(&mut self) -> bool {
        let was_pasting = self.pasting.awaited.cancel() || self.runner.is_pasting();
        self.runner.stop_paste();
        was_pasting
    }

    /// Call this before the player's own key or click. Returns false if it would land in the middle
    /// of a pasted text, and so must be dropped.
    pub(super) fn give_way_to_player(&mut self) -> bool {
        if self.runner.is_pasting() {
            self.pasting.has_dropped_input = true;
            return false;
        }
        self.runner.stop_paste();
        self.pasting.problems.clear();
        true
    }

    /// A message, since a view with no sidebar shows nothing else of a paste that is waiting.
    pub(super) fn report_dropped_input(&mut self, output: &mut PendingOutput) {
        if self.pasting.has_dropped_input && output.message.is_none() {
            output.message = Some(STILL_PASTING.to_owned());
            self.pasting.has_dropped_input = false;
        }
    }

    pub(super) fn paste_notices(&self) -> Vec<String> {
        match self.runner.paste_progress() {
            Some(progress) => vec![progress],
            None => self.pasting.problems.clone(),
        }
    }

    /// Presses one of Paste's default keys on the machine instead, if the game has a paste of its
    /// own on it just now. Returns whether it has.
    pub fn press_own_paste_key(&mut self, stroke: KeyStroke, keymap: &Keymap) -> bool {
        let chosen = keymap.chosen(KeyTarget::Window(Command::Paste));
        let aliases = self.session().game().panel().aliases;
        let own = aliases.into_iter().find(|alias| alias.pc == stroke.pc);
        let Some(own) = own.filter(|_| !chosen.contains(&stroke.pc)) else {
            return false;
        };
        if !stroke.repeat {
            self.act(&own.action, stroke.source);
        }
        true
    }
}

fn name_of(character: char) -> String {
    match character {
        ' ' => "a space".to_owned(),
        '\n' => "a line end".to_owned(),
        _ => excerpt(&character.to_string()),
    }
}
