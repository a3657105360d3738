//! A hex editor for the application's record. Offsets are decimal, as in the notes on the original
//! TenPin.

use std::ops::{ControlFlow, Range};

use super::form::{Form, FormEvent};
use super::form_object::FormObject;
use super::key::Key;
use super::lcd::{self, INK, LINE, STANDARD};
use crate::common::{Frame, Point, Rect, ScrollBar};

pub const NAME: &str = "HexEdit";

const COLUMNS: usize = 8;
const ROWS: usize = 10;
const PAGE: usize = COLUMNS * ROWS;
const HEX_DIGITS: u8 = 16;

const TOP: i32 = 17;
const OFFSET_X: i32 = 2;
/// The dotted line between the offsets and the bytes.
const DIVIDER: Rect = Rect::new(20, TOP, 1, ROWS as i32 * LINE);
const FIRST_BYTE: Rect = Rect::new(24, TOP, 13, LINE);
const BYTE_PITCH: i32 = 14;
const DIGIT_PITCH: i32 = 6;
/// The extra space between one 16-bit word and the next.
const WORD_GAP: i32 = 4;
const PAGE_UP: Rect = Rect::new(151, TOP, 9, LINE);
const PAGE_DOWN: Rect = Rect::new(151, DIVIDER.bottom() - LINE, 9, LINE);
const SCROLL_TRACK: Rect = Rect::new(154, PAGE_UP.bottom(), 3, PAGE_DOWN.y - PAGE_UP.bottom());
const FIRST_DIGIT_BUTTON: Rect = Rect::new(8, 131, 8, 11);
const DIGIT_BUTTON_PITCH: i32 = 9;
const DONE: Point = Point::new(1, 147);
const STATUS_RIGHT: Point = Point::new(158, 147);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum HexEditorControl {
    Done,
    PageUp,
    PageDown,
    /// The button for a digit from 0 to 15.
    #[strum(to_string = "hex{0:x}")]
    Digit(u8),
    /// The byte at this offset.
    #[strum(to_string = "byte{0}")]
    Byte(usize),
}

#[derive(Clone, Debug, Default)]
pub struct HexEditor {
    /// The offset of the byte that is being edited. It is always in view.
    pub cursor: usize,
    /// Whether that byte's first digit has been typed, so that the next one replaces its second.
    pub half_typed: bool,
    /// The row of the record that is at the top of the screen.
    pub first_row: usize,
}

fn row_count(record: &[u8]) -> usize {
    record.len().div_ceil(COLUMNS)
}

/// The row that is at the top when the view is scrolled all the way down.
pub fn last_first_row(record: &[u8]) -> usize {
    row_count(record).saturating_sub(ROWS)
}

impl HexEditor {
    /// The offsets of the bytes that are on the screen.
    pub fn in_view(&self, record: &[u8]) -> Range<usize> {
        let start = self.first_row * COLUMNS;
        start..record.len().min(start + PAGE)
    }

    fn byte_area(&self, offset: usize) -> Rect {
        let row = (offset / COLUMNS - self.first_row) as i32;
        let column = (offset % COLUMNS) as i32;
        let word = column / 2;
        Rect {
            x: FIRST_BYTE.x + column * BYTE_PITCH + word * WORD_GAP,
            y: FIRST_BYTE.y + row * LINE,
            ..FIRST_BYTE
        }
    }

    pub fn form(&self, record: &[u8]) -> Form<HexEditorControl> {
        let mut objects = vec![
            FormObject::button(HexEditorControl::Done, "Done", DONE),
            FormObject::gadget(HexEditorControl::PageUp, PAGE_UP, 0),
            FormObject::gadget(HexEditorControl::PageDown, PAGE_DOWN, 0),
        ];
        for digit in 0..HEX_DIGITS {
            let control = HexEditorControl::Digit(digit);
            let area = Rect {
                x: FIRST_DIGIT_BUTTON.x + i32::from(digit) * DIGIT_BUTTON_PITCH,
                ..FIRST_DIGIT_BUTTON
            };
            let label = format!("{digit:X}");
            objects.push(FormObject::push_button(control, &label, area));
        }
        for offset in self.in_view(record) {
            let control = HexEditorControl::Byte(offset);
            objects.push(FormObject::gadget(control, self.byte_area(offset), 0));
        }
        Form::plain(Some(NAME), objects)
    }

    /// Returns `Break` when the user leaves the editor.
    pub fn handle(
        &mut self,
        event: FormEvent<HexEditorControl>,
        record: &mut [u8],
    ) -> ControlFlow<()> {
        match event {
            FormEvent::Chosen(HexEditorControl::Done) | FormEvent::Key(Key::Enter) => {
                return ControlFlow::Break(());
            }
            FormEvent::Chosen(HexEditorControl::PageUp) => self.page_up(record),
            FormEvent::Chosen(HexEditorControl::PageDown) => self.page_down(record),
            FormEvent::Chosen(HexEditorControl::Byte(offset)) => self.go_to(offset, record),
            FormEvent::Chosen(HexEditorControl::Digit(digit)) => self.type_digit(digit, record),
            FormEvent::Key(key) => self.handle_key(key, record),
            FormEvent::Character(_) | FormEvent::Pen(_) => {}
        }
        ControlFlow::Continue(())
    }

    fn handle_key(&mut self, key: Key, record: &mut [u8]) {
        let cursor = self.cursor;
        match key {
            Key::Up if cursor >= COLUMNS => self.go_to(cursor - COLUMNS, record),
            Key::Down if cursor + COLUMNS < record.len() => {
                self.go_to(cursor + COLUMNS, record);
            }
            Key::ScrollUp => self.scroll_to(self.first_row.saturating_sub(1), record),
            Key::ScrollDown => self.scroll_to(self.first_row + 1, record),
            Key::Left | Key::Backspace => self.go_to(cursor.saturating_sub(1), record),
            Key::Right | Key::Space => self.go_to(cursor + 1, record),
            _ => {
                if let Some(character) = key.character()
                    && let Some(digit) = character.to_digit(HEX_DIGITS.into())
                {
                    self.type_digit(digit as u8, record);
                }
            }
        }
    }

    fn page_up(&mut self, record: &[u8]) {
        self.first_row = self.first_row.saturating_sub(ROWS);
        self.go_to(self.cursor.saturating_sub(PAGE), record);
    }

    fn page_down(&mut self, record: &[u8]) {
        self.first_row = (self.first_row + ROWS).min(last_first_row(record));
        self.go_to(self.cursor + PAGE, record);
    }

    /// The cursor keeps its byte while that is in view, and then its column.
    fn scroll_to(&mut self, first_row: usize, record: &[u8]) {
        self.first_row = first_row.min(last_first_row(record));
        let row = self.cursor / COLUMNS;
        let shown_row = row.clamp(self.first_row, self.first_row + ROWS - 1);
        if shown_row != row {
            self.go_to(shown_row * COLUMNS + self.cursor % COLUMNS, record);
        }
    }

    /// Moves the cursor, but not past the last byte, and scrolls just far enough to show it.
    fn go_to(&mut self, offset: usize, record: &[u8]) {
        self.cursor = offset.min(record.len() - 1);
        self.half_typed = false;
        let row = self.cursor / COLUMNS;
        self.first_row = self.first_row.clamp(row.saturating_sub(ROWS - 1), row);
    }

    fn type_digit(&mut self, digit: u8, record: &mut [u8]) {
        let byte = &mut record[self.cursor];
        if self.half_typed {
            *byte = (*byte & 0xF0) | digit;
            self.go_to(self.cursor + 1, record);
        } else {
            *byte = (digit << 4) | (*byte & 0x0F);
            self.half_typed = true;
        }
    }

    pub fn draw(&self, frame: &mut Frame, record: &[u8]) {
        for offset in self.in_view(record) {
            self.draw_byte(frame, offset, record[offset]);
        }
        self.draw_cursor(frame);
        lcd::stipple(frame, DIVIDER);
        self.draw_scroll_bar(frame, record);
        let status = format!("Byte {} = {}", self.cursor, record[self.cursor]);
        lcd::draw_right_aligned(frame, &STANDARD, STATUS_RIGHT, &status);
    }

    fn draw_byte(&self, frame: &mut Frame, offset: usize, value: u8) {
        let area = self.byte_area(offset);
        if offset.is_multiple_of(COLUMNS) {
            let at = Point::new(OFFSET_X, area.y);
            STANDARD.draw(frame, at, &format!("{offset:03}"), INK);
        }
        // The font is proportional, so each digit is placed by itself to keep the columns straight.
        let mut at = area.corner().moved(1, 0);
        for digit in format!("{value:02X}").chars() {
            STANDARD.draw(frame, at, &digit.to_string(), INK);
            at.x += DIGIT_PITCH;
        }
    }

    /// Inverts the digits that are still to be typed.
    fn draw_cursor(&self, frame: &mut Frame) {
        let mut area = self.byte_area(self.cursor);
        if self.half_typed {
            area.x += DIGIT_PITCH;
            area.width -= DIGIT_PITCH;
        }
        lcd::invert(frame, area, 0);
    }

    fn draw_scroll_bar(&self, frame: &mut Frame, record: &[u8]) {
        STANDARD.draw(frame, PAGE_UP.corner().moved(1, 0), "▲", INK);
        STANDARD.draw(frame, PAGE_DOWN.corner().moved(1, 0), "▼", INK);
        lcd::stipple(frame, SCROLL_TRACK);
        frame.fill(self.scroll_bar(record).thumb, INK);
    }

    /// It can be gripped anywhere between its arrows.
    pub fn scroll_bar(&self, record: &[u8]) -> ScrollBar {
        let height_of = |rows: usize| SCROLL_TRACK.height * rows as i32 / row_count(record) as i32;
        let thumb = Rect {
            y: SCROLL_TRACK.y + height_of(self.first_row),
            height: height_of(ROWS),
            ..SCROLL_TRACK
        };
        ScrollBar {
            track: SCROLL_TRACK,
            thumb,
            grip: Rect {
                x: PAGE_UP.x,
                width: PAGE_UP.width,
                ..SCROLL_TRACK
            },
            row: self.first_row,
            last_row: last_first_row(record),
        }
    }

    /// The rows in view, with `>` before the cursor's byte.
    pub fn text(&self, record: &[u8]) -> String {
        let mut text = String::new();
        for offset in self.in_view(record) {
            if offset.is_multiple_of(COLUMNS) {
                text += &format!("\n{offset:03}");
            }
            let marker = if offset == self.cursor { '>' } else { ' ' };
            text += &format!("{marker}{:02X}", record[offset]);
        }
        text.trim_start().to_owned()
    }
}
