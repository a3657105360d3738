//! Exporting from the window: first the format, and then the folder and the name.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::download::{Download, FOR_EVERY_GAME};
use super::file_task::FileTask;
use super::state::Ui;
use crate::frontend::outputs::{exported_file, spare_copy};
use crate::frontend::pages::{FileRequest, MenuPage, NewFile, Page};

/// The safe answer comes first.
const REPLACE_ANSWERS: [&str; 2] = ["Keep the old file", "Replace it"];
const REPLACE: usize = 1;

impl Ui {
    /// The key that opens the page closes it too.
    pub(super) fn toggle_export_page(&mut self) -> Result<()> {
        let is_exporting = matches!(
            (&self.page, &self.file_task),
            (Some(Page::Menu(_)), FileTask::ChooseFormat)
                | (Some(Page::Files(_)), FileTask::NameExport(_))
        );
        if is_exporting {
            self.close_page();
            return Ok(());
        }
        let game = self
            .game()
            .context("Start a machine first, and then export.")?;
        let info = game.session().info;
        let mut answers = Vec::new();
        for format in info.exports {
            answers.push((format.label.to_owned(), format!(".{}", format.extension)));
        }
        if self.host.storage().downloads() {
            for (label, extension) in FOR_EVERY_GAME {
                answers.push((label.to_owned(), format!(".{extension}")));
            }
        }
        if answers.is_empty() {
            bail!("{} has nothing to export.", info.title);
        }
        let menu = MenuPage::new("Export", Vec::new(), answers);
        self.show_file_page(Page::Menu(menu), FileTask::ChooseFormat);
        Ok(())
    }

    pub(super) fn name_export(&mut self, answer: usize) -> Result<()> {
        let Some(game) = self.game() else {
            return Ok(());
        };
        let info = game.session().info;
        let format = &info.exports[answer];
        let export = exported_file::make(game.session(), format)
            .with_context(|| format!("Cannot export a .{} file", format.extension))?;

        let mut explanation = "Choose a folder, and type a name if you like.".to_owned();
        for warning in &export.warnings {
            explanation += &format!(" Note that {warning}.");
        }
        let mut chooser = self.new_chooser(FileRequest {
            title: "Export",
            explanation,
            extensions: std::slice::from_ref(&format.extension),
            no_file: None,
        });
        chooser.name_new_file(NewFile {
            stem: info.id,
            extension: format.extension,
        });
        self.show_file_page(Page::Files(Box::new(chooser)), FileTask::NameExport(export));
        Ok(())
    }

    pub(super) fn write_export(&mut self, path: &Path) -> Result<()> {
        let FileTask::NameExport(export) = &self.file_task else {
            return Ok(());
        };
        if self.host.storage().is_file(path) {
            let task = FileTask::ConfirmReplace(export.bytes.clone(), path.to_owned());
            self.show_file_page(Page::Menu(replace_menu(path)), task);
            return Ok(());
        }
        exported_file::write(export, path, self.host.storage())?;
        self.end_export(format!("Saved {}", path.display()));
        Ok(())
    }

    /// A file of which no copy can be kept is not replaced.
    pub(super) fn replace_if_agreed(&mut self, answer: usize) -> Result<()> {
        let (FileTask::ConfirmReplace(bytes, path), REPLACE) = (&self.file_task, answer) else {
            self.close_page();
            return Ok(());
        };
        let storage = self.host.storage();
        let copy = spare_copy::copy(storage, path).context("Nothing was replaced")?;
        storage.write(path, bytes)?;
        let message = format!(
            "Saved {}. The old file is kept as {}",
            path.display(),
            copy.display()
        );
        self.end_export(message);
        Ok(())
    }

    /// `answer` is a place on the Export page.
    pub(super) fn download_export(&mut self, answer: usize) -> Result<()> {
        let Some(game) = self.game() else {
            return Ok(());
        };
        let session = game.session();
        let formats = session.info.exports;
        let file = match formats.get(answer) {
            Some(format) => Download::export(session, format),
            None if answer == formats.len() => Ok(Download::save(session)),
            None => Download::replay(&game.runner),
        };
        self.download(&file.context("It cannot be exported")?)
    }

    pub(super) fn download(&mut self, file: &Download) -> Result<()> {
        let name = Path::new(&file.name);
        self.host.storage().write(name, &file.bytes)?;
        self.close_page();
        self.show_message(format!("Downloaded {}", file.name));
        if let Some(notes) = file.notes() {
            self.add_message(notes);
        }
        Ok(())
    }

    fn end_export(&mut self, message: String) {
        self.host.log(&message);
        self.show_message(message);
        self.close_page();
    }
}

fn replace_menu(path: &Path) -> MenuPage {
    let name = path.file_name().unwrap_or_default().display();
    let text = format!("{name} is there already. A copy of it will be kept among your saves.");
    MenuPage::with_labels("Replace the file?", vec![text], &REPLACE_ANSWERS)
}
