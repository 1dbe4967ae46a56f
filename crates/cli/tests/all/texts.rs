use std::fs;

use crate::{Outcome, coinop};

fn check(files: &[(&str, &[u8])]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("texts")).unwrap();
    for (name, content) in files {
        fs::write(folder.path().join("texts").join(name), content).unwrap();
    }
    coinop(folder.path(), &["texts", "check", "texts"])
}

#[test]
fn good_texts_pass_though_they_override_the_engine_and_come_from_windows() {
    let german = "\u{feff}hello = Hallo\r\ngame-new = Noch einmal\r\n";
    let outcome = check(&[("en.ftl", b"hello = Hello"), ("de.ftl", german.as_bytes())]);
    assert_eq!((outcome.status, outcome.stdout.as_str()), (0, "2 files checked, no findings\n"));
}

#[test]
fn a_finding_names_file_line_and_id_and_fails() {
    let outcome = check(&[("en.ftl", b"a = A"), ("nl.ftl", b"a = A\n\nb = B")]);
    assert_eq!(outcome.status, 1);
    assert!(outcome.stdout.contains("nl.ftl:3: b: extra"), "{outcome:?}");
}

#[test]
fn what_cannot_be_checked_is_an_error() {
    for (outcome, cause) in
        [(check(&[]), "no .ftl file"), (check(&[("en.ftl", b"\xff\xfea\0")]), "UTF-8")]
    {
        assert!(outcome.status == 1 && outcome.stderr.contains(cause), "{outcome:?}");
    }
}
