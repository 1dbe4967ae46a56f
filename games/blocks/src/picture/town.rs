//! The backdrop: a winter town under a sky that changes with the level.

use std::sync::{LazyLock, OnceLock};

use coinop::prelude::*;

use super::{HEIGHT, WIDTH};

/// From the zenith to the horizon.
#[rustfmt::skip]
const SKIES: [[u32; 6]; 5] = [
    [0x0d0f2e, 0x151a45, 0x1f2a60, 0x2f3f7e, 0x4a5a9c, 0x7a7ab4], // night
    [0x081a2e, 0x0b2c42, 0x104555, 0x186668, 0x2f8f7a, 0x6cc08e], // northern lights
    [0x1a1038, 0x321a55, 0x5a2668, 0x8e3670, 0xc85570, 0xf08f72], // dawn
    [0x16306a, 0x1f4688, 0x2f62a6, 0x4a84c0, 0x78aad6, 0xb4d2e6], // frost
    [0x1c0a24, 0x3a1030, 0x661a36, 0x9c2a36, 0xd24e34, 0xf59a44], // sunset
];

const GROUND: i32 = 240;
const NIGHT: Color = Color::hex(0x17123a);
const SNOW: Color = Color::hex(0xdde4fa);
const GOLD: Color = Color::hex(0xf2c14e);
const BRICK: Color = Color::hex(0x9a4454);

struct Tower {
    x: i32,
    top: i32,
    radius: i32,
    stripes: [u32; 2],
}

/// From the back to the front.
#[rustfmt::skip]
const TOWERS: [Tower; 7] = [
    Tower { x:  46, top: 161, radius: 15, stripes: [0xf2c14e, 0xe0a038] },
    Tower { x:  16, top: 183, radius: 11, stripes: [0x3fa66a, 0xf0d878] },
    Tower { x:  76, top: 187, radius: 10, stripes: [0x4a78d8, 0xe6ecfa] },
    Tower { x: 284, top: 172, radius: 13, stripes: [0xd8484e, 0xf2e6dc] },
    Tower { x: 254, top: 186, radius: 10, stripes: [0x2fa8a0, 0x1f7880] },
    Tower { x: 309, top: 197, radius:  8, stripes: [0xf2c14e, 0xe0a038] },
    Tower { x: 234, top: 204, radius:  6, stripes: [0xf2c14e, 0xe0a038] },
];

/// An onion dome's width from its tip to its base.
const ONION: [f32; 9] = [0.03, 0.1, 0.25, 0.52, 0.82, 0.98, 1.0, 0.9, 0.66];

static SKY_SPRITES: [OnceLock<Sprite>; SKIES.len()] = [const { OnceLock::new() }; _];
static TOWN: LazyLock<Sprite> =
    LazyLock::new(|| picture(|x, y| town(x, y).unwrap_or(Color::TRANSPARENT)));

pub(super) fn draw(canvas: &mut Canvas, level: u32, seconds: f32) {
    let index = (level as usize - 1) % SKIES.len();
    canvas.sprite(
        SKY_SPRITES[index].get_or_init(|| picture(|x, y| sky(&SKIES[index], x, y))),
        [0.0, 0.0],
    );
    let mut random = Random::new(1);
    let mut speck = |canvas: &mut Canvas, place: fn([f32; 3], f32) -> ([f32; 2], f32)| {
        let ([x, y], alpha) = place([(); 3].map(|()| random.range(0.0..1.0)), seconds);
        canvas.rect(Rect::new(x.floor(), y.floor(), 1.0, 1.0), SNOW.alpha(alpha));
    };
    for _ in 0..70 {
        speck(canvas, star);
    }
    canvas.sprite(&TOWN, [0.0, 0.0]);
    for _ in 0..110 {
        speck(canvas, snowflake);
    }
}

fn star([x, y, pace]: [f32; 3], seconds: f32) -> ([f32; 2], f32) {
    (
        [x * WIDTH, y * 170.0],
        (0.55 + 0.4 * (seconds * (1.0 + 2.0 * pace) + 99.0 * x).sin()) * (1.0 - y * y),
    )
}

fn snowflake([x, y, near]: [f32; 3], seconds: f32) -> ([f32; 2], f32) {
    let drift = seconds * (2.0 + 4.0 * near) + 4.0 * (seconds * 0.9 + 40.0 * y).sin();
    let fall = seconds * (7.0 + 14.0 * near);
    ([(x * WIDTH + drift).rem_euclid(WIDTH), (y * HEIGHT + fall) % HEIGHT], 0.3 + 0.65 * near)
}

fn picture(color: impl Fn(i32, i32) -> Color) -> Sprite {
    let sprite = Sprite::from_fn(WIDTH as u32, HEIGHT as u32, |x, y| color(x as i32, y as i32));
    sprite.expect("a small sprite").smooth(false)
}

/// Bands of colour, dithered into each other, behind a forest.
fn sky(bands: &[u32; 6], x: i32, y: i32) -> Color {
    const DITHER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    let fir = |spacing: i32, tip: i32| {
        y > tip + (x / spacing * 37) % 11 + 3 * (x % spacing - spacing / 2).abs() - y % 3
    };
    match () {
        () if fir(9, 213) => Color::hex(bands[1]),
        () if fir(7, 203) => Color::hex(bands[3]),
        () => Color::hex(
            bands[((y + DITHER[y as usize % 4][x as usize % 4] * 3 / 2) / 39).min(5) as usize],
        ),
    }
}

fn town(x: i32, y: i32) -> Option<Color> {
    let drift = GROUND + 5 + (2.5 * (x as f32 * 0.06).sin() + 1.5 * (x as f32 * 0.17).sin()) as i32;
    if y >= drift {
        let shade = [0.05, 0.22, 0.36][((y - drift + (x + y) % 2) / 4).min(2) as usize];
        return Some(SNOW.mix(Color::hex(0x3a3f8c), shade));
    }
    let parapet = GROUND - if x % 8 < 5 { 10 } else { 6 };
    let mortar = y % 3 == 0 || (x + y / 3 * 3) % 6 == 0;
    match y - parapet {
        0 => Some(SNOW),
        1.. => Some(BRICK.mix(NIGHT, if mortar { 0.66 } else { 0.52 })),
        _ => TOWERS.iter().rev().find_map(|tower| tower.color(x - tower.x, y - tower.top)),
    }
}

impl Tower {
    /// The colour at a place from its tip.
    fn color(&self, x: i32, y: i32) -> Option<Color> {
        let dome = self.radius * 2;
        let wall = self.radius * 2 / 3;
        // Lit from the left, in three steps.
        let shaded = |color: Color, across: f32| match across {
            ..-0.55 => color.lighter(0.1),
            ..0.35 => color.mix(NIGHT, 0.2),
            _ => color.mix(NIGHT, 0.48),
        };
        if y < 0 {
            let is_cross = (x == 0 && y > -5) || (x.abs() == 1 && y == -3);
            return if is_cross { Some(GOLD) } else { None };
        } else if y < dome {
            let down = y as f32 / dome as f32 * 8.0;
            let [above, below] = [0, 1].map(|next| ONION[down as usize + next]);
            let across =
                x as f32 / ((above + (below - above) * down.fract()) * self.radius as f32 + 0.4);
            let stripe = self.stripes[(across * 2.2 + down * 0.55 + 4.0) as usize % 2];
            return (across.abs() <= 1.0).then(|| shaded(Color::hex(stripe), across));
        }
        let storey = (y - dome) % 15;
        let window = (x.abs() + 1 + wall % 2 * 2) % 5;
        let color = match storey {
            0 | 1 => SNOW,
            2 => BRICK.mix(NIGHT, 0.4),
            6..=10 if window < 2 && x.abs() < wall - 1 => return Some(GOLD.lighter(0.3)),
            _ => BRICK,
        };
        (x.abs() <= wall + i32::from(storey < 2)).then(|| shaded(color, x as f32 / wall as f32))
    }
}
