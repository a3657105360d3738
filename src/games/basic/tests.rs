use crate::engine::{ReplaceReason, Session, save};
use crate::games::CATALOGUE;
use crate::games::file_kinds::LISTING;
use crate::games::tests::{play, start};

fn after(steps: &str) -> Session {
    let mut session = start("basic", None);
    play(&mut session, steps, &mut ());
    session
}

#[test]
fn the_state_lists_variables_in_the_order_of_their_memories() {
    let state = after(r#""A(100)=1,A(30)=2,A(40)=0,Z$=""X""" ENTER"#)
        .game()
        .state();
    let names: Vec<&String> = state["variables"].as_object().unwrap().keys().collect();
    assert_eq!(names[24..], ["Y", "Z$", "A(30)", "A(100)"]);
}

#[test]
fn an_assignment_or_a_program_line_is_a_move_and_a_calculation_is_not() {
    let undo_key = |steps| after(steps).game().undo_key();
    assert_ne!(undo_key(r#""A=1" ENTER"#), undo_key(""));
    assert_ne!(undo_key(r#"MODE "10 END" ENTER"#), undo_key(""));
    assert_eq!(undo_key(r#""1+1" ENTER"#), undo_key(""));
}

#[test]
fn the_sidebar_says_why_print_waits_on_the_display_beside_a_printer() {
    let note_after = |keys| {
        let program = r#"MODE "10 PRINT 1" ENTER MODE MODE MODE"#;
        let session = after(&format!(r#"{program} {keys} "RUN" ENTER"#));
        session.game().panel().note
    };
    assert!(note_after("PRINTER ON").contains("Press ON twice"));
    assert_eq!(note_after("ON"), "Press ENTER to continue.");
}

#[test]
fn a_save_keeps_the_undo_key() {
    let session = after(r#""A=1,C$="""",Z=0" ENTER"#);
    let resumed = save::read(&save::write(&session), CATALOGUE).unwrap();
    assert_eq!(resumed.game().undo_key(), session.game().undo_key());
}

#[test]
fn a_new_game_keeps_the_program_and_the_reserved_keys_but_not_the_variables() {
    let previous = after(r#""A=5" ENTER MODE "10 P.A+1" ENTER MODE SHIFT Z "RUN" ENTER"#);
    let mut session = start("basic", None);
    session.carry_over(&previous, ReplaceReason::NewGame);
    play(&mut session, "SHIFT Z ENTER", &mut ());
    assert_eq!(session.machine().text().trim(), "1.");
}

/// The file after it has been loaded, these steps played, and the program written over it.
fn updated(file: &[u8], steps: &str) -> Vec<u8> {
    let mut session = start("basic", None);
    let media = session.game_mut().media_mut().unwrap();
    media
        .load(LISTING, file.to_vec(), &mut Default::default())
        .unwrap();
    play(&mut session, steps, &mut ());
    let media = session.game().media().unwrap();
    media.update(LISTING, file).unwrap()
}

#[test]
fn an_unchanged_program_keeps_every_byte_of_its_file() {
    let file = b"' caf\xE9\r\n10 end\n20 p.1\x1Ajunk";
    assert_eq!(updated(file, r#""RUN" ENTER"#), file);
}

#[test]
fn a_changed_program_keeps_its_files_encoding_and_line_ends() {
    assert_eq!(
        updated(b"' caf\xE9\r\n10 end\r\n", r#"MODE "20 P.1" ENTER"#),
        b"' caf\xE9\r\n10 end\r\n20 PRINT 1\r\n"
    );
}

#[test]
fn the_sidebar_names_the_files_on_the_tape_at_the_prompt_and_at_error_5() {
    let note = |steps: &str| after(steps).game().panel().note;
    let save = r#"MODE "1 END" ENTER "CS.""A" ENTER MODE MODE MODE "PRINT#""D" ENTER"#;
    let miss = r#""CLOAD""X" ENTER"#;
    let index = r#"On the tape: "A", "D" (data)."#;
    assert!(note(save).ends_with(index));
    assert!(note(&format!("{save} {miss}")).ends_with(index));
    assert!(note(miss).ends_with("The tape is empty."));
    assert!(!note("").contains("tape"));
}
