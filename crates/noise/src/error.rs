/// Why noise could not be set up, or a grid not be filled.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting lies outside its range, or is not a number.
    #[error("{name} must be from {min} to {max}, not {value}")]
    OutOfRange {
        /// The setting, named as its method of [`Builder`](crate::Builder).
        name: &'static str,
        /// What was given.
        value: f64,
        /// The least that is allowed.
        min: f64,
        /// The most that is allowed.
        max: f64,
    },
    /// The slice to fill is not as long as the grid.
    #[error("the grid has {samples} samples, but the slice holds {slice}")]
    WrongLength {
        /// The product of the grid's sides.
        samples: usize,
        /// The length of the slice.
        slice: usize,
    },
    /// The slice to fill is not as long as the list of points.
    #[error("there are {points} points, but the slice holds {slice}")]
    WrongCount {
        /// The number of points.
        points: usize,
        /// The length of the slice.
        slice: usize,
    },
    /// The grid does not fit in memory.
    #[error("a grid of {size:?} samples does not fit in memory")]
    TooLarge {
        /// The grid's sides.
        size: Vec<usize>,
    },
}
