//! The ad hoc signature without which Apple silicon calls a downloaded app damaged.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};

use crate::folder::{self, File};
use crate::{process, signals, toolchain};

/// How a Mach-O program starts: for one 64-bit processor, or for several.
const MACH_O: [[u8; 4]; 2] = [[0xcf, 0xfa, 0xed, 0xfe], [0xca, 0xfe, 0xba, 0xbe]];

/// Signs the app that `files` make up. It must be whole, since the signature covers every file.
pub(super) fn add(files: &mut Vec<File>) -> Result<()> {
    let is_program = |file: &&File| MACH_O.iter().any(|start| file.bytes.starts_with(start));
    // Anything else, such as a script, has no place for a signature.
    let Some(program) = files.iter().find(is_program) else { return Ok(()) };
    let app = program.path.split('/').next().unwrap_or_default().to_owned();
    let mut signer = signer()?;
    signals::deferred(|| {
        let place = tempfile::tempdir()?;
        folder::write(place.path(), files)?;
        process::run(signer.arg(place.path().join(&app))).context("cannot sign the app")?;
        files.push(File::data(format!("{app}/Contents/_CodeSignature/CodeResources"), []));
        for file in files {
            let signed = fs::read(place.path().join(&file.path));
            file.bytes = signed.with_context(|| format!("the signed app lacks {}", file.path))?;
        }
        Ok(())
    })
}

fn signer() -> Result<Command> {
    if cfg!(target_os = "macos") {
        let mut codesign = Command::new("codesign");
        codesign.args(["--force", "--sign", "-"]);
        return Ok(codesign);
    }
    let mut rcodesign = toolchain::rcodesign()?;
    rcodesign.arg("sign");
    Ok(rcodesign)
}
