//! The things that stand in a column of the sidebar or of a page.

use super::device_view::DeviceView;
use super::review_item::ReviewItem;
use crate::common::DateTime;

#[derive(Clone, Debug, PartialEq)]
pub enum Item<C> {
    Title(String),
    Heading(String),
    Text(String),
    Small(String),
    /// Text in a box.
    Notice(String),
    /// Key caps, and what they do.
    Keys {
        caps: Vec<Cap<C>>,
        label: String,
    },
    /// Two places for a key and its name, side by side.
    Shortcuts([Option<Shortcut<C>>; 2]),
    /// A row of a list, with its value at the right.
    Choice {
        label: String,
        value: String,
        is_chosen: bool,
        click: C,
    },
    /// Text that is being typed, or what to show until some is.
    Field {
        text: String,
        placeholder: &'static str,
    },
    List(List<C>),
    Review(ReviewItem<C>),
    Slot(Box<Slot<C>>),
    Rule,
    /// The space between two groups of items.
    Gap,
    /// Takes up the height that is left over.
    Spring,
}

impl<C> Item<C> {
    /// A row with one key cap.
    pub fn key(cap: Cap<C>, label: impl Into<String>) -> Self {
        Self::Keys {
            caps: vec![cap],
            label: label.into(),
        }
    }

    pub(super) fn is_chosen(&self) -> bool {
        match self {
            Self::Choice { is_chosen, .. } => *is_chosen,
            Self::Slot(slot) => slot.is_chosen,
            _ => false,
        }
    }
}

/// A drawn PC key, which is also a button.
#[derive(Clone, Debug, PartialEq)]
pub struct Cap<C> {
    pub legend: String,
    pub click: C,
    pub is_down: bool,
}

impl<C> Cap<C> {
    pub fn new(legend: impl Into<String>, click: impl Into<C>) -> Self {
        Self {
            legend: legend.into(),
            click: click.into(),
            is_down: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shortcut<C> {
    pub cap: Cap<C>,
    pub label: &'static str,
}

/// A saved game, or an empty place for one.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot<C> {
    pub view: Option<DeviceView>,
    pub title: String,
    pub summary: String,
    /// When it was saved.
    pub date: Option<DateTime>,
    pub buttons: Vec<Cap<C>>,
    pub is_chosen: bool,
    pub click: C,
}

/// The part of a long list that is on show. Its scroll bar's clicks are made from `ScrollTo`.
#[derive(Clone, Debug, PartialEq)]
pub struct List<C> {
    pub heading: String,
    pub rows: Vec<ListRow<C>>,
    /// How many rows it has room for.
    pub room: usize,
    /// The place of the first row in the whole list, and that list's length.
    pub first: usize,
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListRow<C> {
    pub icon: Icon,
    pub label: String,
    pub is_chosen: bool,
    pub click: C,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    Folder,
    File,
    Up,
    Cross,
}
