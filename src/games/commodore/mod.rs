//! The Commodore with no game: the computer itself. Meta Tac Toe shares its panel.

mod game;
mod keypad;
mod keys;
mod media;
mod panel;
mod save;
mod state;

pub use self::panel::{computer_panel, offer_command};
pub use self::save::surroundings;
use crate::devices::commodore::{C64, C128_40, C128_80};
use crate::engine::{Category, ExportFormat, GameInfo, Recogniser};
use crate::games::computer_words::{HOW_TO_PROGRAM, NO_MACHINE_CODE};

pub static INFO: GameInfo = GameInfo {
    id: "commodore",
    title: "Commodore BASIC",
    category: Category::Computer,
    credit: "Commodore and Microsoft",
    year: "1982",
    story: "The home computer itself, at READY.",
    demo: &[
        "\"10 FOR I=1 TO 400:PRINT CHR$(205.5+RND(1));:NEXT\" RETURN",
        "\"RUN\"",
        "RETURN",
        "",
    ],
    gamepad: Some("the pad is the joystick, and the lower button fires."),
    rules: &[
        HOW_TO_PROGRAM,
        "RUN/STOP stops a program, and CONT continues it. RUN/STOP with RESTORE also restores the \
         screen and the colours.",
        "There is a disk in drive 8, so you can SAVE \"NAME\",8 and LOAD \"NAME\",8. LOAD \"$\",8 \
         and then LIST shows what is on it.",
        NO_MACHINE_CODE,
        "To try a program, choose Maze, Round or Stars on the shelf. Open (Ctrl+I) starts \
         a program, a tape or a disk of your own, and Export (Ctrl+E) writes a \
         program or a disk.",
    ],
    touch_phrases: &[],
    devices: &[&C64, &C128_40, &C128_80],
    options: &[],
    solve_all: None,
    trial: None,
    media: media::KINDS,
    exports: &[
        ExportFormat::new("prg", "The program"),
        ExportFormat::listing("bas"),
        ExportFormat::new("p00", "The program, for the PC64 emulator"),
        ExportFormat::new("d64", "The disk, for a 1541 drive"),
        ExportFormat::new("d71", "The disk, for a 1571 drive"),
        ExportFormat::new("d81", "The disk, for a 1581 drive"),
    ],
    recogniser: Some(Recogniser {
        accepts: "a Commodore's listing, or a .prg, .p00, .t64, .d64, .d71 or .d81 file",
        fit: media::fit,
    }),
    samples: &[
        ("maze", asset!("listings/commodore/maze.bas")),
        ("round", asset!("listings/commodore/round.bas")),
        ("stars", asset!("listings/commodore/stars.bas")),
    ],
    editor: None,
    start: game::start,
    save_format: save::FORMAT,
};
