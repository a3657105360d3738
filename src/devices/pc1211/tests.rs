//! The machine as its user meets it: keys in, display out. Expected values are from Sharp's manual
//! or worked by hand.

use super::Key;
use super::harness::Harness;
use crate::common::sound::Sound;
use crate::common::{Input, Millis, Point};
use crate::devices::Machine;

const TWO_LINES: &str = "10 PRINT A | 20 END";

/// Checks the display, without the spaces at its sides, after typing on a machine that holds the
/// program.
#[track_caller]
fn assert_shows(program: &str, typing: &str, display: &str) {
    let mut harness = Harness::with(program);
    harness.type_in(typing);
    assert_eq!(harness.display().trim_start(), display);
}

#[track_caller]
fn assert_calculates(typing: &str, display: &str) {
    assert_shows("", typing, display);
}

#[track_caller]
fn assert_fails(statement: &str, code: u8) {
    let display = format!("30:  {code}..................");
    assert_shows(&format!("30 {statement}"), "RUN⏎", &display);
}

fn run(program: &str) -> Harness {
    let mut harness = Harness::with(program);
    harness.type_in("RUN⏎");
    harness
}

/// A plus sign has an operand read level by level, with no short cut.
#[test]
fn an_operand_is_the_same_with_a_plus_sign_before_it() {
    let operands =
        "B 7 007 999999999 1000000001 123456789012 2.5 2ᴇ3 2B BB 2π B^2 2^B A(2) B$ B2 2(3)";
    for operand in operands.split(' ') {
        let shown = |sign| run(&format!("10 B=3:C=1*{sign}{operand}:PRINT C")).display();
        assert_eq!(shown(""), shown("+"), "{operand}");
    }
}

#[test]
fn expressions_have_the_manuals_precedence() {
    assert_calculates("A=3,B=4⏎√(AA+BB⏎", "5.");
    assert_calculates("A=2⏎2A^3⏎", "16.");
    assert_calculates("A=2⏎10^2A⏎", "10000.");
    assert_calculates("A=-2,B=3⏎ABS A^B⏎", "8.");
    assert_calculates("A=2,B=3,C=4⏎LN (EXP-AB/C*C)⏎", "-6.");
    assert_calculates("A=0=A⏎", "1.");
    assert_calculates("A(2)=7,I=2⏎BA(I)⏎", "49.");
}

#[test]
fn exp_needs_no_mantissa_and_keeps_two_digits() {
    assert_calculates("ᴇ4⏎", "10000.");
    assert_calculates("1.5ᴇ-123⏎", "1.5E-23");
}

#[test]
fn a_result_can_be_continued_or_recalled() {
    assert_calculates("2+3⏎*4⏎", "20.");
    assert_calculates("2+3⏎{LEFT}0⏎", "32.");
}

#[test]
fn a_string_is_cut_to_seven_characters() {
    assert_calculates("A$=\"ABCDEFGHI\"⏎", "ABCDEFG");
}

#[test]
fn the_angle_unit_can_be_set_at_the_prompt() {
    assert_calculates("RADIAN⏎COS π⏎", "-1.");
}

#[test]
fn mem_counts_a_step_for_each_token() {
    assert_shows("", "MEM⏎", "1424STEPS 178MEMORIES");
    assert_shows("10 PRINT A<=1", "M.⏎", "1417STEPS 177MEMORIES");
}

#[test]
fn print_lays_out_its_items() {
    let printed = |statements: &str| run(&format!("1 {statements}")).display();
    assert_eq!(printed("PRINT 11"), "                     11.");
    assert_eq!(printed("A=-1/3:PRINT \"X\",A"), "X           -3.33333E-01");
    assert_eq!(printed("B$=\"Y\":PRINT 5,B$"), "          5.Y");
    assert_eq!(
        printed("A=2:PRINT \"12345678901234567890123\";A"),
        "123456789012345678901232"
    );
    assert_eq!(printed("A=2:PRINT USING \"###\";A;USING;A"), "  22.");
}

#[test]
fn using_formats_a_number_as_in_the_manual() {
    for (picture, shown) in [
        ("####", "123"),
        ("####.", "123."),
        ("####.#", "123.4"),
        ("##.###^", "1.234E 02"),
        (".###^", "1.234E 02"),
    ] {
        let program = format!("1 USING \"{picture}\":PRINT 123.4567891");
        assert_shows(&program, "RUN⏎", shown);
    }
}

#[test]
fn loops_count_nest_and_run_at_least_once() {
    assert_shows(
        "1 FOR I=1 TO 9 STEP 3:S=S+I:NEXT I:PRINT S;I",
        "RUN⏎",
        "12.7.",
    );
    assert_shows("1 FOR I=5 TO 1:S=S+1:NEXT I:PRINT S", "RUN⏎", "1.");
    assert_shows(
        "1 FOR I=3 TO 1 STEP -1 | 2 FOR J=1 TO 2:S=10S+I:NEXT J | 3 NEXT I | 4 PRINT S",
        "RUN⏎",
        "332211.",
    );
}

#[test]
fn a_jump_takes_an_expression_or_a_label() {
    assert_shows(
        "1 A=2:GOTO 10A+.5 | 10 END | 20 GOSUB \"S\":PRINT B | 30 \"S\"B=8:RETURN",
        "RUN⏎",
        "8.",
    );
    assert_shows(
        "1 A$=\"GO\":IF A$ THEN A$ | 2 END | 3 \"GO\":PRINT \"THERE",
        "RUN⏎",
        "THERE",
    );
    assert_shows("1 PRINT 1 | 5 \"B\":PRINT A", "A=4⏎RUN \"B\"⏎", "4.");
}

#[test]
fn a_false_condition_skips_the_rest_of_its_line() {
    assert_shows(
        "1 IF -1 PRINT 1:PRINT 2 | 2 IF (A$=\"\")*(2>1) LET B=3:PRINT B",
        "RUN⏎",
        "3.",
    );
}

#[test]
fn inputs_question_stays_only_after_a_semicolon() {
    assert_shows("1 INPUT \"X=\";A", "RUN⏎12", "X=12_");
    assert_shows("1 INPUT \"X\",A", "RUN⏎12", "12_");
}

#[test]
fn input_takes_expressions_and_text() {
    assert_shows(
        "1 INPUT A,B$,A(A):PRINT B$;C",
        "RUN⏎1+2⏎SIN⏎π⏎",
        "SIN3.141592654",
    );
}

#[test]
fn an_empty_answer_keeps_the_variable_and_skips_the_line() {
    assert_shows("1 A=5:INPUT A:PRINT 0 | 2 PRINT A", "RUN⏎⏎", "5.");
}

#[test]
fn input_asks_again_after_an_error() {
    assert_shows("1 INPUT A:PRINT A", "RUN⏎1/0⏎{CL}4⏎", "4.");
}

#[test]
fn cont_goes_on_after_a_break() {
    assert_shows("10 A=1 | 30 STOP:PRINT A", "RUN⏎", "BREAK AT 30");
    assert_shows("10 A=1 | 30 STOP:PRINT A", "RUN⏎A=9⏎CONT⏎", "9.");
    assert_shows("10 INPUT A:PRINT A", "RUN⏎{ON}C.⏎7⏎", "7.");
}

#[test]
fn debug_stops_after_each_line() {
    assert_shows("1 A=1:A=2 | 2 GOTO 7 | 7 A=3", "DEBUG⏎{DOWN}", "2:");
}

#[test]
fn aread_takes_the_display_only_after_a_def_key() {
    assert_shows(
        "1 \"A\":AREAD X:PRINT 2X",
        "{MODE}{MODE}{MODE}20+1{SHIFT}A",
        "42.",
    );
    assert_shows("1 \"A\":AREAD X:PRINT 2X", "X=1⏎RUN⏎", "2.");
}

#[test]
fn clear_reaches_the_memories_past_z() {
    assert_shows("1 A(200)=6:CLEAR:PRINT A(200)", "RUN⏎", "0.");
}

#[test]
fn each_error_has_its_code() {
    assert_fails("A=1/0", 1);
    assert_fails("A$=\"X\":B=A", 1);
    assert_fails("IF 1 A=2:", 1);
    assert_fails("PRINT 1;2+3", 1);
    assert_fails("FOR I=1 TO 1000", 1);
    assert_fails("A=2(3)", 1);
    assert_fails("FOR I=1 TO 2 STEP .5", 1);
    assert_fails("GOTO 31", 2);
    assert_fails("GOTO \"X\"", 2);
    assert_fails("GOSUB 30", 3);
    assert_fails("RETURN", 3);
    assert_fails("NEXT I", 3);
    assert_fails("A=((((((((((((((((1", 3);
    assert_fails("A(204)=1", 4);
    assert_fails("A(0)=1", 4);
    assert_fails("CHAIN \"X\"", 5);
    assert_fails("PRINT USING \"##\";123", 6);
}

#[test]
fn an_error_at_the_prompt_stays_until_it_is_edited_or_cleared() {
    assert_calculates("PRINT 1⏎7", "1.......................");
    assert_calculates("1+*2⏎{LEFT}3⏎", "33.");
    assert_calculates("CLOAD \"X\"⏎{CL}", ">");
}

#[test]
fn holding_up_after_an_error_shows_the_line_with_a_blinking_cursor_at_the_error() {
    let mut harness = run("30 A=1+*2");
    harness.input(Input::Down(Key::Up.into()));
    assert_eq!(harness.display(), "30 A=1+*2");

    let corner_of_the_star = Point::new(7 * 6, 0);
    let dot_at = |now| {
        let screen = harness.computer.screen(Millis(now), None);
        screen.frame.get(corner_of_the_star)
    };
    assert_eq!(dot_at(0), 1);
    assert_eq!(dot_at(500), 0);
}

#[test]
fn the_editor_lists_changes_and_deletes_lines() {
    assert_shows("", "{MODE}10P.A⏎", "10:PRINT A");
    assert_shows(TWO_LINES, "{MODE}LIST⏎{DOWN}{DOWN}", "20:END");
    assert_shows(
        TWO_LINES,
        "{MODE}LIST 20⏎{UP}{RIGHT}{RIGHT}B⏎",
        "10:PRINT B",
    );
    assert_shows(
        TWO_LINES,
        "{MODE}LIST⏎{RIGHT}{RIGHT}{SHIFT}{RIGHT}{SHIFT}{RIGHT}2⏎",
        "10:PRINT 2A",
    );
    assert_shows(TWO_LINES, "{MODE}LIST⏎{RIGHT}{SHIFT}{LEFT}⏎", "10:A");
    assert_shows(TWO_LINES, "{MODE}10⏎LIST⏎", "20:END");
}

#[test]
fn the_tape_saves_loads_and_verifies_a_program() {
    assert_shows(
        TWO_LINES,
        "CSAVE \"P\"⏎NEW⏎CLOAD \"P\"⏎{MODE}LIST⏎",
        "10:PRINT A",
    );
    assert_shows(TWO_LINES, "{MODE}30END⏎CLOAD?⏎", "5.......................");
}

#[test]
fn a_reserved_key_types_its_text() {
    assert_calculates("{MODE}{MODE}{SHIFT}SSIN⏎{MODE}{MODE}{SHIFT}S30⏎", "0.5");
}

#[test]
fn a_long_line_scrolls() {
    assert_calculates("1234567890123456789012345", "34567890123456789012345_");
}

#[test]
fn variables_survive_switching_off() {
    assert_shows(TWO_LINES, "A=7⏎{OFF}1{ON}A⏎", "7.");
}

#[test]
fn an_empty_loop_makes_about_four_passes_a_second() {
    let time = run("1 FOR I=1 TO 100:NEXT I").now.0;
    assert!((22_000..28_000).contains(&time), "{time}");
}

#[test]
fn a_published_stopwatch_keeps_its_pace() {
    let lap = run("1 A=A+1:PAUSE A/60:GOTO 2 | 2 END").now - run("2 END").now;
    assert!((1500..1600).contains(&lap.0), "{lap}");
}

#[test]
fn beep_sounds_as_often_as_it_is_told() {
    assert_eq!(run("1 BEEP 3:BEEP 0:BEEP -1").sounds.len(), 3);
}

#[test]
fn switching_off_cuts_a_beep_short() {
    let mut harness = Harness::with("1 BEEP 3");
    harness.type_ahead("RUN⏎");
    harness.wake();
    harness.type_in("{OFF}");
    assert!(
        matches!(harness.sounds[..], [Sound::Play(_), Sound::Stop]),
        "{:?}",
        harness.sounds
    );
}

#[test]
fn keys_that_are_typed_while_a_program_computes_are_kept() {
    let mut harness = Harness::with("1 INPUT A:PRINT 2A");
    harness.type_ahead("RUN⏎21⏎");
    harness.settle();
    assert_eq!(harness.display().trim_start(), "42.");
}
