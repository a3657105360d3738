//! How a PC's text stands for the characters that only the PC-1211 has.

use crate::devices::pc1211::basic::token::EXP_SIGN;

struct SpecialCharacter {
    character: char,
    /// The ways in which tools write it, inside quotes too. We write the first.
    spellings: &'static [&'static str],
}

const SPECIAL_CHARACTERS: [SpecialCharacter; 3] = [
    SpecialCharacter {
        character: 'π',
        spellings: &["[PI]", "\\PI", "Π"],
    },
    SpecialCharacter {
        character: '√',
        spellings: &["[SQR]", "\\SQR"],
    },
    SpecialCharacter {
        character: EXP_SIGN,
        spellings: &["[E]", "|E"],
    },
];

/// How people write √ by hand, outside quotes.
pub const SQUARE_ROOT: &str = "SQR";

/// Replaces each spelling with its special character.
pub fn decode_special_characters(mut text: String) -> String {
    for special in &SPECIAL_CHARACTERS {
        for spelling in special.spellings {
            text = text.replace(spelling, &special.character.to_string());
        }
    }
    text
}

/// Replaces each special character with its usual spelling.
pub fn encode_special_characters(mut text: String) -> String {
    for special in &SPECIAL_CHARACTERS {
        text = text.replace(special.character, special.spellings[0]);
    }
    text
}

/// Reads what people write by hand outside quotes: SQR or SQRT for √, and a plain E for Exp.
pub fn decode_handwritten(text: &str) -> String {
    let text = text.replace("SQRT", "√").replace(SQUARE_ROOT, "√");
    mark_exponents(&text)
}

/// A plain E is the Exp sign only after a digit, or a digit and a point, and before a digit or a
/// signed digit.
pub fn mark_exponents(text: &str) -> String {
    let mut marked = String::new();
    for (index, character) in text.char_indices() {
        let is_exponent = character == 'E'
            && ends_with_mantissa(&text[..index])
            && starts_with_signed_digit(&text[index + 1..]);
        marked.push(if is_exponent { EXP_SIGN } else { character });
    }
    marked
}

fn ends_with_mantissa(text: &str) -> bool {
    text.strip_suffix('.').unwrap_or(text).ends_with(is_digit)
}

fn starts_with_signed_digit(text: &str) -> bool {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    unsigned.starts_with(is_digit)
}

pub fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}
