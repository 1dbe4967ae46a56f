use std::fmt;
use std::str::FromStr;

use crate::Error;

/// What the host tells the other players, so that they can enter the room.
///
/// ```
/// use coinop_online::RoomCode;
///
/// let code: RoomCode = "k7m - 4xq".parse()?;
/// assert_eq!(code.to_string(), "K7M4XQ");
/// # Ok::<(), coinop_online::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode(String);

impl RoomCode {
    /// How many characters a code has.
    pub const LENGTH: usize = 6;
    /// The characters of a code. No two of them look alike.
    pub const ALPHABET: &'static str = "ACDEFHJKMNPQRTUWXY23456789";

    /// A code from the system's random numbers.
    #[cfg(feature = "client")]
    pub(crate) fn random() -> Self {
        let mut number = getrandom::u64().expect("the system has random numbers");
        let alphabet = Self::ALPHABET.as_bytes();
        let base = alphabet.len() as u64;
        let mut code = String::new();
        for _ in 0..Self::LENGTH {
            code.push(alphabet[(number % base) as usize].into());
            number /= base;
        }
        Self(code)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for RoomCode {
    type Err = Error;

    /// Takes any letter case, and skips spaces and dashes.
    fn from_str(text: &str) -> Result<Self, Error> {
        let mut code = text.to_ascii_uppercase();
        // Chat programs turn a hyphen into one of the longer dashes.
        code.retain(|it| !it.is_whitespace() && !matches!(it, '-' | '\u{2010}'..='\u{2015}'));
        let is_code =
            code.len() == Self::LENGTH && code.chars().all(|it| Self::ALPHABET.contains(it));
        if is_code { Ok(Self(code)) } else { Err(Error::BadCode) }
    }
}
