use coinop_math::Random;

#[test]
fn the_numbers_are_splitmix64s() {
    let mut random = Random::new(1_234_567);
    let expected =
        [6_457_827_717_110_365_317, 3_203_168_211_198_807_973, 9_817_491_932_198_370_423];
    assert_eq!([(); 3].map(|()| random.seed()), expected);
}

#[test]
fn ranges_are_even_and_keep_their_bounds() {
    let mut random = Random::new(1);
    let mut counts = [0_i32; 6];
    for _ in 0..60_000 {
        counts[(random.range(-3..=2_i32) + 3) as usize] += 1;
        assert!((1e7..1e7 + 2.0).contains(&random.range(1e7..1e7 + 2.0_f32)));
    }
    // Four standard deviations.
    assert!(counts.iter().all(|count| (count - 10_000).abs() < 365), "{counts:?}");
    assert_eq!(random.range(5..5), 5);
    assert_eq!(random.pick::<u8>(&[]), None);
    assert_ne!(random.range(0..=u64::MAX), random.range(0..=u64::MAX));
}
