//! What the display shows, as a function of what the machine is doing.

use super::activity::{Activity, ErrorSite, Failure, Work};
use super::basic::number::AngleUnit;
use super::basic::token::{self, EXP_SIGN};
use super::basic::{DISPLAY_CELLS, Interpreter, LineNumber, Program, Value};
use super::editor::Editor;
use super::keyboard::Keyboard;
use super::lcd::DisplayLine;
use super::system::System;

pub fn line(system: &System, keyboard: &Keyboard) -> DisplayLine {
    let basic = &system.basic;
    if keyboard.up_is_held && has_stopped_in_a_line(&system.activity) {
        let tokens = basic.program().line(basic.last.line);
        let editor = Editor::for_line(basic.last.line.number, tokens, basic.last.offset);
        return editor_line("", &editor);
    }

    let text = match &system.activity {
        Activity::Typing(editor) => return editor_line("", editor),
        Activity::Reserving { key, editor } => return editor_line(&format!("{key}:"), editor),
        Activity::Asking(editor) => return question_line(basic, editor),
        Activity::Off => String::new(),
        Activity::Prompt => ">".to_owned(),
        Activity::Reserved(key) => {
            format!("{key}:{}", token::shown(system.reserved_keys.text(*key)))
        }
        Activity::Calculated { value, .. } => value_text(value),
        Activity::FreeMemory => free_memory_text(basic.program()),
        Activity::Listing(id) => {
            format!("{}:{}", id.number, token::shown(basic.program().line(*id)))
        }
        Activity::Break => format!("BREAK AT {}", basic.last.line.number),
        Activity::Failed(failure) => error_text(failure, basic.last.line.number),
        Activity::Working { work, .. } => match work {
            Work::Pausing(text) => text.clone(),
            _ => String::new(),
        },
        Activity::Printing(text) => text.clone(),
        Activity::Tracing => format!("{}:", basic.last.line.number),
    };
    DisplayLine::without_cursor(text)
}

/// The names of the annunciators that are lit.
pub fn annunciators(system: &System, keyboard: &Keyboard) -> Vec<&'static str> {
    if matches!(system.activity, Activity::Off) {
        return Vec::new();
    }
    let angle = match system.basic.angle {
        AngleUnit::Degree => "DEG",
        AngleUnit::Radian => "RAD",
        AngleUnit::Grad => "GRAD",
    };
    let mut lit = vec!["BATTERY", angle, system.mode.name()];
    if keyboard.shifted {
        lit.push("SHFT");
    }
    lit
}

/// The display's text for other programs, in which the Exp sign is a plain E.
pub fn plain(shown: &str) -> String {
    shown.replace(EXP_SIGN, "E")
}

/// Whether holding ↑ shows where the program is.
fn has_stopped_in_a_line(activity: &Activity) -> bool {
    match activity {
        Activity::Failed(failure) => matches!(failure.site, ErrorSite::Program),
        Activity::Printing(_) | Activity::Tracing => true,
        _ => false,
    }
}

/// The line after a prefix, scrolled so that the whole character or keyword under the cursor is in
/// view.
fn editor_line(prefix: &str, editor: &Editor) -> DisplayLine {
    let (before, after) = editor.places().split_at(editor.cursor());
    let mut text = format!("{prefix}{}", token::shown(before));
    let cursor_column = text.chars().count();

    let cursor_width = after.first().map_or(1, |token| token.width());
    let scrolled = (cursor_column + cursor_width).saturating_sub(DISPLAY_CELLS);

    // At the end of the line the cursor is an underscore, and does not blink.
    let cursor = if after.is_empty() {
        text.push('_');
        None
    } else {
        text += &token::shown(after);
        Some(cursor_column - scrolled)
    };
    DisplayLine {
        text: text.chars().skip(scrolled).take(DISPLAY_CELLS).collect(),
        cursor,
    }
}

fn question_line(basic: &Interpreter, answer: &Editor) -> DisplayLine {
    match basic.question() {
        Some(question) if question.stays => editor_line(&question.text, answer),
        Some(question) if answer.is_empty() => DisplayLine::without_cursor(question.text),
        _ => editor_line("", answer),
    }
}

/// A number stands to the right, and text to the left.
fn value_text(value: &Value) -> String {
    match value {
        Value::Number(number) => format!("{:>DISPLAY_CELLS$}", number.shown()),
        Value::Text(text) => text.clone(),
    }
}

fn free_memory_text(program: &Program) -> String {
    let steps = program.free_steps();
    let memories = program.free_memories();
    format!("{steps:4}STEPS{memories:4}MEMORIES")
}

/// The code and a row of dots, after the line number if the error is a program's.
fn error_text(failure: &Failure, line: LineNumber) -> String {
    let code_and_dots = format!("{:.<DISPLAY_CELLS$}", failure.error.code());
    match failure.site {
        ErrorSite::Typed(_) => code_and_dots,
        ErrorSite::Program | ErrorSite::Answer => {
            let number = format!("{line}:");
            format!("{number:5}{code_and_dots}")
        }
    }
}
