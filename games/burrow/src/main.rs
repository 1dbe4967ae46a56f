//! Runs Burrow.

fn main() -> std::process::ExitCode {
    coinop::run(burrow::game())
}
