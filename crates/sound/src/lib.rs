//! Samples, sources, effects, resampling and sound files.
