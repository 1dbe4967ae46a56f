use coinop_sound::{Bits, Channels, Decoder, Error, Sound, Warning, WavWriter};

use crate::{mutate, sine, take, worst_difference};

pub(crate) fn chunk(name: &[u8], body: &[u8]) -> Vec<u8> {
    [name, &(body.len() as u32).to_le_bytes(), body, &vec![0; body.len() % 2]].concat()
}

pub(crate) fn format(tag: u16, channels: u16, bytes: u16, bits: u16) -> Vec<u8> {
    let block = channels * bytes;
    [tag, channels, 8_000, 0, 0, 0, block, bits].map(u16::to_le_bytes).concat()
}

fn extensible(tag: u16, channels: u16, bytes: u16, valid_bits: u16, mask: u16) -> Vec<u8> {
    let more = [22, valid_bits, mask, 0, tag, 0, 0, 0x10, 0x80, 0xaa00, 0x3800, 0x719b];
    [format(0xfffe, channels, bytes, bytes * 8), more.map(u16::to_le_bytes).concat()].concat()
}

pub(crate) fn wav(format: &[u8], data: &[u8]) -> Vec<u8> {
    let chunks =
        [&b"WAVE"[..], &chunk(b"fmt ", format), &chunk(b"LIST", b"odd"), &chunk(b"data", data)];
    chunk(b"RIFF", &chunks.concat())
}

fn samples(file: &[u8]) -> Vec<f32> {
    let sound = Sound::from_bytes(file).unwrap();
    assert_eq!(sound.warning(), None);
    sound.samples().to_vec()
}

/// Files that each hold 0.5 and −1.
#[rustfmt::skip]
fn every_width() -> Vec<Vec<u8>> {
    vec![
        wav(&format(1, 1, 1, 8), &[0xc0, 0x00]),
        wav(&format(1, 1, 2, 16), &[0, 0x40, 0, 0x80]),
        wav(&format(1, 1, 2, 12), &[0, 0x40, 0, 0x80]),
        wav(&format(1, 1, 3, 24), &[0, 0, 0x40, 0, 0, 0x80]),
        wav(&format(1, 1, 4, 24), &[0, 0, 0x40, 0, 0, 0, 0x80, 0xff]),
        wav(&format(1, 1, 4, 32), &[0, 0, 0, 0x40, 0, 0, 0, 0x80]),
        wav(&format(1, 1, 8, 64), &[1 << 62, i64::MIN].map(i64::to_le_bytes).concat()),
        wav(&format(3, 1, 4, 32), &[0.5, -1.0].map(f32::to_le_bytes).concat()),
        wav(&format(3, 2, 8, 64), &[0.5, -1.0].map(f64::to_le_bytes).concat()),
        wav(&extensible(1, 2, 4, 24, 3), &[0, 0, 0, 0x40, 0, 0, 0, 0x80]),
        wav(&extensible(3, 1, 4, 32, 4), &[0.5, -1.0].map(f32::to_le_bytes).concat()),
    ]
}

#[test]
fn every_width_decodes() {
    for (index, file) in every_width().iter().enumerate() {
        assert_eq!(samples(file), [0.5, -1.0], "file {index}");
    }
}

#[test]
fn twenty_four_bits_are_found_at_the_low_end_of_four_bytes_too() {
    let file = wav(&extensible(1, 1, 4, 24, 4), &[0xa0, 0xff, 0xff, 0, 0, 0, 0x40, 0]);
    assert_eq!(samples(&file), [-96.0 / 8_388_608.0, 0.5]);
}

#[test]
fn mu_law_and_a_law_give_the_values_of_g711() {
    let decode = |tag, codes| samples(&wav(&format(tag, 1, 1, 8), codes)).into_iter();
    let mu: Vec<_> = decode(7, &[0x00, 0x80, 0xff, 0xef]).map(|s| s * 32_768.0).collect();
    assert_eq!(mu, [-32_124.0, 32_124.0, 0.0, 132.0]);
    let a: Vec<_> = decode(6, &[0x2a, 0xaa, 0xd5, 0x55]).map(|s| s * 32_768.0).collect();
    assert_eq!(a, [-32_256.0, 32_256.0, 8.0, -8.0]);
}

#[test]
fn surround_is_mixed_down_by_speaker_and_cannot_clip() {
    let mixed = |frame: [f32; 6]| {
        samples(&wav(&extensible(3, 6, 4, 32, 0x3f), &frame.map(f32::to_le_bytes).concat()))
    };
    let front = 1.0 / (1.0 + 2f32.sqrt());
    let others = front / 2f32.sqrt();
    assert!(worst_difference(&mixed([1., 0., 0., 0., 0., 0.]), &[front, 0.0]) < 1e-6);
    assert!(worst_difference(&mixed([0., 0., 1., 0., 0., 0.]), &[others, others]) < 1e-6);
    assert!(worst_difference(&mixed([0., 0., 0., 0., 0., 1.]), &[0.0, others]) < 1e-6);
    assert!(worst_difference(&mixed([1.0; 6]), &[1.0, 1.0]) < 1e-6);
}

#[test]
fn what_is_written_comes_back_with_its_loop() {
    let sound = sine(440.0, 22_050, 1_001).looping_over(10..900);
    for (bits, step) in [
        (Bits::Eight, 2f32.powi(-7)),
        (Bits::Sixteen, 2f32.powi(-15)),
        (Bits::TwentyFour, 2f32.powi(-23)),
        (Bits::Float, 0.0),
    ] {
        let read = Sound::from_bytes(sound.to_wav(bits).unwrap()).unwrap();
        assert_eq!((read.rate(), read.channels()), (22_050, Channels::Mono));
        assert_eq!(read.loop_region(), Some(10..900));
        assert!(worst_difference(read.samples(), sound.samples()) <= step / 2.0);
    }
    assert_eq!(samples(&Sound::default().to_wav(Bits::Sixteen).unwrap()), []);
}

#[test]
fn a_sampler_chunk_names_the_last_frame_of_its_loop() {
    let sampler = [0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, 2, 5, 0, 0].map(u32::to_le_bytes).concat();
    let file = [wav(&format(1, 1, 1, 8), &[0x80; 9]), chunk(b"smpl", &sampler)].concat();
    assert_eq!(Sound::from_bytes(file).unwrap().loop_region(), Some(2..6));
}

#[test]
fn the_writer_clips_and_gives_the_plain_44_byte_header() {
    let bytes = Sound::mono([2.0, -2.0], 8_000).to_wav(Bits::Sixteen).unwrap();
    let header = b"RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\x04\0\0\0";
    assert_eq!(bytes, [&header[..], &[0xff, 0x7f, 0x00, 0x80]].concat());
}

#[test]
fn sizes_that_were_never_filled_in_mean_the_rest_of_the_file() {
    for (riff, data) in [(0, 0), (36, 0), (u32::MAX, u32::MAX), (0x7fff_f024, 0x7fff_f000)] {
        let mut file = Sound::mono([0.5, -1.0], 8_000).to_wav(Bits::Sixteen).unwrap();
        file[4..8].copy_from_slice(&u32::to_le_bytes(riff));
        file[40..44].copy_from_slice(&u32::to_le_bytes(data));
        assert_eq!(samples(&file), [0.5, -1.0]);
    }
}

#[test]
fn rf64_takes_its_size_from_its_own_chunk() {
    let sizes = chunk(b"ds64", &[0, 2, 2].map(u64::to_le_bytes).concat());
    let format = chunk(b"fmt ", &format(1, 1, 1, 8));
    let file =
        [&b"RF64\xff\xff\xff\xffWAVE"[..], &sizes, &format, b"data\xff\xff\xff\xff\xc0\0more"];
    assert_eq!(samples(&file.concat()), [0.5, -1.0]);
}

#[test]
fn a_file_cut_anywhere_gives_an_error_or_its_good_part_with_a_warning() {
    let file = Sound::stereo([0.5; 20], 8_000).to_wav(Bits::Sixteen).unwrap();
    for length in 0..file.len() {
        let frames = length.saturating_sub(44) / 4;
        let warning = Some(Warning::CutOff { seconds: frames as f64 / 8_000.0 });
        let read = Sound::from_bytes(&file[..length]).map(|it| (it.frames(), it.warning()));
        assert_eq!(read.ok(), (frames > 0).then_some((frames, warning)), "{length} bytes");
    }
}

#[test]
fn errors_name_the_cause_and_the_file() {
    let message = |bytes: &[u8]| Sound::from_bytes(bytes).unwrap_err().to_string();
    assert_eq!(message(b""), "the file is empty");
    assert_eq!(
        message(b"\x89PNG\r\n\x1a\n and so on"),
        "not a WAV, AIFF, MP2, MP3, M4A, Ogg or FLAC file"
    );
    assert_eq!(
        message(&wav(&format(9, 1, 1, 4), &[0])),
        "the format 0x0009 with 4 bits in WAV is not read"
    );
    assert!(message(&wav(&format(1, 0, 1, 8), &[0])).contains("no channels"));
    let error = Sound::open("no such folder/boom.wav").unwrap_err();
    assert!(error.to_string().starts_with("no such folder/boom.wav: "), "{error}");
    assert!(matches!(error, Error::File { cause, .. } if matches!(*cause, Error::Io(_))));
}

#[test]
fn a_decoder_seeks_to_the_frame() {
    let sound = sine(440.0, 8_000, 200_000);
    let mut decoder = Decoder::from_bytes(sound.to_wav(Bits::Float).unwrap()).unwrap();
    for frame in [150_001, 7, 40_000, 199_990, 200_000] {
        decoder.seek(frame as u64);
        assert_eq!(take(&mut decoder, 50), sound.samples()[frame..(frame + 50).min(200_000)]);
    }
}

#[test]
fn the_wav_reader_survives_mutation() {
    let looped = sine(440.0, 8_000, 100).looping_over(5..50).to_wav(Bits::Sixteen).unwrap();
    let surround = wav(&extensible(1, 6, 2, 16, 0x3f), &[7; 120]);
    mutate(&[every_width(), vec![looped, surround]].concat(), 5_000);
}

#[test]
fn a_writer_that_is_dropped_completes_its_file() {
    let mut file = std::io::Cursor::new(Vec::new());
    {
        let mut wav = WavWriter::new(&mut file, 8_000, Channels::Mono, Bits::Sixteen).unwrap();
        wav.write(&[0.5; 3]).unwrap();
    }
    let bytes = file.into_inner();
    assert_eq!(bytes[4..8], 42_u32.to_le_bytes(), "the size of the RIFF chunk");
    assert_eq!(bytes[40..44], 6_u32.to_le_bytes(), "the size of the data chunk");
}
