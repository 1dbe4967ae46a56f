//! Blocks: turn the falling pieces, and fill whole lines with them.
//!
//! [`rules`] is the game. Picture and sound only read its state, and the events of each step.

pub mod autopilot;
pub mod controls;
#[allow(clippy::disallowed_methods)]
pub mod picture;
pub mod rules;
#[allow(clippy::disallowed_methods)]
pub mod sound;

use coinop::prelude::*;

use picture::Picture;
use rules::{Board, Contest, Event, Phase};
use sound::Soundtrack;

/// The level at which a game starts.
pub const FIRST_LEVEL: Setting<i32> = Setting::range("level", 1..=15, 1).on_title();
const GHOST: Setting<bool> = Setting::toggle("ghost", true);
const TABLE: &str = "points";

/// The whole game, for a window or a test.
pub fn game() -> Game<Blocks> {
    let game = Game::new("Blocks", Blocks::new)
        .version(env!("CARGO_PKG_VERSION"))
        .size(picture::WIDTH as u32, picture::HEIGHT as u32)
        .zoom(3.0)
        .render_mode(RenderMode::Pixel)
        .theme(picture::theme())
        .icon(include_bytes!("../icon.png"))
        .texts(embed!("texts"))
        .controls(controls::bindings())
        .players(1..=2)
        .player_keys(controls::player_keys())
        .setting(&FIRST_LEVEL)
        .setting(&GHOST)
        .scores(Table::highest(TABLE))
        .rules()
        .invariant("a falling piece overlaps nothing", |game| {
            let is_clear = |it: &Board| it.phase != Phase::Falling || it.well.fits(it.piece);
            game.contest.boards.iter().all(is_clear)
        })
        .saves(Saving::OnExit)
        .menu_sounds(sound::menu_sounds())
        .title_music(sound::play_title_music)
        .spoken_menus()
        .autopilot(Blocks::steer);
    // That is where `coinop relay` listens. Players name any other in the menu.
    #[cfg(feature = "online")]
    let game = game.online(Servers::relay("ws://127.0.0.1:3536"));
    game
}

/// A game in play.
pub struct Blocks {
    /// All that the rules know.
    pub contest: Contest,
    picture: Picture,
    soundtrack: Soundtrack,
}

impl Blocks {
    fn new(cx: &mut Context) -> Self {
        let first_level = cx.options.get(&FIRST_LEVEL) as u32;
        Self::resume(Contest::new(cx.step.player_count(), cx.random.seed(), first_level), cx)
    }

    /// The first player's board.
    pub fn board(&self) -> &Board {
        &self.contest.boards[0]
    }

    /// Looks at each new piece for a moment and then moves as fast as a good player.
    fn steer(&self, input: &mut Input) {
        let board = self.board();
        let pause = 7u32.saturating_sub(board.score.level() / 3).max(4);
        let is_due = board.piece_steps >= 2 * pause && board.piece_steps.is_multiple_of(pause);
        if is_due && board.phase == Phase::Falling {
            for action in controls::actions_of(autopilot::next_move(board)) {
                input.tap(action);
            }
        }
    }

    fn outcome(&self) -> Outcome {
        if self.contest.is_versus() {
            self.contest.winner().map_or(Outcome::lost(), Outcome::won_by)
        } else {
            self.board().score.points.into()
        }
    }
}

impl Follow for Blocks {
    type Rules = Contest;

    fn rules(&mut self) -> &mut Contest {
        &mut self.contest
    }

    fn follow(&mut self, events: Vec<Vec<Event>>, cx: &mut Context) -> Next {
        if self.board().piece_steps == 0 && !self.contest.is_versus() {
            controls::reset_repeat(&mut cx.input);
        }
        for (player, events) in events.iter().enumerate() {
            match events.first() {
                Some(Event::Lost) => cx.rumble(player, 1.0, 0.6),
                Some(Event::Raised) => cx.rumble(player, 0.7, 0.2),
                Some(Event::Scored(clear)) => cx.rumble(player, 0.15 * clear.lines as f32, 0.15),
                _ => {}
            }
        }
        self.soundtrack.follow(&self.contest.boards, &events.concat(), &cx.audio);
        self.picture.follow(&self.contest.boards, &events, cx.seconds);
        if self.contest.has_ended() { cx.game_over(self.outcome()) } else { Next::Stay }
    }
}

impl Scene<Context> for Blocks {
    fn render(&self, frame: &mut Frame) {
        let with_ghost = frame.cx.options.get(&GHOST);
        self.picture.draw(frame, &self.contest.boards, self.soundtrack.beat(), with_ghost);
    }

    fn overlay(&self, frame: &mut Frame) {
        let best = frame.cx.scores.best(TABLE).unwrap_or(0);
        self.picture.draw_panels(frame, &self.contest.boards, best);
    }
}

impl Resumable for Blocks {
    type State = Contest;

    fn state(&self) -> Contest {
        self.contest.clone()
    }

    fn resume(contest: Contest, cx: &mut Context) -> Self {
        let soundtrack = Soundtrack::start(&cx.audio, &contest.boards);
        Self { contest, picture: Picture::default(), soundtrack }
    }
}
