use coinop_math::{self as math, Random};

#[test]
fn the_functions_agree_with_double_precision() {
    let mut random = Random::new(1);
    for _ in 0..2000 {
        let x = random.range(0.01..1.0_f32);
        let y = random.range(-9.0..9.0_f32);
        let exact_x = f64::from(x);
        let exact_y = f64::from(y);
        let results = [
            ("sin", math::sin(y), exact_y.sin()),
            ("cos", math::cos(y), exact_y.cos()),
            ("tan", math::tan(y), exact_y.tan()),
            ("asin", math::asin(x), exact_x.asin()),
            ("acos", math::acos(x), exact_x.acos()),
            ("atan", math::atan(y), exact_y.atan()),
            ("atan2", math::atan2(y, x), exact_y.atan2(exact_x)),
            ("tanh", math::tanh(y), exact_y.tanh()),
            ("sqrt", math::sqrt(x), exact_x.sqrt()),
            ("cbrt", math::cbrt(y), exact_y.cbrt()),
            ("hypot", math::hypot(x, y), exact_x.hypot(exact_y)),
            ("powf", math::powf(x, y), exact_x.powf(exact_y)),
            ("powi", math::powi(y, -3), exact_y.powi(-3)),
            ("exp", math::exp(y), exact_y.exp()),
            ("exp2", math::exp2(y), exact_y.exp2()),
            ("ln", math::ln(x), exact_x.ln()),
            ("log2", math::log2(x), exact_x.log2()),
            ("log10", math::log10(x), exact_x.log10()),
        ];
        for (name, found, exact) in results {
            let error = (f64::from(found) / exact - 1.0).abs();
            assert!(error < 3e-7, "{name} at {x}, {y}: {found} is not {exact}");
        }
    }
}
