//! Hints, reviews and solutions, in terms of pegs and the calculator's keys.

use super::board::Board;
use super::controls::{POINTER_RIGHT, SUBMIT, key_for};
use super::layout::{self, hole, on_lcd};
use crate::common::{CancelToken, Cancelled, Millis, Rgb};
use crate::devices::Machine;
use crate::devices::hp48::{Foreground, Hp48, Key};
use crate::engine::mark::{Mark, MarkPlace, Token};
use crate::engine::{Coach, GameError, Hint, Position, Review, SolvedMove};
use crate::games::code_coach::{self, CodeBoard};
use crate::rules::codes::solver::{Suggestion, suggest};
use crate::rules::codes::{Clue, Code};
use crate::rules::mastermind::{Colour, PEGS, Row};

impl Coach for Hp48<Board> {
    fn obstacle(&self) -> Option<&'static str> {
        if !self.is_on() {
            Some("Switch the calculator on to get a hint.")
        } else if self.foreground() == Foreground::Stack {
            Some("Start the game to get a hint.")
        } else {
            None
        }
    }

    fn entry(&self) -> String {
        self.program().row_text()
    }

    fn hint(&self, cancel: &CancelToken) -> Result<Hint, Cancelled> {
        let board = self.program();
        code_coach::hint(&board.round.turns(), board.full_row(), &PegBoard, cancel)
    }

    fn review(&self, cancel: &CancelToken) -> Result<Review, Cancelled> {
        code_coach::review(&self.program().round.turns(), &PegBoard, cancel)
    }

    /// The guess is in its row, and has no clue yet.
    fn position_before(&self, move_index: usize, now: Millis, font: Option<&[u8]>) -> Position {
        let round = &self.program().round;
        let mut board = Board::new(round.secret());
        for &guess in round.guesses().iter().take(move_index) {
            board.round.guess(guess);
        }
        if let Some(guess) = round.guesses().get(move_index) {
            board.pegs = guess.colours().map(Some);
        }
        self.with_program(board).screen(now, font).into()
    }

    fn next_move(&self) -> Result<Option<SolvedMove>, GameError> {
        let board = self.program();
        if board.is_over() {
            return Ok(None);
        }
        let Some(Suggestion { guess, .. }) = suggest(&board.round.turns()) else {
            return Ok(None);
        };
        let clue = board.round.secret().clue(&guess);
        Ok(Some(SolvedMove {
            name: guess.to_string(),
            words: format!("guess {guess}: {}", describe_clue(clue)),
            steps: script_for(guess, self),
        }))
    }
}

struct PegBoard;

impl CodeBoard<Row> for PegBoard {
    fn name(&self, code: Row) -> String {
        code.colours().map(Colour::name).join("–").to_lowercase()
    }

    fn entry_place(&self, guess: usize) -> MarkPlace {
        MarkPlace::Screen(on_lcd(hole(guess, 0).joined(hole(guess, PEGS - 1))))
    }

    fn turn_place(&self, guess: usize) -> MarkPlace {
        MarkPlace::Screen(on_lcd(hole(guess, 0).joined(layout::clue(guess))))
    }

    /// The pegs lie in the empty row under the guess. The last guess has none, so there they lie
    /// over the row before it.
    fn tokens(&self, code: Row, guess: usize) -> Vec<Mark> {
        let is_last = guess + 1 >= Row::ATTEMPTS;
        let row = if is_last { guess - 1 } else { guess + 1 };
        let mut marks = Vec::new();
        for (place, colour) in code.colours().into_iter().enumerate() {
            let token = Token {
                sign: colour.letter(),
                colour: Some(paint(colour)),
            };
            marks.push(MarkPlace::Circle(on_lcd(hole(row, place))).suggesting(token));
        }
        marks
    }
}

pub fn paint(colour: Colour) -> Rgb {
    match colour {
        Colour::Red => Rgb::hex(0xD92B2B),
        Colour::Blue => Rgb::hex(0x2563D9),
        Colour::Green => Rgb::hex(0x17933F),
        Colour::Yellow => Rgb::hex(0xFFD92E),
        Colour::Purple => Rgb::hex(0x8B3DC9),
        Colour::Orange => Rgb::hex(0xFF8C1A),
    }
}

fn describe_clue(clue: Clue) -> String {
    format!("{} black, {} white", clue.exact, clue.misplaced)
}

/// The steps that fill a row from the left and submit it. From the stack, they start the program
/// first.
fn script_for(guess: Row, calculator: &Hp48<Board>) -> String {
    let peg_keys = guess.colours().map(|colour| key_for(colour).name());
    let fill = peg_keys.join(&format!(" {} ", POINTER_RIGHT.name()));
    let submit = SUBMIT.name();
    match calculator.foreground() {
        Foreground::Stack => format!("{}  {fill} {submit}", script_to_play(calculator)),
        Foreground::Program => format!("{fill} {submit}"),
    }
}

fn script_to_play(calculator: &Hp48<Board>) -> String {
    let to_cancel = calculator.keys_to_cancel_typing();
    let mut names: Vec<&str> = to_cancel.iter().map(|key| key.0).collect();
    let to_play = calculator.stack_screen().keys_to_program();
    names.extend(to_play.into_iter().map(Key::name));
    names.join(" ")
}
