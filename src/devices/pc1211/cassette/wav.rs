//! WAV files, as samples.

use std::io::{Cursor, Read};

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use super::error::TapeError;
use super::signal::SAMPLE_RATE;

/// Here the high tone is at the very edge of what can be sampled, but the low one is enough.
const LOWEST_RATE: u32 = 8000;
const MOST_CHANNELS: u16 = 8;
const MOST_MINUTES: u32 = 60;

/// `RIFF`, a length and `WAVE`.
const FILE_HEADER: usize = 12;
/// A chunk's name and its length.
const CHUNK_HEADER: usize = 8;
/// How a format chunk may start: with the tag for PCM, for float, or for the extensible form.
const ENCODINGS: [[u8; 2]; 3] = [[1, 0], [3, 0], [0xFE, 0xFF]];
/// Where the format chunk says how many bytes hold one sample of every channel.
const FRAME_SIZE_AT: usize = 12;

pub fn is_wav(file: &[u8]) -> bool {
    file.starts_with(b"RIFF") && file.get(CHUNK_HEADER..FILE_HEADER) == Some(b"WAVE")
}

/// Mono, with 8 bits, which is all that a square wave needs.
pub fn write(samples: impl Iterator<Item = i8>) -> Result<Vec<u8>, hound::Error> {
    let spec = WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 8,
        sample_format: SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, spec)?;
    for sample in samples {
        writer.write_sample(sample)?;
    }
    writer.finalize()?;
    Ok(file.into_inner())
}

/// A file whose samples can be read.
pub struct Wav<'a> {
    /// A plain header for `data`, in place of the file's own.
    header: Vec<u8>,
    data: &'a [u8],
    pub spec: WavSpec,
}

impl<'a> Wav<'a> {
    /// A recorder that writes to a pipe, or is stopped short, leaves a wrong length for its
    /// samples. `hound` trusts that length, so it is given a header that has been put right.
    pub fn open(file: &'a [u8]) -> Result<Self, TapeError> {
        let missing = |what| TapeError::NotWav(format!("it has no {what}"));
        let format = chunk(file, b"fmt ").ok_or_else(|| missing("format"))?;
        let data = chunk(file, b"data").ok_or_else(|| missing("samples"))?;
        if !ENCODINGS
            .iter()
            .any(|encoding| format.starts_with(encoding))
        {
            return Err(TapeError::Encoding);
        }
        let header_for = |data: &[u8]| {
            let length = |chunk: &[u8]| (chunk.len() as u32).to_le_bytes();
            let start = &file[..FILE_HEADER];
            [
                start,
                b"fmt ",
                &length(format),
                format,
                b"data",
                &length(data),
            ]
            .concat()
        };
        let spec = WavReader::new(header_for(&[]).as_slice())?.spec();
        check(spec)?;

        let frame = format.get(FRAME_SIZE_AT..).and_then(<[u8]>::first_chunk);
        let frame = u16::from_le_bytes(*frame.ok_or_else(|| missing("format"))?);
        let frame = usize::from(frame.max(1));
        let frames = data.len() / frame;
        if frames as u64 > u64::from(spec.sample_rate) * u64::from(MOST_MINUTES * 60) {
            return Err(TapeError::TooLong(MOST_MINUTES));
        }
        let data = &data[..frames * frame];
        let header = header_for(data);
        Ok(Self { header, data, spec })
    }

    /// Calls `take` with each sample of one channel, from -1 to 1.
    pub fn play(&self, channel: u16, mut take: impl FnMut(f32)) -> Result<(), TapeError> {
        let reader = WavReader::new(self.header.as_slice().chain(self.data))?;
        let first = usize::from(channel);
        let step = usize::from(self.spec.channels);
        match self.spec.sample_format {
            SampleFormat::Float => {
                for sample in reader.into_samples::<f32>().skip(first).step_by(step) {
                    let sample = sample?;
                    take(if sample.is_finite() { sample } else { 0.0 });
                }
            }
            SampleFormat::Int => {
                let full_scale = 2_f32.powi(i32::from(self.spec.bits_per_sample) - 1);
                for sample in reader.into_samples::<i32>().skip(first).step_by(step) {
                    take(sample? as f32 / full_scale);
                }
            }
        }
        Ok(())
    }
}

fn check(spec: WavSpec) -> Result<(), TapeError> {
    if spec.sample_rate < LOWEST_RATE {
        return Err(TapeError::Rate {
            found: spec.sample_rate,
            least: LOWEST_RATE,
        });
    }
    if spec.channels > MOST_CHANNELS {
        return Err(TapeError::Channels {
            found: spec.channels,
            most: MOST_CHANNELS,
        });
    }
    Ok(())
}

/// The contents of the first chunk of this name. If it has no length, or more than the file has
/// left, it is the rest of the file.
fn chunk<'a>(file: &'a [u8], wanted: &[u8; 4]) -> Option<&'a [u8]> {
    let mut rest = file.get(FILE_HEADER..)?;
    loop {
        let (name, after_name) = rest.split_first_chunk::<4>()?;
        let (length, contents) = after_name.split_first_chunk::<4>()?;
        let length = u32::from_le_bytes(*length) as usize;
        if name == wanted {
            let stated = contents.get(..length).filter(|stated| !stated.is_empty());
            return Some(stated.unwrap_or(contents));
        }
        // A chunk of odd length is padded.
        rest = contents.get(length..)?.get(length % 2..)?;
    }
}

impl From<hound::Error> for TapeError {
    fn from(error: hound::Error) -> Self {
        match error {
            hound::Error::FormatError(reason) if reason.contains("bits per sample") => {
                Self::Encoding
            }
            hound::Error::FormatError(reason) => Self::NotWav(reason.to_owned()),
            hound::Error::IoError(_) => Self::NotWav("its header is cut off".to_owned()),
            _ => Self::Encoding,
        }
    }
}
