//! How well a file suits a machine, so that one can be chosen for it.

/// A listing with more lines than this that cannot even be read is some other machine's.
const MOST_UNREADABLE_LINES: usize = 8;

/// What Atari programs often PEEK and POKE, and a Commodore's have no use for.
const ATARI_ADDRESSES: [&str; 17] = [
    "82", "83", "84", "85", // The margins and the cursor's place
    "559", "560", "561", // The display and its list
    "708", "709", "710", "711", "712", // The colours
    "752", "756", "764", // The cursor, the font and the last key
    "53770", "54286", // Random numbers and interrupts
];

/// The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Its form or its signature is this machine's, even if it is then refused.
    Own,
    /// It is for another model of the same family.
    Related,
    /// Text that could be another machine's too.
    Text {
        /// How many things in it count against this machine.
        faults: usize,
        verdict: Verdict,
    },
    /// The machine could try it, but most likely it is something else.
    Poor,
}

/// What a machine would do with some text. The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Understood,
    /// It would be loaded, but may not run.
    Doubtful,
    Refused,
}

/// What a BASIC makes of a listing that it has read.
pub struct Tally {
    pub lines: usize,
    pub faults: usize,
    /// Lines with no number that it skips and another machine would refuse. They count against
    /// both, but leave no doubt about the program.
    pub skipped: usize,
}

impl Fit {
    pub const FLAWLESS: Self = Self::Text {
        faults: 0,
        verdict: Verdict::Understood,
    };

    /// `read` tallies a listing, or returns the line of the file that it refuses. One such line
    /// must not hide whose the rest is, so it counts as a fault and is left out.
    pub fn of_listing(text: &str, read: impl Fn(&str) -> Result<Tally, usize>) -> Self {
        let mut rows: Vec<&str> = text.lines().collect();
        for unreadable in 0..=MOST_UNREADABLE_LINES {
            match read(&rows.join("\n")) {
                Ok(tally) => return Self::of_tally(tally, unreadable),
                Err(line) => match rows.get_mut(line.saturating_sub(1)) {
                    Some(row) => *row = "",
                    None => break,
                },
            }
        }
        Self::Poor
    }

    fn of_tally(tally: Tally, unreadable: usize) -> Self {
        let faults = tally.faults + tally.skipped + unreadable;
        let is_half_right = 2 * faults <= tally.lines + unreadable;
        if tally.lines == 0 || !is_half_right {
            return Self::Poor;
        }
        let verdict = if unreadable > 0 {
            Verdict::Refused
        } else if tally.faults > 0 {
            Verdict::Doubtful
        } else {
            Verdict::Understood
        };
        Self::Text { faults, verdict }
    }

    pub fn verdict(self) -> Option<Verdict> {
        match self {
            Self::Text { verdict, .. } => Some(verdict),
            _ => None,
        }
    }
}

/// Whether the code that follows a PEEK or a POKE has an Atari's address as its first argument.
pub fn has_atari_address(arguments: &[u8]) -> bool {
    let arguments = arguments.strip_prefix(b"(").unwrap_or(arguments);
    ATARI_ADDRESSES.iter().any(|address| {
        let after = arguments.strip_prefix(address.as_bytes());
        matches!(after, Some([b',' | b')', ..]))
    })
}
