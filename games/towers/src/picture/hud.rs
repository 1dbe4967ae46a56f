//! The bar below the map, and the words that are laid over it.

use coinop::i18n_texts::Texts;
use coinop::overlay_menu::Icon;
use coinop::prelude::*;

use super::{BAR, CALL_BUTTON, Effects, FAST_BUTTON, FIELD, GOLD, Symbol};
use crate::rules::{Event, Phase, STEPS_PER_SECOND, WAVES, World};
use crate::ui::{CALL, FAST, Ui};

const BRASS: Color = Color::hex(0xc9a04e);
const PARCHMENT: Color = Color::hex(0xf8ecd2);
const WOOD: Color = Color::hex(0x422a1a);

const MIDDLE: f32 = CALL_BUTTON.y + CALL_BUTTON.height / 2.0;
/// Where the wave and the score begin.
pub(super) const PROGRESS_X: f32 = 178.0;

/// The bare bar, which shows behind the title too.
pub(super) fn draw_plank(canvas: &mut Canvas) {
    canvas.rect(BAR, Paint::vertical(BAR, WOOD, WOOD.darker(0.42)));
    canvas.rect(Rect { height: 2.0, ..BAR }, BRASS);
}

fn number() -> TextStyle {
    TextStyle::new(19.0).bold().tabular().anchor(Anchor::Middle).color(PARCHMENT)
}

fn draw_well(canvas: &mut Canvas, x: f32, width: f32) {
    canvas.round_rect(Rect { x, width, ..CALL_BUTTON }, 6.0, WOOD.darker(0.45));
}

/// The lives and the gold.
pub(super) fn draw_supplies(canvas: &mut Canvas, texts: &Texts, world: &World) {
    let purses = [(8.0, 66.0, Symbol::Heart, world.lives), (80.0, 92.0, Symbol::Coin, world.gold)];
    for (x, width, symbol, amount) in purses {
        draw_well(canvas, x, width);
        symbol.draw(canvas, Rect::centered([x + 18.0, MIDDLE], [20.0, 20.0]));
        canvas.text(texts.get(amount), [x + 33.0, MIDDLE], &number().fit(width - 38.0));
    }
}

/// The wave and the score.
pub(super) fn draw_progress(canvas: &mut Canvas, texts: &Texts, world: &World) {
    let labelled = |canvas: &mut Canvas, x: f32, width: f32, label: String, value: String| {
        canvas.text(label, [x, MIDDLE - 10.0], &number().size(11.0).color(BRASS).fit(width));
        canvas.text(value, [x, MIDDLE + 6.0], &number().size(16.0).fit(width));
    };
    draw_well(canvas, PROGRESS_X, 256.0);
    let count = Text::new("hud-wave-count").arg("wave", world.wave + 1).arg("waves", WAVES.len());
    labelled(canvas, 188.0, 66.0, texts.get("hud-wave"), texts.get(count));
    for (index, &(kind, count, ..)) in world.groups().iter().enumerate() {
        let x = 272.0 + 56.0 * index as f32;
        Symbol::Bug(kind).draw(canvas, Rect::centered([x, MIDDLE], [24.0, 24.0]));
        canvas.text(format!("×{count}"), [x + 14.0, MIDDLE], &number().size(12.0));
    }
    draw_well(canvas, 440.0, 122.0);
    let difficulty = texts.get(Text::new(format!("table-{}", world.difficulty.name())));
    let label = texts.get(Text::new("hud-score").arg("difficulty", Text::literal(difficulty)));
    labelled(canvas, 448.0, 108.0, label, texts.get(world.score));
}

/// What the two buttons show, for a phone, which has on-screen buttons in their place.
pub(super) fn draw_countdown(
    canvas: &mut Canvas,
    texts: &Texts,
    world: &World,
    is_fast: bool,
    x: f32,
) {
    if let Phase::Lull(steps) = world.phase {
        let seconds = Text::new("hud-seconds").arg("seconds", steps.div_ceil(STEPS_PER_SECOND));
        canvas.text(texts.get(seconds), [x, MIDDLE], &number().size(14.0).fit(40.0));
    }
    if is_fast {
        draw_arrows(canvas, Vec2::new(x + 52.0, MIDDLE), GOLD);
    }
}

fn draw_arrows(canvas: &mut Canvas, center: Vec2, color: Color) {
    for x in [-10.0, 1.0] {
        let corners = [[x, -7.5], [x + 11.0, 0.0], [x, 7.5]];
        canvas.polygon(corners.map(|corner| center + Vec2::from(corner)), color);
    }
}

pub(super) fn draw_buttons(
    canvas: &mut Canvas,
    cx: &Context,
    world: &World,
    ui: &Ui,
    is_fast: bool,
) {
    let texts = &cx.texts;
    let button = |canvas: &mut Canvas, rect: Rect, lit: bool, enabled: bool| {
        let hover = if enabled && rect.contains(ui.pointer) { 0.15 } else { 0.0 };
        let face = if lit { Color::hex(0xe4b95e) } else { WOOD.lighter(0.08) }.lighter(hover);
        canvas.round_rect(rect, 6.0, Paint::vertical(rect, face, face.darker(0.22)));
        let border = BRASS.alpha(if enabled { 1.0 } else { 0.3 });
        canvas.stroke_round_rect(rect.inset(0.5), 6.0, 1.0, border);
        if lit { WOOD.darker(0.3) } else { BRASS }
    };

    let (label, lull) = match world.phase {
        Phase::Lull(steps) => ("hud-call", Some(steps.div_ceil(STEPS_PER_SECOND))),
        _ => ("hud-battle", None),
    };
    let ink = button(canvas, CALL_BUTTON, lull.is_some(), lull.is_some());
    let style = TextStyle::new(14.0).bold().tabular().anchor(Anchor::Middle).color(ink);
    let mut room = CALL_BUTTON.inset(10.0);
    if let Some(seconds) = lull {
        let countdown = texts.get(Text::new("hud-seconds").arg("seconds", seconds));
        canvas.text(countdown, [room.right(), room.center().y], &style.clone().align(Align::Right));
        room.width -= 36.0;
    }
    canvas.text(texts.get(label), room.center(), &style.centered().fit(room.width));

    let ink = button(canvas, FAST_BUTTON, is_fast, true);
    draw_arrows(canvas, FAST_BUTTON.center(), ink);

    for (button, action) in [(CALL_BUTTON, CALL), (FAST_BUTTON, FAST)] {
        let style = TextStyle::new(9.0).bold().centered().color(PARCHMENT).fit(button.width - 16.0);
        let key = texts.get(cx.button_name(action));
        let cap =
            Rect::at(button.top_left() + Vec2::new(4.0, -5.0), [style.measure(&key).x + 8.0, 12.0]);
        canvas.round_rect(cap, 3.0, WOOD.darker(0.5));
        canvas.stroke_round_rect(cap, 3.0, 0.8, BRASS);
        canvas.text(key, cap.center(), &style);
    }
}

/// Advice, at the edge of `area` that is farther from the cursor.
pub(super) fn draw_hint(canvas: &mut Canvas, area: Rect, hint: &str, cursor: Vec2) {
    let style = TextStyle::new(13.0).centered().color(PARCHMENT).wrap(area.width - 60.0);
    let size = style.measure(hint) + Vec2::new(26.0, 8.0);
    let inset = size.y / 2.0 + 6.0;
    let y = if cursor.y < FIELD.center().y + 32.0 { area.bottom() - inset } else { area.y + inset };
    let pill = Rect::centered([area.center().x, y], size);
    canvas.round_rect(pill, 12.0, WOOD.darker(0.4).alpha(0.85));
    canvas.text(hint, pill.center(), &style);
}

pub(super) fn draw_banner(canvas: &mut Canvas, texts: &Texts, world: &World, effects: &Effects) {
    let banner = |event: &Event| match *event {
        Event::WaveBegan if world.wave + 1 == WAVES.len() => Some(Text::new("banner-last")),
        Event::WaveBegan => Some(Text::new("banner-wave").arg("wave", world.wave + 1)),
        Event::WaveBeaten(gold) => Some(Text::new("banner-beaten").arg("gold", gold)),
        _ => None,
    };
    let newest =
        effects.events.iter().rev().find_map(|(event, timer)| Some((banner(event)?, timer)));
    let Some((text, timer)) = newest else { return };
    let shown = timer.fade_in_out(0.325);
    let band = Rect::centered([FIELD.center().x, 64.0], [620.0, 46.0]);
    let style = TextStyle::new(26.0).bold().centered().color(GOLD).fit(480.0);
    canvas.faded(shown, |canvas| {
        canvas.banner(band, 0.25, WOOD.darker(0.4).alpha(0.75));
        let slide = 60.0 * ease::in_quad(1.0 - shown) * (timer.progress() - 0.5).signum();
        canvas.text(texts.get(text), band.center() + Vec2::new(slide, 0.0), &style);
    });
}
