//! Faults that users of other noise libraries have met.

use coinop_noise::{Builder, Kind, Noise};

use crate::{CONTINUOUS, KINDS, correlation, deviation, mean};

/// Some 30,000 samples in each number of dimensions.
fn samples(builder: Builder) -> [Vec<f32>; 3] {
    let noise = builder.build().unwrap();
    [
        noise.grid([-15_000], [30_000]).unwrap(),
        noise.grid([-90, -90], [180, 180]).unwrap(),
        noise.grid([-16, -16, -16], [32, 32, 32]).unwrap(),
    ]
}

fn picture(kind: Kind, seed: u64, origin: [i64; 2]) -> Vec<f32> {
    Noise::builder(kind, seed).scale(1.0).build().unwrap().grid(origin, [48, 48]).unwrap()
}

#[test]
fn values_fill_the_range_and_never_leave_it() {
    for kind in KINDS {
        for (octaves, ridged) in
            [(1, false), (2, false), (5, false), (8, false), (1, true), (5, true)]
        {
            let builder = Noise::builder(kind, 3).scale(1.37).octaves(octaves).ridged(ridged);
            for (index, mut values) in samples(builder).into_iter().enumerate() {
                values.sort_by(f32::total_cmp);
                let least = values[0];
                let most = values[values.len() - 1];
                let at_the_ends =
                    values.iter().filter(|&&value| !(1e-5..0.99999).contains(&value)).count();
                let mean = mean(&values);
                let deviation = deviation(&values);
                let case = format!(
                    "{kind:?} in {}D, {octaves} octaves, ridged {ridged}: {least} to {most}, \
                     mean {mean:.2}, deviation {deviation:.2}, {at_the_ends} at the ends",
                    index + 1
                );
                println!("{case}");
                assert!((0.0..0.15).contains(&least) && (0.9..=1.0).contains(&most), "{case}");
                assert!(deviation > 0.14 && (0.28..0.72).contains(&mean), "{case}");
                assert!(at_the_ends < values.len() / 100, "{case}");
            }
        }
    }
}

#[test]
fn there_is_no_seam_at_zero_or_at_any_other_cell_edge() {
    const STEP: f64 = 1.0 / 1024.0;
    for &kind in CONTINUOUS {
        let noise = Noise::builder(kind, 8).scale(1.0).build().unwrap();
        let paths: [&dyn Fn(f64) -> f32; 4] = [
            &|t| noise.at([t]),
            &|t| noise.at([t, 0.37 * t]),
            &|t| noise.at([-0.21 * t, t]),
            &|t| noise.at([t, -0.8 * t, 0.9 * t]),
        ];
        for path in paths {
            for step in -6000..6000 {
                let t = f64::from(step) * STEP;
                let slope = f64::from(path(t + STEP) - path(t)).abs() / STEP;
                assert!(slope < 6.0, "{kind:?} jumps at {t}: slope {slope}");
            }
        }
    }
}

#[test]
fn negative_coordinates_do_not_mirror_positive_ones() {
    for kind in KINDS {
        let noise = Noise::builder(kind, 8).scale(1.0).build().unwrap();
        let side = |sign: i32| (1..2000).map(|x| noise.at([sign * x, 0])).collect::<Vec<_>>();
        assert!(correlation(&side(1), &side(-1)).abs() < 0.15, "{kind:?}");
    }
}

#[test]
fn whole_numbers_give_a_picture_even_at_one_cell_each() {
    for kind in KINDS {
        for seed in 0..20 {
            let first_try = Noise::new(kind, seed).grid([0, 0], [256, 256]).unwrap();
            assert!(deviation(&first_try) > 0.1, "{kind:?}");
            assert!(deviation(&picture(kind, seed, [0, 0])) > 0.08, "{kind:?}");
        }
    }
}

#[test]
fn octaves_do_not_meet_at_the_origin() {
    for &kind in CONTINUOUS {
        let over_seeds = |stride: [f64; 2]| {
            let noise = |seed| Noise::builder(kind, seed).octaves(6).build().unwrap();
            let value = |seed| noise(seed).at(stride.map(|step| step * seed as f64));
            deviation(&(0..400).map(value).collect::<Vec<_>>())
        };
        let ratio = over_seeds([0.0, 0.0]) / over_seeds([1234.5, -777.7]);
        assert!((0.7..1.4).contains(&ratio), "{kind:?}: {ratio}");
    }
}

#[test]
fn nothing_repeats_after_a_power_of_two_cells() {
    for kind in KINDS {
        let here = picture(kind, 2, [0, 0]);
        for power in 8..32 {
            for origin in [[1 << power, 0], [0, 1 << power], [1 << power, 1 << power]] {
                let likeness = correlation(&here, &picture(kind, 2, origin));
                assert!(likeness.abs() < 0.2, "{kind:?} at {origin:?}: {likeness}");
            }
        }
    }
}

#[test]
fn near_seeds_give_neither_the_same_picture_nor_a_shifted_one() {
    let pairs = [
        (0, 1),
        (1, 2),
        (7, 7 + (1 << 32)),
        (7, 7 + (1 << 63)),
        (u64::MAX, u64::MAX - 1),
        (u64::MAX, 0),
    ];
    for kind in KINDS {
        for (a, b) in pairs {
            let first = picture(kind, a, [0, 0]);
            for shift in 0..25 {
                let likeness =
                    correlation(&first, &picture(kind, b, [shift % 5 - 2, shift / 5 - 2]));
                assert!(likeness.abs() < 0.2, "{kind:?}, seeds {a} and {b}: {likeness}");
            }
        }
    }
}

#[test]
fn the_largest_seed_works_with_every_octave() {
    for kind in KINDS {
        for values in samples(Noise::builder(kind, u64::MAX).scale(3.0).octaves(32)) {
            assert!(deviation(&values) > 0.1, "{kind:?}");
        }
    }
}

#[test]
fn huge_and_nan_coordinates_give_values_in_the_range() {
    let wild =
        [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, f64::MIN, 1e19, -3e9, -1e-320];
    for kind in KINDS {
        let builder = Noise::builder(kind, 1).octaves(3);
        let extreme = builder.clone().scale(1e-6).octaves(32).lacunarity(16.0).persistence(4.0);
        for builder in
            [builder.clone(), builder.period([10, 10]), extreme.clone(), extreme.period([1e9])]
        {
            let noise = builder.build().unwrap();
            let mut values = noise.grid([i64::MAX - 2, i64::MIN], [5, 5]).unwrap();
            for (a, b) in wild.into_iter().flat_map(|a| wild.map(|b| (a, b))) {
                values.extend([noise.at([a]), noise.at([a, b]), noise.at([b, 0.5, a])]);
            }
            assert!(values.iter().all(|value| (0.0..=1.0).contains(value)), "{kind:?}");
            assert_eq!(noise.at([f64::NAN, 3.0]), noise.at([0.0, 3.0]));
        }
    }
}

#[test]
fn noise_is_as_fine_a_billion_units_out() {
    let noise = Noise::new(Kind::Perlin, 4);
    let row = noise.grid([1_000_000_000, -1_000_000_000], [4096, 1]).unwrap();
    assert!(row.windows(2).filter(|pair| pair[0] == pair[1]).count() < 4);
    assert!(deviation(&row) > 0.1);
}
