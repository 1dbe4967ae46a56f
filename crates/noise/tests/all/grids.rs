use coinop_noise::{Error, Interpolation, Kind, Noise};
use fastrand::Rng;

use crate::KINDS;

fn any_noise(kind: Kind, rng: &mut Rng) -> Noise {
    use Interpolation::*;
    let builder = Noise::builder(kind, rng.u64(..))
        .scale([0.3, 1.0, 2.5, 7.0, 64.0][rng.usize(..5)])
        .interpolation([Linear, Cosine, Cubic, Quintic, Quintic, Quintic][rng.usize(..6)])
        .octaves([1, 1, 2, 5, 9][rng.usize(..5)])
        .lacunarity(1.5 + rng.f64())
        .ridged(rng.u8(..4) == 0);
    let builder = if rng.u8(..3) == 0 { builder.period([40, 6, 3]) } else { builder };
    let builder = if rng.u8(..5) == 0 { builder.warp(9.0, 13.0) } else { builder };
    builder.build().unwrap()
}

fn assert_grid_equals_points<const N: usize>(noise: &Noise, origin: [i64; N], size: [usize; N]) {
    let mut grid = vec![f32::NAN; size.iter().product()];
    noise.fill(origin, size, &mut grid).unwrap();
    for (index, value) in grid.into_iter().enumerate() {
        let mut rest = index;
        let place: [f64; N] = std::array::from_fn(|axis| {
            let along = rest % size[axis];
            rest /= size[axis];
            (origin[axis] + along as i64) as f64
        });
        assert_eq!(value.to_bits(), noise.at(place).to_bits(), "at {place:?} of {noise:?}");
    }
}

#[test]
fn a_grid_has_the_bits_of_its_points() {
    let mut rng = Rng::with_seed(1);
    for kind in KINDS {
        for _ in 0..40 {
            let noise = any_noise(kind, &mut rng);
            let [x, y, z] = [(); 3].map(|()| rng.i64(-50..20));
            assert_grid_equals_points(&noise, [x], [rng.usize(1..1200)]);
            assert_grid_equals_points(&noise, [x, y], [rng.usize(1..140), rng.usize(1..80)]);
            assert_grid_equals_points(&noise, [x, y, z], [rng.usize(1..80), rng.usize(1..12), 4]);
        }
        assert_grid_equals_points(&any_noise(kind, &mut rng), [-600, 1 << 33], [1300, 9]);
        assert_grid_equals_points(&any_noise(kind, &mut rng), [0, -5, 7], [3, 1100, 2]);
    }
}

fn assert_each_equals_points<const N: usize>(noise: &Noise, rng: &mut Rng) {
    let coordinate = |_| match rng.usize(..400) {
        index @ ..5 => [f64::NAN, f64::INFINITY, -1e300, 3e9, -4e7][index],
        _ => 2_000.0 * rng.f64() - 1_000.0,
    };
    let coordinates = Vec::from_iter((0..N * 203).map(coordinate));
    let points = coordinates.as_chunks::<N>().0;
    let mut values = vec![f32::NAN; points.len()];
    noise.at_each(points, &mut values).unwrap();
    for (point, value) in points.iter().zip(values) {
        assert_eq!(value.to_bits(), noise.at(*point).to_bits(), "at {point:?} of {noise:?}");
    }
}

#[test]
fn a_list_of_points_has_the_bits_of_each() {
    let mut rng = Rng::with_seed(2);
    for kind in KINDS {
        for _ in 0..40 {
            let noise = any_noise(kind, &mut rng);
            assert_each_equals_points::<1>(&noise, &mut rng);
            assert_each_equals_points::<2>(&noise, &mut rng);
            assert_each_equals_points::<3>(&noise, &mut rng);
        }
    }
    let error = Noise::new(Kind::Perlin, 1).at_each(&[[1, 2]; 3], &mut [0.0; 2]).unwrap_err();
    assert_eq!(error.to_string(), "there are 3 points, but the slice holds 2");
}

#[test]
fn chunks_meet_their_neighbours_exactly() {
    for kind in KINDS {
        let noise = Noise::builder(kind, 5).scale(13.7).octaves(4).build().unwrap();
        let whole = noise.grid([-33, -33], [66, 66]).unwrap();
        for (left, top) in [(0, 0), (33, 0), (0, 33), (33, 33)] {
            let chunk = noise.grid([left as i64 - 33, top as i64 - 33], [33, 33]).unwrap();
            for (y, row) in chunk.chunks(33).enumerate() {
                assert_eq!(row, &whole[(top + y) * 66 + left..][..33], "{kind:?}");
            }
        }
    }
}

#[test]
fn an_empty_grid_is_empty() {
    let noise = Noise::new(Kind::Perlin, 1);
    assert_eq!(noise.grid([0, 0], [0, 9]), Ok(vec![]));
    assert_eq!(noise.grid([0, 0, 0], [9, 9, 0]), Ok(vec![]));
}

#[test]
fn a_slice_of_the_wrong_length_is_an_error() {
    let error = Noise::new(Kind::Perlin, 1).fill([0, 0], [4, 4], &mut [0.0; 15]).unwrap_err();
    assert_eq!(error.to_string(), "the grid has 16 samples, but the slice holds 15");
}

#[test]
fn a_grid_beyond_all_memory_is_an_error() {
    let noise = Noise::new(Kind::Perlin, 1);
    for size in [[usize::MAX, 2], [usize::MAX / 2, 1]] {
        assert_eq!(noise.grid([0, 0], size), Err(Error::TooLarge { size: size.to_vec() }));
    }
}
