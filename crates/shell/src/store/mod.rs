//! What is kept between runs: options, scores and saves, and the platform that keeps them.

mod accessibility;
mod display;
mod options;
mod platform;
mod profiles;
mod replays;
mod save_files;
mod saves;
mod scores;
mod setting;
mod worker;

pub(crate) use accessibility::{Accessibility, SPEEDS, TEXT_SIZES};
pub use display::{Display, RenderMode};
pub(crate) use display::{MAX_SIDE, MIN_SIZE, window_size};
pub use options::Options;
pub(crate) use options::{MAX_NAME, VOLUMES};
pub use platform::{Platform, Time};
pub(crate) use profiles::{Profile, Profiles};
pub(crate) use replays::{ScoreReplays, keep_crash};
pub(crate) use save_files::{ListedSave, belongs_to};
pub(crate) use saves::{Encoder, NewSave, SaveReport, SaveStore};
pub use scores::Scores;
pub(crate) use scores::ShownTable;
pub use setting::Setting;
pub(crate) use setting::{AnySetting, Scale};
