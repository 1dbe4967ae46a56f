//! Starts the game in a window, in a browser, or with `--headless` in neither.

fn main() -> std::process::ExitCode {
    coinop::run(platformer::game())
}
