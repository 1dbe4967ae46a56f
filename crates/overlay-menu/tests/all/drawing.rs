use coinop_canvas::{Canvas, Color, Font, Sprite, TextStyle};
use coinop_overlay_menu::{Menu, Rect, Row, Style, Theme, Vec2};

use crate::{SCREEN, TILE};

fn shop() -> Menu<u8, Sprite> {
    let icon = Sprite::from_art("#", &[('#', Color::rgb(0, 0, 255))]).unwrap();
    let rows = [
        Row::new("Bogenschütze", 0).note("50").icon(icon.clone()),
        Row::new("Kanone", 1).note("800").icon(icon).enabled(false),
    ];
    Menu::new("Bauen", rows, TILE, SCREEN).unwrap()
}

fn picture(menu: &Menu<u8, Sprite>) -> (Canvas, Vec<String>) {
    let mut canvas = Canvas::new(640, 480);
    let texts = canvas.transcribe(|canvas| menu.draw(canvas));
    (canvas, texts)
}

fn colors(canvas: &Canvas, rect: Rect) -> Vec<Color> {
    let row = |y| (rect.x as u32..rect.right() as u32).map(move |x| canvas.pixel(x, y).unwrap());
    (rect.y as u32..rect.bottom() as u32).flat_map(row).collect()
}

#[test]
fn it_draws_its_texts_and_icons_and_greys_a_disabled_row() {
    let mut menu = shop();
    menu.advance(1.0);
    let (canvas, texts) = picture(&menu);
    let rows = menu.layout().rows;
    assert_eq!(texts, ["Bauen", "Bogenschütze", "50", "Kanone", "800"]);

    // Leaving out the menu's border, which runs along the last row.
    let inner = |rect: Rect| Rect { height: rect.height - 3.0, ..rect };
    let brightest = |rect| colors(&canvas, inner(rect)).iter().map(|color| color.r).max().unwrap();
    let style = Style::default();
    assert!(brightest(rows[0].label).abs_diff(style.label[0]) < 8);
    assert!(brightest(rows[1].label).abs_diff(style.disabled[0]) < 8);
    assert!(colors(&canvas, rows[0].icon).contains(&Color::rgb(0, 0, 255)));
    assert!(colors(&canvas, rows[1].icon).iter().all(|color| color.b < 128));
}

#[test]
fn it_fades_in_and_is_gone_once_closed() {
    let mut menu = shop();
    let Vec2 { x, y } = menu.layout().panel.center();
    let alpha = |menu: &_| picture(menu).0.pixel(x as u32, y as u32).unwrap().a;
    assert_eq!(alpha(&menu), 0);
    menu.advance(0.03);
    assert!((50..200).contains(&alpha(&menu)));
    menu.advance(0.07);
    assert_eq!(alpha(&menu), 255);
    menu.cancel();
    assert_eq!(alpha(&menu), 0);
}

#[test]
fn it_measures_in_the_font_that_it_draws_in() {
    let mut menu = shop();
    for font in [Font::regular(), Font::bold()] {
        menu.set_font(&font);
        let needed = TextStyle::new(13.0).font(&font).measure("Bogenschütze").x;
        assert!((0.0..1.0).contains(&(menu.layout().rows[0].label.width - needed)));
    }
}

#[test]
fn a_theme_changes_its_colours_and_moves_nothing() {
    let mut menu = shop();
    menu.advance(1.0);
    let layout = menu.layout();
    let theme = Theme::new(Color::hex(0x102040), Color::hex(0x00ff00));
    menu.set_theme(&theme);
    assert_eq!(menu.layout(), layout);

    let (canvas, _) = picture(&menu);
    assert!(colors(&canvas, layout.rows[1].area).contains(&theme.panel));
    let is_accent = |color: &Color| color.g > 240 && color.r < 20;
    assert!(colors(&canvas, layout.rows[0].note).iter().any(is_accent));
    // Leaving out the border, which has the accent colour too.
    assert!(!colors(&canvas, layout.rows[1].note.inset(3.0)).iter().any(is_accent));
}

#[test]
fn it_takes_the_font_of_a_theme_and_goes_back_to_bold_without_one() {
    let mut menu = shop();
    let bold_width = menu.layout().panel.width;
    let mut theme = Theme::default();
    theme.font = Some(Font::regular());
    menu.set_theme(&theme);
    assert!(menu.layout().panel.width < bold_width);
    menu.set_theme(&Theme::default());
    assert_eq!(menu.layout().panel.width, bold_width);
}

#[test]
fn it_is_compact_in_a_small_picture() {
    let open = |bounds: [f32; 4]| {
        let rows = (0..10).map(|index| Row::new("Healing potion", index).note("120"));
        Menu::<_, ()>::new("Shop", rows, [100.0, 80.0, 16.0, 16.0], bounds).unwrap().layout()
    };
    let small = open([0.0, 0.0, 320.0, 180.0]);
    assert_eq!((small.panel.height, small.scrollbar), (12.0 + 10.0 * 14.0, None));
    assert!(small.panel.width < 320.0 / 3.0);
    assert_eq!(open([0.0, 0.0, 640.0, 180.0]).rows[0].area.height, 26.0);
}

#[test]
fn a_bitmap_font_is_scaled_by_a_whole_number() {
    let picture = Sprite::from_fn(6, 6, |x, _| Color::WHITE.alpha((x % 2) as f32)).unwrap();
    let bounds = [0.0, 0.0, 640.0, 480.0];
    let mut menu = Menu::<_, ()>::new("", [Row::new("AAAAA", ())], [0.0; 4], bounds).unwrap();
    menu.set_font(&Font::from_grid(&picture, [6, 6], "A").unwrap());
    assert_eq!(menu.layout().rows[0].label.width, 5.0 * 12.0);
}
