use std::fs;
use std::io::Cursor;
use std::path::Path;

use coinop::noise::{Builder, Interpolation, Kind, Noise};

use crate::{Outcome, coinop};

fn noise(folder: &Path, args: &str) -> Outcome {
    coinop(folder, &["noise"].into_iter().chain(args.split(' ')).collect::<Vec<_>>())
}

fn assert_draws(args: &str, expected: Builder, size: [usize; 2]) {
    let folder = tempfile::tempdir().unwrap();
    let outcome = noise(folder.path(), &format!("{args} -o map.png"));
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""));

    let file = Cursor::new(fs::read(folder.path().join("map.png")).unwrap());
    let mut greys = vec![0; size[0] * size[1]];
    let frame = png::Decoder::new(file).read_info().unwrap().next_frame(&mut greys).unwrap();
    assert_eq!([frame.width as usize, frame.height as usize], size);
    assert_eq!(frame.color_type, png::ColorType::Grayscale);
    let values = expected.build().unwrap().grid([0, 0], size).unwrap();
    assert!(
        greys.iter().zip(values).all(|(&grey, it)| (f32::from(grey) - it * 255.0).abs() < 0.501)
    );
}

#[test]
fn the_picture_is_the_noise_in_grey() {
    let expected = Noise::builder(Kind::Perlin, 1).scale(64.0).octaves(5);
    assert_draws("--kind perlin --seed 1 --size 512 --scale 64 --octaves 5", expected, [512; 2]);
    let expected = Noise::builder(Kind::White, u64::MAX);
    assert_draws("--kind White --seed 18446744073709551615 --size 3", expected, [3; 2]);
}

#[test]
fn every_setting_reaches_the_noise() {
    let args = "--kind value --size 90x70 --octaves 3 --persistence 0.7 --lacunarity 3 \
                --interpolation cosine --ridged --tile";
    let expected = Noise::builder(Kind::Value, 0).octaves(3).persistence(0.7).lacunarity(3.0);
    let expected = expected.interpolation(Interpolation::Cosine).ridged(true).period([90, 70]);
    assert_draws(args, expected, [90, 70]);
}

#[test]
fn a_wrong_setting_is_named_and_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map.png"), "old").unwrap();
    for (args, cause) in [
        ("--kind pink", "perlin, simplex"),
        ("--size 0", "from 1 to 65536"),
        ("--size 10x9999999999", "from 1 to 65536"),
        ("--scale -4", "scale must be from"),
        ("--scale nan", "scale must be from"),
        ("--octaves 0", "octaves must be from 1 to 32, not 0"),
    ] {
        let outcome = noise(folder.path(), &format!("{args} -o map.png"));
        assert!(outcome.status == 2 && outcome.stderr.contains(cause), "{outcome:?}");
    }
    assert_eq!(fs::read(folder.path().join("map.png")).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let outcome = noise(folder.path(), "-o nowhere/map.png");
    assert!(outcome.status == 1 && outcome.stderr.contains("nowhere/map.png"), "{outcome:?}");
}
