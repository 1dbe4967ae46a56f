//! Saves: three slots for the player, and a checkpoint at every tenth click.

use coinop::prelude::*;

struct Clicker {
    clicks: u32,
}

impl Scene<Context> for Clicker {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.pressed(Action::FIRE) {
            self.clicks += 1;
            if self.clicks.is_multiple_of(10) {
                cx.saves.save(SaveKind::Checkpoint);
            }
        }
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        frame.text(self.clicks, [400.0, 300.0], &TextStyle::new(200.0).bold().centered());
    }
}

impl Resumable for Clicker {
    /// Any serde type will do.
    type State = u32;

    fn state(&self) -> u32 {
        self.clicks
    }

    fn resume(clicks: u32, _: &mut Context) -> Self {
        Self { clicks }
    }
}

fn main() -> ExitCode {
    coinop::run(Game::new("Saves", |_| Clicker { clicks: 0 }).saves(Saving::Slots(3)))
}
