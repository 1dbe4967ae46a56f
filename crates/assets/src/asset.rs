//! The handle that a game holds.

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, Mutex, OnceLock};

use crate::lock;

/// A loaded file. It is used like a `&T`, is cheap to clone, and always gives the file's newest
/// version.
///
/// It is serialised as its path, and read back within [`Assets::scope`](crate::Assets::scope).
/// Two handles are equal if their paths are.
///
/// ```
/// use coinop_assets::{Asset, assets};
///
/// let greeting: Asset<String> = assets!("tests/embedded").get(r"Notes\Greeting.txt");
/// assert!(greeting.starts_with("Hello"));
/// assert_eq!(greeting.path(), "notes/greeting.txt");
/// ```
pub struct Asset<T>(Arc<Version<T>>);

/// A reload appends a version and changes none, so a `&T` that was lent out stays good with no
/// lock. A version is freed once no handle is at it or before it.
struct Version<T> {
    value: T,
    path: String,
    next: OnceLock<Asset<T>>,
    /// Only the newest version has any.
    listeners: Mutex<Vec<Listener<T>>>,
}

/// Is given each new version, until it returns false.
pub(crate) type Listener<T> = Box<dyn Fn(&T) -> bool + Send>;

impl<T> Asset<T> {
    /// A handle to a value that comes from no file, as for a test. It is never reloaded.
    pub fn new(path: impl Into<String>, value: T) -> Self {
        let path = path.into();
        Self(Arc::new(Version { value, path, next: OnceLock::new(), listeners: Mutex::default() }))
    }

    /// The file's path, as its folder spells it.
    pub fn path(&self) -> &str {
        &self.0.path
    }

    /// Whether the file has been reloaded since this handle was made or last asked.
    pub fn was_reloaded(&mut self) -> bool {
        let was_reloaded = self.0.next.get().is_some();
        *self = self.newest().clone();
        was_reloaded
    }

    fn newest(&self) -> &Self {
        let mut asset = self;
        while let Some(next) = asset.0.next.get() {
            asset = next;
        }
        asset
    }

    /// Gives every handle to this file a new value.
    pub(crate) fn replace(&mut self, value: T) {
        let next = Self::new(self.path(), value);
        let mut listeners = std::mem::take(&mut *lock(&self.0.listeners));
        listeners.retain(|listener| listener(&next));
        *lock(&next.0.listeners) = listeners;
        self.0.next.get_or_init(|| next.clone());
        *self = next;
    }

    /// The listeners that the next version will be given to.
    #[cfg(feature = "sound")]
    pub(crate) fn listeners(&self) -> &Mutex<Vec<Listener<T>>> {
        &self.newest().0.listeners
    }

    /// Whether another handle leads to this version.
    pub(crate) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

impl<T> Deref for Asset<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.newest().0.value
    }
}

impl<T> Clone for Asset<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Asset<T> {
    fn eq(&self, other: &Self) -> bool {
        self.path() == other.path()
    }
}

impl<T> Eq for Asset<T> {}

impl<T> fmt::Debug for Asset<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Asset").field(&self.path()).finish()
    }
}
