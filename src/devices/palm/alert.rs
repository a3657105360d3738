//! Modal alerts. One stands at the bottom of the screen, and grows upwards with its text.

use std::fmt::Display;

use super::erased_control::{ControlList, ErasedControl};
use super::field;
use super::form_object::{FormObject, LabelledControl};
use super::key::Key;
use super::lcd::{self, BOLD, INK, LINE, PAPER, SPRITES, STANDARD};
use crate::common::{Font, Frame, Millis, Point, Rect};

const LEFT: i32 = 2;
const WIDTH: i32 = 156;
const BOTTOM: i32 = 158;
/// The height of an alert with no lines.
const BARE_HEIGHT: i32 = 46;
const BORDER: i32 = 2;
const RADIUS: i32 = 2;
const TITLE_HEIGHT: i32 = 12;
const TEXT_RIGHT: i32 = LEFT + WIDTH - 6;
const BUTTONS_TOP: i32 = BOTTOM - 17;
const BUTTON_GAP: i32 = 6;

// These three are measured from the alert's top left corner.
const ICON: Point = Point::new(8, 20);
const TEXT_BESIDE_ICON: Point = Point::new(32, 20);
const TEXT_ALONE: Point = Point::new(6, 18);

const INFORMATION_SPRITE: &str = "i";
const QUESTION_SPRITE: &str = "?";

pub struct Alert<C: 'static> {
    pub title: &'static str,
    pub style: AlertStyle,
    pub lines: Vec<AlertLine>,
    /// The contents of a text field under the lines.
    pub field: Option<String>,
    /// Enter chooses the first. Backspace chooses the last, unless there is a field to delete from.
    pub buttons: &'static [LabelledControl<C>],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AlertStyle {
    /// Bold text beside an icon.
    Notice,
    /// The same, with a question mark for the icon.
    Question,
    /// Standard text across the whole width.
    Page,
}

pub struct AlertLine {
    pub text: String,
    /// A number in bold, at the right edge.
    pub figure: Option<String>,
}

impl AlertLine {
    pub fn plain(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            figure: None,
        }
    }

    fn draw(&self, frame: &mut Frame, at: Point, font: &Font) {
        font.draw(frame, at, &self.text, INK);
        if let Some(figure) = &self.figure {
            lcd::draw_right_aligned(frame, &BOLD, Point::new(TEXT_RIGHT, at.y), figure);
        }
    }
}

/// An [`Alert`] as the system runs it.
pub struct ErasedAlert {
    title: &'static str,
    style: AlertStyle,
    lines: Vec<AlertLine>,
    pub field: Option<String>,
    buttons: Vec<LabelledControl<ErasedControl>>,
}

impl ErasedAlert {
    pub fn new<C: Copy + Display>(alert: Alert<C>, controls: &mut ControlList<C>) -> Self {
        Self {
            title: alert.title,
            style: alert.style,
            lines: alert.lines,
            field: alert.field,
            buttons: controls.erase_all(alert.buttons),
        }
    }

    pub fn area(&self) -> Rect {
        let rows = self.lines.len() + usize::from(self.field.is_some());
        let height = BARE_HEIGHT + LINE * rows as i32;
        Rect::new(LEFT, BOTTOM - height, WIDTH, height)
    }

    pub fn button_objects(&self) -> Vec<FormObject<ErasedControl>> {
        let mut objects = Vec::new();
        let mut corner = Point::new(LEFT + BUTTON_GAP, BUTTONS_TOP);
        for button in &self.buttons {
            let object = FormObject::button(button.control.clone(), button.label, corner);
            corner.x = object.area.right() + BUTTON_GAP;
            objects.push(object);
        }
        objects
    }

    /// The button that a key stands for.
    pub fn button_for(&self, key: Key) -> Option<ErasedControl> {
        let button = match key {
            Key::Enter => self.buttons.first(),
            Key::Backspace if self.field.is_none() => self.buttons.last(),
            _ => None,
        };
        button.map(|button| button.control.clone())
    }

    pub fn draw(&self, frame: &mut Frame, now: Millis) {
        let area = self.area();
        let inside = |offset: Point| area.corner().moved(offset.x, offset.y);

        lcd::framed(frame, area, RADIUS, BORDER);
        frame.fill(Rect::new(area.x, area.y, area.width, TITLE_HEIGHT), INK);
        BOLD.draw_centred(frame, lcd::top_centre(area), self.title, PAPER);

        let icon = match self.style {
            AlertStyle::Notice => Some(INFORMATION_SPRITE),
            AlertStyle::Question => Some(QUESTION_SPRITE),
            AlertStyle::Page => None,
        };
        let below_lines = if let Some(icon) = icon {
            SPRITES.draw(frame, inside(ICON), icon, INK);
            self.draw_lines(frame, inside(TEXT_BESIDE_ICON), &BOLD)
        } else {
            self.draw_lines(frame, inside(TEXT_ALONE), &STANDARD)
        };
        if let Some(text) = &self.field {
            draw_field(frame, below_lines.moved(0, 1), text, now);
        }
        for button in self.button_objects() {
            button.draw(frame);
        }
    }

    /// Returns where the next line would start.
    fn draw_lines(&self, frame: &mut Frame, mut at: Point, font: &Font) -> Point {
        for line in &self.lines {
            line.draw(frame, at, font);
            at.y += LINE;
        }
        at
    }

    pub fn text(&self) -> String {
        let mut lines = vec![format!("== {} ==", self.title)];
        for line in &self.lines {
            lines.push(match &line.figure {
                Some(figure) => format!("{} {figure}", line.text),
                None => line.text.clone(),
            });
        }
        if let Some(text) = &self.field {
            lines.push(format!("{text}_"));
        }
        let labels: Vec<&str> = self.buttons.iter().map(|button| button.label).collect();
        lines.push(format!("({})", labels.join(") (")));
        lines.join("\n")
    }
}

/// Draws a text field: its text on a dotted line, and a blinking cursor after it.
fn draw_field(frame: &mut Frame, at: Point, text: &str, now: Millis) {
    STANDARD.draw(frame, at, text, INK);
    lcd::stipple(frame, Rect::new(at.x, at.y + LINE, TEXT_RIGHT - at.x, 1));
    field::draw_cursor(frame, at.moved(STANDARD.width(text) + 1, 0), now);
}
