use crate::sample::*;
use coinop_shell::i18n_texts::{TextFile, check};
use coinop_shell::input::Button;
use coinop_shell::{MenuEntry, Next, TEXTS};

fn findings(english: &str) -> Vec<String> {
    let game = game().texts(&[TextFile::new("mine/en.ftl", english)]);
    game.check_texts().iter().map(ToString::to_string).collect()
}

#[test]
fn the_shells_own_texts_are_sound() {
    assert_eq!(check(TEXTS, &[]), []);
    assert_eq!(bare().check_texts(), []);
}

#[test]
fn each_fault_is_reported_with_its_file_line_and_id() {
    for (text, expected) in [
        (
            "\ngame-bonus = New bonus\n .mnemonic = n",
            "mine/en.ftl:2: game-bonus: shares the mnemonic \"n\" with game-new",
        ),
        (
            "game-bonus = Bonus\n .mnemonic = z",
            "mine/en.ftl:1: game-bonus: its mnemonic \"z\" is not a letter of its text",
        ),
        ("hello = 你好", "mine/en.ftl:1: hello: the font lacks '你' (U+4F60)"),
        ("hello = Hi\n .label = 你好", "mine/en.ftl:2: hello: the font lacks '你' (U+4F60)"),
        (
            "option-pace-fast = Faster than anything that you have seen",
            "mine/en.ftl:1: option-pace-fast: too long for its place",
        ),
        (
            "pause-resume = Go on with the game that you were playing just now",
            "mine/en.ftl:1: pause-resume: too long for its place",
        ),
        #[cfg(feature = "speech")]
        ("hello = Hello\n .phonemes = hh eh1 xx", "mine/en.ftl:1: hello: in its phonemes"),
    ] {
        let found = findings(text);
        assert!(found.iter().any(|finding| finding.starts_with(expected)), "{found:#?}");
    }
}

#[test]
fn a_label_that_the_game_needs_is_asked_for() {
    let found = bare().setting(&LIVES).check_texts();
    assert_eq!(
        found.iter().map(|finding| finding.id.as_str()).collect::<Vec<_>>(),
        ["option-lives"]
    );
}

#[test]
fn a_shortcut_that_is_taken_is_reported_on_the_games_entry() {
    let entry = MenuEntry::new("game-hint", |_: &mut Dice, _| Next::Stay).shortcut(Button::F12);
    let texts = ["en", "de", "fr", "es", "it"]
        .map(|tag| TextFile::new(format!("mine/{tag}.ftl"), "game-hint = Hint"));
    let found = bare().texts(&texts).menu_entry(entry).check_texts();
    assert_eq!(
        found.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["mine/en.ftl:1: game-hint: shares its shortcut with game-frame-times"]
    );
}
