//! The Atari with no game: the computer itself. COMP III shares its panel.

mod game;
mod keypad;
mod keys;
mod media;
mod panel;
mod save;
mod state;

pub use self::keys::{JOYSTICK_1, break_help};
pub use self::panel::{computer_panel, offer_command};
pub use self::save::surroundings;
use crate::devices::atari::ATARI800;
use crate::engine::{Category, ExportFormat, GameInfo, Recogniser};
use crate::games::computer_words::{HOW_TO_PROGRAM, NO_MACHINE_CODE};

pub static INFO: GameInfo = GameInfo {
    id: "atari",
    title: "Atari BASIC",
    category: Category::Computer,
    credit: "Shepardson Microsystems",
    year: "1979",
    story: "The home computer itself, at READY.",
    demo: &[
        "\"GR.7:F.I=0 TO 26:C.I-INT(I/3)*3+1:PL.80,79:DR.I*6,0:N.I\" RETURN",
        "\"SE.0,4,8\" RETURN",
        "\"SE.2,7,6\" RETURN",
        "",
    ],
    gamepad: Some(
        "the pad is the joystick, the lower button fires, and Select and Start press SELECT and \
         START.",
    ),
    rules: &[
        HOW_TO_PROGRAM,
        "BREAK stops a program, and CONT continues from its next line. SYSTEM RESET restores the \
         screen and the colours, and keeps the program.",
        "There is a disk in the drive, so you can SAVE \"D:NAME\" and LOAD \"D:NAME\". The \
         sidebar names the files on it.",
        NO_MACHINE_CODE,
        "To try a program, choose Catch, Rainbow or Tune on the shelf. Open (Ctrl+I) starts \
         a program or a disk of your own, and Export (Ctrl+E) writes one.",
    ],
    touch_phrases: &[("The sidebar names", "The menu names")],
    devices: &[&ATARI800],
    options: &[],
    solve_all: None,
    trial: None,
    media: media::KINDS,
    exports: &[
        ExportFormat::new("bas", "The program, as SAVE writes it"),
        ExportFormat::new("lst", "The program, as LIST writes it"),
        ExportFormat::listing("txt"),
        ExportFormat::new("atr", "The disk"),
        ExportFormat::new("xfd", "The disk, with no header"),
    ],
    recogniser: Some(Recogniser {
        accepts: "an Atari's listing or tokenised .bas, or an .atr or .xfd disk",
        fit: media::fit,
    }),
    samples: &[
        ("catch", asset!("listings/atari/catch.bas")),
        ("rainbow", asset!("listings/atari/rainbow.bas")),
        ("tune", asset!("listings/atari/tune.bas")),
    ],
    editor: None,
    start: game::start,
    save_format: save::FORMAT,
};
