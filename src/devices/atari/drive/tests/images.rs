//! Images, sound and damaged.

use super::*;
use crate::common::text::Warnings;
use crate::devices::atari::drive::save::SavedDrive;
use crate::devices::atari::drive::{Damage, ImageError};

/// `three.atr` with these bytes put at an offset in a sector.
fn three_with(sector: usize, offset: usize, bytes: &[u8]) -> Vec<u8> {
    let mut image = measured_file("three.atr");
    image[start_of(sector) + offset..][..bytes.len()].copy_from_slice(bytes);
    image
}

fn refusal(image: &[u8]) -> ImageError {
    Disk::from_image(Container::Atr, image).unwrap_err()
}

fn inspect(image: &[u8]) -> Result<Vec<String>, Damage> {
    let mut warnings = Warnings::default();
    Drive::with_image(image).disk().inspect(&mut warnings)?;
    Ok(warnings.in_source("disk"))
}

#[test]
fn each_density_has_its_size_and_comes_back_from_both_containers() {
    for (geometry, size) in Geometry::ALL
        .into_iter()
        .zip([92_160, 133_120, 183_936, 184_320])
    {
        let mut drive = Drive::with_empty(geometry);
        drive.send(WRITE, "D:A", &counting(600)).unwrap();
        for (container, header) in [(Container::Atr, 16), (Container::Xfd, 0)] {
            let image = drive.disk().to_image(container);
            assert_eq!(image.len(), header + size);
            assert_eq!(Container::of(&image), Some(container));
            assert!(Disk::from_image(container, &image).as_ref() == Ok(drive.disk()));
        }
    }
}

#[test]
fn an_empty_enhanced_disk_has_the_two_tables_of_dos_2_5() {
    let image = Drive::with_empty(Geometry::Enhanced).image();
    let (first, second) = (&image[start_of(360)..], &image[start_of(1024)..]);
    assert_eq!(first[..5], [2, 0xF2, 0x03, 0xC3, 0x02]);
    assert_eq!(second[..84], first[16..100]);
    assert_eq!(second[84], 0x7F);
    assert_eq!(second[121..124], [0xFF, 0x2F, 0x01]);
}

#[test]
fn a_long_sector_has_its_link_at_the_end() {
    let mut drive = Drive::with_empty(Geometry::Double);
    drive.send(WRITE, "D:A", &counting(254)).unwrap();
    assert_eq!(drive.image()[16 + 3 * 128 + 253..][..3], [0, 5, 253]);
}

#[test]
fn an_update_keeps_the_header_and_what_follows_the_sectors() {
    let mut old = [&measured_file("three.atr")[..], b"END"].concat();
    old[15] = 1;
    let mut drive = Drive::with_image(&old);
    drive.special(DELETE, b"D:SIGNS.*").unwrap();
    let new = drive.disk().update_image(Container::Atr, &old);
    assert_eq!(new[..16], old[..16]);
    assert!(new.ends_with(b"END"));
    assert_eq!(Drive::with_image(&new).file_names().len(), 4);
}

#[test]
fn an_image_may_leave_out_its_last_sectors_only_if_its_header_says_so() {
    let mut image = measured_file("three.atr");
    image.truncate(start_of(401));
    let (found, expected) = (51_216, 92_176);
    assert_eq!(refusal(&image), ImageError::CutShort { found, expected });
    image[2..4].copy_from_slice(&(400u16 * 8).to_le_bytes());
    assert!(Drive::with_image(&image).image() == measured_file("three.atr"));
}

#[test]
fn other_doses_are_named() {
    let mut sparta = three_with(1, 6, &[0x4C, 0x80, 0x30]);
    sparta[16 + 32] = 0x20;
    let mut dos_3 = three_with(360, 0, &[0; 5]);
    dos_3[start_of(16)..][..16].copy_from_slice(b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x57\xA5");
    let mut large = measured_file("three.atr");
    large[6] = 1;
    large.resize(large.len() + (1 << 20), 0);
    let images = [
        (sparta, "SpartaDOS"),
        (dos_3, "DOS 3"),
        (three_with(360, 0, &[1]), "DOS 1"),
        (three_with(360, 0, &[3]), "MyDOS"),
        (large, "MyDOS"),
        (three_with(360, 0, &[2, 0xA9, 0x8D]), "boot disk"),
    ];
    for (image, name) in images {
        assert!(refusal(&image).to_string().contains(name), "{name}");
    }
}

#[test]
fn a_damaged_file_is_named_and_the_others_can_be_read() {
    let image = three_with(5, 126, &[9]);
    let warning = "disk: the file HANGMAN.BAS is damaged: sector 9 is not part of it";
    assert_eq!(inspect(&image).unwrap(), [warning]);
    let mut drive = Drive::with_image(&image);
    assert_eq!(
        drive.fetch(READ, "D:HANGMAN.BAS"),
        Err(IoError::DamagedFile)
    );
    assert!(drive.fetch(READ, "D:HANGMAN.LST").is_ok());
}

#[test]
fn a_loop_is_refused() {
    let refusal = inspect(&three_with(7, 126, &[5])).unwrap_err();
    assert!(refusal.to_string().contains("HANGMAN.BAS form a loop"));
}

#[test]
fn a_disk_with_no_good_file_is_refused() {
    let image = three_with(4, 0, &[0xFF; 27 * 128]);
    assert_eq!(inspect(&image), Err(Damage::NothingReadable));
}

#[test]
fn a_file_on_free_sectors_gets_a_warning() {
    let warnings = inspect(&three_with(360, 11, &[0x80])).unwrap();
    assert!(warnings[0].ends_with("may damage HANGMAN.LST"));
}

#[test]
fn a_title_in_the_directory_is_not_damage() {
    let image = three_with(361, 6 * 16, b"\x62\0\0\0\0-- GAMES --");
    assert_eq!(inspect(&image), Ok(Vec::new()));
}

#[test]
fn an_empty_disk_takes_little_room_in_a_save() {
    let save = serde_json::to_string(&SavedDrive::of(&Drive::default())).unwrap();
    assert!(save.len() < 400, "{save}");
}

#[test]
fn a_save_with_an_impossible_open_file_is_refused() {
    let mut drive = Drive::default();
    drive.open(1, WRITE, b"D:A").unwrap();
    let save = serde_json::to_string(&SavedDrive::of(&drive)).unwrap();
    let changes = [
        ("\"file\":0", "\"file\":64"),
        ("\"sector\":4", "\"sector\":721"),
        ("\"first_sector\":4", "\"first_sector\":0"),
        ("\"offset\":0", "\"offset\":126"),
        ("\"1\":", "\"8\":"),
        ("92160", "92161"),
    ];
    for (old, new) in changes {
        let saved: SavedDrive = serde_json::from_str(&save.replace(old, new)).unwrap();
        assert!(saved.restore().is_err(), "{new}");
    }
}
