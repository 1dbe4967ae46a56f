//! Bricks, a Coinop game.
