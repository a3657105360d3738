//! The sidebar: the text and the PC keys beside the Palm.

use super::application::TenPinApplication;
use super::controls::{BALL_KEY, HIGH_SCORES_KEY, NEW_GAME_KEY, PIN_KEYS, STACK_KEYS};
use super::dialogs::TenPinDialog;
use super::record;
use crate::common::{Named, PcKey, Rgb};
use crate::devices::Machine;
use crate::devices::palm::{Key, MemoView, Overlay, Palm, Showing};
use crate::engine::keypad::{KeyLook, Keypad, PadKey};
use crate::engine::panel::{Binding, KeyHelp, Panel, Scrolling};
use crate::rules::tenpin::{FoulError, ROWS};

pub const ROW_LABELS: [&str; ROWS.len()] = ["Back row", "Third row", "Second row", "Front pin"];

const PIN: Rgb = Rgb::hex(0xE4E0D6);
const SELECTED_PIN: Rgb = Rgb::hex(0xF2B04E);

pub fn of(palm: &Palm<TenPinApplication>) -> Panel {
    let mut panel = for_screen(palm);
    panel.has_ended = palm.application().record.is_over();
    panel.shift_for_capitals = palm.shift_for_capitals();
    if let Some(note) = palm.note() {
        panel.note = note.to_owned();
    }
    panel
}

fn for_screen(palm: &Palm<TenPinApplication>) -> Panel {
    if !palm.is_on() {
        let switch_on = KeyHelp::key("Switch on", Named::Esc, Key::Power);
        return Panel::new("Switched off", "", vec![switch_on]);
    }
    if palm.menu_is_open() {
        return Panel::new("Menu", "", vec![arrows(), enter("Choose"), menu()]);
    }
    if let Some(overlay) = palm.overlay() {
        return for_overlay(overlay, palm);
    }
    match palm.showing() {
        Showing::Calculator => for_calculator(),
        Showing::MemoPad => for_memo_pad(palm),
        Showing::Launcher => for_launcher(),
        Showing::Editor => for_editor(palm),
        Showing::Application => match palm.application().dialog {
            Some(dialog) => for_dialog(dialog),
            None => for_table(palm.application()),
        },
    }
}

fn for_overlay(overlay: Overlay, palm: &Palm<TenPinApplication>) -> Panel {
    match overlay {
        Overlay::Keyboard(_) => Panel {
            typing: true,
            aliases: writing_keys(palm),
            ..Panel::new("Keyboard", "Tap the keys, and then Done.", Vec::new())
        },
        Overlay::Help(_) => {
            let note = "Write with the mouse in the box under the screen, starting at the dot. \
                        Letters go left of the notches, and digits right.";
            Panel {
                aliases: page_keys(),
                ..Panel::new("Graffiti", note, vec![arrows(), enter("Done")])
            }
        }
    }
}

fn for_calculator() -> Panel {
    let key_help = vec![
        strokes(
            "Calculate",
            &[Key::Plus, Key::Hyphen, Key::Asterisk, Key::Slash],
        ),
        enter("Equals"),
        strokes("Change the sign", &[Key::N]),
        strokes("Clear the entry", &[Key::E]),
        strokes("Clear", &[Key::C]),
        home(),
    ];
    Panel {
        typing: true,
        ..Panel::new("Calculator", "Tap the buttons, or type.", key_help)
    }
}

fn for_memo_pad(palm: &Palm<TenPinApplication>) -> Panel {
    let (note, key_help, aliases) = match palm.memo_view() {
        MemoView::Editor(editor) if editor.asks_to_delete => {
            return Panel::new("Delete this memo?", "", vec![enter("OK"), cancel()]);
        }
        MemoView::Editor(_) => (
            "Type, or write with the mouse in the box under the screen. Drag over text to select it.",
            vec![
                KeyHelp::key("Done", Named::F4, Key::Memo),
                graffiti(),
                menu(),
            ],
            writing_keys(palm),
        ),
        MemoView::List(_) => (
            "Tap New, or just start writing.",
            vec![enter("Open"), home()],
            [page_keys(), unwritable_keys()].concat(),
        ),
    };
    Panel {
        typing: true,
        aliases,
        scrolling: Some(scrolling(palm)),
        ..Panel::new("Memo Pad", note, key_help)
    }
}

fn scrolling(palm: &Palm<TenPinApplication>) -> Scrolling {
    Scrolling {
        up: Key::ScrollUp.into(),
        down: Key::ScrollDown.into(),
        bar: palm.scroll_bar(),
    }
}

/// What a typist expects of the PC's keys. Here Home is not Applications. Until something has been
/// cut or copied on the Palm, Ctrl+V is left to the window.
fn writing_keys(palm: &Palm<TenPinApplication>) -> Vec<Binding> {
    let ctrl = |letter: char| PcKey::from(letter).with_ctrl();
    let mut editing = vec![
        Binding::hold(Named::Home, Key::LineStart),
        Binding::hold(Named::End, Key::LineEnd),
        Binding::hold(Named::Delete, Key::Delete),
        Binding::hold(ctrl('x'), Key::Cut),
        Binding::hold(ctrl('c'), Key::Copy),
    ];
    if palm.has_clipboard_text() && palm.showing() == Showing::MemoPad {
        editing.push(Binding::hold(ctrl('v'), Key::Paste));
    }
    [editing, page_keys(), unwritable_keys()].concat()
}

fn page_keys() -> Vec<Binding> {
    vec![
        Binding::hold(Named::PageUp, Key::PageUp),
        Binding::hold(Named::PageDown, Key::PageDown),
    ]
}

/// Tab, and the characters of Europe's Latin keyboards. Each says that it is not modelled.
fn unwritable_keys() -> Vec<Binding> {
    let mut bindings = vec![Binding::hold(Named::Tab, Key::Tab)];
    for character in ('¡'..='ž').chain(['€']) {
        // A capital is the same PC key as its small letter.
        if !character.is_uppercase() {
            bindings.push(Binding::hold(character, Key::Accent));
        }
    }
    bindings
}

fn for_launcher() -> Panel {
    let note = "HexEdit lets you change any byte of the game.";
    Panel::new("Applications", note, vec![arrows(), enter("Open")])
}

fn for_editor(palm: &Palm<TenPinApplication>) -> Panel {
    let offset = palm.editing_offset();
    let field = record::field_name(offset);
    let note = format!("{field}. Type two hex digits to change the byte.");
    let key_help = vec![arrows(), enter("Back to the game")];
    Panel {
        scrolling: Some(scrolling(palm)),
        ..Panel::new(format!("Byte {offset}"), note, key_help)
    }
}

fn for_dialog(dialog: TenPinDialog) -> Panel {
    match dialog {
        TenPinDialog::Name { .. } => Panel {
            typing: true,
            aliases: unwritable_keys(),
            ..Panel::new(
                "A high score",
                "Type your name, write it in the box under the screen, or tap abc.",
                vec![enter("OK"), graffiti()],
            )
        },
        TenPinDialog::Abandon => Panel::new("New game?", "", vec![enter("OK"), cancel()]),
        TenPinDialog::HighScores | TenPinDialog::Rules | TenPinDialog::About => {
            Panel::new("", "", vec![enter("Back to the game")])
        }
    }
}

fn for_table(game: &TenPinApplication) -> Panel {
    let headline = format!("Score {}", game.record.sheet().score());
    if !game.record.is_over() {
        return Panel {
            keypad: Some(keypad(game)),
            ..Panel::new(headline, advice(game), playing_keys())
        };
    }
    let key_help = vec![
        strokes("New game", &[NEW_GAME_KEY]),
        strokes("High scores", &[HIGH_SCORES_KEY]),
        home(),
    ];
    Panel::new(headline, "The game is over.", key_help)
}

/// The Palm itself complains only of a selection that no third pin can mend.
fn advice(game: &TenPinApplication) -> &'static str {
    let card = game.record.rack().card_for(game.record.selection());
    match (game.foul_ahead(), card) {
        (Some(FoulError::BackRow), _) => {
            "The first card may not take a pin from the back row. Tap that pin again to unselect it."
        }
        (Some(_), _) => "These pins do not touch. Tap one again to unselect it.",
        (None, Err(FoulError::Apart)) => {
            "These two do not touch. Add a pin that joins them, or tap one again to unselect it."
        }
        (None, Ok(_)) => "Now tap the card that matches the last digit of their sum.",
        (None, Err(_)) => {
            "Tap up to three pins that touch, then the card that matches the last digit of their sum."
        }
    }
}

fn playing_keys() -> Vec<KeyHelp> {
    let mut help = Vec::new();
    for (pins, label) in ROWS.into_iter().zip(ROW_LABELS) {
        help.push(strokes(label, &PIN_KEYS[pins]));
    }
    help.push(strokes("Cards", &STACK_KEYS));
    help.push(KeyHelp::key("End the ball", Named::Space, BALL_KEY));
    help
}

/// The pins as they stand, and the cards, each with its number.
fn keypad(game: &TenPinApplication) -> Keypad {
    let rack = game.record.rack();
    let pin_key = |pin: usize| {
        let is_selected = game.record.selection().has(pin);
        let colour = if is_selected { SELECTED_PIN } else { PIN };
        let value = rack.values()[pin];
        PadKey::hold(&value.to_string(), PIN_KEYS[pin])
            .named(&format!("Pin {}: {value}", pin + 1))
            .with_look(KeyLook::Piece(colour))
            .only_if(rack.standing().has(pin))
    };
    let mut rows = Vec::from(ROWS.map(|pins| pins.map(pin_key).collect()));
    let mut cards = Vec::new();
    for (index, stack) in rack.stacks().iter().enumerate() {
        let top = stack.last().map_or("–".to_owned(), u8::to_string);
        let key = PadKey::hold(&top, STACK_KEYS[index]);
        let name = format!("Card {}: {top}", index + 1);
        cards.push(key.named(&name).only_if(!stack.is_empty()));
    }
    cards.push(PadKey::hold("End the ball", BALL_KEY).main());
    rows.push(cards);
    Keypad::new(rows)
}

/// Binds each stroke to the PC key with the same letter or digit.
fn strokes(label: &str, keys: &[Key]) -> KeyHelp {
    let mut bindings = Vec::new();
    for &key in keys {
        if let Some(character) = key.character() {
            bindings.push(Binding::hold(character, key));
        }
    }
    KeyHelp::new(label, bindings)
}

fn arrows() -> KeyHelp {
    let bindings = [
        Binding::hold(Named::Left, Key::Left),
        Binding::hold(Named::Up, Key::Up),
        Binding::hold(Named::Down, Key::Down),
        Binding::hold(Named::Right, Key::Right),
    ];
    KeyHelp::new("Move", bindings)
}

fn enter(label: &str) -> KeyHelp {
    KeyHelp::key(label, Named::Enter, Key::Enter)
}

fn cancel() -> KeyHelp {
    KeyHelp::key("Cancel", Named::Backspace, Key::Backspace)
}

fn graffiti() -> KeyHelp {
    KeyHelp::key("How to write", Named::F5, Key::Graffiti)
}

fn menu() -> KeyHelp {
    KeyHelp::key("Menu", Named::F2, Key::Menu)
}

fn home() -> KeyHelp {
    KeyHelp::key("Applications", Named::F3, Key::Home)
}
