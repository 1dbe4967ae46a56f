//! The `coinop` command.

fn main() {}
