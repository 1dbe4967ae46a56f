//! Fonts from grids and BMFont files, and hard-edged text.

use std::io;

use coinop_canvas::{Canvas, Color, Error, Font, Paint, Rect, Sprite, TextStyle};

use crate::sprites::{art, as_art};
use crate::wild_input::{fuzz, mutated};
use crate::{at, drawn, ink};

/// H and I in cells of 4 × 4.
const PAGE: &str = "w.w..w.. www..w.. w.w..w.. ........";

const TEXT: &str = r#"info face="Two Letters" size=-8 padding=0,0,0,0
common lineHeight=4 base=3 pages=1 packed=0
page id=0 file="two letters.png"
chars count=3
char id=-1 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0
char id=72   x=0 y=0 width=3 height=3 letter=""" xoffset=0 yoffset=0 xadvance=4 page=0
char id=73   x=5 y=0 width=1 height=3 xoffset=1 yoffset=1 xadvance=3 page=0
kernings count=1
kerning first=72 second=73 amount=-1
"#;

const XML: &str = r#"<?xml version="1.0"?>
<font><info face="Two Letters" size="8"/><common lineHeight="4" base="3"/>
  <pages><page id='0' file='two letters.png'/></pages>
  <chars count="2">
    <char id="72" x="0" y="0" width="3" height="3" xoffset="0" yoffset="0" xadvance="4"/>
    <char id="73" x="5" y="0" width="1" height="3"
          xoffset="1" yoffset="1" xadvance="3" />
  </chars>
  <kernings><kerning first="72" second="73" amount="-1"/></kernings>
</font>"#;

/// "HIH" in each of the three files.
const KERNED: &str = "w.w...w.w www.w.www w.w.w.w.w ....w....";

fn binary() -> Vec<u8> {
    let shorts = |numbers: &[i16]| numbers.iter().flat_map(|it| it.to_le_bytes()).collect();
    let blocks: [Vec<u8>; 5] = [
        shorts(&[8, 0, 100, 1, 0, 0, 0, 0]),
        shorts(&[4, 3, 8, 4, 1, 0, 0, 0]),
        b"two letters.png\0".to_vec(),
        shorts(&[72, 0, 0, 0, 3, 3, 0, 0, 4, 0xf00, 73, 0, 5, 0, 1, 3, 1, 1, 3, 0xf00]),
        shorts(&[72, 0, 73, 0, -1]),
    ];
    let mut file = b"BMF\x03".to_vec();
    for (kind, block) in (1..).zip(blocks) {
        file.push(kind);
        file.extend((block.len() as u32).to_le_bytes());
        file.extend(block);
    }
    file
}

fn load_with(file: &[u8], page: &Sprite) -> Result<Font, Error> {
    let mut canvas = Canvas::new(page.width(), page.height());
    canvas.sprite(page, [0.0, 0.0]);
    Font::load("fonts/two.fnt", &mut |path| match path {
        "fonts/two.fnt" => Ok(file.to_vec()),
        "fonts/two letters.png" => Ok(canvas.to_png().unwrap()),
        _ => Err(io::Error::other("no such file")),
    })
}

fn load(file: impl AsRef<[u8]>) -> Result<Font, Error> {
    load_with(file.as_ref(), &art(PAGE))
}

fn written(text: &str, font: &Font) -> String {
    as_art(9, 4, |canvas| _ = canvas.text(text, [0.0, 0.0], &TextStyle::for_font(font)))
}

fn in_colors(ink: Color, paper: Color) -> Sprite {
    Sprite::from_art(&PAGE.replace(' ', "\n"), &[('w', ink), ('.', paper)]).unwrap()
}

#[test]
fn a_grid_gives_each_character_a_cell_or_the_width_of_its_ink() {
    let fixed = Font::from_grid(&art(PAGE), [4, 4], "HI").unwrap();
    assert_eq!(written("iH", &fixed), ".w..w.w.. .w..www.. .w..w.w.. .........");
    let proportional = Font::from_proportional_grid(&art(PAGE), [4, 4], "HI").unwrap();
    assert_eq!(written("I IH", &proportional), "w...w.w.w w...w.www w...w.w.w .........");
    assert!(fixed.has_glyph('H') && !fixed.has_glyph('X'));
    assert!(
        ink(&drawn(|it| _ = it.text("X", [9.0, 9.0], &TextStyle::new(20.0).font(&fixed)))) > 9.0
    );
}

#[test]
fn a_grid_reads_the_same_on_any_background_and_with_any_line_ends() {
    let expected = written("HI", &Font::from_grid(&art(PAGE), [4, 4], "HI").unwrap());
    for (ink, paper) in [
        (Color::WHITE, Color::BLACK),
        (Color::WHITE, Color::rgb(255, 0, 255)),
        (Color::BLACK, Color::WHITE),
        (Color::BLACK, Color::TRANSPARENT),
    ] {
        let font = Font::from_grid(&in_colors(ink, paper), [4, 4], "\u{feff}HI\r\n").unwrap();
        assert_eq!(written("HI", &font), expected);
    }
    let rows = Font::from_grid(&art("r. gb"), [1, 1], "R\nGB").unwrap();
    assert!(written("BGR", &rows).starts_with("bgr."));
    let error = Font::from_grid(&art(PAGE), [4, 4], "H\nI").unwrap_err();
    assert_eq!(error.to_string(), "the characters need 3 cells, but the picture has 2");
}

#[test]
fn a_centred_bitmap_font_keeps_to_its_own_pixels_at_any_scale() {
    let font = Font::from_proportional_grid(&art(PAGE), [4, 4], "HI").unwrap();
    // Seven pixels wide and three high, so its middle lies inside a pixel.
    let style = TextStyle::for_font(&font).letter_spacing(0.25).centered();
    let write = |canvas: &mut Canvas| _ = canvas.text("HI", [4.0, 2.0], &style);
    let mut small = Canvas::new(8, 4);
    write(&mut small);
    assert_eq!(as_art(8, 4, write), "........ .w.w..w. .www..w. .w.w..w.");
    assert_eq!(
        as_art(32, 16, |canvas| canvas.scaled([0.0, 0.0], 4.0, write)),
        as_art(32, 16, |canvas| canvas.blit(&small, Rect::new(0.0, 0.0, 32.0, 16.0))),
    );
}

#[test]
fn between_whole_scales_only_the_pixels_on_an_edge_blend_unless_the_text_is_hard_edged() {
    let style = TextStyle::new(2.5).font(&Font::from_grid(&art("w.w."), [4, 1], "H").unwrap());
    let alphas = |style: &TextStyle| {
        let canvas = drawn(|canvas| _ = canvas.text("H", [0.0, 0.0], style));
        [0, 1, 2, 3, 4, 5].map(|x| at(&canvas, x, 1).a)
    };
    assert_eq!(alphas(&style), [255, 255, 128, 0, 0, 255]);
    assert!(alphas(&style.hard_edged()).iter().all(|&alpha| alpha == 0 || alpha == 255));
}

#[test]
fn a_paint_multiplies_the_colours_of_a_bitmap_font() {
    let palette = [('w', Color::WHITE), ('r', Color::rgb(255, 0, 0))];
    let page = Sprite::from_art("w.\nw.\nr.\nr.", &palette).unwrap();
    let font = Font::from_grid(&page, [2, 4], "I").unwrap();
    let gray = |level| Color::rgb(level, level, level);
    let paint = Paint::vertical(Rect::new(0.0, 0.0, 1.0, 4.0), gray(0), gray(160));
    let canvas = drawn(|it| _ = it.text("I", [0.0, 0.0], &TextStyle::for_font(&font).color(paint)));
    assert_eq!([1, 2].map(|y| at(&canvas, 0, y)), [gray(60), Color::rgb(100, 0, 0)]);
}

#[test]
fn a_bmfont_is_the_same_in_each_form_and_however_it_was_saved() {
    let retyped =
        format!("\u{feff}\r\n{}", TEXT.replace('\n', "\r\n\r\n").replace("char ", "CHAR\t"));
    for file in [TEXT.into(), XML.into(), binary(), retyped.into_bytes()] {
        let font = load(&file).unwrap();
        assert_eq!(written("HIH", &font), KERNED);
        assert_eq!(TextStyle::new(16.0).font(&font).measure("HI\nH"), [12.0, 16.0].into());
    }
    let gray_page = load_with(TEXT.as_bytes(), &in_colors(Color::WHITE, Color::BLACK));
    assert_eq!(written("HIH", &gray_page.unwrap()), KERNED);
}

#[test]
fn load_also_reads_an_outline_font() {
    assert!(load(include_bytes!("../../fonts/Inter-Bold.otf")).unwrap().has_glyph('ß'));
}

#[test]
fn an_error_in_a_bmfont_names_the_file_the_place_and_the_cause() {
    #[rustfmt::skip]
    let faults = [
        ("x=5",           "x=five",   "fonts/two.fnt: line 7: `x` must be a number"),
        ("x=5",           "x=-5",     "fonts/two.fnt: line 7: `x` must not be negative"),
        (" xadvance=4",   "",         "fonts/two.fnt: line 6: `char` has no `xadvance`"),
        ("x=5",           "x=8",      "fonts/two.fnt: character 73 reaches beyond two letters.png"),
        ("page id=0",     "page id=1", "fonts/two.fnt: character 72 is on page 0, which is not"),
        ("count=3",       "count=9",  "fonts/two.fnt: the file is cut short: it has 3 of 9"),
        ("packed=0",      "packed=1", "fonts/two.fnt: its glyphs are packed into colour channels"),
        ("letters.png",   "more.png", "fonts/two more.png: no such file"),
        (TEXT,            "",         "fonts/two.fnt: not a TrueType or OpenType font, nor a"),
    ];
    for (good, bad, expected) in faults {
        let error = load(TEXT.replace(good, bad)).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
    let error = load(&binary()[..60]).unwrap_err().to_string();
    assert_eq!(error, "fonts/two.fnt: the file is cut short");
}

#[test]
fn loading_and_drawing_a_bmfont_survive_mutation() {
    let files = [TEXT.into(), XML.into(), binary()];
    let mut outcomes = [0; 2];
    fuzz(1500, |random| {
        let result = load(mutated(random.choice(&files).unwrap(), random));
        outcomes[usize::from(result.is_ok())] += 1;
        if let Ok(font) = result {
            written("HI H\nI", &font);
        }
    });
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}

#[test]
fn hard_edged_text_has_only_whole_pixels_of_one_unit() {
    let style = TextStyle::new(13.0).hard_edged().centered();
    let write = |canvas: &mut Canvas| _ = canvas.text("Rag 8\nQuiz", [25.0, 25.0], &style);
    let mut small = Canvas::new(50, 50);
    write(&mut small);
    assert!(small.pixels().iter().all(|&byte| byte == 0 || byte == 255));
    let soft = ink(&drawn(|it| _ = it.text("Rag 8\nQuiz", [0.0, 0.0], &TextStyle::new(13.0))));
    assert!((0.9 * soft..1.3 * soft).contains(&ink(&small)), "{} for {soft}", ink(&small));
    let enlarged = drawn(|canvas| canvas.blit(&small, Rect::new(0.0, 0.0, 100.0, 100.0)));
    assert!(drawn(|canvas| canvas.scaled([0.0, 0.0], 2.0, write)).pixels() == enlarged.pixels());
    assert_eq!(style.measure("Rag 8").x.fract(), 0.0);
}

#[test]
fn a_line_looks_the_same_however_it_is_aligned() {
    let style = TextStyle::new(17.0);
    let plain = drawn(|canvas| _ = canvas.text("Hill", [30.0, 10.0], &style));
    let middle = 30.3 + style.measure("Hill").x / 2.0;
    let centered = style.align(coinop_canvas::Align::Center);
    assert!(drawn(|it| _ = it.text("Hill", [middle, 10.0], &centered)).pixels() == plain.pixels());
}
