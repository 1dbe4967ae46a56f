//! A game's texts in the player's language, and a check of translations.
