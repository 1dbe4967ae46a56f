use crate::replay_format_1::replay as replay_of_dice;
use crate::sample::{self, assert_says};
use coinop_shell::i18n_texts::{Text, TextFile};
use coinop_shell::input::Button::*;
use coinop_shell::input::{Action, Button};
use coinop_shell::mixer::Sound;
use coinop_shell::scene::Scene;
use coinop_shell::storage::Storage;
use coinop_shell::*;
use tempfile::NamedTempFile;

#[derive(Clone, Debug, Default, PartialEq)]
struct Village {
    steps: u32,
    builds: u32,
    bag: Vec<u32>,
    name: String,
    bet: i32,
    lines: u32,
}

impl Village {
    fn shop(&mut self, form: &mut Form, cx: &mut Context) {
        // As a careless screen would. A replay must agree all the same.
        self.builds += cx.random.range(1..9_u32);
        form.heading("shop", 400.0);
        form.label(Text::new("bag").arg("count", self.bag.len()));
        form.text_field("name", "name", &mut self.name, 5);
        self.bet = form
            .slider("bet", "bet".into(), 0..=100, self.bet, self.bet.into())
            .unwrap_or(self.bet);
        for ware in 0..30 {
            if form.item(&format!("ware-{ware}"), Item::new(ware)) {
                self.bag.push(ware);
                cx.audio.play(Sound::mono(vec![0.5; 44_100], 44_100));
            }
        }
        form.foot(|form| {
            if form.button("talk") {
                cx.open_screen(Self::talk);
            }
            form.close_button("dialog-close");
        });
    }

    fn talk(&mut self, form: &mut Form, _: &mut Context) {
        if form.dialogue("line", Text::literal("Fine weather for the time of year.")) {
            self.lines += 1;
            self.bag.push(99);
            form.close();
        }
    }
}

impl Scene<Context> for Village {
    fn update(&mut self, cx: &mut Context) -> Next {
        self.steps += 1;
        if cx.input.pressed(Action::FIRE) || cx.is_demo() {
            cx.open_screen(Self::shop);
        }
        Next::Stay
    }

    fn render(&self, _: &mut Frame) {}
}

fn village() -> Game<Village> {
    let texts = [TextFile::new("en.ftl", "bag = { $count } in the bag")];
    Game::new("Village", |_| Village::default()).texts(&texts).autopilot(|_, _| {})
}

fn in_shop(game: Game<Village>, flags: &[&str]) -> Headless<Village> {
    let mut player = Headless::start(game, flags, &Storage::in_memory()).unwrap();
    player.click("title-play");
    player.press(Action::FIRE);
    player
}

fn press_all(player: &mut Headless<Village>, buttons: &[Button]) {
    buttons.iter().for_each(|button| player.press(*button));
}

#[test]
fn a_shop_works_by_mouse_keys_and_pad_while_the_scene_stands_still() {
    let mut player = in_shop(village(), &[]);
    let steps = player.state().steps;
    player.click("ware-27");
    press_all(&mut player, &[Down, Enter, PadDown, PadSouth]);
    assert_eq!(player.state().bag, [27, 28, 29]);
    player.handle(input::Event::Wheel(99.0));
    player.step(2);
    assert_says(&mut player, "3 in the bag");

    player.press(Escape);
    assert_eq!(player.state().steps, steps);
    player.step(5);
    assert_eq!(player.ids(), [""; 0], "the key that closed it does not pause");
    assert_eq!(player.state().steps, steps + 5);
}

#[test]
fn a_finger_drags_a_list_and_taps_a_row() {
    let mut player = in_shop(village(), &[]);
    player.resize([390, 844], 1.0);
    player.step(2);
    let start = player.reveal("ware-5").unwrap().center();
    // Rows are 44 high, and 6 apart.
    for (to, steps) in [(Some(0.0), 2), (Some(-150.0), 20), (None, 2), (Some(0.0), 2), (None, 2)] {
        player.handle(input::Event::Finger(0, to.map(|y| [start.x, start.y + y])));
        player.step(steps);
    }
    assert_eq!(player.state().bag, [8]);
}

#[test]
fn a_field_is_typed_into_or_filled_from_the_keyboard_on_the_screen() {
    let mut player = in_shop(village(), &[]);
    player.type_text("Wilhelmina");
    assert_eq!(player.state().name, "Wilhe");
    player.press(PadSouth);
    for id in ["name-key-b", "name-key-o", "dialog-ok"] {
        player.click(id);
    }
    assert_eq!(player.state().name, "Bo");
    assert_eq!(player.focus().as_deref(), Some("name"));
}

#[test]
fn a_screen_that_is_uncovered_shows_what_the_one_over_it_did() {
    let mut player = in_shop(village(), &[]);
    player.click("talk");
    // 45 letters a second.
    player.step(17);
    assert!(player.texts().contains(&"Fine weather".into()), "{:?}", player.texts());
    player.click("line");
    assert_says(&mut player, "1 in the bag");
    assert_eq!(player.focus().as_deref(), Some("talk"));
}

#[test]
fn the_games_sounds_play_under_its_own_screen() {
    let mut player = in_shop(village(), &[]);
    player.click("ware-0");
    player.step(20);
    assert!(player.listen(1).samples().iter().all(|sample| *sample > 0.1));
}

#[cfg(feature = "speech")]
#[test]
fn a_screen_is_read_aloud() {
    let loudness = |player: &mut Headless<Village>| {
        player.press(Down);
        player.step(10);
        player.listen(30).samples().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    };
    let mut player = in_shop(village().spoken_menus(), &[]);
    assert!(loudness(&mut player) < 0.001);
    player.press(F9);
    assert!(loudness(&mut player) > 0.05);
}

#[test]
fn a_demo_gets_no_screens_and_a_new_game_closes_them() {
    let mut player = Headless::new(village());
    player.step(10);
    assert_eq!((player.state().builds, player.focus()), (0, Some("title-play".into())));

    let mut player = in_shop(village(), &[]);
    player.click("ware-0");
    player.press(F2);
    player.click("dialog-yes");
    player.step(2);
    assert_eq!(player.ids(), [""; 0]);
}

#[test]
fn a_screen_can_end_the_game() {
    let mut player = in_shop(village(), &[]);
    player.context().open_screen(|_: &mut Village, form, cx| {
        if form.button("give-up") {
            cx.game_over(Outcome::lost());
        }
    });
    player.step(1);
    player.click("give-up");
    assert!(player.step_until(60, |player| player.shows("end-again")));
}

#[test]
fn whatever_is_done_on_a_phone_replays_exactly_in_another_window() {
    for seed in 0..3 {
        let file = NamedTempFile::new().unwrap();
        let path = file.path().to_str().unwrap();
        let mut player = in_shop(village(), &["--record", path]);
        player.resize([780, 1688], 2.0);
        let mut random = Random::new(seed);
        for _ in 0..1500 {
            player.act_at_random(&mut random);
        }
        player.handle(input::Event::FocusLost);
        player.step(20);
        while !player.shows("ware-3") {
            player.press(if player.shows("title-play") { F2 } else { Escape });
            player.press(Space);
        }
        player.click("ware-3");
        player.click("bet");
        let recorded = player.state().clone();
        assert!(recorded.bag.contains(&3) && recorded.bet > 0);
        player.close().unwrap();

        let mut viewer =
            Headless::start(village(), &["--replay", path], &Storage::in_memory()).unwrap();
        viewer.resize([1920, 1080], 1.0);
        viewer.step(3000);
        assert_eq!(*viewer.state(), recorded);
        assert!(viewer.shows("ware-3"), "the viewer takes over in the shop");
        viewer.close().unwrap();
    }
}

#[test]
fn about_shows_credits_and_every_licence() {
    let licence = "\u{feff}Free for\r\nall.\r\n \r\nNo warranty.";
    let game =
        village().credit(Text::literal("Music by Ada")).licence(Text::literal("Tunes"), licence);
    let mut player = Headless::new(game);
    player.click("help-about");
    assert_says(&mut player, "Music by Ada");
    player.click("about-licences");
    player.click("licence-1");
    assert!(player.texts().contains(&"Free for all.".into()));
    player.press(Escape);
    player.click("licence-3");
    assert_says(&mut player, "SIL Open Font License");
    #[cfg(feature = "speech")]
    if coinop_speech::DICTIONARY_LICENCE.is_some() {
        player.press(Escape);
        player.click("licence-4");
        assert_says(&mut player, "Carnegie Mellon University");
    }
}

#[test]
fn a_replay_of_format_1_finds_the_menus_of_a_small_window_where_they_were() {
    // At half size the title's buttons are 16 pixels high. For a finger they would be 33.
    let mut player = sample::at_title(&Storage::in_memory());
    player.resize([640, 480], 1.0);
    let at = player.reveal("title-options").unwrap().center() / 2.0;
    let click = format!("1 pointer {} {}\n1 press mouse-left", at.x, at.y);
    let mut player =
        replay_of_dice(format!("coinop-replay 1\n0 resize 320 240 1\n{click}\n9 end")).unwrap();
    player.step(5);
    assert!(player.shows("options-sound"), "{:?}", player.ids());
}
