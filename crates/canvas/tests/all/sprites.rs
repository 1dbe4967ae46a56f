use std::f32::consts::FRAC_PI_2;

use coinop_canvas::{Canvas, Color, Error, Rect, Sheet, Sprite, Transform};

use crate::{at, drawn, greatest_difference, ink};

const PALETTE: [(char, Color); 4] =
    [('r', Color::RED), ('g', Color::GREEN), ('b', Color::BLUE), ('w', Color::WHITE)];

pub(crate) fn art(rows: &str) -> Sprite {
    Sprite::from_art(&rows.replace(' ', "\n"), &PALETTE).unwrap()
}

/// A canvas of this size after `draw`, as pixel art.
pub(crate) fn as_art(width: u32, height: u32, draw: impl FnOnce(&mut Canvas)) -> String {
    let mut canvas = Canvas::new(width, height);
    draw(&mut canvas);
    let letter = |x, y| match PALETTE.iter().find(|(_, color)| *color == at(&canvas, x, y)) {
        Some(&(letter, _)) => letter,
        None if at(&canvas, x, y).a == 0 => '.',
        None => '?',
    };
    let rows: Vec<String> =
        (0..height).map(|y| (0..width).map(|x| letter(x, y)).collect()).collect();
    rows.join(" ")
}

#[test]
fn sprites_are_placed_cut_flipped_tinted_and_enlarged() {
    let sprite = art("rg b.");
    let origin = [0.0, 0.0];
    assert_eq!(as_art(3, 3, |canvas| canvas.sprite(&sprite, [0.7, 1.2])), "... .rg .b.");
    assert_eq!(as_art(2, 2, |canvas| canvas.sprite(&sprite, [-1.0, 1.0])), ".. g.");
    assert_eq!(as_art(2, 2, |canvas| canvas.sprite(&sprite.flipped_x(), origin)), "gr .b");
    assert_eq!(as_art(2, 2, |canvas| canvas.sprite(&sprite.flipped_y(), origin)), "b. rg");
    assert_eq!(as_art(2, 2, |canvas| canvas.sprite(&sprite.part(1, 0, 9, 1), origin)), "g. ..");
    assert_eq!(as_art(2, 1, |canvas| canvas.sprite(&art("w.").tinted(Color::RED), origin)), "r.");
    let large = Rect::new(-1.0, 0.0, 6.0, 4.0);
    assert_eq!(as_art(5, 4, |canvas| canvas.sprite_in(&sprite, large)), "rrggg rrggg bb... bb...");
}

#[test]
fn sprites_turn_and_mirror_with_the_canvas() {
    let under = |transform: Transform| {
        let draw = |canvas: &mut Canvas| canvas.sprite(&art("rg b."), [0.0, 0.0]);
        as_art(2, 2, |canvas| canvas.transformed(transform.about([1.0, 1.0]), draw))
    };
    assert_eq!(under(Transform::rotate(FRAC_PI_2)), "br .g");
    assert_eq!(under(Transform::stretch(-1.0, 1.0)), "gr .b");
}

#[test]
fn tiles_meet_without_seams_at_any_scale() {
    let tile = art("rg bw").smooth(true);
    let canvas = drawn(|canvas| {
        canvas.scaled([0.0, 0.0], 3.37, |canvas| {
            for n in 0..225 {
                canvas.faded(0.2, |canvas| {
                    canvas.sprite(&tile, [(n % 15 * 2) as f32, (n / 15 * 2) as f32]);
                });
            }
        });
    });
    assert!(canvas.pixels().chunks(4).all(|pixel| pixel[3] == 51));
}

#[test]
fn a_smooth_sprite_blends_when_enlarged_and_averages_when_shrunk() {
    let stripes = |width| {
        Sprite::from_fn(width, 1, |x, _| if x % 2 == 0 { Color::BLACK } else { Color::WHITE })
            .unwrap()
    };
    let enlarged = drawn(|canvas| canvas.sprite_in(&stripes(2), Rect::new(0.0, 0.0, 4.0, 1.0)));
    assert_eq!([0, 1, 2, 3].map(|x| at(&enlarged, x, 0).r), [0, 64, 191, 255]);
    let shrunk = drawn(|canvas| canvas.sprite_in(&stripes(50), Rect::new(0.0, 0.0, 10.0, 1.0)));
    assert_eq!([0, 1].map(|x| at(&shrunk, x, 0).r), [102, 153]);
}

#[test]
fn as_pixel_art_only_a_sprite_that_was_made_smooth_blends() {
    let loaded = Sprite::from_fn(2, 1, |x, _| PALETTE[x as usize].1).unwrap();
    let rect = Rect::new(0.0, 0.0, 4.0, 1.0);
    let shown = |sprite: &Sprite| {
        as_art(4, 1, |canvas| {
            canvas.pixel_art(|canvas| canvas.cached((), rect, |it| it.sprite_in(sprite, rect)));
        })
    };
    assert_eq!(shown(&loaded), "rrgg");
    assert_eq!(shown(&loaded.clone().smooth(true)), "r??g");
    assert_eq!(as_art(4, 1, |canvas| canvas.sprite_in(&loaded, rect)), "r??g");
}

#[test]
fn a_sheet_numbers_its_frames_along_rows_and_they_do_not_bleed() {
    let sheet = Sheet::new(art("rrgg bbww").smooth(true), 2, 1).unwrap();
    let frame =
        |n| as_art(5, 1, |canvas| canvas.sprite_in(&sheet.frame(n), Rect::new(0.0, 0.0, 5.0, 1.0)));
    assert_eq!(sheet.frame_count(), 4);
    assert_eq!([0, 1, 2, 3, 4].map(frame), ["rrrrr", "ggggg", "bbbbb", "wwwww", "rrrrr"]);
    for width in [0, 3] {
        let error = Sheet::new(art("rrgg"), width, 1).unwrap_err().to_string();
        assert_eq!(error, format!("frames of {width} × 1 pixels do not divide a picture of 4 × 1"));
    }
}

#[test]
fn a_blit_enlarges_with_square_pixels_and_replaces_what_was_there() {
    let mut small = Canvas::new(2, 1);
    small.sprite(&art("r."), [0.0, 0.0]);
    let picture = as_art(6, 2, |canvas| {
        canvas.clear(Color::BLUE);
        canvas.blit(&small, Rect::new(1.0, 0.0, 4.0, 2.0));
    });
    assert_eq!(picture, "brr..b brr..b");
}

#[test]
fn a_thumbnail_keeps_proportions_and_averages() {
    let mut canvas = Canvas::new(40, 20);
    canvas.clear(Color::BLACK);
    canvas.rect(Rect::new(0.0, 0.0, 5.0, 20.0), Color::WHITE);
    let small = canvas.thumbnail(10, 10);
    assert_eq!((small.width(), small.height()), (10, 5));
    assert_eq!([0, 1, 2].map(|x| at(&small, x, 4).r), [255, 64, 0]);
    assert_eq!(canvas.thumbnail(500, 500).width(), 40);
}

#[test]
fn pixel_art_reads_the_same_however_it_was_saved() {
    for text in ["rg\nb.", "\u{feff}rg\r\nb.\r\n", "\n\n  rg \n\n\tb.\n  ", "rg\rb."] {
        let sprite = Sprite::from_art(text, &PALETTE).unwrap();
        assert_eq!(as_art(3, 3, |canvas| canvas.sprite(&sprite, [0.0, 0.0])), "rg. b.. ...");
    }
}

#[test]
fn errors_name_the_cause_and_the_place() {
    let message = |result: Result<Sprite, Error>| result.unwrap_err().to_string();
    assert_eq!(
        message(Sprite::from_art("rg\nbR", &PALETTE)),
        "row 2, column 2: 'R' is not in the palette"
    );
    assert_eq!(
        message(Sprite::from_art("rg\nb", &PALETTE)),
        "row 2 is 1 pixels long, but the first is 2"
    );
    assert_eq!(
        message(Sprite::from_rgba(2, 2, &[0; 12])),
        "the picture needs 16 bytes of RGBA, but 12 were given"
    );
    assert!(message(Sprite::from_png(b"GIF89a and so on")).starts_with("not a valid PNG picture"));
    let wide = Canvas::new(9000, 1).to_png().unwrap();
    assert_eq!(
        message(Sprite::from_png(&wide)),
        "the picture is 9000 × 1 pixels; the limit is 8192 a side"
    );
    assert!(Canvas::new(0, 0).to_png().is_err());
}

#[test]
fn a_translucent_picture_survives_a_png_file() {
    let original = drawn(|canvas| canvas.glow([50.0, 50.0], 50.0, Color::ORANGE));
    let sprite = Sprite::from_png(&original.to_png().unwrap()).unwrap();
    assert!(ink(&original) > 500.0);
    assert_eq!(
        greatest_difference(&original, &drawn(|canvas| canvas.sprite(&sprite, [0.0, 0.0]))),
        0
    );
}

#[test]
fn every_kind_of_png_opens() {
    use png::{BitDepth::*, ColorType::*};
    #[rustfmt::skip]
    let kinds: [(_, _, &[u8], _); 5] = [
        (Grayscale,      One,     &[0x80],             Color::WHITE),
        (GrayscaleAlpha, Eight,   &[255, 51],          Color::rgba(255, 255, 255, 51)),
        (Rgb,            Sixteen, &[1, 1, 2, 2, 3, 3], Color::rgb(1, 2, 3)),
        (Rgba,           Eight,   &[255, 0, 0, 128],   Color::rgba(255, 0, 0, 128)),
        (Indexed,        Four,    &[0x10],             Color::rgba(0, 255, 0, 102)),
    ];
    for (kind, depth, samples, expected) in kinds {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 1, 1);
        encoder.set_color(kind);
        encoder.set_depth(depth);
        if kind == Indexed {
            encoder.set_palette(&[9, 9, 9, 0, 255, 0]);
            encoder.set_trns(&[255, 102]);
        }
        encoder.write_header().unwrap().write_image_data(samples).unwrap();
        let sprite = Sprite::from_png(&file).unwrap();
        assert_eq!(at(&drawn(|canvas| canvas.sprite(&sprite, [0.0, 0.0])), 0, 0), expected);
    }
}
