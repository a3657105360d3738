//! The line that is being typed, and its cursor. An edit returns whether there was anything to do.

use std::ops::Range;

use crate::devices::hp48::rpl::{self, Name, QUOTE, SyntaxError, Word};

const EXPONENT: char = 'E';
const SIGNS: &str = " .'+-*/^√!%()π→";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CommandLine {
    characters: Vec<char>,
    /// Typing goes in before the character with this index.
    cursor: usize,
}

impl CommandLine {
    pub const LONGEST: usize = 1000;

    /// Whether any keys type this character.
    pub fn can_hold(character: char) -> bool {
        character.is_ascii_alphanumeric() || SIGNS.contains(character)
    }

    pub fn characters(&self) -> &[char] {
        &self.characters
    }

    pub fn text(&self) -> String {
        self.characters.iter().collect()
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn parse(&self) -> Result<Vec<Word>, SyntaxError> {
        rpl::parse(&self.characters)
    }

    pub fn is_in_quotes(&self) -> bool {
        let before = &self.characters[..self.cursor];
        before.iter().filter(|&&sign| sign == QUOTE).count() % 2 == 1
    }

    /// Whether the cursor is in quotes, or in a word with a letter that is not a number's `E`.
    pub fn is_in_name(&self) -> bool {
        let is_number = self.is_at_number();
        let is_letter = |&sign: &char| match sign {
            EXPONENT => !is_number,
            _ => Name::is_letter(sign),
        };
        let word = &self.characters[self.word_at_cursor()];
        self.is_in_quotes() || word.iter().any(is_letter)
    }

    /// Whether the cursor is straight after a digit or the point of a number with no exponent.
    pub fn is_after_mantissa(&self) -> bool {
        let word = &self.characters[self.word_at_cursor()];
        matches!(self.before_cursor_in_number(), Some('0'..='9' | '.')) && !word.contains(&EXPONENT)
    }

    /// Whether the cursor is straight after a number's `E`.
    pub fn is_at_start_of_exponent(&self) -> bool {
        self.before_cursor_in_number() == Some(EXPONENT)
    }

    fn before_cursor_in_number(&self) -> Option<char> {
        if self.is_in_name() {
            return None;
        }
        let number = self.number_at_cursor()?;
        self.characters[number.start..self.cursor].last().copied()
    }

    pub fn insert(&mut self, text: &str) -> bool {
        let length = text.chars().count();
        if self.characters.len() + length > Self::LONGEST {
            return false;
        }
        self.characters
            .splice(self.cursor..self.cursor, text.chars());
        self.cursor += length;
        true
    }

    /// Inserts text that ends in a closing quote or bracket, and leaves the cursor before that.
    pub fn insert_open(&mut self, text: &str) -> bool {
        self.insert(text) && self.move_left()
    }

    pub fn move_to(&mut self, index: usize) -> bool {
        let is_in_line = index <= self.characters.len();
        if is_in_line {
            self.cursor = index;
        }
        is_in_line
    }

    pub fn move_left(&mut self) -> bool {
        self.cursor > 0 && self.move_to(self.cursor - 1)
    }

    pub fn move_right(&mut self) -> bool {
        self.move_to(self.cursor + 1)
    }

    pub fn move_to_end(&mut self) -> bool {
        self.move_to(self.characters.len())
    }

    pub fn delete_left(&mut self) -> bool {
        self.move_left() && self.delete()
    }

    pub fn delete(&mut self) -> bool {
        let is_on_character = self.cursor < self.characters.len();
        if is_on_character {
            self.characters.remove(self.cursor);
        }
        is_on_character
    }

    /// Changes the sign of the number at the cursor, or of its exponent if the cursor is in that.
    pub fn change_sign(&mut self) -> bool {
        let Some(number) = self.number_at_cursor() else {
            return false;
        };
        let place = self.exponent_in(number.start..self.cursor);
        let place = place.unwrap_or(number.start);
        match self.characters.get(place) {
            Some('-') => self.characters[place] = '+',
            Some('+') => self.characters[place] = '-',
            _ => {
                let cursor = self.cursor;
                self.cursor = place;
                let has_grown = self.insert("-");
                self.cursor = cursor + usize::from(has_grown);
                return has_grown;
            }
        }
        true
    }

    /// Goes to the exponent of the number at the cursor, and first makes whichever is missing.
    pub fn start_exponent(&mut self) -> bool {
        let Some(number) = self.number_at_cursor() else {
            return self.insert("1E");
        };
        match self.exponent_in(number.clone()) {
            Some(place) => self.move_to(place),
            None => self.move_to(number.end) && self.insert("E"),
        }
    }

    pub fn is_at_number(&self) -> bool {
        self.number_at_cursor().is_some()
    }

    /// It need only start like a number.
    fn number_at_cursor(&self) -> Option<Range<usize>> {
        let word = self.word_at_cursor();
        let first = self.characters[word.clone()].first()?;
        matches!(first, '0'..='9' | '.' | '+' | '-').then_some(word)
    }

    fn word_at_cursor(&self) -> Range<usize> {
        let is_in_word = |sign: &&char| **sign != ' ' && **sign != QUOTE;
        let (before, after) = self.characters.split_at(self.cursor);
        let to_the_left = before.iter().rev().take_while(is_in_word).count();
        let to_the_right = after.iter().take_while(is_in_word).count();
        self.cursor - to_the_left..self.cursor + to_the_right
    }

    /// The index after the first `E` in this part of the line.
    fn exponent_in(&self, mut part: Range<usize>) -> Option<usize> {
        let index = part.find(|&index| self.characters[index] == EXPONENT)?;
        Some(index + 1)
    }
}
