use crate::accessibility::with;
use coinop_shell::canvas::{Color, FlashMeter, Rect};
use coinop_shell::scene::Scene;
use coinop_shell::{Context, Frame, Game, Headless, Next};

/// Still for a second, and then alternates between two colours for two.
struct Strobe {
    colors: [Color; 2],
    hz: u32,
    steps: u32,
}

impl Scene<Context> for Strobe {
    fn update(&mut self, _: &mut Context) -> Next {
        self.steps += 1;
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        let changes = self.steps.clamp(60, 180) * self.hz / 30;
        frame.canvas.fill(self.colors[changes as usize % 2]);
    }
}

fn strobe(colors: [Color; 2], hz: u32) -> Game<Strobe> {
    Game::new("Strobe", move |_| Strobe { colors, hz, steps: 0 })
}

const STARK: [Color; 2] = [Color::WHITE, Color::BLACK];
const RED: [Color; 2] = [Color::rgb(255, 0, 0), Color::rgb(0, 0, 255)];

#[test]
fn the_check_allows_three_flashes_a_second_and_no_more() {
    let check = |hz| strobe(STARK, hz).autopilot(|_, _| {}).check_flashes(3);
    assert_eq!(check(3), Ok(()));
    let error = check(5).unwrap_err();
    assert!(error.contains("flashes 5 times") && error.contains("--steps 120`"), "{error}");
    assert!(strobe(STARK, 0).check_flashes(1).unwrap_err().contains("autopilot"));
}

#[test]
fn a_player_who_wants_less_flashing_sees_no_more_than_three_and_then_the_true_picture() {
    for (colors, hz) in [(STARK, 4), (STARK, 30), (RED, 10)] {
        let storage = with("less-motion = true");
        let mut player = Headless::start(strobe(colors, hz), &[], &storage).unwrap();
        player.click("title-play");
        player.resize([160, 130], 1.0);
        let mut meter = FlashMeter::default();
        for step in 0..380 {
            player.step(1);
            let area = Rect::new(10.0, 20.0, 140.0, 100.0);
            let flashes = meter.measure(player.screenshot(), area, f64::from(step) / 60.0);
            assert!(flashes <= 3.0, "{flashes} at step {step} of {hz} Hz");
        }
        assert_eq!(player.screenshot().pixel(80, 80), Some(colors[0]));
    }
}
