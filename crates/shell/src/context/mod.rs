//! What a game sees.

mod button_names;
mod effects;
mod fonts;
mod frame;
mod menu_sounds;
mod outcome;
#[cfg(feature = "overlay-menu")]
mod overlay_menu;
mod question;
mod request;
mod saves;
mod scene_change;
mod screen;
#[cfg(feature = "speech")]
mod speech;
mod step;

pub(crate) use button_names::player_name;
pub(crate) use fonts::{LanguageFonts, covers};
pub use frame::Frame;
pub use menu_sounds::MenuSounds;
pub use outcome::Outcome;
pub(crate) use question::Prompt;
pub use question::Question;
pub use request::Command;
pub(crate) use request::Request;
pub use saves::Saves;
pub(crate) use scene_change::SceneChange;
pub(crate) use screen::BuildScreen;
pub use screen::Form;
#[cfg(feature = "speech")]
pub(crate) use speech::speak;
pub use step::{Step, StepCommand};

use crate::store::{Options, Scores, window_size};
use coinop_canvas::{Rect, Vec2};
use coinop_i18n_texts::{Text, TextFile, Texts, embed};
use coinop_input::{Bindings, Button, Input};
use coinop_math::Random;
use coinop_mixer::{Mixer, Sound};
use coinop_scene::{Host, Poster};
use coinop_ui::{BAR_HEIGHT, Look, Theme};
use std::collections::BTreeMap;

/// What happens after a step of a scene that runs in the shell.
pub type Next = coinop_scene::Next<Context>;

/// The shell's own messages, which a game's files may override.
#[cfg(not(feature = "online"))]
pub const TEXTS: &[TextFile] =
    embed!("texts", ["en", "de", "fr", "es", "it", "pt", "pl", "ru", "ja", "zh-Hans", "ar"]);

/// The shell's own messages, which a game's files may override.
#[cfg(feature = "online")]
#[rustfmt::skip]
pub const TEXTS: &[TextFile] = embed!("texts", [
    "en", "online/en", "de", "online/de", "fr", "online/fr", "es", "online/es", "it", "online/it",
    "pt", "online/pt", "pl", "online/pl", "ru", "online/ru", "ja", "online/ja",
    "zh-Hans", "online/zh-Hans", "ar", "online/ar",
]);

/// The first five languages, which a game has if it has no texts of its own.
pub(crate) const USUAL_TEXTS: &[TextFile] =
    TEXTS.split_at(if cfg!(feature = "online") { 10 } else { 5 }).0;

/// They pause, unless the game takes the press first, and cannot be bound to an action.
pub(crate) const PAUSE_BUTTONS: [Button; 2] = [Button::Escape, Button::PadStart];

/// Turns texts into speech in the player's language.
pub(crate) type Speak = fn(&[Text], &Context) -> Option<Sound>;

/// How a game looks and sounds, as it has declared.
#[derive(Clone)]
pub(crate) struct Presentation {
    pub size: [u32; 2],
    /// The narrowest and the widest that the picture may be, as its width over its height.
    pub shapes: Option<[f32; 2]>,
    pub is_pixel_art: bool,
    pub hides_bar: bool,
    pub theme: Theme,
    pub high_contrast_theme: Theme,
    pub menu_sounds: MenuSounds,
    /// There if the game offers spoken menus.
    pub speak: Option<Speak>,
}

impl Presentation {
    /// The window that shows the picture at `zoom`.
    pub(crate) fn window_size(&self, zoom: f32) -> [u32; 2] {
        window_size(self.size, zoom, if self.hides_bar { 0.0 } else { BAR_HEIGHT })
    }
}

/// All that a game gets from outside its rules.
///
/// ```
/// # use coinop_shell::{Context, Next, input::Action};
/// fn update(points: &mut u32, cx: &mut Context) -> Next {
///     if cx.input.pressed(Action::FIRE) {
///         *points += cx.random.range(1..=6_u32);
///     }
///     if *points >= 21 { cx.game_over(*points) } else { Next::Stay }
/// }
/// ```
pub struct Context {
    /// The controls in this step, with the pointer in logical units.
    pub input: Input,
    /// This step as [`Rules`](crate::Rules) see it.
    pub step: Step,
    /// Plays sounds and music. It is no part of a replay.
    pub audio: Mixer,
    /// The game's and the shell's messages, in the player's language.
    pub texts: Texts,
    /// The game's files, by path.
    #[cfg(feature = "assets")]
    pub assets: coinop_assets::Assets,
    /// The score tables.
    pub scores: Scores,
    /// The player's settings.
    pub options: Options,
    /// Saves the game.
    pub saves: Saves,
    /// Seeded anew for each game.
    pub random: Random,
    /// The length of a step.
    pub seconds: f32,

    // What the methods below answer from, and the requests that they make.
    pub(crate) presentation: Presentation,
    pub(crate) fonts: LanguageFonts,
    pub(crate) high_contrast_fonts: LanguageFonts,
    pub(crate) key_labels: BTreeMap<Button, String>,
    /// The buttons that each of several players has in hand.
    pub(crate) player_bindings: Vec<Bindings>,
    /// Whether the last press was a finger's.
    pub(crate) is_touched: bool,
    pub(crate) phone_scale: Option<f32>,
    pub(crate) poster: Poster<Self>,
    pub(crate) scene_change: SceneChange,
    pub(crate) opened_screens: Vec<BuildScreen>,
    pub(crate) is_demo: bool,
    pub(crate) day: Option<i64>,
    /// Whether this game has ever gone back by a step.
    pub(crate) is_rewound: bool,
    #[cfg(feature = "online")]
    pub(crate) local_player: Option<usize>,
    pub(crate) requests: Vec<Request>,
}

impl Context {
    /// Ends the game: return what it gives from `update`. The shell asks for a name if the score
    /// gets a place, shows the end screen, and deletes this game's autosaves. Sounds that are
    /// playing play to their end.
    pub fn game_over(&mut self, outcome: impl Into<Outcome>) -> Next {
        self.requests.push(Request::GameOver(outcome.into()));
        Next::Stay
    }

    /// Does what a standard menu entry does, once this step is over and if it can be done. Like the
    /// entry, it asks the player before it throws a game away.
    pub fn command(&mut self, command: Command) {
        self.requests.push(Request::Command(command));
    }

    /// Shows a line at the bottom of the window for a few seconds.
    pub fn notify(&mut self, text: impl Into<Text>) {
        self.requests.push(Request::Notify(text.into()));
    }

    /// Shakes a player's gamepad, with a strength from 0 to 1, for up to five seconds. Players are
    /// counted from 0. Nothing happens if they play with keys or have turned rumble off.
    pub fn rumble(&mut self, player: usize, strength: f32, seconds: f32) {
        self.requests.push(Request::Rumble { player, strength, seconds });
    }

    /// A way for another thread to change this game's scenes, before their next step. What it posts
    /// never reaches a later game, and is no part of a replay.
    pub fn poster(&self) -> Poster<Self> {
        self.poster.clone()
    }

    /// Whether the autopilot is playing.
    pub fn is_demo(&self) -> bool {
        self.is_demo
    }

    /// In a [daily](crate::Game::daily) game, its day, counted from the start of 1970.
    pub fn day(&self) -> Option<i64> {
        self.day
    }

    /// In a match [online](crate::Game::online), the player at this machine, counted from 0. It is
    /// for the picture and the sound, since it differs from machine to machine.
    #[cfg(feature = "online")]
    pub fn local_player(&self) -> Option<usize> {
        self.local_player
    }

    /// The game's picture, in logical units. It is the same in every window, also if the game
    /// lets the picture [widen](crate::Game::widen).
    pub fn bounds(&self) -> Rect {
        Rect::at(Vec2::ZERO, self.presentation.size.map(|side| side as f32))
    }

    /// How many logical units make a point, in a window as small as a phone's that shrinks the
    /// picture. Text and targets must be that many times as large to keep their size there. It is
    /// `None` in any other window. A replay holds it, so `update` may depend on it.
    pub fn phone_scale(&self) -> Option<f32> {
        self.phone_scale
    }

    /// The look of the game's menus, with the font of the player's language.
    pub fn theme(&self) -> &Theme {
        let choice = self.fonts.choice(self.texts.language());
        choice.map_or(&self.presentation.theme, |choice| &choice.theme)
    }

    pub(crate) fn look(&self) -> Look<'_> {
        if !self.options.accessibility.high_contrast {
            return Look::new(self.theme(), &self.texts);
        }
        let choice = self.high_contrast_fonts.choice(self.texts.language());
        Look::new(
            choice.map_or(&self.presentation.high_contrast_theme, |it| &it.theme),
            &self.texts,
        )
    }

    /// How to speak menus, if the player wants to hear them.
    pub(crate) fn menu_voice(&self) -> Option<Speak> {
        if self.options.spoken_menus { self.presentation.speak } else { None }
    }

    /// A message that the game may have left out.
    pub(crate) fn text_or(&self, id: String, fallback: &str) -> Text {
        if self.texts.has(&id) { Text::new(id) } else { Text::literal(fallback) }
    }
}

impl Host for Context {
    type Frame<'a> = Frame<'a>;

    fn alpha<'f>(frame: &'f mut Self::Frame<'_>) -> &'f mut f32 {
        &mut frame.alpha
    }

    fn scene_changed(&mut self) {
        self.input.take_all();
    }
}
