//! The templates' own code is built and tested by `tests/template` and `tests/platformer`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use coinop::i18n_texts::{TextFile, Texts};
use toml::{Table, toml};

use crate::coinop;

const URL: &str = "file:///srv/coinop";

fn manifest(game: &Path) -> Table {
    fs::read_to_string(game.join("Cargo.toml")).unwrap().parse().unwrap()
}

/// Where the game takes Coinop from.
fn dependency(game: &Path) -> Table {
    let mut keys = manifest(game)["dependencies"]["coinop"].as_table().unwrap().clone();
    keys.remove("features");
    keys
}

fn on_this_checkout() -> Table {
    let facade = fs::canonicalize(concat!(env!("CARGO_MANIFEST_DIR"), "/../coinop")).unwrap();
    Table::from_iter([("path".into(), facade.to_str().unwrap().into())])
}

#[test]
fn a_game_is_named_and_titled_after_its_folder() {
    let mut cases = vec![
        ("my-game", "my-game", "My Game"),
        ("deep/down/star_dust/", "star_dust", "Star Dust"),
        ("Tom & Jerry's {{name}}", "tom-jerry-s-name", "Tom & Jerry's {{name}}"),
        ("2048", "game-2048", "2048"),
        ("test", "game-test", "Test"),
        ("coinop", "game-coinop", "Coinop"),
        ("игра", "game", "Игра"),
    ];
    if cfg!(unix) {
        cases.push(("\"a\"\nb\\", "a-b", "\"a\" B\\"));
    }
    let here = tempfile::tempdir().unwrap();
    for (folder, name, title) in cases {
        let outcome = coinop(here.path(), &["new", folder, "--git", URL]);
        assert_eq!(outcome.status, 0, "{outcome:?}");
        let game = here.path().join(folder);
        assert_eq!(manifest(&game)["package"]["name"].as_str(), Some(name));
        assert_eq!(dependency(&game), toml! { git = URL });
        let texts = Texts::new(&TextFile::read_folder(game.join("texts")).unwrap());
        assert_eq!(texts.languages().len(), 5);
        assert!(texts.languages().iter().all(|it| texts.get_in(it, "game-title") == title));
    }
}

/// The paths of all files in a folder and below it.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

#[test]
fn the_platformer_is_the_game_that_the_tests_build() {
    let here = tempfile::tempdir().unwrap();
    let outcome = coinop(here.path(), &["new", "my-game", "--template", "platformer"]);
    assert_eq!(outcome.status, 0, "{outcome:?}");
    let game = here.path().join("my-game");

    let tested = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/platformer");
    for folder in ["src", "tests", "texts", "assets"] {
        for path in files_in(&tested.join(folder)) {
            let mut expected = fs::read(&path).unwrap();
            if let Ok(text) = str::from_utf8(&expected) {
                expected = text.replace("{{name}}", "my-game").into();
            }
            let written = fs::read(game.join(path.strip_prefix(&tested).unwrap()));
            assert!(written.is_ok_and(|bytes| bytes == expected), "{}", path.display());
        }
    }
    let features = |game| manifest(game)["dependencies"]["coinop"]["features"].clone();
    assert_eq!(features(&game), features(&tested));
    assert_eq!(manifest(&game)["lib"]["name"], manifest(&tested)["package"]["name"]);
}

/// What clippy says of a library, with the lints of a new game. Coinop is not built for it.
fn clippy_in(game: &Path, code: &str) -> String {
    fs::write(game.join("planted.rs"), code).unwrap();
    let mut clippy = Command::new("clippy-driver");
    clippy.args(["planted.rs", "--edition=2024", "--crate-type=lib", "--emit=metadata"]);
    let output = clippy.current_dir(game).env("CLIPPY_CONF_DIR", game).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{said}");
    said
}

#[test]
fn the_lints_of_a_new_game_catch_what_is_not_exact_unless_a_line_allows_it() {
    const PLANTED: &str = "pub fn step(angle: f32) -> (f32, impl Sized, impl Sized) {
        let ships = std::collections::HashMap::<u8, u8>::new();
        (angle.sin().max(0.0), ships, std::time::Instant::now())
    }";
    const ALLOW: &str = "#[allow(clippy::disallowed_methods, clippy::disallowed_types)]";
    let here = tempfile::tempdir().unwrap();
    for template in ["coins", "platformer"] {
        assert_eq!(coinop(here.path(), &["new", template, "--template", template]).status, 0);
        let game = here.path().join(template);
        let said = clippy_in(&game, PLANTED);
        for advice in ["use math::sin", "use at_least", "use BTreeMap", "count steps"] {
            assert!(said.contains(advice), "{said}");
        }
        // A path in the list that names nothing would get a warning too.
        assert_eq!(clippy_in(&game, &format!("{ALLOW} {PLANTED}")), "");
    }
}

#[test]
fn an_unknown_template_is_refused_with_those_that_there_are() {
    let here = tempfile::tempdir().unwrap();
    let outcome = coinop(here.path(), &["new", "game", "--template", "shooter"]);
    assert!(outcome.status == 2 && outcome.stderr.contains("coins, platformer"), "{outcome:?}");
    assert!(!here.path().join("game").exists());
}

#[test]
fn two_games_of_one_name_get_different_storage_ids() {
    let here = tempfile::tempdir().unwrap();
    let [first, second] = ["a/snake", "b/snake"].map(|folder| {
        assert_eq!(coinop(here.path(), &["new", folder]).status, 0);
        manifest(&here.path().join(folder))["package"]["metadata"]["coinop-web"]["storage-id"]
            .clone()
    });
    assert_ne!(first, second);
}

#[test]
fn an_empty_folder_is_used_and_one_with_anything_in_it_is_left_alone() {
    let here = tempfile::tempdir().unwrap();
    assert_eq!(coinop(here.path(), &["new", "."]).status, 0);
    assert!(here.path().join(".gitignore").exists());
    fs::write(here.path().join("src/main.rs"), "mine").unwrap();

    for folder in [".", "src", "src/main.rs"] {
        let outcome = coinop(here.path(), &["new", folder]);
        assert!(outcome.status == 1 && outcome.stderr.contains(folder), "{outcome:?}");
    }
    assert_eq!(fs::read(here.path().join("src/main.rs")).unwrap(), b"mine");
}

#[test]
fn a_path_to_coinop_is_relative_to_where_the_command_runs() {
    let here = tempfile::tempdir().unwrap();
    for (name, path) in [("a", "../.."), ("b", "../coinop")] {
        let game = here.path().join(name);
        let args = ["new", game.to_str().unwrap(), "--path", path];
        assert_eq!(coinop(Path::new(env!("CARGO_MANIFEST_DIR")), &args).status, 0);
        assert_eq!(dependency(&game), on_this_checkout());
    }
}

#[test]
fn a_source_that_cannot_be_coinop_is_refused_before_anything_is_written() {
    let here = tempfile::tempdir().unwrap();
    for (flag, value) in [
        ("--path", "nowhere"),
        ("--path", env!("CARGO_MANIFEST_DIR")),
        ("--git", "/srv"),
        ("--git", "git@host:coinop"),
        ("--git", "https://"),
    ] {
        let outcome = coinop(here.path(), &["new", "game", flag, value]);
        assert!(outcome.status == 1 && outcome.stderr.contains(value), "{outcome:?}");
    }
    assert_eq!(coinop(here.path(), &["new", "game", "--git", URL, "--path", "."]).status, 2);
    assert!(!here.path().join("game").exists());
}

/// What a game depends on when Cargo has noted `source` for the command; `None` if it is refused.
fn when_installed_from(source: Option<&str>) -> Option<Table> {
    let root = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let built = Path::new(env!("CARGO_BIN_EXE_coinop"));
    let program = root.path().join("bin").join(built.file_name().unwrap());
    fs::create_dir(root.path().join("bin")).unwrap();
    // A link, since a file that was just written may still be open in another test's child.
    fs::hard_link(built, &program).unwrap();
    let ours =
        source.map(|it| format!("'coinop-cli 0.1.0 ({it})' = ['coinop']")).unwrap_or_default();
    let notes = format!("[v1]\n'coinop-cli-extra 1.0.0 (git+file:///other#1)' = ['other']\n{ours}");
    fs::write(root.path().join(".crates.toml"), notes).unwrap();

    let game = root.path().join("game");
    let output = Command::new(program).arg("new").arg(&game).output().unwrap();
    output.status.success().then(|| dependency(&game))
}

#[test]
fn by_default_coinop_comes_from_where_the_command_came_from() {
    let noted = |source| when_installed_from(Some(source)).unwrap();
    assert_eq!(noted("git+file:///srv/coinop#0a1b"), toml! { git = URL });
    assert_eq!(
        noted("git+file:///srv/coinop?branch=a%2Fb#0a1b"),
        toml! { git = URL branch = "a/b" }
    );
    assert_eq!(
        noted("registry+file:///srv/index"),
        toml! { version = (env!("CARGO_PKG_VERSION")) }
    );
    assert_eq!(when_installed_from(None), Some(on_this_checkout()));
}

#[test]
#[cfg(unix)]
fn a_folder_that_it_was_installed_from_is_used_unless_it_is_cargo_s_cache() {
    let home = tempfile::tempdir().unwrap();
    let home = fs::canonicalize(home.path()).unwrap();
    for (checkout, is_used) in [("my code", true), (".cargo/git/checkouts/coinop-12/0a1b", false)] {
        let facade = home.join(checkout).join("crates/coinop");
        fs::create_dir_all(&facade).unwrap();
        fs::write(facade.join("Cargo.toml"), "package.name = 'coinop'").unwrap();
        let url =
            format!("path+file://{}/{}/crates/cli", home.display(), checkout.replace(' ', "%20"));
        let expected = is_used.then(|| toml! { path = (facade.to_str().unwrap()) });
        assert_eq!(when_installed_from(Some(&url)), expected);
    }
}
