//! Blocks: turn the falling pieces, and fill whole lines with them.
//!
//! [`rules`] is the game. Picture and sound only read its state, and the events of each step.

pub mod autopilot;
pub mod controls;
pub mod picture;
pub mod rules;
pub mod sound;

use coinop::prelude::*;

use picture::Picture;
use rules::{Board, Event, OVER_STEPS, Phase};
use sound::Soundtrack;

/// The level at which a game starts.
pub const FIRST_LEVEL: Setting<i32> = Setting::range("level", 1..=15, 1).on_title();
const GHOST: Setting<bool> = Setting::toggle("ghost", true);
const TABLE: &str = "points";

/// The whole game, for a window or a test.
pub fn game() -> Game<Blocks> {
    Game::new("Blocks", Blocks::new)
        .version(env!("CARGO_PKG_VERSION"))
        .size(picture::WIDTH as u32, picture::HEIGHT as u32)
        .zoom(3.0)
        .render_mode(RenderMode::Pixel)
        .theme(picture::theme())
        .icon(include_bytes!("../icon.png"))
        .texts(embed!("texts"))
        .controls(controls::bindings())
        .setting(&FIRST_LEVEL)
        .setting(&GHOST)
        .scores(Table::highest(TABLE))
        .rules()
        .saves(Saving::OnExit)
        .menu_sounds(sound::menu_sounds())
        .title_music(sound::play_title_music)
        .spoken_menus()
        .autopilot(Blocks::steer)
}

/// A game in play.
pub struct Blocks {
    /// All that the rules know.
    pub board: Board,
    picture: Picture,
    soundtrack: Soundtrack,
    /// The number of the piece in play, and the steps since it entered.
    piece_number: u32,
    piece_steps: u32,
}

impl Blocks {
    fn new(cx: &mut Context) -> Self {
        let first_level = cx.options.get(&FIRST_LEVEL) as u32;
        Self::resume(Board::new(cx.random.seed(), first_level), cx)
    }

    /// Looks at each new piece for a moment and then moves as fast as a good player.
    fn steer(&self, input: &mut Input) {
        let pause = 7u32.saturating_sub(self.board.score.level() / 3).max(4);
        let is_due = self.piece_steps >= 2 * pause && self.piece_steps.is_multiple_of(pause);
        if is_due && self.board.phase == Phase::Falling {
            controls::press(autopilot::next_move(&self.board), input);
        }
    }
}

impl Follow for Blocks {
    type Rules = Board;

    fn rules(&mut self) -> &mut Board {
        &mut self.board
    }

    fn follow(&mut self, events: Vec<Event>, cx: &mut Context) -> Next {
        self.piece_steps += 1;
        if self.piece_number != self.board.entered {
            self.piece_number = self.board.entered;
            self.piece_steps = 0;
            controls::reset_repeat(&mut cx.input);
        }
        self.soundtrack.follow(&self.board, &events, &cx.audio);
        self.picture.follow(&self.board, &events, cx.seconds);
        if self.board.phase == Phase::Over(OVER_STEPS) {
            return cx.game_over(self.board.score.points);
        }
        Next::Stay
    }
}

impl Scene<Context> for Blocks {
    fn render(&self, frame: &mut Frame) {
        let with_ghost = frame.cx.options.get(&GHOST);
        self.picture.draw(frame, &self.board, self.soundtrack.beat(), with_ghost);
    }

    fn overlay(&self, frame: &mut Frame) {
        self.picture.draw_panels(frame, &self.board, frame.cx.scores.best(TABLE).unwrap_or(0));
    }
}

impl Resumable for Blocks {
    type State = Board;

    fn state(&self) -> Board {
        self.board.clone()
    }

    fn resume(board: Board, cx: &mut Context) -> Self {
        Self {
            picture: Picture::default(),
            soundtrack: Soundtrack::start(&cx.audio, &board),
            piece_number: board.entered,
            piece_steps: 0,
            board,
        }
    }
}
