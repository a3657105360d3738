//! From the saved form to the machine. Each value is checked for its own range here.

use std::collections::{BTreeMap, VecDeque};

use super::v4::{
    SavedActivity, SavedAngle, SavedContents, SavedEditor, SavedFile, SavedLoop, SavedMode,
    SavedOrigin, SavedPc1211, SavedPosition, SavedPrinter, SavedPrinterState, SavedRun,
};
use super::{consistency, text};
use crate::common::{InvalidSave, KeyName, Millis};
use crate::devices::pc1211::activity::{Activity, ErrorSite, Work};
use crate::devices::pc1211::basic::flow::{Flow, ForLoop, LOOP_RANGE, NESTING_LEVELS};
use crate::devices::pc1211::basic::number::AngleUnit;
use crate::devices::pc1211::basic::using::UsingFormat;
use crate::devices::pc1211::basic::{
    BasicError, DISPLAY_CELLS, Interpreter, LONGEST_LINE, MOST_MEMORIES, Position, Program, Value,
};
use crate::devices::pc1211::editor::Editor;
use crate::devices::pc1211::keyboard::{self, Keyboard, Keystroke};
use crate::devices::pc1211::mode::Mode;
use crate::devices::pc1211::printer::{Paper, Printer, PrinterState, ROW_TIME};
use crate::devices::pc1211::reserve::ReservedKeys;
use crate::devices::pc1211::system::System;
use crate::devices::pc1211::tape::{Contents, Origin, Tape, TapeFile};
use crate::devices::pc1211::{Pc1211, TYPE_AHEAD};

/// More than a line of the widest numbers prints.
const LONGEST_PRINT: usize = LONGEST_LINE * DISPLAY_CELLS;

type Result<T> = std::result::Result<T, InvalidSave>;

impl SavedPc1211 {
    /// Rebuilds the machine, given the save's time and the keys that are down in it.
    pub fn restore(&self, now: Millis, held: &[KeyName]) -> Result<Pc1211> {
        let computer = Pc1211 {
            keyboard: Keyboard {
                shifted: self.shifted,
                up_is_held: self.up_was_last,
            },
            type_ahead: type_ahead(&self.type_ahead)?,
            system: System {
                basic: self.interpreter()?,
                mode: mode(&self.mode),
                activity: activity(&self.activity)?,
                awaits_answer: self.run.as_ref().is_some_and(|run| run.awaits_answer),
                debugging: self.debugging,
                reserved_keys: reserved_keys(&self.reserved_keys)?,
                tape: tape(&self.tape)?,
                printer: printer(&self.printer)?,
            },
        };
        consistency::check(&computer, now, held)?;
        Ok(computer)
    }

    fn interpreter(&self) -> Result<Interpreter> {
        let mut basic = Interpreter::default();
        basic.replace_program(text::read_program(&self.program)?);
        for (name, value) in &self.variables {
            let index = text::read_memory_name(name, basic.program())?;
            basic.variables.store(index, text::read_value(value)?);
        }
        basic.angle = match self.angle {
            SavedAngle::Degree => AngleUnit::Degree,
            SavedAngle::Radian => AngleUnit::Radian,
            SavedAngle::Grad => AngleUnit::Grad,
        };
        basic.last = position(&self.last_statement)?;
        basic.time_owed = Millis(self.time_owed);
        if let Some(run) = &self.run {
            basic.next = Some(position(&run.next)?);
            basic.flow = flow(run, basic.program())?;
        }
        Ok(basic)
    }
}

fn type_ahead(saved: &[String]) -> Result<VecDeque<Keystroke>> {
    InvalidSave::unless(saved.len() <= TYPE_AHEAD, "too many keys are typed ahead")?;
    saved.iter().map(|key| text::read_keystroke(key)).collect()
}

fn mode(saved: &SavedMode) -> Mode {
    match saved {
        SavedMode::Def => Mode::Def,
        SavedMode::Run => Mode::Run,
        SavedMode::Pro => Mode::Pro,
        SavedMode::Reserve => Mode::Reserve,
    }
}

fn reserved_keys(saved: &BTreeMap<char, String>) -> Result<ReservedKeys> {
    let mut keys = ReservedKeys::default();
    for (&key, key_text) in saved {
        keys.store(reservable(key)?, text::read_tokens(key_text)?)
            .map_err(|_| InvalidSave::new("the reserved keys do not fit in their memory"))?;
    }
    Ok(keys)
}

fn reservable(key: char) -> Result<char> {
    if keyboard::is_reservable(key) {
        Ok(key)
    } else {
        Err(text::is_not(&key.to_string(), "a reservable key"))
    }
}

fn tape(saved: &[SavedFile]) -> Result<Tape> {
    let mut tape = Tape::default();
    for saved_file in saved {
        let file = file(saved_file)?;
        InvalidSave::unless(
            tape.named(file.kind(), &file.short_name()).is_none(),
            "two files on the tape have the same kind and name",
        )?;
        tape.record(file)
            .map_err(|_| InvalidSave::new("the tape has too many files"))?;
    }
    Ok(tape)
}

/// The name is not checked: a listing may give itself any.
fn file(saved: &SavedFile) -> Result<TapeFile> {
    Ok(TapeFile {
        name: saved.name.clone(),
        origin: match saved.origin {
            SavedOrigin::Listing => Origin::Listing,
            SavedOrigin::Tape => Origin::Tape,
            SavedOrigin::Machine => Origin::Machine,
        },
        contents: match &saved.contents {
            SavedContents::Program(lines) => Contents::Program(text::read_program(lines)?),
            SavedContents::ReservedKeys(keys) => Contents::Keys(reserved_keys(keys)?),
            SavedContents::Data(values) => Contents::Data(data(values)?),
        },
    })
}

fn data(saved: &[String]) -> Result<Vec<Value>> {
    InvalidSave::unless(
        saved.len() <= MOST_MEMORIES,
        "a data file has more values than the machine has memories",
    )?;
    saved.iter().map(|value| text::read_value(value)).collect()
}

fn printer(saved: &SavedPrinter) -> Result<Printer> {
    InvalidSave::unless(
        saved.paper.len() <= Paper::KEPT_LINES,
        "the paper is longer than the printer keeps",
    )?;
    InvalidSave::unless(
        saved.torn_off == 0 || saved.paper.len() == Paper::KEPT_LINES,
        "lines are torn off a paper that had room for them",
    )?;
    // Each line takes a second of the device's time.
    InvalidSave::unless(
        saved.torn_off <= u64::MAX / ROW_TIME.0,
        "more lines are torn off than could have been printed",
    )?;
    let mut paper = Paper::after(saved.torn_off);
    for line in &saved.paper {
        paper.print(&printed(line, Paper::COLUMNS, "the paper")?);
    }
    Ok(Printer {
        state: match saved.state {
            SavedPrinterState::Off => PrinterState::Off,
            SavedPrinterState::Ready => PrinterState::Ready,
            SavedPrinterState::InUse => PrinterState::InUse,
        },
        last_on_press: saved.last_on_press.map(Millis),
        paper,
    })
}

fn activity(saved: &SavedActivity) -> Result<Activity> {
    let activity = match saved {
        SavedActivity::Off => Activity::Off,
        SavedActivity::Prompt => Activity::Prompt,
        SavedActivity::Typing(line) => Activity::Typing(editor(line)?),
        SavedActivity::Reserving { key, line } => Activity::Reserving {
            key: reservable(*key)?,
            editor: editor(line)?,
        },
        SavedActivity::Reserved { key } => Activity::Reserved(reservable(*key)?),
        SavedActivity::Calculated { value, calculation } => Activity::Calculated {
            value: text::read_value(value)?,
            calculation: text::read_tokens(calculation)?,
        },
        SavedActivity::FreeMemory => Activity::FreeMemory,
        SavedActivity::Listing { line } => Activity::Listing(text::read_line_id(*line)?),
        SavedActivity::Break => Activity::Break,
        SavedActivity::ProgramError { code } => failed(*code, ErrorSite::Program)?,
        SavedActivity::TypingError { code, line } => {
            failed(*code, ErrorSite::Typed(editor(line)?))?
        }
        SavedActivity::AnswerError { code } => failed(*code, ErrorSite::Answer)?,
        SavedActivity::Computing { until } => working(Work::Computing, *until),
        SavedActivity::Pausing { text, until } => working(Work::Pausing(displayed(text)?), *until),
        &SavedActivity::Beeping { beeps_left, until } => {
            working(Work::Beeping { beeps_left }, until)
        }
        SavedActivity::PrintingOnPaper { rest, until } => {
            let rest = printed(rest, LONGEST_PRINT, "any PRINT")?;
            working(Work::PrintingOnPaper { rest }, *until)
        }
        &SavedActivity::ListingOnPaper {
            line,
            rows_done,
            until,
        } => {
            let line = text::read_line_id(line)?;
            working(Work::ListingOnPaper { line, rows_done }, until)
        }
        SavedActivity::Printing { text } => Activity::Printing(displayed(text)?),
        SavedActivity::Asking(line) => Activity::Asking(editor(line)?),
        SavedActivity::Tracing => Activity::Tracing,
    };
    Ok(activity)
}

fn failed(code: u8, site: ErrorSite) -> Result<Activity> {
    match BasicError::from_repr(code) {
        Some(error) => Ok(Activity::failed(error, site)),
        None => Err(InvalidSave::new(format!("the PC-1211 has no error {code}"))),
    }
}

fn working(work: Work, until: u64) -> Activity {
    let until = Millis(until);
    Activity::Working { work, until }
}

fn displayed(saved: &str) -> Result<String> {
    printed(saved, DISPLAY_CELLS, "the display")
}

fn printed(saved: &str, width: usize, place: &str) -> Result<String> {
    text::check_characters(saved)?;
    if saved.chars().count() > width {
        let reason = format!("the printed text is wider than {place}");
        return Err(InvalidSave::new(reason));
    }
    Ok(saved.to_owned())
}

fn editor(saved: &SavedEditor) -> Result<Editor> {
    let places = text::read_places(&saved.text)?;
    InvalidSave::unless(
        saved.cursor <= places.len(),
        "the cursor is outside its line",
    )?;
    Ok(Editor::new(places, saved.cursor))
}

fn flow(run: &SavedRun, program: &Program) -> Result<Flow> {
    let deepest = run.returns.len().max(run.loops.len());
    InvalidSave::unless(deepest <= NESTING_LEVELS, "GOSUB or FOR is nested too deep")?;

    let mut flow = Flow::default();
    for saved in &run.returns {
        flow.returns.push(position(saved)?);
    }
    for saved in &run.loops {
        let new = for_loop(saved, program)?;
        let has_own_counter = flow.loops.iter().all(|open| open.counter != new.counter);
        InvalidSave::unless(has_own_counter, "two loops have the same counter")?;
        flow.loops.push(new);
    }
    if let Some(picture) = &run.using {
        let Ok(Some(format)) = UsingFormat::parse(picture) else {
            return Err(text::is_not(picture, "a USING format"));
        };
        flow.format = Some(format);
    }
    if let Some(value) = &run.aread {
        flow.display = Some(text::read_long_value(value)?);
    }
    Ok(flow)
}

fn for_loop(saved: &SavedLoop, program: &Program) -> Result<ForLoop> {
    let is_in_range =
        LOOP_RANGE.contains(&saved.limit) && LOOP_RANGE.contains(&saved.step) && saved.step != 0;
    InvalidSave::unless(is_in_range, "a loop's limit or step is out of range")?;
    Ok(ForLoop {
        counter: text::read_memory_name(&saved.counter, program)?,
        limit: saved.limit,
        step: saved.step,
        body: position(&saved.body)?,
    })
}

fn position(&SavedPosition { line, offset }: &SavedPosition) -> Result<Position> {
    let line = text::read_line_id(line)?;
    let is_in_range = offset <= LONGEST_LINE;
    InvalidSave::unless(is_in_range, "a place in the program is out of range")?;
    Ok(Position { line, offset })
}
