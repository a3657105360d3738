//! Commands, variables and editing.

use super::*;

/// Enters a line as if it had been typed.
fn enter(calculator: &mut Hp48<Probe>, text: &str) -> Vec<Sound> {
    let line = calculator.stack_screen.command_line.get_or_insert_default();
    assert!(line.insert(text));
    press(calculator, &[Key::Enter])
}

fn entered(text: &str) -> Hp48<Probe> {
    let mut calculator = after(&[]);
    enter(&mut calculator, text);
    calculator
}

/// In the order of pushing, and then any message.
fn outcome(calculator: &Hp48<Probe>) -> String {
    let screen = calculator.stack_screen();
    let mut words: Vec<String> = screen.memory.shown_levels().collect();
    words.reverse();
    if let Some(message) = screen.message {
        words.extend(message.lines());
    }
    words.join(" ")
}

#[track_caller]
fn assert_lines_give(cases: &[(&str, &str)]) {
    for (line, expected) in cases {
        assert_eq!(outcome(&entered(line)), *expected, "{line}");
    }
}

/// With a bar at the cursor.
fn line_after(names: &str) -> String {
    let calculator = after(&keys(names));
    let line = calculator.stack_screen().command_line.as_ref().unwrap();
    let mut characters = line.characters().to_vec();
    characters.insert(line.cursor(), '|');
    characters.into_iter().collect()
}

#[test]
fn the_stack_commands_rearrange_the_levels() {
    assert_lines_give(&[
        ("7 8 9 OVER", "7 8 9 8"),
        ("7 8 9 ROT", "8 9 7"),
        ("6 7 8 9 4 ROLL", "7 8 9 6"),
        ("6 7 8 9 4 ROLLD", "9 6 7 8"),
        ("7 8 9 0 ROLL", "7 8 9"),
        ("7 8 9 3 PICK", "7 8 9 7"),
        ("7 8 9 DEPTH", "7 8 9 3"),
        ("7 8 9 DUP2", "7 8 9 8 9"),
        ("7 8 9 3 DUPN", "7 8 9 7 8 9"),
        ("7 8 9 DROP2", "7"),
        ("7 8 9 2 DROPN", "7"),
    ]);
}

#[test]
fn the_parts_of_a_number() {
    assert_lines_give(&[
        ("-2.5 ABS -2.5 SIGN -2.5 CONJ", "2.5 -1 -2.5"),
        ("-2.5 ARG -2.5 RE -2.5 IM", "180 -2.5 0"),
        ("-3 2 MIN -3 2 MAX", "-3 2"),
        ("80 25 % 80 100 %CH 80 20 %T", "20 25 25"),
        ("-1.2E34 MANT -1.2E34 XPON", "1.2 34"),
        ("-2.5 IP -2.5 FP -2.5 FLOOR -2.5 CEIL", "-2 -.5 -3 -2"),
        ("MAXR MINR", "9.99999999999E499 1.E-499"),
        ("180 D→R 1 R→D", "3.14159265359 57.2957795131"),
    ]);
}

#[test]
fn an_error_keeps_the_arguments_and_drops_the_rest_of_the_line() {
    assert_lines_give(&[
        ("7 5 ROLL 1", "7 5 ROLL Error: Too Few Arguments"),
        ("7 0 PICK", "7 0 PICK Error: Bad Argument Value"),
        ("'B' 1 +", "'B' 1 + Error: Bad Argument Type"),
        ("-1 LN", "-1 LN Error: Bad Argument Value"),
        ("-4 2 XROOT", "-4 2 XROOT Error: Undefined Result"),
        ("B →NUM", "'B' →NUM Error: Undefined Name"),
        ("STO", "STO Error: Too Few Arguments"),
    ]);
}

#[test]
fn a_full_stack_is_out_of_memory() {
    let calculator = entered(&format!("1 {}", "DEPTH DUPN ".repeat(11)));
    assert!(outcome(&calculator).ends_with("1 1024 DUPN Error: Insufficient Memory"));
}

#[test]
fn names_are_case_sensitive_and_may_hold_names() {
    assert_lines_give(&[
        ("5 'a' STO A a", "'A' 5"),
        ("'A' 'B' STO 5 'A' STO B 'B' RCL", "5 'A'"),
        ("'A' 'B' STO 'B' 'A' STO A", "Error: Circular Reference"),
        ("'SIN'", "Invalid Syntax"),
        ("'1A'", "Invalid Syntax"),
    ]);
}

#[test]
fn last_arg_brings_back_a_value_that_was_purged_or_replaced() {
    assert_lines_give(&[
        ("5 'A' STO LASTARG", "5 'A'"),
        ("5 'A' STO 6 'A' STO LASTARG", "5 'A'"),
        ("5 'A' STO 'A' PURGE LASTARG", "5 'A'"),
        ("'A' PURGE LASTARG", "'A'"),
    ]);
}

#[test]
fn a_command_that_is_not_modelled_says_so_and_is_no_name() {
    for line in ["5 SIZE", "5 'SIZE' STO"] {
        let calculator = entered(line);
        assert_eq!(outcome(&calculator), "Invalid Syntax");
        assert_eq!(calculator.note(), Some("The command SIZE is not modelled."));
    }
    assert_lines_give(&[("size SIZES", "'size' 'SIZES'")]);
}

#[test]
fn the_note_names_the_key_that_is_not_modelled() {
    for (names, subject) in [
        ("RSHIFT MTH", "Blue MTH"),
        ("ALPHA RSHIFT SIN", "Blue SIN after α"),
        ("RSHIFT LEFT", "Blue shift and ◀ without a command line"),
        ("5 ENTER DOWN", "Editing level 1"),
        ("LSHIFT ON", "CONT"),
    ] {
        let note = format!("{subject} is not modelled.");
        assert_eq!(after(&keys(names)).note(), Some(note.as_str()));
    }
    assert_eq!(after(&keys("5 DOWN")).note(), None);
    assert_eq!(after(&keys("DOWN")).note(), None);
}

#[test]
fn the_programs_name_runs_it_and_cannot_be_purged() {
    assert_eq!(entered("TEST").program().starts, 1);
    assert_lines_give(&[("'TEST' PURGE", "'TEST' PURGE Error: Object In Use")]);
}

#[test]
fn variables_push_the_program_to_the_next_page_until_they_are_purged() {
    let mut calculator = entered("1 A STO 1 B STO 1 C STO 1 D STO 1 E STO 1 F STO");
    assert!(
        calculator
            .text()
            .ends_with("[ F  ][ E  ][ D  ][ C  ][ B  ][ A  ]")
    );
    press(&mut calculator, &[Key::Nxt]);
    assert!(calculator.text().contains("\n[TEST][    ]"));
    enter(&mut calculator, "'C' PURGE");
    assert!(
        calculator
            .text()
            .ends_with("[ F  ][ E  ][ D  ][ B  ][ A  ][TEST]")
    );
}

#[test]
fn last_stack_takes_back_a_whole_line_and_last_arg_adds_to_the_stack() {
    let after_keys = |names| outcome(&after(&keys(names)));
    assert_eq!(after_keys("9 ENTER 1 SPC 2 PLUS LSHIFT 2"), "9");
    assert_eq!(after_keys("9 ENTER 1 SPC 2 PLUS RSHIFT 2"), "9 3 1 2");
    assert_eq!(after_keys("9 ENTER RSHIFT BACKSPACE LSHIFT 2"), "9");
}

#[test]
fn the_command_line_is_edited_at_its_cursor() {
    for (names, expected) in [
        ("1 3 LEFT 2", "12|3"),
        ("1 2 3 RSHIFT LEFT DEL", "|23"),
        ("1 BACKSPACE", "|"),
        ("5 NEG NEG", "+5|"),
        ("EEX NEG", "1E-|"),
        ("EEX 3 NEG NEG", "1E+3|"),
        ("2 EEX 3 EEX", "2E|3"),
        ("TICK ALPHA A PLUS SIN", "'A+SIN(|)'"),
        ("TICK A", "'TEST|'"),
        ("ALPHA ALPHA A LSHIFT B SPC 1 EEX ALPHA 2", "Ab 1Z2|"),
        ("1 MTH LSHIFT 1", "1|"),
        ("1 DOT DOT SPC 2 ENTER", "1..| 2"),
        ("1 ENTER 2 ENTER LSHIFT 3 LSHIFT 3", "1|"),
        ("1 2 RSHIFT ON ON", "12|"),
        ("1 2 LSHIFT ON", "12|"),
    ] {
        assert_eq!(line_after(names), expected, "{names}");
    }
}

#[test]
fn even_a_shift_clears_a_message() {
    assert_eq!(outcome(&after(&keys("PLUS LSHIFT"))), "");
}

#[test]
fn beep_takes_hertz_and_seconds() {
    let tone = Sound::Play(Tone::square(440.0, Millis(500)));
    assert_eq!(enter(&mut after(&[]), "440 .5 BEEP"), [tone]);
    assert_eq!(enter(&mut after(&[]), "-440 .5 BEEP"), []);
}

#[test]
fn the_beep_mode_silences_errors_dead_keys_and_programs() {
    let mut calculator = after(&keys("LSHIFT CST F"));
    assert_eq!(press(&mut calculator, &keys("PLUS DEL VAR A B")), []);
}
