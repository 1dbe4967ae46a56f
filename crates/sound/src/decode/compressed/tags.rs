//! What a compressed file's tags say about its timing.

use std::ops::Range;

use symphonia::core::meta::{Metadata, Tag};

#[derive(Default)]
pub(super) struct Tags {
    loop_start: Option<u64>,
    loop_length: Option<u64>,
    loop_end: Option<u64>,
    /// The frames that Apple's encoders put first, and the original's length.
    pub(super) priming_and_length: Option<(u64, u64)>,
}

impl Tags {
    pub(super) fn read(mut metadata: Metadata, rate: u32) -> Self {
        let mut tags = Self::default();
        while let Some(revision) = metadata.current() {
            let of_tracks = revision.per_track.iter().flat_map(|track| &track.metadata.tags);
            for tag in revision.media.tags.iter().chain(of_tracks) {
                tags.read_tag(tag, rate);
            }
            if metadata.pop().is_none() {
                break;
            }
        }
        tags
    }

    /// `LOOPEND` is the first frame after the loop. With no end, the loop runs to the file's.
    pub(super) fn loop_region(&self) -> Option<Range<u64>> {
        let start = self.loop_start?;
        let end = self.loop_length.filter(|length| *length > 0).map(|it| start.saturating_add(it));
        Some(start..end.or(self.loop_end.filter(|end| *end > 0)).unwrap_or(u64::MAX))
    }

    fn read_tag(&mut self, Tag { raw, .. }: &Tag, rate: u32) {
        // ID3 gives a user's own tag its name in a field, and MP4 puts a domain before it.
        let fields = raw.sub_fields.iter().flatten().map(|field| field.value.to_string());
        for name in fields.chain([raw.key.clone()]) {
            let name = name.rsplit(':').next().unwrap_or_default().replace(['_', '-', ' '], "");
            let value = || raw.value.to_string();
            match name.to_ascii_lowercase().as_str() {
                "loopstart" => self.loop_start = frames(&value(), rate),
                "looplength" => self.loop_length = frames(&value(), rate),
                "loopend" => self.loop_end = frames(&value(), rate),
                "itunsmpb" => self.priming_and_length = priming_and_length(&value()),
                _ => {}
            }
        }
    }
}

/// A whole number counts frames. With a point or a colon it is a time, as in `1:02.5`.
fn frames(text: &str, rate: u32) -> Option<u64> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\0');
    text.parse().ok().or_else(|| {
        let add = |seconds: f64, part: &str| Some(seconds * 60.0 + part.parse::<f64>().ok()?);
        let seconds = text.split(':').try_fold(0.0, add).filter(|seconds| *seconds >= 0.0)?;
        Some((seconds * f64::from(rate)).round() as u64)
    })
}

fn priming_and_length(text: &str) -> Option<(u64, u64)> {
    let field = |index| u64::from_str_radix(text.split_whitespace().nth(index)?, 16).ok();
    Some((field(1)?, field(3).filter(|length| *length > 0)?))
}
