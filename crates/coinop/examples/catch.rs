//! A whole game: catch the falling stars. The title, menus, options and scores come with it.

use coinop::prelude::*;

struct Catch {
    basket: Tracked<Vec2>,
    star: Tracked<Vec2>,
    caught: u32,
    ping: Sound,
}

impl Catch {
    fn new(_: &mut Context) -> Self {
        let [basket, star] = [560.0, 0.0].map(|y| Tracked::new(Vec2::new(400.0, y)));
        Self { basket, star, caught: 0, ping: Preset::Coin.sound(1) }
    }

    fn steer(&self, input: &mut Input) {
        input.set_held(Action::LEFT, self.star.x < self.basket.x - 20.0);
        input.set_held(Action::RIGHT, self.star.x > self.basket.x + 20.0);
    }
}

impl Scene<Context> for Catch {
    fn update(&mut self, cx: &mut Context) -> Next {
        let way = cx.input.axis(Action::LEFT, Action::RIGHT) * 600.0 * cx.seconds;
        self.basket.advance().x = (self.basket.x + way).clamp(50.0, 750.0);
        self.star.advance().y += (240.0 + 20.0 * self.caught as f32) * cx.seconds;
        if self.star.y > self.basket.y {
            if (self.star.x - self.basket.x).abs() > 60.0 {
                return cx.game_over(self.caught);
            }
            self.caught += 1;
            self.star.reset(Vec2::new(cx.random.range(40.0..760.0), 0.0));
            cx.audio.play(&self.ping);
        }
        Next::Stay
    }

    fn render(&self, Frame { canvas, alpha, .. }: &mut Frame) {
        canvas.glow(self.star.at(*alpha), 40.0, Color::GOLD.alpha(0.4));
        canvas.circle(self.star.at(*alpha), 10.0, Color::GOLD);
        canvas.round_rect(Rect::centered(self.basket.at(*alpha), [100.0, 16.0]), 8.0, Color::WHITE);
    }

    fn overlay(&self, frame: &mut Frame) {
        frame.text(self.caught, [20.0, 12.0], &TextStyle::new(36.0).bold());
    }
}

fn main() -> ExitCode {
    let game = Game::new("Catch", Catch::new).scores(Table::highest("stars"));
    coinop::run(game.autopilot(Catch::steer))
}
