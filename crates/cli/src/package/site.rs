//! The files of a game on the web, which a player can install and then play with no network.

use anyhow::Result;
use serde_json::json;

use super::build::Web;
use super::game::Game;
use super::layout::markup;
use super::{icon, licences};
use crate::folder::{File, fill};

/// The page's own, as in `index.html`.
const BACKGROUND: u32 = 0x101218;
/// The sizes that browsers ask of a game's icon before they install it.
const ICON_SIDES: [u32; 2] = [192, 512];

pub(super) fn files(
    game: &Game,
    Web { wasm, mut script }: Web,
    storage_id: Option<&str>,
) -> Result<Vec<File>> {
    // In the script and not in the page, so that a maker's own page has it too.
    if let Some(id) = storage_id {
        script.extend(format!("\nglobalThis.coinopStorageId = {};\n", json!(id)).bytes());
    }
    let mut files = vec![
        File::data("index.html", page(&game.title, wasm.len())),
        File::data("game.js", script),
        File::data("game.wasm", wasm),
        File::data("icon.png", &*game.icon),
        File::data("manifest.webmanifest", manifest(&game.title)),
        File::data(licences::FILE, &*game.licences),
    ];
    for side in ICON_SIDES {
        files.push(File::data(icon_name(side), icon::on_tile(&game.icon, side, BACKGROUND)?));
    }
    Ok(files)
}

/// The service worker that keeps `files`. It changes when any of them does, and a browser then
/// fetches them anew.
pub(super) fn worker(files: &[File]) -> File {
    let mut checksum = crc32fast::Hasher::new();
    for file in files {
        checksum.update(file.path.as_bytes());
        checksum.update(&file.bytes);
    }
    let paths = json!(Vec::from_iter(files.iter().map(|file| &file.path))).to_string();
    let values = [("version", &*format!("{:08x}", checksum.finalize())), ("files", &paths)];
    File::data("service-worker.js", fill(include_str!("files/service-worker.js"), &values))
}

/// The page is told the size, since a server that compresses tells another one or none.
fn page(title: &str, wasm_bytes: usize) -> String {
    let values = [("title", &*markup(title)), ("bytes", &wasm_bytes.to_string())];
    fill(include_str!("files/index.html"), &values)
}

fn manifest(title: &str) -> String {
    let icon = |side| {
        let sizes = format!("{side}x{side}");
        json!({ "src": icon_name(side), "sizes": sizes, "type": "image/png", "purpose": "any maskable" })
    };
    let color = format!("#{BACKGROUND:06x}");
    let manifest = json!({
        "name": title,
        // Every server has this file, but not every one takes it for its folder's page.
        "start_url": "index.html",
        "display": "fullscreen",
        "background_color": color,
        "theme_color": color,
        "icons": ICON_SIDES.map(icon),
    });
    format!("{manifest:#}\n")
}

fn icon_name(side: u32) -> String {
    format!("icon-{side}.png")
}

// The other platforms' files are tested through the command. These would take a whole web build.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_stays_text_in_the_page_and_the_manifest() {
        let title = r#"</title> & "{{bytes}}""#;
        let page = page(title, 1234);
        assert!(page.contains("<title>&lt;/title&gt; &amp; &quot;{{bytes}}&quot;</title>"));
        assert!(page.contains(r#"max="1234""#));
        assert_eq!(manifest(title).parse::<serde_json::Value>().unwrap()["name"], title);
    }

    #[test]
    fn the_worker_changes_with_the_game_and_only_then() {
        let worker_for = |wasm: &str| worker(&[File::data("game.wasm", wasm)]).bytes;
        assert_eq!(worker_for("one"), worker_for("one"));
        assert_ne!(worker_for("one"), worker_for("two"));
    }
}
