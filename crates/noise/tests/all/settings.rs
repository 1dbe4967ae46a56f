use coinop_noise::{Kind, Noise};

use crate::{CONTINUOUS, KINDS, correlation};

#[test]
fn a_setting_out_of_range_is_named() {
    let builder = || Noise::builder(Kind::Perlin, 1);
    let cases = [
        (builder().scale(0.0), "scale must be from 0.000001 to 1000000000, not 0"),
        (builder().scale(f64::NAN), "scale must be from 0.000001 to 1000000000, not NaN"),
        (builder().octaves(0), "octaves must be from 1 to 32, not 0"),
        (builder().octaves(33), "octaves must be from 1 to 32, not 33"),
        (builder().persistence(-0.5), "persistence must be from 0 to 4, not -0.5"),
        (builder().lacunarity(f64::INFINITY), "lacunarity must be from 1 to 16, not inf"),
        (builder().period([8, -8]), "period must be from 0.000001 to 1000000000, not -8"),
        (builder().warp(-1.0, 8.0), "warp distance must be from 0 to 1000000000, not -1"),
        (builder().warp(1.0, 0.0), "warp scale must be from 0.000001 to 1000000000, not 0"),
    ];
    for (builder, message) in cases {
        assert_eq!(builder.build().unwrap_err().to_string(), message);
    }
}

#[test]
fn the_scale_is_units_a_cell() {
    for kind in KINDS {
        let [small, large] =
            [4.0, 64.0].map(|scale| Noise::builder(kind, 2).scale(scale).build().unwrap());
        for x in -20..20 {
            assert_eq!(small.at([x, 3]), large.at([x * 16, 48]), "{kind:?}");
        }
    }
}

#[test]
fn persistence_is_the_strength_of_the_next_octave() {
    let picture = |octaves, persistence| {
        let builder = Noise::builder(Kind::Perlin, 6).scale(3.3).octaves(octaves);
        builder.persistence(persistence).build().unwrap().grid([0, 0], [200, 200]).unwrap()
    };
    for persistence in [0.25, 0.5, 1.0, 2.0] {
        let likeness = correlation(&picture(1, 0.5), &picture(2, persistence));
        let expected = 1.0 / f64::hypot(1.0, persistence);
        assert!((likeness - expected).abs() < 0.02, "{likeness}, not {expected}");
    }
}

#[test]
fn lacunarity_is_how_much_finer_the_next_octave_is() {
    for lacunarity in [2_usize, 3, 5] {
        let builder = Noise::builder(Kind::White, 6).scale(60.0).octaves(2);
        let row = builder.lacunarity(lacunarity as f64).build().unwrap().grid([0], [6000]).unwrap();
        let steps = row.windows(2).filter(|pair| pair[0] != pair[1]).count();
        // Both octaves step at their own cells' edges, and the second is shifted against the first.
        assert!(steps.abs_diff(100 + 100 * lacunarity) <= 2, "{steps}");
    }
}

#[test]
fn ridges_are_where_plain_noise_crosses_its_middle() {
    let plain = Noise::new(Kind::Perlin, 9);
    let ridged = Noise::builder(Kind::Perlin, 9).ridged(true).build().unwrap();
    for x in 0..500 {
        let expected = (1.0 - (2.0 * plain.at([x, 5]) - 1.0).abs()).powi(2);
        assert!((ridged.at([x, 5]) - expected).abs() < 5e-5);
    }
}

#[test]
fn a_period_repeats_exactly_whatever_the_scale_and_lacunarity() {
    for kind in KINDS {
        let builder = Noise::builder(kind, 4).scale(7.3).octaves(4).lacunarity(1.9);
        let noise = builder.period([50, 30, 20]).build().unwrap();
        assert_eq!(noise.grid([0], [50]), noise.grid([-150], [50]));
        assert_eq!(noise.grid([0, 0], [50, 30]), noise.grid([50, -60], [50, 30]));
        assert_eq!(noise.grid([5, 5, 5], [9, 9, 9]), noise.grid([-45, 35, 25], [9, 9, 9]));
        assert_ne!(noise.grid([0, 0], [20, 20]), noise.grid([25, 0], [20, 20]));
    }
}

#[test]
fn tiles_join_without_a_seam() {
    for &kind in CONTINUOUS {
        let builder = Noise::builder(kind, 4).scale(7.3).octaves(3);
        let noise = builder.period([50, 30, 20]).build().unwrap();
        for t in (0..50).map(f64::from) {
            let across =
                |e: f64| [noise.at([e]), noise.at([e, t]), noise.at([t, e]), noise.at([t, t, e])];
            for (before, after) in across(-0.001).into_iter().zip(across(0.001)) {
                assert!((before - after).abs() < 0.005, "{kind:?}");
            }
        }
    }
}

#[test]
fn axes_without_a_period_do_not_repeat() {
    let band = Noise::builder(Kind::Perlin, 4).period([128]).build().unwrap();
    assert_eq!(band.at([3, 5]), band.at([131, 5]));
    assert_ne!(band.at([3, 5]), band.at([3, 133]));
}
