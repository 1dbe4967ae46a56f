use crate::number::within;

pub(crate) const DEFAULT_TEMPO: f64 = 120.0;

/// A tempo that a caller gave, made safe to divide by.
pub(crate) fn clamp_tempo(beats_a_minute: f32) -> f64 {
    within(beats_a_minute, 1.0, 9_999.0).into()
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Segment {
    beat: f64,
    seconds: f64,
    beats_a_minute: f64,
}

/// Turns beats into seconds and back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TempoMap(Vec<Segment>);

impl TempoMap {
    /// From changes as beat and tempo, in any order. Of two at one beat, the later holds.
    pub(crate) fn new(mut changes: Vec<(f64, f64)>) -> Self {
        changes.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut last = Segment { beat: 0.0, seconds: 0.0, beats_a_minute: DEFAULT_TEMPO };
        let mut segments = Vec::new();
        for (beat, beats_a_minute) in changes {
            if beat > last.beat {
                segments.push(last);
            }
            last = Segment { beat, seconds: last.seconds_at(beat), beats_a_minute };
        }
        segments.push(last);
        Self(segments)
    }

    pub(crate) fn changes(&self) -> impl Iterator<Item = (f64, f64)> {
        self.0.iter().map(|segment| (segment.beat, segment.beats_a_minute))
    }

    pub(crate) fn first(&self) -> f64 {
        self.0[0].beats_a_minute
    }

    pub(crate) fn seconds(&self, beat: f64) -> f64 {
        self.last_that(|segment| segment.beat <= beat).seconds_at(beat)
    }

    pub(crate) fn beat(&self, seconds: f64) -> f64 {
        let segment = self.last_that(|segment| segment.seconds <= seconds);
        segment.beat + (seconds - segment.seconds) * segment.beats_a_minute / 60.0
    }

    fn last_that(&self, has_begun: impl Fn(&Segment) -> bool) -> &Segment {
        &self.0[self.0.partition_point(has_begun).saturating_sub(1)]
    }
}

impl Default for TempoMap {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl Segment {
    fn seconds_at(&self, beat: f64) -> f64 {
        self.seconds + (beat - self.beat) * 60.0 / self.beats_a_minute
    }
}
