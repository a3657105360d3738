//! Real keyboard layouts in the real window. Keys are named by their places on a US keyboard.

use serde_json::Value;

use crate::desktop::{Desktop, eventually};
use crate::keyboard::Keyboard;

/// As setxkbmap takes them.
const LAYOUTS: [&str; 6] = ["us", "us intl", "de", "fr", "ru", "gr"];

/// A game, and the folder of its autosaves.
type Game = (&'static str, &'static str);
const BASIC: Game = ("basic", "basic-pc1211");
const MASTERMIND: Game = ("mastermind", "mastermind-hp48sx");
const META_TAC_TOE: Game = ("meta-tac-toe", "meta-tac-toe-c64-ntsc");
const TIHP: Game = ("tihp", "tihp-pc1211");

struct Player {
    keyboard: Keyboard,
    desktop: Desktop,
    layout: &'static str,
    autosave: String,
}

fn play((game, saves): Game, layout: &'static str) -> Player {
    let desktop = Desktop::new();
    let mut player = Player {
        keyboard: Keyboard(desktop.connect()),
        desktop,
        layout,
        autosave: format!("home/saves/{saves}/auto-1.json"),
    };
    player.switch_to(layout);
    player.desktop.open(&format!("play {game}"));
    player
}

impl Player {
    fn switch_to(&mut self, layout: &'static str) -> &mut Self {
        let status = self.desktop.program("setxkbmap", layout).status();
        assert!(status.unwrap().success());
        self.layout = layout;
        self
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        self.keyboard.press(keys);
        self
    }

    /// Waits until a field of the saved state has this value, apart from spaces and a cursor.
    fn expect(&mut self, field: &str, expected: &str) -> &mut Self {
        let what = format!("the {field} was {expected} on {}", self.layout);
        eventually(&what, || {
            match &self.desktop.saved_state(&self.autosave)[field] {
                Value::String(text) => text.trim_matches([' ', '_']) == expected,
                other => serde_json::to_string(other).unwrap() == expected,
            }
        });
        self
    }

    fn shows(&mut self, display: &str) -> &mut Self {
        self.expect("display", display)
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_power_sign_works_whether_or_not_it_is_a_dead_key() {
    let powers = [
        ("us", "Shift+6"),
        ("us intl", "Shift+6"),
        ("de", "`"),
        ("fr", "["),
        ("gr", "Shift+6"),
    ];
    for (layout, power) in powers {
        play(BASIC, layout)
            .keys(&format!("Num2 {power} Num1 Num0 Enter"))
            .shows("1024.");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn a_dead_key_may_be_followed_by_a_digit_a_space_or_itself() {
    play(BASIC, "de")
        .keys("2 ` 3 ` Space 4 ` ` 5")
        .shows("2^3^4^5");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_dead_quotes_of_us_international_type_strings() {
    // The machine has no apostrophe, but it must not take the next letter with it.
    play(BASIC, "us intl")
        .keys("Shift+' A Shift+' Space , Shift+' B Shift+' , Shift+' Space E ' E Shift+'")
        .shows(r#""A","B","EE""#);
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn alt_gr_types_signs_and_never_the_letter_on_the_key() {
    // The machine has a # and a ^, and has no € or @.
    play(BASIC, "fr")
        .keys("AltGr+3 AltGr+E AltGr+0 AltGr+9")
        .shows("#^");
    play(BASIC, "de").keys("AltGr+Q AltGr+2 Less").shows("<");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn letters_are_latin_with_and_without_shift_and_caps_lock() {
    let typed = ["YAESD", "YAESD", "ZAESD", "YQESD", "YAESD", "YAESD"];
    for (layout, letters) in LAYOUTS.into_iter().zip(typed) {
        play(BASIC, layout)
            .keys("Y A Shift+E CapsLock S Shift+D")
            .shows(letters);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn chords_go_by_the_letters_on_the_keys() {
    let z_and_q = ["Z Q", "Z Q", "Y Q", "W A", "Z Q", "Z Q"];
    for (layout, keys) in LAYOUTS.into_iter().zip(z_and_q) {
        let (z, q) = keys.split_once(' ').unwrap();
        let mut player = play(META_TAC_TOE, layout);
        player.keys("5").expect("grid", "5");
        player.keys(&format!("Ctrl+{z}")).expect("grid", "null");
        player.keys(&format!("CapsLock RightCtrl+{q}"));
        assert_eq!(player.desktop.wait_for_exit().0, Some(0));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_top_row_gives_digits_at_tihps_prompt() {
    for layout in LAYOUTS {
        play(TIHP, layout)
            .keys("1 2 3 4 5 6 7 8 9 0")
            .shows("ATION: ROOM #1234567890");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_french_top_row_gives_a_game_digits_with_shift_caps_lock_or_neither() {
    play(MASTERMIND, "fr")
        .keys("Enter 1")
        .expect("row", "R...")
        .keys("Shift+2")
        .expect("row", "RB..")
        .keys("CapsLock 4")
        .expect("row", "RBY.");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_french_top_row_gives_basic_its_signs() {
    play(BASIC, "fr")
        .keys("3 5 6 Shift+5 - 3")
        .shows(r#""(-5)""#);
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_numeric_pad_is_the_same_with_num_lock_on_and_off() {
    const PAD: &str = "Num1 Num2 Num3 NumDot Num4 NumPlus Num5 NumMinus Num6 NumTimes Num7 \
                       NumSlash Num8 Num9 Num0";
    for layout in LAYOUTS.into_iter().chain(["fr oss"]) {
        play(BASIC, layout)
            .keys(PAD)
            .shows("123.4+5-6*7/890")
            .keys("NumLock NumTimes Num0 NumEnter")
            .shows("128.4")
            .keys(PAD)
            .shows("123.4+5-6*7/890");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_german_pads_comma_is_meta_tac_toes_b() {
    // The dots 0, A, 1 and 2 are one square, and A, B, 2 and 3 are the next.
    for num_lock in ["", "NumLock"] {
        play(META_TAC_TOE, "de")
            .keys(num_lock)
            .keys("5 A 2 3 NumDot")
            .expect("squares", ".......O.");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_layout_can_be_changed_while_the_window_is_open() {
    play(BASIC, "us")
        .keys("Y Q")
        .shows("YQ")
        .switch_to("de")
        .keys("Y Q")
        .shows("YQZQ")
        .switch_to("fr")
        .keys("Y Q")
        .shows("YQZQYA");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn each_of_two_groups_has_its_own_signs_and_both_have_the_chords() {
    let mut player = play(BASIC, "us,ru -option grp:caps_toggle");
    player
        .keys("Q Shift+4 CapsLock Q Shift+4 CapsLock Shift+4")
        .shows("Q$Q;$")
        .keys("CapsLock Ctrl+Q");
    assert_eq!(player.desktop.wait_for_exit().0, Some(0));
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn a_modifier_that_is_down_before_the_window_has_the_focus_counts() {
    let mut desktop = Desktop::new();
    let keyboard = Keyboard(desktop.connect());
    keyboard.hold("Ctrl");
    desktop.open("play basic");
    keyboard.press("Q");
    assert_eq!(desktop.wait_for_exit().0, Some(0));
}
