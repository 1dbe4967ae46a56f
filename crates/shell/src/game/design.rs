use super::credits::Licence;
use super::entry::AnyEntry;
use super::rules::AsFollow;
use super::saving::{Saver, Saving, Starter};
use super::touch_controls::TouchControls;
use crate::context::{
    Context, Frame, LanguageFonts, MenuSounds, Outcome, Presentation, Saves, SceneChange, Step,
    TEXTS, USUAL_TEXTS,
};
use crate::store::{AnySetting, Options, RenderMode, Scores, ShownTable};
use coinop_canvas::{Font, Rect, Sprite};
use coinop_i18n_texts::{Text, TextFile, Texts};
use coinop_input::{Action, Bindings, Input};
use coinop_math::Random;
use coinop_mixer::Mixer;
use coinop_scene::{History, Scene, Stack};
use coinop_storage::{Error, SavedState, Storage};
use coinop_ui::Theme;
use std::any::{Any, TypeId};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

pub(crate) type AnyScene = Box<dyn Scene<Context>>;
pub(crate) type SceneMaker = Box<dyn Fn(&mut Context) -> AnyScene>;
type EndSceneMaker = Box<dyn Fn(&mut Context, Outcome) -> AnyScene>;
type Autopilot = Box<dyn Fn(&dyn Any, &mut Input)>;
type HistoryGetter = Box<dyn Fn(&mut dyn Any) -> Option<&mut dyn AnyHistory>>;
type PhoneOverlay = Box<dyn Fn(&dyn Any, &mut Frame, Rect)>;
type DrawGhost = Box<dyn Fn(&dyn Any, &dyn Any, &mut Frame)>;
type Invariant = Box<dyn Fn(&dyn Any) -> bool>;
type TitleMusic = Box<dyn Fn(&Mixer)>;

/// A [`Game`](super::Game) without its type. The functions in it take the main scene as `dyn Any`.
pub(crate) struct Design {
    pub name: String,
    pub version: String,
    pub main_scene: TypeId,
    pub start: SceneMaker,
    pub presentation: Presentation,
    pub zoom: f32,
    pub steps_per_second: u32,
    pub render_mode: RenderMode,
    pub icon: Option<Sprite>,
    pub texts: Vec<TextFile>,
    /// Each with the tag of its language.
    pub fonts: Vec<(String, Font)>,
    #[cfg(feature = "assets")]
    pub assets: coinop_assets::Assets,
    pub controls: Bindings,
    /// How many can play.
    pub players: RangeInclusive<usize>,
    pub player_keys: Option<Vec<Bindings>>,
    #[cfg(feature = "online")]
    pub servers: Option<coinop_online::Servers>,
    pub touch_controls: Option<TouchControls>,
    pub phone_overlay: Option<PhoneOverlay>,
    pub settings: Vec<AnySetting>,
    pub tables: Vec<ShownTable>,
    pub entries: Vec<AnyEntry>,
    pub credits: Vec<Text>,
    pub licences: Vec<Licence>,
    pub rules: Option<AsFollow>,
    /// The action that rewinds.
    pub rewind: Option<Action>,
    pub has_daily: bool,
    pub ghost: Option<DrawGhost>,
    /// Each with what it says.
    pub invariants: Vec<(&'static str, Invariant)>,
    pub saver: Option<Saver>,
    pub history: Option<HistoryGetter>,
    pub autopilot: Option<Autopilot>,
    pub title_music: Option<TitleMusic>,
    pub title_scene: Option<SceneMaker>,
    pub pause_scene: Option<SceneMaker>,
    pub end_scene: Option<EndSceneMaker>,
}

impl Design {
    pub(super) fn new(name: String, main_scene: TypeId, start: SceneMaker) -> Self {
        let presentation = Presentation {
            size: [800, 600],
            shapes: None,
            is_pixel_art: false,
            hides_bar: false,
            theme: Theme::default(),
            high_contrast_theme: Theme::default().high_contrast(),
            menu_sounds: MenuSounds::default(),
            speak: None,
        };
        Self {
            name,
            version: "0.1.0".into(),
            main_scene,
            start,
            presentation,
            zoom: 1.0,
            steps_per_second: 60,
            render_mode: RenderMode::default(),
            icon: None,
            texts: Vec::new(),
            fonts: Vec::new(),
            #[cfg(feature = "assets")]
            assets: coinop_assets::Assets::default(),
            controls: Bindings::standard(),
            players: 1..=1,
            player_keys: None,
            #[cfg(feature = "online")]
            servers: None,
            touch_controls: None,
            phone_overlay: None,
            settings: Vec::new(),
            tables: Vec::new(),
            entries: Vec::new(),
            credits: Vec::new(),
            licences: Vec::new(),
            rules: None,
            rewind: None,
            has_daily: false,
            ghost: None,
            invariants: Vec::new(),
            saver: None,
            history: None,
            autopilot: None,
            title_music: None,
            title_scene: None,
            pause_scene: None,
            end_scene: None,
        }
    }

    /// What this game sees of a storage, before its first scene.
    pub(crate) fn context(&self, storage: &Storage, audio: Mixer) -> Context {
        let options = Options::read(storage.settings(), &self.settings);
        let seconds = 1.0 / self.steps_per_second as f32;
        Context {
            input: Input::new(options.bindings(None, &self.controls)),
            step: Step::empty(&self.controls, seconds),
            audio,
            texts: match self.texts[..] {
                [] => Texts::new(USUAL_TEXTS),
                _ => Texts::over(&self.texts, TEXTS),
            },
            #[cfg(feature = "assets")]
            assets: self.assets.clone(),
            scores: Scores::open(storage, self.tables.clone()),
            options,
            saves: Saves::default(),
            random: Random::default(),
            seconds,
            presentation: self.presentation.clone(),
            fonts: LanguageFonts::new(&self.fonts, &self.presentation.theme),
            high_contrast_fonts: LanguageFonts::new(
                &self.fonts,
                &self.presentation.high_contrast_theme,
            ),
            key_labels: BTreeMap::new(),
            player_bindings: Vec::new(),
            is_touched: false,
            phone_scale: None,
            poster: Stack::new().poster(),
            scene_change: SceneChange::default(),
            opened_screens: Vec::new(),
            is_demo: false,
            day: None,
            is_rewound: false,
            #[cfg(feature = "online")]
            local_player: None,
            requests: Vec::new(),
        }
    }

    pub(crate) fn saving(&self) -> Option<Saving> {
        self.saver.map(|saver| saver.saving)
    }

    /// Reads a saved state, which may hold handles to assets. It gives `None` if the game has no saves.
    pub(crate) fn decode(&self, state: &SavedState) -> Option<Result<Starter, Error>> {
        let decode = || Some((self.saver?.decode)(state));
        #[cfg(feature = "assets")]
        let decode = || self.assets.scope(decode);
        decode()
    }

    /// Whether its state is valid at any moment, and not only when the game itself saves.
    pub(crate) fn saves_at_any_time(&self) -> bool {
        self.saving().is_some_and(|saving| saving != Saving::ByGame)
    }

    pub(crate) fn has_save_menu(&self) -> bool {
        matches!(self.saving(), Some(Saving::Slots(_) | Saving::Named))
    }

    pub(crate) fn has_load_menu(&self) -> bool {
        self.saving().is_some_and(|saving| saving != Saving::OnExit)
    }
}

/// A [`History`] of any state.
pub(crate) trait AnyHistory {
    fn undo(&mut self);
    fn redo(&mut self);
    fn can_undo(&self) -> bool;
    fn can_redo(&self) -> bool;
}

impl<T> AnyHistory for History<T> {
    fn undo(&mut self) {
        History::undo(self);
    }

    fn redo(&mut self) {
        History::redo(self);
    }

    fn can_undo(&self) -> bool {
        History::can_undo(self)
    }

    fn can_redo(&self) -> bool {
        History::can_redo(self)
    }
}
