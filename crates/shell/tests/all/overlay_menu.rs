use coinop_overlay_menu::{Menu, Row};
use coinop_shell::input::Event;
use coinop_shell::scene::Scene;
use coinop_shell::*;

struct Picker {
    menu: Option<Menu<u32>>,
    choice: Option<u32>,
}

impl Scene<Context> for Picker {
    fn update(&mut self, cx: &mut Context) -> Next {
        self.choice = self.choice.or(cx.run_menu(&mut self.menu));
        Next::Stay
    }

    fn render(&self, _: &mut Frame) {}
}

/// Forty rows of 26, in a window whose pixels are the game's units.
fn at_title() -> Headless<Picker> {
    let game = Game::new("Picker", |cx| {
        let rows = (0..40).map(|index| Row::new("row", index));
        let menu = Menu::new("", rows, [300.0, 300.0, 1.0, 1.0], cx.bounds()).ok();
        Picker { menu, choice: None }
    });
    Headless::new(game.hide_menu_bar())
}

#[test]
fn a_finger_drags_the_rows_and_taps_one() {
    let mut player = at_title();
    player.click("title-play");
    player.step(10);
    let start = player.state().menu.as_ref().unwrap().layout().rows[5].area.center();
    for to in [Some(0.0), Some(-78.0), None, Some(0.0), None] {
        player.handle(Event::Finger(0, to.map(|y| [start.x, start.y + y])));
        player.step(2);
    }
    assert_eq!(player.state().choice, Some(8));
    assert!(!player.texts().contains(&"Fire".into()), "a menu calls for no on-screen controls");
}

#[test]
fn high_contrast_recolours_it() {
    let mut player = at_title();
    let options = ["title-options", "options-accessibility", "options-high-contrast"];
    for id in options.into_iter().chain(["dialog-close", "title-play"]) {
        player.click(id);
    }
    player.step(1);
    assert_eq!(player.state().menu.as_ref().unwrap().style().background, [[0, 0, 0, 255]; 2]);
}
