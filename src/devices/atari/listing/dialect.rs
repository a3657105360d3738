//! Tells a listing in another BASIC from one with a few typing mistakes.
//!
//! Its words are looked for only in lines that fail the syntax check, since almost any word is a
//! good name for a variable.

use super::error::ListingError;
use super::scanner::{Place, Scanner};
use crate::common::text::AtLine;
use crate::devices::fit::has_atari_address;

struct Dialect {
    name: &'static str,
    is_ataris: bool,
    /// Nobody writes one of these by mistake, so one line is enough.
    own_words: &'static str,
    /// Someone who knows another BASIC may let one of these slip in.
    common_words: &'static str,
}

/// Where the evidence for two is the same, the first is named; but if the program is plainly for
/// the Atari, the first of the Atari's.
const DIALECTS: [Dialect; 5] = [
    Dialect {
        name: "Microsoft BASIC",
        is_ataris: false,
        own_words: "DEFINT DEFSNG DEFDBL DEFSTR PSET",
        common_words: "DEF LEFT$ MID$ RIGHT$ STRING$ INSTR RANDOMIZE ELSE WHILE WEND CLS SCREEN \
                       LINE CIRCLE PAINT USING MOD SWAP HOME VTAB HTAB",
    },
    Dialect {
        name: "Turbo-BASIC XL",
        is_ataris: true,
        own_words: "PROC ENDPROC EXEC DPOKE MOVE FCOLOR FILLTO DSOUND BPUT BGET BRUN ENDIF REPEAT \
                    UNTIL TEXT --",
        common_words: "DO LOOP EXIT WHILE WEND ELSE CIRCLE PAINT CLS PAUSE DIV MOD EXOR INSTR TRACE",
    },
    Dialect {
        name: "BASIC XL or BASIC XE",
        is_ataris: true,
        own_words: "ENDWHILE PMGRAPHICS PMCOLOR PMMOVE PMCLR PMWIDTH MISSILE PROCEDURE RGET RPUT \
                    SORTUP SORTDOWN",
        // It lists keywords in small letters, which in ATASCII stay as they are.
        common_words: "WHILE ELSE ENDIF DPOKE MOVE BPUT BGET FAST USING LOCAL CALL EXIT SET LEFT$ \
                       MID$ RIGHT$ Rem Data Dim Let If For Next Goto Gosub Return End Print Input \
                       Read Poke Peek Len Graphics Position Setcolor Color Plot Drawto Sound",
    },
    Dialect {
        name: "Commodore BASIC",
        is_ataris: false,
        own_words: "SYS SCNCLR DLOAD DSAVE",
        common_words: "DEF LEFT$ MID$ RIGHT$ WAIT CMD",
    },
    Dialect {
        name: "BBC BASIC",
        is_ataris: false,
        own_words: "VDU GCOL",
        common_words: "MODE DEF ENDPROC REPEAT UNTIL MOVE DRAW COLOUR CLS ELSE LOCAL DIV MOD",
    },
];

/// Statements that only the Atari's BASICs have.
const ATARI_STATEMENTS: [&str; 4] = ["GRAPHICS", "SETCOLOR", "DRAWTO", "POSITION"];
/// How Turbo-BASIC XL lists its statement `--`.
const TURBO_RULE: &str = "------------------------------";
/// Common words prove nothing until they are on this many lines, and on one line in so many.
const FEWEST_LINES: usize = 3;
const SMALLEST_SHARE: usize = 20;

/// What the refused lines of a file show of each dialect.
#[derive(Default)]
pub struct Suspicions {
    of_dialect: [Suspicion; DIALECTS.len()],
    refused_lines: usize,
    is_for_atari: bool,
}

#[derive(Clone, Copy, Default)]
struct Suspicion {
    lines: usize,
    /// Each with its line of the file.
    first_own: Option<(usize, &'static str)>,
    first_common: Option<(usize, &'static str)>,
}

impl Dialect {
    /// The first of its own words that starts a statement of this code.
    fn own_word_in(&self, code: &str) -> Option<&'static str> {
        let first_words: Vec<&str> = code.split(':').filter_map(first_word).collect();
        let mut known = self.own_words.split(' ');
        known.find(|word| first_words.contains(word))
    }

    fn common_word_in(&self, code: &str) -> Option<&'static str> {
        let is_separator = |c: char| !c.is_ascii_alphabetic() && c != '$';
        let words: Vec<&str> = code.split(is_separator).collect();
        let mut known = self.common_words.split(' ');
        known.find(|word| words.contains(word))
    }
}

/// The name of a larger BASIC for the Atari that has a word of this refused line, and the word.
pub fn extension_in(text: &[u8]) -> Option<(&'static str, &'static str)> {
    let code = code_of(text);
    let mut extensions = DIALECTS.iter().filter(|dialect| dialect.is_ataris);
    extensions.find_map(|dialect| {
        let own = dialect.own_word_in(&code);
        let word = own.or(dialect.common_word_in(&code))?;
        Some((dialect.name, word))
    })
}

impl Suspicions {
    /// Any line may show which computer the program is for.
    pub fn look_for_atari(&mut self, text: &[u8]) {
        self.is_for_atari = self.is_for_atari || shows_atari(&code_of(text));
    }

    pub fn add_refused(&mut self, line: usize, text: &[u8]) {
        self.refused_lines += 1;
        let code = code_of(text);
        for (dialect, suspicion) in DIALECTS.iter().zip(&mut self.of_dialect) {
            let own = dialect.own_word_in(&code).map(|word| (line, word));
            let common = dialect.common_word_in(&code).map(|word| (line, word));
            suspicion.lines += usize::from(own.or(common).is_some());
            suspicion.first_own = suspicion.first_own.or(own);
            suspicion.first_common = suspicion.first_common.or(common);
        }
    }

    pub fn check(&self, line_count: usize) -> Result<(), AtLine<ListingError>> {
        let enough = FEWEST_LINES.max(line_count / SMALLEST_SHARE);
        let is_plain = |suspicion: &Suspicion| {
            // An assembler's listing has numbered lines too, and a few of these words.
            let unexplained = self.refused_lines - suspicion.lines;
            let is_basic = 2 * unexplained <= line_count;
            is_basic && (suspicion.first_own.is_some() || suspicion.lines >= enough)
        };
        let all = DIALECTS.iter().zip(&self.of_dialect);
        let plain = all.filter(|(_, suspicion)| is_plain(suspicion));
        let likeliest = plain.rev().max_by_key(|(dialect, suspicion)| {
            let suits_computer = self.is_for_atari && dialect.is_ataris;
            (
                suspicion.first_own.is_some(),
                suspicion.lines,
                suits_computer,
            )
        });
        if let Some((dialect, suspicion)) = likeliest
            && let Some((line, word)) = suspicion.first_own.or(suspicion.first_common)
        {
            let error = ListingError::OtherBasic {
                dialect: dialect.name,
                word,
                is_ataris: dialect.is_ataris,
            };
            return Err(AtLine { line, error });
        }
        Ok(())
    }
}

fn shows_atari(code: &str) -> bool {
    let mut first_words = code.split(':').filter_map(first_word);
    let after = |word| code.split(word).skip(1);
    let mut arguments = after("PEEK").chain(after("POKE"));
    first_words.any(|word| ATARI_STATEMENTS.contains(&word))
        || arguments.any(|rest| has_atari_address(rest.trim_start().as_bytes()))
}

/// The line without its strings, remark or data.
fn code_of(text: &[u8]) -> String {
    let mut scanner = Scanner::default();
    let mut code = String::new();
    for &byte in text {
        if scanner.place() == Place::Code {
            code.push(char::from(byte));
        }
        scanner.take(byte);
    }
    code.replace("THEN", ":")
}

/// The word that a statement starts with, unless it is a variable that is given a value.
fn first_word(statement: &str) -> Option<&str> {
    if statement.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()) == TURBO_RULE {
        return Some("--");
    }
    let statement = statement.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
    let after = statement.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let is_variable = after.starts_with(['$', '(']) || after.trim_start().starts_with('=');
    (!is_variable).then_some(&statement[..statement.len() - after.len()])
}
