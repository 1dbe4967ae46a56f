//! Tells a file's format by its content, and opens the reader for it.

use super::{Input, Opened, wav};
use crate::Error;

/// The furthest mark is that of a MOD file.
const START_BYTES: u64 = 1084;
const MAX_ID3_TAGS: usize = 8;

#[derive(Clone, Copy)]
enum Format {
    Wav,
    Aiff,
    Ogg,
    /// Another that symphonia reads, by its name.
    Compressed(&'static str),
    /// Its name, and the type that reads it.
    NotARecording(&'static str, &'static str),
    NotRead(&'static str),
}

const MIDI: Format = Format::NotARecording("MIDI", "Tune");
const MODULE: Format = Format::NotARecording("a tracker module", "Module");
const SOUND_FONT: Format = Format::NotARecording("a SoundFont", "SoundFont");

/// Each format with the bytes that mark it, and where they are. The first that fits counts.
#[rustfmt::skip]
const MARKS: &[(usize, &[u8], Format)] = &[
    (0, b"RIFX",             Format::NotRead("big-endian WAV (RIFX)")),
    (8, b"WAVE",             Format::Wav),
    (8, b"AIFF",             Format::Aiff),
    (8, b"AIFC",             Format::Aiff),
    (0, b"OggS",             Format::Ogg),
    (0, b"fLaC",             Format::Compressed("FLAC")),
    (4, b"ftyp",             Format::Compressed("M4A")),
    (8, b"RMP3",             Format::Compressed("MP3")),
    (0, b"MThd",             MIDI),
    (8, b"RMID",             MIDI),
    (8, b"sfbk",             SOUND_FONT),
    (0, b"Extended Module:", MODULE),
    (0, b"IMPM",             MODULE),
    (44, b"SCRM",            MODULE),
    (1080, b"M.K.",          MODULE),
    (1080, b"6CHN",          MODULE),
    (1080, b"8CHN",          MODULE),
    (0, b"\x30\x26\xb2\x75", Format::NotRead("WMA")),
    (8, b"XWMA",             Format::NotRead("WMA")),
    (0, b"\x1a\x45\xdf\xa3", Format::NotRead("WebM or Matroska")),
    (8, b"AVI ",             Format::NotRead("AVI")),
    (0, b"FLV\x01",          Format::NotRead("Flash video")),
    (0, b"\0\0\x01\xba",     Format::NotRead("MPEG video")),
    (0, b"riff.",            Format::NotRead("Wave64")),
    (0, b"caff",             Format::NotRead("CAF")),
    (0, b".snd",             Format::NotRead("Sun AU")),
    (0, b"Creative Voice",   Format::NotRead("Creative VOC")),
    (8, b"8SVX",             Format::NotRead("Amiga 8SVX")),
    (0, b"MAC ",             Format::NotRead("Monkey's Audio")),
    (0, b"wvpk",             Format::NotRead("WavPack")),
    (0, b"TTA1",             Format::NotRead("True Audio")),
    (0, b"MPCK",             Format::NotRead("Musepack")),
    (0, b"qoaf",             Format::NotRead("QOA")),
    (0, b"#!AMR",            Format::NotRead("AMR")),
    (0, b"\x0b\x77",         Format::NotRead("AC-3")),
    (0, b"\x7f\xfe\x80\x01", Format::NotRead("DTS")),
    (0, b".RMF",             Format::NotRead("RealAudio")),
    (0, b"FSB",              Format::NotRead("an FMOD bank")),
    (0, b"Vgm ",             Format::NotRead("VGM")),
    (0, b"NESM",             Format::NotRead("NSF")),
    (0, b"SNES-SPC",         Format::NotRead("SPC")),
    (1, b"SID\0",            Format::NotRead("SID")),
    (0, b"MO3",              Format::NotRead("MO3")),
    (0, b"MMD",              Format::NotRead("OctaMED")),
];

pub(super) fn open(input: Input) -> Result<Opened, Error> {
    if input.len() == 0 {
        return Err(Error::Empty);
    }
    let content = after_tags(&input)?;
    let is_tagged = content.len() < input.len();
    match format(&content.read_at(0, START_BYTES)?) {
        Some(Format::Wav) => wav::open(&content),
        Some(Format::Aiff) => with_decoders!("AIFF", super::aiff::open(&content)),
        Some(Format::Ogg) => with_decoders!("Ogg", super::compressed::open_ogg(content)),
        Some(Format::Compressed(name)) => with_decoders!(name, super::compressed::open(input)),
        Some(Format::NotARecording(format, reader)) => Err(Error::NotARecording { format, reader }),
        Some(Format::NotRead(name)) => Err(Error::Unsupported(name.into())),
        None if is_tagged => with_decoders!("MP3", super::compressed::open(input)),
        #[cfg(feature = "decoders")]
        None => super::compressed::find_mp3(input).ok_or(Error::UnknownFormat),
        #[cfg(not(feature = "decoders"))]
        None => Err(Error::UnknownFormat),
    }
}

fn format(start: &[u8]) -> Option<Format> {
    let has = |at: usize, mark| start.get(at..).is_some_and(|rest| rest.starts_with(mark));
    match (MARKS.iter().find(|(at, mark, _)| has(*at, mark)), start) {
        (Some((.., format)), _) => Some(*format),
        (None, [0xff, 0xf4 | 0xf5 | 0xfc | 0xfd, ..]) => Some(Format::Compressed("MP2")),
        (None, [0xff, 0xe2..=0xfb, ..]) => Some(Format::Compressed("MP3")),
        (None, _) => None,
    }
}

/// What follows the ID3 tags that taggers put before a file of any format.
fn after_tags(input: &Input) -> Result<Input, Error> {
    let mut at = 0;
    for _ in 0..MAX_ID3_TAGS {
        let [b'I', b'D', b'3', _, _, flags, ref size @ ..] = input.read_at(at, 10)?[..] else {
            break;
        };
        let footer = if flags & 0x10 == 0 { 0 } else { 10 };
        at += 10 + footer + size.iter().fold(0, |high, &low| high << 7 | u64::from(low & 0x7f));
        // Some leave padding that the size does not count.
        at += input.read_at(at, 4096)?.iter().take_while(|&&byte| byte == 0).count() as u64;
    }
    Ok(input.part(at, u64::MAX))
}
