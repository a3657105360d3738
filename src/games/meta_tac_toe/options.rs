//! The game's one option: who the opponent is at the start.

use std::collections::BTreeMap;

use crate::engine::GameOption;
use crate::rules::meta_tac_toe::Player;
use crate::rules::meta_tac_toe::opponent::{Opponent, Strength};

pub const OPPONENT: GameOption = GameOption {
    name: "opponent",
    unset: "A friend",
    values: &["easy", "medium", "hard"],
};

const SEPARATORS: [char; 5] = [':', ',', ' ', '-', '='];

#[derive(Debug, thiserror::Error)]
#[error("an opponent is easy, medium or hard; to have it play O, write o: first, as in o:hard")]
pub struct OpponentError;

/// Reads the option: a side, a strength, or both in either order. Without it, two people play.
pub fn opponent(options: &BTreeMap<String, String>) -> Result<Option<Opponent>, OpponentError> {
    let Some(text) = options.get(OPPONENT.name) else {
        return Ok(None);
    };
    let mut opponent = Opponent {
        side: Player::X,
        strength: Strength::Medium,
    };
    for word in text.to_ascii_lowercase().split(SEPARATORS) {
        match word {
            "x" => opponent.side = Player::X,
            "o" => opponent.side = Player::O,
            _ => opponent.strength = word.parse().map_err(|_| OpponentError)?,
        }
    }
    Ok(Some(opponent))
}
