/// How a game ended. A bare number converts to a lost game with that score.
///
/// ```
/// # use coinop_shell::Outcome;
/// assert_eq!(Outcome::from(120), Outcome::lost().score(120));
/// assert!(Outcome::won().score(42).table("seconds").won);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the player won.
    pub won: bool,
    /// Which of several players won, counted from 0.
    pub winner: Option<usize>,
    /// What goes into the table.
    pub score: Option<i64>,
    /// The name of that table; the game's first if `None`.
    pub table: Option<String>,
    /// The place that the score took, from 1. The shell fills it in for the end screen.
    pub place: Option<usize>,
}

impl Outcome {
    /// The player won, with no score yet.
    pub fn won() -> Self {
        Self { won: true, ..Self::default() }
    }

    /// One of several players won, counted from 0. The end screen names them.
    pub fn won_by(player: usize) -> Self {
        Self { winner: Some(player), ..Self::won() }
    }

    /// The player lost, with no score yet.
    pub fn lost() -> Self {
        Self::default()
    }

    /// Sets the score.
    #[must_use]
    pub fn score(self, score: impl TryInto<i64>) -> Self {
        Self { score: Some(score.try_into().unwrap_or(i64::MAX)), ..self }
    }

    /// Sets the table.
    #[must_use]
    pub fn table(self, name: impl Into<String>) -> Self {
        Self { table: Some(name.into()), ..self }
    }
}

macro_rules! from_scores {
    ($($whole:ty)*) => {$(
        impl From<$whole> for Outcome {
            fn from(score: $whole) -> Self {
                Self::lost().score(score)
            }
        }
    )*};
}

from_scores!(i32 i64 u16 u32 u64 usize);
