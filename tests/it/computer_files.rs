//! What `--load` and `--export` do alike for the Atari and the Commodore.

use crate::atari_files::ATARI;
use crate::commodore_files::COMMODORE;
use crate::computer::{Computer, typing};
use crate::support::Folder;

fn both() -> [(Computer, Folder); 2] {
    [ATARI, COMMODORE].map(|computer| {
        let folder = (computer.folder)();
        (computer, folder)
    })
}

#[test]
fn loading_neither_runs_the_program_nor_changes_the_screen() {
    for (computer, folder) in both() {
        let power_on = folder.ok(&computer.run("--text"));
        for file in [computer.program, computer.disk]
            .iter()
            .chain(computer.other_files)
        {
            let screen = folder.ok(&computer.run(&format!("--load {file} --text")));
            assert_eq!(screen, power_on, "{file}");
        }
    }
}

#[test]
fn a_program_that_is_not_on_the_users_disk_gets_a_warning() {
    for (computer, folder) in both() {
        let disk = computer.disk;
        let options = format!("--load {disk} {} --export {disk}", typing(&["10 PRINT 8"]));
        assert!(
            computer.warnings(&folder, &options).contains("SAVE it"),
            "{disk}"
        );
    }
}

#[test]
fn an_export_does_not_destroy_a_disk_that_was_not_loaded() {
    for (computer, folder) in both() {
        let image = folder.read(computer.disk);
        folder.write("copy.img", &image);
        for name in [computer.disk, "copy.img"] {
            let line = computer.export_program(name);
            folder.refuses(&line, &[name, "would be lost"]);
            assert!(folder.read(name) == image, "{line}");
        }
    }
}

#[test]
fn an_earlier_export_is_replaced_but_not_by_nothing() {
    for (computer, folder) in both() {
        for extension in computer.extensions {
            let name = format!("out.{extension}");
            folder.ok(&computer.export_program(&name));
            let first = folder.read(&name);
            let line = computer.run(&format!("--export {name}"));
            folder.refuses(&line, &["nothing to export", "--load"]);
            assert!(folder.read(&name) == first, "{line}");
            folder.ok(&format!("{line} {}", typing(&["10 END"])));
            assert!(folder.read(&name) != first, "{line}");
        }
    }
}

#[test]
fn an_earlier_export_with_saved_files_is_not_replaced() {
    for (computer, folder) in both() {
        let (command, file) = computer.saving;
        let disk = format!("work.{}", computer.extensions[0]);
        let keys = typing(&["10 END", command]);
        folder.ok(&computer.run(&format!("{keys} --export {disk}")));
        let image = folder.read(&disk);
        let loss = format!("{file} would be lost");
        folder.refuses(&computer.export_program(&disk), &[&loss, "--load"]);
        assert!(folder.read(&disk) == image, "{disk}");
    }
}

#[test]
fn a_kind_that_is_not_written_is_refused_with_those_that_are() {
    for (computer, folder) in both() {
        let (extensions, advice) = computer.unwritten;
        for extension in extensions {
            let name = format!("n.{extension}");
            folder.refuses(&computer.export_program(&name), &[&name, advice]);
        }
    }
}
