//! The frames of a FLAC file, by RFC 9639, for two things that symphonia 0.6 gets wrong.
//!
//! It keeps the difference of two channels in 32 bits, where deep samples need 33. And it takes
//! frames whose rate differs from the file's for the tail of the frame before them.

use symphonia::core::errors::{Result, decode_error};
use symphonia::core::io::{BitReaderLtr, FiniteBitStream, ReadBitsLtr};
use symphonia::core::packet::Packet;

use super::packets::PacketDecoder;

/// The channel assignments in which one of two channels is their difference.
const LEFT_SIDE: u8 = 8;
const SIDE_RIGHT: u8 = 9;
const MID_SIDE: u8 = 10;

const FIXED_PREDICTORS: [&[i64]; 5] = [&[], &[1], &[2, -1], &[3, -3, 1], &[4, -6, 4, -1]];

#[derive(Clone, Copy)]
pub(super) struct Flac {
    pub(super) bits: u32,
    pub(super) channels: usize,
}

impl Flac {
    /// Whether a second frame follows the first in `packet`, with another rate, depth or count
    /// of channels.
    pub(super) fn changes_within(self, packet: &[u8]) -> bool {
        let format = |frame: &[u8]| match *frame {
            [0xff, 0xf8 | 0xf9, rate, layout, ..] => {
                Some((rate & 15, layout & 15, channel_count(layout >> 4)))
            }
            _ => None,
        };
        let second = self.frame(packet).ok().and_then(|(_, bytes)| format(packet.get(bytes..)?));
        second.is_some() && second != format(packet)
    }

    /// The samples of each channel, and how many bytes the frame has.
    fn frame(self, packet: &[u8]) -> Result<(Vec<Vec<i64>>, usize)> {
        let mut reader = BitReaderLtr::new(packet);
        let (frames, assignment) = header(&mut reader)?;
        if channel_count(assignment) != self.channels {
            return decode_error("flac: the channels change");
        }
        let mut channels = Vec::new();
        for channel in 0..self.channels {
            let is_side =
                matches!((assignment, channel), (LEFT_SIDE | MID_SIDE, 1) | (SIDE_RIGHT, 0));
            channels.push(subframe(&mut reader, frames, self.bits + u32::from(is_side))?);
        }
        if let [first, second] = &mut channels[..] {
            for (first, second) in first.iter_mut().zip(second) {
                [*first, *second] = left_and_right(assignment, *first, *second);
            }
        }
        let checksum_bytes = 2;
        Ok((channels, packet.len() - (reader.bits_left() / 8) as usize + checksum_bytes))
    }
}

impl PacketDecoder for Flac {
    fn decode(&mut self, packet: &Packet, samples: &mut Vec<f32>) -> Result<()> {
        let (channels, _) = self.frame(&packet.data)?;
        let full_scale = 2f32.powi(self.bits as i32 - 1);
        for frame in 0..channels[0].len() {
            samples.extend(channels.iter().map(|channel| channel[frame] as f32 / full_scale));
        }
        Ok(())
    }

    fn reset(&mut self) {}
}

fn channel_count(assignment: u8) -> usize {
    if assignment < LEFT_SIDE { usize::from(assignment) + 1 } else { 2 }
}

/// The count of frames, and the channel assignment.
fn header(reader: &mut BitReaderLtr) -> Result<(usize, u8)> {
    reader.ignore_bits(16)?;
    let size_code = reader.read_bits_leq32(4)?;
    let rate_code = reader.read_bits_leq32(4)?;
    let assignment = reader.read_bits_leq32(4)? as u8;
    reader.ignore_bits(4)?;
    // The frame's number is coded as a character is in UTF-8.
    let number_bytes = (reader.read_bits_leq32(8)? as u8).leading_ones().max(1);
    reader.ignore_bits(8 * (number_bytes - 1))?;
    let frames = match size_code {
        0 => return decode_error("flac: a reserved block size"),
        1 => 192,
        2..=5 => 144 << size_code,
        6 => reader.read_bits_leq32(8)? + 1,
        7 => reader.read_bits_leq32(16)? + 1,
        _ => 1 << size_code,
    };
    let rate_bits = match rate_code {
        12 => 8,
        13 | 14 => 16,
        _ => 0,
    };
    let checksum_bits = 8;
    reader.ignore_bits(rate_bits + checksum_bits)?;
    Ok((frames as usize, assignment))
}

fn left_and_right(assignment: u8, first: i64, second: i64) -> [i64; 2] {
    match assignment {
        LEFT_SIDE => [first, first.wrapping_sub(second)],
        SIDE_RIGHT => [first.wrapping_add(second), second],
        MID_SIDE => {
            let sum = first << 1 | second & 1;
            [sum.wrapping_add(second) >> 1, sum.wrapping_sub(second) >> 1]
        }
        _ => [first, second],
    }
}

fn subframe(reader: &mut BitReaderLtr, frames: usize, bits: u32) -> Result<Vec<i64>> {
    let kind = reader.read_bits_leq32(7)? as usize;
    let wasted_bits = if reader.read_bool()? { reader.read_unary_zeros()? + 1 } else { 0 };
    if wasted_bits >= bits {
        return decode_error("flac: a subframe without bits");
    }
    let bits = bits - wasted_bits;
    let mut samples = Vec::with_capacity(frames);
    match kind {
        0 => samples.resize(frames, reader.read_bits_leq64_signed(bits)?),
        1 => read_plain(reader, frames, bits, &mut samples)?,
        8..=12 => {
            read_plain(reader, kind - 8, bits, &mut samples)?;
            read_residuals(reader, frames, &mut samples)?;
            predict(&mut samples, FIXED_PREDICTORS[kind - 8], 0);
        }
        32..=63 => {
            read_plain(reader, kind - 31, bits, &mut samples)?;
            let precision = reader.read_bits_leq32(4)? + 1;
            let shift = reader.read_bits_leq32(5)?;
            let mut coefficients = Vec::new();
            read_plain(reader, kind - 31, precision, &mut coefficients)?;
            read_residuals(reader, frames, &mut samples)?;
            predict(&mut samples, &coefficients, shift);
        }
        _ => return decode_error("flac: a reserved kind of subframe"),
    }
    Ok(samples.into_iter().map(|sample| sample << wasted_bits).collect())
}

fn read_plain(
    reader: &mut BitReaderLtr,
    count: usize,
    bits: u32,
    out: &mut Vec<i64>,
) -> Result<()> {
    for _ in 0..count {
        out.push(if bits == 0 { 0 } else { reader.read_bits_leq64_signed(bits)? });
    }
    Ok(())
}

/// Fills `samples` up to `frames` with the Rice-coded errors of a prediction.
fn read_residuals(reader: &mut BitReaderLtr, frames: usize, samples: &mut Vec<i64>) -> Result<()> {
    let parameter_bits = 4 + reader.read_bits_leq32(2)?;
    let partitions = 1 << reader.read_bits_leq32(4)?;
    let partition_frames = frames / partitions;
    if !frames.is_multiple_of(partitions) || partition_frames < samples.len() || parameter_bits > 5
    {
        return decode_error("flac: the partitions do not fit");
    }
    for partition in 1..=partitions {
        let count = partition * partition_frames - samples.len();
        let parameter = reader.read_bits_leq32(parameter_bits)?;
        if parameter == (1 << parameter_bits) - 1 {
            let bits = reader.read_bits_leq32(5)?;
            read_plain(reader, count, bits, samples)?;
            continue;
        }
        for _ in 0..count {
            let high = i64::from(reader.read_unary_zeros()?);
            let folded = high << parameter | i64::from(reader.read_bits_leq32(parameter)?);
            samples.push(folded >> 1 ^ -(folded & 1));
        }
    }
    Ok(())
}

/// Adds to each error the prediction from the samples before it.
fn predict(samples: &mut [i64], coefficients: &[i64], shift: u32) {
    for at in coefficients.len()..samples.len() {
        let terms = samples[..at].iter().rev().zip(coefficients);
        let sum = terms.fold(0i64, |sum, (sample, by)| sum.wrapping_add(sample.wrapping_mul(*by)));
        samples[at] = samples[at].wrapping_add(sum >> shift);
    }
}
