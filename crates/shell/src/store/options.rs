use super::{Accessibility, AnySetting, Scale, Setting};
use coinop_input::{Action, Bindings, Button};
use coinop_storage::Settings;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

/// The longest name of a player or a save, in characters.
pub(crate) const MAX_NAME: usize = 24;

/// The keys of `[volume]`.
pub(crate) const VOLUMES: [&str; 5] = ["master", "music", "effects", "voice", "interface"];

/// The player's settings, from `settings.toml`.
///
/// ```
/// # use coinop_shell::{Context, Setting};
/// const LIVES: Setting<i32> = Setting::range("lives", 1..=9, 3);
///
/// fn first_lives(cx: &Context) -> i32 {
///     cx.options.get(&LIVES)
/// }
/// ```
pub struct Options {
    pub(crate) file: Settings,
    /// Whether `file` has changes that no write has been tried for.
    is_changed: bool,
    name: String,
    /// Kept apart from `name`, which the saves belong to: anybody may type a name for a score.
    score_name: String,
    /// In per cent.
    pub(crate) volumes: [i32; VOLUMES.len()],
    pub(crate) mute: bool,
    pub(crate) spoken_menus: bool,
    pub(crate) accessibility: Accessibility,
    numbers: BTreeMap<&'static str, i32>,
}

impl Options {
    pub(crate) fn read(file: Settings, settings: &[AnySetting]) -> Self {
        let volume = |name| file.get_if(&format!("volume.{name}"), |n| (0..=100).contains(n));
        let number = |setting: &AnySetting| Some((setting.key, read_number(&file, setting)?));
        Self {
            is_changed: false,
            name: read_name(&file, "name"),
            score_name: read_name(&file, "score-name"),
            volumes: VOLUMES.map(|name| volume(name).unwrap_or(100)),
            mute: file.get_or("volume.mute", false),
            spoken_menus: file.get_or("spoken-menus", false),
            accessibility: Accessibility::read(&file),
            numbers: settings.iter().filter_map(number).collect(),
            file,
        }
    }

    /// The value of one of the game's [settings](crate::Game::setting).
    pub fn get<T: Copy + PartialEq + 'static>(&self, setting: &impl AsRef<Setting<T>>) -> T {
        let setting = setting.as_ref();
        let stored = self.numbers.get(setting.key).and_then(|number| setting.value(*number));
        stored.unwrap_or(setting.default)
    }

    /// Changes and stores it.
    pub fn set<T: Copy + PartialEq + 'static>(
        &mut self,
        setting: &impl AsRef<Setting<T>>,
        value: T,
    ) {
        let setting = setting.as_ref();
        self.set_number(&setting.erased(), setting.number(value));
    }

    /// The name that the player has given in Options, which is that of their profile; empty before that.
    pub fn player_name(&self) -> &str {
        &self.name
    }

    pub(crate) fn set_player_name(&mut self, name: String) {
        self.store("name", &name);
        self.name = name;
        self.file.remove("score-name");
        self.score_name.clear();
    }

    /// The name that was typed last, for a score or in Options.
    pub(crate) fn score_name(&self) -> &str {
        if self.score_name.is_empty() { &self.name } else { &self.score_name }
    }

    pub(crate) fn set_score_name(&mut self, name: String) {
        self.store("score-name", &name);
        self.score_name = name;
    }

    /// Takes over what a newcomer needs to find their way through the menus.
    pub(crate) fn inherit(&mut self, from: &Self) {
        if let Some(language) = from.file.get::<String>("language") {
            self.store("language", &language);
        }
        if from.spoken_menus {
            self.set_spoken_menus(true);
        }
        let Accessibility { text_percent, high_contrast, less_motion, .. } = from.accessibility;
        self.set_accessibility("text-size", &text_percent);
        self.set_accessibility("high-contrast", &high_contrast);
        self.set_accessibility("less-motion", &less_motion);
    }

    pub(crate) fn set_spoken_menus(&mut self, on: bool) {
        self.store("spoken-menus", &on);
        self.spoken_menus = on;
    }

    pub(crate) fn number(&self, setting: &AnySetting) -> i32 {
        self.numbers.get(setting.key).copied().unwrap_or(setting.default)
    }

    /// Exchanges the values of the game's own options, and stores nothing.
    #[cfg(feature = "online")]
    pub(crate) fn swap_numbers(&mut self, other: &mut Self) {
        std::mem::swap(&mut self.numbers, &mut other.numbers);
    }

    pub(crate) fn set_number(&mut self, setting: &AnySetting, number: i32) {
        self.numbers.insert(setting.key, number);
        let key = &format!("game.{}", setting.key);
        match &setting.scale {
            Scale::Toggle => self.store(key, &(number != 0)),
            Scale::Range(_) => self.store(key, &number),
            Scale::Names(names) => {
                self.store(key, &names.get(number as usize).map(|n| n.to_string()));
            }
        }
    }

    /// The controls of one of several players, or of one who plays alone, with their changes.
    pub(crate) fn bindings(&self, player: Option<usize>, defaults: &Bindings) -> Bindings {
        let parse = |names: &Vec<String>| -> Option<Vec<Button>> {
            names.iter().map(|name| name.parse().ok()).collect()
        };
        defaults.actions().fold(defaults.clone(), |bindings, action| {
            let names =
                self.file.get_if(&control_key(player, action), |names| parse(names).is_some());
            match names.as_ref().and_then(parse) {
                Some(buttons) => bindings.bind(action, buttons),
                None => bindings,
            }
        })
    }

    /// Stores only what differs from the defaults, so that a later release can improve those.
    pub(crate) fn store_bindings(
        &mut self,
        player: Option<usize>,
        bindings: &Bindings,
        defaults: &Bindings,
    ) {
        for action in defaults.actions() {
            let key = control_key(player, action);
            let buttons = bindings.buttons(action);
            if buttons == defaults.buttons(action) {
                self.file.remove(&key);
            } else {
                self.store(&key, &buttons.iter().map(Button::to_string).collect::<Vec<_>>());
            }
        }
        self.is_changed = true;
    }

    /// Changes a value for the next [`flush`](Self::flush).
    pub(crate) fn store<T: Serialize + DeserializeOwned>(&mut self, key: &str, value: &T) {
        self.file.set(key, value).ok();
        self.is_changed = true;
    }

    /// Writes what has changed. A failure reaches the player as a notice.
    pub(crate) fn flush(&mut self) {
        if std::mem::take(&mut self.is_changed) {
            self.file.save().ok();
        }
    }
}

pub(super) fn read_name(file: &Settings, key: &str) -> String {
    file.get_or(key, String::new()).chars().take(MAX_NAME).collect()
}

fn control_key(player: Option<usize>, action: Action) -> String {
    match player {
        Some(player) => format!("player-{}-controls.{}", player + 1, action.name()),
        None => format!("controls.{}", action.name()),
    }
}

fn read_number(file: &Settings, setting: &AnySetting) -> Option<i32> {
    let key = &format!("game.{}", setting.key);
    match &setting.scale {
        Scale::Toggle => file.get::<bool>(key).map(i32::from),
        Scale::Range(range) => file.get_if(key, |number| range.contains(number)),
        Scale::Names(names) => {
            let index = |name: &String| names.iter().position(|n| n.eq_ignore_ascii_case(name));
            index(&file.get_if(key, |name| index(name).is_some())?).map(|index| index as i32)
        }
    }
}
