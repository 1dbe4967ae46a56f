//! Opus in Ogg, by RFC 7845, through opus-rs.

use opus_rs::multistream::{ChannelMappingTable, MultistreamDecoder};
use symphonia::core::errors::{Error, Result};
use symphonia::core::packet::Packet;

use super::packets::PacketDecoder;
use crate::decode::little_endian;

const RATE: i32 = 48_000;
/// A packet lasts at most 120 ms.
const MAX_FRAMES: usize = 5_760;

/// For 1 to 8 channels, which of the file's goes to each speaker, in the order of a WAV file.
const SPEAKER_ORDERS: [&[usize]; 8] = [
    &[0],
    &[0, 1],
    &[0, 2, 1],
    &[0, 1, 2, 3],
    &[0, 2, 1, 3, 4],
    &[0, 2, 1, 5, 3, 4],
    &[0, 2, 1, 6, 5, 3, 4],
    &[0, 2, 1, 7, 5, 6, 3, 4],
];

pub(super) struct Opus {
    decoder: MultistreamDecoder,
    table: ChannelMappingTable,
    gain: f32,
}

impl Opus {
    /// `header` is the packet that starts with `OpusHead`.
    pub(super) fn new(header: &[u8]) -> Result<Self> {
        let table = table(header).ok_or(Error::DecodeError("opus: a wrong table of channels"))?;
        let decoder = MultistreamDecoder::new(RATE, table.clone()).map_err(Error::DecodeError)?;
        let decibels = f32::from(little_endian(header, 16, 2) as i16) / 256.0;
        Ok(Self { decoder, table, gain: 10f32.powf(decibels / 20.0) })
    }
}

/// Which decoded channel each speaker plays.
fn table(header: &[u8]) -> Option<ChannelMappingTable> {
    const SILENT: u8 = 255;
    let channels = *header.get(9)?;
    let order = SPEAKER_ORDERS.get(usize::from(channels).checked_sub(1)?)?;
    let one_stream = [1, channels - 1, 0, 1];
    let stored = if *header.get(18)? == 0 { &one_stream } else { &header[19..] };
    let mut table = ChannelMappingTable::parse(1, channels, stored)?;
    table.mapping = order.iter().map(|&channel| table.mapping[channel]).collect();
    let decoded = table.stream_count.checked_add(table.coupled_count)?;
    table.mapping.iter().all(|&channel| channel < decoded || channel == SILENT).then_some(table)
}

impl PacketDecoder for Opus {
    fn decode(&mut self, packet: &Packet, samples: &mut Vec<f32>) -> Result<()> {
        let channels = self.table.mapping.len();
        let mut decoded = vec![0.0; MAX_FRAMES * channels];
        let frames = self.decoder.decode(&packet.data, MAX_FRAMES, &mut decoded);
        let count = frames.map_err(Error::DecodeError)? * channels;
        samples.extend(decoded[..count].iter().map(|sample| sample * self.gain));
        Ok(())
    }

    fn reset(&mut self) {
        if let Ok(decoder) = MultistreamDecoder::new(RATE, self.table.clone()) {
            self.decoder = decoder;
        }
    }
}
