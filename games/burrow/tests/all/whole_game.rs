use burrow::demo::Move;
use burrow::rules::{JUMP, LEVELS, Phase, Progress, Rabbit};
use burrow::{Burrow, TABLE};
use coinop::prelude::*;
use coinop::storage::Snapshot;

fn start(storage: &Storage, flags: &[&str]) -> Headless<Burrow> {
    Headless::start(burrow::game(), flags, storage).unwrap()
}

fn in_play(storage: &Storage, flags: &[&str]) -> Headless<Burrow> {
    let mut game = start(storage, flags);
    game.click("title-play");
    game
}

/// Works the buttons as the demo does, up to the end of the level.
fn finish_level(game: &mut Headless<Burrow>) {
    let name = game.state().journey.level_name();
    let mut held = Move::ALL[0];
    while game.state().journey.course.phase != Phase::Over {
        let next = Move::next(&game.state().journey);
        for (now, before) in next.actions().into_iter().zip(held.actions()) {
            if now != before {
                game.set_held(now.0, now.1);
            }
        }
        held = next;
        game.step(1);
        let course = &game.state().journey.course;
        let is_well = course.phase != Phase::Fainting && course.rabbit.hearts == Rabbit::HEARTS;
        assert!(is_well && course.steps < 10_000, "{name}, step {}: run plan_demo", course.steps);
    }
    game.step(1);
}

#[test]
fn every_level_is_played_to_its_end_and_the_time_is_kept() {
    let storage = Storage::in_memory();
    let mut game = in_play(&storage, &[]);
    for name in LEVELS {
        assert_eq!(game.state().journey.level_name(), name);
        let shown = game.context().texts.get(Text::new(format!("level-{name}")));
        assert!(game.texts().contains(&shown), "{shown}");
        finish_level(&mut game);
    }
    let Progress { steps, carrots, .. } = game.state().journey.progress;
    assert!(carrots > 100, "{carrots}");
    game.step(60);
    game.type_text("Pip");
    game.press(Button::Enter);
    drop(game);

    let mut game = start(&storage, &[]);
    assert_eq!(game.context().scores.best(TABLE), Some((steps / 6 - 5 * carrots).into()));
    assert!(!game.ids().contains(&"title-continue".into()), "a finished game cannot go on");
}

#[test]
fn the_clock_shows_minutes_seconds_and_tenths() {
    let mut game = in_play(&Storage::in_memory(), &["--lang", "de"]);
    for expected in ["0:12,3", "0:24,6", "0:36,9", "0:49,2", "1:01,5"] {
        game.step(6 * 123);
        assert!(game.texts().contains(&expected.into()), "{expected}: {:?}", game.texts());
    }
}

#[test]
fn a_save_goes_on_at_the_level_that_was_reached() {
    let storage = Storage::in_memory();
    let mut game = in_play(&storage, &[]);
    finish_level(&mut game);
    let saved = game.state().journey.progress;
    game.step(100);
    drop(game);

    let mut game = start(&storage, &[]);
    game.click("title-continue");
    let journey = &game.state().journey;
    let steps = saved.steps + journey.course.steps;
    assert_eq!(journey.progress, Progress { level: 1, steps, ..saved });
}

#[test]
fn a_save_of_the_first_version_still_opens() {
    let save = include_bytes!("../fixtures/checkpoint-1.save");
    let files = Snapshot::default().file("saves/auto-1-af64724c8602eb6e.save", *save);
    let mut game = start(&Storage::from_snapshot(files), &[]);
    game.click("title-continue");
    let journey = &game.state().journey;
    assert_eq!((journey.level_name(), journey.progress.carrots), ("wood", 47));
}

#[test]
fn play_after_loading_equals_play_that_never_stopped() {
    assert_eq!(burrow::game().check_saves(), Ok(()));
}

#[test]
fn the_clock_and_the_signs_speak_the_players_language() {
    let mut game = in_play(&Storage::in_memory(), &["--lang", "de"]);
    let journey = &mut game.state_mut().journey;
    journey.progress = Progress { level: 0, steps: 65 * 60, carrots: 3, detour: None };
    let sign = journey.course.level.signs.iter().find(|sign| sign.name == "sign-jump");
    journey.course.rabbit = Rabbit::new(sign.unwrap().body);
    let texts = game.texts();
    for expected in ["1:03,5", "Leertaste: springen. Jede Möhre spart eine halbe Sekunde."] {
        assert!(texts.contains(&expected.into()), "{expected} in {texts:?}");
    }
}

#[test]
fn every_sign_has_its_message() {
    let mut game = in_play(&Storage::in_memory(), &[]);
    for level in burrow::assets().get_all::<burrow::rules::Level>("levels") {
        for sign in &level.signs {
            let text = Text::new(sign.name.clone()).arg("jump", "A").arg("down", "B");
            assert_ne!(game.context().texts.get(text), sign.name);
        }
    }
}

#[test]
fn keys_and_pad_both_jump() {
    for button in [Button::Space, Button::Up, Button::PadSouth] {
        let mut game = in_play(&Storage::in_memory(), &[]);
        assert!(game.context().input.bindings().buttons(JUMP).contains(&button));
        game.press(button);
        assert!(!game.state().journey.course.rabbit.is_on_floor, "{button:?}");
    }
}

#[test]
fn the_demo_is_heard_and_does_not_clip() {
    let sound = start(&Storage::in_memory(), &["--demo"]).listen(1200);
    let peak = sound.samples().iter().fold(0.0, |peak, sample| sample.abs().at_least(peak));
    assert!((0.2..0.95).contains(&peak), "{peak}");
}

#[test]
fn the_assets_are_whole() {
    assert_eq!(burrow::game().check_assets(), []);
}

#[test]
fn the_translations_are_whole() {
    assert_eq!(burrow::game().check_texts(), []);
}

#[test]
fn the_demo_does_not_flash() {
    assert_eq!(burrow::game().check_flashes(20), Ok(()));
}

#[test]
fn the_menus_are_planks_whose_labels_fit_a_phone_in_every_language() {
    for language in ["en", "de", "fr", "es", "it"] {
        let mut game = start(&Storage::in_memory(), &["--lang", language]);
        game.resize([390, 844], 1.0);
        let plank = game.reveal("title-options").unwrap();
        let wood = game.screenshot().pixel(plank.x as u32 + 8, plank.center().y as u32);
        assert_eq!(wood, Some(Color::hex(0x6f4034)));
        game.click("title-options");
        for tab in ["general", "sound", "display", "controls", "game", "accessibility"] {
            game.click(&format!("options-{tab}"));
            assert_eq!(game.overflows(), [""; 0], "{language}");
        }
    }
}

#[test]
fn the_daily_game_has_four_levels_and_its_best_run_comes_back_as_a_ghost() {
    let storage = Storage::in_memory();
    let mut game = start(&storage, &[]);
    game.click("title-daily");
    game.step(50);
    let alone = game.screenshot().pixels().to_vec();
    game.press(Button::F2);
    game.click("dialog-yes");
    let mut names = Vec::new();
    for _ in 0..4 {
        names.push(game.state().journey.level_name());
        finish_level(&mut game);
    }
    assert_eq!(names[3], "home");
    assert!(names[0] != names[1] && names[1] != names[2] && names[2] != names[0], "{names:?}");
    assert!(game.context().scores.best("daily").is_some());
    drop(game);

    let mut game = start(&storage, &["--seed", "5"]);
    game.click("title-daily");
    assert_eq!(game.state().journey.level_name(), names[0]);
    game.step(50);
    let with_ghost = game.screenshot().pixels();
    let changed = alone.chunks(4).zip(with_ghost.chunks(4)).filter(|(a, b)| a != b).count();
    // About as many as a rabbit has, at three times its size.
    assert!((500..9 * 32 * 32).contains(&changed), "{changed}");
}

#[test]
fn rewinding_takes_the_rabbit_and_the_clock_back() {
    let mut game = in_play(&Storage::in_memory(), &[]);
    game.step(30);
    let before = format!("{:?}", game.state().journey);
    game.set_held(Action::RIGHT, true);
    game.step(200);
    assert_ne!(format!("{:?}", game.state().journey), before);
    game.set_held(burrow::REWIND, true);
    game.step(200);
    assert_eq!(format!("{:?}", game.state().journey), before);
}
