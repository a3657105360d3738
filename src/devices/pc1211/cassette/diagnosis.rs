//! What a recording is, if it has no PC-1211 file.

use super::error::TapeError;
use super::meter::Meter;
use super::signal::HIGH_TONE;
use super::wav::Wav;

/// A mean square below this is the last bit of an 8-bit file at most.
const SILENCE: f32 = 2e-5;
const PC1500_LOW_TONE: u32 = 1250;
const PC1500_HIGH_TONE: u32 = 2500;

// Shares of the sound's power: in a steady tone, and in one of the two tones of data.
const STEADY: f32 = 0.5;
const IN_DATA: f32 = 0.15;
/// A leader lasts at least this many of the meter's stretches, which few notes of a tune do.
const LEADER: usize = 6;

/// Returns the error that best describes the loudest channel. It fails if the samples cannot be
/// read.
pub fn diagnose(wav: &Wav) -> Result<TapeError, TapeError> {
    let mut loudest = None;
    let mut greatest_power = SILENCE;
    for channel in 0..wav.spec.channels {
        let power = Meter::measure(wav, channel, HIGH_TONE)?.greatest_power();
        if power > greatest_power {
            greatest_power = power;
            loudest = Some(channel);
        }
    }
    let Some(channel) = loudest else {
        return Ok(TapeError::Silent);
    };

    let stretches = |hertz, share| -> Result<usize, TapeError> {
        Ok(Meter::measure(wav, channel, hertz)?.stretches_with(share))
    };
    if stretches(PC1500_HIGH_TONE, STEADY)? >= LEADER && stretches(PC1500_LOW_TONE, IN_DATA)? > 0 {
        Ok(TapeError::Pc1500)
    } else if stretches(HIGH_TONE, STEADY)? >= LEADER {
        Ok(TapeError::OnlyLeader)
    } else {
        Ok(TapeError::OtherSound)
    }
}
