//! Scenes, their stack and a fixed-step clock for any game engine.
