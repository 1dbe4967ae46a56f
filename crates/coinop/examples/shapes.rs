//! Drawing: shapes, gradients, a transform, a sprite and wrapped text.

use coinop::prelude::*;

const HEART: &str = ".#.#.\n#####\n.###.\n..#..";
const WORDS: &str = "Everything is in logical units, whatever the size of the window.";

struct Gallery {
    angle: Tracked<f32>,
    heart: Sprite,
}

impl Scene<Context> for Gallery {
    fn update(&mut self, cx: &mut Context) -> Next {
        *self.angle.advance() += cx.seconds;
        Next::Stay
    }

    fn render(&self, Frame { canvas, alpha, cx, .. }: &mut Frame) {
        let sky = cx.bounds();
        canvas.rect(sky, Paint::vertical(sky, Color::hex(0x101830), Color::hex(0x603060)));
        canvas.glow([650.0, 120.0], 120.0, Color::GOLD.alpha(0.4));
        canvas.circle([650.0, 120.0], 50.0, Color::GOLD);
        canvas.polygon([[0.0, 600.0], [260.0, 380.0], [560.0, 600.0]], Color::hex(0x181428));
        canvas.rotated(sky.center(), self.angle.at(*alpha), |canvas| {
            canvas.round_rect(Rect::centered(sky.center(), [160.0, 160.0]), 24.0, Color::WHITE);
            canvas.sprite_in(&self.heart, Rect::centered(sky.center(), [100.0, 80.0]));
        });
        canvas.text(WORDS, [40.0, 40.0], &TextStyle::new(28.0).wrap(360.0));
    }
}

fn main() -> ExitCode {
    let heart = Sprite::from_art(HEART, &[('#', Color::RED)]).expect("the art is well formed");
    coinop::run(Game::new("Shapes", move |_| Gallery {
        angle: Tracked::new(0.0),
        heart: heart.clone(),
    }))
}
