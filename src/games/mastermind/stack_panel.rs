//! The text and PC keys beside the stack screen, where the PC calculates and PLAY is never more than
//! one key away.

use super::board::Board;
use super::keypad;
use super::typing::{self, letters_need_alpha};
use crate::common::{Action, Named, PcKey};
use crate::devices::hp48::{Foreground, Hp48, Key, Menu, StackScreen};
use crate::engine::panel::{Binding, KeyHelp, Panel};

const WELCOME: &str =
    "It is the white key under the label. Or calculate: 2 Enter 3 +. Any key can be clicked.";
const CALCULATING: &str = "Put the numbers first and the operation last. Any key can be clicked.";
const WAY_BACK: &str = "PLAY is in the VAR menu, after your own variables. Any key can be clicked.";

pub fn of(calculator: &Hp48<Board>) -> Panel {
    let screen = calculator.stack_screen();
    let is_label_showing = screen.keys_to_program().len() == 1;
    let (headline, advice) = if !is_label_showing {
        ("Calculator", WAY_BACK)
    } else if has_nothing_to_enter(screen) && screen.message.is_none() {
        ("Press PLAY", WELCOME)
    } else {
        ("Calculator", CALCULATING)
    };
    let note = calculator.note().unwrap_or(advice);

    let mut key_help = vec![play_help(calculator)];
    key_help.extend(calculator_help(calculator));

    let play_keys = keys_to_play(calculator);
    let mut aliases = typing::bindings(calculator);
    for pc in [Named::F5, Named::PadSouth, Named::PadStart] {
        aliases.push(bind(pc, &play_keys));
    }
    let menu_keys = Key::MENU.into_iter().enumerate();
    let labels = menu_keys.map(|(index, key)| (Menu::label_area(index), Action::Hold(key.into())));
    Panel {
        aliases,
        hotspots: labels.collect(),
        typing: true,
        keypad: Some(keypad::calculating(bind(Named::F5, &play_keys).action)),
        ..Panel::new(headline, note, key_help)
    }
}

/// Shows two of the keys that start the game now: its menu key, Enter while there is nothing to
/// enter or copy, and F5, which always does.
fn play_help(calculator: &Hp48<Board>) -> KeyHelp {
    let screen = calculator.stack_screen();
    let keys = keys_to_play(calculator);
    let mut bindings = Vec::new();
    if let [key] = keys[..]
        && let Some(letter) = key.letter()
        && !letters_need_alpha(calculator)
    {
        bindings.push(Binding::hold(letter, key));
    }
    if has_nothing_to_enter(screen) {
        bindings.push(bind(Named::Enter, &keys));
    }
    if bindings.len() < 2 {
        bindings.push(bind(Named::F5, &keys));
    }
    KeyHelp::new("PLAY", bindings)
}

fn calculator_help(calculator: &Hp48<Board>) -> Vec<KeyHelp> {
    let pair = |label: &str, first: Binding, second: Binding| KeyHelp::new(label, [first, second]);
    let mut help = vec![
        pair(
            "Orange and blue shifts",
            Binding::hold(Named::F2, Key::LeftShift),
            Binding::hold(Named::F3, Key::RightShift),
        ),
        KeyHelp::key("Letters (α)", Named::Tab, Key::Alpha),
        pair(
            "A name, and STO it",
            Binding::hold('\'', Key::Tick),
            Binding::hold(Named::F4, Key::Sto),
        ),
    ];
    // These keys may mean something else in a name or an exponent, and a row outranks an alias.
    if !letters_need_alpha(calculator) {
        help.push(pair(
            "+/− and EEX",
            Binding::hold('y', Key::Neg),
            Binding::hold('z', Key::Eex),
        ));
        help.push(pair(
            "Contrast, with Esc held",
            Binding::hold('+', Key::Plus),
            Binding::hold('-', Key::Minus),
        ));
    }
    help
}

/// What has been typed is entered on the way, so it is not lost.
fn keys_to_play(calculator: &Hp48<Board>) -> Vec<Key> {
    let screen = calculator.stack_screen();
    let mut keys = calculator
        .keyboard()
        .keys_to_clear_prefix(Foreground::Stack);
    if screen.is_in_quotes() {
        keys.push(Key::Enter);
    }
    keys.extend(screen.keys_to_program());
    keys
}

fn has_nothing_to_enter(screen: &StackScreen) -> bool {
    screen.memory.stack.depth() == 0 && screen.command_line.is_none()
}

fn bind(pc: impl Into<PcKey>, keys: &[Key]) -> Binding {
    match keys {
        [key] => Binding::hold(pc, *key),
        _ => Binding::press(pc, keys.iter().copied()),
    }
}
