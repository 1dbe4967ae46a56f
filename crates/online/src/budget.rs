use web_time::Instant;

/// A token bucket, which limits a rate and allows a burst.
#[derive(Debug)]
pub(crate) struct Budget {
    tokens: f32,
    burst: f32,
    per_second: f32,
    filled_at: Instant,
}

impl Budget {
    pub(crate) fn new(burst: f32, per_second: f32) -> Self {
        Self { tokens: burst, burst, per_second, filled_at: Instant::now() }
    }

    pub(crate) fn add(&mut self, tokens: f32) {
        self.tokens = self.burst.min(self.tokens + tokens);
    }

    /// Takes a token, if there is one.
    pub(crate) fn spend(&mut self) -> bool {
        let now = Instant::now();
        self.add((now - self.filled_at).as_secs_f32() * self.per_second);
        self.filled_at = now;
        let has_token = self.tokens >= 1.0;
        if has_token {
            self.tokens -= 1.0;
        }
        has_token
    }
}
