//! Gamepads, from their events onward. No real pad has been tried.

use super::{Event, Source, Stroke};
use crate::parts::Named;

/// What a pad reports.
#[derive(Clone, Copy, Debug)]
pub enum Report {
    Button(Named, bool),
    /// Across or down, from -1 to 1. A hat is an axis too.
    Axis {
        down: bool,
        position: f32,
    },
    Unplugged,
}

/// A direction is pressed beyond half way and released below a third, so a trembling stick does not chatter.
const PRESS_BEYOND: f32 = 0.5;
const RELEASE_BELOW: f32 = 1.0 / 3.0;

#[derive(Default)]
pub struct Gamepad {
    held: Vec<Named>,
}

impl Gamepad {
    pub fn translate(&mut self, report: Report) -> Vec<Event> {
        let changes = match report {
            Report::Button(button, is_down) => vec![(button, is_down)],
            Report::Unplugged => self.held.iter().map(|&button| (button, false)).collect(),
            Report::Axis { down, position } => {
                let ends = if down { [Named::PadUp, Named::PadDown] } else { [Named::PadLeft, Named::PadRight] };
                let is_pushed =
                    |end: Named, push: f32| push > if self.held.contains(&end) { RELEASE_BELOW } else { PRESS_BEYOND };
                vec![(ends[0], is_pushed(ends[0], -position)), (ends[1], is_pushed(ends[1], position))]
            }
        };
        changes.into_iter().filter_map(|(button, is_down)| self.set(button, is_down)).collect()
    }

    fn set(&mut self, button: Named, is_down: bool) -> Option<Event> {
        let (source, was_down) = (Source::Gamepad(button), self.held.contains(&button));
        self.held.retain(|&held| held != button);
        self.held.extend(is_down.then_some(button));
        let press = Event::Press(Stroke { pc: button.into(), twin: None, source: Some(source), repeat: false });
        (is_down != was_down).then_some(if is_down { press } else { Event::Release(source) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Session;
    use crate::games::Entry;
    use crate::hosts::window::keymap::Keymap;
    use crate::parts::Input;
    use crate::parts::panel::Action;

    #[test]
    fn a_stick_has_hysteresis_and_unplugging_releases_it() {
        let mut pad = Gamepad::default();
        let counts =
            [0.4, 0.6, 0.4, 0.6, 0.3, -1.0].map(|position| pad.translate(Report::Axis { down: false, position }).len());
        assert_eq!(counts, [0, 1, 0, 0, 1, 1]);
        assert_eq!(pad.translate(Report::Unplugged), [Event::Release(Source::Gamepad(Named::PadLeft))]);
    }

    fn played(game: &str, buttons: &[Named]) -> serde_json::Value {
        let (mut session, mut pad) = (Session::plain(Entry::find(game).unwrap(), 0).unwrap(), Gamepad::default());
        let unwatched = &mut |_, _: &Session| {};
        for event in buttons
            .iter()
            .flat_map(|&button| [true, false].map(|is_down| pad.translate(Report::Button(button, is_down))))
            .flatten()
        {
            session.settle(crate::parts::Millis(u64::MAX), unwatched);
            let Event::Press(stroke) = event else { continue };
            let keys = match Keymap::default().action(stroke, &session.game().panel(), session.launch.model) {
                Some(Action::Hold(key)) => vec![key],
                Some(Action::Press(keys)) => keys,
                other => panic!("{stroke:?} means {other:?}"),
            };
            keys.into_iter()
                .flat_map(|key| [Input::Down(key), Input::Up(key)])
                .for_each(|input| session.input(input, unwatched));
        }
        session.game().state()
    }

    #[test]
    fn a_gamepad_plays_the_games_that_suit_one() {
        use Named::{PadDown, PadRight, PadSouth, PadStart, PadUp};
        assert_eq!(played("comp3", &[PadStart, PadDown, PadSouth])["guesses"][0]["code"], "923");
        let row = [PadSouth, PadDown, PadRight, PadDown, PadDown, PadRight, PadUp, PadRight, PadDown, PadSouth];
        assert_eq!(played("mastermind", &row)["guesses"][0]["code"], "RBOR");
        assert_eq!(played("tihp", &[PadRight])["room"], 13);
    }
}
