//! The text, the PC keys and the floor plan beside the computer. Every shortcut only types on the
//! computer's own keys.

use super::floor_plan;
use super::game::Tihp;
use crate::common::text::counted;
use crate::common::{Action, KeyName, Named, PcKey, Rgb};
use crate::devices::Machine;
use crate::devices::pc1211::basic::token::{Keyword, Token};
use crate::devices::pc1211::basic::{Interpreter, Reader};
use crate::devices::pc1211::{Key, Mode, PC1211, Waiting};
use crate::engine::grid_panel::GridMark;
use crate::engine::keypad::{Keypad, PadKey};
use crate::engine::panel::{Binding, KeyHelp, Panel};
use crate::games::basic::{computer_panel, printer_help};
use crate::rules::castle::{Room, Side};

/// The arrow key (with Ctrl) and the gamepad button that try the door on a side.
const DIRECTIONS: [(Side, Named, Named); 4] = [
    (Side::West, Named::Left, Named::PadLeft),
    (Side::North, Named::Up, Named::PadUp),
    (Side::South, Named::Down, Named::PadDown),
    (Side::East, Named::Right, Named::PadRight),
];

const BLANK_DISPLAY_BANNER: Rgb = Rgb::hex(0x4A5568);

const HOW_TO_MOVE: &str =
    "Click a room next to yours, or type its number and ENTER. The way out is 99.";

pub fn of(game: &Tihp) -> Panel {
    let mut panel = computer_panel(&game.computer);
    if game.computer.error().is_none() {
        panel.headline = headline(game);
        panel.note = note(game);
    }
    panel.key_help = vec![
        KeyHelp::key("ENTER, to go on", Named::Enter, Key::Enter),
        KeyHelp::key("CL, to clear", Named::Delete, Key::Clear),
        KeyHelp::key("ON, to stop", Named::Esc, Key::On),
    ];
    panel.has_ended = game.trail.has_escaped();
    // The program asks only for numbers, so a French top row gives digits while it runs.
    panel.typing = game.computer.waiting() == Waiting::Command;

    add_door_keys(&mut panel, game);
    if panel.has_ended {
        // The keys still work, but the sidebar lists only what to do next.
        for help in std::mem::take(&mut panel.key_help) {
            panel.aliases.extend(help.bindings);
        }
    }
    if panel.has_ended || game.computer.waiting() == Waiting::Command {
        panel.key_help.insert(0, play_again(game.computer.mode()));
    }
    // A game that was begun with `--printer` keeps it on, and PRINT then shows nothing.
    if game.computer.is_printer_on() {
        panel.key_help.push(printer_help(&game.computer));
    }
    if digits_need_enter(game) {
        add_digits_after_enter(&mut panel);
    }

    panel.keypad = keypad(game);
    if panel.note == HOW_TO_MOVE {
        panel.touch_note = Some("Tap a room next to yours. The way out is 99.");
    }

    let go_to = |room| keys_to_try(game, room).map(Action::Press);
    let mut grid = floor_plan::draw(&game.castle, &game.trail, go_to);
    if is_computing(game) && !panel.has_ended {
        grid.marks.push(GridMark::Banner {
            text: "The display is blank while the computer works…".to_owned(),
            colour: BLANK_DISPLAY_BANNER,
        });
    }
    panel.grid = Some(grid);
    panel
}

/// The doors of this room, each on its side. Without a game to play, the keys of the help will do.
fn keypad(game: &Tihp) -> Option<Keypad> {
    if game.trail.has_escaped() || game.computer.waiting() == Waiting::Command {
        return None;
    }
    let doors = |side, arrow| doors_on(game, side, arrow);
    let beside = [doors(Side::West, '←'), doors(Side::East, '→')].concat();
    let mut rows = vec![doors(Side::North, '↑'), beside, doors(Side::South, '↓')];
    rows.push(PadKey::row(&[
        ("ON", Key::On),
        ("CL", Key::Clear),
        ("ENTER", Key::Enter),
    ]));
    Some(Keypad::new(rows))
}

/// A large room can have several doors on one side. A wall is a key that does nothing.
fn doors_on(game: &Tihp, side: Side, arrow: char) -> Vec<PadKey> {
    let mut doors = Vec::new();
    for room in rooms_on(game, side) {
        let action = keys_to_try(game, room).map(Action::Press);
        let door = PadKey::new(&format!("{arrow} {room}"), action);
        doors.push(door.named(&format!("Room {room}")).main());
    }
    if doors.is_empty() {
        doors.push(PadKey::new(&arrow.to_string(), None).named("No door"));
    }
    doors
}

/// The program also runs while PAUSE shows a message.
fn is_computing(game: &Tihp) -> bool {
    game.computer.waiting() == Waiting::Running && game.computer.text().trim().is_empty()
}

fn headline(game: &Tihp) -> String {
    if game.trail.has_escaped() {
        return "You have escaped!".to_owned();
    }
    match game.trail.room() {
        Some(room) => format!("Room {room}"),
        None => "Nowhere on the plan".to_owned(),
    }
}

fn note(game: &Tihp) -> String {
    if let Some(moves) = game.trail.moves_to_escape() {
        let moves = counted(moves, "move");
        return format!(
            "Well done! You got out of the castle in {moves}. The review shows whether there \
             was a quicker way. Then play again, choose another castle on the shelf, or draw your \
             own."
        );
    }
    let mode = game.computer.mode();
    if matches!(mode, Mode::Pro | Mode::Reserve) {
        return format!(
            "The game cannot run in {} mode. Press MODE until the display says RUN, or play again \
             from the start.",
            mode.name()
        );
    }
    if game.computer.waiting() == Waiting::Command {
        return note_when_stopped(game.computer.basic());
    }
    let last_attempt = game.trail.attempts().last();
    let note = if is_computing(game) {
        "The PC-1211 shows nothing while it computes. A door takes it about four seconds, as it \
         did in 1980."
    } else if game.trail.has_jumped() {
        "You jumped to a room that was not next to yours, so this will not count as an escape."
    } else if last_attempt.is_some_and(|attempt| attempt.is_jump) {
        "That room is not next to yours. A jump to it would not count as an escape."
    } else if last_attempt.is_some_and(|attempt| !attempt.opened) {
        "The door resists. Force it again, or try another."
    } else {
        HOW_TO_MOVE
    };
    note.to_owned()
}

/// The published listing ends if its question gets a bare ENTER, but its variables are still there.
fn note_when_stopped(basic: &Interpreter) -> String {
    if basic.can_continue() {
        return "The program has stopped. Type CONT or RUN, and then ENTER.".to_owned();
    }
    let mut lines = basic.program().lines();
    match lines.find(|(_, tokens)| starts_with_input(tokens)) {
        Some((line, _)) => format!(
            "The program has ended. To go on from this room, type RUN {} and then ENTER.",
            line.number
        ),
        None => "The program has ended. Type RUN, and then ENTER.".to_owned(),
    }
}

fn starts_with_input(line: &[Token]) -> bool {
    let mut reader = Reader::new(line, 0);
    let _label = reader.quoted();
    reader.take(':');
    reader.take(Keyword::Input)
}

/// The first ON breaks into the program, and the second clears the display. RUN is an error in
/// PRO and RESERVE mode, so MODE steps on from those, through DEF, to RUN mode.
fn play_again(mode: Mode) -> KeyHelp {
    let mode_presses = match mode {
        Mode::Pro => 3,
        Mode::Reserve => 2,
        Mode::Def | Mode::Run => 0,
    };
    let mut keys = vec![Key::On.into(), Key::On.into()];
    keys.extend(vec![KeyName::from(Key::Mode); mode_presses]);
    keys.extend(typing("RUN"));
    keys.push(Key::Enter.into());
    KeyHelp::new("Play again", [Binding::press(Named::Home, keys)])
}

/// A key is bound even where there is no door, so that it does nothing and does not reach the
/// computer.
fn add_door_keys(panel: &mut Panel, game: &Tihp) {
    let mut arrow_bindings = Vec::new();
    for (side, arrow, pad_button) in DIRECTIONS {
        let keys = keys_to_try_side(game, side).unwrap_or_default();
        arrow_bindings.push(Binding::press(PcKey::from(arrow).with_ctrl(), keys.clone()));
        panel.aliases.push(Binding::press(pad_button, keys));
    }
    let help = KeyHelp::new("Try the door on that side", arrow_bindings);
    panel.key_help.insert(0, help);
}

/// Whether a digit typed now would arrive while PRINT shows the room's number, and waits for ENTER.
fn digits_need_enter(game: &Tihp) -> bool {
    match game.computer.waiting() {
        Waiting::Enter => true,
        Waiting::Running => {
            game.waits_before_asking() && !game.asks_next && !game.computer.has_typing_ahead()
        }
        Waiting::Input | Waiting::Command => false,
    }
}

/// Lets the player type a room's number without pressing ENTER first.
fn add_digits_after_enter(panel: &mut Panel) {
    for digit in '0'..='9' {
        let mut keys = vec![Key::Enter.into()];
        keys.extend(typing(&digit.to_string()));
        panel.aliases.push(Binding::press(digit, keys));
    }
}

fn keys_to_try_side(game: &Tihp, side: Side) -> Option<Vec<KeyName>> {
    keys_to_try(game, *rooms_on(game, side).first()?)
}

/// The rooms on one side of the player's.
fn rooms_on(game: &Tihp, side: Side) -> Vec<Room> {
    match game.trail.room() {
        Some(here) => game.castle.neighbours_on(side, here),
        None => Vec::new(),
    }
}

/// The keys that ask for a room, if the program is ready for them.
pub fn keys_to_try(game: &Tihp, room: Room) -> Option<Vec<KeyName>> {
    let to_empty_question = match game.computer.waiting() {
        Waiting::Enter => Key::Enter,
        Waiting::Input => Key::Clear,
        Waiting::Running | Waiting::Command => return None,
    };
    let mut keys = vec![to_empty_question.into()];
    keys.extend(typing(&room.to_string()));
    keys.push(Key::Enter.into());
    Some(keys)
}

fn typing(text: &str) -> Vec<KeyName> {
    let mut keys = Vec::new();
    for character in text.chars() {
        keys.extend(PC1211.case.typing(character).unwrap_or_default());
    }
    keys
}
