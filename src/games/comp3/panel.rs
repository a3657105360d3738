//! The text and the PC keys beside the computer.

use super::answering::Answering;
use super::dials::Dials;
use super::play::{Comp3, Ending, Side, Stage};
use super::{entry, keypad};
use crate::common::Named;
use crate::devices::atari::{Activity, Atari, AtariControl, ConsoleKey, RESET_KEY, StickDirection};
use crate::engine::panel::{Binding, KeyHelp, Panel};
use crate::games::atari::{break_help, computer_panel, offer_command};
use crate::rules::codes::{Code, Turn};
use crate::rules::comp3::{Comp3Code, clue_name};

pub fn of(atari: &Atari<Comp3>) -> Panel {
    if atari.is_in_program() {
        Panel {
            aliases: [break_help().bindings, title_arrows(atari.program())].concat(),
            hotspots: entry::hotspots(atari.program()),
            keypad: Some(keypad::of(atari.program())),
            ..game_panel(atari.program())
        }
    } else {
        basic_panel(atari)
    }
}

/// The title's menu knows only SELECT, so the arrow that points at the other game presses that.
fn title_arrows(game: &Comp3) -> Vec<Binding> {
    let arrows = match game.stage {
        Stage::Select(Side::Player) => [Named::Down, Named::PadDown],
        Stage::Select(Side::Computer) => [Named::Up, Named::PadUp],
        Stage::Player(_) | Stage::Computer(_) => return Vec::new(),
    };
    arrows
        .map(|arrow| Binding::hold(arrow, ConsoleKey::Select))
        .into()
}

/// The computer's own panel, with the way back to the game.
fn basic_panel(atari: &Atari<Comp3>) -> Panel {
    let mut panel = computer_panel(atari);
    if atari.activity() != Activity::Ready || atari.note().is_some() {
        return panel;
    }
    if atari.has_stub() {
        panel.note =
            "The game has stopped. CONT goes on with it, and RUN starts it again.".to_owned();
        offer_command(&mut panel, atari, "Type CONT for me", "CONT");
    } else {
        panel.note =
            "The game's USR line is gone. Undo brings it back. The window's Reset, not SYSTEM \
             RESET, starts a new game."
                .to_owned();
    }
    panel
}

fn game_panel(game: &Comp3) -> Panel {
    if let Some(ending) = game.ending() {
        return result_panel(game, ending);
    }
    match game.stage {
        Stage::Select(_) => Panel::new(
            "Choose a game",
            "Guess the Atari's code, or let it guess yours.",
            vec![select(), start()],
        ),
        Stage::Player(dials) => guessing_panel(game, dials),
        Stage::Computer(_) => Panel::new(
            attempt(game),
            "Compare its guess with your code, and click the answer. An Ace is a right digit in \
             its place, and a Par is one in another place.",
            vec![up_and_down("Choose the answer"), fire("Answer"), reset()],
        ),
    }
}

fn guessing_panel(game: &Comp3, dials: Dials) -> Panel {
    // While a guess is half typed, its new digits often repeat the old ones that follow.
    let is_whole = dials.cursor.index() == 0 || dials.refused;
    let note = match dials.repeated_digit() {
        Some(digit) if is_whole => {
            format!("{digit} is repeated. The three digits must be different.")
        }
        _ => "Type three different digits from 1 to 9, such as 456.".to_owned(),
    };
    let keys = vec![
        left_and_right("Choose a digit"),
        up_and_down("Change it"),
        fire("Guess"),
        reset(),
    ];
    Panel {
        entry_row: Some(entry::row(dials)),
        ..Panel::new(attempt(game), note, keys)
    }
}

fn attempt(game: &Comp3) -> String {
    format!("Try {} of {}", game.turns().len() + 1, Comp3Code::ATTEMPTS)
}

fn result_panel(game: &Comp3, ending: Ending) -> Panel {
    let headline = match ending {
        Ending::Won => match game.guesser() {
            Side::Player => "You cracked the code!",
            Side::Computer => "The Atari cracked it!",
        },
        Ending::Lost => "Out of tries",
        Ending::Contradiction => "No code fits",
    };
    let note = match &game.stage {
        Stage::Computer(answering) if ending == Ending::Contradiction => wrong_answer(answering),
        _ => String::new(),
    };
    Panel {
        has_ended: true,
        ..Panel::new(headline, note, vec![fire("Play again"), select()])
    }
}

/// Names the first wrong answer, or asks for the code that would show which it is.
fn wrong_answer(answering: &Answering) -> String {
    let typed = &answering.typed_code;
    let turns = answering.guesser.turns();
    if let Ok(code) = typed.parse::<Comp3Code>()
        && let Some(index) = turns.iter().position(|turn| !turn.allows(&code))
    {
        let Turn { guess, clue } = turns[index];
        let number = index + 1;
        let given = clue_name(clue);
        let right = clue_name(code.clue(&guess));
        return format!(
            "Answer {number} was wrong: against {code}, {guess} earns {right}, not {given}."
        );
    }
    format!("Type your code, three different digits, to see which answer was wrong: {typed}_")
}

fn select() -> KeyHelp {
    KeyHelp::key("Change who guesses", Named::F3, ConsoleKey::Select)
}

fn start() -> KeyHelp {
    let bindings = [
        Binding::hold(Named::F4, ConsoleKey::Start),
        Binding::hold(Named::Enter, ConsoleKey::Start),
    ];
    KeyHelp::new("Start", bindings)
}

fn reset() -> KeyHelp {
    KeyHelp::key("Back to the title", Named::F5, RESET_KEY)
}

fn fire(label: &str) -> KeyHelp {
    let bindings = [
        Binding::hold(Named::Space, AtariControl::Fire),
        Binding::hold(Named::Enter, AtariControl::Fire),
    ];
    KeyHelp::new(label, bindings)
}

fn up_and_down(label: &str) -> KeyHelp {
    let bindings = [
        Binding::hold(Named::Up, StickDirection::Up),
        Binding::hold(Named::Down, StickDirection::Down),
    ];
    KeyHelp::new(label, bindings)
}

fn left_and_right(label: &str) -> KeyHelp {
    let bindings = [
        Binding::hold(Named::Left, StickDirection::Left),
        Binding::hold(Named::Right, StickDirection::Right),
    ];
    KeyHelp::new(label, bindings)
}
