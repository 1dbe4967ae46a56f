//! Seeded noise, by point and by grid.
