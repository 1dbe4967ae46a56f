//! The id that keeps a game's data in a browser apart from that of other games of the same name.
//!
//! A site such as itch.io serves all games from one origin, and each upload from a new path, so
//! nothing in the page's address says whose game it is. The id stands in the game's `Cargo.toml`.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item};

use crate::output;

/// Not `coinop`: the manual has makers paste that table in, and TOML allows each table only once.
const TABLE: &str = "coinop-web";
const KEY: &str = "storage-id";
const COMMENT: &str =
    "\n# Browsers keep players' scores and saves under this id, so it must never change.\n";

pub(crate) fn random() -> Result<String> {
    Ok(format!("{:016x}", getrandom::u64()?))
}

/// The id in a game's manifest. A manifest that has none is given one, except on a build server.
pub(crate) fn of(manifest: &Path) -> Result<Option<String>> {
    let shown = manifest.display();
    let text = fs::read_to_string(manifest).with_context(|| format!("cannot read {shown}"))?;
    let mut document: DocumentMut = text.parse()?;
    let path = ["package", "metadata", TABLE, KEY];
    if let Some(id) = path.iter().try_fold(document.as_item(), |item, key| item.get(key)) {
        let id = id.as_str().filter(|id| !id.is_empty());
        return Ok(Some(id.with_context(|| format!("{shown}: `{KEY}` must be a text"))?.into()));
    }
    // An id that nobody commits would differ in each upload, and players would lose their data.
    if env::var_os("CI").is_some() {
        eprintln!(
            "warning: {shown} has no `{KEY}`, so the game shares its data with any other of its \
             name on a site. Run `coinop package --web` on your own machine, and commit that file."
        );
        return Ok(None);
    }

    let id = random()?;
    insert(&mut document, &id).with_context(|| format!("{shown}: cannot add `{KEY}`"))?;
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let edited = document.to_string().replace("\r\n", "\n").replace('\n', line_end);
    output::write(manifest, edited.as_bytes())?;
    eprintln!("Added a `{KEY}` to {shown}. Commit it: browsers keep players' data under that id.");
    Ok(Some(id))
}

fn insert(manifest: &mut DocumentMut, id: &str) -> Option<()> {
    let mut item = manifest.as_item_mut();
    for key in ["package", "metadata", TABLE] {
        let mut new = toml_edit::Table::new();
        new.set_implicit(true);
        new.decor_mut().set_prefix(COMMENT);
        // An inline table can hold only inline tables.
        let new = if item.is_table() { Item::from(new) } else { new.into_inline_table().into() };
        item = item.as_table_like_mut()?.entry(key).or_insert(new);
    }
    item.as_table_like_mut()?.insert(KEY, id.into());
    Some(())
}
