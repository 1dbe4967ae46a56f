//! What Explorer and the task bar read in a Windows program.

use anyhow::{Context, Result};
use editpe::constants::{
    CODE_PAGE_ID_EN_US, IMAGE_SUBSYSTEM_WINDOWS_GUI, LANGUAGE_ID_EN_US, RT_GROUP_ICON,
};
use editpe::types::{FixedFileInfo, VersionU16, VersionU32};
use editpe::{Image, ResourceDirectory, ResourceEntryName, VersionInfo, VersionStringTable};

use super::game::Game;
use super::icon;

/// Gives the program its icon and version, and has it open no console. This way that needs no line
/// in the game, and `cargo run` keeps its console.
pub(super) fn finish(game: &Game, program: Vec<u8>) -> Result<Vec<u8>> {
    let mut image = Image::parse(program).context("the program is not a Windows program")?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(icon::ico(&game.icon))?;
    number_main_icon(&mut resources);
    resources.set_version_info(&version_info(game))?;
    image.set_resource_directory(resources).context("cannot add an icon to the program")?;
    image.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
    Ok(image.data().to_vec())
}

/// The name that editpe gives the icon would push every resource off its alignment.
fn number_main_icon(resources: &mut ResourceDirectory) -> Option<()> {
    let groups = resources.root_mut().get_mut(ResourceEntryName::ID(RT_GROUP_ICON.into()))?;
    let groups = groups.as_table_mut()?;
    let icon = groups.remove(ResourceEntryName::from_string("MAINICON"))?;
    groups.insert_at(ResourceEntryName::ID(1), icon, 0);
    Some(())
}

fn version_info(game: &Game) -> VersionInfo {
    // Windows has 16 bits for each number, and the text beside them has the exact version.
    let mut numbers = game.version.split(['.', '-', '+']).map(|it| it.parse().unwrap_or(u16::MAX));
    let [major, minor, patch] = [(); 3].map(|()| u32::from(numbers.next().unwrap_or(0)));
    let version = VersionU32 { major: major << 16 | minor, minor: patch << 16 };
    let strings = [
        ("FileDescription", game.title.clone()),
        ("FileVersion", game.version.clone()),
        ("OriginalFilename", format!("{}.exe", game.program)),
        ("ProductName", game.title.clone()),
        ("ProductVersion", game.version.clone()),
    ];
    VersionInfo {
        info: FixedFileInfo {
            file_version: version,
            product_version: version,
            ..Default::default()
        },
        strings: vec![VersionStringTable {
            key: format!("{LANGUAGE_ID_EN_US:04X}{CODE_PAGE_ID_EN_US:04X}"),
            strings: strings.into_iter().map(|(key, text)| (key.into(), text)).collect(),
        }],
        vars: vec![VersionU16 { major: LANGUAGE_ID_EN_US, minor: CODE_PAGE_ID_EN_US }],
    }
}
