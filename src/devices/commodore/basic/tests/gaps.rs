//! Stopping at what is not modelled, and going on past it.

use super::support::loaded;
use crate::devices::commodore::Model;
use crate::devices::commodore::harness::Harness;

const CALLS_TWICE: &str = "10 for i=1 to 2:sys 49152,i,\"a:b\":print i:next";

#[test]
fn machine_code_stops_the_program_with_a_note() {
    let mut machine = loaded(Model::C64, CALLS_TWICE);
    assert_eq!(machine.answer("RUN"), ["BREAK IN 10"]);
    assert!(machine.computer.has_stopped_at_unmodelled());
    assert_eq!(
        machine.computer.note().unwrap(),
        "Line 10 calls machine code at 49152 with SYS, which is not modelled. Type CONT to go on \
         past it."
    );
}

#[test]
fn after_cont_that_address_is_passed_over_until_new() {
    let mut machine = loaded(Model::C64, CALLS_TWICE);
    machine.enter("RUN");
    assert_eq!(machine.answer("CONT"), [" 1", " 2"]);
    assert!(!machine.computer.has_stopped_at_unmodelled());
    assert_eq!(machine.answer("RUN"), [" 1", " 2"]);
    machine.enter("NEW\n10 SYS 49152");
    assert_eq!(machine.answer("RUN"), ["BREAK IN 10"]);
}

#[test]
fn without_cont_the_program_stops_there_again() {
    let mut machine = loaded(Model::C64, CALLS_TWICE);
    machine.enter("RUN");
    assert_eq!(machine.answer("RUN"), ["BREAK IN 10"]);
}

#[test]
fn usr_gives_its_argument_back_after_cont() {
    let program = "10 poke 785,60:poke 786,3:x=9:def fna(x)=usr(x)+1\n20 y=fna(4):print y;x";
    let mut machine = loaded(Model::C64, program);
    assert_eq!(machine.answer("RUN"), ["BREAK IN 20"]);
    assert!(machine.computer.note().unwrap().contains("828 with USR"));
    assert_eq!(machine.answer("CONT"), [" 5  9"]);
}

#[test]
fn a_typed_sys_has_nothing_to_continue() {
    let mut machine = Harness::c64();
    machine.enter("10 REM\nSAVE\"X\",8\nLOAD\"X\",8,1");
    assert_eq!(machine.computer.note(), None);
    assert_eq!(machine.answer("SYS 49152"), ["BREAK"]);
    assert_eq!(
        machine.computer.note().unwrap(),
        "That command calls machine code at 49152 with SYS, which is not modelled."
    );
    assert!(!machine.computer.has_stopped_at_unmodelled());
}

#[test]
fn cont_goes_on_after_a_word_of_basic_7_that_is_not_modelled() {
    let program = "10 circle 1,2,3:print 1\n20 if bump(1) then print 2:print 3\n30 print 4";
    let mut machine = loaded(Model::C128Forty, program);
    assert_eq!(machine.answer("RUN"), ["BREAK IN 10"]);
    assert!(machine.computer.note().unwrap().contains("CIRCLE"));
    assert_eq!(machine.answer("CONT"), [" 1", "BREAK IN 20"]);
    assert!(machine.computer.note().unwrap().contains("BUMP"));
    assert_eq!(machine.answer("CONT"), [" 4"]);
}

#[test]
fn cont_skips_the_blocks_of_an_if_that_could_not_be_decided() {
    let program = "10 if bump(1) then begin\n20 print \"inside\"\n30 bend:else begin
        40 print \"other\"\n50 bend:print \"same line\"\n60 print \"after\"";
    let mut machine = loaded(Model::C128Forty, program);
    assert_eq!(machine.answer("RUN"), ["BREAK IN 10"]);
    assert!(machine.computer.note().unwrap().starts_with("Line 10 "));
    assert_eq!(machine.answer("CONT"), ["AFTER"]);

    let mut machine = loaded(Model::C128Forty, "10 if bump(1) then begin\n20 print 1");
    assert_eq!(machine.answer("RUN"), ["?BEND NOT FOUND ERROR IN 10"]);
}

#[test]
fn a_poke_to_basics_vectors_gives_a_note_and_the_program_goes_on() {
    for (address, is_vector) in [(767, false), (768, true), (779, true), (780, false)] {
        let mut machine = loaded(Model::C64, &format!("10 poke {address},0:print 1"));
        assert_eq!(machine.answer("RUN"), [" 1"]);
        let note = machine.computer.note();
        assert_eq!(
            note.is_some_and(|note| note.contains("vectors")),
            is_vector,
            "{address}"
        );
    }
}

#[test]
fn so_does_a_file_that_loads_over_them() {
    let mut machine = Harness::c64();
    machine.poke(770, 1);
    machine.enter("POKE 43,2:POKE 44,3:POKE 45,4:POKE 46,3:SAVE\"X\",8");
    machine.poke(770, 0);
    assert_eq!(machine.computer.note(), None);
    machine.enter("LOAD\"X\",8,1");
    assert!(machine.computer.note().unwrap().contains("vectors"));
}

#[test]
fn functions_that_would_take_years_are_stopped() {
    let calls = |name: char| vec![format!("fn{name}(x)"); 30].join("+");
    let names = ['a', 'b', 'c', 'd', 'e', 'f'];
    let mut program = String::from("1 def fna(x)=x\n");
    for (line, pair) in (2..).zip(names.windows(2)) {
        program += &format!("{line} def fn{}(x)={}\n", pair[1], calls(pair[0]));
    }
    let mut machine = loaded(Model::C64, &(program + "10 print fnf(1)"));
    assert_eq!(machine.answer("RUN"), ["?FORMULA TOO COMPLEX  ERROR IN 10"]);
    assert!(machine.computer.note().unwrap().contains("DEF FN"));
}

#[test]
fn a_word_that_is_not_modelled_stops_a_loop_only_once() {
    let mut machine = Harness::new(Model::C128Forty);
    machine.enter("10 FOR I=1 TO 3:TEMPO 5:PRINT I;:NEXT\nRUN");
    assert_eq!(machine.answer("CONT"), [" 1  2  3"]);
}
