//! Handles in a saved game.

use std::cell::RefCell;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Asset, Assets, Load};

thread_local! {
    /// Serde has no other way to hand something to a derived `Deserialize`.
    static SCOPE: RefCell<Option<Assets>> = const { RefCell::new(None) };
}

/// Puts the outer scope back, also after a panic.
struct OuterScope(Option<Assets>);

impl Drop for OuterScope {
    fn drop(&mut self) {
        SCOPE.set(self.0.take());
    }
}

impl Assets {
    /// Runs `read`, in which an [`Asset`] is deserialised by finding its path among these assets.
    /// Coinop's shell reads saved games in this way.
    ///
    /// ```
    /// use coinop_assets::{Asset, assets};
    ///
    /// let assets = assets!("tests/embedded");
    /// let saved = serde_json::to_string(&assets.get::<String>("notes/greeting.txt"))?;
    /// let greeting: Asset<String> = assets.scope(|| serde_json::from_str(&saved))?;
    /// assert_eq!(greeting.trim(), "Hello");
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn scope<R>(&self, read: impl FnOnce() -> R) -> R {
        let _outer = OuterScope(SCOPE.replace(Some(self.clone())));
        read()
    }
}

impl<T> Serialize for Asset<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.path())
    }
}

impl<'de, T: Load> Deserialize<'de> for Asset<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let path = String::deserialize(deserializer)?;
        let Some(assets) = SCOPE.with_borrow(Clone::clone) else {
            return Err(D::Error::custom(format!("{path}: read an asset within `Assets::scope`")));
        };
        assets.try_get(&path).map_err(D::Error::custom)
    }
}
