//! `coinop dev`, on a game with no engine that tells on standard output what happens to it.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use coinop::shell::host::Platform;
use tempfile::TempDir;

use crate::package::{game, write};

const PATIENCE: Duration = Duration::from_secs(120);

/// It panics if it is called `"crash"`, and is left by its player if it is called `"leave"`.
fn source(name: &str) -> String {
    let (variable, stop) = (Platform::DEV_VARIABLE, Platform::DEV_STOP_FILE);
    format!(
        r#"fn main() {{
            let folder = std::path::PathBuf::from(std::env::var_os({variable:?}).unwrap());
            let place = std::fs::read_to_string(folder.join("place")).unwrap_or_default();
            let flag = std::env::args().nth(1).unwrap();
            println!("{name} {{}} {{flag}} after [{{place}}]", linked::WORD);
            assert_ne!("{name}", "crash");
            while "{name}" != "leave" && folder.exists() && !folder.join({stop:?}).exists() {{
                std::thread::sleep(std::time::Duration::from_millis(5));
            }}
            std::fs::write(folder.join("place"), "{name}").unwrap();
        }}"#
    )
}

struct Dev {
    folder: TempDir,
    child: Child,
    lines: Receiver<String>,
}

impl Dev {
    fn start(code: &str) -> Self {
        let folder = game();
        write(&folder, "game/src/main.rs", code);
        let mut child = Command::new(env!("CARGO_BIN_EXE_coinop"))
            .args(["dev", "--", "--flag"])
            .current_dir(folder.path().join("game"))
            .stdout(Stdio::piped())
            .stderr(File::create(folder.path().join("log")).unwrap())
            .spawn()
            .unwrap();
        let (sender, lines) = mpsc::channel();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        std::thread::spawn(move || output.try_for_each(|line| sender.send(line)));
        Self { folder, child, lines }
    }

    fn save(&self, code: &str) {
        write(&self.folder, "game/src/main.rs", code);
    }

    fn next_start(&self) -> String {
        self.lines.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("{}", self.log()))
    }

    fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    fn wait_for(&self, message: &str) {
        let start = Instant::now();
        while !self.log().contains(message) {
            assert!(start.elapsed() < PATIENCE, "{}", self.log());
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}

impl Drop for Dev {
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}

#[test]
fn each_good_build_takes_over_from_the_last_and_a_bad_one_changes_nothing() {
    let mut dev = Dev::start("no Rust");
    dev.wait_for("waiting for a change");
    dev.save(&source("first"));
    assert_eq!(dev.next_start(), "first playing --flag after []");

    dev.save("still no Rust");
    dev.wait_for("the old game runs on");
    dev.save(&source("second"));
    assert_eq!(dev.next_start(), "second playing --flag after [first]");

    write(&dev.folder, "linked/src/lib.rs", r#"pub const WORD: &str = "changed";"#);
    assert_eq!(dev.next_start(), "second changed --flag after [second]");

    dev.save(&source("crash"));
    assert_eq!(dev.next_start(), "crash changed --flag after [second]");
    dev.wait_for("The game failed");
    dev.save(&source("leave"));
    assert_eq!(dev.next_start(), "leave changed --flag after [second]");
    assert!(dev.child.wait().unwrap().success());
}
