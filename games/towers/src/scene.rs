//! A game in progress: the rules, the cursor and menu, picture and sound, joined step by step.

use coinop::overlay_menu::Menu;
use coinop::prelude::*;
use coinop::shell::OldState;
use coinop::storage::Error;
use serde::{Deserialize, Serialize};

use crate::DIFFICULTY;
use crate::picture::{Effects, Picture};
use crate::rules::{Event, Order, Phase, Tile, World};
use crate::sound::Soundtrack;
use crate::ui::{Request, SavedUi, Ui};

/// How many times as fast fast-forward is.
const FAST_FORWARD: u32 = 3;
/// How long the last picture stands before the end screen.
const LINGER_STEPS: u32 = 90;

/// The game's one scene.
pub struct Towers {
    pub(crate) history: History<World>,
    pub(crate) ui: Ui,
    /// The steps since it began or was loaded.
    pub(crate) steps: u32,
    steps_over: u32,
    effects: Effects,
    soundtrack: Soundtrack,
}

impl Towers {
    pub(crate) fn new(cx: &mut Context) -> Self {
        let world = World::new(cx.random.seed(), cx.options.get(&DIFFICULTY));
        Self::resume(Saved::new(world), cx)
    }

    /// Where the game stands.
    pub fn world(&self) -> &World {
        &self.history
    }

    /// The tile that the player is at.
    pub fn cursor(&self) -> Tile {
        self.ui.cursor
    }

    /// The menu on that tile, if it is open.
    pub fn menu(&self) -> Option<&Menu<Order, impl Sized>> {
        self.ui.menu.as_ref()
    }

    fn pace(&self) -> u32 {
        if self.ui.fast && !self.history.is_over() { FAST_FORWARD } else { 1 }
    }

    fn apply(&mut self, request: Request, cx: &Context) -> Option<Event> {
        match request {
            Request::Order(tile, order) => {
                let undoable = matches!(self.history.phase, Phase::Lull(_));
                let world = if undoable { self.history.edit() } else { &mut *self.history };
                return world.order(tile, order);
            }
            Request::CallWave => self.history.call_wave(),
            Request::Impossible => self.soundtrack.refuse(&cx.audio),
        }
        None
    }

    fn outcome(&self) -> Outcome {
        let world = self.world();
        let outcome = if world.phase == Phase::Won { Outcome::won() } else { Outcome::lost() };
        outcome.score(world.score).table(world.difficulty.name())
    }

    pub(crate) fn draw_phone_hud(&self, frame: &mut Frame, area: Rect) {
        self.picture(frame).draw_phone_hud(frame.canvas, frame.cx, area);
    }

    fn picture(&self, frame: &Frame) -> Picture<'_> {
        let behind = 1.0 - frame.alpha;
        Picture {
            world: self.world(),
            ui: &self.ui,
            effects: &self.effects,
            seconds: (self.steps as f32 - behind) * frame.cx.seconds,
            lag: if self.world().is_over() { 0.0 } else { behind * self.pace() as f32 },
            alpha: frame.alpha,
        }
    }
}

impl Scene<Context> for Towers {
    fn update(&mut self, cx: &mut Context) -> Next {
        self.steps += 1;
        let mut events = Vec::new();
        if self.history.is_over() {
            self.steps_over += 1;
        } else if let Some(request) = self.ui.update(&self.history, cx) {
            events.extend(self.apply(request, cx));
        }
        for _ in 0..self.pace() {
            self.history.step(&mut events);
        }

        for event in &events {
            match event {
                Event::WaveBegan => self.history.commit(),
                Event::WaveBeaten(_) => cx.saves.save(SaveKind::Auto),
                Event::Ended => {
                    self.ui.menu = None;
                    cx.saves.set_allowed(false);
                }
                _ => {}
            }
        }
        // Sparks keep some of their time in fast-forward, or they could not be seen.
        self.effects.update(cx.seconds * (self.pace() as f32).sqrt(), &events);
        self.soundtrack.follow(&cx.audio, &self.history, &events);
        if self.steps_over == LINGER_STEPS { cx.game_over(self.outcome()) } else { Next::Stay }
    }

    fn render(&self, frame: &mut Frame) {
        self.picture(frame).draw_field(frame.canvas, frame.cx);
    }

    fn overlay(&self, frame: &mut Frame) {
        self.picture(frame).draw_hud(frame.canvas, frame.cx);
    }
}

/// What a save holds.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    world: World,
    ui: SavedUi,
}

impl Saved {
    fn new(world: World) -> Self {
        Self { ui: SavedUi::new(&world), world }
    }
}

impl Resumable for Towers {
    type State = Saved;

    const VERSION: u32 = 2;

    fn state(&self) -> Saved {
        Saved { world: self.world().clone(), ui: self.ui.saved() }
    }

    /// Version 1 is the world alone.
    fn migrate(old: OldState) -> Result<Saved, Error> {
        old.read().map(Saved::new)
    }

    fn resume(Saved { world, ui }: Saved, cx: &mut Context) -> Self {
        Self {
            ui: Ui::resume(ui, &world, &cx.texts),
            steps: 0,
            steps_over: 0,
            effects: Effects::default(),
            soundtrack: Soundtrack::start(&cx.audio, &world),
            history: History::new(world),
        }
    }
}
