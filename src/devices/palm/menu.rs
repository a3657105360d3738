//! The menu bar, and the menu that hangs from it.

use std::fmt;

use super::erased_control::{ControlList, ErasedControl};
use super::form_object::{self, FormObject, LabelledControl};
use super::key::Key;
use super::lcd::{self, BOLD, INK, LINE};
use crate::common::{Frame, Rect};

const BAR: Rect = Rect::new(1, 1, 157, 12);
const FIRST_TITLE_X: i32 = 4;
/// The space on each side of a title.
const TITLE_INSET: i32 = 4;
const FIRST_ITEM_Y: i32 = BAR.bottom() + 1;
/// The space to the left of an item's label.
const ITEM_INSET: i32 = 3;
/// How much wider a menu is than its longest label.
const ITEM_PADDING: i32 = 12;
const SEPARATOR_HEIGHT: i32 = 5;

pub struct PalmMenu<C: 'static> {
    pub title: &'static str,
    /// Groups of items, with a dotted line between them.
    pub groups: &'static [&'static [LabelledControl<C>]],
}

/// A [`PalmMenu`] as the system runs it.
pub struct ErasedMenu {
    title: &'static str,
    groups: Vec<Vec<LabelledControl<ErasedControl>>>,
}

impl ErasedMenu {
    pub fn new<C: Copy + fmt::Display>(menu: &PalmMenu<C>, controls: &mut ControlList<C>) -> Self {
        let mut groups = Vec::new();
        for group in menu.groups {
            groups.push(controls.erase_all(group));
        }
        Self {
            title: menu.title,
            groups,
        }
    }

    pub fn items(&self) -> impl Iterator<Item = &LabelledControl<ErasedControl>> {
        self.groups.iter().flatten()
    }
}

/// A title in the menu bar, as a control.
#[derive(Clone, Copy, Debug)]
pub struct MenuTitle {
    pub index: usize,
    text: &'static str,
}

impl fmt::Display for MenuTitle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&form_object::tap_name(self.text))
    }
}

/// Lays the titles out along the bar.
pub fn titles(menus: &[ErasedMenu]) -> Vec<FormObject<MenuTitle>> {
    let mut objects = Vec::new();
    let mut x = FIRST_TITLE_X;
    for (index, menu) in menus.iter().enumerate() {
        let text = menu.title;
        let width = BOLD.width(text) + 2 * TITLE_INSET;
        let area = Rect { x, width, ..BAR };
        objects.push(FormObject::gadget(MenuTitle { index, text }, area, 0));
        x += width;
    }
    objects
}

/// The menu that is open. Its methods take the menus of the form on which it was opened.
#[derive(Clone, Copy, Debug)]
pub struct OpenMenu {
    /// Its place in the bar.
    pub index: usize,
    /// The item that the scroll buttons have reached.
    pub item: Option<usize>,
}

impl OpenMenu {
    pub const FIRST: Self = Self::at(0);

    pub const fn at(index: usize) -> Self {
        Self { index, item: None }
    }

    /// Lays the items out under the title.
    pub fn item_objects(self, menus: &[ErasedMenu]) -> Vec<FormObject<ErasedControl>> {
        let menu = &menus[self.index];
        let x = titles(menus)[self.index].area.x;
        let label_widths = menu.items().map(|item| BOLD.width(item.label));
        let width = label_widths.max().unwrap_or(0) + ITEM_PADDING;

        let mut objects = Vec::new();
        let mut area = Rect::new(x, FIRST_ITEM_Y, width, LINE);
        for group in &menu.groups {
            for item in group {
                objects.push(FormObject::gadget(item.control.clone(), area, 0));
                area.y += LINE;
            }
            area.y += SEPARATOR_HEIGHT;
        }
        objects
    }

    /// Moves between the menus and their items. Returns the item, if the key chooses one.
    pub fn handle_key(&mut self, key: Key, menus: &[ErasedMenu]) -> Option<ErasedControl> {
        let menu = &menus[self.index];
        match key {
            Key::Left => *self = Self::at(self.index.saturating_sub(1)),
            Key::Right if self.index + 1 < menus.len() => *self = Self::at(self.index + 1),
            Key::Up => self.item = self.item.and_then(|item| item.checked_sub(1)),
            Key::Down => {
                let next = self.item.map_or(0, |item| item + 1);
                if next < menu.items().count() {
                    self.item = Some(next);
                }
            }
            Key::Enter | Key::Space => {
                return menu
                    .items()
                    .nth(self.item?)
                    .map(|item| item.control.clone());
            }
            _ => {}
        }
        None
    }

    pub fn draw(self, frame: &mut Frame, menus: &[ErasedMenu]) {
        self.draw_bar(frame, menus);
        self.draw_items(frame, menus);
    }

    fn draw_bar(self, frame: &mut Frame, menus: &[ErasedMenu]) {
        draw_shadowed_box(frame, BAR);
        for title in titles(menus) {
            let at = title.area.corner().moved(TITLE_INSET, 0);
            BOLD.draw(frame, at, title.control.text, INK);
            if title.control.index == self.index {
                lcd::invert(frame, title.area, 0);
            }
        }
    }

    fn draw_items(self, frame: &mut Frame, menus: &[ErasedMenu]) {
        let objects = self.item_objects(menus);
        let areas = objects.iter().map(|object| object.area);
        let Some(whole) = areas.clone().reduce(Rect::joined) else {
            return;
        };
        draw_shadowed_box(frame, whole);

        let mut previous_bottom = whole.y;
        for (index, (item, area)) in menus[self.index].items().zip(areas).enumerate() {
            let starts_group = area.y > previous_bottom;
            if starts_group {
                let y = previous_bottom + SEPARATOR_HEIGHT / 2;
                lcd::stipple(frame, Rect::new(area.x, y, area.width, 1));
            }
            BOLD.draw(frame, area.corner().moved(ITEM_INSET, 0), item.label, INK);
            if self.item == Some(index) {
                lcd::invert(frame, area, 0);
            }
            previous_bottom = area.bottom();
        }
    }

    pub fn item_label(self, menus: &[ErasedMenu]) -> Option<&'static str> {
        Some(menus[self.index].items().nth(self.item?)?.label)
    }

    pub fn text(self, menus: &[ErasedMenu]) -> String {
        let labels: Vec<&str> = menus[self.index].items().map(|item| item.label).collect();
        format!("Menu: {}", labels.join(" | "))
    }
}

/// Clears the area and frames it, with a shadow to the right and below.
fn draw_shadowed_box(frame: &mut Frame, area: Rect) {
    let shadow = Rect::new(area.x + 1, area.y + 1, area.width + 1, area.height + 1);
    frame.fill(shadow, INK);
    lcd::framed(frame, area, 0, 1);
}
