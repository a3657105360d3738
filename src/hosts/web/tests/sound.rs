//! The samples that the browser is given.

use std::rc::Rc;
use std::time::Duration;

use super::fake_browser::FakeBrowser;
use crate::common::Millis;
use crate::common::sound::{SAMPLES_PER_MILLI, Sound, Tone, Voice, VoiceChange};
use crate::frontend::HostTime;
use crate::hosts::web::speaker::Speaker;

/// Sends each sound at its time in milliseconds, and returns all that is mixed until it is quiet.
fn samples_of(sounds: &[(u64, Sound)]) -> Vec<i16> {
    let browser = FakeBrowser::new(&Rc::default());
    let mut speaker = Speaker::default();
    let mut sounds = sounds.iter().peekable();
    let mut deadline = Some(HostTime::default());
    while let Some(now) = deadline {
        let is_due = |(millis, _): &&(u64, Sound)| Duration::from_millis(*millis) <= now.0;
        while let Some(&(_, sound)) = sounds.next_if(is_due) {
            speaker.play(sound, 1.0, now, &browser);
        }
        speaker.mix(now, &browser);
        deadline = speaker.next_deadline(now);
    }
    let orders = browser.orders("play").into_iter();
    let bytes: Vec<u8> = orders.flat_map(|(_, bytes)| bytes).collect();
    let (pairs, _) = bytes.as_chunks();
    pairs.iter().copied().map(i16::from_ne_bytes).collect()
}

#[test]
fn a_tone_arrives_whole_and_then_the_speaker_sleeps() {
    let tone = Tone::square(1000.0, Millis(500));
    let samples = samples_of(&[(0, Sound::Play(tone))]);
    let expected: Vec<i16> = tone.samples().collect();
    assert_eq!(samples[..expected.len()], expected);
    assert!(samples.len() <= 502 * SAMPLES_PER_MILLI as usize);
}

#[test]
fn a_voice_sounds_for_its_device_time_wherever_the_frames_fall() {
    let change_at = |millis, voice| {
        let change = VoiceChange {
            sent_at: Millis(millis),
            delay: 0,
            channel: 0,
            voice,
        };
        (millis, Sound::Voice(change))
    };
    for length in [200, 207, 215] {
        let on = change_at(0, Some(Voice::square(440.0)));
        let samples = samples_of(&[on, change_at(length, None)]);
        let first = samples.iter().position(|&sample| sample != 0).unwrap();
        let last = samples.iter().rposition(|&sample| sample != 0).unwrap();
        // The fade takes 2 ms more.
        assert_eq!((last - first) as u64 / SAMPLES_PER_MILLI, length + 1);
    }
}
