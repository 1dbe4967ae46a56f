use coinop_assets::{Asset, Assets, ErrorKind, Progress, assets, external_assets};

use crate::{Folder, Sum, messages};

fn error_of(assets: &Assets, path: &str) -> String {
    assets.try_get::<Sum>(path).unwrap_err().to_string()
}

#[test]
fn both_macros_give_the_folders_files() {
    for assets in [assets!("tests/embedded"), external_assets!("tests/embedded")] {
        assert_eq!(assets.paths(), ["notes/greeting.txt"]);
        assert_eq!(*assets.get::<String>("notes/greeting.txt"), "Hello\n");
    }
}

#[test]
fn a_path_may_be_typed_as_on_any_system() {
    let folder = Folder::with(&[("Art/Über.sum", "7")]);
    let assets = folder.assets();
    for path in ["Art/Über.sum", r"art\über.SUM", "./art//Über.sum", "levels/../ART/ÜBER.sum"] {
        let sum: Asset<Sum> = assets.try_get(path).unwrap();
        assert_eq!((sum.0, sum.path()), (7, "Art/Über.sum"));
    }
}

#[test]
fn a_file_refers_to_others_from_its_own_folder() {
    let files =
        [("levels/a.sum", "1\n..\\Art\\b.sum"), ("art/b.sum", "c.sum"), ("art/c.sum", "20")];
    assert_eq!(Folder::with(&files).assets().get::<Sum>("levels/a.sum").0, 21);
}

#[test]
fn a_path_cannot_lead_out_of_the_folder() {
    let folder = Folder::with(&[("secret.sum", "5"), ("assets/a.sum", "../secret.sum")]);
    let assets = Assets::from_folder(folder.0.path().join("assets"));
    let absolute = folder.0.path().join("secret.sum");
    for path in ["a.sum", "../secret.sum", absolute.to_str().unwrap(), r"C:\secret.sum"] {
        assert!(error_of(&assets, path).contains("leads out of the folder"), "{path}");
    }
}

#[test]
fn a_cycle_is_named_and_a_long_chain_is_refused() {
    let folder = Folder::with(&[("a.sum", "b.sum"), ("b.sum", "A.sum"), ("40.sum", "1")]);
    for number in 0..40 {
        folder.save(&format!("{number}.sum"), format!("{}.sum", number + 1));
    }
    let assets = folder.assets();
    let cycle = "a.sum: b.sum: a.sum: the files refer to each other in a cycle";
    assert_eq!(error_of(&assets, "a.sum"), cycle);
    assert!(error_of(&assets, "7.sum").ends_with("references may go 32 deep"));
    assert_eq!(assets.get::<Sum>("8.sum").0, 1);
}

#[test]
fn a_missing_file_gives_the_placeholder_and_is_reported_once() {
    let folder = Folder::with(&[("art/hero.sum", "1")]);
    let assets = folder.assets();
    for path in ["art/heor.sum", "art/heor.sum", "hero.sum", "dragon.sum"] {
        assert_eq!(*assets.get::<Sum>(path), Sum(-1));
    }
    let expected = [
        "art/heor.sum: there is no such file; did you mean art/hero.sum?",
        "hero.sum: there is no such file; did you mean art/hero.sum?",
        "dragon.sum: there is no such file",
    ];
    assert_eq!(messages(assets.take_errors()), expected);
    assets.get::<Sum>("dragon.sum");
    assert_eq!(assets.try_get::<Sum>("other.sum").unwrap_err().kind, ErrorKind::Missing);
    assert_eq!(assets.take_errors(), []);
}

#[test]
fn text_is_the_same_however_it_was_saved() {
    let folder = Folder::with(&[("windows.txt", "\u{feff}a\r\nb\r\n"), ("mac.txt", "a\rb\r")]);
    folder.save("latin.txt", b"a\n\xfc");
    let assets = folder.assets();
    assert_eq!(*assets.get::<String>("windows.txt"), "a\nb\n");
    assert_eq!(*assets.get::<String>("mac.txt"), "a\nb\n");
    let error = assets.try_get::<String>("latin.txt").unwrap_err();
    assert_eq!(error.to_string(), "latin.txt: line 2 is not UTF-8; save the file as UTF-8");
}

#[test]
fn hidden_and_temporary_files_are_left_out() {
    let names = ["a.png", "a.png~", ".a.png.swp", "._a.png", "#a.png#", "a.TMP", "x/Thumbs.db"];
    let more = [".git/config", "world/backups/w.ldtk", "game.tiled-session"];
    let files: Vec<_> = names.into_iter().chain(more).map(|name| (name, "")).collect();
    assert_eq!(Folder::with(&files).assets().paths(), ["a.png"]);
}

#[test]
fn a_folders_files_of_a_type_come_in_the_order_of_their_numbers() {
    let files = [
        ("l/10.sum", "10"),
        ("l/2.SUM", "2"),
        ("l/01.sum", "1"),
        ("l/a.txt", ""),
        ("l2/3.sum", "3"),
    ];
    let folder = Folder::with(&files);
    let assets = folder.assets();
    let sums: Vec<_> = assets.get_all::<Sum>("L/").iter().map(|sum| sum.0).collect();
    assert_eq!(sums, [1, 2, 10]);
    assert_eq!(assets.get_all::<Sum>("levels"), []);
    assert_eq!(messages(assets.take_errors()), ["levels/: there is no .sum file in this folder"]);
}

#[test]
fn a_file_is_decoded_once_until_it_is_forgotten() {
    let folder = Folder::with(&[("held.sum", "1"), ("dropped.sum", "1")]);
    let assets = folder.assets();
    let _held: Asset<Sum> = assets.get("held.sum");
    assets.get::<Sum>("dropped.sum");
    folder.save("held.sum", "2");
    folder.save("dropped.sum", "2");
    assert_eq!(assets.get::<Sum>("dropped.sum").0, 1);
    assets.forget_unused();
    assert_eq!([assets.get::<Sum>("held.sum").0, assets.get::<Sum>("dropped.sum").0], [1, 2]);
}

#[test]
fn a_saved_handle_needs_its_file_and_a_scope() {
    let folder = Folder::with(&[("a.sum", "4")]);
    let assets = folder.assets();
    let read = |json| serde_json::from_str::<Asset<Sum>>(json).map_err(|error| error.to_string());
    assert_eq!(serde_json::to_string(&assets.get::<Sum>("A.sum")).unwrap(), r#""a.sum""#);
    assert_eq!(assets.scope(|| read(r#""a.sum""#)).unwrap().0, 4);
    assert!(assets.scope(|| read(r#""gone.sum""#)).unwrap_err().contains("gone.sum: there is no"));
    assert!(read(r#""a.sum""#).unwrap_err().contains("Assets::scope"));
}

fn load(assets: &Assets) -> Result<(), coinop_assets::Error> {
    let mut loading = assets.load_in_background();
    let mut last = 0.0;
    while let Progress::Waiting(fraction) = loading.poll()? {
        assert!((last..=1.0).contains(&fraction));
        last = fraction;
        std::thread::yield_now();
    }
    Ok(())
}

#[test]
fn after_loading_the_folder_is_not_needed() {
    let folder = Folder::with(&[("a.sum", "b.sum"), ("b.sum", "3")]);
    let assets = folder.assets();
    assert!(!assets.is_loaded());
    load(&assets).unwrap();
    drop(folder);
    assert!(assets.is_loaded());
    assert_eq!(assets.get::<Sum>("a.sum").0, 3);
}

#[test]
fn loading_a_missing_folder_fails_until_it_is_there() {
    let folder = Folder::with(&[]);
    let assets = Assets::from_folder(folder.0.path().join("late"));
    assert!(load(&assets).unwrap_err().path.ends_with("late"));
    folder.save("late/a.sum", "6");
    load(&assets).unwrap();
    assert_eq!(assets.get::<Sum>("a.sum").0, 6);
}

#[cfg(unix)]
#[test]
fn a_folder_that_contains_itself_is_refused() {
    let folder = Folder::with(&[("a.sum", "1")]);
    std::os::unix::fs::symlink(".", folder.0.path().join("again")).unwrap();
    assert!(error_of(&folder.assets(), "a.sum").ends_with("folders may be 32 levels deep"));
}

#[test]
fn any_path_gives_the_file_or_an_error() {
    let assets = Assets::from_files([("a/é.sum", &b"1"[..])]);
    let pieces = ["a", "A", "é.sum", "/", "\\", "..", ".", ":", "İ", "\0", "9"];
    let mut random = fastrand::Rng::with_seed(1);
    let mut found = 0;
    for _ in 0..20_000 {
        let path: String =
            (0..random.usize(0..6)).map(|_| random.choice(pieces).unwrap()).collect();
        if let Ok(sum) = assets.try_get::<Sum>(&path) {
            assert!(sum.0 == 1 && path.contains("é.sum"), "{path}");
            found += 1;
        }
    }
    assert!(found > 0);
}
