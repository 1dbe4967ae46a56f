//! Fluent as translators write it.

use coinop_i18n_texts::{Text, Texts, check};

use crate::{FILES, files};

fn chosen(sources: &[(&str, &str)], language: &str) -> Texts {
    let mut texts = Texts::new(&files(sources));
    texts.set_language(language);
    texts
}

#[test]
fn a_message_with_only_attributes_is_reached() {
    let english = "go =\n  .label = Go { $n }\n  .key = G\n  .hint = Now";
    let texts = chosen(&[("en", english), ("de", "go =\n  .label = Los { $n }\n  .key = L")], "de");
    assert_eq!(texts.get(Text::new("go.label").arg("n", 1250)), "Los 1.250");
    assert_eq!(["go.hint", "go.none", "go"].map(|id| texts.get(id)), ["Now", "go.none", "go"]);
    assert_eq!(["go", "go.hint", "go.none"].map(|id| texts.has(id)), [true, true, false]);
    assert_eq!(["key", "hint"].map(|name| texts.attribute("go", name)), [Some("L".into()), None]);
    assert_eq!(texts.attribute("go.label", "key").unwrap(), "L");
}

#[test]
fn such_a_message_keeps_its_variables() {
    let sources = [("en", "go =\n  .label = Go { $n }"), ("de", "go =\n  .label = Los")];
    let findings: Vec<_> = check(&files(&sources), &[]).iter().map(ToString::to_string).collect();
    assert_eq!(findings, ["de.ftl:2: go.label: lacks the variable $n, which English uses"]);
}

#[test]
fn american_serves_as_english() {
    let game = files(&[("en-US", "own = Own\nquit = Give up"), ("de", "quit = Ende")]);
    assert_eq!(Texts::new(&game).get("own"), "Own");
    let texts = Texts::new(FILES.iter().chain(&game));
    assert_eq!(texts.languages(), ["de", "en", "fr"]);
    assert_eq!([texts.get("quit"), texts.get_in("de", "own")], ["Give up", "Own"]);
    let findings: Vec<_> = check(&game, FILES).iter().map(ToString::to_string).collect();
    assert_eq!(findings, ["de.ftl:1: own: missing (see en-US.ftl:1)"]);
}

#[test]
fn american_beside_english_is_a_region() {
    let sources = [("en", "a = Colour"), ("en-US", "a = Color")];
    assert_eq!(["en-GB", "en-US"].map(|tag| chosen(&sources, tag).get("a")), ["Colour", "Color"]);
}

#[test]
fn numbers_agree_with_intl() {
    let mut wrong = Vec::new();
    for line in include_str!("../fixtures/numbers.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let [tag, options, number, expected] = fields[..] else { panic!("{line}") };
        let texts = chosen(&[(tag, &format!("n = {{ NUMBER($n, {options}) }}"))], tag);
        let written = texts.get(Text::new("n").arg("n", number.parse::<f64>().unwrap()));
        if written != expected {
            wrong.push(format!("{line}, not {written}"));
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn an_exact_number_matches_whatever_the_options() {
    let source = "place = { NUMBER($n, type: \"ordinal\") ->
        [1] first
        [one] { $n }st
        [two] { NUMBER ($n, minimumFractionDigits: 1) ->
            [2] second
           *[other] { $n }nd
        }
        [-3] odd
       *[other] { $n }th
    }";
    let texts = chosen(&[("en", source)], "en");
    let places = [1, 2, -3, 11, 21, 22].map(|n| texts.get(Text::new("place").arg("n", n)));
    assert_eq!(places, ["first", "second", "odd", "11th", "21st", "22nd"]);
}

#[test]
fn chinese_norwegian_and_spanish_find_their_files() {
    for (available, preferred, expected) in [
        ("zh zh-CN zh-Hans", "zh-Hant", "en"),
        ("zh zh-CN zh-Hans", "zh_HK.UTF-8", "en"),
        ("zh zh-Hant", "zh-HK", "zh-Hant"),
        ("zh-CN zh-TW", "zh-HK", "zh-TW"),
        ("zh-CN zh-TW", "zh-Hant", "zh-TW"),
        ("zh-HK zh-TW", "zh-Hant-TW", "zh-TW"),
        ("zh-CN zh-HK", "zh-Hans-HK", "zh-CN"),
        ("zh-CN zh-Hant", "zh", "zh-CN"),
        ("nb nn", "no", "nb"),
        ("nb-NO nn-NO", "no_NO", "nb-NO"),
        ("no", "nb-NO", "no"),
        ("es es-419", "es-MX", "es-419"),
    ] {
        let all: Vec<_> = available.split(' ').map(|tag| (tag, "a = A")).collect();
        assert_eq!(chosen(&all, preferred).language(), expected, "{preferred} among {available}");
    }
}

#[test]
fn a_message_that_traditional_chinese_lacks_is_not_simplified() {
    for tag in ["zh-Hant", "zh-HK", "zh-Hant-TW"] {
        let sources = [("en", "a = Open"), ("zh", "a = 打开"), (tag, "")];
        assert_eq!(chosen(&sources, tag).get("a"), "Open");
        assert_eq!(check(&files(&sources), &[]).len(), 1);
    }
}

#[test]
fn mexico_and_canada_have_their_own_forms() {
    let sources = [("en", "n = { $n }"), ("es", "n = { $n }")];
    for (tag, date) in [("es-MX", "29/2/2024, 1:05 p.m."), ("en-CA", "2024-02-29, 1:05 p.m.")] {
        let mut texts = chosen(&sources, tag);
        let message = Text::new("n").arg("n", 1250.5);
        assert_eq!([texts.get(1250.5), texts.get(&message)], ["1,250.5"; 2]);
        assert_eq!(texts.get(Text::date_and_time(1_709_211_900)), date);
        assert_eq!(texts.get_in("es", &message), "1250,5");
        texts.add(&files(&[(&tag[..2], "n = { $n }!")])[0]);
        assert_eq!(texts.get(&message), "1,250.5!");
    }
}

#[test]
fn an_added_language_is_listed_under_its_own_name() {
    let mut sources =
        vec![("en", "language-name = English"), ("sv", "language-name = Rikssvenska")];
    sources.extend(["en-GB", "nl", "pt-BR", "tlh", "zh", "zh-TW"].map(|tag| (tag, "a = A")));
    let texts = chosen(&sources, "en");
    let names: Vec<_> =
        texts.languages().iter().map(|tag| texts.get_in(tag, "language-name")).collect();
    let expected =
        "English|English (GB)|Nederlands|Português (BR)|Rikssvenska|tlh|简体中文|繁體中文 (TW)";
    assert_eq!(names.join("|"), expected);
}

#[test]
fn a_game_offers_its_own_languages_and_the_engines_messages_in_them() {
    let engine = files(&[("en", "ok = OK"), ("de", "ok = Gut"), ("pt", "ok = Certo")]);
    let mut texts = Texts::over(&files(&[("en", "hi = Hi"), ("pt-BR", "hi = Oi")]), &engine);
    assert_eq!(texts.languages(), ["en", "pt-BR"]);
    assert!(texts.choose(["de", "pt-PT"]));
    assert_eq!([texts.get("hi"), texts.get("ok")], ["Oi", "Certo"]);
}
