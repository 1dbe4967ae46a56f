use crate::sample::*;
use coinop_shell::input::Button::*;
use coinop_shell::input::{Action, Event};
use coinop_shell::scene::Scene;
use coinop_shell::storage::Storage;
use coinop_shell::*;

#[test]
fn the_title_shows_the_version_and_a_demo_that_stores_nothing() {
    let storage = Storage::in_memory();
    let mut player = at_title(&storage);
    assert_says(&mut player, "Version 1.2.3");
    player.step(95);
    assert_eq!(player.state().rolls.len(), 10);
    player.step(100);
    assert!(player.state().steps < 50, "the demo starts again");
    assert!(player.shows("title-play"));
    assert_eq!(file(&storage, "scores.toml"), "");
}

#[test]
fn a_seed_gives_the_same_game_however_long_the_title_showed() {
    let rolls = |seed, wait| {
        let mut player = Headless::start(game(), &["--seed", seed], &Storage::in_memory()).unwrap();
        player.step(wait);
        player.press(Enter);
        (0..20).for_each(|_| player.press(ROLL));
        player.state().rolls.to_vec()
    };
    assert_eq!(rolls("7", 0), rolls("7", 333));
    assert_ne!(rolls("7", 0), rolls("18446744073709551615", 0));
}

#[test]
fn escape_start_lost_focus_and_a_lost_pad_all_pause() {
    for event in [Event::Press(Escape), Event::Press(PadStart), Event::FocusLost, Event::PadLost] {
        let mut player = playing();
        player.handle(event);
        player.step(1);
        let steps = player.state().steps;
        player.handle(Event::FocusGained);
        player.step(10);
        assert!(player.shows("pause-resume"), "{event}");
        assert_eq!(player.state().steps, steps);
    }
}

#[test]
fn the_press_that_closes_a_menu_does_not_act_in_the_game() {
    for button in [Escape, Enter, Space] {
        let mut player = playing();
        player.press(Escape);
        player.set_held(button, true);
        player.step(5);
        assert_eq!(player.ids(), [""; 0], "{button}");
        assert!(!player.context().input.held(Action::FIRE));
        assert_eq!(player.state().fired, 0);
    }
}

#[test]
fn presses_that_come_in_one_frame_each_get_their_turn() {
    let mut player = Headless::new(game());
    for button in [Down, Down, Down, Enter, Right] {
        [Event::Press(button), Event::Release(button)]
            .into_iter()
            .for_each(|event| player.handle(event));
    }
    player.step(5);
    assert!(player.shows("options-mute"));
}

#[test]
fn a_demo_skips_the_title_ignores_focus_restarts_and_stores_no_score() {
    let storage = Storage::in_memory();
    let mut player = Headless::start(game(), &["--demo"], &storage).unwrap();
    player.handle(Event::FocusLost);
    assert!(player.listen(50).samples().iter().any(|sample| *sample > 0.1));
    assert_eq!((player.state().steps, player.ids().len()), (50, 0));
    player.step(150);
    assert!(player.state().steps < 50);
    drop(player);
    assert_eq!(storage.snapshot(), Default::default());
}

#[test]
fn a_game_with_no_autopilot_says_so() {
    let error = Headless::start(bare(), &["--demo"], &Storage::in_memory()).err().unwrap();
    assert_eq!(error.to_string(), "Dice has no autopilot, so it cannot play a --demo");
}

/// Any key does what it was made with.
struct Own(fn(&mut Context) -> Next, Option<Outcome>);

impl Scene<Context> for Own {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.pressed_buttons().count() > 0 { self.0(cx) } else { Next::Stay }
    }

    fn render(&self, _: &mut Frame) {}
}

#[test]
fn a_game_can_replace_the_title_the_pause_and_the_end() {
    let start = |cx: &mut Context| {
        cx.command(Command::NewGame);
        Next::Stay
    };
    let own = game()
        .title_scene(move |_| Own(start, None))
        .pause_scene(|_| Own(|_| Next::Pop, None))
        .end_scene(|_, outcome| Own(|_| Next::Pop, Some(outcome)));
    let mut player = Headless::new(own);
    assert!(player.ids().is_empty() && player.scene::<Dice>().is_none());
    press_all(&mut player, &[X, R, Escape]);
    assert!(player.scene::<Own>().is_some());
    press_all(&mut player, &[Escape, E]);
    wait_for(&mut player, "name-field");
    player.press(Enter);
    let outcome = player.scene::<Own>().unwrap().1.clone().unwrap();
    assert_eq!((outcome.score, outcome.place), (Some(1250), Some(1)));
    player.press(X);
    assert!(player.scene::<Dice>().is_none(), "back at the title");
}

#[derive(Default)]
struct Asker(Vec<Option<u8>>);

impl Scene<Context> for Asker {
    fn update(&mut self, cx: &mut Context) -> Next {
        if !cx.input.take(Escape) {
            return Next::Stay;
        }
        let question = Question::new("keep").answer("dialog-yes", 1).answer("dialog-no", 2);
        Next::ask(question, |asker: &mut Self, _, answer| {
            asker.0.push(answer);
            Next::Stay
        })
    }

    fn render(&self, _: &mut Frame) {}
}

#[test]
fn a_question_hands_back_a_typed_answer() {
    let mut player = Headless::new(Game::new("Asker", |_| Asker::default()));
    player.click("title-play");
    for answer in [Some("dialog-no"), None] {
        player.press(Escape);
        assert_eq!(player.ids(), ["dialog-yes", "dialog-no"]);
        match answer {
            Some(id) => player.click(id),
            None => player.press(Escape),
        }
        player.step(1);
    }
    assert_eq!(player.state().0, [Some(2), None]);
}

#[test]
fn another_thread_can_end_the_game() {
    let mut player = playing();
    let poster = player.context().poster();
    std::thread::spawn(move || poster.post(|cx| cx.game_over(7))).join().unwrap();
    wait_for(&mut player, "name-field");
}

#[test]
fn what_was_posted_to_one_game_does_not_reach_the_next() {
    let mut player = playing();
    let poster = player.context().poster();
    player.press(Escape);
    poster.post(|cx| cx.game_over(7));
    new_game(&mut player);
    poster.post(|cx| cx.game_over(7));
    player.step(100);
    assert_eq!(player.state().steps, 100);
}

/// Stays open, and counts its steps.
struct Inventory(u32);

impl scene::Dialog<Context> for Inventory {
    type Answer = ();

    fn update(&mut self, _: &mut Context) -> Option<()> {
        self.0 += 1;
        None
    }
}

#[test]
fn a_menu_entry_gets_its_answer_under_a_dialog_which_a_test_can_look_into() {
    let open = MenuEntry::new("game-open", |_: &mut Asker, _| {
        Next::ask(Inventory(0), |_: &mut Asker, _, ()| Next::Stay)
    });
    let ask = MenuEntry::new("game-ask", |_: &mut Asker, _| {
        Next::ask(Question::new("keep").answer("dialog-yes", 1), |asker: &mut Asker, _, answer| {
            asker.0.push(answer);
            Next::Stay
        })
    });
    let game = Game::new("Asker", |_| Asker::default()).menu_entry(open).menu_entry(ask);
    let mut player = Headless::new(game);
    for id in ["title-play", "game-open", "game-ask", "dialog-yes"] {
        player.click(id);
    }
    player.step(3);
    assert_eq!(player.state().0, [Some(1)]);
    assert_eq!(player.scene::<Inventory>().unwrap().0, 2);
}

#[test]
#[should_panic(expected = "the action \"roll\" is not among the game's controls")]
fn an_action_that_no_binding_knows_stops_a_test() {
    let mut player = Headless::new(bare().controls(input::Bindings::standard()));
    player.click("title-play");
    player.step(1);
}
