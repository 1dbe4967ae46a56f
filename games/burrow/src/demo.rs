//! The demo, which plays a recorded way through each level.
//!
//! `demo.txt` has a line for each level, with the mark of one [`Move`] for each tenth of a second.
//! After a change to the levels or the rules, the example `plan_demo` writes it anew.

use coinop::prelude::*;

use crate::rules::{JUMP, Journey};

const WAYS: &str = include_str!("demo.txt");

/// The buttons that are held for a tenth of a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// What stands for it in `demo.txt`.
    pub mark: u8,
    /// −1 for left, 1 for right, or 0.
    pub run: i8,
    /// Whether jump is held.
    pub jumps: bool,
    /// Whether down is held.
    pub digs: bool,
}

impl Move {
    /// How long a move lasts.
    pub const STEPS: u32 = 6;

    /// Every move. The first holds nothing.
    #[rustfmt::skip]
    pub const ALL: [Self; 7] = [
        Self { mark: b'.',  run: 0,  jumps: false, digs: false },
        Self { mark: b'>',  run: 1,  jumps: false, digs: false },
        Self { mark: b'<',  run: -1, jumps: false, digs: false },
        Self { mark: b'^',  run: 0,  jumps: true,  digs: false },
        Self { mark: b'/',  run: 1,  jumps: true,  digs: false },
        Self { mark: b'\\', run: -1, jumps: true,  digs: false },
        Self { mark: b'v',  run: 0,  jumps: false, digs: true },
    ];

    /// The move that the demo makes in the next step.
    pub fn next(journey: &Journey) -> Self {
        let way = WAYS.lines().nth(journey.progress.level).unwrap_or_default();
        let mark = way.as_bytes().get((journey.course.steps / Self::STEPS) as usize);
        Self::ALL.into_iter().find(|it| Some(&it.mark) == mark).unwrap_or(Self::ALL[0])
    }

    /// Each action, and whether it is held.
    pub fn actions(self) -> [(Action, bool); 4] {
        [
            (Action::LEFT, self.run < 0),
            (Action::RIGHT, self.run > 0),
            (JUMP, self.jumps),
            (Action::DOWN, self.digs),
        ]
    }
}
