//! The coach while the Atari guesses. It does not know the player's code, so it can only tell
//! which answers agree with the earlier ones.

use super::answering::{AnswerCursor, Answering};
use super::layout;
use crate::common::Rect;
use crate::common::text::counted;
use crate::engine::mark::{Mark, MarkPlace, MarkRole};
use crate::engine::{Advice, Hint, Review, ReviewedMove};
use crate::rules::codes::{Clue, Code, Turn, still_possible};
use crate::rules::comp3::{ANSWERS, Comp3Code, ComputerGuesser, GuesserStatus, clue_name};

/// In pixels.
const CARD_EDGE: i32 = 4;

pub fn hint(answering: &Answering) -> Hint {
    let GuesserStatus::Asking(guess) = answering.guesser.status() else {
        return Hint::unmarked("There is no guess to answer.");
    };
    let possible = still_possible(answering.guesser.turns());
    let is_possible = |answer: &Clue| possible.iter().any(|code| code.clue(&guess) == *answer);
    let answers: Vec<Clue> = ANSWERS.into_iter().filter(is_possible).collect();

    let sentence = match answers[..] {
        [only] => format!("Only {} agrees with your earlier answers.", clue_name(only)),
        _ if answers.len() == ANSWERS.len() => format!(
            "Any answer is possible: give an Ace for each digit of {guess} that is in the same \
             place in your code, and a Par for each that is in another."
        ),
        _ => format!(
            "Only the marked answers agree with your earlier ones, which leave {}.",
            counted(possible.len(), "code")
        ),
    };
    let mut hint = Hint::new(sentence, rings_around(&answers));

    let chosen = ANSWERS[answering.cursor.index()];
    if !answers.contains(&chosen) {
        let name = clue_name(chosen);
        let sentence = format!("{name} would contradict your earlier answers: give a marked one.");
        let mut marks = hint.advice.marks.clone();
        marks.push(mark_on(chosen, MarkRole::Slip));
        hint.about_entry = Some(Advice::new(sentence, marks));
    }
    hint
}

/// Answers that are next to each other in the list share a ring.
fn rings_around(answers: &[Clue]) -> Vec<Mark> {
    let places: Vec<usize> = answers.iter().copied().map(place_in_list).collect();
    let mut marks = Vec::new();
    for run in places.chunk_by(|above, below| above + 1 == *below) {
        let area = answer_area(run[0]).joined(answer_area(run[run.len() - 1]));
        marks.push(MarkPlace::Screen(area).marked(MarkRole::Suggested));
    }
    marks
}

/// After a contradiction, the code that the player has typed shows which answers were wrong.
pub fn review(answering: &Answering) -> Review {
    let turns = answering.guesser.turns();
    let code: Option<Comp3Code> = answering.typed_code.parse().ok();
    let mut moves = Vec::new();
    for (index, turn) in turns.iter().enumerate() {
        let (advice, is_slip) = judge(*turn, &turns[..index], code);
        moves.push(ReviewedMove {
            index,
            title: format!("Answer {} of {}", index + 1, turns.len()),
            advice,
            is_slip,
        });
    }
    let summary = match (answering.guesser.status(), code) {
        (GuesserStatus::Contradiction, None) => {
            "One answer was wrong. Close the review and type your code, to see which.".to_owned()
        }
        (GuesserStatus::Contradiction, Some(code)) => {
            format!("Your answers, checked against {code}.")
        }
        _ => "All your answers agreed with each other.".to_owned(),
    };
    Review { summary, moves }
}

/// Returns what to say of an answer, and whether it was a slip.
fn judge(
    turn: Turn<Comp3Code>,
    earlier: &[Turn<Comp3Code>],
    code: Option<Comp3Code>,
) -> (Advice, bool) {
    let Turn { guess, clue } = turn;
    let given = clue_name(clue);
    if let Some(code) = code
        && !turn.allows(&code)
    {
        let right = code.clue(&guess);
        let sentence = format!(
            "Against {code}, {guess} earns {}, not {given}.",
            clue_name(right)
        );
        let marks = vec![
            mark_on(clue, MarkRole::Slip),
            mark_on(right, MarkRole::Suggested),
        ];
        return (Advice::new(sentence, marks), true);
    }

    let possible = still_possible(earlier);
    let before = possible.len();
    let after = possible.iter().filter(|code| turn.allows(code)).count();
    let is_slip = after == 0 && code.is_none();
    let sentence = if turn.allows(&guess) {
        format!("The Atari found your code, {guess}.")
    } else if is_slip {
        format!("No code fits {given} together with your earlier answers.")
    } else if code.is_some() {
        format!("{given} was the right answer to {guess}.")
    } else {
        format!("{given} cut the possible codes from {before} to {after}.")
    };
    let marks = vec![mark_on(clue, MarkRole::of_move(is_slip))];
    (Advice::new(sentence, marks), is_slip)
}

/// The game as it stood with the cursor on one of its answers.
pub fn before(answering: &Answering, index: usize) -> Answering {
    let turns = answering.guesser.turns();
    let mut copy = answering.clone();
    if let Some(turn) = turns.get(index)
        && let Ok(guesser) = ComputerGuesser::resume(turns[..index].to_vec(), Some(turn.guess))
    {
        copy.guesser = guesser;
        copy.cursor = AnswerCursor::at(place_in_list(turn.clue));
    }
    copy
}

fn mark_on(answer: Clue, role: MarkRole) -> Mark {
    MarkPlace::Screen(answer_area(place_in_list(answer))).marked(role)
}

/// The first and the last answer take in the card's edge, so that a ring stays clear of their text.
pub fn answer_area(place: usize) -> Rect {
    let mut area = layout::pixels(layout::card_line(place));
    if place == 0 {
        area.y -= CARD_EDGE;
    }
    if place == 0 || place == ANSWERS.len() - 1 {
        area.height += CARD_EDGE;
    }
    area
}

fn place_in_list(answer: Clue) -> usize {
    let place = ANSWERS.iter().position(|&listed| listed == answer);
    place.expect("the list has every clue that a guess can earn")
}
