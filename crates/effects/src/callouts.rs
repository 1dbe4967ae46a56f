//! Text that rises and fades.

use coinop_canvas::{Canvas, Color};
use coinop_i18n_texts::Text;
use coinop_math::{Vec2, ease};

use crate::{EffectContext, Timed};

const MAX_CALLOUTS: usize = 256;
const SECONDS: f32 = 1.1;
/// Where the dark copies that outline a text lie, as shares of its size.
const OUTLINE: [[f32; 2]; 3] = [[-0.06, -0.02], [0.06, -0.02], [0.0, 0.1]];

/// Points and short words that rise from where something happened, and fade: up to 256 at once.
///
/// ```
/// use coinop_effects::canvas::{Canvas, Color};
/// use coinop_effects::{Callouts, EffectContext};
///
/// let mut callouts = Callouts::default();
/// callouts.emit([160.0, 90.0], 250, 16.0, Color::GOLD);
/// callouts.update(1.0 / 60.0);
///
/// fn render(callouts: &Callouts, canvas: &mut Canvas, cx: &impl EffectContext) {
///     callouts.draw(canvas, 1.0, cx);
/// }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Callouts {
    rising: Timed<Callout>,
    step_seconds: f32,
}

#[derive(Clone, Debug)]
struct Callout {
    text: Text,
    from: Vec2,
    size: f32,
    color: Color,
}

impl Callouts {
    /// Sends a text up from a point, by twice its size.
    pub fn emit(&mut self, from: impl Into<Vec2>, text: impl Into<Text>, size: f32, color: Color) {
        if self.rising.iter().len() < MAX_CALLOUTS {
            let callout = Callout { text: text.into(), from: from.into(), size, color };
            self.rising.start(callout, SECONDS);
        }
    }

    /// Moves them on by a step.
    pub fn update(&mut self, seconds: f32) {
        self.step_seconds = seconds;
        self.rising.update(seconds);
    }

    /// Draws them in the game's font, with a dark outline that shows on any background. `alpha` is
    /// how far the frame lies between the previous step (0) and the current one (1).
    pub fn draw(&self, canvas: &mut Canvas, alpha: f32, cx: &impl EffectContext) {
        for (Callout { text, from, size, color }, timer) in self.rising.iter() {
            let timer = timer.advanced((alpha - 1.0) * self.step_seconds);
            let at = *from - Vec2::new(0.0, 2.0 * size * ease::out_quad(timer.progress()));
            let words = cx.translate(text);
            let style = cx.text_style(*size).bold().centered();
            let outline = style.clone().color(color.darker(0.85));
            canvas.faded(timer.fade_out(SECONDS / 3.0), |canvas| {
                for offset in OUTLINE {
                    canvas.text(&words, at + Vec2::from(offset) * *size, &outline);
                }
                canvas.text(&words, at, &style.color(*color));
            });
        }
    }
}
