use crate::field::{Field, in_space};
use crate::{Builder, Error, Kind, Point};

/// Noise of one kind and seed, to be read in one, two or three dimensions.
///
/// ```
/// use coinop_noise::{Kind, Noise};
///
/// let height = Noise::new(Kind::Perlin, 7);
/// assert!((0.0..=1.0).contains(&height.at([12.5, -3.0])));
///
/// let map = height.grid([0, 0], [40, 30])?;
/// assert_eq!(map[2 * 40 + 5], height.at([5, 2]));
/// # Ok::<(), coinop_noise::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Noise {
    line: Field<1>,
    plane: Field<2>,
    space: Field<3>,
}

impl Noise {
    /// One octave of noise, with cells 32 units wide (1 unit for white noise).
    pub fn new(kind: Kind, seed: u64) -> Self {
        Self::from_valid(&Builder::new(kind, seed))
    }

    /// Starts a noise with a scale, octaves, ridges, a warp or a period of your choice.
    pub fn builder(kind: Kind, seed: u64) -> Builder {
        Builder::new(kind, seed)
    }

    pub(crate) fn from_valid(settings: &Builder) -> Self {
        Self {
            line: Field::new(settings),
            plane: Field::new(settings),
            space: Field::new(settings),
        }
    }

    /// The value, from 0 to 1, at `[x]`, `[x, y]`, `[x, y, z]` or a [`Vec2`](crate::Vec2). NaN
    /// counts as 0.
    #[inline]
    pub fn at<const N: usize>(&self, point: impl Point<N>) -> f32 {
        const { assert!(1 <= N && N <= 3, "noise has one, two or three dimensions") };
        match *point.coordinates().as_slice() {
            [x] => self.line.at(x, 0.0, 0.0),
            [x, y] => self.plane.at(x, y, 0.0),
            [x, y, z] => self.space.at(x, y, z),
            _ => unreachable!(),
        }
    }

    /// Fills `out` with the values at `points`, such as the places of all particles.
    ///
    /// The values equal those of [`at`](Self::at) bit for bit, and come several times as fast. It
    /// is an error if `out` is not as long as `points`.
    pub fn at_each<const N: usize>(
        &self,
        points: &[impl Point<N> + Copy],
        out: &mut [f32],
    ) -> Result<(), Error> {
        const { assert!(1 <= N && N <= 3, "noise has one, two or three dimensions") };
        if points.len() != out.len() {
            return Err(Error::WrongCount { points: points.len(), slice: out.len() });
        }
        let points = points.iter().map(|point| in_space(point.coordinates()));
        match N {
            1 => self.line.at_each(points.map(|[x, _, _]| [x]), out),
            2 => self.plane.at_each(points.map(|[x, y, _]| [x, y]), out),
            _ => self.space.at_each(points, out),
        }
        Ok(())
    }

    /// Fills `out` with the values at the whole-numbered positions of a box, from `origin` on and
    /// `size` long on each axis. x runs fastest, then y, then z.
    ///
    /// The values equal those of [`at`](Self::at) bit for bit, so neighbouring chunks meet exactly.
    /// It is an error if `out` is not as long as the box.
    pub fn fill<const N: usize>(
        &self,
        origin: [i64; N],
        size: [usize; N],
        out: &mut [f32],
    ) -> Result<(), Error> {
        const { assert!(1 <= N && N <= 3, "noise has one, two or three dimensions") };
        let samples = count_samples(&size)?;
        if samples != out.len() {
            return Err(Error::WrongLength { samples, slice: out.len() });
        }
        match (origin.as_slice(), size.as_slice()) {
            (&[x], &[w]) => self.line.fill([x], [w], out),
            (&[x, y], &[w, h]) => self.plane.fill([x, y], [w, h], out),
            (&[x, y, z], &[w, h, d]) => self.space.fill([x, y, z], [w, h, d], out),
            _ => unreachable!(),
        }
        Ok(())
    }

    /// Like [`fill`](Self::fill), into a new vector. It is an error if that does not fit in memory.
    pub fn grid<const N: usize>(
        &self,
        origin: [i64; N],
        size: [usize; N],
    ) -> Result<Vec<f32>, Error> {
        let samples = count_samples(&size)?;
        let mut values = Vec::new();
        values.try_reserve_exact(samples).map_err(|_| Error::TooLarge { size: size.to_vec() })?;
        values.resize(samples, 0.0);
        self.fill(origin, size, &mut values)?;
        Ok(values)
    }
}

fn count_samples(size: &[usize]) -> Result<usize, Error> {
    let product = size.iter().try_fold(1_usize, |product, &side| product.checked_mul(side));
    product.ok_or_else(|| Error::TooLarge { size: size.to_vec() })
}
