//! PLAY's strings of notes.

use super::outcome::{MusicError, Progress};
use super::state::{HIGHEST_OCTAVE, WHOLE_NOTE};
use super::voices::{self, Timbre};
use crate::devices::clock::Timing;
use crate::devices::commodore::motherboard::Motherboard;
use crate::devices::commodore::sid::registers::{OSCILLATOR_PERIOD, VoiceControl};

/// The System Guide's ten envelopes: piano, accordion, calliope, drum, flute, guitar, harpsichord,
/// organ, trumpet and xylophone.
const INSTRUMENTS: [Timbre; 10] = [
    instrument([0, 9, 0, 0], VoiceControl::PULSE, 1536),
    instrument([12, 0, 12, 0], VoiceControl::SAWTOOTH, 0),
    instrument([0, 0, 15, 0], VoiceControl::TRIANGLE, 0),
    instrument([0, 5, 5, 0], VoiceControl::NOISE, 0),
    instrument([9, 4, 4, 0], VoiceControl::TRIANGLE, 0),
    instrument([0, 9, 2, 1], VoiceControl::SAWTOOTH, 0),
    instrument([0, 9, 0, 0], VoiceControl::PULSE, 512),
    instrument([0, 9, 9, 0], VoiceControl::PULSE, 2048),
    instrument([8, 9, 4, 1], VoiceControl::PULSE, 512),
    instrument([0, 9, 0, 0], VoiceControl::TRIANGLE, 0),
];
/// The SID's volume for U0 to U9.
const VOLUMES: [u8; 10] = [0, 1, 3, 5, 7, 8, 10, 12, 14, 15];
/// How far the notes A to G are above their octave's C.
const SEMITONES: [i32; 7] = [9, 11, 0, 2, 4, 5, 7];
const SEMITONES_PER_OCTAVE: i32 = 12;
/// The twelfth root of 2.
const SEMITONE: f64 = 1.059_463_094_359_295_3;
/// The C of octave 0, which puts the A of octave 4 at 440 Hz.
const LOWEST_C_HERTZ: f64 = 16.351_597_831;

/// Plays `text` from `position`, which is 0 at first and is moved past what has been played. It is
/// done once the last note has begun.
pub fn play(
    board: &mut Motherboard,
    text: &[u8],
    position: &mut usize,
) -> Result<Progress, MusicError> {
    while let Some(&letter) = text.get(*position) {
        if must_wait(board, letter) {
            return Ok(Progress::MustWait);
        }
        *position += 1;
        if matches!(letter, b'V' | b'O' | b'T' | b'U' | b'X') {
            if let Some(digit) = next_sign(text, position) {
                apply_setting(board, letter, digit)?;
            }
        } else {
            apply_letter(board, letter)?;
        }
    }
    Ok(Progress::Done)
}

fn must_wait(board: &Motherboard, letter: u8) -> bool {
    let music = &board.music;
    match letter {
        b'A'..=b'G' | b'R' => music.parts[music.voice].note_left.is_some(),
        // The end of a measure.
        b'M' => music.parts.iter().any(|part| part.note_left.is_some()),
        _ => false,
    }
}

/// Takes the next character that is not a space.
fn next_sign(text: &[u8], position: &mut usize) -> Option<u8> {
    *position += text[*position..].iter().position(|&sign| sign != b' ')? + 1;
    Some(text[*position - 1])
}

fn apply_setting(board: &mut Motherboard, letter: u8, digit: u8) -> Result<(), MusicError> {
    let voice = board.music.voice;
    match (letter, digit.wrapping_sub(b'0')) {
        (b'V', number @ 1..=3) => board.music.voice = usize::from(number - 1),
        (b'O', number @ 0..=HIGHEST_OCTAVE) => board.music.octave = number,
        (b'T', number @ 0..=9) => board.music.parts[voice].instrument = number,
        (b'U', number @ 0..=9) => voices::set_volume(board, VOLUMES[usize::from(number)]),
        (b'X', number @ 0..=1) => voices::set_filtered(board, voice, number == 1),
        _ => return Err(MusicError::IllegalQuantity),
    }
    Ok(())
}

fn apply_letter(board: &mut Motherboard, letter: u8) -> Result<(), MusicError> {
    let music = &mut board.music;
    match letter {
        b' ' | b'M' => {}
        b'#' => music.accidental = 1,
        b'$' => music.accidental = -1,
        b'.' => music.is_dotted = true,
        b'W' => music.note_length = WHOLE_NOTE,
        b'H' => music.note_length = WHOLE_NOTE / 2,
        b'Q' => music.note_length = WHOLE_NOTE / 4,
        b'I' => music.note_length = WHOLE_NOTE / 8,
        b'S' => music.note_length = WHOLE_NOTE / 16,
        b'R' => occupy_voice(board),
        b'A'..=b'G' => {
            start_note(board, SEMITONES[usize::from(letter - b'A')]);
            occupy_voice(board);
        }
        _ => return Err(MusicError::IllegalQuantity),
    }
    Ok(())
}

fn start_note(board: &mut Motherboard, semitone: i32) {
    let music = &board.music;
    let octave_start = SEMITONES_PER_OCTAVE * i32::from(music.octave);
    let frequency = frequency_of(
        octave_start + semitone + i32::from(music.accidental),
        board.timing(),
    );
    let timbre = INSTRUMENTS[usize::from(music.parts[music.voice].instrument)];
    voices::start_note(board, music.voice, frequency, timbre);
}

/// Makes the voice busy for the length of a note, and uses up the signs that came before it.
fn occupy_voice(board: &mut Motherboard) {
    let music = &mut board.music;
    let dot = if music.is_dotted {
        music.note_length / 2
    } else {
        0
    };
    music.parts[music.voice].note_left = Some(music.note_length + dot);
    music.is_dotted = false;
    music.accidental = 0;
}

/// The frequency register's value for a note so many semitones above the lowest C, from -1.
fn frequency_of(semitones: i32, timing: Timing) -> u16 {
    // `powi` may round differently on each platform.
    let mut hertz = LOWEST_C_HERTZ / SEMITONE;
    for _ in 0..=semitones {
        hertz *= SEMITONE;
    }
    (hertz * f64::from(OSCILLATOR_PERIOD) / timing.hertz as f64).round() as u16
}

const fn instrument(envelope: [u8; 4], waveform: VoiceControl, pulse_width: u16) -> Timbre {
    Timbre {
        waveform,
        envelope,
        pulse_width,
    }
}
