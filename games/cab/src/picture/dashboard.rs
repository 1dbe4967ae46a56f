//! The gauges, the task, the takings and the map.

use coinop::canvas::{Align, Anchor, Canvas, Color, Path, Rect, TextStyle, Transform, Vec2};
use coinop::i18n_texts::{Text, Texts};
use coinop::math::ScalarField;

use super::layout::MARGIN;
use super::palette::{DANGER, FUEL, HULL, INK, PAPER, TAXI};
use super::{pads, vehicles};
use crate::rules::{Phase, RideState, Shift};

/// The empty part of a bar.
const TRACK: Color = PAPER.alpha(0.14);

pub(crate) fn money(amount: impl Into<Text>) -> Text {
    Text::new("money").arg("amount", amount.into())
}

pub(super) fn panel(canvas: &mut Canvas, rect: Rect) {
    canvas.round_rect(rect, 10.0, INK.alpha(0.86));
    canvas.stroke_round_rect(rect, 10.0, 1.0, PAPER.alpha(0.14));
}

fn label(size: f32, color: Color) -> TextStyle {
    TextStyle::new(size).bold().anchor(Anchor::Middle).color(color)
}

pub(super) fn draw_gauges(canvas: &mut Canvas, shift: &Shift, texts: &Texts, seconds: f32) {
    panel(canvas, Rect::new(MARGIN, MARGIN, 250.0, 52.0));
    let gauges = [("fuel", shift.cab.fuel, FUEL, 28.0), ("hull", shift.cab.hull, HULL, 48.0)];
    for (name, share, color, y) in gauges {
        let blink = DANGER.lighter(if seconds.fract() < 0.5 { 0.5 } else { 0.0 });
        let color = if share <= Shift::LOW_FUEL { blink } else { color };
        canvas.text(texts.get(name), [24.0, y], &label(12.5, color).fit(58.0));
        canvas.progress_bar(Rect::new(88.0, y - 4.5, 108.0, 9.0), share, color, TRACK);
    }
    let icon = Transform::scale(0.55).then(Transform::translate([221.0, 41.0]));
    canvas.transformed(icon, |canvas| vehicles::draw_cab_body(canvas, None));
    canvas.text(texts.get(shift.progress.cabs), [241.0, 38.0], &label(17.0, PAPER));
}

/// `shown_money` counts up to the takings.
pub(super) fn draw_takings(
    canvas: &mut Canvas,
    rect: Rect,
    shift: &Shift,
    shown_money: u32,
    texts: &Texts,
) {
    panel(canvas, rect);
    let color = if shown_money < shift.progress.money { Color::WHITE } else { TAXI };
    let style = label(23.0, color).tabular().align(Align::Center).fit(rect.width - 20.0);
    canvas.text(texts.get(money(shown_money)), [rect.center().x, rect.y + 19.0], &style);
    let row =
        Vec2::new(rect.center().x, rect.y + 40.0).spread(shift.level().fares as usize, [15.0, 0.0]);
    for (fare, at) in (0..).zip(row) {
        canvas.circle(at, 4.0, if fare < shift.delivered { TAXI } else { PAPER.alpha(0.2) });
    }
}

/// Where to fly, and during a ride what it will pay. It is centred under the origin.
pub(super) fn draw_task(canvas: &mut Canvas, shift: &Shift, texts: &Texts) {
    if shift.phase != Phase::Driving {
        return;
    }
    let Some(goal) = super::wanted_pad(shift) else { return };
    let pad = &shift.cave.pads[goal];
    let rider = shift.passenger.as_ref().filter(|passenger| passenger.state == RideState::Riding);
    let task = match (pad.number, rider) {
        (None, _) => "task-fuel",
        (_, None) => "task-fetch",
        (_, Some(_)) => "task-deliver",
    };
    let rect = Rect::new(-125.0, MARGIN, 250.0, if rider.is_some() { 66.0 } else { 38.0 });
    panel(canvas, rect);
    let style = label(17.0, PAPER).align(Align::Center).fit(190.0);
    let words = canvas.text(texts.get(task), [-16.0, 31.0], &style);
    pads::draw_badge(canvas, pad, Vec2::new(words.right() + 20.0, 31.0), 12.0, true);
    if let Some(rider) = rider {
        let inner = rect.inset(14.0);
        let color = DANGER.mix(TAXI, rider.mood * 2.0);
        let priced = |id, amount| texts.get(Text::new(id).arg("money", money(amount)));
        canvas.text(priced("fare", rider.fare), [inner.x, 55.0], &label(12.5, PAPER).fit(105.0));
        let style = label(12.5, color).tabular().align(Align::Right).fit(105.0);
        canvas.text(priced("tip", rider.tip()), [inner.right(), 55.0], &style);
        canvas.progress_bar(Rect::new(inner.x, 66.0, inner.width, 4.0), rider.mood, color, TRACK);
    }
}

pub(super) fn draw_map(canvas: &mut Canvas, screen: Rect, shift: &Shift, seconds: f32) {
    let cave = &shift.cave;
    let scale = (170.0 / cave.size.x).min(92.0 / cave.size.y);
    let size = cave.size * scale;
    let rect = Rect::at(screen.size() - size - Vec2::splat(MARGIN), size);
    let on_map = |position: Vec2| rect.top_left() + position * scale;
    canvas.cached(cave.seed, rect.inset(-1.0), |canvas| {
        panel(canvas, rect);
        let clearance = |position: Vec2| cave.clearance.at((position - rect.top_left()) / scale);
        let air = Path::contour(&ScalarField::new(rect, 2.0, clearance), 0.0);
        canvas.clipped(rect, |canvas| canvas.path(&air, PAPER.alpha(0.22)));
    });
    let wanted = super::wanted_pad(shift);
    for (index, pad) in cave.pads.iter().enumerate() {
        let is_wanted = wanted == Some(index);
        let radius = if is_wanted { 7.5 } else { 5.5 };
        pads::draw_badge(canvas, pad, on_map(pad.position), radius, is_wanted);
    }
    for position in shift.traffic.cars.iter().map(|car| on_map(car.position)) {
        if rect.contains(position) {
            canvas.round_rect(Rect::centered(position, [6.0, 3.0]), 1.5, DANGER);
        }
    }
    canvas.glow(on_map(shift.cab.position), 9.0 + 2.0 * (seconds * 6.0).sin(), TAXI.alpha(0.7));
    canvas.circle(on_map(shift.cab.position), 2.8, Color::WHITE);
}
