use crate::Context;
use coinop_canvas::{Canvas, Color, Vec2};
use coinop_i18n_texts::Text;

const MAX_CALLOUTS: usize = 256;
const SECONDS: f32 = 1.1;

/// Points and short words that rise from where something happened, and fade: up to 256 at once.
#[derive(Clone, Debug, Default)]
pub struct Callouts {
    rising: Vec<Callout>,
    step_seconds: f32,
}

#[derive(Clone, Debug)]
struct Callout {
    text: Text,
    from: Vec2,
    size: f32,
    color: Color,
    seconds: f32,
}

impl Callouts {
    /// Sends a text up from a point, by twice its size.
    pub fn emit(&mut self, from: impl Into<Vec2>, text: impl Into<Text>, size: f32, color: Color) {
        if self.rising.len() < MAX_CALLOUTS {
            self.rising.push(Callout {
                text: text.into(),
                from: from.into(),
                size,
                color,
                seconds: 0.0,
            });
        }
    }

    /// Moves them on by a step.
    pub fn update(&mut self, seconds: f32) {
        self.step_seconds = seconds;
        self.rising.iter_mut().for_each(|callout| callout.seconds += seconds);
        self.rising.retain(|callout| callout.seconds < SECONDS);
    }

    /// Draws them in the theme's font, with a dark edge that sets them off from any ground.
    pub fn draw(&self, canvas: &mut Canvas, alpha: f32, cx: &Context) {
        for Callout { text, from, size, color, seconds } in &self.rising {
            let left = 1.0 - (seconds - (1.0 - alpha) * self.step_seconds).max(0.0) / SECONDS;
            let at = *from - Vec2::new(0.0, 2.0 * size * (1.0 - left * left));
            let (words, style) = (cx.texts.get(text), cx.game.theme.style(*size).bold().centered());
            let edge = style.clone().color(color.darker(0.85));
            canvas.faded((3.0 * left).min(1.0), |canvas| {
                for way in [[-0.06, -0.02], [0.06, -0.02], [0.0, 0.1]] {
                    canvas.text(&words, at + Vec2::from(way) * *size, &edge);
                }
                canvas.text(&words, at, &style.color(*color));
            });
        }
    }
}
