//! Each library, set to the same noise: cells of 64 samples, each octave half as strong and twice
//! as fine as the last.

use std::hint::black_box;

use fastnoise_lite::{FastNoiseLite, FractalType, NoiseType};
use noise::{MultiFractal, NoiseFn};
use noise_functions::Noise as _;
use quick_noise::simd::dispatch_simd;

pub const SIDE: usize = 1024;
pub const CELL: usize = 64;
const FREQUENCY: f32 = 1.0 / CELL as f32;

type Fill<'a> = Box<dyn Fn(&mut [f32]) + 'a>;

pub struct Contestant<'a> {
    pub name: &'static str,
    pub fill: Fill<'a>,
}

pub fn by_grid(octaves: u32) -> [Contestant<'static>; 2] {
    let ours = coinop(octaves);
    let ours = move |grid: &mut [f32]| ours.fill([0, 0], [SIDE, SIDE], grid).unwrap();
    let theirs = move |grid: &mut [f32]| quick_noise_grid(octaves, grid);
    [
        Contestant { name: "coinop", fill: Box::new(ours) },
        Contestant { name: "quick-noise", fill: Box::new(theirs) },
    ]
}

pub fn by_point(octaves: u32, places: &[[f32; 2]]) -> [Contestant<'_>; 4] {
    let ours = coinop(octaves);

    let mut lite = FastNoiseLite::with_seed(1);
    lite.set_noise_type(Some(NoiseType::Perlin));
    lite.set_frequency(Some(FREQUENCY));
    lite.set_fractal_type((octaves > 1).then_some(FractalType::FBm));
    lite.set_fractal_octaves(Some(octaves as i32));

    let plain = noise_functions::Perlin;
    let functions = if octaves == 1 {
        let plain = plain.frequency(FREQUENCY);
        each("noise-functions", places, move |place| plain.sample2(place))
    } else {
        let layered = plain.fbm(octaves, 0.5, 2.0).frequency(FREQUENCY);
        each("noise-functions", places, move |place| layered.sample2(place))
    };

    let noise = if octaves == 1 {
        let plain = noise::Perlin::new(1);
        each("noise", places, move |place| plain.get(place.map(|at| (at * FREQUENCY).into())) as _)
    } else {
        let layered = noise::Fbm::<noise::Perlin>::new(1).set_octaves(octaves as usize);
        let layered = layered.set_frequency(FREQUENCY.into()).set_lacunarity(2.0);
        each("noise", places, move |place| layered.get(place.map(f64::from)) as f32)
    };

    [
        each("coinop", places, move |place| ours.at(place)),
        each("fastnoise-lite", places, move |[x, y]| lite.get_noise_2d(x, y)),
        functions,
        noise,
    ]
}

fn each<'a>(
    name: &'static str,
    places: &'a [[f32; 2]],
    at: impl Fn([f32; 2]) -> f32 + 'a,
) -> Contestant<'a> {
    let fill = move |values: &mut [f32]| {
        for (value, &place) in values.iter_mut().zip(black_box(places)) {
            *value = at(place);
        }
    };
    Contestant { name, fill: Box::new(fill) }
}

pub fn coinop(octaves: u32) -> coinop_noise::Noise {
    let builder = coinop_noise::Noise::builder(coinop_noise::Kind::Perlin, 1);
    builder.scale(CELL as f64).octaves(octaves).build().unwrap()
}

/// Without the dispatch, quick-noise is 25 to 45 times slower.
#[dispatch_simd(A)]
fn quick_noise_grid(octaves: u32, grid: &mut [f32]) {
    quick_noise::Grid::<2, A>::new(SIDE, SIDE)
        .builder::<quick_noise::Fbm, quick_noise::Perlin>()
        .octaves(octaves as usize)
        .frequency(FREQUENCY)
        .fill(grid);
}
