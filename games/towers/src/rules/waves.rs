//! Who comes when, and how tough.

use serde::{Deserialize, Serialize};

use super::BugKind::{self, Ant, Beetle, Queen, Spider, Wasp};

/// Bugs that come one after another: their kind, how many, the step at which the first comes, and
/// the steps between two.
pub type Group = (BugKind, u32, u32, u32);

/// Each wave's factor on health, and its groups.
#[rustfmt::skip]
pub const WAVES: [(f32, &[Group]); 20] = [
    ( 1.0, &[(Ant,     8, 0, 60)]),
    ( 1.2, &[(Ant,    14, 0, 38)]),
    ( 1.4, &[(Ant,     8, 0, 40), (Spider,  6, 360, 45)]),
    ( 1.6, &[(Beetle,  4, 0, 90), (Ant,    12, 300, 26)]),
    ( 1.9, &[(Wasp,   12, 0, 48)]),
    ( 2.2, &[(Ant,    26, 0, 16), (Spider,  6, 560, 30)]),
    ( 2.5, &[(Queen,   1, 0,  1), (Ant,    10, 200, 40)]),
    ( 3.0, &[(Spider, 22, 0, 26)]),
    ( 3.4, &[(Beetle,  8, 0, 60), (Wasp,    8, 420, 40)]),
    ( 3.9, &[(Ant,    30, 0, 14), (Beetle,  5, 120, 70)]),
    ( 4.5, &[(Wasp,   18, 0, 30), (Spider,  8, 480, 22)]),
    ( 5.1, &[(Beetle, 14, 0, 44)]),
    ( 5.8, &[(Ant,    24, 0, 13), (Spider, 18, 330, 18)]),
    ( 6.3, &[(Queen,   2, 0, 300), (Wasp,  10, 420, 36)]),
    ( 7.3, &[(Spider, 34, 0, 15)]),
    ( 8.1, &[(Beetle, 10, 0, 40), (Ant,    32, 300, 11)]),
    ( 9.0, &[(Wasp,   28, 0, 22)]),
    (10.0, &[(Beetle, 14, 0, 36), (Spider, 18, 600, 16)]),
    (11.0, &[(Ant,    40, 0, 10), (Wasp,   16, 240, 26), (Beetle,  6,   0, 60)]),
    (12.0, &[(Queen,   3, 0, 260), (Beetle, 8,  80, 70), (Spider, 16, 900, 20)]),
];

/// How hard a game is. Each has its own score table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    /// From the easiest on.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The name of its score table.
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    /// The lives at the start.
    pub fn lives(self) -> u32 {
        [25, 20, 10][self as usize]
    }

    pub(super) fn gold(self) -> u32 {
        [220, 180, 160][self as usize]
    }

    pub(super) fn toughness(self) -> f32 {
        [0.6, 0.8, 1.0][self as usize]
    }
}
