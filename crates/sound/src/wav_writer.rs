use std::io::{self, Seek, SeekFrom, Write};
use std::ops::Range;

use crate::sound::clamp_rate;
use crate::{Channels, Error};

/// RIFF counts bytes in 32 bits, and the header and a loop need some of them.
const MAX_DATA_BYTES: u64 = u32::MAX as u64 - 256;

/// How a WAV file stores a sample.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bits {
    /// An 8-bit integer.
    Eight,
    /// A 16-bit integer.
    #[default]
    Sixteen,
    /// A 24-bit integer.
    TwentyFour,
    /// A 32-bit float, which keeps every sample exactly.
    Float,
}

impl Bits {
    fn bytes(self) -> u16 {
        match self {
            Self::Eight => 1,
            Self::Sixteen => 2,
            Self::TwentyFour => 3,
            Self::Float => 4,
        }
    }
}

/// Writes a WAV file block by block, for sound that need not fit in memory.
///
/// Dropping the writer completes the file. [`finish`](Self::finish) does the same, and also reports
/// an error.
///
/// ```
/// use std::io::Cursor;
///
/// use coinop_sound::{Bits, Channels, Sound, WavWriter};
///
/// let file = Cursor::new(Vec::new());
/// let mut wav = WavWriter::new(file, 44_100, Channels::Mono, Bits::Sixteen)?;
/// wav.write(&[0.0, 0.5])?;
/// wav.write(&[-0.5])?;
/// let bytes = wav.finish()?.into_inner();
/// assert_eq!(Sound::from_bytes(bytes)?.samples(), [0.0, 0.5, -0.5]);
/// # Ok::<(), coinop_sound::Error>(())
/// ```
#[derive(Debug)]
pub struct WavWriter<W: Write + Seek> {
    /// `None` once the file is finished.
    out: Option<W>,
    start: u64,
    rate: u32,
    channels: Channels,
    bits: Bits,
    data_bytes: u32,
    loop_region: Option<Range<usize>>,
    encoded: Vec<u8>,
}

impl<W: Write + Seek> WavWriter<W> {
    /// Starts a file at the current position of `out`.
    pub fn new(mut out: W, rate: u32, channels: Channels, bits: Bits) -> Result<Self, Error> {
        let start = out.stream_position()?;
        let mut wav = Self {
            out: None,
            start,
            rate: clamp_rate(rate),
            channels,
            bits,
            data_bytes: 0,
            loop_region: None,
            encoded: Vec::new(),
        };
        out.write_all(&wav.header(0))?;
        wav.out = Some(out);
        Ok(wav)
    }

    /// Appends whole interleaved frames. Integer samples are clipped at full scale.
    pub fn write(&mut self, samples: &[f32]) -> Result<(), Error> {
        let width = usize::from(self.bits.bytes());
        let total = u64::from(self.data_bytes) + samples.len() as u64 * width as u64;
        if total > MAX_DATA_BYTES {
            return Err(Error::TooLongForWav);
        }
        let out = self.out.as_mut().expect("finishing consumes the writer");
        let encoded = &mut self.encoded;
        for block in samples.chunks(1 << 14) {
            encoded.clear();
            match self.bits {
                // Of all widths, only this one is unsigned.
                Bits::Eight => encoded.extend(block.iter().map(|&s| integer::<1>(s)[0] ^ 0x80)),
                Bits::Sixteen => encoded.extend(block.iter().flat_map(|&s| integer::<2>(s))),
                Bits::TwentyFour => encoded.extend(block.iter().flat_map(|&s| integer::<3>(s))),
                Bits::Float => encoded.extend(block.iter().flat_map(|s| s.to_le_bytes())),
            }
            out.write_all(encoded)?;
        }
        self.data_bytes = total as u32;
        Ok(())
    }

    /// Marks the frames that repeat when the sound is looped.
    pub fn set_loop_region(&mut self, frames: Range<usize>) {
        self.loop_region = if frames.is_empty() { None } else { Some(frames) };
    }

    /// Completes the header, flushes, and gives the destination back.
    pub fn finish(mut self) -> Result<W, Error> {
        let mut out = self.out.take().expect("finishing consumes the writer");
        self.complete(&mut out)?;
        Ok(out)
    }

    fn complete(&self, out: &mut W) -> io::Result<()> {
        let mut trailer = vec![0; self.data_bytes as usize % 2];
        if let Some(region) = &self.loop_region {
            let nanoseconds = 1_000_000_000 / self.rate;
            let middle_c = 60;
            let sampler = [0, 0, nanoseconds, middle_c, 0, 0, 0, 1, 0];
            let forward_loop = [0, 0, region.start as u32, (region.end - 1) as u32, 0, 0];
            let fields = [60].into_iter().chain(sampler).chain(forward_loop);
            trailer.extend(b"smpl");
            trailer.extend(fields.flat_map(u32::to_le_bytes));
        }
        out.write_all(&trailer)?;
        let end = out.stream_position()?;
        out.seek(SeekFrom::Start(self.start))?;
        out.write_all(&self.header(trailer.len() as u32))?;
        out.seek(SeekFrom::Start(end))?;
        out.flush()
    }

    fn header(&self, trailer_bytes: u32) -> Vec<u8> {
        let float = self.bits == Bits::Float;
        let channels = self.channels.count() as u16;
        let frame_bytes = channels * self.bits.bytes();
        let mut chunks = b"WAVEfmt ".to_vec();
        chunks.extend(u32::to_le_bytes(if float { 18 } else { 16 }));
        chunks.extend([if float { 3 } else { 1 }, channels].map(u16::to_le_bytes).as_flattened());
        let bytes_a_second = self.rate * u32::from(frame_bytes);
        chunks.extend([self.rate, bytes_a_second].map(u32::to_le_bytes).as_flattened());
        chunks.extend([frame_bytes, self.bits.bytes() * 8].map(u16::to_le_bytes).as_flattened());
        if float {
            // Every format but integers has an extension's size and a count of frames.
            chunks.extend(b"\0\0fact\x04\0\0\0");
            chunks.extend((self.data_bytes / u32::from(frame_bytes)).to_le_bytes());
        }
        chunks.extend(b"data");
        chunks.extend(self.data_bytes.to_le_bytes());
        let size = chunks.len() as u32 + self.data_bytes + trailer_bytes;
        [&b"RIFF"[..], &size.to_le_bytes(), &chunks].concat()
    }
}

impl<W: Write + Seek> Drop for WavWriter<W> {
    fn drop(&mut self) {
        if let Some(mut out) = self.out.take() {
            // There is nobody to report an error to.
            self.complete(&mut out).ok();
        }
    }
}

/// The nearest little-endian integer of `BYTES` bytes.
fn integer<const BYTES: usize>(sample: f32) -> [u8; BYTES] {
    let full_scale = f64::from(1 << (8 * BYTES - 1));
    let scaled = (f64::from(sample) * full_scale).clamp(-full_scale, full_scale - 1.0);
    let bytes = ((scaled + 0.5f64.copysign(scaled)) as i32).to_le_bytes();
    std::array::from_fn(|index| bytes[index])
}
