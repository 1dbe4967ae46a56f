//! Tidies a field that is below zero in the rock.

use coinop::canvas::Vec2;

use super::Field;

/// A piece of rock with fewer corners than this is too small to be seen in time.
const SMALLEST_ISLAND: usize = 60;

/// Removes the crumbs that noise leaves in mid-air.
pub(super) fn clear_crumbs(field: &mut Field) {
    let mut is_seen = vec![false; field.values.len()];
    for start in 0..field.values.len() {
        let (mut island, mut open) = (Vec::new(), vec![start]);
        while let Some(index) = open.pop() {
            if field.values[index] <= 0.0 && !std::mem::replace(&mut is_seen[index], true) {
                island.push(index);
                open.extend(field.neighbours(index));
            }
        }
        let is_afloat = island.iter().all(|&index| field.neighbours(index).next().is_some());
        if is_afloat && island.len() < SMALLEST_ISLAND {
            island.into_iter().for_each(|index| field.values[index] = field.cell);
        }
    }
}

/// Replaces each value by the distance to the rock's surface, and keeps its sign.
pub(super) fn measure(field: &mut Field) {
    let count = field.values.len();
    let mut nearest = vec![Vec2::splat(1e6); count];
    // Each corner takes the nearest point of the surface that a neighbour knows of, or that lies
    // between the two. A sweep down and a sweep up carry those everywhere.
    for index in (0..count).chain((0..count).rev()) {
        let (place, here) = (field.place(index), field.values[index]);
        for other in field.neighbours(index) {
            let there = field.values[other];
            let offered = match (here > 0.0) == (there > 0.0) {
                true => nearest[other],
                false => place.lerp(field.place(other), here / (here - there)),
            };
            if place.distance(offered) < place.distance(nearest[index]) {
                nearest[index] = offered;
            }
        }
    }
    for (index, surface) in nearest.into_iter().enumerate() {
        // The field's edge has no neighbours, and keeps its rough value.
        if field.neighbours(index).next().is_some() {
            field.values[index] =
                field.place(index).distance(surface).copysign(field.values[index]);
        }
    }
}
