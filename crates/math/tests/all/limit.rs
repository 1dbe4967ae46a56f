use coinop_math::{Limit, Rect};

#[test]
fn a_limit_holds_and_a_nan_is_passed_over() {
    let numbers = [-3.0, 2.0, 5.0, f32::NAN];
    assert_eq!(numbers.map(|number| number.at_least(2.0)), [2.0, 2.0, 5.0, 2.0]);
    assert_eq!(numbers.map(|number| number.at_most(2.0)), [-3.0, 2.0, 2.0, 2.0]);
    assert_eq!([1.0.at_least(f64::NAN), 1.0.at_most(f64::NAN)], [1.0, 1.0]);
}

#[test]
fn of_two_zeros_the_limit_wins() {
    for [zero, limit] in [[0.0, -0.0_f32], [-0.0, 0.0]] {
        assert_eq!(zero.at_least(limit).to_bits(), limit.to_bits());
        assert_eq!(zero.at_most(limit).to_bits(), limit.to_bits());
        assert_eq!(
            Rect::new(limit, 0.0, 1.0, 1.0).nearest([zero, 0.5]).x.to_bits(),
            limit.to_bits()
        );
    }
}
