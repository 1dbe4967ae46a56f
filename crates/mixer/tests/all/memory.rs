//! What is allocated and freed, counted for each thread on its own.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::fs::File;
use std::hint::black_box;
use std::io::Write;

use coinop_mixer::sound::Bits;
use coinop_mixer::{Config, Mixer, Sound, Stream};

use crate::wild::Monkey;
use crate::{counting, left, mixer};

#[derive(Clone, Copy, Default)]
struct Tally {
    calls: usize,
    bytes: isize,
    most_bytes: isize,
}

thread_local! {
    static TALLY: Cell<Tally> = const { Cell::new(Tally { calls: 0, bytes: 0, most_bytes: 0 }) };
}

fn note(change: isize) {
    let Tally { calls, bytes, most_bytes } = TALLY.get();
    TALLY.set(Tally {
        calls: calls + 1,
        bytes: bytes + change,
        most_bytes: most_bytes.max(bytes + change),
    });
}

fn tally(work: impl FnOnce()) -> Tally {
    TALLY.take();
    work();
    TALLY.get()
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[expect(unsafe_code, reason = "an allocator cannot be written without it")]
// SAFETY: every call is passed on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        note(layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        note(-(layout.size() as isize));
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn the_audio_thread_neither_allocates_nor_frees() {
    assert_eq!(tally(|| drop(black_box(Box::new(1)))).calls, 2, "the counter counts");
    for seed in 100..110 {
        let ((mut monkey, mut renderer), mut block) = (Monkey::new(seed, false), [0.0; 1_400]);
        for step in 0..300 {
            (0..step % 5).for_each(|_| monkey.act());
            assert_eq!(tally(|| renderer.render(&mut block)).calls, 0, "seed {seed}, step {step}");
        }
        drop(monkey);
        assert_eq!(tally(|| (0..50).for_each(|_| renderer.render(&mut block))).calls, 0);
    }
}

#[test]
fn playing_sound_after_sound_leaves_nothing_behind() {
    let (mixer, mut renderer) = mixer();
    let mut play =
        |count| (0..count).for_each(|_| drop((mixer.play(counting(50)), left(&mut renderer, 40))));
    play(100);
    assert!(tally(|| play(10_000)).bytes <= 0);
}

/// Offline, the decoding is on this thread and is counted too.
#[test]
fn an_hour_long_file_streams_in_far_less_than_10_mb() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hour.wav");
    let (mut file, bytes) = (File::create(&path).unwrap(), 3_600 * 44_100 * 4u32);
    let header = Sound::stereo([], 44_100).to_wav(Bits::Sixteen).unwrap();
    file.write_all(&[&header[..40], &bytes.to_le_bytes()].concat()).unwrap();
    file.set_len(44 + u64::from(bytes)).unwrap();

    let (mixer, mut renderer) = Mixer::new(Config::default().offline(true));
    let used = tally(|| {
        let music = mixer.play_music(Stream::open(&path).unwrap());
        for minute in 0..60 {
            music.seek(60.0 * minute as f32);
            (0..100).for_each(|_| renderer.render(&mut [0.0; 882]));
        }
        assert!((music.position() - 3_541.0).abs() < 0.02);
    });
    assert!(used.most_bytes < 1_000_000, "{} bytes", used.most_bytes);
}
