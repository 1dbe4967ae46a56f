//! What a race has measured.

/// The timed runs of one contestant in one build, fastest first.
pub(crate) struct Runs(Vec<f64>);

impl Runs {
    pub(crate) fn new(times: impl Iterator<Item = f64>) -> Option<Self> {
        let mut times: Vec<f64> = times.collect();
        times.sort_by(f64::total_cmp);
        (!times.is_empty()).then_some(Self(times))
    }

    fn percentile(&self, percent: usize) -> f64 {
        self.0[((self.0.len() - 1) * percent + 50) / 100]
    }

    fn median(&self) -> f64 {
        self.percentile(50)
    }
}

pub(crate) struct Row {
    pub(crate) name: String,
    pub(crate) is_peer: bool,
    pub(crate) plain: Runs,
    pub(crate) native: Option<Runs>,
}

impl Row {
    /// The build that counts.
    fn better(&self) -> &Runs {
        match &self.native {
            Some(native) if native.median() < self.plain.median() => native,
            _ => &self.plain,
        }
    }
}

/// The outcome of a [`Race`](crate::Race), in its unit. A peer counts with its better build.
/// Asking for a name that did not run panics.
pub struct Times {
    pub(crate) rows: Vec<Row>,
}

impl Times {
    /// The median of a contestant's runs.
    pub fn median(&self, name: &str) -> f64 {
        self.row(name).better().median()
    }

    /// The slowest of a contestant's runs.
    pub fn slowest(&self, name: &str) -> f64 {
        self.row(name).better().percentile(100)
    }

    /// How many times as fast as `name` the first contestant is, by the medians.
    pub fn speedup_over(&self, name: &str) -> f64 {
        self.median(name) / self.rows[0].plain.median()
    }

    /// How many times as fast as the best of the peers the first contestant is.
    pub fn speedup_over_fastest(&self) -> f64 {
        let peers = self.rows.iter().filter(|row| row.is_peer);
        peers.map(|row| self.speedup_over(&row.name)).reduce(f64::min).expect("no peer ran")
    }

    fn row(&self, name: &str) -> &Row {
        let row = self.rows.iter().find(|row| row.name == name);
        row.unwrap_or_else(|| panic!("`{name}` did not run"))
    }

    pub(crate) fn print(&self) {
        let width = self.rows.iter().map(|row| row.name.chars().count()).max().unwrap_or(0);
        println!(
            "| {:width$} |     plain |    native |   10th to 90th percentile | time / ours |",
            ""
        );
        println!(
            "|-{:-<width$}-|----------:|----------:|--------------------------:|------------:|",
            ""
        );
        for row in &self.rows {
            let name = &row.name;
            let plain = row.plain.median();
            let native =
                row.native.as_ref().map_or(String::new(), |it| format!("{:.3}", it.median()));
            let [low, high] = [10, 90].map(|percent| row.better().percentile(percent));
            let spread = format!("{low:.3} to {high:.3}");
            let ratio = self.speedup_over(name);
            println!("| {name:width$} | {plain:9.3} | {native:>9} | {spread:>25} | {ratio:11.2} |");
        }
    }
}
