//! Keeps track of what holds each of the device's keys down, so that every press counts and none sticks.

use super::super::platform::Source;
use crate::parts::panel::Action;
use crate::parts::{Input, Key, Millis, Point};

/// How long a key stays down when no release will be reported.
const TAP: Millis = Millis(70);

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    By(Source),
    Until(Millis),
}

#[derive(Default)]
pub struct Hands {
    held: Vec<(Key, Grip)>,
    /// Where the pen is, while the mouse holds it down.
    pen: Option<Point>,
}

impl Hands {
    pub fn act(&mut self, action: &Action, source: Option<Source>, now: Millis) -> Vec<Input> {
        match action {
            Action::Pen(at) => vec![Input::Pen(*self.pen.insert(*at))],
            Action::Hold(key) => self.press(*key, source.map_or(Grip::Until(now + TAP), Grip::By)),
            Action::Press(keys) => keys.iter().flat_map(|&key| self.press(key, Grip::Until(now + TAP))).collect(),
        }
    }

    /// A key that is down already comes up first, and so does any that was only tapped.
    fn press(&mut self, key: Key, grip: Grip) -> Vec<Input> {
        let mut inputs = self.let_go(|held, grip| held == key || matches!(grip, Grip::Until(_)));
        self.held.push((key, grip));
        inputs.push(Input::Down(key));
        inputs
    }

    pub fn release(&mut self, source: Source) -> Vec<Input> {
        let lifted = self.pen.take_if(|_| source == Source::Mouse).map(|_| Input::PenUp);
        self.let_go(|_, grip| grip == Grip::By(source)).into_iter().chain(lifted).collect()
    }

    pub fn move_pen(&mut self, to: Point) -> Vec<Input> {
        if self.pen.is_some_and(|at| at != to) { vec![Input::Pen(*self.pen.insert(to))] } else { Vec::new() }
    }

    pub fn release_due(&mut self, now: Millis) -> Vec<Input> {
        self.let_go(|_, grip| matches!(grip, Grip::Until(end) if end <= now))
    }

    pub fn next_release(&self) -> Option<Millis> {
        self.held.iter().filter_map(|&(_, grip)| if let Grip::Until(end) = grip { Some(end) } else { None }).min()
    }

    fn let_go(&mut self, which: impl Fn(Key, Grip) -> bool) -> Vec<Input> {
        self.held.extract_if(.., |&mut (key, grip)| which(key, grip)).map(|(key, _)| Input::Up(key)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const A: Key = Key("A");

    #[test]
    fn two_quick_taps_are_two_presses_and_the_second_ends_by_itself() {
        let mut hands = Hands::default();
        assert_eq!(hands.act(&Action::Hold(A), None, Millis(0)), [Input::Down(A)]);
        assert_eq!(hands.act(&Action::Hold(A), None, Millis(5)), [Input::Up(A), Input::Down(A)]);
        assert_eq!(hands.release_due(Millis(74)), []);
        assert_eq!(hands.release_due(Millis(75)), [Input::Up(A)]);
    }

    #[test]
    fn a_held_key_comes_up_with_what_holds_it() {
        let mut hands = Hands::default();
        hands.act(&Action::Hold(A), Some(Source::Mouse), Millis(0));
        assert_eq!(hands.release(Source::Key(minifb::Key::A)), []);
        assert_eq!(hands.release(Source::Mouse), [Input::Up(A)]);
    }
}
