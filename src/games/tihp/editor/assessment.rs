//! Says whether a drawing can be escaped and, if not, what to change.

use crate::common::text::counted;
use crate::common::{CancelToken, Cancelled};
use crate::engine::editor::Assessment;
use crate::games::tihp::dice::Dice;
use crate::rules::castle::solver::{EscapeError, HORIZON, shortest_escape};
use crate::rules::castle::{CastleError, EXIT, START, Sketch};

pub fn of(sketch: &Sketch, cancel: &CancelToken) -> Result<Assessment, Cancelled> {
    let castle = match sketch.castle() {
        Ok(castle) => castle,
        Err(error) => return Ok(unfinished(&error)),
    };
    let dice = Dice::after(0).take_while(|_| cancel.check().is_ok());
    let way = shortest_escape(&castle, START, 0, dice);
    cancel.check()?;

    Ok(match way {
        Ok(way) => Assessment::new(
            format!("Escape in {}", counted(way.len(), "move")),
            "That is the quickest way out. A door that resists costs a move too.",
        ),
        Err(EscapeError::WalledIn) => Assessment::new(
            "No escape",
            format!(
                "Every way to {EXIT} is blocked by a red room. Give one of them another number, \
                 or draw a way round."
            ),
        ),
        Err(EscapeError::TooSlow) => Assessment::new(
            "No escape in sight",
            format!("The doors do not let you out within {HORIZON} moves. Draw a shorter way."),
        ),
    })
}

fn unfinished(error: &CastleError) -> Assessment {
    match error {
        CastleError::NoStart => Assessment::new(
            "No start yet",
            format!("Give one room the number {START}. The prisoner starts there."),
        ),
        CastleError::NoExit => Assessment::new(
            "No way out yet",
            format!("Give one room the number {EXIT}. That is the way out."),
        ),
        CastleError::NoPath => Assessment::new(
            "No escape yet",
            format!("Join {START} to {EXIT} with rooms. A door needs a wall, not just a corner."),
        ),
        CastleError::Scattered { room, .. } => Assessment::new(
            format!("Room {room} is in two places"),
            "Join the orange pieces, or give one of them another number.",
        ),
        CastleError::NumberOutOfRange | CastleError::TooLarge => {
            Assessment::new("Not a castle", format!("Remember that {error}."))
        }
    }
}
