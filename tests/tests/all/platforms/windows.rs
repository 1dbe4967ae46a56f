//! The Windows program under Wine.

use super::{exit, keeps_a_score, package, play_for_a_score, text_of};
use coinop_tests::{Desktop, Process, SoundServer};
use std::env;
use std::process::Command;

/// A Windows of its own, in the desktop's home folder.
struct Wine {
    desktop: Desktop,
    speaker: SoundServer,
}

impl Wine {
    fn command(&self, program: &str) -> Command {
        let mut command = self.desktop.command(program);
        command.envs(self.speaker.env());
        command.envs(env::vars().filter(|(name, _)| name.starts_with("WINE")));
        command.env("WINEPREFIX", self.desktop.home().join("wine")).env("USER", "player");
        command
    }

    fn play(&self, flags: &[&str]) -> Vec<String> {
        let desktop = &self.desktop;
        let program = package().join("bricks/bricks.exe");
        let mut game = Process::start(self.command("wine").arg(program).args(flags));
        game.wait_for("its window", |_| {
            desktop.try_run("xdotool getactivewindow getwindowname").filter(|it| it == "Bricks")
        });
        let file = "wine/drive_c/users/player/AppData/Roaming/Bricks/data/scores.toml";
        let picture = || desktop.picture(desktop.active_window()?);
        let stored = || text_of(&desktop.home().join(file));
        let scores = play_for_a_score(desktop, &self.speaker, picture, stored);
        exit(desktop, &mut game);
        scores
    }
}

impl Drop for Wine {
    /// Ends the services of this prefix, which would outlive the test.
    fn drop(&mut self) {
        self.command("wineserver").arg("--kill").status().ok();
    }
}

#[test]
#[ignore = "needs the Windows package"]
fn it_plays_with_the_adapter_and_without_and_keeps_a_score() {
    let wine = Wine { desktop: Desktop::start(), speaker: SoundServer::start() };
    assert!(wine.command("wineboot").status().unwrap().success());
    let mut runs = [&[][..], &["--software"]].into_iter();
    keeps_a_score(|| wine.play(runs.next().unwrap()));
}
