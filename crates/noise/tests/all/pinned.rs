//! Maps are stored as their seeds, so these values may never change, on any platform.

use coinop_noise::{Interpolation, Kind, Noise};

/// A kind, its values for seed 1 at one place in each number of dimensions, and its fingerprint.
#[rustfmt::skip]
const PINNED: [(Kind, [f32; 3], u64); 6] = [
    (Kind::White,    [0.83971775, 0.61394155, 0.9383812],  0x09b9_38a4_f4fa_5359),
    (Kind::Value,    [0.35113004, 0.35699493, 0.4027225],  0xa966_004a_0597_8a25),
    (Kind::Smoothed, [0.3442587,  0.15000352, 0.36072707], 0x883a_290d_b75a_a332),
    (Kind::Perlin,   [0.42752367, 0.86703026, 0.17933819], 0x528d_5415_100e_ad7d),
    (Kind::Simplex,  [0.30904865, 0.07493734, 0.5982907],  0x56f4_f20b_eb13_e11a),
    (Kind::Cellular, [0.17824614, 0.2952627,  0.33061397], 0x2e6a_9ba8_b7e8_6a47),
];

#[test]
fn values_are_those_of_the_first_release() {
    for (kind, values, bits) in PINNED {
        let noise = Noise::new(kind, 1);
        let now = [noise.at([12.5]), noise.at([12.5, -70.0]), noise.at([12.5, -70.0, 1000.0])];
        assert_eq!((now, fingerprint(kind)), (values, bits), "{kind:?}");
    }
}

/// FNV-1a over the bits of grids with every setting in use.
fn fingerprint(kind: Kind) -> u64 {
    use Interpolation::*;
    let plain = Noise::builder(kind, u64::MAX - 5).scale(5.3);
    let layered = plain.clone().octaves(5).persistence(0.6).lacunarity(2.1);
    let builders = [
        plain.clone().interpolation(Linear),
        plain.interpolation(Cosine).ridged(true),
        layered.clone().interpolation(Cubic).period([20, 12, 7]),
        layered.clone().ridged(true),
        layered,
    ];
    let grids = builders.into_iter().flat_map(|builder| {
        let noise = builder.build().unwrap();
        [noise.grid([-99], [200]), noise.grid([-9, -9], [30, 30]), noise.grid([-4; 3], [9; 3])]
    });
    grids.flat_map(Result::unwrap).fold(0xcbf2_9ce4_8422_2325, |hash, value| {
        (hash ^ u64::from(value.to_bits())).wrapping_mul(0x0100_0000_01b3)
    })
}

#[test]
fn cubic_and_warped_values_stay_as_they_were_first_made() {
    let warped = Noise::builder(Kind::Perlin, 1).warp(20.0, 50.0).build().unwrap();
    let now = [warped.at([12.5]), warped.at([12.5, -70.0]), warped.at([12.5, -70.0, 1000.0])];
    assert_eq!(
        (now, fingerprint(Kind::ValueCubic)),
        ([0.42176914, 0.82962465, 0.492369], 0x0cf6_9a2b_8b62_4aea)
    );
}
