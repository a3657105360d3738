//! The Calculator: four operations that are worked from left to right, per cent, and one memory.

mod button;
mod number;
#[cfg(test)]
mod tests;
pub mod view;

use self::button::CalculatorButton;
pub use self::number::{Decimal, Operation};
use super::form::FormEvent;
use super::key::Key;
use crate::common::Frame;

/// What is on the display.
#[derive(Clone, Debug, PartialEq)]
pub enum Readout {
    /// A number that is being typed, as far as it has got. It always reads as a [`Decimal`].
    Typing(String),
    /// A finished number, which the next digit replaces.
    Number(Decimal),
    /// The left operand, just after its operation. Another operation replaces that one.
    LeftOperand,
    /// A result was too large, or a division was by zero. Only C and CE work.
    Error,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Calculator {
    pub readout: Readout,
    /// The left operand and the operation that wait for a second number.
    pub pending: Option<(Decimal, Operation)>,
    pub memory: Decimal,
}

impl Default for Calculator {
    fn default() -> Self {
        Self {
            readout: Readout::Number(Decimal::ZERO),
            pending: None,
            memory: Decimal::ZERO,
        }
    }
}

impl Calculator {
    pub fn handle(&mut self, event: FormEvent<CalculatorButton>) {
        match event {
            FormEvent::Chosen(button) => self.press(button),
            FormEvent::Key(Key::Backspace) => self.take_back_digit(),
            FormEvent::Key(key) => {
                if let Some(button) = CalculatorButton::for_key(key) {
                    self.press(button);
                }
            }
            FormEvent::Character(_) | FormEvent::Pen(_) => {}
        }
    }

    fn press(&mut self, button: CalculatorButton) {
        match button {
            CalculatorButton::Clear => {
                self.pending = None;
                self.show(Some(Decimal::ZERO));
            }
            CalculatorButton::ClearEntry => self.show(Some(Decimal::ZERO)),
            _ if self.readout == Readout::Error => {}
            CalculatorButton::Digit(_) | CalculatorButton::Dot => self.append(&button.label()),
            CalculatorButton::Operation(operation) => self.begin(operation),
            CalculatorButton::Equals => self.finish(),
            CalculatorButton::Sign => self.change_sign(),
            CalculatorButton::Percent => self.take_percent(),
            CalculatorButton::MemoryAdd => self.add_to_memory(),
            CalculatorButton::MemoryRecall => self.show(Some(self.memory)),
            CalculatorButton::MemoryClear => self.memory = Decimal::ZERO,
        }
    }

    fn value(&self) -> Decimal {
        match (&self.readout, self.pending) {
            (Readout::Typing(text), _) => text.parse().unwrap_or_default(),
            (&Readout::Number(number), _) | (Readout::LeftOperand, Some((number, _))) => number,
            _ => Decimal::ZERO,
        }
    }

    fn show(&mut self, result: Option<Decimal>) {
        self.readout = result.map_or(Readout::Error, Readout::Number);
        if result.is_none() {
            self.pending = None;
        }
    }

    /// A ninth digit or a second point is ignored.
    fn append(&mut self, character: &str) {
        let mut text = match &self.readout {
            Readout::Typing(text) => text.clone(),
            _ => "0".to_owned(),
        };
        if text.trim_start_matches('-') == "0" && character != "." {
            text.pop();
        }
        text += character;
        if Decimal::typed(&text).is_ok() {
            self.readout = Readout::Typing(text);
        }
    }

    fn take_back_digit(&mut self) {
        if let Readout::Typing(text) = &mut self.readout {
            text.pop();
            if Decimal::typed(text).is_err() {
                *text = "0".to_owned();
            }
        }
    }

    /// Where a number is awaited, the sign is the first thing typed of it.
    fn change_sign(&mut self) {
        match &mut self.readout {
            Readout::Typing(text) if text.starts_with('-') => text.replace_range(..1, ""),
            Readout::Typing(text) => text.insert(0, '-'),
            Readout::LeftOperand | Readout::Number(Decimal::ZERO) => {
                self.readout = Readout::Typing("-0".to_owned());
            }
            _ => self.show(Some(self.value().negated())),
        }
    }

    fn begin(&mut self, operation: Operation) {
        if self.readout != Readout::LeftOperand {
            self.finish();
        }
        if self.readout != Readout::Error {
            self.pending = Some((self.value(), operation));
            self.readout = Readout::LeftOperand;
        }
    }

    fn finish(&mut self) {
        let right = self.value();
        match self.pending.take() {
            Some((left, operation)) => self.show(operation.apply(left, right)),
            None => self.show(Some(right)),
        }
    }

    /// After plus or minus it is a share of the left operand, so that 200 + 10 % = gives 220.
    fn take_percent(&mut self) {
        let whole = match self.pending {
            Some((left, Operation::Add | Operation::Subtract)) => left,
            _ => Decimal::ONE,
        };
        self.show(self.value().percent_of(whole));
    }

    fn add_to_memory(&mut self) {
        let value = self.value();
        match Operation::Add.apply(self.memory, value) {
            Some(sum) => {
                self.memory = sum;
                self.show(Some(value));
            }
            None => self.show(None),
        }
    }

    fn display(&self) -> String {
        match &self.readout {
            Readout::Typing(text) => text.clone(),
            Readout::Error => "Error".to_owned(),
            Readout::Number(_) | Readout::LeftOperand => self.value().shown().to_string(),
        }
    }

    fn has_memory(&self) -> bool {
        self.memory.shown() != Decimal::ZERO
    }

    pub fn draw(&self, frame: &mut Frame) {
        view::draw(frame, &self.display(), self.has_memory());
    }

    pub fn text(&self) -> String {
        let sign = if self.has_memory() { "M " } else { "" };
        format!("{sign}{}", self.display())
    }
}
