//! A face that talks, and menus that speak on F9.

use coinop::prelude::*;
use coinop::speech::{Phrase, Speech, Voice};

struct Face {
    line: Speech,
    voice: Handle,
}

impl Face {
    fn new(_: &mut Context) -> Self {
        let phrase = Phrase::parse("g eh1 t / r eh1 d iy , g ow1 !").expect("these are phonemes");
        let line = Voice::ROBOT.say(&phrase, 0.8).expect("the phrase is short");
        Self { line, voice: Handle::default() }
    }
}

impl Scene<Context> for Face {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.pressed(Action::FIRE) {
            self.voice = cx.audio.play(self.line.sound().bus(Bus::Voice).restart());
        }
        Next::Stay
    }

    fn render(&self, Frame { canvas, .. }: &mut Frame) {
        let open = self.line.openness_at(self.voice.position() as f32);
        canvas.circle([400.0, 300.0], 180.0, Color::GOLD);
        [340.0, 460.0].into_iter().for_each(|x| canvas.circle([x, 250.0], 18.0, Color::BLACK));
        canvas.ellipse([400.0, 380.0], [60.0, 4.0 + 40.0 * open], Color::BLACK);
    }
}

fn main() -> ExitCode {
    coinop::run(Game::new("Talk", Face::new).spoken_menus())
}
