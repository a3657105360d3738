//! The floor plan and the keys beside the computer. All that they do is type.

use super::Tihp;
use crate::devices::pc1211::{PC1211, Waiting, keys};
use crate::games::basic;
use crate::parts::panel::{Action, Binding, Control, Door, Mark, Panel, Sheet, Square};
use crate::parts::{Key, Named, PcKey, Point};
use crate::rules::castle::{EXIT, Room, Side};

pub fn of(game: &Tihp) -> Panel {
    let mut panel = basic::panel(&game.computer);
    panel.sheet = Some(sheet(game));
    if game.computer.error().is_none() {
        (panel.headline, panel.note) = words(game);
    }
    if game.trail.escaped() || game.computer.waiting() == Waiting::Command {
        let again = [vec![keys::ON, keys::ON], typing("RUN"), vec![keys::ENTER]].concat();
        panel.controls.insert(0, Control::new("Start again (RUN)", [Binding::press(Named::Home, again)]));
    }
    let arrows =
        [(Named::Left, Side::West), (Named::Up, Side::North), (Named::Down, Side::South), (Named::Right, Side::East)];
    let doors = arrows.map(|(arrow, side)| {
        let beyond = game.trail.room().and_then(|room| game.castle.doors(room).find(|&(door, _)| door == side));
        Binding::press(
            PcKey::from(arrow).with_ctrl(),
            beyond.and_then(|(_, room)| going_to(game, room)).unwrap_or_default(),
        )
    });
    let gamepad = [Named::PadLeft, Named::PadUp, Named::PadDown, Named::PadRight].into_iter().zip(doors.clone());
    panel.aliases.extend(gamepad.map(|(button, door)| Binding { pc: button.into(), ..door }));
    panel.controls.insert(0, Control::new("Try the door on that side", doors));
    panel.has_ended = game.trail.escaped();
    if needs_enter(game) {
        let after_enter = |digit: char| Binding::press(digit, [vec![keys::ENTER], typing(&digit.to_string())].concat());
        panel.aliases.extend(('0'..='9').map(after_enter));
    }
    panel
}

/// Whether a digit typed now would meet the room's number, which only ENTER passes.
fn needs_enter(game: &Tihp) -> bool {
    match game.computer.waiting() {
        Waiting::Running => !game.asks_next && !game.computer.has_typing_ahead(),
        waiting => waiting == Waiting::Enter,
    }
}

fn typing(text: &str) -> Vec<Key> {
    text.chars().filter_map(|character| PC1211.case.typing(character)).flatten().collect()
}

/// The keys that ask for a room, if the program is ready to hear it.
pub fn going_to(game: &Tihp, room: Room) -> Option<Vec<Key>> {
    let first = match game.computer.waiting() {
        Waiting::Enter => keys::ENTER,
        Waiting::Input => keys::CL,
        Waiting::Running | Waiting::Command => return None,
    };
    Some([vec![first], typing(&room.to_string()), vec![keys::ENTER]].concat())
}

fn words(game: &Tihp) -> (String, String) {
    let trail = &game.trail;
    if trail.escaped() {
        return ("You have escaped!".to_owned(), format!("You are out of the castle after {} moves.", trail.moves()));
    }
    let note = match (game.computer.waiting(), trail.attempts().last()) {
        (Waiting::Command, _) => "The program has stopped. Type CONT or RUN, and then ENTER.",
        _ if trail.jumped() => "You jumped to a room that was not next to yours, so this will not count as an escape.",
        (_, Some(last)) if last.is_jump => "That room is not next to yours. A jump to it would not count as an escape.",
        (Waiting::Running, _) => "The computer is thinking, at the pace of 1980.",
        (_, Some(last)) if !last.opened => "The door resists. Force it again, or try another.",
        _ => "Click a room next to yours, or type its number and ENTER. The way out is 99.",
    };
    (trail.room().map_or("Nowhere on the plan".to_owned(), |room| format!("Room {room}")), note.to_owned())
}

fn sheet(game: &Tihp) -> Sheet {
    let (here, attempts) = (game.trail.room(), game.trail.attempts());
    let near = here.map(|room| game.castle.neighbours(room)).unwrap_or_default();
    let squares = game.castle.squares().map(|((column, row), room)| Square {
        at: Point::new(column as i32, row as i32),
        room,
        mark: match room {
            _ if here == Some(room) => Mark::Here,
            _ if near.contains(&room) => Mark::Near,
            _ if attempts.iter().any(|attempt| attempt.from == Some(room)) => Mark::Visited,
            _ => Mark::None,
        },
        is_exit: room == EXIT,
        action: near.contains(&room).then(|| going_to(game, room)).flatten().map(Action::Press),
    });
    let mut doors: Vec<Door> = Vec::new();
    for attempt in attempts.iter().rev().filter(|attempt| attempt.opened || !attempt.is_jump) {
        let Some(rooms) = attempt.from.zip(attempt.to).filter(|(from, to)| from != to) else { continue };
        if !doors.iter().any(|door| door.rooms == rooms || door.rooms == (rooms.1, rooms.0)) {
            doors.push(Door { rooms, opened: attempt.opened });
        }
    }
    Sheet { squares: squares.collect(), doors }
}
