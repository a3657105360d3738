//! The corners of V2.

use super::support::{loaded, shows, v2};
use crate::common::{Millis, Rng};
use crate::devices::commodore::basic::Activity;
use crate::devices::commodore::harness::Harness;
use crate::devices::commodore::{Key, Model};

#[test]
fn thirty_five_brackets_nest_and_no_more() {
    let nested = |depth| format!("10 print {}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(v2(&nested(35)), [" 1"]);
    assert_eq!(v2(&nested(36)), ["?OUT OF MEMORY  ERROR IN 10"]);
}

/// 25 calls take 175 bytes. The 26th is under the limit of 179, but leaves no room for `N=1`.
#[test]
fn twenty_six_subroutines_nest_and_no_more() {
    let chain = |calls: u32, last: &str| {
        let lines: String = (1..=calls)
            .map(|line| format!("{line} gosub {}\n", line + 1))
            .collect();
        v2(&format!("{lines}{} {last}", calls + 1))
    };
    assert_eq!(chain(25, "n=1:stop"), ["BREAK IN 26"]);
    assert_eq!(chain(26, "stop"), ["BREAK IN 27"]);
    assert_eq!(chain(26, "n=1"), ["?OUT OF MEMORY  ERROR IN 27"]);
    assert_eq!(chain(27, "stop"), ["?OUT OF MEMORY  ERROR IN 27"]);
}

#[test]
fn a_line_is_replaced_and_deleted_among_others() {
    let mut machine = loaded(Model::C64, "10 rem a\n20 rem b\n30 rem c");
    machine.enter("20 REM LONGER\n10\n25 END\n15");
    assert_eq!(
        machine.answer("LIST"),
        ["20 REM LONGER", "25 END", "30 REM C"]
    );
    // The lines take 13, 6 and 8 bytes.
    assert_eq!(machine.answer("?FRE(0)+65536"), [" 38882"]);
}

#[test]
fn a_line_that_does_not_fit_leaves_the_program_as_it_was() {
    let mut machine = loaded(Model::C64, "10 rem a");
    machine.enter("POKE55,16:POKE56,8:CLR");
    assert_eq!(
        machine.answer("10 REM FAR TOO LONG"),
        ["?OUT OF MEMORY  ERROR"]
    );
    assert_eq!(machine.answer("LIST"), ["10 REM A"]);
}

#[test]
fn a_new_variable_moves_the_arrays_without_harming_them() {
    let program = r#"10 dim a(2),b$(1):a(2)=7:b$(1)="x"+"y":c=1:d$="z":print a(2);b$(1)"#;
    assert_eq!(v2(program), [" 7 XY"]);
}

#[test]
fn a_copied_string_does_not_share_its_characters() {
    let program = r#"10 a$="ab"+"c":b$=a$:poke peek(51)+256*peek(52),88:print a$;b$"#;
    assert_eq!(v2(program), ["ABCXBC"]);
}

#[test]
fn garbage_collection_in_the_middle_of_an_expression_keeps_its_operands() {
    let program = r#"10 a$="ab"+"c":a$=a$+"d":print (a$+"e")+left$(str$(fre(0)),1)+a$"#;
    assert_eq!(v2(program), ["ABCDE-ABCD"]);
}

#[test]
fn thousands_of_strings_survive_many_collections() {
    let program = "10 dim a$(2999):for k=1 to 4:for i=0 to 2999:a$(i)=str$(i+k):next i,k
        20 for i=0 to 2999:if val(a$(i))<>i+4 then stop
        30 next:print \"kept\"";
    assert_eq!(v2(program), ["KEPT"]);
}

#[test]
fn rnd_of_zero_is_a_fraction_that_varies() {
    assert_eq!(v2("10 a=rnd(0):b=rnd(0):print a<>b;a>=0;a<1"), ["-1 -1 -1"]);
}

#[test]
fn the_stop_key_breaks_a_list_that_goes_round_in_a_circle() {
    let mut machine = loaded(Model::C64, "10 rem a");
    machine
        .poke(2049, 1)
        .type_text("LIST\n")
        .wait(Millis::seconds(5));
    assert_eq!(machine.computer.activity(), Activity::Running);
    machine.tap(Key::Stop).settle();
    assert!(shows(&machine, "BREAK"));
}

#[test]
fn a_search_ends_even_if_the_links_go_round_in_a_circle() {
    let mut machine = loaded(Model::C64, "10 rem a");
    machine.poke(2049, 1);
    assert_eq!(machine.answer("GOTO 20"), ["?UNDEF'D STATEMENT  ERROR"]);
}

#[test]
fn the_stop_key_at_a_question_does_not_break_the_program_later() {
    let mut machine = loaded(Model::C64, "10 input a:print a*2");
    machine.enter("RUN").keys("STOP").enter("4");
    assert!(shows(&machine, " 8"), "{:#?}", machine.rows());
}

#[test]
fn the_stop_key_gives_up_on_the_tape() {
    let mut machine = Harness::c64();
    machine.enter("LOAD");
    assert_eq!(machine.computer.activity(), Activity::WaitingForTape);
    machine.keys("STOP");
    assert!(shows(&machine, "?BREAK   ERROR"));
}

#[test]
fn a_file_gives_back_its_items_and_passes_over_empty_lines() {
    let program = r#"10 open 2,8,2,"f,s,w":print#2,1.5:print#2:print#2,"a,b":print#2,"x":close 2
        20 open 2,8,2,"f":input#2,n,e$,a$,b$:print n;"[";e$;"]";a$;b$;st:close 2
        30 open 2,8,2,"f":input#2,n:input#2,a$:print a$:input#2,n"#;
    assert_eq!(v2(program), [" 1.5 []AB 0", "A", "?FILE DATA  ERROR IN 30"]);
}

#[test]
fn reading_past_the_end_of_a_file_ends() {
    let program = r#"10 open 2,8,2,"f,s,w":print#2,"a":close 2
        20 open 2,8,2,"f":input#2,a$:print st:input#2,a$:print a$;st"#;
    assert_eq!(v2(program), [" 64", "A 66"]);
}

#[test]
fn load_in_a_program_keeps_the_variables_and_starts_again() {
    let program = r#"10 n=n+1:print n:if n=1 then save "p",8:load "p",8"#;
    assert_eq!(v2(program), [" 1", " 2"]);
}

#[test]
fn verify_tells_a_changed_program() {
    let mut machine = loaded(Model::C64, "10 rem a");
    machine.enter("SAVE\"P\",8");
    assert_eq!(machine.answer("VERIFY\"P\",8").last().unwrap(), "OK");
    machine.enter("10 REM B");
    assert_eq!(
        machine.answer("VERIFY\"P\",8").last().unwrap(),
        "?VERIFY  ERROR"
    );
}

#[test]
fn sys_48589_prints_a_number() {
    assert_eq!(v2("10 poke 780,1:poke 781,2:sys 48589"), ["258"]);
}

#[test]
fn sys_42291_brings_back_a_program_after_new() {
    let mut machine = loaded(Model::C64, "10 rem a\n20 rem b");
    machine.enter("NEW\nPOKE 2050,8:SYS 42291");
    assert_eq!(machine.answer("LIST"), ["10 REM A", "20 REM B"]);
}

#[test]
fn sys_57812_names_a_file_for_the_kernal() {
    let program = r#"10 poke 49152,7:sys 57812 "m",8,1
        20 poke 251,0:poke 252,192:poke 780,251:poke 781,1:poke 782,192:sys 65496
        30 poke 49152,0:sys 57812 "m",8,1:poke 780,0:sys 65493:print peek(49152)"#;
    assert_eq!(v2(program), [" 7"]);
}

#[test]
fn garbage_collection_takes_time_only_for_the_bytes_that_it_moves() {
    // 100 strings of 250 bytes take 0.4 seconds to move, which is 24 jiffies.
    let program = r#"10 dim a$(99):for i=1 to 250:b$=b$+"x":next:for i=0 to 99:a$(i)=b$:next
        20 f=fre(0):t=ti:f=fre(0):print ti-t<3
        30 b$="":t=ti:f=fre(0):t=ti-t:print t>22 and t<28"#;
    assert_eq!(v2(program), ["-1", "-1"]);
}

/// A point after a number has it read by the firmware's own steps.
#[test]
fn a_whole_number_is_the_same_with_a_point_after_it() {
    let mut rng = Rng::new(1);
    let edges = [0, 2_147_483_647, 2_147_483_648, 4_294_967_297];
    let others = (0..100).map(|_| rng.below(1 << 36) >> rng.below(36));
    let lines: String = (1..)
        .zip(edges.into_iter().chain(others))
        .map(|(line, whole)| format!("{line} a=0 {whole}:b={whole}.:if a<>b then stop\n"))
        .collect();
    assert_eq!(v2(&format!("{lines}999 print \"same\"")), ["SAME"]);
}
