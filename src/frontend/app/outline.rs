//! For a host that shows the outline: text and buttons beside the canvas.

use super::App;
use crate::frontend::event::{KeyStroke, Source};
use crate::frontend::outline::Outline;

impl App {
    /// With the pixels to one of its points, a host says that it shows the outline as its controls,
    /// and wants only the machine drawn.
    pub fn set_compact(&mut self, ratio: Option<f32>) {
        self.ui.set_compact(ratio);
    }

    /// Returns what is on show as text and buttons, if that may have changed since the last call.
    pub fn outline(&mut self) -> Option<Outline> {
        self.collect_output();
        if !self.needs_outlining {
            return None;
        }
        self.needs_outlining = false;
        Some(self.ui.outline())
    }

    /// Presses a button of the outline until `source` is released. With none, the press is complete.
    pub fn press_button(&mut self, id: &str, source: Option<Source>) {
        self.ui.note_activity();
        if let Err(error) = self.ui.press_button(id, source) {
            self.ui.show_error(&error);
        }
    }

    /// Takes the text of the outline's field.
    pub fn enter_line(&mut self, line: &str) {
        if let Err(error) = self.ui.enter_line(line) {
            self.ui.show_error(&error);
        }
    }

    /// Whether to handle a key that is pressed while the focus is on the outline.
    pub fn takes_key_beside_canvas(&mut self, stroke: KeyStroke, is_in_field: bool) -> bool {
        self.ui.takes_key_beside_canvas(stroke, is_in_field)
    }
}
