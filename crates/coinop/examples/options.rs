//! Options of a game's own, which the shell shows, stores and gives back typed.

use coinop::prelude::*;

const COLORS: &[(&str, Color)] = &[("gold", Color::GOLD), ("red", Color::RED)];
const COLOR: Setting<Color> = Setting::choice("color", COLORS, Color::GOLD).on_title();
const SIZE: Setting<i32> = Setting::range("size", 1..=10, 5);
const GLOW: Setting<bool> = Setting::toggle("glow", true);

struct Sun;

impl Scene<Context> for Sun {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.pressed(Action::FIRE) {
            cx.command(Command::Options);
        }
        Next::Stay
    }

    fn render(&self, Frame { canvas, cx, .. }: &mut Frame) {
        let color = cx.options.get(&COLOR);
        let radius = 25.0 * cx.options.get(&SIZE) as f32;
        if cx.options.get(&GLOW) {
            canvas.glow(cx.bounds().center(), 2.0 * radius, color);
        }
        canvas.circle(cx.bounds().center(), radius, color);
    }
}

fn main() -> ExitCode {
    coinop::run(Game::new("Options", |_| Sun).setting(&COLOR).setting(&SIZE).setting(&GLOW))
}
