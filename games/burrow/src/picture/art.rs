//! The animations by what they show, and the font.

use coinop::prelude::*;

use crate::rules::Species;

pub(super) struct Art {
    pub(super) rabbit: Asset<Animation>,
    pub(super) family: Asset<Animation>,
    pub(super) owl: Asset<Animation>,
    pub(super) burrow: Asset<Animation>,
    pub(super) carrot: Asset<Animation>,
    pub(super) lantern: Asset<Animation>,
    pub(super) sign: Asset<Animation>,
    pub(super) toadstool: Asset<Animation>,
    pub(super) lift: Asset<Animation>,
    pub(super) ledge: Asset<Animation>,
    pub(super) clod: Asset<Animation>,
    pub(super) lava: Asset<Animation>,
    pub(super) wind: Asset<Animation>,
    pub(super) puffs: Asset<Animation>,
    pub(super) icons: Asset<Animation>,
    pub(super) font: Asset<Font>,
    creatures: [Asset<Animation>; Species::ALL.len()],
}

impl Art {
    pub(super) fn new(assets: &Assets) -> Self {
        Self {
            rabbit: assets.get("art/rabbit.aseprite"),
            family: assets.get("art/family.aseprite"),
            owl: assets.get("art/owl.aseprite"),
            burrow: assets.get("art/burrow.aseprite"),
            carrot: assets.get("art/carrot.aseprite"),
            lantern: assets.get("art/lantern.aseprite"),
            sign: assets.get("art/sign.aseprite"),
            toadstool: assets.get("art/toadstool.aseprite"),
            lift: assets.get("art/lift.aseprite"),
            ledge: assets.get("art/ledge.aseprite"),
            clod: assets.get("art/clod.aseprite"),
            lava: assets.get("art/lava.aseprite"),
            wind: assets.get("art/wind.aseprite"),
            puffs: assets.get("art/puffs.aseprite"),
            icons: assets.get("art/icons.aseprite"),
            font: assets.get("font/letters.fnt"),
            creatures: Species::ALL.map(|it| assets.get(&format!("art/{}.aseprite", it.name()))),
        }
    }

    pub(super) fn creature(&self, species: Species) -> &Asset<Animation> {
        &self.creatures[species as usize]
    }
}
