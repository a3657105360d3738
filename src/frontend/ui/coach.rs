//! The keys and clicks that go to the coach.

use super::state::{Ui, View};
use crate::common::Named;
use crate::frontend::event::KeyStroke;
use crate::frontend::game_view::GameView;
use crate::frontend::review_input::ReviewInput;

impl Ui {
    /// The key that asks for a hint or a review closes it too.
    pub(super) fn toggle_coach(&mut self) {
        let View::Game(game) = &mut self.view else {
            return;
        };
        self.page = None;
        if let Err(reason) = game.toggle_coach(self.host.as_ref(), self.now) {
            self.show_message(reason.to_owned());
        }
    }

    /// Whether a review is open, with no page over it.
    pub(super) fn is_in_review(&self) -> bool {
        self.page.is_none() && self.game().is_some_and(GameView::is_in_review)
    }

    /// A review takes every key, and a coach that is thinking takes Esc. Returns whether the key was
    /// taken.
    pub(super) fn offer_key_to_coach(&mut self, stroke: KeyStroke) -> bool {
        if self.is_in_review() {
            if let Some(input) = ReviewInput::of(stroke) {
                self.review_input(input);
            }
            return true;
        }
        let is_escape = self.page.is_none() && stroke.pc == Named::Esc.into();
        let has_stopped = is_escape && self.game_mut().is_some_and(GameView::stop_thinking);
        self.changed |= has_stopped;
        has_stopped
    }

    pub(super) fn review_input(&mut self, input: ReviewInput) {
        if let Some(game) = self.game_mut() {
            game.step_review(input);
        }
        self.changed = true;
    }

    pub(super) fn turn_wheel_in_review(&mut self, notches: f32) {
        if let Some(game) = self.game_mut() {
            game.turn_wheel_in_review(notches);
        }
        self.changed = true;
    }
}
