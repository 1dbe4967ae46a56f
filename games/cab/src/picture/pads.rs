//! Pads, with their houses, pumps and signs.

use coinop::canvas::{Canvas, Color, Paint, Path, Rect, TextStyle, Vec2};

use super::palette::{FUEL, INK, LAMP, PAPER, STEEL, TAXI};
use crate::rules::Pad;

const WALLS: [u32; 4] = [0xb5654e, 0x5d87a8, 0xc9a25e, 0x8a6aa8];

/// What never changes.
pub(super) fn paint_buildings(canvas: &mut Canvas, pad: &Pad) {
    canvas.translated(pad.door(), |canvas| match pad.number {
        Some(number) => paint_house(canvas, Color::hex(WALLS[usize::from(number) % WALLS.len()])),
        None => paint_pump(canvas, pad.side),
    });
    let deck = Rect::new(pad.position.x - Pad::REACH, pad.position.y, Pad::REACH * 2.0, 11.0);
    for side in [-1.0, 1.0] {
        let top = pad.position + Vec2::new(side * 46.0, 10.0);
        canvas.line(top, top + Vec2::new(side * -16.0, 15.0), 3.5, STEEL.darker(0.35));
    }
    canvas.round_rect(deck, 3.0, Paint::vertical(deck, STEEL.lighter(0.15), STEEL.darker(0.45)));
    canvas.rect(Rect { height: 2.0, ..deck }, PAPER.darker(0.15));
}

fn paint_house(canvas: &mut Canvas, wall: Color) {
    canvas.glow([0.0, -14.0], 60.0, LAMP.alpha(0.22));
    let front = Rect::new(-22.0, -42.0, 44.0, 43.0);
    canvas.rect(front, Paint::vertical(front, wall.darker(0.4), wall.darker(0.1)));
    canvas.polygon(
        [[-27.0, -40.0], [-19.0, -50.0], [19.0, -50.0], [27.0, -40.0]],
        INK.mix(wall, 0.3),
    );
    let door = Path::new().move_to([-9.0, 0.0]).line_to([-9.0, -24.0]);
    let door = door.quad_to([-9.0, -33.0], [0.0, -33.0]).quad_to([9.0, -33.0], [9.0, -24.0]);
    canvas
        .path(&door.line_to([9.0, 0.0]).close(), Paint::vertical(front, LAMP, LAMP.mix(wall, 0.5)));
    for x in [-15.5, 15.5] {
        canvas.circle([x, -26.0], 2.8, LAMP);
    }
}

fn paint_pump(canvas: &mut Canvas, side: f32) {
    canvas.glow([0.0, -20.0], 60.0, FUEL.alpha(0.25));
    let hose = Path::new().move_to([side * -11.0, -26.0]);
    let hose = hose.cubic_to([side * -30.0, -28.0], [side * -12.0, 0.0], [side * -30.0, -1.0]);
    canvas.stroke_path(&hose, 2.5, INK);
    let body = Rect::new(-13.0, -42.0, 26.0, 43.0);
    canvas.round_rect(body, 5.0, Paint::horizontal(body, FUEL.darker(0.2), FUEL.darker(0.55)));
    canvas.round_rect(Rect::new(-8.0, -36.0, 16.0, 11.0), 2.0, PAPER);
    canvas.line([0.0, -27.0], [4.0, -33.0], 1.3, INK);
    canvas.rect(Rect::new(-13.0, -16.0, 26.0, 4.0), PAPER.alpha(0.8));
}

/// The lights and the sign, which call the cab when the pad is `wanted`.
pub(super) fn draw_lights(canvas: &mut Canvas, pad: &Pad, wanted: bool, seconds: f32) {
    let color = color_of(pad, wanted);
    if wanted {
        let beam =
            Rect::new(pad.position.x - Pad::REACH, pad.position.y - 70.0, Pad::REACH * 2.0, 70.0);
        let strength = 0.3 + 0.08 * (seconds * 5.0).sin();
        canvas.rect(beam, Paint::vertical(beam, color.alpha(0.0), color.alpha(strength)));
    }
    for light in -3..=3_i32 {
        let position = pad.position + Vec2::new(light as f32 * 16.5, 6.0);
        let is_lit = wanted && (seconds * 1.5 + light.abs() as f32 * 0.25).fract() < 0.4;
        canvas.circle(position, 2.0, if is_lit { Color::WHITE } else { color.alpha(0.7) });
        if is_lit {
            canvas.glow(position, 9.0, color.alpha(0.7));
        }
    }
    let sign = pad.door() - Vec2::new(0.0, 67.0);
    canvas.line(
        sign,
        sign + Vec2::new(0.0, if pad.number.is_some() { 18.0 } else { 26.0 }),
        2.0,
        STEEL,
    );
    canvas.glow(sign, 34.0, color.alpha(if wanted { 0.55 } else { 0.15 }));
    draw_badge(canvas, pad, sign, 13.0, wanted);
}

fn color_of(pad: &Pad, wanted: bool) -> Color {
    match pad.number {
        None => FUEL,
        Some(_) if wanted => TAXI,
        Some(_) => PAPER,
    }
}

/// A disc with the pad's number, or a drop for fuel.
pub(super) fn draw_badge(
    canvas: &mut Canvas,
    pad: &Pad,
    position: Vec2,
    radius: f32,
    wanted: bool,
) {
    let color = color_of(pad, wanted);
    let (ground, mark) = if wanted { (color, INK) } else { (INK, color) };
    canvas.circle(position, radius, color);
    canvas.circle(position, radius * 0.87, ground);
    if let Some(number) = pad.number {
        let style = TextStyle::new(radius * 1.4).bold().centered().color(mark);
        canvas.text(number.to_string(), position, &style);
    } else {
        let at = |x: f32, y: f32| position + Vec2::new(x, y) * radius;
        canvas.circle(at(0.0, 0.2), radius * 0.38, mark);
        canvas.polygon([at(0.0, -0.62), at(0.34, 0.03), at(-0.34, 0.03)], mark);
    }
}
