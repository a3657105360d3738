//! The words and PC keys beside the Palm.

use super::application::{NEW_GAME_KEY, PIN_KEYS, SCORES_KEY, STACK_KEYS, TenPin};
use super::dialogs::Dialog;
use super::record::field_name;
use super::view::PIN_ROWS;
use crate::devices::palm::{PALM_IIIXE, Palm, Showing, keys};
use crate::parts::Named;
use crate::parts::panel::{Binding, Control, Panel};

fn strokes(label: &str, characters: &str) -> Control {
    let binding = |character: char| Some(Binding::hold(character, PALM_IIIXE.case.key(&character.to_string())?));
    Control::new(label, characters.chars().filter_map(binding))
}

pub fn of(palm: &Palm<TenPin>) -> Panel {
    let arrows =
        [(Named::Left, keys::LEFT), (Named::Up, keys::UP), (Named::Down, keys::DOWN), (Named::Right, keys::RIGHT)];
    let arrows = Control::new("Move", arrows.map(|(pc, key)| Binding::hold(pc, key)));
    let enter = |label| Control::key(label, Named::Enter, keys::ENTER);
    let (menu, home) =
        (Control::key("Menu", Named::F2, keys::MENU), Control::key("Applications", Named::F3, keys::HOME));
    let game = &palm.application;
    match (palm.showing(), game.dialog) {
        _ if !palm.is_on() => Panel::new("Switched off", "", vec![Control::key("Switch on", Named::Esc, keys::POWER)]),
        _ if palm.menu_is_open() => Panel::new("Menu", "", vec![arrows, enter("Choose"), menu]),
        (Showing::Launcher, _) => {
            Panel::new("Applications", "HexEdit opens TenPin's database.", vec![arrows, enter("Open")])
        }
        (Showing::Editor, _) => {
            let note = format!("{}. Type two hex digits to change the byte.", field_name(palm.editing_offset()));
            Panel::new(format!("Byte {}", palm.editing_offset()), note, vec![arrows, enter("Back to the game"), home])
        }
        (_, Some(Dialog::Name(_))) => {
            Panel { typing: true, ..Panel::new("A high score", "Type your name.", vec![enter("OK")]) }
        }
        (_, Some(Dialog::Abandon)) => {
            Panel::new("New game?", "", vec![enter("OK"), Control::key("Cancel", Named::Backspace, keys::BACKSPACE)])
        }
        (_, Some(_)) => Panel::new("", "", vec![enter("Back to the game")]),
        (_, None) => {
            let (headline, note, mut controls) = table(game);
            controls.extend([
                Control::key("New game", 'n', NEW_GAME_KEY),
                Control::key("High scores", 'h', SCORES_KEY),
                menu,
                home,
            ]);
            Panel::new(headline, note, controls)
        }
    }
}

fn table(game: &TenPin) -> (String, &'static str, Vec<Control>) {
    let headline = format!("Score {}", game.record.sheet().score());
    if game.record.is_over() {
        return (headline, "The game is over.", Vec::new());
    }
    let labels = ["The back row", "", "", "The front pin"];
    let mut controls: Vec<Control> =
        PIN_ROWS.into_iter().zip(labels).map(|(row, label)| strokes(label, &PIN_KEYS[row])).collect();
    controls.extend([strokes("The three cards", STACK_KEYS), Control::key("End the ball", Named::Space, keys::SPACE)]);
    (headline, "Tap up to three pins that touch, then the card that ends their sum.", controls)
}
