//! The games that `coinop new` can write.

use crate::folder::{File, fill};

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Template {
    /// Collect coins against the clock, drawn with shapes
    Coins,
    /// Run and jump through a Tiled map, with art from Aseprite
    Platformer,
}

/// Both games have it. Cargo packages no folder that has a file with a real manifest's name.
const MANIFEST: &str = include_str!("../../template/Cargo.toml.in");
/// Both games have it, and our own games and the crates that rules use have links to it.
const LINTS: &str = include_str!("../../template/clippy.toml");

/// What differs from game to game.
struct Contents {
    library: &'static str,
    /// As TOML.
    features: &'static str,
    /// The crates of those features that a debug build optimises, beside the usual ones.
    optimised: &'static [&'static str],
    /// These have placeholders.
    sources: &'static [(&'static str, &'static str)],
    assets: &'static [(&'static str, &'static [u8])],
}

macro_rules! files {
    ($include:ident, $folder:literal: $($path:literal),+ $(,)?) => {
        &[$(($path, $include!(concat!("../../", $folder, "/", $path)))),+]
    };
}

const COINS: Contents = Contents {
    library: "game",
    features: r#"["window", "synth"]"#,
    optimised: &[],
    sources: files![include_str, "template":
        "README.md", "src/main.rs", "src/lib.rs", "src/rules.rs", "tests/play.rs",
        "texts/en.ftl", "texts/de.ftl", "texts/fr.ftl", "texts/es.ftl", "texts/it.ftl",
    ],
    assets: &[],
};

const PLATFORMER: Contents = Contents {
    library: "platformer",
    features: r#"["window", "synth", "assets", "aseprite", "collision", "tiled"]"#,
    optimised: &["coinop-animation", "coinop-collision", "coinop-tilemap"],
    sources: files![include_str, "template-platformer":
        "README.md", "src/main.rs", "src/lib.rs", "tests/play.rs",
        "texts/en.ftl", "texts/de.ftl", "texts/fr.ftl", "texts/es.ftl", "texts/it.ftl",
    ],
    assets: files![include_bytes, "template-platformer":
        "assets/levels/meadow.tmx", "assets/art/tiles.tsx", "assets/art/tiles.png",
        "assets/art/sky.png", "assets/art/mountains.png", "assets/art/hills.png",
        "assets/art/hero.aseprite",
        "assets/sounds/jump.wav", "assets/sounds/coin.wav", "assets/sounds/hurt.wav",
    ],
};

impl Template {
    /// The game's files, with `values` in the place of their placeholders.
    pub(super) fn files(self, values: &[(&str, &str)]) -> Vec<File> {
        let contents = match self {
            Self::Coins => COINS,
            Self::Platformer => PLATFORMER,
        };
        let mut files = vec![
            File::data("Cargo.toml", fill(&contents.manifest(), values)),
            File::data(".gitignore", "/target/\n/dist/\n"),
            File::data("clippy.toml", LINTS),
        ];
        for (path, text) in contents.sources {
            // The texts pass the translation check as they are, so their placeholder is a title.
            let text = text.replace("My Game", "{{title}}");
            files.push(File::data(*path, fill(&text, values)));
        }
        files.extend(contents.assets.iter().map(|&(path, bytes)| File::data(path, bytes)));
        files
    }
}

impl Contents {
    fn manifest(&self) -> String {
        let lines = self.optimised.iter().map(|name| format!("{name}.opt-level = 2\n"));
        let optimised: String = lines.collect();
        let values =
            [("library", self.library), ("features", self.features), ("optimised", &optimised)];
        fill(MANIFEST, &values)
    }
}
