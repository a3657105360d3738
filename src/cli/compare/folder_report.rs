//! What `compare` says about two folders, as text or as JSON. The fields' names and order are those
//! of `--json`.

use std::ffi::OsStr;
use std::fmt;
use std::path::Path;

use serde::Serialize;

use super::report::Report;

#[derive(Serialize)]
pub struct FolderReport {
    pub same: bool,
    /// The sums over the pairs that were compared.
    different: usize,
    total: usize,
    files: Vec<FileReport>,
}

#[derive(Serialize)]
struct FileReport {
    #[serde(flatten)]
    outcome: PairOutcome,
    name: String,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum PairOutcome {
    Compared(Box<Report>),
    /// Only one folder has the picture. That is a difference, and not an error.
    Unpaired(Problem),
    Failed(Problem),
}

#[derive(Serialize)]
pub struct Problem {
    /// Always false, so that every file has this field.
    same: bool,
    problem: String,
}

impl PairOutcome {
    pub fn only_in(folder: &Path) -> Self {
        Self::Unpaired(Problem {
            same: false,
            problem: format!("only in {}", folder.display()),
        })
    }

    pub fn failed(error: &anyhow::Error) -> Self {
        Self::Failed(Problem {
            same: false,
            problem: format!("{error:#}"),
        })
    }

    fn is_same(&self) -> bool {
        matches!(self, Self::Compared(report) if report.same)
    }

    fn summary(&self) -> String {
        match self {
            Self::Compared(report) => report.summary(),
            Self::Unpaired(details) | Self::Failed(details) => details.problem.clone(),
        }
    }
}

impl FolderReport {
    pub fn new() -> Self {
        Self {
            same: true,
            different: 0,
            total: 0,
            files: Vec::new(),
        }
    }

    pub fn add(&mut self, name: &OsStr, outcome: PairOutcome) {
        self.same &= outcome.is_same();
        if let PairOutcome::Compared(report) = &outcome {
            self.different += report.different;
            self.total += report.total;
        }
        let name = name.to_string_lossy().into_owned();
        self.files.push(FileReport { outcome, name });
    }

    /// How many pairs could not be compared.
    pub fn failures(&self) -> usize {
        let has_failed = |file: &&FileReport| matches!(file.outcome, PairOutcome::Failed(_));
        self.files.iter().filter(has_failed).count()
    }
}

impl fmt::Display for FolderReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for file in &self.files {
            writeln!(f, "{}: {}", file.name, file.outcome.summary())?;
        }
        let same = self.files.iter().filter(|file| file.outcome.is_same());
        let all = self.files.len();
        write!(f, "{} of {all} pictures are the same.", same.count())
    }
}
