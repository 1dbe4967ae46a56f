use coinop_i18n_texts::{Text, Texts};

use crate::{ENGLISH, FILES, files};

fn in_language(tag: &str) -> Texts {
    let all = ["en", "de", "fr", "es", "it", "pt-BR"].map(|tag| (tag, "n = { $n }"));
    let mut texts = Texts::new(&files(&all));
    texts.set_language(tag);
    texts
}

#[test]
fn a_language_is_found_however_it_is_spelled() {
    #[rustfmt::skip]
    let wishes = [
        ("de_AT.UTF-8", "de"), ("fr-CA", "fr"), ("C", "en"), ("C.UTF-8", "en"), ("POSIX", "en"),
        ("IT", "it"), ("de_DE@euro", "de"), ("sv:es_MX:de", "es"), ("es-419", "es"),
        ("pt", "pt-BR"), ("pt_br", "pt-BR"), (" fr ", "fr"), ("ja", "en"), ("", "en"), ("🙂", "en"),
    ];
    for (wish, language) in wishes {
        assert_eq!(in_language(wish).language(), language, "{wish}");
    }
    let mut texts = in_language("de");
    assert!(texts.choose(["nl", "it-CH", "de"]) && texts.language() == "it");
    assert!(!texts.choose(["nl"]) && texts.language() == "en");
}

#[test]
fn numbers_and_dates_are_written_as_each_language_does() {
    // 1,709,211,900 is 29 February 2024, 13:05 UTC.
    #[rustfmt::skip]
    let expected = [
        ("en",    ["1,250",        "-12,500",        "0.5"], "2/29/2024, 1:05 PM"),
        ("en-GB", ["1,250",        "-12,500",        "0.5"], "29/02/2024, 13:05"),
        ("de",    ["1.250",        "-12.500",        "0,5"], "29.02.2024, 13:05"),
        ("fr",    ["1\u{202f}250", "-12\u{202f}500", "0,5"], "29/02/2024, 13:05"),
        ("es",    ["1250",         "-12.500",        "0,5"], "29/2/2024, 13:05"),
        ("it",    ["1250",         "-12.500",        "0,5"], "29/02/2024, 13:05"),
    ];
    for (tag, numbers, date) in expected {
        let texts = in_language(tag);
        for (number, written) in
            [Text::from(1250), (-12_500).into(), 0.5.into()].iter().zip(numbers)
        {
            assert_eq!(texts.get(number), written);
            assert_eq!(texts.get(Text::new("n").arg("n", number)), written);
        }
        assert_eq!(texts.get(Text::date_and_time(1_709_211_900)), date);
    }
}

#[test]
fn the_closest_of_several_files_of_one_language_is_chosen() {
    for (available, preferred, expected) in [
        ("de de-AT de-CH", "de-CH", "de-CH"),
        ("de de-AT", "de-CH", "de"),
        ("de-AT de-DE", "de", "de-DE"),
        ("zh zh-Hant", "zh-Hant-TW", "zh-Hant"),
        ("zh zh-Hant", "zh-CN", "zh"),
        ("sr-Cyrl", "sr-Latn", "sr-Cyrl"),
    ] {
        let all: Vec<_> = available.split(' ').map(|tag| (tag, "a = A")).collect();
        let mut texts = Texts::new(&files(&all));
        assert!(texts.set_language(preferred));
        assert_eq!(texts.language(), expected, "{preferred} among {available}");
    }
}

#[test]
fn an_added_language_has_its_own_marks_and_the_usual_digits() {
    for (tag, expected) in
        [("hi", "-12,34,567.5"), ("nl", "-1.234.567,5"), ("ar-EG", "-1,234,567.5")]
    {
        let mut texts = Texts::new(&files(&[(tag, "n = { $n }")]));
        texts.set_language(tag);
        assert_eq!(texts.get(-1_234_567.5), expected);
        assert_eq!(texts.get(Text::new("n").arg("n", -1_234_567.5)), expected);
    }
}

#[test]
fn the_options_of_number_hold() {
    let source = "n = { NUMBER($n, minimumIntegerDigits: 5, minimumFractionDigits: 2, \
                  useGrouping: \"false\") }";
    let texts = Texts::new(&files(&[("de", source)]));
    assert_eq!(texts.get_in("de", Text::new("n").arg("n", 1250)), "01250,00");
}

#[test]
fn noon_midnight_and_the_ends_of_time_are_written() {
    let texts = in_language("en");
    assert_eq!(texts.get(Text::date_and_time(0)), "1/1/1970, 12:00 AM");
    assert_eq!(texts.get(Text::date_and_time(12 * 3600)), "1/1/1970, 12:00 PM");
    assert!(texts.get(Text::date(i64::MAX)).starts_with("12/31/"));
    assert!(texts.get(Text::date(i64::MIN)).starts_with("1/1/-"));
}

#[test]
fn the_calendar_agrees_with_counting_days() {
    let texts = in_language("de");
    let mut seconds = -2_208_988_800; // 1 January 1900
    for year in 1900..2102 {
        let february = if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) { 29 } else { 28 };
        for (month, days) in (1..).zip([31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]) {
            assert_eq!(texts.get(Text::date(seconds)), format!("01.{month:02}.{year}"));
            seconds += days * 86_400;
            assert_eq!(texts.get(Text::date(seconds - 1)), format!("{days}.{month:02}.{year}"));
        }
    }
}

#[test]
fn plurals_follow_the_language_and_no_number_is_too_odd() {
    let mut texts = Texts::new(FILES);
    let lives = |count: Text| Text::new("lives").arg("count", count);
    assert_eq!([0, 1, 2].map(|n| texts.get(lives(n.into()))), ["No lives", "One life", "2 lives"]);
    assert_eq!(texts.get(lives(u64::MAX.into())), "18,446,744,073,709,551,615 lives");
    assert_eq!(texts.get(lives(f32::NAN.into())), "NaN lives");
    assert_eq!(texts.get(lives(0.1_f32.into())), "0.1 lives");
    assert_eq!(texts.get(Text::from(-1e-30)), "0");
    texts.set_language("fr");
    assert_eq!([0, 1, 2].map(|n| texts.get(lives(n.into()))), ["0 vie", "1 vie", "2 vies"]);
    let time = |seconds: f32| texts.get(Text::new("time").arg("seconds", seconds));
    assert_eq!([time(42.0), time(9.96)], ["42,0 s", "10,0 s"]);
}

#[test]
fn arguments_stay_text_and_bring_no_isolation_marks() {
    let texts = Texts::new(FILES);
    let hello = Text::new("hello");
    assert_eq!(texts.get(hello.clone().arg("name", "{ quit }")), "Hello, { quit }!");
    assert_eq!(texts.get_in("fr", hello.arg("name", Text::new("title"))), "Bonjour, Taxi à deux !");
}

#[test]
fn what_is_missing_empty_or_broken_falls_back_with_its_attributes() {
    let english = "a = A\nb = B\nc = C\n  .key = c\nd = D\ne = E\nf = F\n  .key = f";
    let german = "b =\nc = { \"\" }\n  .key = x\nd = { oops\ne = { -none }\nf = Eff";
    let mut texts = Texts::new(&files(&[("en", english), ("de", german), ("de-AT", "a = Ah")]));
    texts.set_language("de");
    let all = ["a", "b", "c", "d", "e", "f", "g"];
    assert_eq!(all.map(|id| texts.get(id)), ["A", "B", "C", "D", "E", "Eff", "g"]);
    assert_eq!(["c", "f"].map(|id| texts.attribute(id, "key")), [Some("c".into()), None]);
    assert_eq!(["c", "f"].map(|id| texts.language_of(id)), ["en", "de"]);
    assert_eq!(["a", "g"].map(|id| texts.has(id)), [true, false]);
    texts.set_language("de_AT");
    assert_eq!(["a", "b", "f"].map(|id| texts.get(id)), ["Ah", "B", "Eff"]);
}

#[test]
fn a_game_overrides_the_engine_and_adds_a_language() {
    let game = files(&[("en", "quit = Give up\n-brand = Bus"), ("nl", "quit = Stop")]);
    let texts = Texts::new(FILES.iter().chain(&game));
    assert_eq!(texts.languages(), ["en", "fr", "nl"]);
    assert_eq!(
        ["en", "fr", "nl"].map(|tag| texts.get_in(tag, "quit")),
        ["Give up", "Quitter", "Stop"]
    );
    assert_eq!(texts.get_in("nl", "title"), "Bus for two");
}

#[test]
fn a_file_from_a_windows_editor_reads_the_same() {
    let windows = format!("\u{feff}first = 1\n{ENGLISH}").replace('\n', "\r\n");
    let texts = Texts::new(&files(&[("EN", &windows)]));
    assert_eq!([texts.get("first"), texts.get("story")], ["1", "First line\n\nThird line"]);
}
