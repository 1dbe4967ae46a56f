//! The less common formats, and files that are unusual but right.

use coinop_sound::{Bits, Decoder, Sound, Stream, Warning};

use crate::compressed::{FRAMES, assert_seeks_exactly, fixture, likeness, original};
use crate::wav::{chunk, format, wav};
use crate::{mutate, sine, take, worst_difference};

const ADPCM: [&str; 3] = ["microsoft.wav", "ima.wav", "ima.aiff"];

fn whole(file: &[u8]) -> Sound {
    let sound = Sound::from_bytes(file).unwrap();
    assert_eq!(sound.warning(), None);
    sound
}

fn refusal(file: &[u8]) -> String {
    Sound::from_bytes(file).unwrap_err().to_string()
}

fn aiff_chunk(name: &[u8], body: &[u8]) -> Vec<u8> {
    [name, &(body.len() as u32).to_be_bytes(), body, &vec![0; body.len() % 2]].concat()
}

/// Two mono frames at 22,050 Hz.
fn aiff(kind: &[u8], bits: u8, data: &[u8], more: &[u8]) -> Vec<u8> {
    let rate = [0x40, 0x0d, 0xac, 0x44, 0, 0, 0, 0, 0, 0];
    let common = aiff_chunk(b"COMM", &[&[0, 1, 0, 0, 0, 2, 0, bits][..], &rate, kind].concat());
    let samples = aiff_chunk(b"SSND", &[&[0, 0, 0, 1, 0, 0, 0, 0, 9], data].concat());
    let form = if kind.is_empty() { b"AIFF" } else { b"AIFC" };
    aiff_chunk(b"FORM", &[form, &samples[..], &common, more].concat())
}

fn looped_aiff() -> Vec<u8> {
    let markers = aiff_chunk(b"MARK", b"\0\x02\0\x07\0\0\0\x02\x02ab\0\0\x03\0\0\0\x01\0\0");
    let instrument = aiff_chunk(b"INST", &[0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 3, 0, 7]);
    aiff(b"", 8, &[0x40, 0x80], &[markers, instrument].concat())
}

#[test]
fn aiff_decodes_in_every_width_and_byte_order_with_its_loop() {
    let floats = [0.5, -1.0].map(f32::to_be_bytes).concat();
    for (kind, bits, data) in [
        (&b""[..], 8, &[0x40, 0x80][..]),
        (b"", 12, &[0x40, 0, 0x80, 0]),
        (b"NONE", 24, &[0x40, 0, 0, 0x80, 0, 0]),
        (b"sowt", 16, &[0, 0x40, 0, 0x80]),
        (b"raw ", 8, &[0xc0, 0]),
        (b"FL32", 32, &floats),
    ] {
        assert_eq!(whole(&aiff(kind, bits, data, &[])), Sound::mono([0.5, -1.0], 22_050));
    }
    assert_eq!(whole(&looped_aiff()).loop_region(), Some(1..2));
}

#[test]
fn adpcm_is_close_to_its_original_and_seeks_to_the_frame() {
    for name in ADPCM {
        let sound = whole(&fixture(name));
        // The encoder fills up its last block, and starts with a step that is too small.
        assert!((4_410..5_500).contains(&sound.frames()), "{name}: {sound:?}");
        let [decoded, original] =
            [sound.samples(), &original(44_100)].map(|it| it[200..8_820].to_vec());
        assert!(worst_difference(&decoded, &original) < 0.02, "{name}");
        assert_seeks_exactly(&fixture(name), &[4_000, 0, 1_017], 0.0);
    }
}

#[test]
fn the_last_block_of_adpcm_may_be_short_or_trimmed() {
    // Each block starts at 0.5, and the code 0 adds nothing at the smallest step.
    let file = wav(&format(0x11, 1, 8, 4), &[0, 0x40, 0, 0, 0, 0, 0, 0, 0, 0x40, 0, 0, 0, 0]);
    assert_eq!(whole(&file).samples(), [0.5; 9 + 5]);
    for (stated, frames) in [(12u32, 12), (2, 14), (99, 14)] {
        let file = [file.clone(), chunk(b"fact", &stated.to_le_bytes())].concat();
        assert_eq!(whole(&file).frames(), frames);
    }
}

#[test]
fn mp2_is_its_original_after_the_filter_banks_delay() {
    let sound = whole(&fixture("short.mp2"));
    assert_eq!(sound.frames(), 8_820usize.next_multiple_of(1_152));
    assert!(likeness(&sound.samples()[2 * 481..2 * 8_820], 44_100) > 23.0);
}

#[test]
fn a_wrapper_or_a_tag_changes_no_sample() {
    for (tag, name) in [(0x55, "chirp.mp3"), (0x50, "short.mp2")] {
        assert_eq!(whole(&wav(&format(tag, 2, 1, 0), &fixture(name))), whole(&fixture(name)));
    }
    let plain = sine(440.0, 8_000, 99).looping_over(5..50).to_wav(Bits::Sixteen).unwrap();
    for file in [plain, looped_aiff(), fixture("chirp.ogg"), fixture("chirp.flac")] {
        let tagged = [&b"ID3\x03\0\0\0\0\x01\x02"[..], &[0; 130 + 7], &file].concat();
        assert_eq!(whole(&tagged), whole(&file));
    }
}

#[test]
fn flac_of_32_bits_is_lossless_in_stereo() {
    let sound = whole(&fixture("deep.flac"));
    // The channels are nearly opposite, so their difference needs 33 bits.
    let original = original(44_100);
    let opposed = original.chunks(2).flat_map(|it| [1.9 * it[0], -1.9 * it[0] + 0.1 * it[1]]);
    assert!(worst_difference(sound.samples(), &Vec::from_iter(opposed.take(2 * 882))) < 1e-6);
}

#[test]
fn an_ogg_that_starts_late_is_whole() {
    let late = fixture("late.ogg");
    assert_eq!(whole(&late).samples(), whole(&fixture("chirp.ogg")).samples());
    assert_eq!(Decoder::from_bytes(late.clone()).unwrap().frames(), Some(FRAMES as u64));
    assert_seeks_exactly(&late, &[39_000, 0, 20_000], 1e-6);
}

#[test]
fn a_chained_ogg_is_its_links_in_a_row() {
    let links = ["chirp.ogg", "surround.ogg", "late.ogg", "late.ogg"].map(fixture);
    let samples = links.each_ref().map(|link| whole(link).samples().to_vec()).concat();
    let chain = links.concat();
    assert_eq!(whole(&chain).samples(), samples);
    assert_eq!(
        Decoder::from_bytes(chain.clone()).unwrap().frames(),
        Some(samples.len() as u64 / 2)
    );
    assert_seeks_exactly(&chain, &[120_000, 0, FRAMES, 44_000, 60_000], 1e-6);

    let mended = Sound::from_bytes([&links[0][..6_000], &links[2]].concat()).unwrap();
    assert!(matches!(mended.warning(), Some(Warning::Damaged { .. })));
    assert!(mended.samples().ends_with(whole(&links[2]).samples()));
}

#[test]
fn a_change_of_rate_is_refused_and_ends_a_stream() {
    let slow_flac = fixture("slow.flac");
    let first_frame = slow_flac.windows(2).position(|it| it == [0xff, 0xf8]).unwrap();
    let flac = [&fixture("chirp.flac"), &slow_flac[first_frame..]].concat();
    for file in [flac, [fixture("bare.mp3"), fixture("slow.mp3")].concat()] {
        assert!(refusal(&file).contains("whose rate or channels change"), "{}", refusal(&file));
        let stream = Stream::from_bytes(file).unwrap();
        assert!(take(&mut stream.offline_reader(None), usize::MAX).len() >= 2 * FRAMES);
        assert!(matches!(stream.warning(), Some(Warning::FormatChange { .. })));
    }
}

#[test]
fn what_is_not_read_is_refused_by_its_name() {
    let speex = [&b"OggS\0\x02"[..], &[0; 20], b"\x01\x50Speex   ", &[0; 72]].concat();
    for (file, message) in [
        (&b"\x30\x26\xb2\x75\x8e\x66\xcf\x11"[..], "WMA is not read"),
        (b"ID3\x04\0\0\0\0\0\0MAC \x96\x0f", "Monkey's Audio is not read"),
        (&speex, "Speex is not read"),
        (&wav(&format(0x31, 1, 65, 0), &[0]), "GSM in WAV is not read"),
        (&aiff(b"MAC3", 8, &[], &[]), "AIFF of the type \"mac3\" with 8 bits is not read"),
        (b"MThd\0\0\0\x06", "MIDI is not a recording; load it as a `Tune`"),
    ] {
        assert_eq!(refusal(file), message);
    }
}

#[test]
fn these_readers_survive_mutation() {
    let chain = ["surround.ogg", "late.ogg"].map(fixture).concat();
    let files = [chain, looped_aiff(), fixture("deep.flac"), fixture("short.mp2")];
    mutate(&[&ADPCM.map(fixture)[..], &files].concat(), 500);
}

#[cfg(not(feature = "opus"))]
#[test]
fn opus_names_its_feature() {
    assert_eq!(refusal(&fixture("chirp.opus")), "Opus is read only with the feature `opus`");
}

#[cfg(feature = "opus")]
mod opus {
    use super::*;
    use crate::compressed::assert_keeps_its_sides;

    #[test]
    fn it_has_the_length_timing_and_loop_of_its_original() {
        let sound = whole(&fixture("long.opus"));
        assert_eq!((sound.rate(), sound.frames()), (48_000, FRAMES));
        assert_eq!(sound.loop_region(), Some(1_000..FRAMES));
        assert!(likeness(sound.samples(), 48_000) > 23.0);
        assert_eq!(whole(&fixture("chirp.opus")).frames(), 2_400);
        assert_keeps_its_sides(&whole(&fixture("surround.opus")));
        assert_seeks_exactly(&fixture("long.opus"), &[39_000, 0, 20_000, 1], 0.01);
    }

    #[test]
    fn a_chain_whose_rate_changes_is_refused() {
        let chain = ["chirp.ogg", "long.opus"].map(fixture).concat();
        assert_eq!(
            refusal(&chain),
            "a chain whose rate changes from 44100 to 48000 Hz is not read"
        );
    }

    #[test]
    fn its_reader_survives_mutation() {
        mutate(&["long.opus", "surround.opus"].map(fixture), 100);
    }
}
