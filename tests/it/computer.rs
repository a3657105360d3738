//! Runs the Atari or the Commodore on files, for the tests of `--load` and `--export`.

use crate::support::Folder;

/// The option that types these lines.
pub fn typing(lines: &[&str]) -> String {
    let steps = lines
        .iter()
        .map(|line| format!("\"{}\" RETURN", line.replace('"', "\"\"")));
    format!("--keys '{}'", Vec::from_iter(steps).join(" "))
}

/// A computer, and files to try on it.
pub struct Computer {
    pub game: &'static str,
    /// Takes the margins off a row of its screen.
    pub trim: fn(&str) -> &str,
    /// Makes a folder that holds the files below.
    pub folder: fn() -> Folder,
    pub program: &'static str,
    /// A disk of the user's, with files on it.
    pub disk: &'static str,
    pub other_files: &'static [&'static str],
    /// The extensions of a disk, and then of each kind of program.
    pub extensions: &'static [&'static str],
    /// Extensions that it does not write, and part of the message that lists those that it does.
    pub unwritten: ([&'static str; 4], &'static str),
    /// The command that saves a file called ONE, and how messages name that file.
    pub saving: (&'static str, &'static str),
}

impl Computer {
    /// Checks that `bygone run` succeeds, and returns its warnings.
    #[track_caller]
    pub fn warnings(&self, folder: &Folder, options: &str) -> String {
        let output = folder.output(&self.run(options));
        let warnings = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{options}: {warnings}");
        warnings
    }

    /// Checks that a row of the screen says this, after the lines have been typed.
    #[track_caller]
    pub fn assert_shows(&self, folder: &Folder, options: &str, lines: &[&str], row: &str) {
        let screen = folder.ok(&self.run(&format!("{options} {} --text", typing(lines))));
        let mut rows = screen.lines().map(self.trim);
        assert!(rows.any(|shown| shown == row), "{screen}");
    }

    pub fn run(&self, options: &str) -> String {
        format!("run {} {options}", self.game)
    }

    /// The command that loads the program and exports it.
    pub fn export_program(&self, name: &str) -> String {
        self.run(&format!("--load {} --export {name}", self.program))
    }
}
