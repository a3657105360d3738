use std::f64::consts::TAU;
use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};

use super::error::{Damage, TapeError};
use super::signal::SAMPLE_RATE;
use super::{Format, codes, framing, read, signal, values, write_img, write_tap, write_wav};
use crate::common::Rng;
use crate::common::text::Warnings;
use crate::devices::pc1211::basic::Value;
use crate::devices::pc1211::harness::Harness;
use crate::devices::pc1211::tape::{Origin, TapeFile};

const ANSWER: &str = "PROGRAM \"T\" | 10 PRINT 6*7 | 20 END";
/// As another tool writes that program.
const ANSWER_BYTES: [u8; 23] = [
    0x80, 0, 0, 0, 0, 0, 0, 0x46, 0x5F, 0x1E, 0xE0, 0x10, 0xC1, 0x46, 0x37, 0x47, 0x00, 0xE0, 0x49,
    0x20, 0xD4, 0x00, 0xF0,
];
/// Over 80 bytes, so that it has a pause.
const LONGER: &str = "10 \"A\":INPUT \"RADIUS?\";R:IF R<=0 BEEP 2:GOTO 10 | \
                      120 FOR I=1 TO 9 STEP 2:A(I)=√(πR^2)+1ᴇ-3:NEXT I | \
                      999 PRINT USING \"##.#\";\"¥ %!\";A$:END";

/// What an export holds after this typing, as a reader would return it.
fn files(program: &str, typed: &str) -> Vec<TapeFile> {
    let mut harness = Harness::with(program);
    harness.type_in(typed);
    let mut files = harness.computer.files_to_export();
    for file in &mut files {
        file.origin = Origin::Tape;
    }
    files
}

fn one_of_each_kind() -> Vec<TapeFile> {
    let typed = "A(190)=-1.5ᴇ-7,A$(191)=\"π OK\"⏎PRINT#\"D\";A(189)⏎\
                 {MODE}{MODE}{SHIFT}ASIN⏎{SHIFT}=RUN⏎{SHIFT} :G.1⏎";
    files(LONGER, typed)
}

fn files_in(file: &[u8]) -> Result<Vec<TapeFile>, TapeError> {
    let reading = read(Format::of(file).unwrap(), file, &mut Warnings::default())?;
    Ok(reading.tape.files().cloned().collect())
}

fn damage_in(file: &[u8]) -> Damage {
    match files_in(file) {
        Err(TapeError::Damaged(file)) => file.damage,
        other => panic!("{other:?}"),
    }
}

/// What a recorder and a sound card do to a signal.
#[derive(Clone, Copy, Debug)]
struct Deck {
    rate: u32,
    bits: u16,
    format: SampleFormat,
    /// The signal is in the last one, and the others have only the noise.
    channels: u16,
    speed: f64,
    /// The size of the square wave, which is negative if that is upside down.
    level: f64,
    offset: f64,
    /// The largest that the white noise can be.
    noise: f64,
    seed: u64,
}

const CLEAN: Deck = Deck {
    rate: 16_000,
    bits: 16,
    format: SampleFormat::Int,
    channels: 1,
    speed: 1.0,
    level: 0.5,
    offset: 0.0,
    noise: 0.0,
    seed: 0,
};

/// The tape's square wave, from -1 to 1.
fn sound_of(files: &[TapeFile]) -> Vec<f64> {
    let samples = signal::samples(files.iter().flat_map(framing::write));
    samples.map(|sample| f64::from(sample.signum())).collect()
}

fn seconds(count: f64) -> usize {
    (count * f64::from(SAMPLE_RATE)) as usize
}

impl Deck {
    /// Each new sample is the mean of the sound during it.
    fn record(self, sound: &[f64]) -> Vec<u8> {
        let spec = WavSpec {
            channels: self.channels,
            sample_rate: self.rate,
            bits_per_sample: self.bits,
            sample_format: self.format,
        };
        let mut file = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut file, spec).unwrap();
        let mut rng = Rng::new(self.seed);
        let step = self.speed * f64::from(SAMPLE_RATE) / f64::from(self.rate);
        for index in 0..(sound.len() as f64 / step) as usize {
            let at = |part: u8| sound[((index as f64 + f64::from(part) / 6.0) * step) as usize];
            let signal = (0..6).map(at).sum::<f64>() / 6.0 * self.level;
            for channel in 1..=self.channels {
                let noise = (rng.below(2001) as f64 / 1000.0 - 1.0) * self.noise;
                let mut sample = noise + self.offset;
                if channel == self.channels {
                    sample += signal;
                }
                let full_scale = 2_f64.powi(i32::from(self.bits) - 1);
                match self.format {
                    SampleFormat::Float => writer.write_sample(sample as f32),
                    SampleFormat::Int => writer.write_sample((sample * full_scale).round() as i32),
                }
                .unwrap();
            }
        }
        writer.finalize().unwrap();
        file.into_inner()
    }

    #[track_caller]
    fn assert_reads(self, files: &[TapeFile]) {
        let recording = self.record(&sound_of(files));
        assert_eq!(files_in(&recording).as_deref(), Ok(files), "{self:?}");
    }
}

#[test]
fn a_program_has_the_bytes_that_other_tools_write() {
    assert_eq!(write_tap(&files(ANSWER, "")), ANSWER_BYTES);
    assert_eq!(files_in(&ANSWER_BYTES), Ok(files(ANSWER, "")));
}

#[test]
fn the_checksum_carries_only_from_the_high_nibble_and_starts_again_after_80_bytes() {
    let checksum = |program: &str, group: usize| write_tap(&files(program, ""))[18 + group * 9];
    let zs = "Z".repeat(77);

    // Z is 6A, and adds 16. After E0 10 the sum comes to 255, and then a 6 overflows it.
    let program = format!("10 {zs} | 20 ZZZZZZ");
    assert_eq!(checksum(&program, 0), 15 + 6 * 16);
    assert_eq!(checksum(&program, 2), (15 + 22 * 16 + 1 - 256) as u8);
    assert_eq!(checksum(&program, 10), 16 + 6 * 16);

    // After E0 20 it comes to 246, and then an A overflows it.
    assert_eq!(checksum(&format!("20 {zs}"), 2), (16 + 22 * 16 - 256) as u8);
}

#[test]
fn an_end_mark_that_fills_a_group_has_no_checksum_but_may_be_read_with_one() {
    let files = files("10 A=12", "");
    let mut bytes = write_tap(&files);
    assert_eq!(bytes[10..], [0xE0, 0x10, 0x51, 0x34, 0x41, 0x42, 0, 0xF0]);
    bytes.push(0x36);
    assert_eq!(files_in(&bytes), Ok(files));
}

#[test]
fn a_byte_sounds_as_two_frames_with_the_high_nibble_first_and_the_lowest_bit_first() {
    let sound = sound_of(&files(ANSWER, ""));
    let bit = |samples: &[f64]| match samples.windows(2).filter(|two| two[0] > two[1]).count() {
        4 => '0',
        8 => '1',
        _ => '?',
    };
    let bits: String = sound.chunks(96).map(bit).collect();
    let kind = "0000111111".to_owned() + "0000011111";
    assert!(bits.starts_with(&("1".repeat(2100) + &kind)));
    assert!(!bits.contains('?'));
}

#[test]
fn every_code_stands_for_one_token() {
    let known = (0..=255).filter_map(|code| Some((code, codes::token_of(code)?)));
    assert_eq!(known.clone().count(), 61 + 49);
    for (code, token) in known {
        assert_eq!(codes::code_of(token), code);
    }
}

#[test]
fn a_value_is_sent_last_nibble_first() {
    let mut harness = Harness::default();
    harness.type_in("A=-1.234567891ᴇ-5,C=9.999999999ᴇ99⏎");
    let [negative, zero, largest] = harness.computer.basic().variables.used() else {
        panic!("three memories are used");
    };
    let sent = |value| u64::from_be_bytes(values::write(value));
    assert_eq!(sent(negative), 0x0019_8765_4321_8599);
    assert_eq!(sent(zero), 0);
    assert_eq!(sent(largest), 0x0099_9999_9999_0990);
    assert_eq!(sent(&Value::text("AB")), 0x0000_0000_0025_155F);
    for value in [negative, zero, largest] {
        assert_eq!(values::read(values::write(value)).as_ref(), Some(value));
    }
}

#[test]
fn a_tape_of_several_kinds_of_file_reads_back() {
    let files = one_of_each_kind();
    assert_eq!(files.len(), 3);
    assert_eq!(files_in(&write_wav(&files).unwrap()).unwrap(), files);
    assert_eq!(files_in(&write_tap(&files)).unwrap(), files);
}

#[test]
fn merged_programs_read_back_from_an_image() {
    let harness = Harness::with("10 \"A\" END | 20 END | 10 \"B\" END");
    let program = harness.computer.basic().program();
    let files = files_in(&write_img(program)).unwrap();
    assert_eq!(files[0].program(), Some(program));
}

#[test]
fn every_usual_rate_depth_and_number_of_channels_is_read() {
    let files = files(ANSWER, "");
    for (rate, bits, format, channels) in [
        (8000, 8, SampleFormat::Int, 1),
        (11_025, 16, SampleFormat::Int, 6),
        (22_050, 32, SampleFormat::Int, 1),
        (44_100, 16, SampleFormat::Int, 2),
        (48_000, 32, SampleFormat::Float, 1),
        (96_000, 24, SampleFormat::Int, 1),
    ] {
        let deck = Deck {
            rate,
            bits,
            format,
            channels,
            ..CLEAN
        };
        deck.assert_reads(&files);
    }
}

#[test]
fn a_quiet_noisy_inverted_recording_with_an_offset_is_read_five_percent_off_speed() {
    let files = files(LONGER, "");
    // At 8 kHz only the low tone is of use, so there is less room for noise.
    let rates_and_noise = [
        (8000, 0.002),
        (11_025, 0.004),
        (16_000, 0.005),
        (22_050, 0.006),
    ];
    for seed in 0..16 {
        let (rate, noise) = rates_and_noise[seed as usize % 4];
        let deck = Deck {
            rate,
            speed: if seed & 4 == 0 { 0.95 } else { 1.05 },
            level: if seed & 8 == 0 { 0.01 } else { -0.01 },
            offset: 0.3,
            noise,
            seed,
            ..CLEAN
        };
        deck.assert_reads(&files);
    }
}

#[test]
fn noise_that_is_as_loud_as_the_signal_is_no_obstacle_at_44_khz() {
    // Uniform noise has a third of the power of its largest value.
    let deck = Deck {
        rate: 44_100,
        level: 0.2,
        noise: 0.2 * 3_f64.sqrt(),
        ..CLEAN
    };
    deck.assert_reads(&files(LONGER, ""));
}

#[test]
fn files_of_different_loudness_are_read_between_silences_and_clicks() {
    let files = [files(ANSWER, ""), files(LONGER, "")].concat();
    let mut sound = sound_of(&files[..1]);
    sound.extend(vec![0.0; seconds(1.0)]);
    let second_start = sound.len();
    sound.extend(sound_of(&files[1..]).iter().map(|sample| sample / 20.0));
    // In the leader, and in the pause after 80 bytes.
    for time in [2.0, 10.0, 11.0] {
        sound[second_start + seconds(time)..][..12].fill(1.0);
    }
    assert_eq!(files_in(&CLEAN.record(&sound)), Ok(files));
}

#[test]
fn a_file_is_read_through_a_dropout() {
    let files = files(LONGER, "");
    for (start, share) in [(5.0, 0.15), (5.513, 0.15), (6.207, 0.05), (7.031, 0.1)] {
        let mut sound = sound_of(&files);
        for sample in &mut sound[seconds(start)..][..seconds(0.1)] {
            *sample *= share;
        }
        let read = files_in(&CLEAN.record(&sound));
        assert_eq!(read.as_ref(), Ok(&files), "at {start} s");
    }
}

#[test]
fn an_alias_of_the_leader_is_not_taken_for_a_damaged_file() {
    // With no filter before it, the sampling folds the leader's harmonics down to near the low
    // tone.
    let files = files(ANSWER, "");
    let sound = sound_of(&files);
    let deck = Deck {
        rate: 11_025,
        speed: 1.05,
        ..CLEAN
    };
    let step = deck.speed * f64::from(SAMPLE_RATE) / f64::from(deck.rate);
    let held = |index: usize| sound[((index as f64 / step).floor() * step) as usize];
    let unfiltered: Vec<f64> = (0..sound.len()).map(held).collect();
    let recording = deck.record(&unfiltered);
    let reading = read(Format::Wav, &recording, &mut Warnings::default()).unwrap();
    assert!(reading.tape.files().eq(&files));
    assert!(!reading.has_damage);
}

#[test]
fn a_wav_whose_length_was_never_filled_in_is_read() {
    let files = files(ANSWER, "");
    for length in [0, 0xFF] {
        let mut recording = CLEAN.record(&sound_of(&files));
        assert_eq!(&recording[36..40], b"data");
        recording[40..44].fill(length);
        assert_eq!(files_in(&recording).unwrap(), files);
    }
}

#[test]
fn a_wrong_bit_is_a_bad_checksum() {
    let with_wrong_bit = |offset: usize| {
        let mut bytes = ANSWER_BYTES;
        bytes[offset] ^= 1;
        damage_in(&bytes)
    };
    assert_eq!(with_wrong_bit(7), Damage::NameChecksum);
    assert_eq!(with_wrong_bit(13), Damage::Checksum(8));
}

#[test]
fn a_recording_that_is_cut_says_at_which_end() {
    // The leader takes 4.2 s, the name 0.4 s and the pause 0.3 s. Then each byte takes 40 ms.
    let sound = sound_of(&files(LONGER, ""));
    let cut = seconds(4.902 + 20.5 * 0.04);
    assert_eq!(damage_in(&CLEAN.record(&sound[..cut])), Damage::Cut(18));
    assert_eq!(damage_in(&CLEAN.record(&sound[cut..])), Damage::NoStart);
    let leader = CLEAN.record(&sound[..seconds(3.0)]);
    assert_eq!(files_in(&leader), Err(TapeError::OnlyLeader));
}

#[test]
fn a_damaged_file_is_skipped_with_a_warning_and_the_next_is_read() {
    let mut sound = sound_of(&files(LONGER, ""));
    sound.truncate(seconds(6.0));
    sound.extend(sound_of(&files(ANSWER, "")));
    let mut warnings = Warnings::default();
    let reading = read(Format::Wav, &CLEAN.record(&sound), &mut warnings).unwrap();
    assert!(reading.tape.files().eq(&files(ANSWER, "")));
    let warnings = warnings.in_source("x");
    assert_eq!(warnings.len(), 1);
    assert!(warnings[0].contains("\"PROGRAM\" at 0:04"), "{warnings:?}");
}

#[test]
fn a_second_copy_is_dropped_and_another_file_of_the_same_name_is_renamed() {
    let other = write_tap(&files("PROGRAM \"T\" | 5 STOP", ""));
    let files = files_in(&[&ANSWER_BYTES[..], &ANSWER_BYTES, &other].concat()).unwrap();
    let names: Vec<String> = files.iter().map(TapeFile::short_name).collect();
    assert_eq!(names, ["T", "T2"]);
}

#[test]
fn other_sounds_are_refused_by_name() {
    let refusal = |deck: Deck, sound: &[f64]| files_in(&deck.record(sound)).unwrap_err();
    let silence = vec![0.0; seconds(3.0)];
    assert_eq!(
        refusal(
            Deck {
                offset: 0.2,
                ..CLEAN
            },
            &silence
        ),
        TapeError::Silent
    );
    assert_eq!(
        refusal(
            Deck {
                noise: 0.5,
                ..CLEAN
            },
            &silence
        ),
        TapeError::OtherSound
    );

    let note = |index: usize| {
        let hertz = 220.0 * 2_f64.powf((index / seconds(0.1)) as f64 / 12.0);
        (TAU * hertz * index as f64 / f64::from(SAMPLE_RATE)).sin()
    };
    let scale: Vec<f64> = (0..seconds(4.8)).map(note).collect();
    assert_eq!(refusal(CLEAN, &scale), TapeError::OtherSound);

    // At this speed our two tones are those of the PC-1500.
    let slow = Deck {
        speed: 0.625,
        ..CLEAN
    };
    assert_eq!(
        refusal(slow, &sound_of(&files(LONGER, ""))),
        TapeError::Pc1500
    );
}

#[test]
fn a_code_that_the_machine_lacks_is_refused() {
    let damage = damage_in(&[0xE1, 0x20, 0x7F, 0]);
    assert_eq!(
        damage,
        Damage::Code {
            line: 120,
            code: 0x7F
        }
    );
}

#[test]
fn no_damage_to_a_header_makes_it_panic() {
    let recording = CLEAN.record(&[0.5; 600]);
    for offset in 12..44 {
        for byte in [0, 1, 3, 0x80, 0xFF] {
            let mut damaged = recording.clone();
            damaged[offset] = byte;
            assert!(files_in(&damaged).is_err());
        }
        assert!(files_in(&recording[..offset]).is_err());
    }
}
