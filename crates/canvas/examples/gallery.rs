//! Draws one of everything into `gallery.png`.

use std::f32::consts::TAU;

use coinop_canvas::{Align, Canvas, Color, Paint, Path, Rect, Sprite, TextStyle, Vec2};

const SHIP: &str = "
    ...#...
    ..#o#..
    .#####.
    ##.#.##
    #..r..#";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut canvas = Canvas::new(960, 540);
    canvas.fill(Paint::vertical(canvas.visible(), Color::NAVY, Color::hex(0x3a1c4a)));
    shapes(&mut canvas);
    canvas.translated([0.0, 130.0], strokes);
    let palette = [('#', Color::WHITE), ('o', Color::CYAN), ('r', Color::ORANGE)];
    let ship = Sprite::from_art(SHIP, &palette)?;
    canvas.translated([0.0, 260.0], |canvas| sprites(canvas, &ship));
    canvas.translated([0.0, 380.0], text);
    Ok(std::fs::write("gallery.png", canvas.to_png()?)?)
}

fn star(center: Vec2) -> impl Iterator<Item = Vec2> {
    let radius = |point: u8| if point.is_multiple_of(2) { 48.0 } else { 20.0 };
    (0..10).map(move |n| center + Vec2::new(0.0, -radius(n)).rotated(f32::from(n) * TAU / 10.0))
}

fn shapes(canvas: &mut Canvas) {
    let card = Rect::new(30.0, 30.0, 130.0, 80.0);
    canvas.shadow(card.translated([0.0, 6.0]), 14.0, 14.0, Color::BLACK);
    canvas.round_rect(card, 14.0, Paint::horizontal(card, Color::PINK, Color::GOLD));
    canvas.circle(
        [240.0, 70.0],
        42.0,
        Paint::radial([226.0, 54.0], 60.0, Color::WHITE, Color::BLUE),
    );
    canvas.ellipse([370.0, 70.0], [56.0, 30.0], Color::GREEN);
    canvas.polygon(star(Vec2::new(500.0, 72.0)), Color::GOLD);
    let tile = Rect::centered([630.0, 70.0], [70.0, 70.0]);
    canvas.rotated(tile.center(), 0.4, |canvas| canvas.round_rect(tile, 10.0, Color::PURPLE));
    canvas.additive(|canvas| {
        for (x, color) in [(770.0, Color::RED), (810.0, Color::GREEN), (850.0, Color::BLUE)] {
            canvas.glow([x, 70.0], 64.0, color);
        }
    });
}

fn strokes(canvas: &mut Canvas) {
    canvas.stroke_round_rect(Rect::new(30.0, 30.0, 130.0, 80.0), 14.0, 3.0, Color::PINK);
    canvas.stroke_rect(Rect::new(50.5, 50.5, 90.0, 40.0), 1.0, Color::WHITE);
    canvas.stroke_circle([240.0, 70.0], 42.0, 1.0, Color::WHITE);
    canvas.stroke_path(&Path::new().arc([240.0, 70.0], 30.0, 0.0, 4.5), 9.0, Color::CYAN);
    let zigzag = [[320.0, 100.0], [345.0, 40.0], [370.0, 100.0], [385.0, 60.0], [425.0, 50.0]];
    canvas.polyline(zigzag, 12.0, Color::GREEN.alpha(0.6));
    canvas.stroke_polygon(star(Vec2::new(500.0, 72.0)), 4.0, Color::GOLD);
    let wave =
        Path::new().move_to([580.0, 90.0]).cubic_to([620.0, -20.0], [650.0, 160.0], [690.0, 50.0]);
    canvas.stroke_path(&wave, 2.0, Color::ORANGE);
    canvas.clipped_to(&Path::polygon(star(Vec2::new(810.0, 72.0))), |canvas| {
        for x in (700..900).step_by(10).map(|x| x as f32) {
            canvas.line([x, 20.0], [x + 50.0, 120.0], 5.0, Color::hsv(x * 2.0, 0.7, 1.0));
        }
    });
}

fn sprites(canvas: &mut Canvas, ship: &Sprite) {
    let place = |x| Rect::new(x, 30.0, 98.0, 70.0);
    canvas.sprite_in(ship, place(40.0));
    canvas.sprite_in(&ship.clone().smooth(true), place(190.0));
    canvas.sprite_in(&ship.flipped_y().tinted(Color::GREEN), place(320.0));
    canvas.rotated(place(450.0).center(), 0.6, |canvas| canvas.sprite_in(ship, place(450.0)));
    canvas.faded(0.4, |canvas| canvas.sprite_in(ship, place(580.0)));
    let picture = canvas.to_sprite();
    canvas.sprite_in(&picture, Rect::new(730.0, 15.0, 176.0, 99.0));
}

fn text(canvas: &mut Canvas) {
    let shine = Paint::linear([0.0, 20.0], [0.0, 70.0], Color::YELLOW, Color::ORANGE);
    canvas.text("AVATAR Today", [30.0, 10.0], &TextStyle::new(52.0).bold().color(shine));
    let small = TextStyle::new(14.0);
    canvas.text(
        "Größe, déjà vu, ¿qué? Ελλάδα, Привет ← ✓ ★ ♥ 1\u{202f}250 €",
        [30.0, 85.0],
        &small,
    );
    canvas.text(
        "Eleven units to the em are still easy to read.",
        [30.0, 110.0],
        &small.clone().size(11.0),
    );
    let words =
        "Text wraps at spaces and after hyphens, and each well-set line is aligned by itself.";
    canvas.text(words, [720.0, 25.0], &small.size(18.0).wrap(240.0).align(Align::Right));
    canvas.rotated([840.0, 70.0], -0.3, |canvas| {
        canvas.text("Turned", [840.0, 70.0], &TextStyle::new(36.0).centered().color(Color::CYAN));
    });
}
