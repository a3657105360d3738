//! What each key means on the stack screen: plain, after either shift, and with α.

use super::menus::MenuName;
use crate::devices::hp48::key::Key;
use crate::devices::hp48::keyboard::{Keystroke, Shift};
use crate::devices::hp48::rpl::{Command, Function, StackCommand, SystemCommand};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Type(char),
    Quote,
    Exponent,
    ChangeSign,
    Left,
    Right,
    Down,
    FarLeft,
    FarRight,
    Delete,
    Backspace,
    Enter,

    Run(Command),
    ToggleRadians,
    LastStack,
    LastCommand,

    /// One of the six white keys, by its index.
    MenuKey(usize, Option<Shift>),
    ShowMenu(MenuName),
    NextPage,
    PreviousPage,
    FirstPage,
    LastMenu,

    /// Something that is not modelled, as the subject of a sentence.
    Missing(&'static str),
    /// The same, where the case has no legend for it.
    MissingKey(Keystroke),
}

pub fn action(stroke: Keystroke) -> Action {
    if stroke.alpha
        && let Some(action) = with_alpha(stroke)
    {
        return action;
    }
    if let Some(index) = stroke.key.menu_index() {
        return Action::MenuKey(index, stroke.shift);
    }
    let action = match stroke.shift {
        None => plain(stroke.key),
        Some(Shift::Left) => left_shifted(stroke.key),
        Some(Shift::Right) => right_shifted(stroke.key),
    };
    action.unwrap_or(Action::MissingKey(stroke))
}

/// The character that a keystroke puts into the command line, if that is all that it does.
pub fn character_typed_by(stroke: Keystroke) -> Option<char> {
    match action(stroke) {
        Action::Type(character) => Some(character),
        _ => None,
    }
}

/// `None` for a key that α does not change.
fn with_alpha(stroke: Keystroke) -> Option<Action> {
    let character = match (stroke.shift, stroke.key) {
        (None, Key::Plus) => '+',
        (None, Key::Minus) => '-',
        (None, Key::Times) => '*',
        (None, Key::Divide) => '/',
        (None, key) => key.letter()?,
        (Some(Shift::Left), Key::Spc) => 'π',
        (Some(Shift::Left), Key::Del) => '!',
        (Some(Shift::Right), Key::Tan) => '%',
        (Some(Shift::Right), Key::Tick) => '\'',
        (Some(_), Key::Backspace | Key::Digit0) => return None,
        (Some(Shift::Left), key) if key.letter().is_some() => key.letter()?.to_ascii_lowercase(),
        (Some(_), _) => return Some(Action::MissingKey(stroke)),
    };
    Some(Action::Type(character))
}

fn run(command: impl Into<Command>) -> Action {
    Action::Run(command.into())
}

fn plain(key: Key) -> Option<Action> {
    if let Some(digit) = key.digit() {
        return Some(Action::Type(digit));
    }
    let action = match key {
        Key::Mth => Action::ShowMenu(MenuName::Mth),
        Key::Prg => Action::ShowMenu(MenuName::Prg),
        Key::Cst => Action::Missing("The custom menu"),
        Key::Var => Action::ShowMenu(MenuName::Var),
        Key::Up => Action::Missing("The interactive stack"),
        Key::Nxt => Action::NextPage,

        Key::Tick => Action::Quote,
        Key::Sto => run(SystemCommand::Sto),
        Key::Eval => run(SystemCommand::Eval),
        Key::Left => Action::Left,
        Key::Down => Action::Down,
        Key::Right => Action::Right,

        Key::Sin => run(Function::Sin),
        Key::Cos => run(Function::Cos),
        Key::Tan => run(Function::Tan),
        Key::Sqrt => run(Function::SquareRoot),
        Key::Power => run(Function::Power),
        Key::Inv => run(Function::Inv),

        Key::Enter => Action::Enter,
        Key::Neg => Action::ChangeSign,
        Key::Eex => Action::Exponent,
        Key::Del => Action::Delete,
        Key::Backspace => Action::Backspace,

        Key::Divide => run(Function::Divide),
        Key::Times => run(Function::Multiply),
        Key::Minus => run(Function::Subtract),
        Key::Plus => run(Function::Add),
        Key::Dot => Action::Type('.'),
        Key::Spc => Action::Type(' '),
        _ => return None,
    };
    Some(action)
}

fn left_shifted(key: Key) -> Option<Action> {
    let action = match key {
        Key::Mth => Action::Missing("PRINT"),
        Key::Prg => Action::Missing("I/O"),
        Key::Cst => Action::ShowMenu(MenuName::Modes),
        Key::Var => Action::Missing("MEMORY"),
        Key::Up => Action::Missing("LIBRARY"),
        Key::Nxt => Action::PreviousPage,

        Key::Tick => run(SystemCommand::UpDir),
        Key::Sto => Action::Missing("DEF"),
        Key::Eval => Action::Missing("→Q"),
        Key::Left => Action::Missing("GRAPH"),
        Key::Down => Action::Missing("REVIEW"),
        Key::Right => run(StackCommand::Swap),

        Key::Sin => run(Function::Asin),
        Key::Cos => run(Function::Acos),
        Key::Tan => run(Function::Atan),
        Key::Sqrt => run(Function::Sq),
        Key::Power => run(Function::Alog),
        Key::Inv => run(Function::Exp),

        Key::Enter => Action::Missing("The EquationWriter"),
        Key::Neg => Action::Missing("EDIT"),
        Key::Eex => Action::Missing("2D"),
        Key::Del => run(SystemCommand::Purge),
        Key::Backspace => run(StackCommand::Drop),

        Key::Alpha => Action::Missing("The user keyboard"),
        Key::Digit7 => Action::Missing("SOLVE"),
        Key::Digit8 => Action::Missing("PLOT"),
        Key::Digit9 => Action::Missing("ALGEBRA"),
        Key::Divide => Action::Missing("Entering ( )"),
        Key::Digit4 => Action::Missing("TIME"),
        Key::Digit5 => Action::Missing("STAT"),
        Key::Digit6 => Action::Missing("UNITS"),
        Key::Times => Action::Missing("Entering an array"),
        Key::Digit1 => Action::ToggleRadians,
        Key::Digit2 => Action::LastStack,
        Key::Digit3 => Action::LastCommand,
        Key::Minus => Action::Missing("Entering a program"),
        Key::On => Action::Missing("CONT"),
        Key::Digit0 => Action::Missing("Entering an equation"),
        Key::Dot => Action::Missing("The comma"),
        Key::Spc => run(Function::Pi),
        Key::Plus => Action::Missing("Entering a list"),
        _ => return None,
    };
    Some(action)
}

fn right_shifted(key: Key) -> Option<Action> {
    let action = match key {
        Key::Nxt => Action::FirstPage,

        Key::Tick => run(SystemCommand::Home),
        Key::Sto => run(SystemCommand::Rcl),
        Key::Eval => run(SystemCommand::ToNumber),
        Key::Left => Action::FarLeft,
        Key::Right => Action::FarRight,

        Key::Sin => Action::Missing("∂"),
        Key::Cos => Action::Missing("∫"),
        Key::Tan => Action::Missing("Σ"),
        Key::Sqrt => run(Function::Xroot),
        Key::Power => run(Function::Log),
        Key::Inv => run(Function::Ln),

        Key::Enter => Action::Missing("The MatrixWriter"),
        Key::Neg => Action::Missing("VISIT"),
        Key::Eex => Action::Missing("3D"),
        Key::Backspace => run(StackCommand::Clear),

        Key::Alpha => Action::Missing("ENTRY"),
        Key::Divide => Action::Missing("Entering a binary integer"),
        Key::Times => Action::Missing("Entering a unit"),
        Key::Digit1 => Action::Missing("POLAR"),
        Key::Digit2 => run(StackCommand::LastArg),
        Key::Digit3 => Action::LastMenu,
        Key::Minus => Action::Missing("Entering a string"),
        Key::Digit0 => Action::Type('→'),
        Key::Dot => Action::Missing("A command line of several lines"),
        Key::Spc => Action::Missing("∡"),
        Key::Plus => Action::Missing("Entering a tag"),
        _ => return None,
    };
    Some(action)
}
