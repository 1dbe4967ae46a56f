//! Blocks, in a window.

fn main() -> std::process::ExitCode {
    coinop::run(blocks::game())
}
