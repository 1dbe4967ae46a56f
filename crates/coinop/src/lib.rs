//! Everything around the rules of a small 2D game.
#[cfg(feature = "canvas")]
pub use coinop_canvas as canvas;
#[cfg(feature = "highscores")]
pub use coinop_highscores as highscores;
#[cfg(feature = "i18n-texts")]
pub use coinop_i18n_texts as i18n_texts;
#[cfg(feature = "input")]
pub use coinop_input as input;
#[cfg(feature = "mixer")]
pub use coinop_mixer as mixer;
#[cfg(feature = "noise")]
pub use coinop_noise as noise;
#[cfg(feature = "overlay-menu")]
pub use coinop_overlay_menu as overlay_menu;
#[cfg(feature = "scene")]
pub use coinop_scene as scene;
#[cfg(feature = "shell")]
pub use coinop_shell as shell;
#[cfg(feature = "sound")]
pub use coinop_sound as sound;
#[cfg(feature = "speech")]
pub use coinop_speech as speech;
#[cfg(feature = "storage")]
pub use coinop_storage as storage;
#[cfg(feature = "synth")]
pub use coinop_synth as synth;
#[cfg(feature = "window")]
pub use coinop_window as window;
