use std::process::Command;
use std::{env, thread};

use coinop_sound::{Bits, Sound, Source, Stream, StreamReader, Warning};

use crate::take;

/// Each frame holds its own number, counted from 1.
fn counting(frames: usize) -> Vec<u8> {
    Sound::mono(numbers(0..frames), 44_100).to_wav(Bits::Float).unwrap()
}

fn numbers(frames: impl Iterator<Item = usize>) -> Vec<f32> {
    frames.map(|frame| frame as f32 + 1.0).collect()
}

/// The positions that a threaded reader passes through, however often it runs dry.
fn positions(reader: &mut StreamReader, count: usize) -> Vec<usize> {
    let mut passed = Vec::new();
    while passed.len() < count {
        let before = reader.position();
        let mut sample = [0.0];
        if reader.fill(&mut sample) == 0 {
            break;
        }
        if reader.position() == before || sample == [0.0] {
            thread::yield_now();
        } else {
            assert!(sample[0] <= reader.position() as f32, "at most faded");
            passed.push(reader.position() as usize - 1);
        }
    }
    passed
}

#[test]
fn an_offline_reader_gives_the_intro_then_the_loop_then_the_outro() {
    let stream = Stream::from_bytes(counting(60_000)).unwrap();
    let mut reader = stream.offline_reader(Some(35_000..50_000));
    let expected = (0..50_000).chain(35_000..50_000).chain(35_000..40_000);
    assert_eq!(take(&mut reader, 70_000), numbers(expected));
    reader.leave_loop();
    assert_eq!(take(&mut reader, usize::MAX), numbers(40_000..60_000));
    reader.seek(59_990);
    assert_eq!(take(&mut reader, usize::MAX), numbers(59_990..60_000));
}

#[test]
fn a_threaded_reader_sounds_at_once_and_loses_no_frame() {
    let stream = Stream::from_bytes(counting(200_000)).unwrap();
    let mut reader = stream.reader(Some(0..u64::MAX));
    assert_eq!(take(&mut reader, 30_000), numbers(0..30_000));
    assert_eq!(positions(&mut reader, 180_000), Vec::from_iter((30_000..200_000).chain(0..10_000)));
    reader.seek(199_000);
    assert_eq!(positions(&mut reader, 500), Vec::from_iter(199_000..199_500));
    reader.leave_loop();
    assert_eq!(positions(&mut reader, 9_999), Vec::from_iter(199_500..200_000));
}

#[test]
fn a_loop_that_was_decoded_ahead_can_still_be_left() {
    let mut reader = Stream::from_bytes(counting(3_000)).unwrap().reader(Some(1_000..2_000));
    take(&mut reader, 2_500);
    reader.leave_loop();
    assert_eq!(positions(&mut reader, 9_999), Vec::from_iter(1_500..3_000));
}

#[test]
fn an_empty_stream_ends_though_it_loops() {
    let stream = Stream::from_bytes(counting(0)).unwrap();
    assert_eq!(take(&mut stream.offline_reader(Some(0..u64::MAX)), 10), []);
}

#[test]
fn a_file_that_goes_away_ends_the_stream_with_a_warning() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, counting(100_000)).unwrap();
    let stream = Stream::open(&file).unwrap();
    drop(file);
    let seconds = take(&mut stream.offline_reader(None), usize::MAX).len() as f64 / 44_100.0;
    assert!(seconds < 1.0 && stream.warning() == Some(Warning::CutOff { seconds }));
}

/// The test runs itself again in a process whose threads ask for more stack than there can be.
#[test]
fn without_a_thread_a_stream_ends_with_a_warning_and_its_reader_does_not_decode() {
    const IMPOSSIBLE_STACK: &str = "1000000000000000000";
    if env::var("RUST_MIN_STACK").as_deref() != Ok(IMPOSSIBLE_STACK) {
        let child = Command::new(env::current_exe().unwrap())
            .args(["without_a_thread_a_stream_ends", "--test-threads=1"])
            .env("RUST_MIN_STACK", IMPOSSIBLE_STACK)
            .output()
            .unwrap();
        let report = String::from_utf8_lossy(&child.stdout);
        assert!(child.status.success() && report.contains("1 passed"), "{report}");
        return;
    }
    assert!(thread::Builder::new().spawn(|| ()).is_err());
    let stream = Stream::from_bytes(counting(100_000)).unwrap();
    assert_eq!(take(&mut stream.reader(Some(0..u64::MAX)), 100_000).len(), 0);
    assert_eq!(stream.warning(), Some(Warning::NoThread));
}
