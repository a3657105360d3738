//! Runs the binary with 1 GiB of address space, which is all that any input may need.

use std::process::{Command, Output};

use crate::support::{Folder, assert_refused, binary, words};

pub const KIB: usize = 1024;
pub const MIB: usize = 1024 * KIB;

/// `ulimit` counts in KiB.
const RUN_WITH_1_GIB: &str = r#"ulimit -v 1048576; exec "$0" "$@""#;

pub trait Capped {
    fn output_within_1_gib(&self, line: &str) -> Output;

    /// Checks that a command succeeds, and returns what it prints.
    #[track_caller]
    fn ok_within_1_gib(&self, line: &str) -> String {
        let output = self.output_within_1_gib(line);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "bygone {line}: {message}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Checks that a command fails, with a short message that holds all the `phrases`.
    #[track_caller]
    fn refuses_within_1_gib(&self, line: &str, phrases: &[&str]) {
        let output = self.output_within_1_gib(line);
        let length = output.stderr.len();
        assert!(length < KIB, "bygone {line} says {length} bytes");
        assert_refused(line, &output, phrases);
    }
}

impl Capped for Folder {
    fn output_within_1_gib(&self, line: &str) -> Output {
        Command::new("sh")
            .args(["-c", RUN_WITH_1_GIB, binary()])
            .args(words(line))
            .current_dir(self.path(""))
            .env("BYGONE_HOME", "home")
            .env_remove("DISPLAY")
            .output()
            .unwrap()
    }
}
