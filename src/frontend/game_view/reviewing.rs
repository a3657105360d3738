//! A review that is being stepped through. Only the position on show is ever drawn.

use crate::common::{Action, Rect};
use crate::engine::panel::Panel;
use crate::engine::{Advice, Position, Review, ReviewedMove, Session};
use crate::frontend::review_input::ReviewInput;
use crate::frontend::wheel::Wheel;

const MOVES_PER_NOTCH: f32 = 1.0;

pub struct Reviewing {
    review: Review,
    /// A place in the review's moves.
    shown: usize,
    /// Missing if the review has no moves.
    position: Option<Position>,
    wheel: Wheel,
}

impl Reviewing {
    pub fn new(review: Review, session: &Session) -> Self {
        let mut reviewing = Self {
            review,
            shown: 0,
            position: None,
            wheel: Wheel::default(),
        };
        reviewing.draw_position(session);
        reviewing
    }

    pub fn moves(&self) -> &[ReviewedMove] {
        &self.review.moves
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn shown_move(&self) -> Option<&ReviewedMove> {
        self.moves().get(self.shown)
    }

    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// The marks of the move on show, with its title before its sentence.
    pub fn advice(&self) -> Advice {
        let Some(ReviewedMove { title, advice, .. }) = self.shown_move() else {
            return Advice::new(&self.review.summary, Vec::new());
        };
        let sentence = format!("{title}. {}", advice.sentence);
        Advice::new(sentence, advice.marks.clone())
    }

    /// Takes the place of the game's own panel. All of the screen can be clicked, to step on.
    pub fn panel(&self) -> Panel {
        let mut panel = Panel::new("Review", &self.review.summary, Vec::new());
        panel.has_ended = true;
        if let Some(position) = &self.position {
            let frame = &position.screen.frame;
            // A square covers the screen whichever way up it is held.
            let side = frame.width().max(frame.height());
            panel.hotspots = vec![(Rect::new(0, 0, side, side), Action::Press(Vec::new()))];
            panel.grid = position.grid.clone();
        }
        panel
    }

    /// A step off either end, or to a slip that is not there, does nothing.
    pub fn step(&mut self, input: ReviewInput, session: &Session) {
        let count = self.moves().len();
        let is_slip = |&index: &usize| self.moves()[index].is_slip;
        let wanted = match input {
            ReviewInput::Previous => self.shown.checked_sub(1),
            ReviewInput::Next => Some(self.shown + 1),
            ReviewInput::PreviousSlip => (0..self.shown).rfind(is_slip),
            ReviewInput::NextSlip => (self.shown + 1..count).find(is_slip),
            ReviewInput::First => Some(0),
            ReviewInput::Last => count.checked_sub(1),
            ReviewInput::GoTo(index) => Some(index),
            ReviewInput::Close => None,
        };
        if let Some(index) = wanted
            && index < count
            && index != self.shown
        {
            self.shown = index;
            self.draw_position(session);
        }
    }

    /// A notch towards the user is a step on.
    pub fn turn_wheel(&mut self, notches: f32, session: &Session) {
        let steps = self.wheel.turn(notches, MOVES_PER_NOTCH);
        let last = self.moves().len().saturating_sub(1);
        let wanted = self.shown.saturating_add_signed(steps);
        self.step(ReviewInput::GoTo(wanted.min(last)), session);
    }

    fn draw_position(&mut self, session: &Session) {
        if let Some(coach) = session.game().coach()
            && let Some(shown) = self.shown_move()
        {
            let font = session.font.as_deref();
            self.position = Some(coach.position_before(shown.index, session.now(), font));
        }
    }
}
