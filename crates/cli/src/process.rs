//! Cargo and the other programs that a verb calls.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};

/// Runs `command` to its end and gives its standard output. Its progress and errors show as usual.
pub(crate) fn run(command: &mut Command) -> Result<String> {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let verb = command.get_args().next().unwrap_or_default();
    let name = format!("`{} {}`", program.display(), verb.display());
    match command.stderr(Stdio::inherit()).output().context(format!("cannot start {name}"))? {
        output if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).into()),
        _ => bail!("{name} failed"),
    }
}
