//! Runs Cab.

fn main() -> std::process::ExitCode {
    coinop::run(cab::game())
}
