/// How a WAV or AIFF file stores one sample.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pcm {
    Unsigned8,
    #[cfg(feature = "decoders")]
    Signed8,
    Signed16,
    Signed24,
    /// In the low three of four bytes, as ALSA has it.
    Signed24Padded,
    Signed32,
    Signed64,
    Float32,
    Float64,
    ALaw,
    MuLaw,
}

impl Pcm {
    /// The encoding that a format tag means at this width, if it is one of ours.
    pub(super) fn of(tag: u16, bytes: usize) -> Option<Self> {
        Some(match (tag, bytes) {
            (1, 1) => Self::Unsigned8,
            (1, 2) => Self::Signed16,
            (1, 3) => Self::Signed24,
            (1, 4) => Self::Signed32,
            (1, 8) => Self::Signed64,
            (3, 4) => Self::Float32,
            (3, 8) => Self::Float64,
            (6, 1) => Self::ALaw,
            (7, 1) => Self::MuLaw,
            _ => return None,
        })
    }

    pub(super) fn bytes(self) -> usize {
        match self {
            Self::Signed16 => 2,
            Self::Signed24 => 3,
            Self::Signed24Padded | Self::Signed32 | Self::Float32 => 4,
            Self::Signed64 | Self::Float64 => 8,
            _ => 1,
        }
    }

    pub(super) fn decode(self, bytes: &[u8], out: &mut Vec<f32>) {
        fn each<const N: usize>(bytes: &[u8], out: &mut Vec<f32>, sample: impl Fn([u8; N]) -> f32) {
            out.extend(bytes.as_chunks().0.iter().map(|bytes| sample(*bytes)));
        }
        let signed = |bytes| i32::from_le_bytes(bytes) as f32 / 2_147_483_648.0;
        match self {
            Self::Unsigned8 => each(bytes, out, |[a]| signed([0, 0, 0, a ^ 0x80])),
            #[cfg(feature = "decoders")]
            Self::Signed8 => each(bytes, out, |[a]| signed([0, 0, 0, a])),
            Self::Signed16 => each(bytes, out, |[a, b]| signed([0, 0, a, b])),
            Self::Signed24 => each(bytes, out, |[a, b, c]| signed([0, a, b, c])),
            Self::Signed24Padded => each(bytes, out, |[a, b, c, _]| signed([0, a, b, c])),
            Self::Signed32 => each(bytes, out, signed),
            Self::Signed64 => each(bytes, out, |[_, _, _, _, a, b, c, d]| signed([a, b, c, d])),
            Self::Float32 => each(bytes, out, f32::from_le_bytes),
            Self::Float64 => each(bytes, out, |bytes| f64::from_le_bytes(bytes) as f32),
            Self::ALaw => each(bytes, out, |[code]| a_law(code ^ 0x55)),
            Self::MuLaw => each(bytes, out, |[code]| mu_law(!code)),
        }
    }
}

// G.711 codes are a sign, three bits of segment and four of step within it.

fn a_law(code: u8) -> f32 {
    let segment = code >> 4 & 7;
    let step = i32::from(code & 15) * 16 + 8;
    let size = if segment == 0 { step } else { (step + 256) << (segment - 1) };
    (if code & 0x80 == 0 { -size } else { size }) as f32 / 32_768.0
}

fn mu_law(code: u8) -> f32 {
    let size = ((i32::from(code & 15) * 8 + 132) << (code >> 4 & 7)) - 132;
    (if code & 0x80 == 0 { size } else { -size }) as f32 / 32_768.0
}
