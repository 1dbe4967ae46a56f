//! Undo and redo: each click leaves a dot, and Ctrl+Z takes it back.

use coinop::prelude::*;

#[derive(Default)]
struct Sketch {
    dots: History<Vec<Vec2>>,
}

impl Scene<Context> for Sketch {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.pressed(Action::FIRE) {
            self.dots.edit().push(cx.input.pointer().into());
        }
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        frame.canvas.polyline(self.dots.iter().copied(), 2.0, Color::WHITE);
        self.dots.iter().for_each(|dot| frame.canvas.circle(*dot, 8.0, Color::GOLD));
    }
}

fn main() -> ExitCode {
    coinop::run(Game::new("Undo", |_| Sketch::default()).undo(|sketch| &mut sketch.dots))
}
