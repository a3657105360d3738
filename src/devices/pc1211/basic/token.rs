//! Tokens: what a typed line becomes. Each costs one step of memory.

/// The E that the Exp key writes. It is not the variable E.
pub const EXP_SIGN: char = 'ᴇ';
pub const QUOTE: Token = Token::Char('"');
/// The signs that the keyboard has, besides capitals and digits.
const SIGNS: &str = " !\"#$%¥?:,;()*+-./<=>^π√ᴇ";
/// The letters in the longest keyword.
const LONGEST_KEYWORD: usize = 6;

/// The ways to type a keyword.
struct Spelling {
    keyword: Keyword,
    in_full: &'static str,
    /// The fewest letters that may stand for it before a point. It is the full length if it cannot
    /// be cut short.
    shortest: usize,
}

/// Declares [`Keyword`] and [`SPELLINGS`] from one list.
macro_rules! keywords {
    ($($name:ident $in_full:literal $shortest:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Keyword {
            $($name,)*
        }

        impl Keyword {
            pub fn spelling(self) -> &'static str {
                match self {
                    $(Self::$name => $in_full,)*
                }
            }
        }

        const SPELLINGS: &[Spelling] = &[
            $(Spelling { keyword: Keyword::$name, in_full: $in_full, shortest: $shortest },)*
        ];
    };
}

// The first match wins, so DEGREE must come before DEG.
keywords! {
    Abs "ABS" 2,
    Acs "ACS" 2,
    Aread "AREAD" 1,
    Asn "ASN" 2,
    Atn "ATN" 2,
    Beep "BEEP" 1,
    Chain "CHAIN" 2,
    Clear "CLEAR" 2,
    Cload "CLOAD" 3,
    Cont "CONT" 1,
    Cos "COS" 3,
    Csave "CSAVE" 2,
    Degree "DEGREE" 3,
    Debug "DEBUG" 1,
    Deg "DEG" 3,
    Dms "DMS" 2,
    End "END" 1,
    Exp "EXP" 2,
    For "FOR" 1,
    Gosub "GOSUB" 3,
    Goto "GOTO" 1,
    Grad "GRAD" 2,
    If "IF" 2,
    Input "INPUT" 1,
    Int "INT" 3,
    Let "LET" 2,
    List "LIST" 1,
    Ln "LN" 2,
    Log "LOG" 2,
    Mem "MEM" 1,
    New "NEW" 3,
    Next "NEXT" 1,
    Pause "PAUSE" 2,
    Print "PRINT" 1,
    Radian "RADIAN" 2,
    Rem "REM" 3,
    Return "RETURN" 2,
    Run "RUN" 1,
    Sgn "SGN" 2,
    Sin "SIN" 2,
    Step "STEP" 3,
    Stop "STOP" 1,
    Tan "TAN" 2,
    Then "THEN" 1,
    To "TO" 2,
    Using "USING" 1,
    AtMost "<=" 2,
    AtLeast ">=" 2,
    Unequal "<>" 2,
}

impl Spelling {
    /// Whether these letters and a point stand for the keyword.
    fn is_cut_to(&self, letters: &str) -> bool {
        let allowed_lengths = self.shortest..self.in_full.len();
        allowed_lengths.contains(&letters.len()) && self.in_full.starts_with(letters)
    }
}

impl Keyword {
    /// The keyword that is spelt exactly so.
    pub fn from_spelling(text: &str) -> Option<Self> {
        let spelling = SPELLINGS.iter().find(|spelling| spelling.in_full == text)?;
        Some(spelling.keyword)
    }

    /// The keyword that `text` starts with, in full or cut short, and the text after it.
    pub fn split_from(text: &str) -> Option<(Self, &str)> {
        let head = text.bytes().take(LONGEST_KEYWORD);
        let letter_count = head.take_while(u8::is_ascii_uppercase).count();
        let (letters, after_letters) = text.split_at(letter_count);
        if let Some(rest) = after_letters.strip_prefix('.') {
            for spelling in SPELLINGS {
                if spelling.is_cut_to(letters) {
                    return Some((spelling.keyword, rest));
                }
            }
        }
        let first = text.as_bytes().first();
        for spelling in SPELLINGS {
            if spelling.in_full.as_bytes().first() == first
                && let Some(rest) = text.strip_prefix(spelling.in_full)
            {
                return Some((spelling.keyword, rest));
            }
        }
        None
    }

    /// Whether it is made of letters, unlike `<=`, `>=` and `<>`.
    pub fn is_word(self) -> bool {
        !matches!(self, Self::AtMost | Self::AtLeast | Self::Unequal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    Char(char),
    Keyword(Keyword),
}

impl Token {
    /// How many cells it takes on the display or on paper, without the space after a word.
    pub fn width(self) -> usize {
        match self {
            Self::Char(_) => 1,
            Self::Keyword(keyword) => keyword.spelling().len(),
        }
    }

    /// Appends the token as the display shows it: a word is followed by a space.
    pub fn show_in(self, text: &mut String) {
        match self {
            Self::Char(character) => text.push(character),
            Self::Keyword(keyword) => {
                text.push_str(keyword.spelling());
                if keyword.is_word() {
                    text.push(' ');
                }
            }
        }
    }
}

impl From<char> for Token {
    fn from(character: char) -> Self {
        Self::Char(character)
    }
}

impl From<Keyword> for Token {
    fn from(keyword: Keyword) -> Self {
        Self::Keyword(keyword)
    }
}

pub fn is_on_keyboard(character: char) -> bool {
    character.is_ascii_uppercase() || character.is_ascii_digit() || SIGNS.contains(character)
}

/// Finds the keywords in a typed line. Spaces outside quotes separate words, and are not kept.
pub fn tokenise(mut text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut in_quotes = false;
    while let Some(character) = text.chars().next() {
        if !in_quotes && let Some((keyword, rest)) = Keyword::split_from(text) {
            tokens.push(Token::Keyword(keyword));
            text = rest;
            continue;
        }
        if character == '"' {
            in_quotes = !in_quotes;
        }
        if in_quotes || character != ' ' {
            tokens.push(Token::Char(character));
        }
        text = &text[character.len_utf8()..];
    }
    tokens
}

/// The tokens as the display shows them.
pub fn shown(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        token.show_in(&mut text);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manuals_shortest_forms_and_longer_ones_are_understood() {
        let forms = "A.READ AB.S AC.S AS.N AT.N B.EEP C.ONT CH.AIN CL.EAR CLO.AD CS.AVE D.EBUG \
                     DEG.REE DM.S E.ND EX.P F.OR G.OTO GOS.UB GR.AD I.NPUT L.IST LE.T LO.G M.EM \
                     N.EXT P.RINT PA.USE R.UN RA.DIAN RE.TURN S.TOP SG.N SI.N STE.P T.HEN TA.N \
                     U.SING PRIN.T GO.TO ST.OP DE.BUG";
        for form in forms.split_whitespace() {
            let (typed, rest) = form.split_once('.').unwrap();
            let tokens = tokenise(&format!("{typed}."));
            assert_eq!(shown(&tokens), format!("{typed}{rest} "));
        }
    }

    #[test]
    fn spaces_separate_words_and_are_kept_only_in_quotes() {
        let tokens = tokenise("FOR I = S TO P:P.\"TO  P.\"");
        assert_eq!(shown(&tokens), "FOR I=STO P:PRINT \"TO  P.\"");
    }

    #[test]
    fn a_point_after_a_whole_keyword_belongs_to_the_number() {
        assert_eq!(tokenise("SIN.5<=1").len(), 5);
    }
}
