//! The proof that documented programs keep working: the released commit's manual, front pages,
//! examples, template and tutorial, built and run against today's crates.

mod compiler;
mod fragments;
mod upgrade;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use self::compiler::Compiler;
use crate::process::{Run, cargo};
use crate::system::{self, Need};
use crate::{examples, workspace};

/// The last release. `CHANGELOG.md` has the upgrade steps since.
const COMMIT: &str = "8df1e8c";

const FACADE_MANIFEST: &str = "crates/coinop/Cargo.toml";
const TEMPLATE: &str = "crates/cli/template";
/// The game that the tutorial's page arrives at. A test of that commit holds the two equal.
const TUTORIAL: &str = "tests/tutorial";

pub(crate) fn test() -> Result<()> {
    system::install(&[Need::Build])?;
    let scratch = tempfile::Builder::new().prefix("coinop-released-").tempdir()?;
    let root = scratch.path();
    extract(root)?;
    let files = workspace::files(root)?;
    upgrade::apply(&fs::read_to_string(workspace::root().join("CHANGELOG.md"))?, &files)?;

    let compiler = Compiler::new(root)?;
    // All of them run, so that one call shows everything that has broken.
    let mut results = vec![
        features(root).context("the facade's features"),
        pages(&compiler, root, &files).context("the manual and the front pages"),
        template(&compiler, &root.join(TEMPLATE)).context("the template"),
        tutorial(&compiler, &root.join(TUTORIAL)).context("the tutorial"),
    ];
    for file in &files {
        if file.parent().is_some_and(|folder| folder.ends_with("examples")) {
            let name = file.strip_prefix(root)?.display().to_string();
            results.push(example(&compiler, root, file).context(name));
        }
    }
    let broken = results.into_iter().filter_map(Result::err);
    let broken: Vec<String> = broken.map(|error| error.to_string()).collect();
    ensure!(broken.is_empty(), "of commit {COMMIT}, these no longer work: {}", broken.join(", "));
    println!("The documented programs of commit {COMMIT} build and run.");
    Ok(())
}

fn extract(root: &Path) -> Result<()> {
    let archive = root.join("released.tar");
    Command::new("git")
        .args(["archive", "--output"])
        .arg(&archive)
        .args([COMMIT, "README.md", ":(glob)docs/*.md", ":(glob)crates/*/README.md"])
        .args([":(glob)crates/*/examples/**", FACADE_MANIFEST, TEMPLATE, TUTORIAL])
        .current_dir(workspace::root())
        .run()
        .context(
            "cannot read the released commit; a shallow clone needs `git fetch --unshallow`",
        )?;
    Command::new("tar").args(["xf", "released.tar"]).current_dir(root).run()?;
    Ok(fs::remove_file(archive)?)
}

/// Checks that the facade still has each feature that it had.
fn features(root: &Path) -> Result<()> {
    let manifest = fs::read_to_string(root.join(FACADE_MANIFEST))?;
    let table = manifest.lines().skip_while(|line| *line != "[features]").skip(1);
    let names: Vec<&str> = table.map_while(|line| Some(line.split_once(" = ")?.0)).collect();
    ensure!(!names.is_empty(), "the released facade has no features");
    cargo(&["tree", "--package=coinop", "--depth=0", "--features", &names.join(",")]).run()
}

/// Runs the code on every page as doc tests.
fn pages(compiler: &Compiler, root: &Path, files: &[PathBuf]) -> Result<()> {
    let mut library = String::new();
    for file in files {
        let path = file.strip_prefix(root)?.to_string_lossy().replace('\\', "/");
        let Some(name) = path.strip_suffix(".md") else { continue };
        if name == "docs/tutorial" {
            continue;
        }
        fs::write(file, fragments::complete(&path, &fs::read_to_string(file)?))?;
        let module = name.to_lowercase().replace(['/', '-'], "_");
        library += &format!("#[doc = include_str!({path:?})]\nmod {module} {{}}\n");
    }
    fs::write(root.join("pages.rs"), library)?;
    compiler.rustdoc(root).args(["--test", "pages.rs"]).run()
}

fn template(compiler: &Compiler, package: &Path) -> Result<()> {
    const GAME: &str = "--extern=game=libgame.rlib";
    compiler.rustc(package).args(["src/lib.rs", "--crate-type=lib", "--crate-name=game"]).run()?;
    let tests = compiler.program(package, &["tests/play.rs", "--test", GAME])?;
    Command::new(tests).run()?;
    examples::play_one(compiler.program(package, &["src/main.rs", GAME])?)
}

fn tutorial(compiler: &Compiler, package: &Path) -> Result<()> {
    Command::new(compiler.program(package, &["src/lib.rs", "--test"])?).run()
}

/// An example of the facade is a game. Those of the other crates just run to their end.
fn example(compiler: &Compiler, root: &Path, source: &Path) -> Result<()> {
    let package = source.ancestors().nth(2).context("an example is in a package")?;
    let program = compiler.program(package, &[&source.strip_prefix(package)?.to_string_lossy()])?;
    if package == root.join("crates/coinop") {
        examples::play_one(program)
    } else {
        Command::new(program).current_dir(package).run()
    }
}
