//! Hop through the gaps.

mod rules;
#[cfg(test)]
mod tests;

use coinop::prelude::*;
use rules::{BIRD_RADIUS, BIRD_X, Flight, walls};

const HOP: Action = Action::new("hop");

/// The scene in which one plays.
pub struct Play {
    flight: Tracked<Flight>,
    hop: Sound,
    point: Sound,
}

impl Scene<Context> for Play {
    fn update(&mut self, cx: &mut Context) -> Next {
        self.flight.advance().step(cx.input.pressed(HOP), cx.seconds, &mut cx.random);

        if self.flight.fell(|flight| flight.fall) {
            cx.audio.play(self.hop.vary_pitch(1.0));
        }
        if self.flight.rose(|flight| flight.passed) {
            cx.audio.play(&self.point);
        }
        if self.flight.has_crashed() {
            cx.audio.stop_music(0.5);
            return cx.game_over(self.flight.passed);
        }
        Next::Stay
    }

    fn render(&self, Frame { canvas, alpha, cx, .. }: &mut Frame) {
        let sky = cx.bounds();
        canvas.rect(sky, Paint::vertical(sky, Color::hex(0x2b5c9e), Color::hex(0xf2b880)));

        // A wall that has just come back on the right must not glide across the picture.
        let is_new = self.flight.changed(|flight| flight.passed);
        let gap = self.flight.part_at(if is_new { 1.0 } else { *alpha }, |flight| flight.gap);
        for wall in walls(gap) {
            canvas.round_rect(wall, 12.0, Color::hex(0x2f8f5b));
        }
        let bird_y = self.flight.part_at(*alpha, |flight| flight.bird_y);
        canvas.circle([BIRD_X, bird_y], BIRD_RADIUS, Color::GOLD);
    }

    fn overlay(&self, frame: &mut Frame) {
        let passed = Text::new("passed").arg("count", self.flight.passed);
        frame.text(passed, [20.0, 16.0], &TextStyle::new(30.0).bold());
    }
}

impl Play {
    fn new(cx: &mut Context) -> Self {
        let tune = Tune::parse("t150 l8 [c e g e]2 [d f a f]2, o2 l1 c d").expect("a good tune");
        let (_, music) = Sequencer::new(&tune).looping().start();
        cx.audio.play_music(Cue::live(music).gain(0.4));

        let hop = Tone::new(Wave::Triangle, 300.0, 0.1).slide_to(600.0).gain(0.4).sound();
        Self { flight: Tracked::new(Flight::new()), hop, point: Preset::Coin.sound(1) }
    }

    fn autopilot(&self, input: &mut Input) {
        if self.flight.bird_y > self.flight.gap.y + 40.0 {
            input.tap(HOP);
        }
    }
}

/// The whole game, for `main` and for the tests.
pub fn game() -> Game<Play> {
    let buttons = [Button::Space, Button::MouseLeft, Button::PadSouth];
    Game::new("hop", Play::new)
        .version(env!("CARGO_PKG_VERSION"))
        .texts(embed!("texts", ["en", "de"]))
        .theme(Theme::new(Color::hex(0x1b3354), Color::GOLD))
        .controls(Bindings::new().bind(HOP, buttons))
        .scores(Table::highest("gaps"))
        .autopilot(Play::autopilot)
}
