//! Bricks, in a window.

fn main() -> std::process::ExitCode {
    coinop::run(bricks::game())
}
