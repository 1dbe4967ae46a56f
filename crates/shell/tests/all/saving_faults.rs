//! Disks that are full or slow.

use crate::sample::*;
use coinop_shell::host::{Flags, Platform, Shell};
use coinop_shell::input::Button::*;
use coinop_shell::input::Event;
use coinop_shell::storage::{Backend, Storage};
use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};
use std::time::Duration;

#[derive(Clone, Default)]
pub(crate) struct Drive {
    state: Arc<Mutex<DriveState>>,
    /// A write waits for as long as the test holds this.
    gate: Arc<Mutex<()>>,
}

#[derive(Default)]
struct DriveState {
    files: BTreeMap<String, Vec<u8>>,
    writes: Vec<(String, ThreadId)>,
    is_full: bool,
}

impl Drive {
    pub(crate) fn set_full(&self, is_full: bool) {
        self.state.lock().unwrap().is_full = is_full;
    }

    fn writers_of(&self, ending: &str) -> Vec<ThreadId> {
        let writes = &self.state.lock().unwrap().writes;
        writes.iter().filter(|(name, _)| name.ends_with(ending)).map(|(_, by)| *by).collect()
    }
}

impl Backend for Drive {
    fn size(&self, name: &str) -> io::Result<Option<u64>> {
        Ok(self.state.lock().unwrap().files.get(name).map(|bytes| bytes.len() as u64))
    }

    fn read(&self, name: &str, _: u64) -> io::Result<Vec<u8>> {
        self.state.lock().unwrap().files.get(name).cloned().ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        drop(self.gate.lock());
        let mut state = self.state.lock().unwrap();
        if state.is_full {
            return Err(io::Error::other("the disk is full"));
        }
        state.files.insert(name.into(), bytes.into());
        state.writes.push((name.into(), thread::current().id()));
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.state.lock().unwrap().files.remove(name);
        Ok(())
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.state.lock().unwrap().files.keys().cloned().collect())
    }
}

#[test]
fn a_save_that_the_disk_refuses_is_listed_loads_and_is_written_at_the_exit() {
    let drive = Drive::default();
    let storage = Storage::new(drive.clone());
    drive.set_full(true);
    let mut player = playing_on(&storage);
    player.press(ROLL);
    save_as(&mut player, "Mine");
    press_all(&mut player, &[Escape, R]);
    click_all(&mut player, &["game-load", "saves-1", "dialog-yes"]);
    assert_eq!(player.state().rolls.len(), 1);
    assert!(!player.texts().contains(&"Game saved.".into()));

    drive.set_full(false);
    drop(player);
    assert_eq!(storage.saves(1).list().len(), 1);
}

#[test]
fn the_notice_of_a_failed_save_does_not_wait_behind_others() {
    let mut player = at_title(&Storage::unavailable("the disk is full"));
    click_all(&mut player, &["option-pace", "title-play"]);
    assert_says(&mut player, "settings.toml could not be saved");
    player.press(C);
    assert_says(&mut player, ".save could not be saved");
}

#[test]
fn a_slider_is_written_once_when_the_player_lets_go() {
    let drive = Drive::default();
    let mut player = at_title(&Storage::new(drive.clone()));
    click_all(&mut player, &["title-options", "options-sound"]);
    player.press(Down);
    player.set_held(Left, true);
    player.step(60);
    assert_eq!(drive.writers_of("settings.toml").len(), 0);
    player.set_held(Left, false);
    player.step(1);
    assert_eq!(drive.writers_of("settings.toml").len(), 1);
}

#[test]
fn with_threads_the_game_runs_on_while_a_save_is_written_and_the_exit_waits_for_it() {
    let drive = Drive::default();
    let mut platform = Platform::new(Storage::new(drive.clone()));
    platform.has_threads = true;
    let (mut shell, _) = Shell::new(game(), &Flags::default(), platform).unwrap();
    let mut picture_after = |button| {
        shell.handle(Event::Press(button));
        shell.advance(Duration::from_millis(100));
        shell.draw().to_vec()
    };
    let before = picture_after(F2);

    let stalled = drive.gate.lock().unwrap();
    assert!(picture_after(C) == before, "nothing is announced yet");
    assert!(picture_after(R) != before);
    drop(stalled);
    assert!(shell.would_lose_progress());
    shell.close().unwrap();

    let writers = drive.writers_of(".save");
    assert_eq!(writers.len(), 2);
    assert!(!writers.contains(&thread::current().id()));
}
