//! Files that another program holds for a moment.

use std::time::Duration;
use std::{io, thread};

/// With each pause twice the last, these come to half a second.
const RETRIES: u32 = 7;
const FIRST_PAUSE: Duration = Duration::from_millis(4);

/// `ERROR_ACCESS_DENIED`, `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
const HELD_ON_WINDOWS: [i32; 3] = [5, 32, 33];

/// Windows neither replaces nor removes a file while a virus scanner or an indexer has it open.
pub(crate) fn while_held(mut change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for retry in 0..RETRIES {
        match change() {
            Err(error) if is_held(&error) => thread::sleep(FIRST_PAUSE * (1 << retry)),
            done => return done,
        }
    }
    change()
}

fn is_held(error: &io::Error) -> bool {
    cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD_ON_WINDOWS.contains(&code))
}
