//! Phrases that several computers use.

pub const NO_SETUP: &str = "it has no secret or deal; give it a program with --load";

// For the rules.
pub const HOW_TO_PROGRAM: &str = "Type a command, such as PRINT 2+2, and press RETURN. A line that \
    starts with a number goes into the program: LIST shows it, RUN starts it and NEW clears it. To \
    change a line, move the cursor onto it, type over it, and press RETURN.";
pub const NO_MACHINE_CODE: &str = "Machine code cannot run here, so a program stops when it calls \
    some. Type CONT to skip the call and continue.";

// For the sidebar.
pub const FIRST_ADVICE: &str = "Type a command, such as PRINT 2+2.";
pub const PROGRAM_ADVICE: &str = "RUN starts the program, and LIST shows it.";
pub const ARROWS_ADVICE: &str =
    "The arrow keys move the cursor, or the joystick if a program uses one.";
pub const SKIP_LABEL: &str = "Skip it and continue";
