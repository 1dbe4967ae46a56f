use coinop_canvas::ColorBlindness::{Deuteranopia, Protanopia, Tritanopia};
use coinop_canvas::{Canvas, Color, ColorFilter, FlashMeter, Rect};

/// `colors` as a row of pixels, after each of the filters.
fn filtered(colors: &[[u8; 3]], filters: &[ColorFilter]) -> Vec<[u8; 3]> {
    let mut canvas = Canvas::new(colors.len() as u32, 1);
    for (x, &[r, g, b]) in colors.iter().enumerate() {
        canvas.rect(Rect::new(x as f32, 0.0, 1.0, 1.0), Color::rgb(r, g, b));
    }
    for filter in filters {
        canvas.filter(filter);
    }
    canvas.pixels().as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect()
}

/// In Oklab, where 0.02 is about the least that can be seen.
fn distances(colors: &[[u8; 3]]) -> Vec<f32> {
    let oklab = |color: &[u8; 3]| {
        let times = |row: [f32; 3], it: [f32; 3]| row[0] * it[0] + row[1] * it[1] + row[2] * it[2];
        let light = color.map(|byte| ((f32::from(byte) / 255.0 + 0.055) / 1.055).powf(2.4));
        let to_cones = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
        let to_lab =
            [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
        let cones = to_cones.map(|row| times(row, light).cbrt());
        to_lab.map(|row| times(row, cones))
    };
    let points: Vec<[f32; 3]> = colors.iter().map(oklab).collect();
    let distance = |a: &[f32; 3], b: &[f32; 3]| (a[0] - b[0]).hypot(a[1] - b[1]).hypot(a[2] - b[2]);
    let later = |(index, a)| points[index + 1..].iter().map(move |b| distance(a, b));
    points.iter().enumerate().flat_map(later).collect()
}

#[test]
fn a_simulation_agrees_with_another_implementation_of_the_model() {
    let colors = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [200, 120, 40], [40, 160, 170]];
    // From `Simulator_Machado2009` of DaltonLens 0.1.5, which rounds down.
    for (kind, expected) in [
        (Protanopia, [[108, 95, 0], [254, 229, 0], [0, 88, 254], [144, 128, 27], [146, 153, 170]]),
        (
            Deuteranopia,
            [[163, 144, 0], [238, 214, 58], [0, 61, 251], [163, 146, 40], [128, 139, 170]],
        ),
        (Tritanopia, [[254, 0, 14], [0, 247, 216], [0, 107, 149], [218, 101, 104], [0, 166, 162]]),
    ] {
        // Long enough for blocks that repeat, blocks that do not, and a rest.
        let stretched = |colors: [[u8; 3]; 5]| colors.map(|color| [color; 21]).concat();
        let seen = filtered(&stretched(colors), &[ColorFilter::simulating(kind)]);
        for (seen, expected) in seen.as_flattened().iter().zip(stretched(expected).as_flattened()) {
            assert!(seen.abs_diff(*expected) <= 1, "{kind:?}: {seen} is not {expected}");
        }
    }
}

#[test]
fn a_correction_keeps_greys_and_parts_more_colors_than_it_merges() {
    let greys: Vec<[u8; 3]> = (0..=255).map(|grey| [grey; 3]).collect();
    // Spread evenly through the cube of colours.
    let color =
        |index: u32| [index / 100, index / 10 % 10, index % 10].map(|it| it as u8 * 25 + 15);
    let colors: Vec<[u8; 3]> = (0..1000).map(color).collect();
    let apart = distances(&colors);
    for kind in [Protanopia, Deuteranopia, Tritanopia] {
        let filters = [ColorFilter::correcting(kind), ColorFilter::simulating(kind)];
        assert_eq!(filtered(&greys, &filters[..1]), greys);

        let confused = |filters| -> Vec<bool> {
            let seen = distances(&filtered(&colors, filters));
            apart.iter().zip(seen).map(|(apart, seen)| *apart > 0.15 && seen < 0.05).collect()
        };
        let pairs: Vec<(bool, bool)> =
            confused(&filters[1..]).into_iter().zip(confused(&filters)).collect();
        let before = pairs.iter().filter(|pair| pair.0).count();
        let after = pairs.iter().filter(|pair| pair.1).count();
        let still = pairs.iter().filter(|pair| pair.0 && pair.1).count();
        println!("{kind:?}: {before} pairs look alike, then {after}, of which {still} did before");
        assert!(after < before * 9 / 10 && still < before / 2, "{kind:?}");
    }
}

/// The most flashes in a second, where `area` of a picture of 96 × 72 alternates `hz` times a second.
fn flashes(colors: [Color; 2], hz: u32, area: Rect) -> f32 {
    let mut canvas = Canvas::new(96, 72);
    let mut meter = FlashMeter::default();
    let mut measure = |frame: u32| {
        canvas.clear(Color::BLACK);
        canvas.rect(area, colors[(frame * hz / 30 % 2) as usize]);
        meter.measure(&canvas, WHOLE, f64::from(frame) / 60.0)
    };
    (0..150).map(&mut measure).fold(0.0, f32::max)
}

const WHOLE: Rect = Rect::new(0.0, 0.0, 96.0, 72.0);

#[test]
fn flashes_are_counted_by_the_thresholds_of_wcag() {
    let grey = |byte| Color::rgb(byte, byte, byte);
    let strobe = [Color::BLACK, Color::WHITE];
    for hz in [0, 1, 3, 5, 30] {
        assert_eq!(flashes(strobe, hz, WHOLE), hz as f32);
    }
    // A luminance of 0.1 lies between the bytes 89 and 90, and one of 0.8 between 231 and 232.
    assert_eq!(flashes([grey(0), grey(89)], 5, WHOLE), 0.0);
    assert_eq!(flashes([grey(0), grey(90)], 5, WHOLE), 5.0);
    assert_eq!(flashes([grey(231), grey(255)], 5, WHOLE), 5.0);
    assert_eq!(flashes([grey(232), grey(255)], 5, WHOLE), 0.0);
    // All three have a luminance of 0.21.
    assert_eq!(flashes([Color::rgb(255, 0, 0), grey(127)], 5, WHOLE), 5.0);
    assert_eq!(flashes([Color::rgb(0, 148, 0), grey(127)], 5, WHOLE), 0.0);
    // A field of view is 32 × 24, and a strip across the picture fills little of any.
    assert_eq!(flashes(strobe, 5, Rect::new(30.0, 20.0, 16.0, 12.0)), 0.0);
    assert_eq!(flashes(strobe, 5, Rect::new(30.0, 20.0, 18.0, 12.0)), 5.0);
    assert_eq!(flashes(strobe, 5, Rect::new(0.0, 20.0, 96.0, 6.0)), 0.0);
}

#[test]
fn a_gradual_flash_counts_like_a_sudden_one() {
    let grey = Color::rgb(127, 127, 127);
    for [from, to] in [[Color::BLACK, grey], [grey, Color::rgb(255, 0, 0)]] {
        let mut canvas = Canvas::new(96, 72);
        let mut meter = FlashMeter::default();
        let mut flashes = 0.0;
        for frame in 0..120_u32 {
            canvas.clear(from.mix(to, (frame % 30).abs_diff(15) as f32 / 15.0));
            flashes = meter.measure(&canvas, WHOLE, f64::from(frame) / 60.0);
        }
        assert_eq!(flashes, 2.0);
    }
}
