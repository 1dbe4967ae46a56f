use coinop_assets::__macro_support::beside_program;
use coinop_assets::Assets;

use crate::{Folder, Sum, messages};

#[test]
fn the_check_loads_each_file_of_a_games_own_type() {
    let files = [("l/1.sum", "1"), ("l/2.sum", "x"), ("l/3.sum", "gone/far.sum"), ("4.sum", "x")];
    let folder = Folder::with(&files);
    let assets = folder.assets().check_as::<Sum>("l").check_as::<Sum>("bonus");
    let expected = [
        "l/2.sum: invalid digit found in string",
        "l/3.sum: l/gone/far.sum: there is no such file",
        "bonus/: there is no .sum file in this folder",
    ];
    assert_eq!(messages(assets.check()), expected);
}

#[test]
fn the_check_finds_wrong_paths_in_code_that_has_not_run() {
    let code = r#"
        const LEVELS: [&str; 2] = ["Levels/1.sum", "levels/7.sum"]; // not "old.sum"
        assets.get(&format!("levels/{number}.sum"));
        assets.get(&format!("level/{number}.sum"));
        assets.try_get("optional.sum");
        write("out.sum"); // not an asset
        path.ends_with(".sum") && url == "https://example.com/a.sum"
    "#;
    let package = Folder::with(&[("files/levels/1.sum", "1"), ("src/rules/boss.rs", code)]);
    let expected = [
        "levels/7.sum: there is no such file; did you mean levels/1.sum? (src/rules/boss.rs, line 2)",
        "level/{number}.sum: no file matches this (src/rules/boss.rs, line 4)",
    ];
    assert_eq!(messages(beside_program("files", package.0.path().to_str()).check()), expected);
}

#[test]
fn the_check_fails_if_there_is_no_folder() {
    assert_eq!(Assets::default().check().len(), 1);
    assert_eq!(Assets::from_folder("no such folder").check()[0].path, "no such folder");
}
