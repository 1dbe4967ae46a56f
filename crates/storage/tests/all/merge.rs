//! Two versions of a file that were written at the same moment.

use coinop_storage::merge;
use toml::Table;

fn scores(names: &str) -> String {
    names.chars().map(|name| format!("[[tables.points]]\nname = '{name}'\n")).collect()
}

/// The values of the merged file, without its version.
fn merged(base: &str, ours: &str, theirs: &str) -> Table {
    let mut values: Table = merge(base, ours, theirs).unwrap().parse().unwrap();
    assert_eq!(values.remove("version"), Some(1.into()));
    values
}

#[test]
fn scores_that_either_side_added_or_removed_are_added_or_removed() {
    for [base, ours, theirs, expected] in [
        ["", "a", "b", "ab"],
        ["x", "xa", "bx", "xab"],
        ["xx", "xxa", "xxx", "xxax"],
        ["x?", "x?a", "xb", "xab"],
        ["xy", "xya", "", "a"],
        ["xy", "", "xyb", "b"],
    ] {
        let [base, ours, theirs, expected] = [base, ours, theirs, expected].map(scores);
        assert_eq!(merged(&base, &ours, &theirs), expected.parse().unwrap());
        assert_eq!(merge(&base, &expected, &theirs), None, "a second merge changes nothing");
    }
}

#[test]
fn settings_take_both_changes_and_ours_where_both_changed_one_value() {
    let base = "gone = 1\nkeys = ['a']\n[volume]\nmusic = 1\nsounds = 1";
    let ours = "gone = 1\nkeys = ['b']\n[volume]\nmusic = 2\nsounds = 1";
    let theirs = "new = 1\nkeys = ['c']\n[volume]\nmusic = 3\nsounds = 3";
    let expected = "new = 1\nkeys = ['b']\n[volume]\nmusic = 2\nsounds = 3";
    assert_eq!(merged(base, ours, theirs), expected.parse().unwrap());
}

#[test]
fn a_newer_file_wins_whole_and_a_damaged_one_changes_nothing() {
    let newer = "version = 2\nb = 1";
    assert_eq!(merge("", "a = 1", newer).as_deref(), Some(newer));
    assert_eq!(merge("", newer, "a = 1"), None);
    assert_eq!(merge("", "a = 1", "b ="), None);
}
