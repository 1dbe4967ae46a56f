//! The files of a download, as each platform expects them.

use anyhow::Result;

use super::game::Game;
use super::platform::Platform;
use super::{exe, icon, licences};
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

pub(super) fn windows(game: &Game, program: Vec<u8>) -> Result<Vec<File>> {
    let program = exe::finish(game, program)?;
    let name = &game.program;
    Ok(vec![
        File::program(format!("{name}/{name}.exe"), program),
        File::data(format!("{name}/{}", licences::FILE), &*game.licences),
    ])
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

/// The title without what some file system refuses, or takes for a path or a hidden file.
fn file_name(game: &Game) -> String {
    let name = game.title.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "");
    match name[..name.floor_char_boundary(200)].trim_matches(['.', ' ']) {
        "" => game.program.clone(),
        name => name.into(),
    }
}

/// Text for XML or HTML.
pub(super) fn markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
