//! The files of a download, as each platform expects them.

use anyhow::{Context, Result};

use super::build::Web;
use super::game::Game;
use super::platform::Platform;
use super::{icon, licences};
use crate::folder::{File, fill};

pub(super) fn linux(game: &Game, program: Vec<u8>) -> Vec<File> {
    let name = &game.program;
    let values = [("name", name.as_str()), ("title", &game.title.replace('\\', r"\\"))];
    let filled = |template: &str| fill(&template.replace('\r', ""), &values);
    vec![
        File::program(format!("{name}/{name}"), program),
        File::data(format!("{name}/{name}.desktop"), filled(include_str!("files/game.desktop"))),
        File::data(format!("{name}/{name}.png"), &*game.icon),
        File::program(format!("{name}/install.sh"), filled(include_str!("files/install.sh"))),
        File::data(format!("{name}/{}", licences::FILE), &*game.licences),
    ]
}

pub(super) fn macos(game: &Game, program: Vec<u8>) -> Vec<File> {
    let contents = format!("{}.app/Contents", file_name(game));
    let plist = fill(
        include_str!("files/Info.plist"),
        &[
            ("name", &game.program),
            ("title", &markup(&game.title)),
            ("identifier", &markup(&game.identifier)),
            // Only the three numbers are allowed here.
            ("version", game.version.split(['-', '+']).next().unwrap_or_default()),
        ],
    );
    vec![
        File::data(format!("{contents}/Info.plist"), plist),
        File::program(format!("{contents}/MacOS/{}", game.program), program),
        File::data(format!("{contents}/Resources/icon.icns"), icon::icns(&game.icon)),
        File::data(format!("{contents}/Resources/{}", licences::FILE), &*game.licences),
    ]
}

pub(super) fn windows(game: &Game, mut program: Vec<u8>) -> Result<Vec<File>> {
    open_no_console(&mut program).context("the program is not a Windows program")?;
    let name = &game.program;
    Ok(vec![
        File::program(format!("{name}/{name}.exe"), program),
        File::data(format!("{name}/{}", licences::FILE), &*game.licences),
    ])
}

pub(super) fn web(
    game: &Game,
    Web { wasm, mut script }: Web,
    storage_id: Option<&str>,
) -> Vec<File> {
    // In the script and not in the page, so that a maker's own page has it too.
    if let Some(id) = storage_id {
        let id = serde_json::Value::from(id);
        script.extend(format!("\nglobalThis.coinopStorageId = {id};\n").bytes());
    }
    vec![
        File::data("index.html", page(&game.title, wasm.len())),
        File::data("game.js", script),
        File::data("game.wasm", wasm),
        File::data("icon.png", &*game.icon),
        File::data(licences::FILE, &*game.licences),
    ]
}

/// Puts the files of `external_assets!` where the game looks for them.
pub(super) fn add_assets(
    files: &mut Vec<File>,
    assets: Vec<File>,
    game: &Game,
    platform: Platform,
) {
    let folder = match platform {
        Platform::Linux | Platform::Windows => format!("{}/", game.program),
        Platform::MacOs => format!("{}.app/Contents/Resources/", file_name(game)),
        Platform::Web => String::new(),
    };
    files.extend(assets.into_iter().map(|file| File { path: folder.clone() + &file.path, ..file }));
}

/// The page is told the size, since a server that compresses tells another one or none.
fn page(title: &str, wasm_bytes: usize) -> String {
    let values = [("title", &*markup(title)), ("bytes", &wasm_bytes.to_string())];
    fill(include_str!("files/index.html"), &values)
}

/// Sets the subsystem in a PE header, as `#![windows_subsystem = "windows"]` would have. This way
/// it needs no line in the game, and `cargo run` keeps its console.
fn open_no_console(program: &mut [u8]) -> Option<()> {
    const HEADER_POINTER: usize = 0x3c;
    const SUBSYSTEM: usize = 92;
    const WINDOWS_GUI: u16 = 2;
    let start = u32::from_le_bytes(*program.get(HEADER_POINTER..)?.first_chunk()?);
    let header = program.get_mut(start as usize..).filter(|it| it.starts_with(b"PE\0\0"))?;
    *header.get_mut(SUBSYSTEM..)?.first_chunk_mut()? = WINDOWS_GUI.to_le_bytes();
    Some(())
}

/// The title without what some file system refuses, or takes for a path or a hidden file.
fn file_name(game: &Game) -> String {
    let name = game.title.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "");
    match name[..name.floor_char_boundary(200)].trim_matches(['.', ' ']) {
        "" => game.program.clone(),
        name => name.into(),
    }
}

/// Text for XML or HTML.
fn markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    // The other layouts are tested through the command. This one would take a whole web build.
    #[test]
    fn a_title_stays_text_in_the_page() {
        let page = super::page(r#"</title> & "{{bytes}}""#, 1234);
        assert!(page.contains("<title>&lt;/title&gt; &amp; &quot;{{bytes}}&quot;</title>"));
        assert!(page.contains(r#"max="1234""#));
    }
}
