//! Looking a text up allocates, so words that show frame after frame are kept.

use std::cell::{Cell, RefCell, RefMut};
use std::hash::{Hash, Hasher};

use coinop::prelude::*;

#[derive(Default)]
pub(super) struct Label {
    /// The hash of the key and the language that the words are for.
    hash: Cell<u64>,
    words: RefCell<String>,
}

impl Label {
    /// The words of `text`, which depends on nothing but `key`.
    pub(super) fn words(
        &self,
        key: impl Hash,
        cx: &Context,
        text: impl FnOnce() -> Text,
    ) -> RefMut<'_, String> {
        #[expect(clippy::disallowed_types, reason = "the hash is only compared with the last")]
        let mut hasher = std::hash::DefaultHasher::new();
        (key, cx.texts.language()).hash(&mut hasher);
        let hash = hasher.finish();
        // A debug build reloads a file of texts when it is saved.
        if self.hash.replace(hash) != hash || cfg!(debug_assertions) {
            self.words.replace(cx.texts.get(text()));
        }
        self.words.borrow_mut()
    }
}
