//! No two libraries give the same values, so each output is held against what such noise must be.

use crate::contestants::{CELL, SIDE};

/// Panics unless `values`, a square picture of the benchmark's area, is gradient noise with cells
/// of the right size and as many octaves as were asked for.
pub fn check(name: &str, values: &[f32], side: usize, octaves: u32) {
    assert!(values.iter().all(|value| value.abs() <= 1.5), "{name}: a value is out of range");
    let cell = CELL * side / SIDE;
    for stride in [1, side] {
        let change = |samples: usize| {
            let pairs = values.iter().zip(&values[samples * stride..]);
            pairs.map(|(a, b)| f64::from(a - b).powi(2)).sum::<f64>() / values.len() as f64
        };
        let unrelated = change(3 * cell);
        assert!(unrelated > 0.005, "{name}: the picture is flat");
        assert!(change(cell) > 0.7 * unrelated, "{name}: the cells are too large");
        // Over a sixteenth of a cell one octave hardly changes. Each further one adds as much again.
        let roughness = change(cell / 16) / unrelated;
        let expected = if octaves == 1 { 0.008..0.04 } else { 0.045..0.15 };
        assert!(expected.contains(&roughness), "{name}: a roughness of {roughness}");
    }
}
