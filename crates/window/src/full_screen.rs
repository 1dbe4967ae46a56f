use std::time::Duration;
use web_time::Instant;

/// How long a desktop or a browser may take over a request. Neither says when it refuses one.
const PATIENCE: Duration = Duration::from_secs(2);

/// Settles who is right about full screen: the shell, which asks, or the window.
#[derive(Default)]
pub(crate) struct FullScreen {
    /// When the request was made that has not been met yet.
    asked: Option<Instant>,
}

impl FullScreen {
    pub(crate) fn note_request(&mut self, now: Instant) {
        self.asked = Some(now);
    }

    /// Whether the shell must give way: its request was refused, or the player has used the
    /// desktop's or the browser's own means.
    pub(crate) fn is_overruled(&mut self, wanted: bool, actual: bool, now: Instant) -> bool {
        self.asked.take_if(|asked| wanted == actual || now - *asked >= PATIENCE);
        wanted != actual && self.asked.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_gets_time_and_is_then_taken_as_refused() {
        let start = Instant::now();
        let mut state = FullScreen::default();
        state.note_request(start);
        assert!(!state.is_overruled(true, false, start + PATIENCE / 2));
        assert!(state.is_overruled(true, false, start + PATIENCE));
    }

    #[test]
    fn once_a_request_is_met_the_window_is_right_at_once() {
        let now = Instant::now();
        let mut state = FullScreen::default();
        state.note_request(now);
        assert!(!state.is_overruled(true, true, now));
        assert!(state.is_overruled(true, false, now));
    }
}
