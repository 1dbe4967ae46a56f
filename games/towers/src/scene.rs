//! A game in progress: the rules, the cursor and menu, picture and sound, joined step by step.

use coinop::overlay_menu::Menu;
use coinop::prelude::*;
use coinop::shell::OldState;
use coinop::storage::Error;
use serde::{Deserialize, Serialize};

use crate::DIFFICULTY;
use crate::picture::{Effects, Picture};
use crate::rules::{Event, Order, Phase, Siege, Tile, World};
use crate::sound::Soundtrack;
use crate::ui::{SavedUi, Ui};

/// The game's one scene.
pub struct Towers {
    /// All that the rules know.
    pub siege: Siege,
    pub(crate) ui: Ui,
    /// The steps since it began or was loaded.
    pub(crate) steps: u32,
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
        &self.siege.world
    }

    /// The tile that the player is at.
    pub fn cursor(&self) -> Tile {
        self.ui.cursor
    }

    /// The menu on that tile, if it is open.
    pub fn menu(&self) -> Option<&Menu<Order, impl Sized>> {
        self.ui.menu.as_ref()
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
            is_fast: self.siege.is_fast,
            seconds: (self.steps as f32 - behind) * frame.cx.seconds,
            lag: if self.world().is_over() { 0.0 } else { behind * self.siege.pace() as f32 },
            alpha: frame.alpha,
        }
    }
}

impl Follow for Towers {
    type Rules = Siege;

    fn rules(&mut self) -> &mut Siege {
        &mut self.siege
    }

    fn prepare(&mut self, cx: &mut Context) {
        if !self.siege.world.is_over() {
            let requests = self.ui.update(&self.siege.world, &mut self.soundtrack, cx);
            cx.step.commands.extend(requests.into_iter().map(StepCommand::from));
        }
    }

    fn follow(&mut self, events: Vec<Event>, cx: &mut Context) -> Next {
        self.steps += 1;
        for event in &events {
            match event {
                Event::WaveBeaten(_) => cx.saves.save(SaveKind::Auto),
                Event::Ended => {
                    self.ui.menu = None;
                    cx.saves.set_allowed(false);
                }
                _ => {}
            }
        }
        // Sparks keep some of their time in fast-forward, or they could not be seen.
        self.effects.update(cx.seconds * (self.siege.pace() as f32).sqrt(), &events);
        self.soundtrack.follow(&cx.audio, &self.siege.world, &events);
        if self.siege.has_ended() { cx.game_over(self.outcome()) } else { Next::Stay }
    }
}

impl Scene<Context> for Towers {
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
        Saved { world: self.world().clone(), ui: self.ui.saved(self.siege.is_fast) }
    }

    /// Version 1 is the world alone.
    fn migrate(old: OldState) -> Result<Saved, Error> {
        old.read().map(Saved::new)
    }

    fn resume(Saved { world, ui }: Saved, cx: &mut Context) -> Self {
        let is_fast = ui.fast;
        Self {
            ui: Ui::resume(ui, &world, &cx.texts),
            steps: 0,
            effects: Effects::default(),
            soundtrack: Soundtrack::start(&cx.audio, &world),
            siege: Siege::new(world, is_fast),
        }
    }
}
