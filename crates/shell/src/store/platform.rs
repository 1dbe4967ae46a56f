use coinop_storage::{Disk, Files, Storage};
use std::path::PathBuf;
use std::sync::Arc;

/// What a game gets from the machine that it runs on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Platform {
    /// Where settings, scores and saves are kept.
    pub storage: Storage,
    /// Where exported settings, replays and screenshots go.
    pub files: Arc<dyn Files>,
    /// Whether slow work may go to another thread. If not, it is done within the step that asks.
    pub has_threads: bool,
    /// The desktop's languages, the most wanted first.
    pub languages: Vec<String>,
    /// The seed, unless the flags give one.
    pub seed: u64,
    /// The time at the start.
    pub time: Time,
    /// Whether shortcuts take Cmd in place of Ctrl.
    pub command_key: bool,
    /// Whether the program has a window of its own, which it may close. A browser's page has not.
    pub can_exit: bool,
    /// Whether the window can fill the screen. A page on an iPhone cannot.
    pub has_full_screen: bool,
    /// Whether what is stored may be gone at the next start, as in a frame in Safari.
    pub may_forget: bool,
    /// Whether a game that can be played online offers that. `--relay` allows it too.
    pub has_network: bool,
    /// How many bytes the replays of all high scores may take together.
    pub replay_budget: u64,
    /// The folder that settings are exported to and imported from, and that captures go to.
    pub documents: Option<PathBuf>,
    /// Under `coinop dev`, where a debug build leaves the player's place for the next one.
    pub dev_folder: Option<PathBuf>,
}

impl Platform {
    /// The environment variable in which `coinop dev` names the [`dev_folder`](Self::dev_folder).
    pub const DEV_VARIABLE: &str = "COINOP_DEV";
    /// The empty file in that folder by which it asks the game to end.
    pub const DEV_STOP_FILE: &str = "stop";

    /// An English desktop, with seed 0, one thread and no network, at the start of 1970.
    pub fn new(storage: Storage) -> Self {
        Self {
            storage,
            files: Arc::new(Disk),
            has_threads: false,
            languages: Vec::new(),
            seed: 0,
            time: Time::default(),
            command_key: false,
            can_exit: true,
            has_full_screen: true,
            may_forget: false,
            has_network: false,
            replay_budget: 64 << 20,
            documents: None,
            dev_folder: None,
        }
    }
}

/// A moment, and the time zone that it is shown in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// Seconds since the start of 1970, UTC.
    pub unix_seconds: i64,
    /// How far the local clock is ahead of UTC.
    pub utc_offset_seconds: i32,
}

impl Time {
    pub(crate) const SECONDS_A_DAY: i64 = 86_400;

    /// The day by UTC, counted from the start of 1970.
    pub(crate) fn day(self) -> i64 {
        self.unix_seconds.div_euclid(Self::SECONDS_A_DAY)
    }

    /// Another moment, on this one's local clock.
    pub(crate) fn local(self, unix_seconds: i64) -> i64 {
        unix_seconds.saturating_add(self.utc_offset_seconds.into())
    }
}
