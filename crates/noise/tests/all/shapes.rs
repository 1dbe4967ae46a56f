//! Each kind against its definition.

use std::f64::consts::PI;

use coinop_noise::{Interpolation, Kind, Noise};

use crate::{correlation, deviation, mean};

type Curve = fn(f64) -> f64;
const CURVES: [(Interpolation, Curve); 4] = [
    (Interpolation::Linear, |t| t),
    (Interpolation::Cosine, |t| (1.0 - (PI * t).cos()) / 2.0),
    (Interpolation::Cubic, |t| 3.0 * t.powi(2) - 2.0 * t.powi(3)),
    (Interpolation::Quintic, |t| 6.0 * t.powi(5) - 15.0 * t.powi(4) + 10.0 * t.powi(3)),
];

fn unit_cells(kind: Kind) -> Noise {
    Noise::builder(kind, 11).scale(1.0).build().unwrap()
}

#[test]
fn white_noise_is_uniform_and_unrelated_to_its_neighbours() {
    for seed in 0..8 {
        let values = Noise::new(Kind::White, seed).grid([0, 0], [200, 200]).unwrap();
        assert!((mean(&values) - 0.5).abs() < 0.005);
        assert!((deviation(&values) - (1.0_f64 / 12.0).sqrt()).abs() < 0.003);
        for lag in [1, 2, 199, 200, 201, 400] {
            assert!(correlation(&values[lag..], &values[..values.len() - lag]).abs() < 0.02);
        }
    }
}

#[test]
fn white_noise_changes_exactly_at_the_edges_of_its_cells() {
    for scale in 1..120 {
        let noise = Noise::builder(Kind::White, 1).scale(scale.into()).build().unwrap();
        for cell in -30..30 {
            let expected = unit_white(cell);
            assert_eq!(noise.at([cell * scale]), expected, "scale {scale}, cell {cell}");
            assert_eq!(noise.at([cell * scale + scale - 1]), expected);
        }
    }

    fn unit_white(cell: i32) -> f32 {
        Noise::new(Kind::White, 1).at([cell])
    }
}

#[test]
fn value_noise_runs_between_white_corners_along_each_curve() {
    let white = unit_cells(Kind::White);
    for (interpolation, curve) in CURVES {
        let builder = Noise::builder(Kind::Value, 11).scale(1.0).interpolation(interpolation);
        let noise = builder.build().unwrap();
        let mix = |a: f64, b: f64, t: f64| a + (b - a) * curve(t);
        for step in 0..=64 {
            let s = f64::from(step) / 64.0;
            let t = f64::from(step * 7 % 64) / 64.0;
            let edge = |y| mix(white.at([-3, y]).into(), white.at([-2, y]).into(), s);
            let expected = mix(edge(4), edge(5), t);
            let value = f64::from(noise.at([s - 3.0, t + 4.0]));
            assert!((value - expected).abs() < 2e-6, "{interpolation:?}: {value}, not {expected}");
        }
    }
}

#[test]
fn cubic_value_noise_is_the_catmull_rom_spline_through_white_corners() {
    let spline = |t: f64, at: &dyn Fn(i32) -> f64| {
        let [a, b, c, d] = [-1, 0, 1, 2].map(at);
        let cubic = 3.0 * (b - c) + d - a;
        b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * cubic))
    };
    // The spline is then spread over the range, as the manual describes.
    let spread = |value: f64| {
        let t = (0.5 + (value - 0.5) / 1.25).clamp(0.0, 1.0);
        3.0 * t * t - 2.0 * t * t * t
    };
    let white = unit_cells(Kind::White);
    let cubic = unit_cells(Kind::ValueCubic);
    for step in 0..64 {
        let [s, t, u] = [1, 7, 19].map(|stride| f64::from(step * stride % 64) / 64.0);
        let x = f64::from(step) + s;
        let line = spline(s, &|i| white.at([step + i]).into());
        let plane = spline(t, &|j| spline(s, &|i| white.at([step + i, j]).into()));
        let layer = |k| spline(t, &|j| spline(s, &|i| white.at([step + i, j, k]).into()));
        let expected = [line, plane, spline(u, &layer)].map(spread);
        let found = [cubic.at([x]), cubic.at([x, t]), cubic.at([x, t, u])];
        for (found, expected) in found.into_iter().zip(expected) {
            assert!((f64::from(found) - expected).abs() < 5e-5, "{found}, not {expected}");
        }
    }
}

#[test]
fn smoothing_weighs_the_centre_a_quarter_sides_an_eighth_and_corners_a_sixteenth() {
    let white = unit_cells(Kind::White);
    let smoothed = unit_cells(Kind::Smoothed);
    for (x, y) in (-20..20).map(|x| (x, 3 * x)) {
        let sum = |places: [[i32; 2]; 4]| {
            places.map(|[i, j]| white.at([x + i, y + j])).iter().sum::<f32>()
        };
        let average = white.at([x, y]) / 4.0
            + sum([[-1, 0], [1, 0], [0, -1], [0, 1]]) / 8.0
            + sum([[-1, -1], [1, -1], [-1, 1], [1, 1]]) / 16.0;
        // The average is then spread over the range, as the manual describes.
        let t = (0.5 + (average - 0.5) * 1.6).clamp(0.0, 1.0);
        assert!((smoothed.at([x, y]) - (3.0 * t * t - 2.0 * t * t * t)).abs() < 5e-5);
    }
}

#[test]
fn perlin_noise_on_a_line_crosses_its_middle_once_a_cell_at_the_same_place() {
    let row =
        Noise::builder(Kind::Perlin, 3).scale(100.0).build().unwrap().grid([0], [5001]).unwrap();
    let crosses = |x: usize| (row[x] - 0.5) * (row[x + 1] - 0.5) <= 0.0;
    assert!((0..100).any(|offset| (0..50).all(|cell| crosses(cell * 100 + offset))));
}

#[test]
fn simplex_noise_is_alike_in_every_direction() {
    let noise = unit_cells(Kind::Simplex);
    let places = || {
        (0..20_000).map(|index| [f64::from(index % 141) * 0.731, f64::from(index / 141) * 0.677])
    };
    let here: Vec<_> = places().map(|place| noise.at(place)).collect();
    let likeness = [0.0, 30.0, 45.0, 90.0, 135.0].map(|degrees: f64| {
        let (dy, dx) = degrees.to_radians().sin_cos();
        let there: Vec<_> =
            places().map(|[x, y]| noise.at([x + 0.25 * dx, y + 0.25 * dy])).collect();
        correlation(&here, &there)
    });
    assert!(likeness.iter().all(|each| (each - likeness[0]).abs() < 0.04), "{likeness:?}");
}

#[test]
fn cellular_noise_is_a_distance_with_one_zero_a_cell() {
    let row = Noise::builder(Kind::Cellular, 3)
        .scale(1024.0)
        .build()
        .unwrap()
        .grid([0], [40 * 1024])
        .unwrap();
    let hollows = row.windows(3).filter(|v| v[1] < v[0] && v[1] <= v[2] && v[1] < 0.001).count();
    assert!((39..=41).contains(&hollows), "{hollows}");
    let steady =
        row.windows(2).filter(|v| ((v[1] - v[0]).abs() * 1024.0 - 1.0).abs() < 0.01).count();
    assert!(steady > row.len() - 100);
}
