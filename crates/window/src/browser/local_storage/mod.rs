//! A game's files in the browser's `localStorage`.

mod tabs;

use coinop_shell::storage::Backend;
use std::io;
use wasm_bindgen::JsValue;

/// The global variable in which `coinop package --web` puts the game's storage id.
const STORAGE_ID: &str = "coinopStorageId";

/// A game's files as items of `localStorage`, which replaces each wholly or not at all.
pub(super) struct LocalStorage {
    /// Sites such as itch.io serve many games from one origin, and so from one storage.
    prefix: String,
    writes: tabs::RecentWrites,
}

impl LocalStorage {
    pub(super) fn open(game: &str) -> io::Result<Self> {
        let items = items()?;
        let mut prefix = format!("coinop/{game}/");
        let id = js_sys::Reflect::get(&js_sys::global(), &STORAGE_ID.into());
        if let Some(id) = id.ok().and_then(|id| id.as_string()) {
            let own = format!("coinop@{id}/{game}/");
            // With no room for a copy, the files are used where they are until there is.
            if copy_once(&items, &prefix, &own).is_ok() {
                prefix = own;
            }
        }
        Ok(Self { prefix, writes: tabs::RecentWrites::watch() })
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    fn get(&self, name: &str) -> io::Result<Option<String>> {
        items()?.get_item(&self.key(name)).map_err(refusal)
    }
}

impl Backend for LocalStorage {
    fn size(&self, name: &str) -> io::Result<Option<u64>> {
        Ok(self.get(name)?.map(|text| text.len() as u64))
    }

    fn read(&self, name: &str, max_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = self.get(name)?.ok_or(io::ErrorKind::NotFound)?.into_bytes();
        bytes.truncate(max_bytes.try_into().unwrap_or(usize::MAX));
        Ok(bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        self.writes.set_item(&items()?, &self.key(name), text).map_err(refusal)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        items()?.remove_item(&self.key(name)).map_err(refusal)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        names_under(&items()?, &self.prefix).map_err(refusal)
    }
}

/// Copies what the game stored before it had an id. The originals stay, since they may be those of
/// another maker's game of the same name.
fn copy_once(items: &web_sys::Storage, from: &str, to: &str) -> Result<(), JsValue> {
    let done_key = to.trim_end_matches('/');
    if items.get_item(done_key)?.is_some() {
        return Ok(());
    }
    let names = names_under(items, from)?;
    let copy_all = || {
        for name in &names {
            if let Some(text) = items.get_item(&format!("{from}{name}"))? {
                items.set_item(&format!("{to}{name}"), &text)?;
            }
        }
        items.set_item(done_key, "copied")
    };
    let copied = copy_all();
    if copied.is_err() {
        for name in &names {
            items.remove_item(&format!("{to}{name}"))?;
        }
    }
    copied
}

fn names_under(items: &web_sys::Storage, prefix: &str) -> Result<Vec<String>, JsValue> {
    let keys = (0..items.length()?).filter_map(|index| items.key(index).ok()?);
    Ok(keys.filter_map(|key| key.strip_prefix(prefix).map(Into::into)).collect())
}

/// Fetched for each use, because a backend must be `Send` and JavaScript's objects are not.
fn items() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().map_or(Ok(None), |window| window.local_storage());
    storage.map_err(refusal)?.ok_or_else(|| io::Error::other("the browser has no localStorage"))
}

fn refusal(thrown: JsValue) -> io::Error {
    let name = super::property(&thrown, "name").and_then(|name| name.as_string());
    let kind = match name.as_deref() {
        Some("QuotaExceededError") => io::ErrorKind::StorageFull,
        _ => io::ErrorKind::Other,
    };
    io::Error::new(kind, super::message(thrown))
}
