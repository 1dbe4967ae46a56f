//! A MIDI file in which 32 notes are held at every moment: two on each channel but the drums',
//! and two more on the first. It uses 15 families, and drums play on top.

pub const VOICES: usize = 32;
pub const SECONDS: usize = 20;

const TICKS_A_BEAT: u8 = 96;

pub fn bytes() -> Vec<u8> {
    let channels = || (0..16u8).filter(|&channel| channel != 9);
    let mut track = Vec::new();
    for (channel, family) in channels().zip(0..) {
        track.extend([0, 0xC0 | channel, family * 8, 0, 0xB0 | channel, 10, channel * 8]);
    }
    for beat in 0..2 * SECONDS as u8 {
        let notes = || channels().chain([0]).flat_map(|channel| [channel; 2]).zip(0..);
        let key = |voice: u8| 40 + voice + beat % 12;
        track.extend(notes().flat_map(|(channel, voice)| [0, 0x90 | channel, key(voice), 70]));
        track.extend([0, 0x99, [36, 38][usize::from(beat % 2)], 90, 0, 0x99, 42, 90]);
        track.extend([TICKS_A_BEAT, 0x89, 42, 0]);
        track.extend(notes().flat_map(|(channel, voice)| [0, 0x80 | channel, key(voice), 0]));
    }
    track.extend([0, 0xFF, 0x2F, 0]);
    let length = (track.len() as u32).to_be_bytes();
    [b"MThd\0\0\0\x06\0\0\0\x01\0", &[TICKS_A_BEAT][..], b"MTrk", &length, &track].concat()
}
