//! A menu in the game's picture, beside the thing that it is about.
