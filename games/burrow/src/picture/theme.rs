//! The look of the menus: planks in a patch of earth, with the game's own letters.

use coinop::prelude::*;

use super::palette::{AMBER, BLUSH, CREAM, NIGHT, SOIL, WHITE};

pub(crate) fn theme(assets: &Assets) -> Theme {
    let slice = |name: &str, borders: [u32; 4]| {
        let sprite = assets.get::<Sprite>(&format!("menus/{name}.png"));
        NineSlice::new(Sprite::clone(&sprite), borders)
    };
    let mut skin = Skin::new(
        slice("panel", [12, 9, 12, 7]),
        slice("button", [3; 4]),
        slice("focused", [3; 4]),
    );
    skin.slot = Some(slice("slot", [2; 4]));
    // The letters have a dark outline, so they must be light on any ground.
    skin.focused_text = Some(WHITE);

    let mut theme = Theme::new(SOIL, AMBER);
    theme.background = NIGHT.darker(0.45);
    theme.text = CREAM;
    theme.warning = BLUSH;
    theme.radius = 0.0;
    theme.font = Some(Font::clone(&assets.get::<Font>("font/letters.fnt")));
    theme.skin = Some(skin);
    theme.pixel_scale = Some(2);
    theme
}
