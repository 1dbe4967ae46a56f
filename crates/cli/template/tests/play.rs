//! The game, played with no window.

use coinop::prelude::*;
use game::game;

#[test]
fn walking_onto_a_coin_scores_and_sounds() {
    let mut player = Headless::new(game());
    player.click("title-play");
    let round = &mut player.state_mut().round;
    round.coin = *round.player + Vec2::new(100.0, 0.0);

    player.set_held(Action::RIGHT, true);
    let sound = player.listen(15);

    assert_eq!(player.state().round.score, 1);
    assert!(player.texts().contains(&"1 coin".to_string()));
    assert!(sound.samples().iter().any(|sample| sample.abs() > 0.01));
}

#[test]
fn when_time_is_up_the_score_goes_into_the_table() {
    let mut player = Headless::new(game());
    player.click("title-play");
    player.state_mut().round.score = 7;

    assert!(player.step_until(30 * 60, |player| player.shows("name-field")));
    player.type_text("Ada");
    player.click("dialog-ok");

    assert_eq!(player.context().scores.best("coins"), Some(7));
}

#[test]
fn the_translations_are_whole() {
    assert_eq!(game().check_texts(), []);
}

#[test]
fn a_bot_finds_no_bug() {
    assert_eq!(game().explore(3000), []);
}
