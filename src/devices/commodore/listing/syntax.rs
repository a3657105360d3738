//! Looks over a stored line for the mistakes that another BASIC's program would make.
//!
//! The machine stores any line, and finds mistakes only as it runs. This is no full check: it is
//! enough to tell whose a listing is.

use std::collections::BTreeSet;

use crate::devices::commodore::basic::token::*;
use crate::devices::commodore::model::Mode;
use crate::devices::fit::has_atari_address;

/// Stands for all of a text in quotes.
const TEXT: u8 = b'"';
/// What follows PRINT to clear an Atari's screen.
const ATARI_CLEAR: &[u8] = &[CHR, b'(', b'1', b'2', b'5', b')'];
/// Other BASICs' functions, which would pass for variables here.
const FOREIGN_NAMES: [&[u8]; 2] = [b"TIMER", b"INKEY$"];

/// The line without its spaces, remark and data, and with one quote for each text.
pub fn code_of(line: &[u8]) -> Vec<u8> {
    let mut code = Vec::new();
    let mut kind = TextKind::Code;
    for &byte in line {
        let next = kind.after(byte);
        let ends_data = kind == TextKind::Data && next == TextKind::Code;
        if (kind == TextKind::Code && byte != b' ') || ends_data {
            code.push(byte);
        }
        kind = next;
    }
    code
}

/// Whether the code has a keyword that came with BASIC 7.0.
pub fn has_basic_7(code: &[u8]) -> bool {
    code.iter().any(|&byte| byte > GO && byte != PI)
}

pub fn is_sound(code: &[u8], mode: Mode) -> bool {
    let mut statements = code.split(|&byte| byte == b':');
    (mode == Mode::C128 || !has_basic_7(code))
        && functions_have_brackets(code)
        && !uses_atari_address(code)
        && !has_foreign_operand(code)
        && statements.all(|statement| is_statement(statement, mode))
}

/// A long name often has a function's in it, as POSITION and COST do.
fn functions_have_brackets(code: &[u8]) -> bool {
    let is_function = |byte: u8| matches!(byte, SGN..=MID | RGR | RCLR | JOY..=INSTR);
    let after = code.iter().skip(1).chain(b":");
    let mut pairs = code.iter().zip(after);
    pairs.all(|(&byte, &next)| !is_function(byte) || next == b'(')
}

fn uses_atari_address(code: &[u8]) -> bool {
    let pieces = code.split(|&byte| byte == PEEK || byte == POKE);
    pieces.skip(1).any(has_atari_address)
}

/// Another BASIC's function, a whole array as in `A()`, or a hexadecimal number as in `A=$1E`.
fn has_foreign_operand(code: &[u8]) -> bool {
    let mut names = code.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'$');
    names.any(|name| FOREIGN_NAMES.contains(&name) || name.starts_with(b"$"))
        || code.windows(2).any(|pair| pair == b"()")
}

fn has_statement_word(expression: &[u8]) -> bool {
    expression
        .iter()
        .any(|byte| matches!(*byte, END..=NEW | ELSE))
}

fn is_statement(statement: &[u8], mode: Mode) -> bool {
    let Some((&first, rest)) = statement.split_first() else {
        return true;
    };
    let commas = || outside_brackets(rest).filter(|&byte| byte == b',').count();
    match first {
        b'A'..=b'Z' => is_assignment(statement),
        LET | FOR => is_assignment(rest),
        IF => match rest.iter().position(|&byte| byte == THEN || byte == GOTO) {
            Some(end) => is_branch(&rest[end + 1..], mode),
            None => false,
        },
        ELSE => is_branch(rest, mode),
        GOTO | GOSUB => is_number(rest),
        RESTORE => rest.is_empty() || mode == Mode::C128,
        // Only the first item can be a prompt.
        INPUT => !rest.iter().skip(1).any(|&byte| byte == TEXT),
        PRINT | OPEN | CLOSE if rest.starts_with(b"#") => false,
        PRINT => rest != ATARI_CLEAR && !has_statement_word(rest),
        END | RETURN | STOP | CLR | NEW | CONT => rest.is_empty(),
        // The Atari has these words too, with other arguments.
        GRAPHIC => !rest.starts_with(b"S"),
        COLOR | LOCATE => commas() == 1,
        SOUND => !rest.starts_with(b"0,"),
        MID => mode == Mode::C128,
        END..=NEW | GO | RESUME..=MONITOR | STATEMENT_PREFIX => true,
        _ => false,
    }
}

fn is_branch(branch: &[u8], mode: Mode) -> bool {
    is_number(branch) || is_statement(branch, mode)
}

fn is_number(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}

fn is_assignment(statement: &[u8]) -> bool {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"$%".contains(byte);
    let mut after_name = outside_brackets(statement).skip_while(is_in_name);
    // As in `INT(A) MOD 2`.
    let lacks_operator = |pair: &[u8]| pair[0] == b')' && pair[1].is_ascii_alphanumeric();
    after_name.next() == Some(EQUAL)
        && after_name.all(|byte| byte != b',')
        && !has_statement_word(statement)
        && !statement.windows(2).any(lacks_operator)
}

fn outside_brackets(code: &[u8]) -> impl Iterator<Item = u8> {
    let mut depth = 0_usize;
    code.iter().copied().filter(move |&byte| {
        let was_outside = depth == 0;
        match byte {
            b'(' => depth += 1,
            b')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        was_outside && depth == 0
    })
}

/// How many strings are given a size and then used as the Atari's are: whole, or from one place to
/// another. Here `DIM A$(9)` makes an array, which has nothing to do with `A$`.
pub fn count_atari_strings(lines: &[Vec<u8>]) -> usize {
    let mut declared = BTreeSet::new();
    let mut uses = BTreeSet::new();
    for statement in lines
        .iter()
        .flat_map(|code| code.split(|&byte| byte == b':'))
    {
        for (name, subscripts) in strings_in(statement) {
            if !statement.contains(&DIM) {
                uses.insert((name, subscripts));
            } else if subscripts == 1 {
                declared.insert(name);
            }
        }
    }
    let is_used = |name, subscripts| uses.contains(&(name, subscripts));
    let is_ataris = |name| is_used(name, 2) || (is_used(name, 0) && !is_used(name, 1));
    declared.into_iter().filter(|&name| is_ataris(name)).count()
}

/// Each string variable's name, and how many subscripts it has.
fn strings_in(statement: &[u8]) -> impl Iterator<Item = (&[u8], usize)> {
    let signs = (0..statement.len()).filter(|&index| statement[index] == b'$');
    signs.map(|sign| {
        let before = statement[..sign].iter().rev();
        let length = before
            .take_while(|byte| byte.is_ascii_alphanumeric())
            .count();
        let subscripts = match &statement[sign + 1..] {
            [b'(', inside @ ..] => 1 + commas_before_closing(inside),
            _ => 0,
        };
        (&statement[sign - length..sign], subscripts)
    })
}

fn commas_before_closing(inside: &[u8]) -> usize {
    let level = outside_brackets(inside).take_while(|&byte| byte != b')');
    level.filter(|&byte| byte == b',').count()
}
