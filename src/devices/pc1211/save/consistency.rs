//! The facts of a restored machine that must agree with each other. All of them hold for a machine
//! that was played.

use crate::common::{InvalidSave, KeyName, Millis};
use crate::devices::Machine;
use crate::devices::pc1211::Pc1211;
use crate::devices::pc1211::activity::{Activity, ErrorSite, Failure, Work};
use crate::devices::pc1211::basic::token::{Keyword, Token};
use crate::devices::pc1211::basic::{Interpreter, Position, Program};
use crate::devices::pc1211::key::Key;
use crate::devices::pc1211::mode::Mode;
use crate::devices::pc1211::printer::Printer;
use crate::devices::pc1211::system::System;

/// More than a whole line of the slowest functions takes.
const LONGEST_WAIT: Millis = Millis::seconds(120);

type Result = std::result::Result<(), InvalidSave>;

pub fn check(computer: &Pc1211, now: Millis, held: &[KeyName]) -> Result {
    check_keyboard(computer, held)?;
    let system = &computer.system;
    check_times(system, now)?;
    check_printer(&system.printer, now)?;
    check_positions(&system.basic)?;
    check_question(system)?;
    check_mode(system)?;
    check_activity(system)
}

fn check_keyboard(computer: &Pc1211, held: &[KeyName]) -> Result {
    InvalidSave::unless(
        !computer.keyboard.up_is_held || held.contains(&Key::Up.into()),
        "the machine is reading ↑, but that key is not down",
    )?;
    InvalidSave::unless(
        !computer.has_typing_ahead() || computer.busy(),
        "keys are typed ahead, but no program is running",
    )
}

fn check_times(system: &System, now: Millis) -> Result {
    InvalidSave::unless(
        system.basic.time_owed <= LONGEST_WAIT,
        "a statement has taken longer than any can",
    )?;
    if let Activity::Working { until, .. } = system.activity {
        InvalidSave::unless(
            (now..=now + LONGEST_WAIT).contains(&until),
            "the program's next step does not fit the save's time",
        )?;
    }
    Ok(())
}

fn check_printer(printer: &Printer, now: Millis) -> Result {
    InvalidSave::unless(
        printer
            .last_on_press
            .is_none_or(|time| printer.is_on() && time <= now),
        "the printer has seen a press of ON that it could not have",
    )
}

/// A program that can go on has not been changed since it started, so every place that it remembers
/// still exists.
fn check_positions(basic: &Interpreter) -> Result {
    let Some(next) = basic.next else {
        return Ok(());
    };
    let mut positions = vec![next, basic.last];
    positions.extend(&basic.flow.returns);
    positions.extend(basic.flow.loops.iter().map(|open| open.body));
    for position in positions {
        InvalidSave::unless(
            exists(position, basic.program()),
            "the program refers to a place that it does not have",
        )?;
    }
    Ok(())
}

fn exists(position: Position, program: &Program) -> bool {
    program.has_line(position.line) && position.offset <= program.line(position.line).len()
}

fn check_question(system: &System) -> Result {
    InvalidSave::unless(
        !system.awaits_answer || stands_in_input(&system.basic),
        "an answer is awaited, but the program is not at an INPUT",
    )?;
    let agrees = match &system.activity {
        Activity::Asking(_)
        | Activity::Failed(Failure {
            site: ErrorSite::Answer,
            ..
        }) => system.awaits_answer,
        activity if activity.is_command_at_work() => true,
        Activity::Working { .. } | Activity::Printing(_) | Activity::Tracing => {
            !system.awaits_answer
        }
        _ => true,
    };
    InvalidSave::unless(
        agrees,
        "the display and the program disagree on whether an answer is awaited",
    )
}

/// Whether the program goes on at a variable, in a line that has had an INPUT.
fn stands_in_input(basic: &Interpreter) -> bool {
    let Some(next) = basic.next else {
        return false;
    };
    let line = basic.program().line(next.line);
    let Some((passed, [Token::Char('A'..='Z'), ..])) = line.split_at_checked(next.offset) else {
        return false;
    };
    passed.contains(&Token::Keyword(Keyword::Input))
}

/// MODE always goes back to the prompt, so nothing that is on the display comes from another mode.
fn check_mode(system: &System) -> Result {
    let fits = match &system.activity {
        Activity::Off | Activity::Prompt | Activity::Typing(_) | Activity::FreeMemory => true,
        Activity::Failed(Failure {
            site: ErrorSite::Typed(_),
            ..
        }) => true,
        Activity::Reserving { .. } | Activity::Reserved(_) => system.mode == Mode::Reserve,
        Activity::Listing(_)
        | Activity::Working {
            work: Work::ListingOnPaper { .. },
            ..
        } => system.mode == Mode::Pro,
        Activity::Calculated { .. }
        | Activity::Break
        | Activity::Failed(_)
        | Activity::Working { .. }
        | Activity::Printing(_)
        | Activity::Asking(_)
        | Activity::Tracing => system.mode.can_run(),
    };
    InvalidSave::unless(fits, "the machine is doing something that its mode cannot")
}

fn check_activity(system: &System) -> Result {
    let basic = &system.basic;
    let last_statement_exists = exists(basic.last, basic.program());
    match &system.activity {
        Activity::Listing(line)
        | Activity::Working {
            work: Work::ListingOnPaper { line, .. },
            ..
        } => InvalidSave::unless(
            basic.program().has_line(*line),
            "the listed line is not in the program",
        ),
        Activity::Tracing if !system.debugging => {
            Err(InvalidSave::new("a line is being traced without DEBUG"))
        }
        Activity::Failed(Failure {
            site: ErrorSite::Program,
            ..
        }) => InvalidSave::unless(
            last_statement_exists && !basic.can_continue(),
            "the program has failed, but has not stopped in one of its lines",
        ),
        Activity::Break | Activity::Working { .. } | Activity::Printing(_) | Activity::Tracing => {
            InvalidSave::unless(
                last_statement_exists,
                "the last statement is not in the program",
            )
        }
        _ => Ok(()),
    }
}
