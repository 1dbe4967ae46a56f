//! Ctrl+C and the other requests to stop, held back until temporary files are gone.

use std::ffi::c_int;
use std::io::{IsTerminal, stderr};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};
use std::{fs, io};

use anyhow::{Result, ensure};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

const SIGHUP: c_int = 1;
const SIGNALS: &[c_int] = if cfg!(unix) { &[SIGINT, SIGTERM, SIGHUP] } else { &[SIGINT, SIGTERM] };

/// Whether a signal ends the command at once.
static STOPS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The signal that is being held back, or 0.
static PENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Sets up the handlers that [`deferred`] needs.
pub(crate) fn install() -> io::Result<()> {
    for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
        flag::register_conditional_default(signal, STOPS_AT_ONCE.clone())?;
        flag::register_usize(signal, PENDING.clone(), signal as usize)?;
    }
    Ok(())
}

/// Runs `work`, which has temporary files. A signal ends the command only when `work` has returned.
pub(crate) fn deferred<T>(work: impl FnOnce() -> T) -> T {
    let is_outermost = STOPS_AT_ONCE.swap(false, SeqCst);
    let result = work();
    STOPS_AT_ONCE.store(is_outermost, SeqCst);
    let signal = PENDING.load(SeqCst);
    if is_outermost && signal != 0 {
        // By the signal and not with a status, so that a shell's loop around the command ends too.
        let _ = low_level::emulate_default_handler(signal as c_int);
    }
    result
}

/// Fails if a signal is being held back. Long work calls it often, in order to return early.
pub(crate) fn check() -> Result<()> {
    ensure!(PENDING.load(SeqCst) == 0, "interrupted");
    Ok(())
}

/// Whether the command was started to outlive this signal, as by `nohup`. A handler would undo that.
fn is_ignored(signal: c_int) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    match status.lines().find_map(|line| line.strip_prefix("SigIgn:")) {
        Some(mask) => {
            u64::from_str_radix(mask.trim(), 16).is_ok_and(|it| it >> (signal - 1) & 1 == 1)
        }
        // Other systems tell only unsafe code, but `nohup` always takes the terminal away.
        None => signal == SIGHUP && !stderr().is_terminal(),
    }
}
