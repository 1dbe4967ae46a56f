use crate::{Error, Interpolation, Kind, Noise, Point};

/// The settings of a [`Noise`], from [`Noise::builder`].
///
/// ```
/// use coinop_noise::{Kind, Noise};
///
/// let clouds = Noise::builder(Kind::Simplex, 7).octaves(4).period([256, 256]).build()?;
/// assert_eq!(clouds.at([10, 20]), clouds.at([266, 20]));
/// assert!(Noise::builder(Kind::Simplex, 7).octaves(0).build().is_err());
/// # Ok::<(), coinop_noise::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
#[must_use]
pub struct Builder {
    pub(crate) kind: Kind,
    pub(crate) seed: u64,
    pub(crate) scale: f64,
    pub(crate) interpolation: Interpolation,
    pub(crate) octaves: u32,
    pub(crate) persistence: f64,
    pub(crate) lacunarity: f64,
    pub(crate) ridged: bool,
    pub(crate) period: [Option<f64>; 3],
    pub(crate) warp_distance: f64,
    pub(crate) warp_scale: f64,
}

impl Builder {
    pub(crate) fn new(kind: Kind, seed: u64) -> Self {
        Self {
            kind,
            seed,
            scale: kind.default_scale(),
            interpolation: Interpolation::default(),
            octaves: 1,
            persistence: 0.5,
            lacunarity: 2.0,
            ridged: false,
            period: [None; 3],
            warp_distance: 0.0,
            warp_scale: 1.0,
        }
    }

    /// The width of a cell, and so roughly of a hill, in units of the coordinates: from 10⁻⁶ to
    /// 10⁹. The default is 32, or 1 for white noise.
    pub fn scale(self, scale: f64) -> Self {
        Self { scale, ..self }
    }

    /// How value and Perlin noise interpolate across a cell. The default is quintic. Other kinds,
    /// and [`Kind::ValueCubic`] with them, ignore it.
    pub fn interpolation(self, interpolation: Interpolation) -> Self {
        Self { interpolation, ..self }
    }

    /// How many layers of ever finer noise are added up, from 1 to 32. The default is 1.
    pub fn octaves(self, octaves: u32) -> Self {
        Self { octaves, ..self }
    }

    /// Each octave's amplitude relative to the one before, from 0 to 4. The default is 0.5.
    pub fn persistence(self, persistence: f64) -> Self {
        Self { persistence, ..self }
    }

    /// Each octave's frequency relative to the one before, from 1 to 16. The default is 2.
    pub fn lacunarity(self, lacunarity: f64) -> Self {
        Self { lacunarity, ..self }
    }

    /// Whether each octave is folded about its middle, which makes sharp crests of value 1.
    pub fn ridged(self, ridged: bool) -> Self {
        Self { ridged, ..self }
    }

    /// Makes the noise repeat along the first `N` axes after these many units, each from 10⁻⁶ to
    /// 10⁹. Cells are stretched a little until a whole number of them fits.
    pub fn period<const N: usize>(self, period: impl Point<N>) -> Self {
        const { assert!(N <= 3, "noise has at most three dimensions") };
        let mut lengths = period.coordinates().into_iter();
        Self { period: std::array::from_fn(|_| lengths.next()), ..self }
    }

    /// Bends the pattern into swirls, as of marble or a coast: each coordinate is first moved by up
    /// to `distance` units (0 to 10⁹), by a Perlin noise whose cells are `scale` units wide (10⁻⁶
    /// to 10⁹).
    pub fn warp(self, distance: f64, scale: f64) -> Self {
        Self { warp_distance: distance, warp_scale: scale, ..self }
    }

    /// The noise, or an error that names the setting which is out of its range.
    pub fn build(self) -> Result<Noise, Error> {
        check("scale", self.scale, 1e-6, 1e9)?;
        check("octaves", self.octaves.into(), 1.0, 32.0)?;
        check("persistence", self.persistence, 0.0, 4.0)?;
        check("lacunarity", self.lacunarity, 1.0, 16.0)?;
        check("warp distance", self.warp_distance, 0.0, 1e9)?;
        check("warp scale", self.warp_scale, 1e-6, 1e9)?;
        for period in self.period.into_iter().flatten() {
            check("period", period, 1e-6, 1e9)?;
        }
        Ok(Noise::from_valid(&self))
    }
}

fn check(name: &'static str, value: f64, min: f64, max: f64) -> Result<(), Error> {
    if (min..=max).contains(&value) {
        Ok(())
    } else {
        Err(Error::OutOfRange { name, value, min, max })
    }
}
