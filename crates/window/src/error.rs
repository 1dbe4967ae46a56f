use std::env;
use std::fmt::Display;
use std::process::ExitCode;

/// Why a game could not start or go on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Shell(#[from] coinop_shell::Error),
    #[error("cannot open a window: {0}")]
    NoWindow(String),
    #[error("cannot draw in the window: {0}")]
    NoPicture(String),
    /// The window system can still show the picture.
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    #[error("drawing without a graphics adapter. {0}")]
    NoAdapter(String),
}

impl Error {
    pub(crate) fn no_window(cause: impl Display) -> Self {
        let has_display =
            ["DISPLAY", "WAYLAND_DISPLAY"].into_iter().any(|name| env::var_os(name).is_some());
        // winit's own words for this usual case begin with a place in its source.
        if cfg!(target_os = "linux") && !has_display {
            return Self::NoWindow("neither DISPLAY nor WAYLAND_DISPLAY is set".into());
        }
        Self::NoWindow(cause.to_string())
    }

    pub(crate) fn no_picture(cause: impl Display) -> Self {
        Self::NoPicture(cause.to_string())
    }

    /// Prints it, and gives what the program exits with.
    pub(crate) fn report(self) -> ExitCode {
        crate::host::warn(&format!("error: {self}"));
        match self {
            Self::Shell(error) => error.exit_code().into(),
            Self::NoWindow(_) | Self::NoPicture(_) | Self::NoAdapter(_) => ExitCode::FAILURE,
        }
    }
}
