use blocks::controls::{DROP, TURN};
use blocks::picture::{LABEL_WIDTH, fits};
use blocks::{Blocks, FIRST_LEVEL, game};
use coinop::prelude::*;

pub(crate) fn started() -> Headless<Blocks> {
    let mut game = Headless::new(game());
    game.click("title-play");
    game.step(1);
    game
}

/// The steps, counted from 1, in which the piece moves sideways.
fn shifts(game: &mut Headless<Blocks>, steps: u32) -> Vec<u32> {
    let moves = |_: &u32| {
        let column = game.state().board().piece.corner[0];
        game.step(1);
        game.state().board().piece.corner[0] != column
    };
    (1..=steps).filter(moves).collect()
}

#[test]
fn the_translations_are_whole() {
    assert_eq!(game().check_texts(), []);
}

#[test]
fn every_language_can_be_written_in_the_pixel_font() {
    let mut game = started();
    for language in ["en", "de", "fr", "es", "it"] {
        let texts = &mut game.context().texts;
        assert!(texts.set_language(language));
        let labels = ["hold", "next", "score", "best", "lines", "level"]
            .map(|it| Text::new(format!("hud-{it}")));
        for text in labels.into_iter().chain([99_999_999.into()]).map(|text| texts.get(text)) {
            assert!(fits(&text, 1.0, LABEL_WIDTH), "{text}");
        }
        for clear in ["double", "triple", "four", "spin", "level"] {
            let text = texts.get(Text::new(format!("callout-{clear}")).arg("level", 20));
            assert!(fits(&text, 2.0, 120.0), "{text}");
        }
    }
}

#[test]
fn a_held_key_repeats_after_a_delay_which_a_new_piece_starts_again() {
    let mut game = started();
    game.set_held(Action::RIGHT, true);
    assert_eq!(shifts(&mut game, 14), [1, 11, 13]);
    game.press(DROP);
    assert_eq!(shifts(&mut game, 13), [10, 12]);
}

#[test]
fn a_game_goes_from_the_title_to_a_score_that_is_kept() {
    let storage = Storage::in_memory();
    let mut playing = Headless::start(game(), &[], &storage).unwrap();
    playing.context().options.set(&FIRST_LEVEL, 4);
    playing.click("title-play");
    playing.step(1);
    playing.press(TURN);
    assert_eq!(
        (playing.state().board().score.level(), playing.state().board().piece.turns),
        (4, 1)
    );
    while !matches!(playing.state().board().phase, blocks::rules::Phase::Over(_)) {
        playing.press(DROP);
    }
    let points = playing.state().board().score.points;
    playing.step(200);
    playing.type_text("Vera");
    playing.press(Button::Enter);
    let mut again = Headless::start(game(), &[], &storage).unwrap();
    assert!(points > 100);
    assert_eq!(again.context().scores.best("points"), Some(points));
}

#[test]
fn the_picture_is_whole_pixels_three_times_as_large() {
    let mut demo = Headless::start(game(), &["--demo"], &Storage::in_memory()).unwrap();
    demo.step(600);
    assert!(demo.state().board().locked > 8);
    let window = demo.screenshot();
    let top = window.height() - 768;
    assert_eq!(window.width(), 960);
    for (x, y) in (0..960).step_by(7).flat_map(|x| (0..768).step_by(5).map(move |y| (x, y))) {
        assert_eq!(window.pixel(x, top + y), window.pixel(x - x % 3, top + y - y % 3));
    }
}

#[test]
fn a_player_who_has_no_idea_breaks_nothing() {
    let mut game = started();
    let mut random = Random::new(4);
    let mut pieces = 0;
    for _ in 0..2_000 {
        game.act_at_random(&mut random);
        let board = game.state().board();
        assert!(board.phase != blocks::rules::Phase::Falling || board.well.fits(board.piece));
        pieces = pieces.max(board.locked);
    }
    assert!(pieces > 0);
}

#[test]
fn saves_hold_the_whole_game() {
    assert_eq!(game().check_saves(), Ok(()));
}

#[test]
fn steps_that_are_taken_again_give_the_same_board() {
    let mut demo = Headless::start(game(), &["--demo"], &Storage::in_memory()).unwrap();
    let before = demo.state().contest.clone();
    let mut steps = Vec::new();
    for _ in 0..600 {
        demo.step(1);
        steps.push(demo.context().step.clone());
    }
    assert!(demo.state().board().score.lines > 0);

    // The rules get no context, so these steps cannot play or save anything.
    for mut again in [before.clone(), before] {
        for step in &steps {
            again.step(step);
        }
        assert_eq!(again, demo.state().contest);
    }
}

#[test]
fn the_demo_does_not_flash() {
    assert_eq!(game().check_flashes(20), Ok(()));
}
