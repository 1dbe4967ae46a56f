use coinop_math::ease::*;

use crate::assert_near;

#[test]
fn curves_run_from_0_to_1_and_stay_there() {
    let check = |curve: fn(f32) -> f32, at_a_quarter: f32| {
        assert_eq!([-3.0, 0.0, 1.0, 3.0].map(curve), [0.0, 0.0, 1.0, 1.0]);
        assert_near(curve(0.25), at_a_quarter, 1e-4);
    };
    check(linear, 0.25);
    check(in_quad, 1.0 / 16.0);
    check(out_quad, 7.0 / 16.0);
    check(in_cubic, 1.0 / 64.0);
    check(out_cubic, 37.0 / 64.0);
    check(in_out_sine, 0.5 - 0.125_f32.sqrt());
    check(smoothstep, 5.0 / 32.0);
    check(in_back, -0.0641);
    check(out_back, 0.8174);
}

#[test]
fn the_back_curve_overshoots_by_a_tenth() {
    let highest = (0..=1000).map(|step| out_back(step as f32 / 1000.0)).fold(0.0, f32::max);
    assert_near(highest, 1.1, 1e-4);
}
