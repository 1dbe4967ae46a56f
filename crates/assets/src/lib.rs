#![doc = include_str!("../README.md")]

mod asset;
mod assets;
mod cache;
mod check;
mod error;
mod file;
mod formats;
mod index;
mod loading;
mod macros;
mod mentions;
mod path;
mod saving;
mod watcher;

pub use asset::Asset;
pub use assets::Assets;
pub use error::{Cause, Error, ErrorKind};
pub use file::{File, Load};
pub use loading::{Loading, Progress};
pub use watcher::Watcher;

#[doc(hidden)]
pub use macros::support as __macro_support;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic in a game's loader leaves nothing half changed, so a poisoned lock is still good.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
