//! The panels beside the field, and the words over it.

use std::f32::consts::{FRAC_PI_2, TAU};

use coinop::canvas::Path;
use coinop::prelude::*;

use super::palette::{self, GOLD, INK, PAPER};
use super::{Effects, SCREEN, pieces};
use crate::rules::{BRICKS_A_MULTIPLIER, FIELD, LEVELS, MAX_MULTIPLIER, Phase, Power, World};
use crate::{SMASH, TABLE};

/// The middles of the two panels, and how wide their texts may be.
const LEFT: f32 = FIELD.x / 2.0 - 2.0;
const RIGHT: f32 = FIELD.right() + FIELD.x / 2.0 + 2.0;
const WIDTH: f32 = 136.0;
/// The middle of the banner's title.
const BANNER: Vec2 = Vec2::new(FIELD.x + FIELD.width / 2.0, 332.0);

pub(crate) fn draw_hud(frame: &mut Frame, world: &World, effects: &Effects) {
    panels(frame, world, effects, [LEFT, RIGHT]);
    banner(frame, world, BANNER, FIELD.width);
}

/// The same in points. On an upright phone the panels are above the picture, and the banner below.
pub(crate) fn draw_phone_hud(frame: &mut Frame, world: &World, effects: &Effects, picture: Rect) {
    let window = frame.canvas.visible();
    let field = FIELD.width * picture.width / SCREEN.width;
    if window.width - field > 2.0 * WIDTH {
        let offset = (field + WIDTH) / 2.0 + 10.0;
        panels(frame, world, effects, [-offset, offset].map(|it| window.center().x + it));
        banner(frame, world, picture.center() + Vec2::new(0.0, 40.0), field);
    } else {
        // The right one keeps clear of the pause button.
        panels(frame, world, effects, [0.22, 0.64].map(|share| share * window.width));
        banner(frame, world, Vec2::new(window.center().x, picture.bottom() + 70.0), window.width);
    }
}

/// `left` and `right` are their middles.
fn panels(frame: &mut Frame, world: &World, effects: &Effects, [left, right]: [f32; 2]) {
    let neon = palette::sky(world.level).neon;
    score(frame, left, effects.score, neon);
    multiplier(frame, left, world, effects.swell, neon);
    level(frame, right, world, neon);
    lives(frame, right, world, neon);
    powers(frame, right, world);
}

pub(super) fn name_of(power: Power) -> Text {
    Text::new(format!("power-{power:?}").to_lowercase())
}

fn level_name(world: &World) -> Text {
    Text::new(format!("level-{}", world.level + 1))
}

fn level_number(world: &World) -> Text {
    Text::new("level-number").arg("number", world.level + 1)
}

fn value(size: f32) -> TextStyle {
    TextStyle::new(size).bold().centered().fit(WIDTH).color(PAPER)
}

fn caption(frame: &mut Frame, text: impl Into<Text>, at: [f32; 2], neon: Color) {
    let style = value(12.0).letter_spacing(0.12).color(neon.lighter(0.35));
    frame.canvas.text(frame.cx.texts.get(text).to_uppercase(), at, &style);
}

fn score(frame: &mut Frame, x: f32, score: u32, neon: Color) {
    let best = frame.cx.scores.best(TABLE);
    let is_record = best.is_some_and(|best| i64::from(score) > best);
    caption(frame, "hud-score", [x, 34.0], neon);
    let color = if is_record { GOLD } else { PAPER };
    frame.text(score, [x, 62.0], &value(30.0).tabular().color(color));
    if let Some(best) = best {
        let best =
            if is_record { "hud-record".into() } else { Text::new("hud-best").arg("score", best) };
        frame.text(best, [x, 90.0], &value(13.0).color(PAPER.alpha(0.7)));
    }
}

/// A ring with a segment for each brick on the way to the next multiplier.
fn multiplier(frame: &mut Frame, x: f32, world: &World, swell: f32, neon: Color) {
    let center = Vec2::new(x, 196.0);
    let multiplier = world.multiplier();
    let heat = (multiplier - 1) as f32 / (MAX_MULTIPLIER - 1) as f32;
    let color = neon.mix(GOLD, 1.5 * heat);
    let lit =
        if multiplier < MAX_MULTIPLIER { world.chain % BRICKS_A_MULTIPLIER } else { u32::MAX };
    caption(frame, "hud-chain", [x, 136.0], neon);
    frame.canvas.glow(center, 70.0, color.alpha(0.45 * heat + 0.4 * swell));
    frame.canvas.circle(center, 31.0, INK.alpha(0.55));
    let share = TAU / BRICKS_A_MULTIPLIER as f32;
    for segment in 0..BRICKS_A_MULTIPLIER {
        let start = share * segment as f32 - FRAC_PI_2 + 0.13;
        let arc = Path::new().arc(center, 38.0 + 4.0 * swell, start, share - 0.26);
        frame.canvas.stroke_path(&arc, 5.0, if segment < lit { color } else { PAPER.alpha(0.16) });
    }
    let style = value((26.0 + 10.0 * swell).round()).color(PAPER.mix(GOLD, 2.0 * heat));
    frame.text(Text::new("hud-multiplier").arg("factor", multiplier), center, &style);
}

fn level(frame: &mut Frame, x: f32, world: &World, neon: Color) {
    caption(frame, level_number(world), [x, 34.0], neon);
    frame.text(level_name(world), [x, 62.0], &value(21.0));
    for (level, at) in Vec2::new(x, 90.0).spread(LEVELS.len(), [15.0, 0.0]).enumerate() {
        let color = if level <= world.level { neon } else { PAPER.alpha(0.2) };
        frame.canvas.circle(at, if level == world.level { 4.5 } else { 3.0 }, color);
    }
}

fn lives(frame: &mut Frame, x: f32, world: &World, neon: Color) {
    caption(frame, "hud-lives", [x, 136.0], neon);
    let heart = palette::of_power(Power::Life);
    let row = Vec2::new(x, 162.0).spread(world.lives.max(3) as usize, [24.0, 0.0]);
    for (life, at) in (0..).zip(row) {
        let color = if life < world.lives { heart } else { PAPER.alpha(0.16) };
        frame.canvas.text("♥", at, &value(21.0).color(color));
    }
}

fn powers(frame: &mut Frame, x: f32, world: &World) {
    for (index, &(power, steps)) in world.powers.iter().enumerate() {
        let card = Rect::centered([x, 216.0 + 42.0 * index as f32], [WIDTH + 6.0, 36.0]);
        frame.canvas.round_rect(card, 9.0, INK.alpha(0.6));
        pieces::capsule(frame.canvas, Vec2::new(card.x + 25.0, card.center().y), power);
        let bar = Rect::new(card.x + 50.0, card.y + 25.0, card.width - 58.0, 4.0);
        let left = steps as f32 / power.steps() as f32;
        frame.canvas.progress_bar(bar, left, palette::of_power(power), PAPER.alpha(0.16));
        let style = value(12.5).align(Align::Left).fit(bar.width);
        frame.text(name_of(power), [bar.x, card.y + 14.0], &style);
    }
}

fn banner(frame: &mut Frame, world: &World, center: Vec2, width: f32) {
    let neon = palette::sky(world.level).neon;
    let button = frame.cx.button_name(SMASH);
    let hint = |id| Text::new(id).arg("button", frame.cx.texts.get(&button));
    let (above, title, below) = match world.phase {
        Phase::Serving if world.phase_steps == world.level_steps => {
            (level_number(world), level_name(world), hint("hint-serve"))
        }
        Phase::Serving => {
            let lives = Text::new("lives-left").arg("lives", world.lives);
            (level_number(world), lives, hint("hint-serve"))
        }
        Phase::Cleared { bonus } => {
            (level_number(world), "cleared".into(), Text::new("bonus").arg("points", bonus))
        }
        _ => return,
    };
    let shown = ease::out_cubic((world.phase_steps as f32 + frame.alpha) / 24.0);
    let x = center.x;
    let y = center.y + 16.0 * (1.0 - shown);
    let line = |size, color: Color| value(size).fit(width - 40.0).color(color.faded(shown));
    let teaches_smash = world.level == 0 && world.phase == Phase::Serving;
    let tip = teaches_smash.then(|| hint("hint-smash"));
    let plate =
        Rect::new(x - width / 2.0, y - 46.0, width, if teaches_smash { 134.0 } else { 100.0 });
    frame.canvas.banner(plate, 0.2, INK.alpha(0.72 * shown));
    caption(frame, above, [x, y - 30.0], neon.faded(shown));
    frame.text(title, [x, y], &line(34.0, PAPER));
    frame.text(below, [x, y + 35.0], &line(16.0, GOLD));
    if let Some(tip) = tip {
        frame.text(tip, [x, y + 66.0], &line(13.0, PAPER.alpha(0.8)).wrap(width - 40.0));
    }
}
