//! Every ready screen, in small windows and with large text.

use crate::sample::*;
use coinop_shell::Headless;
use coinop_shell::canvas::{Color, Rect};
use coinop_shell::host::{Flags, Platform};
use coinop_shell::i18n_texts::TextFile;
use coinop_shell::input::Button::*;
use coinop_shell::storage::{Snapshot, Storage};

const LANGUAGES: [&str; 5] = ["en", "de", "fr", "es", "it"];
const SMALLEST: [u32; 2] = [640, 480];
const PHONES: [[u32; 2]; 2] = [[390, 844], [844, 390]];
const PIXELS_PER_POINT: u32 = 3;

fn start(settings: &str, language: &str, points: [u32; 2]) -> Player {
    let file = format!("version = 1\n[accessibility]\n{settings}\n");
    let storage = Storage::from_snapshot(Snapshot::default().file("settings.toml", file));
    let mut platform = Platform::new(storage);
    platform.documents = Some("Documents".into());
    let flags = Flags::parse(["--lang", language]).unwrap();
    let game = game().players(1..=4).texts(&[TextFile::new("ar.ftl", "game-title = Dice")]);
    let mut player = Headless::on(game, &flags, platform).unwrap();
    player.resize(points.map(|side| side * PIXELS_PER_POINT), PIXELS_PER_POINT as f32);
    player
}

/// Clicks through all the ready screens, and shows each to `check` with the ids of its widgets.
fn tour(player: &mut Player, mut check: impl FnMut(&mut Player, &[String])) {
    let mut visit = |player: &mut Player, clicks: &[&str]| {
        click_all(player, clicks);
        check(player, &player.ids());
    };
    visit(player, &[]);
    visit(player, &["title-together"]);
    click_all(player, &["join-cancel", "title-options"]);
    let tabs = ["general", "sound", "display", "controls", "game", "accessibility"];
    for tab in tabs {
        visit(player, &[&format!("options-{tab}")]);
    }
    visit(player, &["options-toggled"]);
    visit(player, &["dialog-close", "options-general", "options-profile"]);
    visit(player, &["dialog-close", "options-name"]);
    visit(player, &["dialog-cancel", "options-display", "options-vsync"]);
    visit(player, &["keep-no", "options-controls", "controls-roll"]);
    player.press(Left);
    visit(player, &[]);
    visit(player, &["controls-defaults", "dialog-close", "help-instructions"]);
    visit(player, &["dialog-close", "help-about"]);
    visit(player, &["about-licences"]);
    visit(player, &["licence-2"]);
    click_all(player, &["dialog-close", "dialog-close", "dialog-close", "title-play"]);
    press_all(player, &[R, Escape]);
    visit(player, &[]);
    visit(player, &["pause-title"]);
    visit(player, &["dialog-no", "pause-save", "saves-new"]);
    player.click("dialog-ok");
    player.step(2);
    visit(player, &[]);
    visit(player, &["dialog-close", "game-load"]);
    visit(player, &["saves-delete-1"]);
    click_all(player, &["dialog-no", "dialog-close", "pause-resume"]);
    player.press(E);
    wait_for(player, "name-field");
    visit(player, &[]);
    visit(player, &["dialog-ok"]);
    visit(player, &["game-high-scores"]);
    visit(player, &["scores-reset"]);
    click_all(player, &["dialog-no", "dialog-close", "menu-game"]);
    let entries =
        ["menu-game", "menu-help", "game-new", "game-full-screen", "game-graphics", "game-exit"];
    check(player, &entries.map(String::from));
}

/// Each widget can be scrolled into the window, and is at least `min_side` points wide and high.
fn assert_all_fit(settings: &str, points: [u32; 2], min_side: f32, has_whole_words: bool) {
    let window =
        Rect::at([0.0; 2], points.map(|side| (side * PIXELS_PER_POINT) as f32)).inset(-0.1);
    for language in LANGUAGES {
        tour(&mut start(settings, language, points), |player, ids| {
            let mut overflows = player.overflows();
            for id in ids {
                let place = format!("{id} in {language} at {points:?}");
                let rect = player.reveal(id).expect(&place);
                assert!(
                    rect.corners().into_iter().all(|it| window.contains(it)),
                    "{place}: {rect:?}"
                );
                let side = rect.width.min(rect.height) / PIXELS_PER_POINT as f32;
                assert!(side >= min_side - 0.01, "{place}: {rect:?}");
                overflows.extend(player.overflows());
            }
            assert!(overflows.is_empty() || !has_whole_words, "{points:?}: {overflows:?}");
        });
    }
}

#[test]
fn at_twice_the_text_size_every_screen_fits_the_smallest_window() {
    // The lowest widget is a row of scores, of 22.
    assert_all_fit("text-size = 200", SMALLEST, 2.0 * 22.0, true);
}

#[test]
fn on_a_phone_every_screen_fits_with_targets_of_44_points() {
    for phone in PHONES {
        assert_all_fit("", phone, 44.0, true);
    }
}

#[test]
fn on_a_phone_at_twice_the_text_size_every_widget_can_be_reached() {
    for phone in PHONES {
        assert_all_fit("text-size = 200", phone, 44.0, false);
    }
}

#[test]
fn the_text_size_is_chosen_in_the_options_and_kept() {
    let storage = Storage::in_memory();
    let mut player = at_title(&storage);
    let height = player.reveal("title-play").unwrap().height;
    click_all(&mut player, &["title-options", "options-accessibility"]);
    click_all(&mut player, &["options-text-size"; 4]);
    assert_says(&mut player, "200%");
    drop(player);
    assert_eq!(at_title(&storage).reveal("title-play").unwrap().height, 2.0 * height);
}

#[test]
fn high_contrast_puts_even_the_title_on_black() {
    let mut player = start("", "en", SMALLEST);
    click_all(
        &mut player,
        &["title-options", "options-accessibility", "options-high-contrast", "dialog-close"],
    );
    let rect = player.reveal("title-options").unwrap();
    let picture = player.screenshot();
    let pixel = |x: f32| picture.pixel(x as u32, rect.center().y as u32).unwrap();
    assert_eq!([pixel(rect.x - 9.0), pixel(rect.x + 9.0)], [Color::BLACK, Color::hex(0xffff00)]);
}

#[test]
fn in_arabic_the_tabs_and_the_menu_bar_start_at_the_right() {
    let mut player = start("", "ar", SMALLEST);
    // Every screen can be worked.
    tour(&mut player, |_, _| {});
    player.click("game-options");
    for [first, second] in [["options-general", "options-sound"], ["menu-game", "menu-help"]] {
        assert!(player.reveal(first).unwrap().x > player.reveal(second).unwrap().x, "{first}");
    }
    player.press(Left);
    assert_eq!(player.focus().as_deref(), Some("options-sound"));
}
