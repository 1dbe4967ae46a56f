//! What a game's tests use: the headless player, the bot, and the checks of texts, saves and flashes.

#[cfg(feature = "assets")]
mod check_assets;
mod check_flashes;
mod check_saves;
mod check_texts;
mod explore;
mod headless;
mod widgets;

pub use explore::Bug;
pub use headless::Headless;
