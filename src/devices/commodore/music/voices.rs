//! Starts and ends notes, by writing the SID's registers.

use crate::devices::commodore::motherboard::Motherboard;
use crate::devices::commodore::sid::registers::{MAX_NIBBLE, ModeVolume, VoiceControl, register};

/// How a note sounds, apart from its pitch.
#[derive(Clone, Copy)]
pub struct Timbre {
    pub waveform: VoiceControl,
    /// Attack, decay, sustain and release.
    pub envelope: [u8; 4],
    pub pulse_width: u16,
}

/// `volume` is 0 to 15.
pub fn set_volume(board: &mut Motherboard, volume: u8) {
    board.music.has_volume = true;
    write_bits(board, register::MODE_VOLUME, ModeVolume::VOL.bits(), volume);
}

/// Clears the volume and the filter's mode. The next note turns the volume up again.
pub fn forget_volume(board: &mut Motherboard) {
    board.music.has_volume = false;
    board.write_sid(register::MODE_VOLUME, 0);
}

pub fn start_note(board: &mut Motherboard, voice: usize, frequency: u16, timbre: Timbre) {
    let volume = board.sid.last_written(register::MODE_VOLUME) & ModeVolume::VOL.bits();
    if !board.music.has_volume && volume == 0 {
        set_volume(board, MAX_NIBBLE);
    }
    let base = voice * register::PER_VOICE;
    let [attack, decay, sustain, release] = timbre.envelope;
    end_note(board, voice);
    set_frequency(board, voice, frequency);
    write_word(board, base + register::PULSE_WIDTH, timbre.pulse_width);
    board.write_sid(base + register::ATTACK_DECAY, attack << 4 | decay);
    board.write_sid(base + register::SUSTAIN_RELEASE, sustain << 4 | release);
    board.write_sid(
        base + register::CONTROL,
        (timbre.waveform | VoiceControl::GATE).bits(),
    );
}

/// Lets the note die away.
pub fn end_note(board: &mut Motherboard, voice: usize) {
    let control = voice * register::PER_VOICE + register::CONTROL;
    write_bits(board, control, VoiceControl::GATE.bits(), 0);
}

pub fn cut_off(board: &mut Motherboard, voice: usize) {
    board.write_sid(voice * register::PER_VOICE + register::CONTROL, 0);
}

pub fn set_frequency(board: &mut Motherboard, voice: usize, frequency: u16) {
    write_word(
        board,
        voice * register::PER_VOICE + register::FREQUENCY,
        frequency,
    );
}

pub fn set_filtered(board: &mut Motherboard, voice: usize, is_filtered: bool) {
    let bit = u8::from(is_filtered) << voice;
    write_bits(board, register::RESONANCE_ROUTING, 1 << voice, bit);
}

fn write_bits(board: &mut Motherboard, register: usize, mask: u8, bits: u8) {
    let others = board.sid.last_written(register) & !mask;
    board.write_sid(register, others | bits & mask);
}

fn write_word(board: &mut Motherboard, register: usize, value: u16) {
    let [low, high] = value.to_le_bytes();
    board.write_sid(register, low);
    board.write_sid(register + 1, high);
}
