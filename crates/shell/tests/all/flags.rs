use crate::sample::game;
use coinop_shell::host::{Flags, Platform, run_headless};
use coinop_shell::storage::Storage;

#[test]
fn wrong_usage_names_its_cause_and_exits_with_2() {
    for (args, words) in [
        ("--bogus", "--bogus"),
        ("--seed", "--seed"),
        ("--seed x", "--seed takes a whole number"),
        ("--headless --steps -1", "--steps takes a whole number"),
        ("--headless", "--headless needs --steps"),
        ("--screenshot a.png", "need --headless"),
    ] {
        let error = Flags::parse(args.split(' ')).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(error.exit_code(), 2);
    }
}

#[test]
fn a_file_that_cannot_be_used_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("no/such/file").display().to_string();
    for flag in ["--screenshot", "--audio", "--record", "--replay"] {
        let flags = Flags::parse(["--headless", "--steps=1", flag, &path]).unwrap();
        let error = run_headless(game(), &flags, Platform::new(Storage::in_memory())).unwrap_err();
        assert!(error.to_string().starts_with(&path), "{error}");
        assert_eq!(error.exit_code(), 1);
    }
}
