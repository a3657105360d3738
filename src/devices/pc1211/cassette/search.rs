//! Finding the files in a recording, among silence, noise and the remains of others.

use super::error::{Damage, DamagedFile};
use super::framing::{self, HEADER_LENGTH};
use super::listener::{Listener, Tones};
use super::meter::TICKS_PER_SECOND;
use crate::devices::pc1211::tape::TapeFile;

/// Noise is unlikely to make this many bytes in a row that start with a file's kind.
const SURE_OF_START: usize = 4;

/// Every file of which something can be heard, in order.
pub fn find_files(tones: &Tones) -> Vec<Result<TapeFile, DamagedFile>> {
    let mut files: Vec<Result<TapeFile, DamagedFile>> = Vec::new();
    let mut tick = 1;
    // How far the bytes went that showed the last of the files to have lost its start.
    let mut stray_end = 0;
    while tick < tones.ticks() {
        let time = Some(tick as u32 / TICKS_PER_SECOND);
        let listener = Listener::at_low_tone(tones, tick);
        tick += 1;
        let Some(mut listener) = listener else {
            continue;
        };

        let start = listener.bytes_in_a_row(HEADER_LENGTH);
        let follows_damage = files.last().is_some_and(Result::is_err);
        if framing::starts_with_header(&start) {
            // Those bytes were this header, heard from some noise in its leader.
            if tick <= stray_end {
                files.pop();
                stray_end = 0;
            }
            // A file that is cut short may have been read on into the next. So only a good one is
            // passed over whole.
            tick = listener.tick();
            let file = read_file(&start, &mut listener);
            if file.is_ok() {
                tick = listener.tick();
            }
            files.push(file.map_err(|damaged| DamagedFile { time, ..damaged }));
        } else if is_part_of_a_file(&start) && listener.is_clear() && !follows_damage {
            stray_end = listener.tick();
            files.push(Err(DamagedFile {
                name: String::new(),
                time,
                damage: Damage::NoStart,
            }));
        }
    }
    files
}

/// Reads on from a header. A file that seems damaged is read a second time, in case the tape only
/// dropped out.
fn read_file(header: &[u8], listener: &mut Listener) -> Result<TapeFile, DamagedFile> {
    let read = |body: &mut Listener| framing::read(&mut header.iter().copied().chain(body));
    let second_listener = listener.for_dropouts();
    read(listener).or_else(|damaged| {
        *listener = second_listener;
        read(listener).map_err(|_| damaged)
    })
}

fn is_part_of_a_file(bytes: &[u8]) -> bool {
    bytes.len() == HEADER_LENGTH || (bytes.len() >= SURE_OF_START && framing::is_kind(bytes[0]))
}
