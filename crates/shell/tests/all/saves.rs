use crate::sample::*;
use coinop_shell::input::Button::*;
use coinop_shell::scene::Scene;
use coinop_shell::storage::{self, Storage};
use coinop_shell::*;

#[test]
fn play_after_continue_equals_play_that_never_stopped() {
    let storage = Storage::in_memory();
    assert!(!at_title(&storage).shows("title-continue"));
    let mut unbroken = playing_on(&storage);
    press_all(&mut unbroken, &[R, R, R, C]);
    let mut resumed = Headless::start(game(), &["--seed", "99"], &storage).unwrap();
    resumed.click("title-continue");
    for player in [&mut unbroken, &mut resumed] {
        (0..20).for_each(|_| player.press(ROLL));
    }
    assert_eq!(unbroken.state().state(), resumed.state().state());
}

#[test]
fn the_browser_asks_before_it_overwrites_or_deletes() {
    let mut player = playing();
    save_as(&mut player, "../CON \"x\"");
    assert_says(&mut player, "Game saved.");
    press_all(&mut player, &[Escape, R]);
    for (answer, rolls) in [("dialog-no", 0), ("dialog-yes", 1)] {
        click_all(&mut player, &["game-save", "saves-1"]);
        assert_says(&mut player, "Overwrite “../CON \"x\"”?");
        click_all(&mut player, &[answer, "dialog-close", "game-load", "saves-1"]);
        if rolls == 0 {
            player.click("dialog-yes");
        }
        assert_eq!(player.state().rolls.len(), rolls);
        player.press(ROLL);
    }
    click_all(
        &mut player,
        &["game-load", "saves-delete-1", "dialog-no", "saves-delete-1", "dialog-yes"],
    );
    assert_says(&mut player, "No saved games.");
}

#[test]
fn the_browser_sorts_by_time_or_kind_and_shows_the_current_players_saves() {
    let rename = |player: &mut Player, name| {
        click_all(player, &["game-options", "options-name"]);
        player.type_text(name);
        press_all(player, &[Enter, Escape]);
    };
    let listed = |player: &mut Player| {
        let names = ["Checkpoint", "Hers", "His"];
        player.texts().into_iter().filter(|text| names.contains(&text.as_str())).collect::<Vec<_>>()
    };
    let mut player = playing();
    rename(&mut player, "Bob");
    save_as(&mut player, "His");
    player.press(Escape);
    rename(&mut player, "Ada");
    player.press(C);
    save_as(&mut player, "Hers");
    click_all(&mut player, &["dialog-close", "game-load"]);
    assert_eq!(listed(&mut player), ["Hers", "Checkpoint"]);
    player.click("saves-order");
    assert_eq!(listed(&mut player), ["Checkpoint", "Hers"]);
    player.click("saves-everyone");
    assert_eq!(listed(&mut player), ["Checkpoint", "Hers", "His"]);
}

#[test]
fn a_save_from_before_the_player_had_a_name_is_theirs_to_overwrite() {
    let storage = Storage::in_memory();
    let mut player = playing_on(&storage);
    save_as(&mut player, "Mine");
    click_all(
        &mut player,
        &["dialog-close", "game-options", "options-name", "name-key-a", "dialog-ok"],
    );
    click_all(&mut player, &["dialog-close", "game-save", "saves-1", "dialog-yes"]);
    let owners: Vec<_> =
        storage.saves(1).list().into_iter().map(|save| save.label.player).collect();
    assert_eq!(owners, ["A"]);
}

#[test]
fn fixed_slots_work_by_pad_alone_and_keep_a_screenshot() {
    let storage = Storage::in_memory();
    let mut player = Headless::start(game().saves(Saving::Slots(2)), &[], &storage).unwrap();
    press_all(&mut player, &[PadSouth, PadStart, PadDown, PadSouth, PadDown, PadSouth]);
    let [save] = &storage.saves(1).list()[..] else { panic!("one save") };
    assert_eq!(save.slot, storage::Slot::Numbered(2));
    assert_eq!(canvas::Sprite::from_png(&save.label.screenshot).unwrap().width(), 160);
}

#[test]
fn a_game_can_forbid_saving_for_a_while() {
    let storage = Storage::in_memory();
    let mut player = playing_on(&storage);
    player.context().saves.set_allowed(false);
    press_all(&mut player, &[C, Escape]);
    assert!(!player.is_enabled("game-save") && !player.shows("pause-save"));
    assert_eq!(storage.saves(1).list(), []);
    new_game(&mut player);
    assert!(player.is_enabled("game-save"));
}

#[test]
fn a_game_can_clear_its_automatic_saves_and_the_players_own_stay() {
    let storage = Storage::in_memory();
    let mut player = playing_on(&storage);
    press_all(&mut player, &[C, C]);
    save_as(&mut player, "Mine");
    player.context().saves.clear_automatic();
    player.step(1);
    let slots: Vec<_> = storage.saves(1).list().into_iter().map(|save| save.slot).collect();
    assert_eq!(slots, [storage::Slot::Named("Mine".into())]);
}

#[test]
fn a_failed_save_is_shown() {
    let mut player = playing_on(&Storage::unavailable("the disk is full"));
    player.press(C);
    assert_says(&mut player, "the disk is full");
    assert!(!player.texts().contains(&"Game saved.".into()));
}

/// A later release of the sample, which keeps only the number of rolls.
struct Count(usize);

impl Scene<Context> for Count {
    fn update(&mut self, _: &mut Context) -> Next {
        Next::Stay
    }

    fn render(&self, _: &mut Frame) {}
}

impl Resumable for Count {
    type State = usize;
    const VERSION: u32 = 2;

    fn state(&self) -> usize {
        self.0
    }

    fn resume(count: usize, _: &mut Context) -> Self {
        Self(count)
    }

    fn migrate(old: OldState) -> Result<usize, storage::Error> {
        assert_eq!(old.version(), 1);
        old.read().map(|(rolls, _): (Vec<u32>, u32)| rolls.len())
    }
}

#[test]
fn an_older_save_is_migrated() {
    let storage = Storage::in_memory();
    press_all(&mut playing_on(&storage), &[R, R, C]);
    let later = Game::new("Dice", |_| Count(0)).saves(Saving::ByGame);
    let mut player = Headless::start(later, &[], &storage).unwrap();
    player.click("title-continue");
    assert_eq!(player.state().0, 2);
}
