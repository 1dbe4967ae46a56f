//! A game as `coinop new` writes it. It stays between runs, and so do its builds.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const RENDER: &str = "        let floor =";
const GAME: &str = ".autopilot(Play::steer)";
const PAUSE_SCENE: &str = r#"
struct Paused;

impl Scene<Context> for Paused {
    fn render(&self, frame: &mut Frame) {
        frame.canvas.fill(Color::BLACK.alpha(0.6));
        frame.text("pause", FIELD.center(), &TextStyle::new(48.0).centered());
    }
}
"#;

pub struct Project {
    pub coinop: PathBuf,
    pub folder: PathBuf,
    source: String,
}

impl Project {
    pub fn new() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap();
        let coinop = PathBuf::from(env::var_os("COINOP").expect("run `cargo xtask bench start`"));
        let folder = root.join("target/start/coins");
        fs::remove_dir_all(&folder).ok();
        run(Command::new(&coinop).arg("new").arg(&folder).arg("--path").arg(root));
        let source = fs::read_to_string(folder.join("src/lib.rs")).unwrap();
        assert!(source.contains(RENDER) && source.contains(GAME), "the template has changed");
        Self { coinop, folder, source }
    }

    pub fn target(&self) -> PathBuf {
        self.folder.with_file_name("target")
    }

    /// Builds it with `flags`, which put it into the folder `profile`, and gives a copy of the
    /// program that is called `name`.
    pub fn build(&self, flags: &[&str], profile: &str, name: &str) -> PathBuf {
        let mut cargo = Command::new("cargo");
        cargo.arg("build").args(flags).env("CARGO_TARGET_DIR", self.target());
        run(cargo.current_dir(&self.folder));
        let copy = self.folder.with_file_name(name);
        fs::copy(self.target().join(profile).join("coins"), &copy).unwrap();
        copy
    }

    /// Gives the game a scene of its own in place of the pause menu.
    pub fn add_pause_scene(&self) {
        let source = self.source.replace(GAME, &format!("{GAME}.pause_scene(|_| Paused)"));
        fs::write(self.folder.join("src/lib.rs"), source + PAUSE_SCENE).unwrap();
    }

    /// Changes one line, so that the game prints `word` in each frame.
    pub fn print_in_each_frame(&self, word: &str) {
        let source = self.source.replace(RENDER, &format!("println!({word:?});\n{RENDER}"));
        fs::write(self.folder.join("src/lib.rs"), source).unwrap();
    }
}

fn run(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?} failed");
}
