//! Shaped text on a canvas, in fonts from Debian's packages.

use coinop::canvas::Error;
use coinop::prelude::*;

pub(crate) fn dejavu() -> Font {
    load("truetype/dejavu/DejaVuSans.ttf")
}

pub(crate) fn load(path: &str) -> Font {
    Font::load(&format!("/usr/share/fonts/{path}"), &mut |path| std::fs::read(path)).unwrap()
}

/// DejaVu's widths are exact in binary at this size, so the order of a sum does not matter.
fn style(font: &Font) -> TextStyle {
    TextStyle::new(32.0).font(font)
}

fn picture(text: &str, style: &TextStyle) -> Vec<u8> {
    let mut canvas = Canvas::new(400, 120);
    canvas.text(text, [10.0, 0.0], style);
    canvas.pixels().to_vec()
}

// A font that is not shaped draws characters from left to right, just as they are given.
#[test]
fn mixed_text_is_put_in_order_for_reading() {
    let plain = dejavu();
    let shaped = plain.shaped();
    let hebrew = plain.language("he");
    let built_in_first = Font::regular().with_fallback(&plain);
    let shaped_fallback = Font::regular().with_fallback(&shaped);
    for (font, text, reference, seen) in [
        (&shaped, "אב 12 (גד)!", &plain, "!(דג) 12 בא"),
        (&shaped, "hi אב גד.", &plain, "hi דג בא."),
        (&shaped, "\u{200f}hi אב.", &plain, ".בא hi"),
        (&hebrew, "hi אב.", &plain, ".בא hi"),
        (&hebrew, "hi.", &plain, "hi."),
        (&shaped_fallback, "א(ב)", &built_in_first, "(ב)א"),
        // Beh as it is written at the start, in the middle and at the end of a word.
        (&shaped, "ببب", &plain, "\u{fe90}\u{fe92}\u{fe91}"),
        (&shaped, "ب\u{200c}ب", &plain, "\u{fe8f}\u{fe8f}"),
    ] {
        assert!(picture(text, &style(font)) == picture(seen, &style(reference)), "{text}");
    }
}

#[test]
fn a_paragraph_wraps_in_the_order_of_reading_and_starts_on_the_right() {
    let plain = dejavu();
    let wrapped = style(&plain.shaped()).wrap(100.0).align(Align::Start);
    assert_eq!(wrapped.lines("אב גד הוז"), ["אב גד", "הוז"]);
    let mut canvas = Canvas::new(400, 120);
    let expected = canvas.text("דג בא\nזוה", [110.0, 0.0], &style(&plain).align(Align::Right));
    assert_eq!(Canvas::new(1, 1).text("אב גד הוז", [10.0, 0.0], &wrapped), expected);
    assert!(picture("אב גד הוז", &wrapped) == canvas.pixels());
}

#[test]
fn shaped_text_breaks_at_soft_hyphens_and_never_inside_a_cluster() {
    let narrow = style(&load("truetype/lohit-devanagari/Lohit-Devanagari.ttf").shaped()).wrap(1.0);
    assert_eq!(narrow.lines("किताब"), ["कि", "ता", "ब"]);
    let wrapped = style(&dejavu().shaped()).wrap(100.0);
    assert!(picture("HH\u{ad}HHH", &wrapped) == picture("HH-\nHHH", &wrapped));
    assert_eq!(wrapped.lines("HH\u{200b}HHH"), ["HH", "HHH"]);
}

#[test]
fn spacing_parts_ligatures_but_not_arabic_and_tabular_digits_are_alike() {
    let shaped = style(&dejavu().shaped());
    let spaced = shaped.clone().letter_spacing(0.25);
    assert_eq!(spaced.measure("ببب"), shaped.measure("ببب"));
    assert!(picture("fi", &shaped) == picture("\u{fb01}", &style(&dejavu())));
    assert!(picture("fi", &spaced) == picture("fi", &style(&dejavu()).letter_spacing(0.25)));

    let heavy = style(&load("truetype/inter-vf/Inter-roman.var.ttf").weight(900.0));
    assert!(heavy.measure("111").x < heavy.measure("740").x);
    let tabular = heavy.clone().tabular();
    assert_eq!(tabular.measure("111"), tabular.measure("740"));
    assert!(tabular.measure("0").x >= heavy.measure("0").x);
}

#[test]
fn pairs_are_kerned_as_the_shaper_kerns_them() {
    for font in [Font::regular(), dejavu()] {
        let text = "AVATAR, To Wave. LTYo";
        let difference = style(&font).measure(text).x - style(&font.shaped()).measure(text).x;
        assert!(difference.abs() < 1e-3, "{difference}");
    }
}

#[test]
fn a_script_that_needs_shaping_is_told_apart() {
    assert_eq!(style(&dejavu()).check("a ب"), Err(Error::NotShaped('ب')));
    assert_eq!(style(&dejavu().shaped()).check("a ب"), Ok(()));
}

#[test]
fn wrapping_mixed_text_loses_no_letter_and_no_line_is_too_wide() {
    let font = Font::regular().with_fallback(&dejavu().shaped());
    let characters: Vec<char> =
        "aV1(-  \t\nאבּبلاَ漢\u{301}\u{ad}\u{200b}\u{200d}\u{202e}\u{2067}\u{2069}".chars().collect();
    let letters = |text: &str| text.replace(|it: char| !it.is_alphanumeric(), "");
    let mut random = Random::new(3);
    for font in [font.clone(), font.language("ar")] {
        for _ in 0..60 {
            let text: String =
                (0..30).map(|_| characters[random.range(0..characters.len())]).collect();
            let max_width = random.range(70.0..200.0);
            let wrapped = style(&font).wrap(max_width);
            assert_eq!(letters(&wrapped.lines(&text).concat()), letters(&text));
            assert!(wrapped.measure(&text).x <= max_width + 0.04, "{text:?} in {max_width}");
        }
    }
}
