//! The example `languages`: Japanese and Arabic in a game's picture and in its menus.

#[path = "../../../crates/coinop/examples/languages.rs"]
#[expect(dead_code, reason = "its `main` is not called")]
mod example;

use coinop::i18n_texts::TextFile;
use coinop::prelude::*;
use coinop::ui::{BAR_HEIGHT, Theme};

use crate::shaping::{dejavu, load};
use example::{Story, game};

fn playing_in(language: &str) -> Headless<Story> {
    let mut player = Headless::new(game());
    player.click("title-play");
    player.context().texts.set_language(language);
    player.step(60);
    player
}

/// Holds the window against lines that were broken, ordered and joined beforehand, and are drawn
/// with no shaping.
fn assert_story(player: &mut Headless<Story>, lines: &str, x: f32, style: TextStyle) {
    let background = player.context().theme().background;
    let window = player.screenshot();
    let mut expected = Canvas::new(window.width(), window.height());
    expected.clear(background);
    expected.text(lines, [x, 260.0 + BAR_HEIGHT], &style.line_height(1.5));
    let below_heading = 4 * 250 * window.width() as usize;
    assert!(window.pixels()[below_heading..] == expected.pixels()[below_heading..]);
}

#[test]
fn japanese_is_drawn_in_its_font_and_wraps_between_its_characters() {
    let lines =
        "嵐が近づいています。ランプに火を\nともして、真夜中までに12隻の船を\n港へ導きましょう！";
    let font = load("truetype/motoya-l-cedar/MTLc3m.ttf");
    assert_story(&mut playing_in("ja"), lines, 140.0, TextStyle::new(32.0).font(&font));
}

#[test]
fn arabic_is_joined_and_runs_from_the_right() {
    // Unicode's presentation forms from left to right, by Python's arabic-reshaper and python-bidi.
    let lines = "ﺪﻋأو ،حﺎﺒﺼﻤﻟا ﻞﻌﺷأ .ﺔﻣدﺎﻗ ﺔﻔﺻﺎﻌﻟا\nﻒﺼﺘﻨﻣ ﻞﺒﻗ ءﺎﻨﻴﻤﻟا ﻰﻟإ ﺔﻨﻴﻔﺳ 12\n!ﻞﻴﻠﻟا";
    let style = TextStyle::new(32.0).font(&dejavu()).align(Align::Right);
    assert_story(&mut playing_in("ar"), lines, 660.0, style);
}

#[test]
fn menus_show_every_script_in_every_language() {
    for language in ["en", "ja", "ar"] {
        let style = playing_in(language).context().theme().style(16.0);
        assert_eq!(style.check("English 日本語 العربية"), Ok(()));
    }
    assert_eq!(game().check_texts(), []);
}

#[test]
fn english_looks_as_it_does_without_the_other_fonts() {
    let bare = || Game::new("Languages", |_| Story);
    let with_font = bare().font("ar", &dejavu());
    assert!(
        Headless::new(with_font).screenshot().pixels()
            == Headless::new(bare()).screenshot().pixels()
    );
}

#[test]
fn the_check_reports_a_script_that_the_game_cannot_set() {
    let files = [("mine/en.ftl", "hello = Hello"), ("mine/ar-EG.ftl", "hello = مرحبا")];
    let files = files.map(|(path, source)| TextFile::new(path, source));
    let bare = || Game::new("Hello", |_| Story).texts(&files);
    let faults = |game: Game<Story>| {
        let findings = game.check_texts().into_iter();
        let own = findings.filter(|it| it.file == "mine/ar-EG.ftl" && it.id == "hello");
        own.map(|finding| finding.to_string()).collect::<Vec<_>>()
    };
    let mut theme = Theme::default();
    theme.font = Some(dejavu());

    assert_eq!(faults(bare()), ["mine/ar-EG.ftl:1: hello: the font lacks 'م' (U+0645)"]);
    assert_eq!(
        faults(bare().theme(theme.clone())),
        [
            "mine/ar-EG.ftl:1: hello: the script of U+0645 needs a shaped font (the feature `shaping`)"
        ]
    );
    assert_eq!(faults(bare().theme(theme).font("ar", &dejavu())), [""; 0]);
}

#[test]
fn the_shells_messages_fit_and_can_be_set_in_six_more_languages() {
    let languages = ["ar", "en", "ja", "pl", "pt-BR", "ru", "zh-CN"];
    let files = languages.map(|tag| TextFile::new(format!("{tag}.ftl"), "table-points = 1"));
    let game = || {
        Game::new("Hello", |_| Story)
            .texts(&files)
            .players(1..=2)
            .scores(Table::highest("points"))
            .font("ar", &dejavu())
            .font("ja", &load("truetype/motoya-l-cedar/MTLc3m.ttf"))
            .font("zh", &load("truetype/wqy/wqy-microhei.ttc"))
    };
    assert_eq!(game().check_texts(), []);

    let mut player =
        Headless::start(game(), &["--lang", "zh_CN.UTF-8"], &Storage::in_memory()).unwrap();
    assert_eq!(player.context().texts.languages(), languages);
    assert!(player.texts().contains(&"新游戏".into()));
}
