//! Towers, in a window.

fn main() -> std::process::ExitCode {
    coinop::run(towers::game())
}
