//! Cab: fly a hover cab between the pads of six caves, for passengers who speak their minds.

#[allow(clippy::disallowed_methods)]
mod picture;
pub mod rules;
#[allow(clippy::disallowed_methods)]
mod sound;

use coinop::prelude::*;

use picture::palette::{INK, TAXI};
use picture::{Picture, dashboard};
use rules::{Controls, Event, FOLLOW, Phase, Progress, SCREEN, Shift};
use sound::Soundtrack;

/// The whole game, for a window or a test.
pub fn game() -> Game<Play> {
    let controls = Bindings::standard()
        .bind(Action::FIRE, [Button::Space, Button::Enter, Button::PadSouth])
        .bind(FOLLOW, [Button::MouseLeft]);
    Game::new("Cab", |cx| Play::resume(Progress::new(cx.random.seed()), cx))
        .version(env!("CARGO_PKG_VERSION"))
        .size(SCREEN.width as u32, SCREEN.height as u32)
        .theme(Theme::new(INK.lighter(0.06), TAXI))
        .icon(include_bytes!("../icon.png"))
        .texts(embed!("texts"))
        .controls(controls)
        .touch_controls(TouchControls::new().cross([90.0, -100.0]))
        .phone_overlay(|play, frame, _| play.draw_dashboard(frame, frame.canvas.visible()))
        .formatted_scores(Table::highest("takings"), dashboard::money)
        .setting(&Shake::SETTING)
        .rules()
        .invariant("the cab is in its cave", |Play { shift, .. }| {
            Rect::at(Vec2::ZERO, shift.cave.size).contains(shift.cab.position)
        })
        .saves(Saving::ByGame)
        .title_music(|audio| sound::play_music(1, audio))
        .autopilot(Play::demonstrate)
        .spoken_menus()
}

/// The scene: the rules, and the picture and the sound that follow them.
pub struct Play {
    /// The state of the rules.
    pub shift: Shift,
    picture: Picture,
    sound: Soundtrack,
}

impl Play {
    fn draw_dashboard(&self, frame: &mut Frame, screen: Rect) {
        self.picture.draw_overlay(frame, screen, &self.shift, self.sound.speaking());
    }

    fn demonstrate(&self, input: &mut Input) {
        let Controls { steer, lift } = rules::autopilot(&self.shift);
        input.set_held(Action::LEFT, steer < 0.0);
        input.set_held(Action::RIGHT, steer > 0.0);
        input.set_held(Action::DOWN, lift < 0.0);
        input.set_held(Action::UP, lift > 0.0);
    }
}

impl Follow for Play {
    type Rules = Shift;

    fn rules(&mut self) -> &mut Shift {
        &mut self.shift
    }

    fn follow(&mut self, (): (), cx: &mut Context) -> Next {
        self.picture.follow(&self.shift, cx.seconds);
        self.sound.follow(&self.shift, cx);
        if self.shift.events.contains(&Event::Arrived) {
            cx.saves.save(SaveKind::Checkpoint);
        }
        let outcome = match self.shift.phase {
            Phase::Won => Outcome::won(),
            Phase::Lost => Outcome::lost(),
            _ => return Next::Stay,
        };
        cx.audio.stop(Bus::Effects);
        cx.game_over(outcome.score(self.shift.progress.money))
    }
}

impl Scene<Context> for Play {
    fn render(&self, frame: &mut Frame) {
        self.picture.draw_world(frame, &self.shift, self.sound.speaking());
    }

    fn overlay(&self, frame: &mut Frame) {
        if frame.cx.phone_scale().is_none() {
            self.draw_dashboard(frame, SCREEN);
        }
    }
}

/// A save is made as a cave is entered, when its progress is all that there is to know.
impl Resumable for Play {
    type State = Progress;

    fn state(&self) -> Progress {
        self.shift.progress
    }

    fn resume(progress: Progress, cx: &mut Context) -> Self {
        let shift = Shift::new(progress);
        let mut sound = Soundtrack::new(&cx.audio);
        sound.follow(&shift, cx);
        Self { picture: Picture::new(&shift), shift, sound }
    }
}
