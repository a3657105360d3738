//! Gamepads and full screen.

use std::rc::Rc;

use super::visitor::Visitor;
use crate::hosts::web::gamepads::GamepadState;
use crate::hosts::web::message::Message;

fn push(visitor: &mut Visitor, state: GamepadState) {
    visitor.send(Message::Gamepads(vec![state]));
    visitor.send(Message::Gamepads(vec![GamepadState::default()]));
}

fn button(number: usize) -> GamepadState {
    GamepadState {
        pressed: vec![number],
        ..GamepadState::default()
    }
}

#[test]
fn a_gamepads_stick_and_direction_pad_both_move_along_the_shelf() {
    let mut visitor = Visitor::new(&Rc::default());
    let stick_right = GamepadState {
        stick: [0.9, 0.0],
        ..GamepadState::default()
    };
    push(&mut visitor, stick_right);
    push(&mut visitor, button(15));
    push(&mut visitor, button(0));
    assert_eq!(visitor.tab.app.session().unwrap().info.id, "comp3");
}

#[test]
fn full_screen_is_asked_for_once_and_follows_the_browser_out() {
    let mut visitor = Visitor::new(&Rc::default());
    visitor.keys("Alt+Enter");
    visitor.send(Message::FullScreen(true));
    visitor.send(Message::FullScreen(false));
    assert!(!visitor.tab.app.wants_full_screen());
    assert_eq!(visitor.browser.orders("fullScreen").len(), 1);
}
