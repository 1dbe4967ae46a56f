//! Subtitles, and the banner at a level's start and end.

use coinop::canvas::Path;
use coinop::effects::Timer;
use coinop::i18n_texts::Texts;
use coinop::prelude::*;

use super::dashboard::{money, panel};
use super::palette::{DANGER, INK, PAPER, TAXI};
use super::people::{Face, draw_head};
use crate::rules::{Event, LEVELS, Person, Shift};
use crate::sound::Speaking;

pub(super) fn draw_subtitle(canvas: &mut Canvas, area: Rect, speaking: &Speaking, texts: &Texts) {
    let speaker = speaking.line.speaker;
    let face = speaker.map_or(Face::Dispatcher, Face::Of);
    let [_, _, clothes] = face.colors();
    let name = texts.get(speaker.map_or("radio", Person::id));
    let words =
        speaking.line.parts.iter().map(|part| texts.get(part)).collect::<Vec<_>>().join(" ");
    let name_style = TextStyle::new(12.0).bold();
    let room = (area.width - 90.0).min(440.0);
    let style = TextStyle::new(18.0).fit(room);

    let width = style.measure(&words).x.max(name_style.measure(&name).x).min(room) + 82.0;
    let shown = (speaking.seconds.min(speaking.seconds_left()) * 8.0).clamp(0.0, 1.0);
    let rect =
        Rect::centered([area.center().x, area.bottom() - 30.0 - 10.0 * shown], [width, 56.0]);
    canvas.faded(shown, |canvas| {
        panel(canvas, rect);
        let portrait = Vec2::new(rect.x + 32.0, rect.center().y);
        canvas.circle(portrait, 23.0, clothes.mix(INK, 0.6));
        canvas.clipped_to(&Path::ellipse(portrait, [23.0, 23.0]), |canvas| {
            canvas.ellipse(portrait + Vec2::new(0.0, 26.0), [19.0, 13.0], clothes);
            draw_head(canvas, face, portrait + Vec2::new(0.0, 1.0), 13.5, speaking.mouth());
        });
        canvas.text(name, [rect.x + 65.0, rect.y + 8.0], &name_style.color(clothes.lighter(0.3)));
        canvas.text(words, [rect.x + 65.0, rect.y + 24.0], &style.color(PAPER));
    });
}

/// Large words across the screen.
#[derive(Debug)]
pub(super) struct Banner {
    title: Text,
    detail: Option<Text>,
    color: Color,
}

impl Banner {
    pub(super) const SECONDS: f32 = Shift::PAUSE_SECONDS - 0.5;

    pub(super) fn of(event: Event, shift: &Shift) -> Option<Self> {
        let number = shift.progress.level + 1;
        let (title, detail, color) = match event {
            Event::Arrived => {
                let detail = Text::new("cave").arg("number", number).arg("count", LEVELS.len());
                (Text::new(format!("cave-{number}")), Some(detail), TAXI)
            }
            Event::Cleared { bonus } => {
                ("cleared".into(), Some(Text::new("bonus").arg("money", money(bonus))), TAXI)
            }
            Event::Wrecked if shift.cab.hull > 0.0 => ("stranded".into(), None, DANGER),
            Event::Wrecked => ("wrecked".into(), None, DANGER),
            _ => return None,
        };
        Some(Self { title, detail, color })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, texts: &Texts, timer: Timer) {
        let shown = timer.fade_in_out(0.25);
        let height = if self.detail.is_some() { 88.0 } else { 62.0 };
        let band = Rect { height, ..area };
        let slide = ease::in_quad(1.0 - shown) * 60.0;
        canvas.faded(shown, |canvas| {
            canvas.banner(band, 0.25, INK.alpha(0.75));
            let style =
                TextStyle::new(38.0).bold().centered().color(self.color).fit(0.75 * band.width);
            canvas.text(texts.get(&self.title), [band.center().x - slide, band.y + 31.0], &style);
            if let Some(detail) = &self.detail {
                let style = TextStyle::new(17.0).centered().color(PAPER);
                canvas.text(texts.get(detail), [band.center().x + slide, band.y + 68.0], &style);
            }
        });
    }
}
