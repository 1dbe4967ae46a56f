//! Interleaved runs, measured in the thread's CPU time.

use std::hint::black_box;

use cpu_time::ThreadTime;

use crate::native::{self, Native};
use crate::one_core;
use crate::times::{Row, Runs, Times};

/// The CPU time that this thread spends on `work`. Unlike wall time, it leaves out the moments
/// when another program had the core. It also leaves out other threads' work.
pub fn cpu_seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = ThreadTime::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

/// How the time of one run is shown.
#[derive(Clone, Copy)]
pub enum Unit {
    /// Milliseconds for the whole run.
    Milliseconds,
    /// Nanoseconds for each named thing, of which a run does so many.
    NanosecondsPer(&'static str, usize),
}

impl Unit {
    fn of(self, seconds: f64) -> f64 {
        match self {
            Self::Milliseconds => seconds * 1e3,
            Self::NanosecondsPer(_, count) => seconds * 1e9 / count as f64,
        }
    }

    fn label(self) -> String {
        match self {
            Self::Milliseconds => "ms".into(),
            Self::NanosecondsPer(thing, _) => format!("ns per {thing}"),
        }
    }
}

struct Contestant<'a> {
    name: String,
    is_peer: bool,
    work: Box<dyn FnMut() + 'a>,
    plain_seconds: Vec<f64>,
    native_seconds: Vec<f64>,
}

/// One job, done by several contestants in turn. The first one entered is ours.
pub struct Race<'a> {
    title: String,
    unit: Unit,
    rounds: usize,
    contestants: Vec<Contestant<'a>>,
}

impl<'a> Race<'a> {
    /// A race of 21 rounds, with nobody in it yet. The title must be the same in both builds.
    pub fn new(title: impl Into<String>, unit: Unit) -> Self {
        Self { title: title.into(), unit, rounds: 21, contestants: Vec::new() }
    }

    /// How many timed runs each contestant gets, after one that warms it up.
    pub fn rounds(mut self, rounds: usize) -> Self {
        self.rounds = rounds.max(1);
        self
    }

    /// Adds a contestant: first ours, and then the peers, which run in both builds. A run should
    /// take 0.1 ms or more, since reading the clock takes a system call.
    pub fn enter<T>(self, name: impl Into<String>, work: impl FnMut() -> T + 'a) -> Self {
        let is_peer = !self.contestants.is_empty();
        self.add(name.into(), is_peer, work)
    }

    /// Adds a further contestant that is no peer, and so runs in the plain build alone.
    pub fn enter_ours<T>(self, name: impl Into<String>, work: impl FnMut() -> T + 'a) -> Self {
        self.add(name.into(), false, work)
    }

    /// Runs the race and prints its table.
    pub fn run(mut self) -> Times {
        let warm_ups: Vec<f64> =
            self.contestants.iter_mut().map(|it| cpu_seconds(&mut it.work)).collect();
        if native::is_child() {
            native::serve(&self.title, |index| cpu_seconds(&mut self.contestants[index].work));
            // Nobody reads the child's figures, but its `main` needs some to go on.
            for (contestant, seconds) in self.contestants.iter_mut().zip(warm_ups) {
                contestant.plain_seconds.push(seconds);
            }
        } else if let Some(native) = &mut *Native::join(&self.title) {
            one_core::share_with(native.process_id(), || self.take_turns(Some(native)));
        } else {
            self.take_turns(None);
        }

        let runs = |seconds: Vec<f64>| Runs::new(seconds.into_iter().map(|it| self.unit.of(it)));
        let row = |contestant: Contestant| Row {
            name: contestant.name,
            is_peer: contestant.is_peer,
            plain: runs(contestant.plain_seconds).expect("a race has one round at least"),
            native: runs(contestant.native_seconds),
        };
        let times = Times { rows: self.contestants.into_iter().map(row).collect() };
        println!("\n## {} ({}, {} rounds)\n", self.title, self.unit.label(), self.rounds);
        times.print();
        times
    }

    fn add<T>(mut self, name: String, is_peer: bool, mut work: impl FnMut() -> T + 'a) -> Self {
        self.contestants.push(Contestant {
            name,
            is_peer,
            work: Box::new(move || drop(black_box(work()))),
            plain_seconds: Vec::new(),
            native_seconds: Vec::new(),
        });
        self
    }

    fn take_turns(&mut self, mut native: Option<&mut Native>) {
        let count = self.contestants.len();
        for round in 0..self.rounds {
            // Another one goes first in each round, so that none always gets the same slot.
            for turn in 0..count {
                let index = (round + turn) % count;
                let contestant = &mut self.contestants[index];
                contestant.plain_seconds.push(cpu_seconds(&mut contestant.work));
                if contestant.is_peer
                    && let Some(native) = &mut native
                {
                    contestant.native_seconds.push(native.time(index));
                }
            }
        }
    }
}
