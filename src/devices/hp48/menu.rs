//! The six labels along the bottom of the display, one over each white key.

use super::fonts::SMALL;
use super::key::Key;
use super::lcd::{DisplayMemory, INK, PAPER};
use crate::common::{Frame, Point, Rect};

const FIRST_LABEL: Rect = Rect::new(0, 57, 21, 7);
const LABEL_PITCH: i32 = 22;

// These are measured from the corner of a label's box.
const TEXT_Y: i32 = 1;
const WIDEST_TEXT: i32 = FIRST_LABEL.width - 2;
const TAB: Rect = Rect::new(1, -1, 5, 1);
const MARK: Rect = Rect::new(17, 2, 3, 3);

/// White capitals in a black box. An unused label is an empty box.
#[derive(Clone, Debug, Default)]
pub struct Label {
    text: String,
    /// It opens another menu.
    has_tab: bool,
    /// It stands for a mode that is on.
    has_mark: bool,
}

impl Label {
    /// Letters that do not fit are dropped whole.
    pub(super) fn new(name: &str) -> Self {
        let mut text = name.to_ascii_uppercase();
        while SMALL.width(&text) > WIDEST_TEXT {
            text.pop();
        }
        Self {
            text,
            ..Self::default()
        }
    }

    pub(super) fn with_tab(self) -> Self {
        Self {
            has_tab: true,
            ..self
        }
    }

    pub(super) fn marked(self, has_mark: bool) -> Self {
        Self { has_mark, ..self }
    }

    fn draw(&self, corner: Point, display: &mut DisplayMemory) {
        let mut picture = Frame::new(FIRST_LABEL.width, FIRST_LABEL.height);
        picture.fill(picture.bounds(), INK);
        let width = SMALL.width(&self.text);
        let mut x = (FIRST_LABEL.width - width) / 2;
        if self.has_mark {
            picture.fill(MARK, PAPER);
            // Four letters move left, to leave a gap before the mark.
            x = x.min(MARK.x - 1 - width);
        }
        SMALL.draw(&mut picture, Point::new(x, TEXT_Y), &self.text, PAPER);
        display.paste(corner, &picture);

        if self.has_tab {
            let tab = Frame::from_fn(TAB.width, TAB.height, |_| INK);
            display.paste(corner.moved(TAB.x, TAB.y), &tab);
        }
    }

    fn text(&self) -> String {
        let mark = if self.has_mark { "■" } else { "" };
        format!("[{:^4}]", format!("{}{mark}", self.text))
    }
}

#[derive(Clone, Debug)]
pub struct Menu([Label; Key::MENU.len()]);

impl Menu {
    /// Fills the menu from the left.
    pub(super) fn new(labels: impl IntoIterator<Item = Label>) -> Self {
        let mut labels = labels.into_iter();
        Self(std::array::from_fn(|_| labels.next().unwrap_or_default()))
    }

    /// A menu with a label over key A, and none over the others.
    pub fn with_first_label(name: &str) -> Self {
        Self::new([Label::new(name)])
    }

    /// The box over the menu key with this index.
    pub const fn label_area(index: usize) -> Rect {
        Rect {
            x: FIRST_LABEL.x + LABEL_PITCH * index as i32,
            ..FIRST_LABEL
        }
    }

    pub fn draw(&self, display: &mut DisplayMemory) {
        for (index, label) in self.0.iter().enumerate() {
            label.draw(Self::label_area(index).corner(), display);
        }
    }

    /// Each label's text, and whether it has the mark of a mode that is on.
    pub(super) fn labels(self) -> [(String, bool); Key::MENU.len()] {
        self.0.map(|label| (label.text, label.has_mark))
    }

    pub(super) fn text(&self) -> String {
        self.0.iter().map(Label::text).collect()
    }
}
