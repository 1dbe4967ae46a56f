//! The platforms that a game is packaged for.

use anyhow::{Result, bail};

use crate::toolchain::WEB_TARGET;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Platform {
    Linux,
    MacOs,
    Windows,
    Web,
}

impl Platform {
    pub(super) fn of(target: &str) -> Result<Self> {
        Ok(match target {
            WEB_TARGET => Self::Web,
            _ if target.contains("-unknown-linux-") => Self::Linux,
            _ if target.ends_with("-apple-darwin") => Self::MacOs,
            _ if target.contains("-pc-windows-") => Self::Windows,
            _ => bail!(
                "`{target}` is not the triple of Linux, macOS, Windows or the web, \
                 as x86_64-pc-windows-msvc is"
            ),
        })
    }

    /// How a download's name ends.
    pub(super) fn label(self, target: &str) -> String {
        let processor = target.split('-').next().unwrap_or_default();
        match self {
            Self::Linux => format!("linux-{processor}"),
            Self::MacOs => format!("macos-{processor}"),
            Self::Windows => format!("windows-{processor}"),
            Self::Web => "web".into(),
        }
    }
}
