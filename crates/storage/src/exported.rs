//! Files that a player brings from another machine.

use crate::guarded::{self, Flaw};
use crate::{Error, cut_off};

/// What `parse` makes of a whole file. Errors call the file `origin`.
pub(crate) fn read<T>(
    origin: &str,
    bytes: &[u8],
    max_bytes: u64,
    parse: impl Fn(&str) -> Result<T, Flaw>,
) -> Result<T, Error> {
    let file = origin.to_owned();
    if bytes.len() as u64 > max_bytes {
        return Err(Error::TooLarge { file, max_bytes });
    }
    let parsed = guarded::text_of(bytes).and_then(|text| {
        let value = parse(text)?;
        if text.trim().is_empty() || cut_off::lacks_last_line(text) {
            return Err(Flaw::Damaged("it is empty or cut off".into()));
        }
        Ok(value)
    });
    parsed.map_err(|flaw| match flaw {
        Flaw::Newer => Error::Newer { file },
        Flaw::Damaged(cause) => Error::CannotRead { file, cause },
    })
}
