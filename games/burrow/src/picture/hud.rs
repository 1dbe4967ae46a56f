//! The hearts, the clock, and the words that show over a level.

use coinop::prelude::*;

use super::art::Art;
use super::label::Label;
use super::palette::{AMBER, CREAM, INK, WHITE};
use crate::rules::{Course, JUMP, Journey, Owl, Phase, Rabbit};

const FONT_SIZE: f32 = 13.0;
const MARGIN: f32 = 6.0;
const ICON_SIZE: Vec2 = Vec2::new(11.0, 10.0);
const NAME_SECONDS: f32 = 3.0;
/// A sign can be read from this far away.
const READING_DISTANCE: f32 = 56.0;

/// The words on the screen, as they were last looked up.
#[derive(Default)]
pub(super) struct Labels {
    carrots: Label,
    clock: Label,
    sign: Label,
    headline: Label,
    detail: Label,
}

/// A time in tenths of a second, as in 4:07.5.
pub(crate) fn time(tenths: i64) -> Text {
    Text::new("time").arg("minutes", tenths / 600).arg("seconds", (tenths % 600) as f64 / 10.0)
}

/// `seconds` is the time since the level began.
pub(super) fn draw(frame: &mut Frame, journey: &Journey, art: &Art, labels: &Labels, seconds: f32) {
    let course = &journey.course;
    draw_counters(frame, journey, art, labels);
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
    let cx = frame.cx;
    if course.phase == Phase::Playing {
        draw_sign(frame, course, &art.font, &labels.sign);
    }
    if matches!(course.phase, Phase::Cheering | Phase::Leaving) {
        let all = course.level.carrots.len();
        let picked = all.saturating_sub(course.carrots.len());
        let count = labels.detail.words([picked, all], cx, || {
            Text::new("carrots").arg("picked", picked).arg("all", all)
        });
        let id = if journey.is_finale() { "home" } else { "cleared" };
        let headline = labels.headline.words(id, cx, || id.into());
        draw_banner(frame.canvas, &art.font, &headline, &count, 1.0);
    } else if seconds < NAME_SECONDS {
        let level = journey.progress.level;
        let name = labels
            .headline
            .words(level, cx, || Text::new(format!("level-{}", journey.level_name())));
        let number = labels
            .detail
            .words(level, cx, || Text::new("level").arg("number", journey.progress.stage() + 1));
        draw_banner(
            frame.canvas,
            &art.font,
            &name,
            &number,
            (3.0 * (NAME_SECONDS - seconds)).min(1.0),
        );
    }
}

fn draw_counters(frame: &mut Frame, journey: &Journey, art: &Art, labels: &Labels) {
    let hearts = journey.course.rabbit.hearts;
    let corner = frame.canvas.visible().top_left() + Vec2::splat(MARGIN);
    draw_meter(frame.canvas, &art.icons, ["heart", "no-heart"], hearts, Rabbit::HEARTS, corner);

    let right = frame.canvas.visible().right();
    let style = lettering(&art.font, 1.0).color(WHITE);
    let mut draw = |icon, from_right: f32, words: &str| {
        let at = Vec2::new(right - from_right, corner.y);
        Playback::at(icon, 0.0).draw(frame.canvas, &art.icons, Rect::at(at, ICON_SIZE));
        frame.canvas.text(words, at + Vec2::new(13.0, -2.0), &style);
    };
    let carrots = journey.progress.carrots;
    draw("carrot", 96.0, &labels.carrots.words(carrots, frame.cx, || carrots.into()));

    // The clock is looked up once a minute. In between, only its last three digits change.
    let tenths = journey.progress.tenths();
    let mut clock = labels.clock.words(tenths / 600, frame.cx, || time(tenths.into()));
    overwrite_last_digits(&mut clock, [tenths / 100 % 6, tenths / 10 % 10, tenths % 10]);
    draw("clock", 56.0, &clock);
}

fn overwrite_last_digits(words: &mut String, digits: [u32; 3]) {
    let mut end = words.len();
    for digit in digits.into_iter().rev() {
        let Some(at) = words[..end].rfind(|it: char| it.is_ascii_digit()) else { return };
        words.replace_range(at..=at, &"0123456789"[digit as usize..][..1]);
        end = at;
    }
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

fn draw_sign(frame: &mut Frame, course: &Course, font: &Font, label: &Label) {
    let cx = frame.cx;
    for sign in &course.level.signs {
        let nearness = READING_DISTANCE - sign.body.center().distance(course.rabbit.body.center());
        if nearness <= 0.0 || cx.is_demo() {
            continue;
        }
        let buttons = [JUMP, Action::DOWN].map(|action| cx.input.bindings().buttons(action));
        let words = label.words((&sign.name, cx.input.device(), buttons), cx, || {
            Text::new(sign.name.clone())
                .arg("jump", cx.button_name(JUMP))
                .arg("down", cx.button_name(Action::DOWN))
        });
        let style = lettering(font, 1.0).color(CREAM).centered().wrap(340.0);
        let size = style.measure(&*words);
        let picture = frame.canvas.visible();
        let center = Vec2::new(picture.center().x, picture.bottom() - 10.0 - size.y / 2.0);
        frame.canvas.faded((nearness / 8.0).min(1.0), |canvas| {
            canvas.rect(Rect::centered(center, size + Vec2::new(14.0, 6.0)), INK.alpha(0.8));
            canvas.text(&*words, center, &style);
        });
    }
}

fn draw_banner(canvas: &mut Canvas, font: &Font, headline: &str, detail: &str, opacity: f32) {
    let large = lettering(font, 2.0).color(AMBER).centered();
    let small = lettering(font, 1.0).color(CREAM).centered();
    let top = canvas.visible().y;
    let middle = canvas.visible().center().x;
    canvas.faded(opacity, |canvas| {
        canvas.text(headline, [middle, top + 48.0], &large);
        canvas.text(detail, [middle, top + 68.0], &small);
    });
}

/// The game's font, with each of its pixels as large as `scale` pixels of the art.
fn lettering(font: &Font, scale: f32) -> TextStyle {
    TextStyle::for_font(font).size(scale * FONT_SIZE)
}
