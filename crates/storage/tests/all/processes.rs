//! Real processes: killed, starved of disk, racing, and without rights. Each is this test program,
//! started again to run [`child`].

use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs, thread};

use coinop_storage::{Error, SaveKind, SaveLabel, Slot, Storage};
use tempfile::TempDir;

use crate::kinds::{KINDS, Kind, Record, record};

const CHILD: [&str; 4] = ["processes::child", "--exact", "--ignored", "--nocapture"];
const RACED: u32 = 25;

/// Large enough that a write could be torn, and different throughout for each number.
fn bulky(number: u32) -> Record {
    record(&format!("{number:08}").repeat(600), number)
}

fn give_job(command: &mut Command, job: &str, folder: &Path) {
    command.args(CHILD).env("JOB", job).env("FOLDER", folder).stdout(Stdio::null());
}

fn child_command(job: &str, folder: &Path) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    give_job(&mut command, job, folder);
    command
}

#[test]
#[ignore = "the other tests run it as a process"]
fn child() {
    let (Ok(job), Ok(folder)) = (env::var("JOB"), env::var("FOLDER")) else { return };
    let storage = Storage::in_folder(folder);
    match job.split_once(' ').unwrap_or((&job, "")) {
        ("write", kind) => {
            let kind = KINDS[kind.parse::<usize>().unwrap()];
            for number in kind.read(&storage).number.. {
                eprintln!("{number}");
                assert!(kind.write(&storage, &bulky(number + 1)));
            }
        }
        ("race", player) => {
            let mut settings = storage.settings();
            let mut scores = storage.document::<BTreeMap<String, u32>>("scores.toml", 1);
            // Both have read the empty folder before either writes.
            eprintln!();
            std::io::stdin().read_line(&mut String::new()).unwrap();
            for number in 0..RACED {
                let key = format!("{player}{number}");
                settings.set(&key, &number).and_then(|()| settings.save()).unwrap();
                scores.update(move |scores| scores.insert(key.clone(), number));
                storage
                    .saves(1)
                    .autosaves(100)
                    .autosave(SaveLabel::new(SaveKind::Auto), &0)
                    .unwrap();
            }
            assert_eq!(storage.take_notices(), []);
        }
        ("fail", _) => {
            for kind in KINDS {
                assert!(!kind.write(&storage, &bulky(2)));
                assert!(matches!(storage.take_notices()[..], [Error::CannotSave { .. }]));
                assert_eq!(kind.read(&storage), bulky(1));
            }
        }
        ("home", _) => {
            let storage = Storage::for_game("My Game/..");
            assert!(KINDS.iter().all(|kind| kind.write(&storage, &bulky(1))));
            let mut machine = storage.machine_settings();
            machine.set("vsync", &true).and_then(|()| machine.save()).unwrap();
        }
        _ => unreachable!(),
    }
}

fn survives_a_thousand_kills(kind: Kind) {
    let folder = TempDir::new().unwrap();
    let storage = Storage::in_folder(folder.path());
    assert!(kind.write(&storage, &bulky(0)));
    let started = Instant::now();
    for number in 1..=8 {
        assert!(kind.write(&storage, &bulky(number)));
    }
    let one_write = started.elapsed() / 8;

    let file = kind.file(folder.path());
    let mut random = fastrand::Rng::with_seed(kind as u64);
    let mut left_by_kills = BTreeSet::new();
    for _ in 0..1000 {
        let mut command = child_command(&format!("write {}", kind as usize), folder.path());
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stderr.take().unwrap());
        let mut done = String::new();
        output.read_line(&mut done).unwrap();
        thread::sleep(one_write.mul_f32(random.f32() * 1.2));
        child.kill().unwrap();
        child.wait().unwrap();
        output.read_to_string(&mut done).unwrap();

        let left = temporary_files(&file);
        assert!(left.len() <= 3, "they pile up: {left:?}");
        left_by_kills.extend(left);
        let old: u32 = done.lines().last().unwrap().parse().expect(&done);
        let found = kind.read(&storage);
        assert!(found == bulky(old) || found == bulky(old + 1), "{} after {old}", found.number);
        assert_eq!(storage.take_notices(), [], "the good copy was needed");
    }
    assert!(left_by_kills.len() > 3, "too few kills came during a write");
}

/// The hidden files that are named after `file` or its backup.
fn temporary_files(file: &Path) -> Vec<String> {
    let prefix = format!(".{}.", file.file_name().unwrap().display());
    let entries = fs::read_dir(file.parent().unwrap()).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.starts_with(&prefix)).collect()
}

#[test]
fn a_write_removes_what_a_kill_has_left_and_nothing_of_the_players() {
    let folder = TempDir::new().unwrap();
    let players = [".settings.toml.261229", ".settings.toml.backup", ".settings.toml.swp"];
    for name in players.iter().chain(&[".settings.toml.x7Kq2B", ".settings.toml.bak.Zr01ab"]) {
        fs::write(folder.path().join(name), "a = 1").unwrap();
    }
    assert!(Kind::Settings.write(&Storage::in_folder(folder.path()), &record("Ada", 1)));
    let mut left = temporary_files(&folder.path().join("settings.toml"));
    left.sort();
    assert_eq!(left, players);
}

#[test]
fn settings_survive_a_thousand_kills() {
    survives_a_thousand_kills(Kind::Settings);
}

#[test]
fn scores_survive_a_thousand_kills() {
    survives_a_thousand_kills(Kind::Scores);
}

#[test]
fn saves_survive_a_thousand_kills() {
    survives_a_thousand_kills(Kind::Saves);
}

#[test]
fn two_copies_at_once_both_leave_everything() {
    let folder = TempDir::new().unwrap();
    let mut children = ["race a", "race b"].map(|job| {
        let mut command = child_command(job, folder.path());
        let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        child
    });
    for child in &mut children {
        child.stdin = None;
    }
    for child in children {
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    let storage = Storage::in_folder(folder.path());
    let settings = storage.settings();
    let scores = storage.document::<BTreeMap<String, u32>>("scores.toml", 1);
    for number in 0..RACED {
        for key in [format!("a{number}"), format!("b{number}")] {
            assert_eq!((settings.get(&key), scores.get().get(&key)), (Some(number), Some(&number)));
        }
    }
    let slots: Vec<Slot> =
        storage.saves(1).list().into_iter().rev().map(|save| save.slot).collect();
    assert_eq!(slots, (1..=2 * RACED).map(Slot::Auto).collect::<Vec<_>>());
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::MetadataExt;
    use std::os::unix::process::CommandExt;

    use super::*;

    fn filled_folder() -> TempDir {
        let folder = TempDir::new().unwrap();
        assert!(KINDS.iter().all(|kind| kind.write(&Storage::in_folder(folder.path()), &bulky(1))));
        folder
    }

    fn run(command: &mut Command) {
        let output = command.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    #[test]
    fn a_disk_that_fills_in_mid_write_leaves_the_old_version() {
        // The system takes the first kilobyte of each file and refuses the rest.
        let folder = filled_folder();
        let mut command = Command::new("sh");
        command.args(["-c", r#"trap '' XFSZ; ulimit -f 2; exec "$0" "$@""#]);
        give_job(command.arg(env::current_exe().unwrap()), "fail", folder.path());
        run(&mut command);
        for kind in KINDS {
            assert_eq!(temporary_files(&kind.file(folder.path())), [""; 0]);
        }
    }

    #[test]
    fn a_read_only_folder_is_read_and_says_that_it_cannot_save() {
        let folder = filled_folder();
        let program = folder.path().join("program");
        run(Command::new("cp").arg(env::current_exe().unwrap()).arg(&program));
        run(Command::new("chmod").args(["-R", "a=rX"]).arg(folder.path()));
        let mut command = Command::new(&program);
        // Nothing is read-only to root.
        if fs::metadata(&program).unwrap().uid() == 0 {
            command.uid(65_534);
        }
        give_job(&mut command, "fail", folder.path());
        run(command.current_dir(folder.path()));
        run(Command::new("chmod").args(["-R", "u+w"]).arg(folder.path()));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn files_go_to_the_platforms_folders() {
        let home = TempDir::new().unwrap();
        let mut command = child_command("home", home.path());
        run(command
            .env("HOME", home.path())
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("XDG_DATA_HOME"));
        for file in [
            ".config/mygame___/settings.toml",
            ".config/mygame___/machine.toml",
            ".local/share/mygame___/scores.toml",
            ".local/share/mygame___/saves",
        ] {
            assert!(home.path().join(file).exists(), "{file}");
        }
    }

    #[test]
    fn a_linked_file_stays_a_link() {
        let folder = TempDir::new().unwrap();
        let link = folder.path().join("settings.toml");
        let target = folder.path().join("synced");
        fs::write(&target, "").unwrap();
        std::os::unix::fs::symlink(&target, &link).unwrap();
        assert!(Kind::Settings.write(&Storage::in_folder(folder.path()), &record("Ada", 1)));
        assert!(link.is_symlink() && fs::read_to_string(target).unwrap().contains("Ada"));
    }
}

#[cfg(windows)]
#[test]
fn a_file_that_a_scanner_holds_for_a_moment_is_replaced_all_the_same() {
    use coinop_storage::{Disk, Files};
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;

    let folder = TempDir::new().unwrap();
    let path = folder.path().join("scores.toml");
    fs::write(&path, "old").unwrap();
    let held = fs::File::options().read(true).share_mode(FILE_SHARE_READ).open(&path).unwrap();
    assert!(Disk.write(&path, b"held for good").is_err());
    assert_eq!(fs::read(&path).unwrap(), b"old");

    let scanner = thread::spawn(move || {
        thread::sleep(std::time::Duration::from_millis(50));
        drop(held);
    });
    Disk.write(&path, b"new").unwrap();
    scanner.join().unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
