//! The hearts, the clock, and the words that show over a level.

use std::cell::RefCell;

use coinop::prelude::*;

use super::art::Art;
use super::palette::{AMBER, CREAM, INK, WHITE};
use crate::rules::{Course, JUMP, Journey, Owl, Phase, Rabbit};

const FONT_SIZE: f32 = 13.0;
const MARGIN: f32 = 6.0;
const ICON_SIZE: Vec2 = Vec2::new(11.0, 10.0);
const NAME_SECONDS: f32 = 3.0;
/// A sign can be read from this far away.
const READING_DISTANCE: f32 = 56.0;

/// The carrots and the clock, as they were last written.
#[derive(Default)]
pub(super) struct Counters {
    carrots: RefCell<Counter>,
    clock: RefCell<Counter>,
}

#[derive(Default)]
struct Counter {
    number: i64,
    language: String,
    words: String,
}

impl Counter {
    /// Writing a text allocates, so it is done only for a new number or another language.
    fn words(&mut self, number: i64, text: fn(i64) -> Text, cx: &Context) -> &str {
        if self.number != number || self.language != cx.texts.language() {
            *self = Self {
                number,
                language: cx.texts.language().into(),
                words: cx.texts.get(text(number)),
            };
        }
        &self.words
    }
}

/// A time in tenths of a second, as in 4:07.5.
pub(crate) fn time(tenths: i64) -> Text {
    Text::new("time").arg("minutes", tenths / 600).arg("seconds", (tenths % 600) as f64 / 10.0)
}

/// `seconds` is the time since the level began.
pub(super) fn draw(
    frame: &mut Frame,
    journey: &Journey,
    art: &Art,
    counters: &Counters,
    seconds: f32,
) {
    let course = &journey.course;
    draw_counters(frame, journey, art, counters);
    if let Some(owl) = course.cast.owl.as_ref().filter(|owl| owl.is_fighting()) {
        let picture = frame.canvas.visible();
        let corner = Vec2::new(picture.center().x - 30.0, picture.y + MARGIN);
        draw_meter(
            frame.canvas,
            &art.icons,
            ["feather", "no-feather"],
            owl.health,
            Owl::HEALTH,
            corner,
        );
    }
    if course.phase == Phase::Playing {
        draw_sign(frame, course, &art.font);
    }
    if matches!(course.phase, Phase::Cheering | Phase::Leaving) {
        let all = course.level.carrots.len();
        let count = Text::new("carrots")
            .arg("picked", all.saturating_sub(course.carrots.len()))
            .arg("all", all);
        let headline = if journey.is_finale() { "home" } else { "cleared" };
        draw_banner(frame, &art.font, headline.into(), count, 1.0);
    } else if seconds < NAME_SECONDS {
        let name = Text::new(format!("level-{}", journey.level_name()));
        let number = Text::new("level").arg("number", journey.progress.level + 1);
        draw_banner(frame, &art.font, name, number, (3.0 * (NAME_SECONDS - seconds)).min(1.0));
    }
}

fn draw_counters(frame: &mut Frame, journey: &Journey, art: &Art, counters: &Counters) {
    let hearts = journey.course.rabbit.hearts;
    let corner = frame.canvas.visible().top_left() + Vec2::splat(MARGIN);
    draw_meter(frame.canvas, &art.icons, ["heart", "no-heart"], hearts, Rabbit::HEARTS, corner);

    let right = frame.canvas.visible().right();
    let style = lettering(&art.font, 1.0).color(WHITE);
    let mut draw =
        |icon, from_right: f32, counter: &RefCell<Counter>, number: u32, text: fn(i64) -> Text| {
            let at = Vec2::new(right - from_right, corner.y);
            Playback::at(icon, 0.0).draw(frame.canvas, &art.icons, Rect::at(at, ICON_SIZE));
            let mut counter = counter.borrow_mut();
            let words = counter.words(number.into(), text, frame.cx);
            frame.canvas.text(words, at + Vec2::new(13.0, -2.0), &style);
        };
    draw("carrot", 96.0, &counters.carrots, journey.progress.carrots, Text::from);
    draw("clock", 56.0, &counters.clock, journey.progress.tenths(), time);
}

fn draw_meter(
    canvas: &mut Canvas,
    icons: &Animation,
    [full, empty]: [&str; 2],
    value: u32,
    most: u32,
    corner: Vec2,
) {
    for index in 0..most {
        let place = Rect::at(corner + Vec2::new(12.0 * index as f32, 0.0), ICON_SIZE);
        Playback::at(if index < value { full } else { empty }, 0.0).draw(canvas, icons, place);
    }
}

fn draw_sign(frame: &mut Frame, course: &Course, font: &Font) {
    for sign in &course.level.signs {
        let nearness = READING_DISTANCE - sign.body.center().distance(course.rabbit.body.center());
        if nearness <= 0.0 || frame.cx.is_demo() {
            continue;
        }
        let text = Text::new(sign.name.clone())
            .arg("jump", frame.cx.button_name(JUMP))
            .arg("down", frame.cx.button_name(Action::DOWN));
        let words = frame.cx.texts.get(text);
        let style = lettering(font, 1.0).color(CREAM).centered().wrap(340.0);
        let size = style.measure(&words);
        let picture = frame.canvas.visible();
        let center = Vec2::new(picture.center().x, picture.bottom() - 10.0 - size.y / 2.0);
        frame.canvas.faded((nearness / 8.0).min(1.0), |canvas| {
            canvas.rect(Rect::centered(center, size + Vec2::new(14.0, 6.0)), INK.alpha(0.8));
            canvas.text(&words, center, &style);
        });
    }
}

fn draw_banner(frame: &mut Frame, font: &Font, headline: Text, detail: Text, opacity: f32) {
    let large = lettering(font, 2.0).color(AMBER).centered();
    let small = lettering(font, 1.0).color(CREAM).centered();
    let Frame { canvas, cx, .. } = frame;
    let top = canvas.visible().y;
    let middle = canvas.visible().center().x;
    canvas.faded(opacity, |canvas| {
        canvas.text(cx.texts.get(headline), [middle, top + 48.0], &large);
        canvas.text(cx.texts.get(detail), [middle, top + 68.0], &small);
    });
}

/// The game's font, with each of its pixels as large as `scale` pixels of the art.
fn lettering(font: &Font, scale: f32) -> TextStyle {
    TextStyle::for_font(font).size(scale * FONT_SIZE)
}
