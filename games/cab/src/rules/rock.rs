//! Tidies a field that is below zero in the rock.

use coinop::math::{Cell, ScalarField, Vec2};

/// A piece of rock with fewer corners than this is too small to be seen in time.
const SMALLEST_ISLAND: usize = 60;
const OPEN_AIR: f32 = 10.0;

/// Removes the specks of rock that noise leaves in mid-air.
pub(super) fn remove_small_islands(field: &mut ScalarField) {
    let mut is_seen = field.samples().map(|_| false);
    for start in field.samples().cells() {
        let mut island = Vec::new();
        let mut open = vec![start];
        while let Some(corner) = open.pop() {
            if field.samples()[corner] <= 0.0 && !is_seen[corner] {
                is_seen[corner] = true;
                island.push(corner);
                if !field.samples().is_edge(corner) {
                    open.extend(field.samples().neighbors8(corner));
                }
            }
        }
        if island.len() < SMALLEST_ISLAND
            && !island.iter().any(|&corner| field.samples().is_edge(corner))
        {
            for corner in island {
                field.set(corner, OPEN_AIR);
            }
        }
    }
}

/// Replaces each value by the distance to the rock's surface, and keeps its sign.
pub(super) fn measure(field: &mut ScalarField) {
    // The field's edge keeps its rough value.
    let inner: Vec<Cell> =
        field.samples().cells().filter(|&corner| !field.samples().is_edge(corner)).collect();
    let mut nearest = field.samples().map(|_| Vec2::splat(1e6));
    // Each corner takes the nearest point of the surface that a neighbour knows of, or that lies
    // between the two. A sweep down and a sweep up carry those everywhere.
    for &corner in inner.iter().chain(inner.iter().rev()) {
        let position = field.position(corner);
        let here = field.samples()[corner];
        for other in field.samples().neighbors8(corner) {
            let there = field.samples()[other];
            let offered = match (here > 0.0) == (there > 0.0) {
                true => nearest[other],
                false => position.lerp(field.position(other), here / (here - there)),
            };
            if position.distance(offered) < position.distance(nearest[corner]) {
                nearest[corner] = offered;
            }
        }
    }
    for corner in inner {
        let distance = field.position(corner).distance(nearest[corner]);
        field.set(corner, distance.copysign(field.samples()[corner]));
    }
}
