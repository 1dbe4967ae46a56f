//! The rule of one table.

use std::cmp::Ordering;

/// The rule of a table: its name, whether higher or lower wins, and how many places it has.
///
/// ```
/// let laps = coinop_highscores::Table::lowest("laps").length(5);
/// assert_eq!(laps.name(), "laps");
/// assert_eq!(laps.places(), 5);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    name: String,
    lowest_wins: bool,
    places: usize,
}

impl Table {
    /// The most places that a table can have.
    pub const MAX_LENGTH: usize = 1000;

    /// A table of ten places where the highest value wins. Scores are stored under `name`.
    pub fn highest(name: impl Into<String>) -> Self {
        Self { name: name.into(), lowest_wins: false, places: 10 }
    }

    /// A table of ten places where the lowest value wins.
    pub fn lowest(name: impl Into<String>) -> Self {
        Self { lowest_wins: true, ..Self::highest(name) }
    }

    /// Sets the number of places, up to [`MAX_LENGTH`](Self::MAX_LENGTH).
    #[must_use]
    pub fn length(self, places: usize) -> Self {
        Self { places: places.min(Self::MAX_LENGTH), ..self }
    }

    /// Another table with the same rule.
    #[must_use]
    pub fn renamed(&self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..*self }
    }

    /// The name that its scores are stored under.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of places.
    pub fn places(&self) -> usize {
        self.places
    }

    /// The place, from 1, of the entry at `index` in the sorted list, if the table is that long.
    pub(crate) fn place_at(&self, index: usize) -> Option<usize> {
        if index < self.places { Some(index + 1) } else { None }
    }

    /// Orders the better value first.
    pub(crate) fn compare(&self, a: i64, b: i64) -> Ordering {
        if self.lowest_wins { a.cmp(&b) } else { b.cmp(&a) }
    }
}
