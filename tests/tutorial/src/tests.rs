use crate::game;
use coinop::prelude::*;

#[test]
fn a_bird_that_never_hops_crashes_and_gets_into_the_table() {
    let mut player = Headless::new(game());
    player.click("title-play");
    assert!(player.step_until(300, |player| player.shows("name-field")));
    player.type_text("Ada");
    player.press(Button::Enter);
    assert_eq!(player.context().scores.top("gaps")[0].name, "Ada");
}

#[test]
fn the_demo_gets_through_gaps_in_german() {
    let flags = ["--demo", "--lang", "de"];
    let mut player = Headless::start(game(), &flags, &Storage::in_memory()).unwrap();
    assert!(player.step_until(600, |player| player.state().flight.passed == 2));
    assert!(player.texts().contains(&"2 Lücken".to_string()));
}

#[test]
fn the_translations_are_whole() {
    assert_eq!(game().check_texts(), []);
}
