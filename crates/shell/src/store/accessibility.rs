use super::Options;
use coinop_canvas::ColorBlindness;
use coinop_input::Action;
use coinop_storage::Settings;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::ops::RangeInclusive;

/// The speeds that a game can be played at, in per cent.
pub(crate) const SPEEDS: RangeInclusive<u8> = 50..=100;

/// The sizes that the menus can have, in per cent.
pub(crate) const TEXT_SIZES: RangeInclusive<u8> = 100..=200;

/// The table `[accessibility]` of `settings.toml`.
#[derive(Clone)]
pub(crate) struct Accessibility {
    pub text_percent: u8,
    pub high_contrast: bool,
    pub color_filter: Option<ColorBlindness>,
    pub speed_percent: u8,
    /// The names of the actions that one press holds down, and the next lets go.
    pub toggled: Vec<String>,
    pub less_motion: bool,
    pub mono: bool,
    pub captions: bool,
}

impl Accessibility {
    pub(super) fn read(file: &Settings) -> Self {
        let speed = file.get_if("accessibility.speed", |speed| SPEEDS.contains(speed));
        let text_size = file.get_if("accessibility.text-size", |size| TEXT_SIZES.contains(size));
        Self {
            text_percent: text_size.unwrap_or(*TEXT_SIZES.start()),
            high_contrast: file.get_or("accessibility.high-contrast", false),
            color_filter: file.get("accessibility.color-filter"),
            speed_percent: speed.unwrap_or(*SPEEDS.end()),
            toggled: file.get("accessibility.toggled").unwrap_or_default(),
            less_motion: file.get_or("accessibility.less-motion", false),
            mono: file.get_or("accessibility.mono", false),
            captions: file.get_or("accessibility.captions", false),
        }
    }

    /// Takes from a viewer's settings all that changes only how a replay looks and sounds.
    pub(crate) fn show_as_for(&mut self, viewer: &Settings) {
        let viewer = Self::read(viewer);
        self.color_filter = viewer.color_filter;
        self.less_motion = viewer.less_motion;
        self.mono = viewer.mono;
        self.captions = viewer.captions;
    }

    pub(crate) fn is_toggled(&self, action: Action) -> bool {
        self.toggled.iter().any(|name| name.eq_ignore_ascii_case(action.name()))
    }

    /// The speed, unless it is the full one.
    pub(crate) fn reduced_speed(&self) -> Option<u8> {
        (self.speed_percent < *SPEEDS.end()).then_some(self.speed_percent)
    }
}

impl Options {
    /// Changes and stores a key of `[accessibility]`. `None` removes it.
    pub(crate) fn set_accessibility<T: Serialize + DeserializeOwned>(
        &mut self,
        key: &str,
        value: &T,
    ) {
        self.store(&format!("accessibility.{key}"), value);
        self.accessibility = Accessibility::read(&self.file);
    }
}
