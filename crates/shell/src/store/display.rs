use coinop_storage::Settings;
use serde::{Deserialize, Serialize};

pub(crate) const MIN_SIZE: [u32; 2] = [640, 480];

/// The largest side of a window or a game's picture.
pub(crate) const MAX_SIDE: u32 = 8192;

/// How the game's world gets into the window. Overlays and menus are always sharp.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RenderMode {
    /// Sharp while frames keep time, and drawn at the logical size while they do not.
    #[default]
    Automatic,
    /// Drawn at the window's resolution. [Pixel art](crate::Game::pixel_art) is scaled by a whole
    /// number where it fits.
    Sharp,
    /// Drawn at the logical size, and scaled by a whole number where it fits.
    Pixel,
}

impl RenderMode {
    /// Each with its id in the menu.
    pub(crate) const ALL: [(Self, &str); 3] = [
        (Self::Automatic, "game-graphics-automatic"),
        (Self::Sharp, "game-graphics-sharp"),
        (Self::Pixel, "game-graphics-pixel"),
    ];
}

/// How the window should be: what `machine.toml` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Display {
    /// In points, menu bar included, when not in full screen.
    pub size: [u32; 2],
    /// Whether it fills the screen.
    pub full_screen: bool,
    /// Whether frames wait for the screen.
    pub vsync: bool,
    /// Whether the picture is shown without the graphics adapter.
    pub software: bool,
    pub(crate) render_mode: RenderMode,
}

impl Display {
    /// What the file does not say is the game's `size` and `render_mode`.
    pub(crate) fn read(file: &Settings, size: [u32; 2], render_mode: RenderMode) -> Self {
        let side = |key, axis: usize| {
            let stored = file.get_if(key, |side| (1..=MAX_SIDE).contains(side));
            stored.unwrap_or(size[axis]).max(MIN_SIZE[axis])
        };
        Self {
            size: [side("width", 0), side("height", 1)],
            full_screen: file.get_or("full-screen", false),
            vsync: file.get_or("vsync", true),
            software: file.get_or("software", false),
            render_mode: file.get_or("render-mode", render_mode),
        }
    }

    /// Stores what has changed since `old`, and nothing that may still be taken back.
    pub(crate) fn store_changes(self, old: Self, file: &mut Settings) {
        if self.size != old.size {
            file.set("width", &self.size[0]).and(file.set("height", &self.size[1])).ok();
        }
        if self.full_screen != old.full_screen {
            file.set("full-screen", &self.full_screen).ok();
        }
        if self.vsync != old.vsync {
            file.set("vsync", &self.vsync).ok();
        }
        if self.software != old.software {
            file.set("software", &self.software).ok();
        }
        if self.render_mode != old.render_mode {
            file.set("render-mode", &self.render_mode).ok();
        }
        file.save().ok();
    }
}

/// The window that shows a picture of `size` at `zoom` under the menu bar.
pub(crate) fn window_size(size: [u32; 2], zoom: f32, bar_height: f32) -> [u32; 2] {
    let side = |axis: usize, more: f32| {
        ((size[axis] as f32 * zoom + more) as u32).clamp(MIN_SIZE[axis], MAX_SIDE)
    };
    [side(0, 0.0), side(1, bar_height)]
}
