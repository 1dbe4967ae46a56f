//! Interleaved runs, measured in the thread's CPU time.

use std::hint::black_box;

use cpu_time::ThreadTime;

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
    work: Box<dyn FnMut() + 'a>,
    seconds: Vec<f64>,
}

/// One job, done by several contestants in turn. The first one entered is ours.
pub struct Race<'a> {
    title: String,
    unit: Unit,
    rounds: usize,
    contestants: Vec<Contestant<'a>>,
}

impl<'a> Race<'a> {
    /// A race of 21 rounds, with nobody in it yet.
    pub fn new(title: impl Into<String>, unit: Unit) -> Self {
        Self { title: title.into(), unit, rounds: 21, contestants: Vec::new() }
    }

    /// How many timed runs each contestant gets, after one that warms it up.
    pub fn rounds(mut self, rounds: usize) -> Self {
        self.rounds = rounds.max(1);
        self
    }

    /// Adds a contestant. A run should take 0.1 ms or more: reading the clock takes a system call.
    pub fn enter<T>(mut self, name: impl Into<String>, mut work: impl FnMut() -> T + 'a) -> Self {
        let work = Box::new(move || drop(black_box(work())));
        self.contestants.push(Contestant { name: name.into(), work, seconds: Vec::new() });
        self
    }

    /// Runs the race and prints its table.
    pub fn run(mut self) -> Times {
        for contestant in &mut self.contestants {
            (contestant.work)();
        }
        let count = self.contestants.len();
        for round in 0..self.rounds {
            // Another one goes first in each round, so that none always gets the same slot.
            for turn in 0..count {
                let contestant = &mut self.contestants[(round + turn) % count];
                contestant.seconds.push(cpu_seconds(&mut contestant.work));
            }
        }
        let rows = self.contestants.into_iter().map(|it| Row::of(it, self.unit)).collect();
        let times = Times { rows };
        println!("\n## {} ({}, {} rounds)\n", self.title, self.unit.label(), self.rounds);
        times.print();
        times
    }
}

struct Row {
    name: String,
    median: f64,
    slowest: f64,
}

impl Row {
    fn of(Contestant { name, mut seconds, .. }: Contestant, unit: Unit) -> Self {
        seconds.sort_by(f64::total_cmp);
        let median = unit.of(seconds[seconds.len() / 2]);
        Self { name, median, slowest: unit.of(seconds[seconds.len() - 1]) }
    }
}

/// The outcome of a [`Race`], in its unit. Asking for a name that did not run panics.
pub struct Times {
    rows: Vec<Row>,
}

impl Times {
    /// The median of a contestant's runs.
    pub fn median(&self, name: &str) -> f64 {
        self.row(name).median
    }

    /// The slowest of a contestant's runs.
    pub fn slowest(&self, name: &str) -> f64 {
        self.row(name).slowest
    }

    /// How many times as fast as `name` ours is, by the medians.
    pub fn speedup_over(&self, name: &str) -> f64 {
        self.median(name) / self.rows[0].median
    }

    /// How many times as fast as the best of the others ours is.
    pub fn speedup_over_fastest(&self) -> f64 {
        let fastest = self.rows[1..].iter().map(|row| row.median).reduce(f64::min);
        fastest.expect("nobody else ran") / self.rows[0].median
    }

    fn row(&self, name: &str) -> &Row {
        let row = self.rows.iter().find(|row| row.name == name);
        row.unwrap_or_else(|| panic!("`{name}` did not run"))
    }

    fn print(&self) {
        let width = self.rows.iter().map(|row| row.name.len()).max().unwrap_or(0);
        println!("| {:width$} |     median |    slowest | time / ours |", "");
        println!("|-{:-<width$}-|-----------:|-----------:|------------:|", "");
        for Row { name, median, slowest } in &self.rows {
            let ratio = self.speedup_over(name);
            println!("| {name:width$} | {median:10.3} | {slowest:10.3} | {ratio:11.2} |");
        }
    }
}
