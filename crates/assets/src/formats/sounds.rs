//! All that is heard.

use coinop_sound::{Bits, DEFAULT_RATE, Sound, Stream, Warning};

use crate::{Cause, File, Load};

impl Load for Sound {
    const EXTENSIONS: &[&str] =
        &["wav", "ogg", "mp3", "flac", "m4a", "opus", "aif", "aiff", "aifc", "mp2"];

    fn load(file: &File) -> Result<Self, Cause> {
        #[cfg(feature = "sfxr")]
        if crate::path::has_extension(file.path(), &["json", "sfxr"]) {
            return Ok(coinop_synth::sfxr(&file.text()?)?);
        }
        let sound = Self::from_bytes(file.bytes())?;
        refuse(sound.warning())?;
        Ok(sound)
    }

    fn placeholder() -> Self {
        Self::mono(vec![0.0; DEFAULT_RATE as usize / 10], DEFAULT_RATE)
    }
}

impl Load for Stream {
    const EXTENSIONS: &[&str] = Sound::EXTENSIONS;

    fn load(file: &File) -> Result<Self, Cause> {
        let stream = Self::from_bytes(file.bytes.clone())?;
        refuse(stream.warning())?;
        Ok(stream)
    }

    fn placeholder() -> Self {
        let wav = Sound::placeholder().to_wav(Bits::Sixteen);
        wav.and_then(Self::from_bytes).expect("a short silence is a good WAV file")
    }
}

/// A decoder gives what it can of a half-written file, which must not replace a whole one.
fn refuse(warning: Option<Warning>) -> Result<(), Cause> {
    warning.map_or(Ok(()), |warning| Err(warning.to_string().into()))
}

#[cfg(feature = "modules")]
impl Load for coinop_sound::Module {
    const EXTENSIONS: &[&str] = &["mod", "xm", "s3m", "it"];

    fn load(file: &File) -> Result<Self, Cause> {
        Ok(Self::from_bytes(file.bytes())?)
    }

    /// A MOD file of one empty pattern.
    fn placeholder() -> Self {
        let file = [&[0; 950][..], &[1], &[0; 129], b"M.K.", &[0; 1024]].concat();
        Self::from_bytes(file).expect("an empty pattern is a good module")
    }
}

#[cfg(feature = "synth")]
impl Load for coinop_synth::Tune {
    const EXTENSIONS: &[&str] = &["mml", "mid", "midi"];

    fn load(file: &File) -> Result<Self, Cause> {
        if Self::is_midi(file.bytes()) || crate::path::has_extension(file.path(), &["mid", "midi"])
        {
            return Ok(Self::from_midi(file.bytes())?);
        }
        Ok(Self::parse(&file.text()?)?)
    }

    /// A rest, since music that has ended would not be there for a reload to reach.
    fn placeholder() -> Self {
        Self::parse("r1").expect("a rest is a good tune")
    }
}

#[cfg(feature = "synth")]
impl Load for coinop_synth::Synthesizer {
    const EXTENSIONS: &[&str] = &["toml"];

    fn load(file: &File) -> Result<Self, Cause> {
        Ok(coinop_synth::Library::new().load(file.path(), &|path| file.read(path))?)
    }

    fn placeholder() -> Self {
        let silence = coinop_synth::Layer::sound(&Sound::placeholder());
        let definition = coinop_synth::Definition::new(DEFAULT_RATE.into()).layer(silence);
        definition.build().expect("one sound is a good synthesizer")
    }
}

#[cfg(feature = "soundfont")]
impl Load for coinop_synth::SoundFont {
    const EXTENSIONS: &[&str] = &["sf2"];

    fn load(file: &File) -> Result<Self, Cause> {
        Ok(Self::from_bytes(file.bytes())?)
    }

    fn placeholder() -> Self {
        Self::default()
    }
}
