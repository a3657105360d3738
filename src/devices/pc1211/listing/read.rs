//! Reading a listing, however it was written.

use std::collections::BTreeMap;

use super::error::ListingError;
use super::line::{
    ProgramLine, check_number, in_capitals, looks_quoted, replacement_warning, split_comment,
};
use super::merged::{MergeRule, is_merge_mark};
use super::title::{self, Opening};
use crate::common::text::{AtLine, NumberedLine, Warnings};
use crate::devices::pc1211::basic::{LineId, Program};

#[derive(Debug, Default)]
pub struct Listing {
    /// The name in a title of the form `PROGRAM "NAME"`.
    pub name: Option<String>,
    pub program: Program,
    /// Which program line is on each line of the file that has one, counted from 1.
    pub(super) ids: BTreeMap<usize, LineId>,
}

/// A program line that has been read, and is not yet stored.
struct Entry {
    line: usize,
    content: ProgramLine,
    follows_merge_mark: bool,
}

impl Listing {
    /// Reads numbered lines. There may be blank lines, comments that start with `'`, and titles at
    /// the top.
    pub fn read(text: &str, warnings: &mut Warnings) -> Result<Self, AtLine<ListingError>> {
        let mut listing = Self::default();
        let mut entries = Vec::new();
        let mut first_title = None;
        let mut follows_merge_mark = false;
        for (line, written) in (1..).zip(text.lines()) {
            let at_line = |error| AtLine { line, error };
            follows_merge_mark |= is_merge_mark(written);
            let (code, comment) = split_comment(written);
            let capitals = in_capitals(code);
            if capitals.is_empty() {
                continue;
            }
            if entries.is_empty() && is_title(&capitals, line, warnings).map_err(at_line)? {
                listing.take_name(&capitals, line, warnings);
                first_title.get_or_insert(line);
                continue;
            }
            if looks_quoted(comment) {
                let message =
                    "everything from ' on is skipped as a comment; text needs \" around it";
                warnings.at_line(line, message);
            }
            entries.push(Entry {
                line,
                content: ProgramLine::read(code).map_err(at_line)?,
                follows_merge_mark,
            });
            follows_merge_mark = false;
        }
        listing.store(entries, warnings)?;

        // Titles and nothing else are more likely to be some other kind of file.
        if let Some(line) = first_title
            && listing.program.is_empty()
            && listing.name.is_none()
        {
            let error = ListingError::Empty;
            return Err(AtLine { line, error });
        }
        Ok(listing)
    }

    /// Takes the first name that a title gives, and reports whatever else titles say as skipped.
    fn take_name(&mut self, title: &str, line: usize, warnings: &mut Warnings) {
        if self.name.is_none() {
            self.name = title::name_in(title).map(str::to_owned);
            if title::is_only_name(title) {
                return;
            }
        }
        let message = "this line is skipped as a title; start it with ' to make it a comment";
        warnings.at_line(line, message);
    }

    fn store(
        &mut self,
        entries: Vec<Entry>,
        warnings: &mut Warnings,
    ) -> Result<(), AtLine<ListingError>> {
        let mut rule = MergeRule::for_numbers(entries.iter().map(|entry| entry.content.number));
        let mut part = 0;
        let mut stored_from = BTreeMap::new();
        for entry in entries {
            let Entry { line, content, .. } = entry;
            let number = content.number;
            if rule.begins_program(number, &content.tokens) || entry.follows_merge_mark {
                part = self.program.next_part();
            }
            let id = LineId { part, number };
            self.ids.insert(line, id);

            let earlier = stored_from.insert(id, line);
            warn_of_losses(&content, line, earlier, warnings);
            if let Err(error) = self.program.store(id, content.tokens) {
                let error = error.into();
                return Err(AtLine { line, error });
            }
        }
        Ok(())
    }
}

/// Decides on a line that has no program line before it.
fn is_title(code: &str, line: usize, warnings: &mut Warnings) -> Result<bool, ListingError> {
    check_number(code)?;
    match Opening::of(code) {
        Opening::Title => Ok(true),
        Opening::ProgramLine => Ok(false),
        Opening::Unnumbered => Err(ListingError::Unnumbered),
        Opening::TitleOrProgramLine => {
            let message = "this is stored as a program line; if it is a title, start it with '";
            warnings.at_line(line, message);
            Ok(false)
        }
    }
}

/// `earlier` is the line of the file that last had the same number, in the same program.
fn warn_of_losses(
    content: &ProgramLine,
    line: usize,
    earlier: Option<usize>,
    warnings: &mut Warnings,
) {
    if let Some(message) = replacement_warning(&content.replaced) {
        warnings.at_line(line, message);
    }
    let numbered = NumberedLine {
        line,
        number: content.number,
        is_empty: content.tokens.is_empty(),
        earlier,
    };
    numbered.warn_of_loss(warnings);
}
