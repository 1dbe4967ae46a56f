//! Blocks, built here because a test can start only the programs of its own package.

fn main() -> std::process::ExitCode {
    coinop::run(blocks::game())
}
