use crate::{Desktop, Process};
use serde_json::Value;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const NOBODY: u32 = 65534;
const CONFIG: &str = "
xwayland disable
for_window [app_id=.*] floating enable, border none, move absolute position 0 0
";

/// A Wayland compositor with no Xwayland. Its screen fills a [`Desktop`], which lends it a real
/// keyboard and pointer.
pub struct Sway {
    _process: Process,
    /// Where to send keys and clicks.
    pub desktop: Desktop,
    /// The compositor's screen, as a window of the desktop.
    pub screen: u32,
    folder: TempDir,
}

impl Sway {
    /// Starts one and waits until its screen has the desktop's size.
    pub fn start() -> Self {
        let desktop = Desktop::start();
        let folder = TempDir::new().unwrap();
        let config = folder.path().join("config");
        fs::write(&config, CONFIG).unwrap();
        let mut command = desktop.command("sway");
        command.arg("--config").arg(config);
        command.envs([("HOME", folder.path()), ("XDG_RUNTIME_DIR", folder.path())]);
        command.envs([("WLR_BACKENDS", "x11"), ("WLR_RENDERER", "pixman")]);
        // Sway does not run as root.
        if folder.path().metadata().unwrap().uid() == 0 {
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
            command.uid(NOBODY).gid(NOBODY);
        }
        let mut process = Process::start(&mut command);
        let screen = process.wait_for("its screen", |_| desktop.active_window());
        desktop.set_full_screen(screen, true);
        process.wait_for("its screen to grow", |_| {
            socket(folder.path(), "sway-ipc")?;
            desktop.picture(screen).filter(|picture| picture.size == Desktop::SIZE)
        });
        Self { _process: process, desktop, screen, folder }
    }

    /// A command that finds this compositor and no X server.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.desktop.command(program);
        command.env_remove("DISPLAY");
        command.env("WAYLAND_DISPLAY", socket(self.folder.path(), "wayland-").unwrap());
        command.env("SWAYSOCK", socket(self.folder.path(), "sway-ipc").unwrap());
        command
    }

    /// Runs `swaymsg` with these words, which must succeed, and gives its answer.
    #[track_caller]
    pub fn message(&self, words: &str) -> Value {
        let output = self.command("swaymsg").args(words.split(' ')).output().unwrap();
        assert!(output.status.success(), "{words}: {output:?}");
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// What the compositor knows of the window that has the focus.
    pub fn window(&self) -> Option<Value> {
        let tree = self.message("-t get_tree");
        let windows = tree["nodes"][1]["nodes"][0]["floating_nodes"].as_array()?;
        windows.iter().find(|window| window["focused"] == true).cloned()
    }
}

fn socket(folder: &Path, prefix: &str) -> Option<PathBuf> {
    let names = fs::read_dir(folder).ok()?.filter_map(|it| it.ok()?.file_name().into_string().ok());
    let mut names = names.filter(|name| name.starts_with(prefix) && !name.ends_with(".lock"));
    Some(folder.join(names.next()?))
}
