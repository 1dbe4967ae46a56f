//! Inter has 2,816 units to the em, capitals of 2,048, an ascent of 2,728 and a descent of 680.

use coinop_canvas::{Align, Anchor, Canvas, Color, Error, Font, Rect, Sprite, TextStyle};

use crate::{assert_near, at, drawn, greatest_difference, ink};

const LINE_EMS: f32 = (2728.0 + 680.0) / 2816.0;

fn width(text: &str) -> f32 {
    TextStyle::new(20.0).measure(text).x
}

/// The box of the pixels that are at least half covered.
fn inked(canvas: &Canvas) -> Rect {
    let pixels =
        || (0..10_000).map(|n| [n % 100, n / 100]).filter(|&[x, y]| at(canvas, x, y).a > 127);
    let low = [0, 1].map(|axis| pixels().map(|pixel| pixel[axis]).min().unwrap() as f32);
    let high = [0, 1].map(|axis| pixels().map(|pixel| pixel[axis]).max().unwrap() as f32 + 1.0);
    Rect::between(low, high)
}

#[test]
fn capitals_stand_on_the_baseline_and_centre_on_their_middle() {
    let style = TextStyle::new(44.0);
    let written =
        |style: TextStyle| inked(&drawn(|canvas| _ = canvas.text("H", [50.0, 50.0], &style)));
    let standing = written(style.clone().anchor(Anchor::Baseline));
    assert_eq!((standing.y, standing.bottom()), (18.0, 50.0));
    let centered = written(style.clone().centered());
    assert_near(centered.center().distance([50.0, 50.0].into()), 0.0, 0.5);
    let corner = written(style.align(Align::Right).anchor(Anchor::Bottom));
    assert_near(corner.bottom(), 50.0 - 44.0 * 680.0 / 2816.0, 0.5);
    assert!((44.0..50.0).contains(&corner.right()));
}

#[test]
fn drawing_returns_the_measured_box() {
    let style = TextStyle::new(20.0).align(Align::Center);
    let size = style.measure("one\r\n\nthree");
    assert_eq!(size.x, width("three"));
    assert_near(size.y, 3.0 * 20.0 * LINE_EMS, 1e-3);
    let rect = Canvas::new(1, 1).text("one\r\n\nthree", [50.0, 5.0], &style);
    assert_eq!(rect, Rect::at([50.0 - size.x / 2.0, 5.0], size));
    assert_eq!(style.line_height(2.0).measure(""), [0.0, 40.0].into());
}

#[test]
fn pairs_are_kerned() {
    assert!(width("AV") < width("A") + width("V") - 1.0);
    assert!(width("To") < width("T") + width("o") - 1.0);
    assert_near(width("HH"), 2.0 * width("H"), 1e-4);
}

#[test]
fn spacing_goes_between_letters_and_tabular_digits_are_alike() {
    let style = TextStyle::new(20.0);
    assert_near(style.clone().letter_spacing(0.1).measure("HHH").x, width("HHH") + 4.0, 1e-4);
    assert!(width("111") < width("740"));
    let tabular = style.tabular();
    assert_eq!(tabular.measure("111"), tabular.measure("740"));
}

#[test]
fn lines_break_at_spaces_after_hyphens_and_at_last_inside_words() {
    let lines = |text, like| TextStyle::new(20.0).wrap(width(like)).lines(text);
    assert_eq!(lines("one two   three", "one two"), ["one two", "three"]);
    assert_eq!(lines("a well-known fact", "known fact"), ["a well-", "known fact"]);
    assert_eq!(lines("score -5", "score -"), ["score", "-5"]);
    assert_eq!(lines("at 1\u{202f}250\u{a0}m", "at 1 250 "), ["at", "1\u{202f}250\u{a0}m"]);
    assert_eq!(lines("HHHHH", "HH"), ["HH", "HH", "H"]);
    assert_eq!(lines("äö", ""), ["ä", "ö"]);
    assert_eq!(lines("a\r\n\n b\n", "wide"), ["a", "", " b", ""]);
}

#[test]
fn soft_hyphens_and_zero_width_spaces_are_places_to_break() {
    let style = |like| TextStyle::new(20.0).wrap(width(like));
    assert_eq!(width("Donau\u{ad}schiff A\u{200b}V"), width("Donauschiff AV"));
    assert_eq!(style("Donausch").lines("Donau\u{200b}schiff"), ["Donau\u{200b}", "schiff"]);
    let written =
        |text| drawn(|canvas| _ = canvas.text(text, [0.0, 0.0], &style("HHHHH").tabular()));
    assert_eq!(greatest_difference(&written("H11\u{ad}HHHH"), &written("H11-\nHHHH")), 0);
    // There is room for the second syllable, but not for its hyphen.
    assert_eq!(style("HHHH").lines("HH\u{ad}HH\u{ad}H"), ["HH\u{ad}", "HH\u{ad}H"]);
}

#[test]
fn lines_break_by_unicodes_rules() {
    // The font lacks these characters, so each is one em wide.
    let lines = |text| TextStyle::new(10.0).wrap(40.0).lines(text);
    assert_eq!(lines("今日は雨。明日は晴れ"), ["今日は", "雨。明日", "は晴れ"]);
    assert_eq!(lines("彼は今「はい」と"), ["彼は今", "「はい」", "と"]);
    assert_eq!(lines("そこでちょっと"), ["そこで", "ちょっと"]);
    assert_eq!(lines("a\u{2028}b\u{85}c"), ["a", "b", "c"]);
    assert_eq!(
        TextStyle::new(20.0).wrap(width("Tu as perdu")).lines("Tu as perdu !"),
        ["Tu as", "perdu !"]
    );
}

#[test]
fn wrapping_loses_no_letter_and_no_line_is_too_wide() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..500 {
        let text: String = (0..60)
            .map(|_| {
                random
                    .choice(['A', 'V', 'é', 'i', '-', ' ', ' ', '\n', 'W', '!', '\u{ad}'])
                    .unwrap()
            })
            .collect();
        let max_width = 20.0 + random.f32() * 150.0;
        let style = TextStyle::new(20.0).wrap(max_width);
        let letters = |text: &str| text.split_whitespace().collect::<String>();
        assert_eq!(letters(&style.lines(&text).concat()), letters(&text));
        assert!(style.measure(&text).x <= max_width + 0.03, "{text:?} in {max_width}");
    }
}

#[test]
fn long_text_shrinks_or_is_cut_to_fit() {
    let style = TextStyle::new(20.0);
    assert_near(style.clone().fit(50.0).measure("Bestenliste").x, 50.0, 1e-3);
    assert_eq!(style.clone().fit(500.0).measure("Bestenliste").x, width("Bestenliste"));
    assert_eq!(style.elide("Größte Höhe", 500.0), "Größte Höhe");
    assert_eq!(style.elide("Größte Höhe", width("Größ…")), "Größ…");
    assert_eq!(style.elide("Größte Höhe", 1.0), "");
}

#[test]
fn the_built_in_fonts_cover_five_languages_and_say_what_they_lack() {
    for font in [Font::regular(), Font::bold()] {
        assert!(
            "äöüßẞ„“éèêëçœŸ«»\u{202f}ñ¿¡àìòù’…–€←↑→↓✓×⌘łčΩЖ\n".chars().all(|c| font.has_glyph(c))
        );
        assert!(!font.has_glyph('漢') && !font.has_glyph('🙂'));
    }
    assert!(ink(&drawn(|canvas| _ = canvas.text("漢", [9.0, 9.0], &TextStyle::new(40.0)))) > 50.0);
    assert_eq!(width("\u{feff}\u{2068}AV\u{2069}"), width("AV"));
}

#[test]
fn a_font_of_the_games_own_is_used() {
    let font = Font::from_bytes(include_bytes!("../../fonts/Inter-Bold.otf")).unwrap();
    let written = |style: TextStyle| drawn(|canvas| _ = canvas.text("Own", [5.0, 5.0], &style));
    let own = written(TextStyle::new(30.0).font(&font));
    assert_eq!(greatest_difference(&own, &written(TextStyle::new(30.0).bold())), 0);
    assert!(ink(&own) > 1.3 * ink(&written(TextStyle::new(30.0))));
    let error = Font::from_bytes(b"not a font").unwrap_err().to_string();
    assert!(error.starts_with("not a valid TrueType or OpenType font"));
}

#[test]
fn a_fallback_gives_what_a_font_lacks_and_a_bold_font_serves_bold_styles() {
    let picture = Sprite::from_fn(8, 8, |x, _| Color::WHITE.alpha((x / 4) as f32)).unwrap();
    let squares = Font::from_grid(&picture, [8, 8], "漢").unwrap();
    let font = Font::regular().with_bold(&Font::bold()).with_fallback(&squares);
    let style = TextStyle::new(16.0);
    let written =
        |text, style: &TextStyle| drawn(|canvas| _ = canvas.text(text, [5.0, 25.0], style));
    for style in [style.clone(), style.clone().bold()] {
        let own = style.clone().font(&font);
        assert_eq!(greatest_difference(&written("AV", &own), &written("AV", &style)), 0);
        assert_near(ink(&written("漢", &own)), 8.0 * 16.0, 1.0);
    }
    assert_eq!(style.check("a 漢"), Err(Error::MissingGlyph('漢')));
    assert_eq!(style.fallback(&font).check("a\u{ad} 漢\n"), Ok(()));
}

#[test]
fn a_font_that_would_draw_nothing_is_refused_with_the_cause() {
    let file = include_bytes!("../../fonts/Inter-Bold.otf");
    let renamed = |old: &[u8], new: &[u8]| {
        let at = file.windows(4).position(|tag| tag == old).unwrap();
        [&file[..at], new, &file[at + 4..]].concat()
    };
    for (bytes, cause) in [
        (renamed(b"CFF ", b"CFF!"), "it has no outlines"),
        (renamed(b"CFF ", b"CBDT"), "it has only bitmaps, and no outlines"),
        (renamed(b"CFF ", b"COLR"), "it has only layers of colour (COLR), and no outlines"),
        (renamed(b"cmap", b"cmaq"), "it has no Unicode characters"),
        (renamed(b"hmtx", b"hmty"), "it has no widths of glyphs"),
        (file[..9000].to_vec(), "it is cut short"),
        (b"%!PS-AdobeFont-1.0".to_vec(), "it is in the format Type 1, which is not read"),
    ] {
        assert_eq!(Font::from_bytes(&bytes), Err(Error::Font(cause.into())));
    }
}

#[test]
fn turned_and_scaled_text_has_the_same_ink() {
    let write = |canvas: &mut Canvas| {
        _ = canvas.text("Rag8", [50.0, 50.0], &TextStyle::new(16.0).centered());
    };
    let plain = ink(&drawn(write));
    assert_near(
        ink(&drawn(|canvas| canvas.rotated([50.0, 50.0], 1.0, write))),
        plain,
        plain * 0.02,
    );
    assert_near(
        ink(&drawn(|canvas| canvas.scaled([50.0, 50.0], 2.0, write))),
        4.0 * plain,
        plain * 0.08,
    );
}

#[test]
fn a_transcript_lists_what_was_drawn_inside_it() {
    let mut canvas = Canvas::new(1, 1);
    let style = TextStyle::default();
    canvas.text("before", [0.0, 0.0], &style);
    let texts = canvas.transcribe(|canvas| {
        canvas.text("outer", [0.0, 0.0], &style);
        assert_eq!(
            canvas.transcribe(|canvas| _ = canvas.text("inner", [0.0, 0.0], &style)),
            ["inner"]
        );
    });
    assert_eq!(texts, ["outer", "inner"]);
}
