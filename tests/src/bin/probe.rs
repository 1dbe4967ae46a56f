//! A game that prints what reaches it, so that tests have something exact to wait for.
//! T plays 440 Hz for good, and End ends the game with 7 points. With `PROBE_PANICS` set, Left panics.
//! With `PROBE_SAVES` set, the player can save how many buttons they have pressed.

use coinop::prelude::*;
use std::cell::Cell;

/// More steps than the slowest frame can take.
const MANY_STEPS: u32 = 90;

struct Probe {
    presses: u32,
    steps_since_frame: Cell<u32>,
}

impl Probe {
    fn new(cx: &mut Context) -> Self {
        if !cx.is_demo() {
            let label = |key: Button| cx.texts.get(cx.button_name(key));
            println!("language {}", cx.texts.language());
            println!("labels {} {}", label(Button::Z), label(Button::Semicolon));
            println!("started");
        }
        Self { presses: 0, steps_since_frame: Cell::new(0) }
    }
}

impl Scene<Context> for Probe {
    fn update(&mut self, cx: &mut Context) -> Next {
        let input = &cx.input;
        for button in input.pressed_buttons() {
            // The Alt of Alt+F4 may or may not get a step before the window closes.
            self.presses += u32::from(button != Button::LeftAlt);
            println!("press {button} {}", cx.texts.get(cx.button_name(button)));
        }
        for button in Button::ALL.iter().filter(|button| input.released(**button)) {
            println!("release {button}");
        }
        input.typed().chars().for_each(|character| println!("typed {character}"));
        if input.pressed(Button::MouseLeft) {
            println!("click {:.0?}", input.pointer());
        }
        if input.wheel() != 0.0 {
            println!("wheel {}", input.wheel().signum());
        }
        if input.pressed(Button::T) {
            cx.audio.play(Tone::new(Wave::Sine, 440.0, 10.0).gain(0.5).sound().looped());
        }
        self.steps_since_frame.update(|steps| steps + 1);
        if self.steps_since_frame.get() == MANY_STEPS {
            println!("unseen");
        }
        assert!(!input.pressed(Button::Left) || std::env::var_os("PROBE_PANICS").is_none(), "left");
        if input.pressed(Button::End) {
            println!("over");
            return cx.game_over(7);
        }
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        if self.steps_since_frame.take() >= MANY_STEPS {
            println!("seen");
        }
        frame.canvas.fill(Color::hex(0x2060a0));
        frame.canvas.rect(Rect::new(0.0, 0.0, 160.0, 120.0), Color::hex(0xe08010));
    }
}

impl Resumable for Probe {
    type State = u32;

    fn state(&self) -> u32 {
        self.presses
    }

    fn resume(presses: u32, cx: &mut Context) -> Self {
        println!("resumed {presses}");
        Self { presses, ..Self::new(cx) }
    }
}

fn main() -> ExitCode {
    let game = Game::new("Probe", Probe::new).version("1.2.3").size(640, 480).zoom(1.0);
    // The automatic mode would make the picture depend on how busy the machine is.
    let mut game = game.render_mode(RenderMode::Sharp);
    if std::env::var_os("PROBE_SAVES").is_some() {
        game = game.saves(Saving::Named);
    }
    coinop::run(game.scores(Table::highest("points")).autopilot(|_, _| {}))
}
