//! What is allocated and freed, counted for each thread on its own.

use std::fs::File;
use std::hint::black_box;
use std::io::Write;

use allocation_counter::measure;
use coinop_mixer::sound::Bits;
use coinop_mixer::{Config, Mixer, Sound, Stream};

use crate::wild::Monkey;
use crate::{counting, left, mixer};

/// Whether `work` allocates or frees on this thread.
fn uses_heap(work: impl FnOnce()) -> bool {
    let counts = measure(work);
    counts.count_total != 0 || counts.count_current != 0
}

#[test]
fn the_audio_thread_neither_allocates_nor_frees() {
    let mut boxed = None;
    assert!(uses_heap(|| boxed = Some(black_box(Box::new(1)))), "an allocation is counted");
    assert!(uses_heap(|| drop(black_box(boxed))), "freeing is counted");

    let mut block = [0.0; 1_400];
    for seed in 100..110 {
        let (mut monkey, mut renderer) = Monkey::new(seed, false);
        for step in 0..300 {
            for _ in 0..step % 5 {
                monkey.act();
            }
            assert!(!uses_heap(|| renderer.render(&mut block)), "seed {seed}, step {step}");
        }
        drop(monkey);
        for _ in 0..50 {
            assert!(!uses_heap(|| renderer.render(&mut block)), "seed {seed}");
        }
    }
}

#[test]
fn playing_sound_after_sound_leaves_nothing_behind() {
    let (mixer, mut renderer) = mixer();
    let mut play = |count| {
        for _ in 0..count {
            mixer.play(counting(50));
            left(&mut renderer, 40);
        }
    };
    play(100);
    assert!(measure(|| play(10_000)).bytes_current <= 0);
}

/// Offline, the decoding is on this thread and is counted too.
#[test]
fn an_hour_long_file_streams_in_far_less_than_10_mb() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hour.wav");
    let mut file = File::create(&path).unwrap();
    let bytes = 3_600 * 44_100 * 4u32;
    let header = Sound::stereo([], 44_100).to_wav(Bits::Sixteen).unwrap();
    file.write_all(&[&header[..40], &bytes.to_le_bytes()].concat()).unwrap();
    file.set_len(44 + u64::from(bytes)).unwrap();

    let (mixer, mut renderer) = Mixer::new(Config::default().offline(true));
    let used = measure(|| {
        let music = mixer.play_music(Stream::open(&path).unwrap());
        for minute in 0..60 {
            music.seek(60.0 * minute as f32);
            for _ in 0..100 {
                renderer.render(&mut [0.0; 882]);
            }
        }
        assert!((music.position() - 3_541.0).abs() < 0.02);
    });
    assert!(used.bytes_max < 1_000_000, "{} bytes", used.bytes_max);
}
