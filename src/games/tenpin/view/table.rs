//! The table: the pins at the top left, the stacks and the ball at the top right, and the score
//! sheet under them.

use std::sync::LazyLock;

use super::{score_sheet, text};
use crate::common::{Font, Frame, Point, Rect};
use crate::devices::palm::FormObject;
use crate::devices::palm::lcd::{self, BOLD, INK, LARGE, PAPER, STANDARD};
use crate::games::tenpin::controls::TenPinControl;
use crate::games::tenpin::message::TableMessage;
use crate::games::tenpin::record::TenPinRecord;
use crate::rules::tenpin::{PINS, Pins, ROWS, Rack};

static SPRITES: LazyLock<Font> = LazyLock::new(|| Font::parse(asset!("sprites/tenpin.txt"), 0));
const ICON_SPRITE: &str = "T";
const BALL_SPRITE: &str = "B";

const STATUS_RIGHT: Point = Point::new(158, 1);

/// Inside its outline.
const FIRST_PIN: Rect = Rect::new(3, 19, 17, 17);
const PIN_PITCH: Point = Point::new(21, 18);
/// Large enough to make a circle.
const PIN_RADIUS: i32 = FIRST_PIN.width;
/// From the middle of a pin's top edge.
const PIN_DIGIT: Point = Point::new(1, 2);
/// A fallen pin leaves a mark that is this much smaller on each side.
const FALLEN_INSET: i32 = 7;

const BOTTOM_CARD: Rect = Rect::new(92, 19, 18, 22);
const STACK_PITCH: i32 = 23;
/// How far each card lies below the one that it covers.
const FAN: i32 = 5;
const CARD_RADIUS: i32 = 2;
const CARD_DIGIT_Y: i32 = 4;

pub const BALL: Rect = Rect::new(113, 68, 22, 22);
/// The middle of its top edge.
const MESSAGE: Point = Point::new(80, 93);
const FINAL_SCORE: Point = Point::new(3, 93);
const NEW_GAME: Point = Point::new(102, 92);

pub fn pin_area(pin: usize) -> Rect {
    let row = ROWS.iter().position(|row| row.contains(&pin)).unwrap_or(0);
    let place_in_row = pin - ROWS[row].start;
    // Each row starts half a pitch further right than the one behind it.
    let half_pitches = (2 * place_in_row + row) as i32;
    Rect {
        x: FIRST_PIN.x + half_pitches * PIN_PITCH.x / 2,
        y: FIRST_PIN.y + row as i32 * PIN_PITCH.y,
        ..FIRST_PIN
    }
}

pub fn card_area(stack: usize, depth: usize) -> Rect {
    Rect {
        x: BOTTOM_CARD.x + stack as i32 * STACK_PITCH,
        y: BOTTOM_CARD.y + depth as i32 * FAN,
        ..BOTTOM_CARD
    }
}

/// What the pen can tap. A fallen pin and an empty stack are there too, so that a tap on one is
/// explained.
pub fn objects(record: &TenPinRecord) -> Vec<FormObject<TenPinControl>> {
    let mut objects = Vec::new();
    for pin in 0..PINS {
        let control = TenPinControl::Pin(pin);
        objects.push(FormObject::gadget(control, pin_area(pin), PIN_RADIUS));
    }
    for (stack, cards) in record.rack().stacks().iter().enumerate() {
        let control = TenPinControl::Stack(stack);
        let top_card = card_area(stack, cards.len().saturating_sub(1));
        let area = card_area(stack, 0).joined(top_card);
        objects.push(FormObject::gadget(control, area, CARD_RADIUS));
    }
    objects.push(FormObject::gadget(TenPinControl::Ball, BALL, BALL.width));
    if record.is_over() {
        let control = TenPinControl::NewGame;
        objects.push(FormObject::button(control, "New Game", NEW_GAME));
    }
    objects
}

pub fn draw_icon(frame: &mut Frame, corner: Point) {
    SPRITES.draw(frame, corner, ICON_SPRITE, INK);
}

pub fn draw(frame: &mut Frame, record: &TenPinRecord, message: Option<TableMessage>) {
    let rack = record.rack();
    let sheet = record.sheet();
    let is_over = record.is_over();

    lcd::draw_right_aligned(frame, &STANDARD, STATUS_RIGHT, &text::status(record));
    draw_pins(frame, &rack, record.selection());
    for (stack, cards) in rack.stacks().iter().enumerate() {
        draw_stack(frame, stack, cards);
    }
    SPRITES.draw(frame, BALL.corner(), BALL_SPRITE, INK);
    if is_over {
        let result = format!("You bowled {}.", sheet.score());
        BOLD.draw(frame, FINAL_SCORE, &result, INK);
    } else if let Some(message) = message {
        STANDARD.draw_centred(frame, MESSAGE, &message.to_string(), INK);
    }
    score_sheet::draw(frame, &sheet, is_over);
}

fn draw_pins(frame: &mut Frame, rack: &Rack, selection: Pins) {
    for (pin, value) in rack.values().iter().enumerate() {
        let area = pin_area(pin);
        if !rack.standing().has(pin) {
            lcd::framed(frame, area.grown(-FALLEN_INSET), PIN_RADIUS, 1);
            continue;
        }
        lcd::framed(frame, area, PIN_RADIUS, 1);
        let digit_top = lcd::top_centre(area).moved(PIN_DIGIT.x, PIN_DIGIT.y);
        LARGE.draw_centred(frame, digit_top, &value.to_string(), INK);
        if selection.has(pin) {
            lcd::invert(frame, area, PIN_RADIUS);
        }
    }
}

fn draw_stack(frame: &mut Frame, stack: usize, cards: &[u8]) {
    // A dotted outline, which shows once the stack is empty.
    let base = card_area(stack, 0);
    lcd::stipple(frame, base);
    frame.fill(base.grown(-1), PAPER);

    for (depth, card) in cards.iter().enumerate() {
        let area = card_area(stack, depth);
        lcd::framed(frame, area, CARD_RADIUS, 1);
        let is_face_up = depth + 1 == cards.len();
        if is_face_up {
            let digit_top = lcd::top_centre(area).moved(0, CARD_DIGIT_Y);
            LARGE.draw_centred(frame, digit_top, &card.to_string(), INK);
        } else {
            lcd::stipple(frame, area.grown(-1));
        }
    }
}
