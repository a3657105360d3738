//! Everything that a window shows: a [`Scene`] describes it, and a [`Painter`] makes its pixels.
//!
//! Whatever can be clicked carries a value of the caller's own type `C`, which comes back from
//! [`Painter::click_at`]. So nothing here knows what a click means.

mod backdrop;
mod cap;
mod changes;
mod column;
mod compact;
mod description;
mod device_view;
mod finger;
mod grid_panel;
mod highlight;
mod item;
mod layers;
mod layout;
mod list;
mod mark_layer;
mod marks;
mod page;
mod page_scroll;
mod painter;
mod paper;
mod review_item;
mod scroll_bar;
mod shelf;
mod slot;
mod targets;
mod theme;
mod widgets;

pub use self::description::{Companion, Content, GameLayout, Look, Overlay, Scene};
pub use self::device_view::DeviceView;
pub use self::item::{Cap, Icon, Item, List, ListRow, Shortcut, Slot};
pub use self::layout::BASE_SIZE;
#[cfg(test)]
pub use self::layout::Layout;
pub use self::page_scroll::PageScroll;
pub use self::painter::Painter;
pub use self::paper::{PaperView, Scroll};
pub use self::review_item::ReviewItem;
pub use self::shelf::{Card, Details, Selector, ShelfButton, ShelfLayout};
pub use self::targets::ScrollTo;
