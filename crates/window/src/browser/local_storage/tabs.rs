//! Two tabs of one game that write the same file at the same moment.
//!
//! `localStorage` has no lock, and each tab reads from a cache that learns of other tabs' writes only
//! between tasks. So a tab can overwrite a version that it has never seen. The browser's own locks
//! would have to be awaited, which a game's step cannot do. But the tab is still told of that
//! version afterwards, in a `storage` event, and then merges it into the file.

use crate::host::{listen, message, warn};
use coinop_shell::storage::merge;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use wasm_bindgen::JsValue;
use web_sys::{Storage, StorageEvent};

/// Far more writes than a tab makes before the news of another tab's write arrives.
const REMEMBERED: usize = 16;

/// This tab's latest writes of settings and scores.
#[derive(Clone, Default)]
pub(super) struct RecentWrites(Arc<Mutex<VecDeque<Write>>>);

struct Write {
    key: String,
    /// The text that this tab meant to replace.
    base: Option<String>,
}

impl RecentWrites {
    /// Starts listening to other tabs, for as long as the page lives.
    pub(super) fn watch() -> Self {
        let writes = Self::default();
        let shared = writes.clone();
        if let Some(window) = web_sys::window() {
            listen(&window, "storage", move |event: StorageEvent| {
                if let Err(thrown) = shared.merge_overwritten(&event) {
                    warn(&message(thrown));
                }
            });
        }
        writes
    }

    pub(super) fn set_item(&self, items: &Storage, key: &str, text: &str) -> Result<(), JsValue> {
        // A save is replaced whole, so of two saves in one slot the later stands, as on a desktop.
        if !key.ends_with(".toml") {
            return items.set_item(key, text);
        }
        let base = items.get_item(key)?;
        items.set_item(key, text)?;
        self.remember(Write { key: key.into(), base });
        Ok(())
    }

    /// If another tab has changed a text that this tab then replaced, puts that change back.
    fn merge_overwritten(&self, event: &StorageEvent) -> Result<(), JsValue> {
        let (Some(items), Some(key)) = (event.storage_area(), event.key()) else { return Ok(()) };
        let Some(theirs) = event.new_value() else { return Ok(()) };
        let Some(ours) = items.get_item(&key)? else { return Ok(()) };
        if ours == theirs {
            // This tab has seen their version, so its earlier writes cannot have replaced it.
            self.list().retain(|write| write.key != key);
            return Ok(());
        }
        let base = event.old_value();
        if !self.list().iter().any(|write| write.key == key && write.base == base) {
            return Ok(());
        }
        if let Some(merged) = merge(&base.unwrap_or_default(), &ours, &theirs) {
            self.set_item(&items, &key, &merged)?;
        }
        // They may have written again on top of it, and this tab has replaced that too.
        self.remember(Write { key, base: Some(theirs) });
        Ok(())
    }

    fn remember(&self, write: Write) {
        let mut list = self.list();
        list.push_front(write);
        list.truncate(REMEMBERED);
    }

    fn list(&self) -> MutexGuard<'_, VecDeque<Write>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
