use std::fmt::Display;
use std::process::ExitCode;

/// Why a game could not start or go on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Shell(#[from] coinop_shell::Error),
    #[error("cannot open a window: {0}\nTo run with no display, see --headless in --help.")]
    NoWindow(String),
    #[error("cannot draw in the window: {0}")]
    NoPicture(String),
}

impl Error {
    pub(crate) fn no_window(cause: impl Display) -> Self {
        // winit puts the place in its own source first, which is of no use to a player.
        let text = cause.to_string();
        let after_place = text.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
        Self::NoWindow(after_place.map_or(&*text, |(_, cause)| cause).to_owned())
    }

    pub(crate) fn no_picture(cause: impl Display) -> Self {
        Self::NoPicture(cause.to_string())
    }

    /// Prints it, and gives what the program exits with.
    pub(crate) fn report(self) -> ExitCode {
        crate::host::warn(&format!("error: {self}"));
        match self {
            Self::Shell(error) => error.exit_code().into(),
            Self::NoWindow(_) | Self::NoPicture(_) => ExitCode::FAILURE,
        }
    }
}
