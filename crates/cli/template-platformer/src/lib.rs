//! A platformer. Its level, its art and its sounds are the files in `assets`.

use coinop::assets::{Cause, File, Load};
use coinop::prelude::*;

// These are in pixels and seconds.
const RUN: f32 = 100.0;
const LEAP: f32 = 290.0;
const GRAVITY: f32 = 900.0;

/// The whole game, for `main` and for the tests.
pub fn game() -> Game<Play> {
    Game::new("{{name}}", Play::new)
        .version(env!("CARGO_PKG_VERSION"))
        .size(320, 180)
        .zoom(4.0)
        .pixel_art()
        .widen(16.0 / 10.0, 21.0 / 9.0)
        .hide_menu_bar()
        .texts(embed!("texts"))
        .assets(assets!("assets").check_as::<Level>("levels"))
        .controls(Bindings::standard().without([Action::UP, Action::DOWN]))
        .scores(Table::highest("coins"))
        .autopilot(|play, input| {
            input.set_held(Action::RIGHT, true);
            input.set_held(Action::FIRE, play.touched("demo-jump").is_some());
        })
}

/// A map and what follows from it. It is loaded again whenever the map is saved.
struct Level {
    map: Map,
    ground: Ground,
    start: Rect,
}

impl Load for Level {
    const EXTENSIONS: &[&str] = &["tmx"];

    fn load(file: &File) -> Result<Self, Cause> {
        let map: Map = file.decode()?;
        Ok(Self { ground: map.ground()?, start: map.object("start")?.bounds(), map })
    }

    fn placeholder() -> Self {
        Self { map: Map::placeholder(), ground: Ground::new(), start: Rect::default() }
    }
}

/// The scene in which one plays.
pub struct Play {
    /// The hero's box as it is, and as it was a step ago.
    pub body: Tracked<Rect>,
    speed: Vec2,
    coyote_time: Countdown,
    hero: Playback,
    camera: Camera,
    coins: Vec<Rect>,
    seconds: f32,
    level: Asset<Level>,
}

impl Play {
    fn new(cx: &mut Context) -> Self {
        let level: Asset<Level> = cx.assets.get("levels/meadow.tmx");
        let camera = Camera::new(cx.bounds()).dead_zone([24.0, 64.0]).within(level.map.bounds());
        Self {
            body: Tracked::new(level.start),
            speed: Vec2::ZERO,
            coyote_time: Countdown::default(),
            hero: Playback::default(),
            camera: camera.looking_at(level.start.center()),
            coins: Vec::new(),
            seconds: 0.0,
            level,
        }
    }

    fn run_and_jump(&mut self, cx: &mut Context) {
        if cx.input.pressed(Action::FIRE) && self.coyote_time.is_running() {
            self.coyote_time.stop();
            self.speed.y = -LEAP;
            cx.audio.play(cx.assets.get::<Sound>("sounds/jump.wav"));
        }
        // Letting go of the button cuts a jump short.
        let weight = if self.speed.y < 0.0 && !cx.input.held(Action::FIRE) { 3.0 } else { 1.0 };
        self.speed.x = cx.input.axis(Action::LEFT, Action::RIGHT) * RUN;
        self.speed.y += GRAVITY * weight * cx.seconds;

        let moved = self.level.ground.slide(self.body.advance(), self.speed * cx.seconds);
        self.coyote_time.update(cx.seconds);
        if moved.on_floor {
            self.coyote_time = Countdown::new(0.1);
        }
        if moved.on_floor || moved.on_ceiling {
            self.speed.y = 0.0;
        }
        let on_foot = if self.speed.x == 0.0 { "idle" } else { "run" };
        self.hero.play(if moved.on_floor { on_foot } else { "jump" }, cx.seconds);
        self.hero.face(self.speed.x);
    }

    /// The box of an object that the hero's middle is in, unless that is a coin that was taken.
    fn touched(&self, class: &str) -> Option<Rect> {
        let mut areas = self.level.map.objects_of(class).map(|object| object.bounds());
        areas.find(|area| area.contains(self.body.center()) && !self.coins.contains(area))
    }
}

impl Scene<Context> for Play {
    fn update(&mut self, cx: &mut Context) -> Next {
        self.seconds += cx.seconds;
        self.run_and_jump(cx);
        self.camera.set_bounds(self.level.map.bounds());
        self.camera.follow(self.body.center(), cx.seconds);
        if let Some(coin) = self.touched("coin") {
            self.coins.push(coin);
            cx.audio.play(cx.assets.get::<Sound>("sounds/coin.wav"));
        }
        if self.touched("spikes").is_some() || self.body.y > self.level.map.bounds().bottom() {
            cx.audio.play(cx.assets.get::<Sound>("sounds/hurt.wav"));
            let again = Next::replace(Play::new(cx));
            return cx.transition(Transition::fade(0.6), again);
        }
        let victory = Outcome::won().score(self.coins.len());
        if self.touched("goal").is_some() { cx.game_over(victory) } else { Next::Stay }
    }

    fn render(&self, frame: &mut Frame) {
        let art: Asset<Animation> = frame.cx.assets.get("art/hero.aseprite");
        let body = Rect::at(self.body.part_at(frame.alpha, |it| it.top_left()), self.body.size());
        frame.through(&self.camera, |canvas| {
            let map = self.level.map.drawing(self.seconds);
            map.objects(&|object| !self.coins.contains(&object.bounds())).draw(canvas);
            self.hero.draw(canvas, &art, body);
        });
    }

    fn overlay(&self, frame: &mut Frame) {
        let corner = frame.canvas.visible().top_left() + Vec2::new(6.0, 4.0);
        let style = TextStyle::new(11.0).bold().hard_edged().color(Color::hex(0x33243d));
        frame.text(Text::new("hud-coins").arg("count", self.coins.len()), corner, &style);
    }
}
