//! Exporting from the window: first the format, and then the folder and the name.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::download::{Download, Exportable};
use super::file_task::FileTask;
use super::state::Ui;
use crate::engine::ExportFormat;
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
            (Some(Page::Menu(_)), FileTask::ChooseFormat(_))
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
        let mut rows: Vec<Exportable> = info.exports.iter().map(Exportable::Format).collect();
        if self.host.storage().downloads() {
            rows.extend([Exportable::Save, Exportable::Replay]);
        }
        if rows.is_empty() {
            bail!("{} has nothing to export.", info.title);
        }
        let answers = rows.iter().map(|row| row.describe()).collect();
        let menu = MenuPage::new("Export", Vec::new(), answers);
        self.show_file_page(Page::Menu(menu), FileTask::ChooseFormat(rows));
        Ok(())
    }

    pub(super) fn export(&mut self, row: Exportable) -> Result<()> {
        let Some(game) = self.game() else {
            return Ok(());
        };
        let file = match row {
            Exportable::Format(format) if !self.host.storage().downloads() => {
                return self.name_export(format);
            }
            Exportable::Format(format) => Download::export(game.session(), format),
            Exportable::Save => Ok(Download::save(game.session())),
            Exportable::Replay => Download::replay(&game.runner),
        };
        self.download(&file.context("It cannot be exported")?)
    }

    fn name_export(&mut self, format: &'static ExportFormat) -> Result<()> {
        let Some(game) = self.game() else {
            return Ok(());
        };
        let info = game.session().info;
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
