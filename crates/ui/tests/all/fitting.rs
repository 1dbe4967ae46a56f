//! Narrow areas, fingers, and languages that are written from right to left.

use coinop_canvas::{Canvas, Color, Rect, Sprite};
use coinop_i18n_texts::{Text, TextFile, Texts};
use coinop_input::Button::*;
use coinop_ui::{Item, NineSlice, Skin, Theme, Tone, Widget};

use crate::{Dialog, click_at};

fn grid() -> Dialog<()> {
    Dialog::new((), |form, _| {
        form.grid(5, |form| {
            for index in 0..7 {
                form.item(&index.to_string(), Item::new(index));
            }
        });
    })
}

fn in_arabic<C>(mut dialog: Dialog<C>) -> Dialog<C> {
    dialog.texts = Texts::new(&[TextFile::new("ar.ftl", "a = a")]);
    assert!(dialog.texts.set_language("ar"));
    dialog
}

#[test]
fn a_grid_has_equal_cells_and_fewer_columns_where_it_is_narrow() {
    let mut dialog = grid();
    // (364 + 6) / 5 - 6
    assert_eq!([dialog.rect("0").width, dialog.rect("6").width], [68.0; 2]);
    assert_eq!([Right, Down, Up].map(|key| dialog.press(key)), ["1", "6", "1"]);
    // 220 - 2 × (4 + 12) leaves room for three cells of 56.
    dialog.area.width = 220.0;
    assert_eq!(dialog.press(Down), "4");
}

#[test]
fn a_row_of_keys_breaks_into_even_lines_of_targets_for_a_finger() {
    let mut dialog = Dialog::new((), |form, _| {
        form.row(|form| {
            for index in 0..10 {
                form.add(&index.to_string(), Widget::Key { label: index.into(), lit: false });
            }
        });
    });
    dialog.min_target = 44.0;
    // The dialog widens while it can.
    assert_eq!(dialog.rect("0").y, dialog.rect("9").y);
    assert!((dialog.rect("9").width - 44.0).abs() < 0.01);
    dialog.area = Rect::new(0.0, 0.0, 390.0, 844.0);
    let first = dialog.rect("0");
    assert_eq!(dialog.rect("5"), first.translated([0.0, 47.0]));
    assert_eq!(first.height, 44.0);
}

#[test]
fn a_long_label_wraps_and_its_button_grows() {
    let mut dialog = Dialog::new((), |form, _| _ = form.button("long"));
    // Two lines of 14 × 1.21, and 4 above and below.
    assert_eq!(dialog.rect("long").height, 42.0);
    assert!(dialog.shown()[0].ends_with("narrow dialog"));
}

#[test]
fn in_a_low_area_the_keys_pass_all_the_text_on_their_way_to_the_foot() {
    let mut dialog = Dialog::new((), |form, _| {
        form.heading("game", 400.0);
        for index in 0..20 {
            form.paragraph(index, Tone::Plain);
        }
        form.foot(|form| form.close_button("exit"));
    });
    dialog.area.height = 150.0;
    let mut seen = Vec::new();
    for _ in 0..20 {
        seen.extend(dialog.shown());
        dialog.press(Down);
    }
    assert!((0..20).all(|index| seen.contains(&index.to_string())), "{seen:?}");
    assert_eq!(seen[0], "Game");
    assert_eq!(dialog.shown().last().unwrap(), "Exit");
    assert!(!dialog.shown().contains(&"Game".into()));
}

#[test]
fn from_right_to_left_cells_and_keys_change_sides() {
    let mut dialog = in_arabic(grid());
    assert_eq!(dialog.rect("0").right(), 640.0 - grid().rect("0").x);
    assert_eq!(dialog.press(Left), "1");
    dialog.click("4");
    assert_eq!(dialog.page.focused_id(), Some("4"));
}

#[test]
fn from_right_to_left_a_slider_fills_from_the_right() {
    let mut dialog = in_arabic(Dialog::new(0, |form, number| {
        *number =
            form.slider("n", "n".into(), 0..=10, *number, Text::literal("")).unwrap_or(*number);
    }));
    // The track runs from 310 to 206.
    dialog.step(click_at([310.0 - 0.3 * 104.0, 240.0].into()));
    assert_eq!(dialog.state, 3);
    let mut canvas = Canvas::new(640, 480);
    dialog.draw(&mut canvas);
    assert_eq!(canvas.pixel(300, 240), Some(dialog.theme.accent));
    assert_eq!(canvas.pixel(230, 240), Some(dialog.theme.shade(0.28)));
}

#[test]
fn from_right_to_left_the_caret_still_follows_a_latin_text() {
    let mut dialog = in_arabic(Dialog::new(String::from("Ada"), |form, name| {
        form.text_field("name", "name", name, 9);
    }));
    let field = dialog.rect("name");
    let mut canvas = Canvas::new(640, 480);
    dialog.draw(&mut canvas);
    // The text ends at the padding of 10.
    let caret = canvas.pixel(field.right() as u32 - 8, field.bottom() as u32 - 16);
    assert_eq!(caret, Some(dialog.theme.accent));
}

#[test]
fn a_skins_borders_are_as_wide_as_its_pixel_scale_says() {
    let slice = |middle| {
        let sprite = Sprite::from_art("###\n#o#\n###", &[('#', Color::RED), ('o', middle)]);
        NineSlice::new(sprite.unwrap(), 1)
    };
    let mut dialog = Dialog::new((), |form, _| _ = [form.button("a"), form.button("b")]);
    dialog.theme.skin =
        Some(Skin::new(slice(Color::BLUE), slice(Color::GREEN), slice(Color::GOLD)));
    dialog.theme.pixel_scale = Some(3);
    let mut canvas = Canvas::new(640, 480);
    dialog.draw(&mut canvas);
    for (id, middle) in [("a", Color::GOLD), ("b", Color::GREEN)] {
        let rect = dialog.rect(id);
        let pixel = |x: f32| canvas.pixel((rect.x + x) as u32, rect.center().y as u32).unwrap();
        assert_eq!([-1.0, 0.0, 2.0, 3.0].map(pixel), [Color::BLUE, Color::RED, Color::RED, middle]);
    }
}

/// As WCAG 2 defines it.
fn contrast_ratio(a: Color, b: Color) -> f32 {
    let linear = |value: u8| match f32::from(value) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    let luminance =
        |it: Color| 0.2126 * linear(it.r) + 0.7152 * linear(it.g) + 0.0722 * linear(it.b);
    let ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    ratio.max(1.0 / ratio)
}

#[test]
fn in_high_contrast_every_text_has_seven_to_one_on_every_ground() {
    let theme = Theme::new(Color::hex(0x808080), Color::hex(0x909090)).high_contrast();
    let grounds = [theme.panel, theme.shade(0.11), theme.panel.mix(theme.accent, 0.16)];
    for ink in [theme.text, theme.accent, theme.warning, theme.disabled(), theme.faint(0.65)] {
        for ground in grounds {
            assert!(contrast_ratio(ink, ground) >= 7.0, "{ink:?} on {ground:?}");
        }
    }
    assert!(contrast_ratio(theme.on_focus(), theme.accent) >= 7.0);
}
