use std::fs;

use coinop_i18n_texts::{TextFile, Texts, check};

use crate::{FILES, files};

fn findings(sources: &[(&str, &str)], engine: &[TextFile]) -> Vec<String> {
    check(&files(sources), engine).iter().map(ToString::to_string).collect()
}

#[test]
fn good_translations_pass() {
    assert_eq!(check(FILES, &[]), []);
}

#[test]
fn each_fault_is_reported_once_with_its_place() {
    let english = "a = A\nb = { $n } B\nc = C\nd = D\ne = E\nf = F\n  .key = f\ng = G";
    let german = "\u{feff}# Hallo\r\nb = { $m }\r\nc = C\r\nc = Ce\r\nd = { $x\r\n\r\ne =\r\n\
                  f = { -none }\r\ng = { \"\" }\r\nh = H\r\n-own = Eigen";
    assert_eq!(
        findings(&[("en", english), ("de", german)], &[]),
        [
            "de.ftl:1: a: missing (see en.ftl:1)",
            "de.ftl:2: b: lacks the variable $n, which English uses",
            "de.ftl:2: b: uses the variable $m, which English does not",
            "de.ftl:4: c: duplicate of line 3",
            "de.ftl:5: d: syntax error: Expected a token starting with \"}\"",
            "de.ftl:7: e: empty",
            "de.ftl:8: f: refers to -none, which does not exist in this language",
            "de.ftl:8: f.key: missing (see en.ftl:7)",
            "de.ftl:9: g: empty",
            "de.ftl:10: h: extra: English has no such message",
        ]
    );
}

#[test]
fn the_engines_ids_are_never_extra_but_keep_their_variables() {
    let game = [("en", "own = { title }"), ("nl", "own = Eigen\nquit = Stop\nhello = Hoi")];
    assert_eq!(
        findings(&game, FILES),
        ["nl.ftl:3: hello: lacks the variable $name, which English uses"]
    );
}

#[test]
fn a_regional_file_needs_only_what_differs() {
    let sources =
        [("en", "a = A\nb = B"), ("en-GB", "a = Eh"), ("de", "a = A\nb = B"), ("de-AT", "")];
    assert_eq!(findings(&sources, &[]), [""; 0]);
}

#[test]
fn files_that_cannot_be_compared_say_so() {
    assert_eq!(
        findings(&[("de", "a = A"), ("german", "a = A")], &[]),
        [
            "de.ftl:1: there is no en.ftl to compare it with",
            "german.ftl:1: the file's name is not a language tag such as de or pt-BR",
        ]
    );
}

#[test]
fn endless_nesting_is_refused() {
    let source = format!("a = A\nb = {}", "{".repeat(100_000));
    let expected = ["en.ftl:2: syntax error: brackets nest more than 64 deep"];
    assert_eq!(findings(&[("en", &source)], &[]), expected);
    assert!(!Texts::new(&files(&[("en", &source)])).has("b"));
}

#[test]
fn what_would_make_fluent_panic_is_a_finding() {
    let long = "a = { 99999999999999999999999 ->\n [one] A\n *[other] B\n}";
    for (source, cause) in [(r#"a = { "\u00é" }"#, "hexadecimal"), (long, "15 digits")] {
        assert!(findings(&[("en", source)], &[])[0].contains(cause));
        assert_eq!(Texts::new(&files(&[("en", source)])).get("a"), "a");
    }
}

#[test]
fn messages_give_other_checks_their_lines_and_letters() {
    let messages = FILES[0].messages();
    let quit = &messages[2];
    let lives = &messages[3];
    assert_eq!((quit.id.as_str(), quit.value.line, quit.attributes[0].1.line), ("quit", 4, 5));
    assert_eq!(lives.value.literals, ["No lives", "One life", " lives"]);
}

#[test]
fn a_folder_gives_its_fluent_files_or_the_reason_why_not() {
    let folder = tempfile::tempdir().unwrap();
    let read = || TextFile::read_folder(folder.path()).map_err(|error| error.to_string());
    assert!(read().unwrap_err().contains("no .ftl file"));
    for name in ["en.ftl", "DE.FTL", "._en.ftl", "notes.txt"] {
        fs::write(folder.path().join(name), "a = A").unwrap();
    }
    let languages: Vec<_> = read().unwrap().iter().filter_map(TextFile::language).collect();
    assert_eq!(languages, ["de", "en"]);
    fs::write(folder.path().join("fr.ftl"), b"a = A\nb = \xe9").unwrap();
    assert!(read().unwrap_err().contains("fr.ftl:2: not UTF-8"));
}
