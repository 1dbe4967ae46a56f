//! What has been worked out from a font, shared between threads.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

/// Past `MAX_ENTRIES` it is emptied.
pub(super) struct Cache<K, V, const MAX_ENTRIES: usize = 16_384>(Mutex<BTreeMap<K, V>>);

impl<K: Ord, V: Clone, const MAX_ENTRIES: usize> Cache<K, V, MAX_ENTRIES> {
    pub(super) fn new() -> Self {
        Self(Mutex::default())
    }

    pub(super) fn get(&self, key: K, compute: impl FnOnce(&K) -> V) -> V {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if entries.len() > MAX_ENTRIES {
            entries.clear();
        }
        entries.entry(key).or_insert_with_key(compute).clone()
    }
}
