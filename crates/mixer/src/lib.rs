//! A game's mixer: voices, buses and space.
