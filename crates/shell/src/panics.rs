//! Catching a game's panic, with its message and its place.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::Once;

thread_local! {
    // Only the panic hook learns the place, and a hook belongs to the whole program.
    static LAST: Cell<Option<String>> = const { Cell::new(None) };
    static IS_QUIET: Cell<bool> = const { Cell::new(false) };
}

/// Gives the panic of `work` as [`describe`] puts it. It is also printed, as any panic is.
///
/// What `work` has changed may be half done, so the caller throws it away.
pub(crate) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    if !cfg!(panic = "unwind") || std::thread::panicking() {
        return Ok(work());
    }
    HOOK.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            LAST.set(Some(describe(panic)));
            if !IS_QUIET.get() {
                earlier(panic);
            }
        }));
    });
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| LAST.take().unwrap_or("a panic".into()))
}

/// As [`catch`], and prints nothing.
pub(crate) fn catch_quietly<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let was_quiet = IS_QUIET.replace(true);
    let result = catch(work);
    IS_QUIET.set(was_quiet);
    result
}

/// The place starts at its package's folder. Before that may come the home folder of whoever built
/// the game, and a replay is passed on.
pub(crate) fn describe(panic: &PanicHookInfo) -> String {
    let message = panic.payload_as_str().unwrap_or("a panic");
    let Some(place) = panic.location() else { return message.into() };
    let file = place.file().replace('\\', "/");
    // The shell's checks say what is wrong with the game, and their own place would mislead.
    if file.ends_with("src/game/stage/checks.rs") {
        return message.into();
    }
    let package = file.rfind("/src/").and_then(|src| file[..src].rfind('/'));
    format!("{message}, at {}:{}", &file[package.map_or(0, |slash| slash + 1)..], place.line())
}
