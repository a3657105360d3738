//! The text and PC keys beside the calculator, and what can be clicked on its display. The
//! PC's arrows follow what the player sees.

use super::board::Board;
use super::controls::{PLAY, POINTER_LEFT, POINTER_RIGHT, SUBMIT, key_for};
use super::{keypad, layout, stack_panel};
use crate::common::{Action, KeyName, Named, Rect};
use crate::devices::hp48::{Foreground, Hp48, Key, Menu, OnKey};
use crate::engine::entry_row::{EntryRow, RowCursor};
use crate::engine::panel::{Binding, GuardedKey, KeyHelp, Panel, Question};
use crate::rules::codes::{Code, Outcome};
use crate::rules::mastermind::{Colour, PEGS, Row};

pub fn of(calculator: &Hp48<Board>) -> Panel {
    if !calculator.is_on() {
        return switched_off();
    }
    if calculator.foreground() == Foreground::Stack {
        return stack_panel::of(calculator);
    }
    let board = calculator.program();
    match board.round.outcome() {
        None => during_round(calculator),
        Some(outcome) => after_round(board, outcome),
    }
}

fn switched_off() -> Panel {
    let switch_on = KeyHelp::key("ON", Named::Esc, Key::On);
    Panel::new("Switched off", "", vec![switch_on])
}

fn during_round(calculator: &Hp48<Board>) -> Panel {
    let board = calculator.program();
    let headline = format!("Guess {} of {}", board.guess_count() + 1, Row::ATTEMPTS);
    let note = if board.guess_count() == 0 {
        "Type four colours, such as RRBB, or click them."
    } else {
        "A solid dot is a right colour in the right place. A ring is a right colour in another place."
    };
    let submit_keys = [
        Binding::hold(Named::Enter, SUBMIT),
        Binding::hold(Named::Down, SUBMIT),
    ];
    let pointer_keys = [
        Binding::hold(Named::Left, POINTER_LEFT),
        Binding::hold(Named::Right, POINTER_RIGHT),
    ];
    let mut key_help: Vec<KeyHelp> = Colour::ALL.into_iter().map(colour_help).collect();
    key_help.push(KeyHelp::new("Choose a hole", pointer_keys));
    key_help.push(KeyHelp::new("Guess", submit_keys));

    let mut panel = Panel::new(headline, note, key_help);
    panel.keypad = Some(keypad::during_round());
    if board.guess_count() == 0 {
        panel.touch_note = Some("Tap four colours, and then Guess.");
    }
    panel.aliases = gamepad_during_round(board);
    for (colour, digit) in Colour::ALL.into_iter().zip('1'..) {
        panel.aliases.push(Binding::hold(digit, key_for(colour)));
    }
    panel.guarded_key = guard_on_key(calculator);

    // After a shift, or with ON held, the next key is the operating system's.
    let keyboard = calculator.keyboard();
    if !keyboard.has_prefix() && keyboard.on_key == OnKey::Up {
        let row = entry_row(board);
        panel.hotspots = hotspots(board, &row);
        panel.entry_row = Some(row);
    }
    panel
}

fn colour_help(colour: Colour) -> KeyHelp {
    KeyHelp::key(colour.name(), colour.letter(), key_for(colour))
}

/// The pointer stays on the last hole, so a fifth colour takes the fourth's place.
fn entry_row(board: &Board) -> EntryRow {
    let place = board.pointer.index();
    let first_gap = board.pegs.iter().position(Option::is_none);
    let mut next_place = board.pointer;
    next_place.forward(1);
    let colour_keys = Colour::ALL.map(|colour| KeyName::from(key_for(colour)));
    let mut refusals = Vec::new();
    if let Some(reason) = reason_to_refuse(board) {
        refusals.push((SUBMIT.into(), reason));
    }
    EntryRow {
        text: board.row_text(),
        cursor: RowCursor {
            place,
            back: POINTER_LEFT.into(),
            forward: POINTER_RIGHT.into(),
        },
        next_place: next_place.index(),
        is_half_typed: place > 0 && first_gap == Some(place),
        characters: colour_keys.map(|key| (key, vec![key])).into(),
        backspace: Key::Backspace.into(),
        submit: SUBMIT.into(),
        short_row_warning: None,
        refusals,
    }
}

fn reason_to_refuse(board: &Board) -> Option<String> {
    let holes = match board.pegs.iter().filter(|peg| peg.is_none()).count() {
        0 => return None,
        1 => "One hole is".to_owned(),
        count => format!("{count} holes are"),
    };
    Some(format!("A guess needs four pegs. {holes} still empty."))
}

/// A peg of the legend types its colour. A hole takes the pointer, and then steps through the
/// colours. The clue's place submits the row.
fn hotspots(board: &Board, entry: &EntryRow) -> Vec<(Rect, Action)> {
    let row = board.guess_count();
    let mut hotspots = vec![(layout::clue(row), Action::Hold(SUBMIT.into()))];
    for place in 0..PEGS {
        let keys = if place == board.pointer.index() {
            vec![key_for(colour_after(board.peg_at_pointer())).into()]
        } else {
            entry.cursor.keys_to(place)
        };
        hotspots.push((layout::hole(row, place), Action::Press(keys)));
    }
    for colour in Colour::ALL {
        if let Some(keys) = entry.keys_to_type(key_for(colour).into()) {
            hotspots.push((layout::legend_peg(colour), Action::Press(keys)));
        }
    }
    for (area, _) in &mut hotspots {
        *area = layout::on_lcd(area.grown(1));
    }
    hotspots
}

/// ON ends the program, and with it the round. An empty board has nothing to lose.
fn guard_on_key(calculator: &Hp48<Board>) -> Option<GuardedKey> {
    let board = calculator.program();
    let has_pegs = board.guess_count() > 0 || board.pegs.iter().any(Option::is_some);
    if !has_pegs || !calculator.on_means_attention() {
        return None;
    }
    let question = Question {
        title: "Leave this game?".to_owned(),
        text: "The calculator's ON key ends the program and clears the board.".to_owned(),
        safe_answer: "Keep playing",
        risky_answer: "Leave the game",
    };
    Some(GuardedKey {
        key: Key::On.into(),
        question,
    })
}

fn after_round(board: &Board, outcome: Outcome) -> Panel {
    let headline = match outcome {
        Outcome::Won => format!("Cracked in {}", board.guess_count()),
        Outcome::Lost => "Out of guesses".to_owned(),
    };
    let colour_names = board.round.secret().colours().map(Colour::name);
    let note = format!("The secret was {}.", colour_names.join(", ").to_lowercase());
    Panel {
        aliases: gamepad_play(),
        hotspots: vec![(Menu::label_area(0), Action::Hold(PLAY.into()))],
        has_ended: true,
        ..Panel::new(headline, note, vec![play_help("Play again"), leave_help()])
    }
}

fn play_help(label: &str) -> KeyHelp {
    let bindings = [Binding::hold('a', PLAY), Binding::hold(Named::Enter, PLAY)];
    KeyHelp::new(label, bindings)
}

fn leave_help() -> KeyHelp {
    KeyHelp::key("Back to the calculator", Named::Esc, Key::On)
}

fn gamepad_play() -> Vec<Binding> {
    vec![
        Binding::hold(Named::PadSouth, PLAY),
        Binding::hold(Named::PadStart, PLAY),
    ]
}

/// Up and down step through the colours, from that of the peg at the pointer.
fn gamepad_during_round(board: &Board) -> Vec<Binding> {
    let current = board.peg_at_pointer();
    vec![
        Binding::hold(Named::PadUp, key_for(colour_before(current))),
        Binding::hold(Named::PadDown, key_for(colour_after(current))),
        Binding::hold(Named::PadLeft, POINTER_LEFT),
        Binding::hold(Named::PadRight, POINTER_RIGHT),
        Binding::hold(Named::PadSouth, SUBMIT),
    ]
}

fn colour_before(peg: Option<Colour>) -> Colour {
    let index = peg.and_then(|colour| colour.index().checked_sub(1));
    Colour::ALL[index.unwrap_or(Colour::ALL.len() - 1)]
}

fn colour_after(peg: Option<Colour>) -> Colour {
    let index = peg.map_or(0, |colour| colour.index() + 1);
    Colour::ALL[index % Colour::ALL.len()]
}
