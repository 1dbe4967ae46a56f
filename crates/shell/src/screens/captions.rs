use coinop_canvas::{Canvas, Rect, Vec2};
use coinop_i18n_texts::Text;
use coinop_mixer::Caption;
use coinop_ui::{Look, Notice, Painter};

const MAX_SHOWN: usize = 3;
const MAX_WAITING: usize = 32;
/// A caption stays this long after its last word, or after a slow reader has read it.
const LINGER_SECONDS: f32 = 1.0;
const LETTERS_PER_SECOND: f32 = 15.0;
/// How much larger than a notice a caption is.
const SCALE: f32 = 1.4;
/// The room that is left for a notice below the captions.
const NOTICE_HEIGHT: f32 = 40.0;

/// The words of the speech that the game plays, the oldest first.
#[derive(Default)]
pub(crate) struct Captions(Vec<Line>);

struct Line {
    text: Text,
    delay_seconds: f32,
    seconds_left: f32,
}

impl Captions {
    pub(crate) fn add(&mut self, caption: Caption) {
        let reading_seconds = caption.text.chars().count() as f32 / LETTERS_PER_SECOND;
        let line = Line {
            text: Text::literal(caption.text),
            delay_seconds: caption.delay_seconds,
            seconds_left: caption.seconds.max(reading_seconds) + LINGER_SECONDS,
        };
        // Words that are said again stay longer, and do not show twice.
        match self.0.iter_mut().find(|old| old.text == line.text && line.delay_seconds == 0.0) {
            Some(old) => *old = line,
            None => self.0.push(line),
        }
        if self.0.len() > MAX_WAITING {
            self.0.remove(0);
        }
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        for line in &mut self.0 {
            if line.delay_seconds > 0.0 {
                line.delay_seconds -= seconds;
            } else {
                line.seconds_left -= seconds;
            }
        }
        self.0.retain(|line| line.seconds_left > 0.0);
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// The newest of those that have begun.
    pub(crate) fn shown(&self) -> impl DoubleEndedIterator<Item = &Text> {
        let begun: Vec<&Line> = self.0.iter().filter(|line| line.delay_seconds <= 0.0).collect();
        let older = begun.len().saturating_sub(MAX_SHOWN);
        begun.into_iter().skip(older).map(|line| &line.text)
    }

    /// Draws them at the bottom of `area`.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, look: Look) {
        let boxes = self.shown().map(|text| Notice { text, is_trouble: false, opacity: 1.0 });
        let size = area.size() - Vec2::new(0.0, NOTICE_HEIGHT);
        canvas.scaled(Vec2::ZERO, SCALE, |canvas| {
            Painter::new(canvas, look)
                .notices(boxes, Rect::at(area.top_left() / SCALE, size / SCALE));
        });
    }
}
