//! Plays every recording. WebAssembly cannot print, so the exit code tells which of them differ: it
//! has a bit for each, from the lowest.

use std::process::ExitCode;

fn main() -> ExitCode {
    let mut differing = 0;
    for (index, recording) in coinop_exact::RECORDINGS.iter().enumerate() {
        match recording.check() {
            Ok(summary) => println!("{}: {summary}, as recorded", recording.name),
            Err(error) => {
                eprintln!("{}: {error}", recording.name);
                differing |= 1 << index;
            }
        }
    }
    ExitCode::from(differing)
}
