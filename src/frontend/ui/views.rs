//! Going from one view of the machine to the next.

use anyhow::Result;

use super::state::Ui;
use crate::frontend::command::Command;
use crate::frontend::settings::view_label;
use crate::render::MachineView;

impl Ui {
    /// Goes on from the view that is on show, even if the user did not choose it.
    pub(super) fn next_view(&mut self) -> Result<()> {
        let next = match self.settings.view().or(self.shown_view) {
            Some(MachineView::Whole) | None => MachineView::CloseUp,
            Some(MachineView::CloseUp) => MachineView::ScreenOnly,
            Some(MachineView::ScreenOnly) => MachineView::Whole,
        };
        self.show_message(view_label(Some(next)).to_owned());
        self.settings.set_view(Some(next), self.host.storage())
    }

    /// Notes the view that was painted. If the sidebar has gone unasked, the user is told why.
    pub fn follow_view(&mut self, shown: Option<MachineView>) {
        let is_new = shown != self.shown_view;
        self.shown_view = shown;
        if !is_new || shown != Some(MachineView::ScreenOnly) || self.settings.view().is_some() {
            return;
        }
        let mut message = "Screen only, so that the text fits this window.".to_owned();
        if let Some(key) = self.settings.keymap().keys_of(Command::ScreenOnly).first() {
            message += &format!(" {} changes the view.", key.legend());
        }
        self.show_message(message);
    }
}
