//! The files that have been decoded.

use std::any::{Any, TypeId};
use std::collections::BTreeMap;

use crate::file::{self, Dependencies};
use crate::{Asset, Assets, Error, Load, lock, path};

/// By [`path::key`] and type, since one file may be loaded as several types.
pub(crate) type Cache = BTreeMap<(String, TypeId), Entry>;

pub(crate) struct Entry {
    /// The newest version.
    asset: Box<dyn AnyAsset>,
    pub(crate) dependencies: Dependencies,
    /// Why it still holds the placeholder.
    pub(crate) error: Option<Error>,
    pub(crate) is_reported: bool,
    pub(crate) reload: fn(&Assets, &str) -> Result<(), Error>,
}

/// An [`Asset`] of any type.
trait AnyAsset: Any + Send {
    fn path(&self) -> &str;
    fn is_shared(&self) -> bool;
}

impl<T: Load> AnyAsset for Asset<T> {
    fn path(&self) -> &str {
        self.path()
    }

    fn is_shared(&self) -> bool {
        self.is_shared()
    }
}

impl Entry {
    fn load<T: Load>(assets: &Assets, path: &str) -> Self {
        let (value, dependencies) = file::load::<T>(assets, path);
        let error = value.as_ref().err().cloned();
        let asset = Asset::new(assets.spelling(path), value.unwrap_or_else(|_| T::placeholder()));
        let asset = Box::new(asset);
        Self { asset, dependencies, error, is_reported: false, reload: reload::<T> }
    }

    pub(crate) fn path(&self) -> &str {
        self.asset.path()
    }

    pub(crate) fn is_in_use(&self) -> bool {
        self.asset.is_shared()
    }

    pub(crate) fn asset<T: Load>(&mut self) -> &mut Asset<T> {
        let asset: &mut dyn Any = self.asset.as_mut();
        asset.downcast_mut().expect("the type is part of the entry's key")
    }
}

/// Calls `use_entry` on a file's entry, which is loaded first if it is new.
pub(crate) fn with_entry<T: Load, R>(
    assets: &Assets,
    path: &str,
    use_entry: impl FnOnce(&mut Entry) -> R,
) -> R {
    let key = (path::key(path), TypeId::of::<T>());
    if let Some(entry) = lock(&assets.0.cache).get_mut(&key) {
        return use_entry(entry);
    }
    // With the lock released, since a loader may deserialise handles.
    let entry = Entry::load::<T>(assets, path);
    use_entry(lock(&assets.0.cache).entry(key).or_insert(entry))
}

fn reload<T: Load>(assets: &Assets, path: &str) -> Result<(), Error> {
    // Most editors begin a save by emptying the file, and some formats would take that.
    if lock(&assets.0.index).find(path).is_ok_and(|record| record.stamp.size == 0) {
        return Err(Error::invalid(path, "the file is empty"));
    }
    let (value, dependencies) = file::load::<T>(assets, path);
    with_entry::<T, _>(assets, path, |entry| {
        entry.dependencies = dependencies;
        entry.asset::<T>().replace(value?);
        entry.error = None;
        Ok(())
    })
}
