//! Draws the shelf: machines standing on wooden boards, each over its label, and beside the
//! computers a panel for the chosen one.

mod description;
mod details;
mod furniture;
mod labels;
mod wall;

pub use self::description::{Card, Details, Selector, ShelfButton, ShelfLayout};
pub use self::furniture::draw_furniture;
pub use self::labels::draw_labels;
pub use self::wall::Wall;
