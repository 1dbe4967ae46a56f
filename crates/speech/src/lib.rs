//! A formant speech synthesizer for games.
