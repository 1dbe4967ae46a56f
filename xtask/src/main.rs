//! Runs, tests, checks and packages the workspace.

fn main() {}
