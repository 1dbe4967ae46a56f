//! The upgrade steps of `CHANGELOG.md`, applied as a user would apply them.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

/// A text to replace, wherever it stands.
#[derive(Debug, PartialEq)]
struct Step {
    old: String,
    new: String,
}

pub(super) fn apply(changelog: &str, files: &[PathBuf]) -> Result<()> {
    for Step { old, new } in steps(changelog)? {
        let mut is_used = false;
        for file in files {
            let text = fs::read_to_string(file)?.replace("\r\n", "\n");
            if text.contains(&old) {
                fs::write(file, text.replace(&old, &new))?;
                is_used = true;
            }
        }
        ensure!(is_used, "CHANGELOG.md replaces `{old}`, which no released page or program has");
    }
    Ok(())
}

/// One step for each `diff` block under the heading "Unreleased".
fn steps(changelog: &str) -> Result<Vec<Step>> {
    let (_, rest) = changelog.split_once("## Unreleased").context("no heading \"Unreleased\"")?;
    let section = rest.split("\n## ").next().unwrap_or_default();
    let blocks = section.split("```").filter_map(|block| block.strip_prefix("diff"));
    blocks.map(step).collect()
}

fn step(block: &str) -> Result<Step> {
    let mut old = Vec::new();
    let mut new = Vec::new();
    for line in block.lines().map(str::trim_start).filter(|line| !line.is_empty()) {
        if let Some(text) = line.strip_prefix('-') {
            old.push(text);
        } else {
            let text = line.strip_prefix('+');
            new.push(text.with_context(|| format!("CHANGELOG.md: `{line}` needs a - or a +"))?);
        }
    }
    let step = Step { old: old.join("\n").trim().into(), new: new.join("\n").trim().into() };
    ensure!(!step.old.is_empty(), "CHANGELOG.md: the step to `{}` replaces nothing", step.new);
    Ok(step)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_unreleased_steps_are_applied_and_each_must_find_its_text() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "a(); b(); a();\n    c();\n    d();").unwrap();
        let changelog = "## Unreleased\n- Why.\n  ```diff\n  - a()\n  + x()\n  ```\n\
                         ```diff\n-    c();\n-    d();\n+    y();\n```\n\
                         ## 0.1.0\n```diff\n-b()\n+z()\n```";
        let files = [file.path().to_owned()];
        apply(changelog, &files).unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), "x(); b(); x();\n    y();");
        assert!(apply(changelog, &files).unwrap_err().to_string().contains("`a()`"));
    }

    #[test]
    fn a_block_that_is_no_step_is_refused() {
        assert!(steps("## Unreleased\n```diff\n+new\n```").is_err());
        assert!(steps("## Unreleased\n```diff\n-old\nnew\n```").is_err());
    }
}
