//! The template in a real window: how soon it starts, what it costs while it is paused, and how
//! soon a change to its code shows. All times are the wall's, so the machine must be idle.

mod project;

use std::path::Path;
use std::process::{Command, ExitCode};
use std::thread::sleep;
use std::time::{Duration, Instant};
use std::{env, fs};

use harness::Report;
use project::Project;
use surroundings::{Desktop, Process, SoundServer};

const ROUNDS: usize = 9;
const WATCHED: Duration = Duration::from_secs(5);
const PATIENCE: Duration = Duration::from_secs(120);

fn main() -> ExitCode {
    let project = Project::new();
    let release = project.build(&["--release"], "release", "plain");
    project.add_pause_scene();
    let with_scene = project.build(&["--release"], "release", "pause-scene");
    project.print_in_each_frame("frame");
    let debug = project.build(&[], "debug", "printing");
    let machine = Machine { desktop: Desktop::start(), speaker: SoundServer::start() };
    let mut report = Report::default();

    let launch = |flags| median("launch", |_| machine.seconds_to_first_frame(&release, flags));
    report.at_most("ms from launch to the first frame", 1e3 * launch(&["--software"]), 150.0);
    report.figure("the same through Mesa's software adapter", 1e3 * launch(&[]));
    for (pause, program) in [("the standard pause", &release), ("a pause scene", &with_scene)] {
        let paused = |mut command| 100.0 * machine.share_of_core_while_paused(&mut command);
        let mut silent = machine.desktop.command(program);
        silent.arg("--software");
        report.at_most(
            &format!("{pause}: per cent of a core, with no sound card"),
            paused(silent),
            2.0,
        );
        let with_sound = paused(machine.command(program, &["--software"]));
        report.at_most(&format!("{pause}: the same with PulseAudio"), with_sound, 2.0);
        let with_adapter = paused(machine.command(program, &[]));
        report.at_most(&format!("{pause}: the same with the adapter too"), with_adapter, 2.0);
    }
    report.at_least("frames a second of a debug build", machine.frame_rate(&debug), 60.0);
    report.at_most("seconds from a change to its frame", machine.seconds_to_change(&project), 2.0);
    report.finish()
}

struct Machine {
    desktop: Desktop,
    speaker: SoundServer,
}

impl Machine {
    fn command(&self, program: &Path, flags: &[&str]) -> Command {
        let mut command = self.desktop.command(program);
        command.args(flags).envs(self.speaker.env());
        command
    }

    /// Until the picture is on the screen, whose middle the window covers.
    fn seconds_to_first_frame(&self, program: &Path, flags: &[&str]) -> f64 {
        let shows_game = || self.desktop.pixel(Desktop::SIZE.map(|side| side / 2)) != 0;
        seconds_until(|| !shows_game());
        let start = Instant::now();
        let _game = Process::start(&mut self.command(program, flags));
        seconds_until(shows_game);
        start.elapsed().as_secs_f64()
    }

    /// Starts a game, and presses keys with a second after each.
    fn play(&self, command: &mut Command, keys: &[&str]) -> Process {
        let (game, _) = self.desktop.open(command);
        for key in keys {
            self.desktop.run(&format!("xdotool key {key}"));
            sleep(Duration::from_secs(1));
        }
        game
    }

    fn share_of_core_while_paused(&self, command: &mut Command) -> f64 {
        let game = self.play(command, &["F2", "Escape"]);
        sleep(Duration::from_secs(1));
        rate(|| cpu_seconds(&game))
    }

    /// In the demo, since the picture of a player who stands still would not be drawn.
    fn frame_rate(&self, program: &Path) -> f64 {
        let game = self.play(&mut self.command(program, &["--software", "--demo"]), &[]);
        sleep(Duration::from_secs(1));
        rate(|| game.lines().len() as f64)
    }

    fn seconds_to_change(&self, project: &Project) -> f64 {
        let mut command = self.command(&project.coinop, &["dev"]);
        // Cargo needs the developer's own home and settings.
        let is_cargos = |name: &str| name == "HOME" || name.starts_with("RUSTUP");
        command.envs(env::vars().filter(|(name, _)| is_cargos(name) || name == "CARGO_HOME"));
        command.env("CARGO_TARGET_DIR", project.target()).current_dir(&project.folder);
        let mut dev = Process::start(&mut command);
        let prints = |word: &str| dev.bytes().ends_with(format!("{word}\n").as_bytes());
        seconds_until(|| prints("frame"));
        let seconds = median("change", |round| {
            sleep(Duration::from_secs(1));
            self.desktop.run("xdotool key F2");
            let word = format!("change-{round}");
            project.print_in_each_frame(&word);
            seconds_until(|| prints(&word))
        });
        // A signal that it can catch, so that it ends the game too.
        self.desktop.run(&format!("kill {}", dev.id()));
        dev.wait();
        seconds
    }
}

fn median(what: &str, measure: impl FnMut(usize) -> f64) -> f64 {
    let mut seconds: Vec<f64> = (0..ROUNDS).map(measure).collect();
    seconds.sort_by(f64::total_cmp);
    println!("{what}: {seconds:.3?} s");
    seconds[ROUNDS / 2]
}

fn seconds_until(mut holds: impl FnMut() -> bool) -> f64 {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "the game does not answer");
        sleep(Duration::from_millis(2));
    }
    start.elapsed().as_secs_f64()
}

/// How much a count grows in a second.
fn rate(count: impl Fn() -> f64) -> f64 {
    let before = count();
    let start = Instant::now();
    sleep(WATCHED);
    (count() - before) / start.elapsed().as_secs_f64()
}

/// That of all its threads.
fn cpu_seconds(process: &Process) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", process.id())).unwrap().flatten();
    let texts = threads.filter_map(|it| fs::read_to_string(it.path().join("schedstat")).ok());
    let nanoseconds = texts.map(|text| text.split(' ').next().unwrap().parse::<f64>().unwrap());
    nanoseconds.sum::<f64>() / 1e9
}
