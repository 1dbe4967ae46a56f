use coinop_canvas::{Canvas, Color, Sprite};
use coinop_i18n_texts::Text;
use coinop_ui::{Look, MenuBar, MenuItem, Notice, Painter, Theme, Widget};

use crate::{AREA, Dialog, texts};

/// Returns the labels that were too long for one line.
fn paint(canvas: &mut Canvas, theme: &Theme, draw: impl FnOnce(&mut Painter)) -> Vec<Text> {
    let texts = texts();
    let mut look = Look::new(theme, &texts);
    look.is_fixed = true;
    let mut painter = Painter::new(canvas, look);
    draw(&mut painter);
    painter.overflows().to_vec()
}

#[test]
fn the_focused_button_has_the_accent_colour_and_a_long_label_is_reported() {
    let mut dialog = Dialog::new((), |form, _| {
        form.button("exit");
        form.button("long");
    });
    let mut canvas = Canvas::new(640, 480);
    let overflows = paint(&mut canvas, &dialog.theme, |painter| dialog.page.draw(painter, AREA));
    assert_eq!(overflows, [Text::new("long")]);

    dialog.draw(&mut canvas);
    let [focused, other] = ["exit", "long"].map(|id| {
        let rect = dialog.rect(id);
        canvas.pixel(rect.center().x as u32, rect.y as u32 + 2).unwrap()
    });
    assert_eq!(focused, dialog.theme.accent);
    assert_eq!(other, dialog.theme.shade(0.11));
}

#[test]
fn a_long_label_is_found_in_a_closed_submenu() {
    let submenu = MenuItem::menu("graphics", vec![MenuItem::new("long", ())]);
    let bar = MenuBar::new(vec![MenuItem::menu("game", vec![submenu])]);
    let theme = Theme::default();
    let canvas = &mut Canvas::new(1, 1);
    assert_eq!(paint(canvas, &theme, |painter| painter.menu_bar(&bar, AREA.size())), []);
    assert_eq!(
        paint(canvas, &theme, |painter| painter.every_menu(&bar, AREA.size())),
        ["long".into()]
    );
}

#[test]
fn the_last_notice_is_at_the_bottom() {
    let text = Text::new("exit");
    let notices = [1.0, 0.0].map(|opacity| Notice { text: &text, is_trouble: false, opacity });
    let mut canvas = Canvas::new(640, 480);
    paint(&mut canvas, &Theme::default(), |painter| painter.notices(notices, AREA));
    // Each is about 32 tall. The last ends 12 above the bottom, and there are 6 between them.
    assert_eq!(canvas.pixel(320, 452).unwrap().a, 0);
    assert_eq!(canvas.pixel(320, 414).unwrap().a, 255);
}

#[test]
fn a_new_logo_replaces_the_old_one_on_the_same_canvas() {
    let mut dialog = Dialog::new((), |form, _| form.show(Widget::Logo("game".into())));
    let mut canvas = Canvas::new(640, 480);
    for color in [Color::RED, Color::BLUE] {
        dialog.theme.logo = Some(Sprite::from_art("#", &[('#', color)]).unwrap());
        paint(&mut canvas, &dialog.theme, |painter| dialog.page.draw(painter, AREA));
        assert_eq!(canvas.pixel(320, 240), Some(color));
    }
}
