use coinop_noise::{Kind, Noise};

#[test]
fn a_warp_of_no_distance_changes_nothing() {
    let builder = Noise::builder(Kind::Simplex, 3).octaves(3);
    let [plain, warped] = [builder.clone(), builder.warp(0.0, 9.0)].map(|it| it.build().unwrap());
    assert_eq!(plain.grid([-9, -9], [40, 40]), warped.grid([-9, -9], [40, 40]));
}

/// White noise names the cell that it is read in, so it shows where each position went.
#[test]
fn a_warp_moves_positions_smoothly_up_to_its_distance_and_each_axis_in_its_own_way() {
    let plain = Noise::new(Kind::White, 5);
    let warped = Noise::builder(Kind::White, 5).warp(20.0, 200.0).build().unwrap();
    let offset = |x: i32| {
        let mut within_reach = (-20..=20).flat_map(|dx| (-20..=20).map(move |dy| [dx, dy]));
        let value = warped.at([x, x / 2]);
        within_reach.find(|[dx, dy]| plain.at([x + dx, x / 2 + dy]) == value).unwrap()
    };
    let offsets = Vec::from_iter((0..2_000).step_by(4).map(offset));
    for axis in 0..2 {
        assert!(offsets.iter().any(|it| it[axis] > 7) && offsets.iter().any(|it| it[axis] < -7));
        assert!(offsets.windows(2).all(|pair| (pair[0][axis] - pair[1][axis]).abs() <= 3));
    }
    assert!(offsets.iter().any(|[dx, dy]| dx * dy < -25));
}

#[test]
fn a_warped_noise_repeats_exactly_with_its_period() {
    let builder = Noise::builder(Kind::Perlin, 4).scale(7.3).warp(6.1, 11.0).period([50, 30]);
    let noise = builder.build().unwrap();
    assert_eq!(noise.grid([0, 0], [50, 30]), noise.grid([50_000_000, -60], [50, 30]));
    for y in (0..30).map(f64::from) {
        assert!((noise.at([-0.001, y]) - noise.at([0.001, y])).abs() < 0.005);
    }
}
