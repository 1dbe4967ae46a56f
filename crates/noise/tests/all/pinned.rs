//! Maps are stored as their seeds, so these values may never change, on any platform.

use coinop_noise::{Interpolation, Kind, Noise};

use crate::KINDS;

#[test]
fn print() {
    for kind in KINDS {
        let noise = Noise::new(kind, 1);
        println!(
            "PIN        (Kind::{kind:?}, {:?}, {:#018x}),",
            [noise.at([12.5]), noise.at([12.5, -70.0]), noise.at([12.5, -70.0, 1000.0])],
            fingerprint(kind)
        );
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
