//! Starts VICE's C64, for the tests and the benchmark.

use std::path::Path;
use std::process::Command;

/// A free KERNAL, and a BASIC that is just enough for a SYS line.
const ROMS: &str = "/usr/share/open-roms/C64";

/// The options for a C64 with no drive and no sound. `tv` is `pal` or `ntsc`.
pub fn at_real_pace(tv: &str) -> String {
    format!(
        "-default -kernal {ROMS}/kernal -basic {ROMS}/basic -chargen {ROMS}/chargen -{tv} \
         -drive8type 0 +sound"
    )
}

/// The options for one that runs at full speed for so many cycles, and then exits with 1.
pub fn machine(tv: &str, cycles: u64) -> String {
    format!("{} -warp -limitcycles {cycles}", at_real_pace(tv))
}

/// The options to run a program as soon as the machine is ready, and to take a screenshot at the
/// end.
pub fn showing(program: &str, screenshot: &str) -> String {
    format!(
        "+autostart-delay-random -autostartprgmode 1 -autostart {program} \
         -exitscreenshot {screenshot}"
    )
}

/// It keeps its files in `folder`.
pub fn command(folder: &Path, options: &str) -> Command {
    let mut vice = Command::new("x64sc");
    vice.args(options.split_whitespace())
        .current_dir(folder)
        .env("HOME", folder);
    vice
}
