//! The blend modes. The formulas are those of the W3C's "Compositing and Blending", on straight
//! alpha, and rounded where the editor rounds, so that the pixels are the editor's.

use std::array;

use aseprite_loader::binary::blend_mode::BlendMode;
use coinop_math::Limit;

pub(super) type Rgba = [u8; 4];

pub(super) const CLEAR: Rgba = [0; 4];

/// A pixel with room to calculate. The channels go from 0 to 255.
type Wide = [i32; 4];

/// `source` with an opacity from 0 to 255, on top of `backdrop`.
pub(super) fn blend(mode: BlendMode, backdrop: Rgba, source: Rgba, opacity: i32) -> Rgba {
    if source[3] == 0 {
        return backdrop;
    }
    let backdrop = backdrop.map(i32::from);
    let mut source = source.map(i32::from);
    source[3] = multiply(source[3], opacity);
    let mut result = over(backdrop, source);
    if mode != BlendMode::Normal && backdrop[3] != 0 {
        let [red, green, blue] = mix(mode, backdrop, source);
        let blended = over(backdrop, [red, green, blue, source[3]]);
        // A mode acts only as far as there is a backdrop to act on.
        for share in [backdrop[3], multiply(backdrop[3], source[3])] {
            result = array::from_fn(|at| result[at] + multiply(blended[at] - result[at], share));
        }
    }
    result.map(|channel| channel as u8)
}

/// `a * b / 255`, rounded.
pub(super) fn multiply(a: i32, b: i32) -> i32 {
    let product = a * b + 128;
    (product + (product >> 8)) >> 8
}

/// `a * 255 / b`, rounded, and at most 255.
fn divide(a: i32, b: i32) -> i32 {
    if a == 0 {
        0
    } else if a >= b {
        255
    } else {
        (a * 255 + b / 2) / b
    }
}

fn over(backdrop: Wide, source: Wide) -> Wide {
    if backdrop[3] == 0 || source[3] == 255 {
        return source;
    }
    let alpha = source[3] + backdrop[3] - multiply(backdrop[3], source[3]);
    let channel = |at: usize| backdrop[at] + (source[at] - backdrop[at]) * source[3] / alpha;
    [channel(0), channel(1), channel(2), alpha]
}

/// The colour that a mode makes of two opaque ones.
fn mix(mode: BlendMode, backdrop: Wide, source: Wide) -> [i32; 3] {
    let [below, above] =
        [backdrop, source].map(|it| array::from_fn(|at| f64::from(it[at]) / 255.0));
    let color = match mode {
        BlendMode::Hue => with_luminosity(with_saturation(above, below), below),
        BlendMode::Saturation => with_luminosity(with_saturation(below, above), below),
        BlendMode::Color => with_luminosity(above, below),
        BlendMode::Luminosity => with_luminosity(below, above),
        _ => return array::from_fn(|at| mix_channel(mode, backdrop[at], source[at])),
    };
    color.map(|channel| (channel * 255.0) as i32)
}

fn mix_channel(mode: BlendMode, backdrop: i32, source: i32) -> i32 {
    match mode {
        BlendMode::Multiply => multiply(backdrop, source),
        BlendMode::Screen => screen(backdrop, source),
        BlendMode::Overlay => hard_light(source, backdrop),
        BlendMode::Darken => backdrop.min(source),
        BlendMode::Lighten => backdrop.max(source),
        BlendMode::ColorDodge => divide(backdrop, 255 - source),
        BlendMode::ColorBurn => 255 - divide(255 - backdrop, source),
        BlendMode::HardLight => hard_light(backdrop, source),
        BlendMode::SoftLight => soft_light(backdrop, source),
        BlendMode::Difference => (backdrop - source).abs(),
        BlendMode::Exclusion => backdrop + source - 2 * multiply(backdrop, source),
        BlendMode::Addition => (backdrop + source).min(255),
        BlendMode::Subtract => (backdrop - source).max(0),
        BlendMode::Divide => divide(backdrop, source),
        _ => source,
    }
}

fn screen(a: i32, b: i32) -> i32 {
    a + b - multiply(a, b)
}

fn hard_light(backdrop: i32, source: i32) -> i32 {
    if source < 128 { multiply(backdrop, 2 * source) } else { screen(backdrop, 2 * source - 255) }
}

fn soft_light(backdrop: i32, source: i32) -> i32 {
    let [b, s] = [backdrop, source].map(|channel| f64::from(channel) / 255.0);
    let lightest = if b <= 0.25 { ((16.0 * b - 12.0) * b + 4.0) * b } else { b.sqrt() };
    let reach = if s <= 0.5 { b * (1.0 - b) } else { lightest - b };
    ((b + (2.0 * s - 1.0) * reach) * 255.0).round() as i32
}

fn luminosity([red, green, blue]: [f64; 3]) -> f64 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

/// The least and the greatest channel.
fn extremes([red, green, blue]: [f64; 3]) -> (f64, f64) {
    (red.at_most(green).at_most(blue), red.at_least(green).at_least(blue))
}

fn with_luminosity(color: [f64; 3], model: [f64; 3]) -> [f64; 3] {
    let shift = luminosity(model) - luminosity(color);
    let mut color = color.map(|channel| channel + shift);
    let grey = luminosity(color);
    let (least, most) = extremes(color);
    if least < 0.0 {
        color = color.map(|channel| grey + (channel - grey) * grey / (grey - least));
    }
    if most > 1.0 {
        color = color.map(|channel| grey + (channel - grey) * (1.0 - grey) / (most - grey));
    }
    color
}

fn with_saturation(color: [f64; 3], model: [f64; 3]) -> [f64; 3] {
    let (least, most) = extremes(model);
    let saturation = most - least;
    let (least, most) = extremes(color);
    let mut result = color.map(|channel| {
        if channel == least {
            0.0
        } else if channel == most {
            saturation
        } else {
            (channel - least) * saturation / (most - least)
        }
    });
    // Where green ties for the least channel, the editor leaves the first of the two as it was.
    let [red, green, blue] = color;
    if green == least && red == least {
        result[0] = red;
    } else if green == least && blue == least {
        result[1] = green;
    }
    result
}
