use coinop_shell::storage::Backend;
use std::io;
use wasm_bindgen::JsValue;

/// A game's files as items of `localStorage`, which replaces each wholly or not at all.
pub(super) struct LocalStorage {
    /// Sites such as itch.io serve many games from one origin, and so from one storage.
    prefix: String,
}

impl LocalStorage {
    pub(super) fn open(game: &str) -> io::Result<Self> {
        items().map(|_| Self { prefix: format!("coinop/{game}/") })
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
        items()?.set_item(&self.key(name), text).map_err(refusal)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        items()?.remove_item(&self.key(name)).map_err(refusal)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let items = items()?;
        let keys = (0..items.length().map_err(refusal)?).filter_map(|at| items.key(at).ok()?);
        Ok(keys.filter_map(|key| key.strip_prefix(&self.prefix).map(Into::into)).collect())
    }
}

/// Fetched for each use, because a backend must be `Send` and JavaScript's objects are not.
fn items() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().map_or(Ok(None), |window| window.local_storage());
    storage.map_err(refusal)?.ok_or_else(|| io::Error::other("the browser has no localStorage"))
}

fn refusal(thrown: JsValue) -> io::Error {
    io::Error::other(super::message(thrown))
}
