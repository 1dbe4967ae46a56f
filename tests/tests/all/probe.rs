//! Plays `src/bin/probe.rs` on a desktop.

use coinop_tests::{Desktop, Picture, Process};
use std::process::Command;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_probe");
pub(crate) const FIELD: u32 = 0x2060a0;
/// The top left sixteenth of the field.
pub(crate) const MARK: u32 = 0xe08010;
/// The field of 640 by 480 under the menu bar.
pub(crate) const WINDOW: [u32; 2] = [640, 506];

pub(crate) struct Probe<'a> {
    pub(crate) process: Process,
    pub(crate) window: u32,
    desktop: &'a Desktop,
    /// How many of its lines have been looked at.
    read: usize,
}

/// A command for a machine with neither Vulkan nor OpenGL, which also starts fastest.
pub(crate) fn without_adapter(desktop: &Desktop) -> Command {
    let mut command = desktop.command(PROGRAM);
    command.envs([("VK_ICD_FILENAMES", "none"), ("__EGL_VENDOR_LIBRARY_FILENAMES", "none")]);
    command
}

impl<'a> Probe<'a> {
    /// Starts it, and waits until its window has the focus.
    pub(crate) fn open(desktop: &'a Desktop, command: &mut Command) -> Self {
        let (process, window) = desktop.open(command);
        Self::of(desktop, process, window)
    }

    /// One that has been started in another way.
    pub(crate) fn of(desktop: &'a Desktop, process: Process, window: u32) -> Self {
        Self { process, window, desktop, read: 0 }
    }

    /// Opens it and starts a game.
    pub(crate) fn play(desktop: &'a Desktop, command: &mut Command) -> Self {
        let mut probe = Self::open(desktop, command);
        desktop.run("xdotool key F2");
        probe.expect("started");
        probe
    }

    /// Waits for it to print this line, after those that were expected before.
    #[track_caller]
    pub(crate) fn expect(&mut self, line: &str) {
        self.read += 1 + self.process.wait_for(&format!("the line {line:?}"), |process| {
            process.lines()[self.read..].iter().position(|printed| printed == line)
        });
    }

    pub(crate) fn has_printed(&self, line: &str) -> bool {
        self.process.lines().iter().any(|printed| printed == line)
    }

    #[track_caller]
    pub(crate) fn wait_for_picture(
        &mut self,
        what: &str,
        fits: impl Fn(&Picture) -> bool,
    ) -> Picture {
        self.process.wait_for(what, |_| self.desktop.picture(self.window).filter(&fits))
    }

    /// Waits until the window has this size, with the field's left, top, right and bottom there.
    #[track_caller]
    pub(crate) fn expect_field(&mut self, size: [u32; 2], field: [u32; 4]) -> Picture {
        self.wait_for_picture(&format!("the field at {field:?} in {size:?}"), |picture| {
            picture.size == size && picture.bounds(FIELD) == Some(field)
        })
    }

    /// Ends it as a logout would, and gives what it has printed as errors.
    #[track_caller]
    pub(crate) fn quit(self) -> String {
        self.end_by("TERM")
    }

    #[track_caller]
    pub(crate) fn end_by(mut self, signal: &str) -> String {
        let kill = format!("kill -s {signal} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(self.process.wait().code(), Some(0));
        self.process.errors()
    }
}
