//! Sound with no files: a tune as music, and an effect that comes from where you click.

use coinop::prelude::*;

const TUNE: &str = "t132 l8 [c e g > c < g e]2 [d f a > d < a f]2, o2 l2. c c d d";

struct Jukebox {
    laser: Sound,
    sparks: Particles,
}

impl Jukebox {
    fn new(cx: &mut Context) -> Self {
        let tune = Tune::parse(TUNE).expect("the tune is well formed");
        let (_, music) = Sequencer::new(&tune).looping().start();
        cx.audio.play_music(Cue::live(music).gain(0.5));
        Self { laser: Preset::Laser.sound(3), sparks: Particles::default() }
    }
}

impl Scene<Context> for Jukebox {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.pressed(Action::FIRE) {
            let at = Vec2::from(cx.input.pointer());
            cx.audio.play(self.laser.pan(at.x / 400.0 - 1.0).vary_pitch(2.0));
            self.sparks.emit(at, Burst::new(40, Color::GOLD).speed(300.0));
        }
        self.sparks.update(cx.seconds);
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        self.sparks.draw(frame.canvas, frame.alpha);
    }
}

fn main() -> ExitCode {
    coinop::run(Game::new("Sounds", Jukebox::new))
}
