use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(unix)]
const SIGNALS: &[c_int] = &[SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: &[c_int] = &[SIGINT, SIGTERM];

/// Notes the signals that ask a program to end, so that the game can save first.
pub(crate) struct ExitSignals(Arc<AtomicBool>);

impl ExitSignals {
    pub(crate) fn watch() -> Self {
        let has_any = Arc::new(AtomicBool::new(false));
        // A second Ctrl+C ends a game that hangs. The others often come twice, as at a logout.
        flag::register_conditional_default(SIGINT, has_any.clone()).ok();
        for &signal in SIGNALS {
            flag::register(signal, has_any.clone()).ok();
        }
        Self(has_any)
    }

    pub(crate) fn has_any(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
