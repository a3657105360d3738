//! The games and computers, and what to type at each in its window.

/// As Xvfb numbers the keys.
pub type KeyCode = u8;

const KEY_7: KeyCode = 16;
const KEY_8: KeyCode = 17;
const KEY_BACKSPACE: KeyCode = 22;
const KEY_R: KeyCode = 27;
pub const KEY_A: KeyCode = 38;
const KEY_S: KeyCode = 39;
const KEY_B: KeyCode = 56;
pub const KEY_F6: KeyCode = 72;
const KEY_UP: KeyCode = 111;
const KEY_DOWN: KeyCode = 116;
const KEY_DELETE: KeyCode = 119;

pub struct Play {
    pub game: &'static str,
    /// For xdotool. They start the game and make a sound.
    pub opening: &'static str,
    /// For xdotool. After the opening, they lead to a blinking cursor, if the machine has one.
    pub to_cursor: &'static str,
    /// Pressed in turn after the opening, each changes the screen.
    pub keys: [KeyCode; 2],
}

pub const PLAYS: [Play; 8] = [
    Play {
        game: "mastermind",
        opening: "b a",
        to_cursor: "Escape sleep 1 key 1",
        keys: [KEY_R, KEY_B],
    },
    Play {
        game: "meta-tac-toe",
        opening: "5",
        to_cursor: "Escape",
        keys: [KEY_7, KEY_8],
    },
    Play {
        game: "comp3",
        opening: "F3 F3 F4",
        to_cursor: "",
        keys: [KEY_UP, KEY_DOWN],
    },
    Play {
        game: "tenpin",
        opening: "j",
        to_cursor: "F4 a",
        keys: [KEY_A, KEY_S],
    },
    Play {
        game: "tihp",
        opening: "sleep 6 key Escape",
        to_cursor: "1 2 Left",
        keys: [KEY_A, KEY_DELETE],
    },
    Play {
        game: "basic",
        opening: "Tab 1 b period 1 Return Tab Tab Tab r period Return",
        to_cursor: "1 2 Left",
        keys: [KEY_A, KEY_DELETE],
    },
    Play {
        game: "commodore",
        opening: "question 2 Return",
        to_cursor: "",
        keys: [KEY_A, KEY_DELETE],
    },
    Play {
        game: "atari",
        opening: "question 2 Return",
        to_cursor: "",
        keys: [KEY_A, KEY_BACKSPACE],
    },
];
