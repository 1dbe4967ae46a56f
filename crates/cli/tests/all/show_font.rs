//! `coinop show` for fonts, against HarfBuzz's `hb-view`. The fonts are from Debian's packages.

use std::fs;
use std::path::Path;
use std::process::Command;

use image::GrayImage;

use crate::coinop;

const DEJAVU: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
const INTER: &str = "/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf";
const LOHIT: &str = "/usr/share/fonts/truetype/lohit-devanagari/Lohit-Devanagari.ttf";
const LOMA: &str = "/usr/share/fonts/opentype/tlwg/Loma.otf";

fn show(folder: &Path, args: &[&str]) -> GrayImage {
    let outcome = coinop(folder, &[&["show", "-o", "ours.png"], args].concat());
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""));
    image::open(folder.join("ours.png")).unwrap().into_luma8()
}

fn hb_view(folder: &Path, args: &[&str]) -> GrayImage {
    let mut command = Command::new("hb-view");
    // Its own way of drawing cuts the tops off tall glyphs, and FreeType does not.
    command.env("HB_DRAW", "0");
    command.args(["--background=000000", "--foreground=ffffff", "--output-file=theirs.png"]);
    assert!(command.args(args).current_dir(folder).status().unwrap().success());
    image::open(folder.join("theirs.png")).unwrap().into_luma8()
}

/// How many full pixels of `one` have no ink in `other`, not even a pixel away. `hb-view` rounds
/// each glyph's place to whole pixels.
fn stray_pixels(one: &GrayImage, other: &GrayImage) -> usize {
    let is_inked = |x, y| other.get_pixel_checked(x, y).is_some_and(|pixel| pixel[0] > 0);
    let full = one.enumerate_pixels().filter(|(_, _, pixel)| pixel[0] > 240);
    full.filter(|&(x, y, _)| !(0..9).any(|n| is_inked(x + n % 3 - 1, y + n / 3 - 1))).count()
}

#[test]
fn text_is_drawn_as_harfbuzz_draws_it() {
    let folder = tempfile::tempdir().unwrap();
    for (font, text, weight) in [
        (DEJAVU, "السَّلَامُ عَلَيْكُمْ (لا بأس)", 400),
        (DEJAVU, "שָׁלוֹם עוֹלָם!", 400),
        (LOHIT, "हिन्दी क्षत्रिय कर्म किताब", 400),
        (LOMA, "น้ำที่ปู่ฝั่งนี้ กตัญญู", 400),
        (INTER, "AVATAR office -> 1:2", 900),
    ] {
        let ours = [font, "--text", text, "--size=64", &format!("--weight={weight}")];
        let ours = show(folder.path(), &ours);
        let theirs = [font, text, "--font-size=64", &format!("--variations=wght={weight}")];
        let theirs = hb_view(folder.path(), &theirs);
        assert!(ours.width().abs_diff(theirs.width()) <= 1, "{text}");
        assert_eq!([stray_pixels(&ours, &theirs), stray_pixels(&theirs, &ours)], [0, 0], "{text}");
    }
}

#[test]
fn woff2_gives_the_same_picture_as_the_font_that_it_packs() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::copy(LOHIT, folder.join("font.ttf")).unwrap();
    let packer = Command::new("woff2_compress").arg("font.ttf").current_dir(folder).output();
    assert!(packer.unwrap().status.success());
    assert!(
        show(folder, &["font.woff2", "--text=हिन्दी"])
            == show(folder, &["font.ttf", "--text=हिन्दी"])
    );

    fs::write(folder.join("cut.woff2"), &fs::read(folder.join("font.woff2")).unwrap()[..999])
        .unwrap();
    let outcome = coinop(folder, &["show", "cut.woff2", "-o", "out.png"]);
    assert!(outcome.stderr.contains("WOFF2 data is damaged or cut short"), "{outcome:?}");
}

#[test]
fn a_wrapped_text_keeps_to_its_width() {
    let folder = tempfile::tempdir().unwrap();
    let picture = show(folder.path(), &[DEJAVU, "--text=one two three", "--size=64", "--wrap=200"]);
    // DejaVu's lines are 2,384 of its 2,048 units high, and the margins are 16 pixels wide.
    assert_eq!(picture.dimensions(), (232, (3.0 * 2384.0 / 32.0_f32).ceil() as u32 + 32));
}

#[test]
fn what_cannot_be_drawn_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for (args, status, message) in [
        ([DEJAVU, "--text=漢"], 0, "warning: the font lacks '漢' (U+6F22)"),
        ([DEJAVU, "--size=0"], 2, "a number above 0"),
        ([DEJAVU, "--size=9000"], 1, "the limit is 8192 a side"),
        (["art.png", "--text=a"], 1, "need a font, and art.png is not one"),
    ] {
        let outcome = coinop(folder.path(), &["show", args[0], args[1], "-o", "out.png"]);
        assert!(outcome.status == status && outcome.stderr.contains(message), "{outcome:?}");
    }
}
