//! A map grown from noise. Each game has another, and `--seed` brings one back.

use coinop::noise::{Kind, Noise};
use coinop::prelude::*;

/// Each colour reaches up to its height.
const LAND: [(f32, u32); 5] =
    [(0.45, 0x1d4e89), (0.52, 0x3a86c8), (0.56, 0xe9d8a6), (0.72, 0x4f9d4a), (1.0, 0xd9dde0)];

struct Islands(Sprite);

impl Islands {
    fn new(cx: &mut Context) -> Self {
        let noise = Noise::builder(Kind::Perlin, cx.random.seed()).scale(60.0).octaves(5).build();
        let noise = noise.expect("the settings are in range");
        let color = |x: u32, y: u32| {
            let height = noise.at([x as f32, y as f32]);
            Color::hex(LAND[LAND.partition_point(|(top, _)| *top < height)].1)
        };
        Self(Sprite::from_fn(200, 150, color).expect("the map is small"))
    }
}

impl Scene<Context> for Islands {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.pressed(Action::FIRE) { Next::replace(Self::new(cx)) } else { Next::Stay }
    }

    fn render(&self, frame: &mut Frame) {
        frame.canvas.sprite(&self.0, [0.0, 0.0]);
    }
}

fn main() -> ExitCode {
    coinop::run(
        Game::new("Islands", Islands::new).size(200, 150).zoom(4.0).render_mode(RenderMode::Pixel),
    )
}
