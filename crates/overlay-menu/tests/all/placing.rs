use coinop_overlay_menu::{Rect, Row, Style};
use fastrand::Rng;

use crate::{menu, open};

#[test]
fn it_opens_right_of_the_anchor_and_centred_on_it() {
    let height = 16.0 + 3.0 * 26.0;
    let expected = Rect::from([100.0 + 32.0 + 6.0, 216.0 - height / 2.0, 46.0, height]);
    assert_eq!(menu("+++").layout().panel, expected);
}

#[test]
fn it_opens_to_the_left_where_there_is_no_room() {
    let mut menu = menu("+");
    menu.set_anchor([556.0, 200.0, 32.0, 32.0]);
    assert_eq!(menu.layout().panel.right(), 640.0);
    menu.set_anchor([557.0, 200.0, 32.0, 32.0]);
    assert_eq!(menu.layout().panel.right(), 557.0 - 6.0);
}

#[test]
fn it_follows_bounds_that_change() {
    let mut menu = menu("+++");
    menu.set_bounds([0.0, 0.0, 150.0, 240.0]);
    assert_eq!(menu.layout().panel, [100.0 - 6.0 - 46.0, 240.0 - 94.0, 46.0, 94.0].into());
    menu.set_bounds([0.0, 210.0, 640.0, 270.0]);
    assert_eq!(menu.layout().panel, [138.0, 210.0, 46.0, 94.0].into());
}

#[test]
fn it_is_as_wide_as_its_texts_need() {
    assert_eq!(open("A long title", [Row::new("a", 0)]).layout().panel.width, 8.0 + 120.0 + 8.0);

    let rows = [Row::new("Cannon", 0).icon('c'), Row::new("Sell", 1).icon(None).note("+35")];
    let layout = open("T", rows).layout();
    assert_eq!(layout.panel.width, 8.0 + 20.0 + 8.0 + 60.0 + 8.0 + 30.0 + 8.0);
    let x = 138.0;
    let y = layout.panel.y + 16.0 + 26.0;
    assert_eq!(layout.rows[1].icon, [x + 8.0, y + 3.0, 20.0, 20.0].into());
    assert_eq!(layout.rows[1].label, [x + 36.0, y, 60.0, 26.0].into());
    assert_eq!(layout.rows[1].note, [x + 104.0, y, 30.0, 26.0].into());
}

#[test]
fn the_style_sets_its_measures() {
    let mut menu = menu("++");
    let mut style = Style::default();
    style.header_height = 30.0;
    style.row_height = 40.0;
    style.gap = 0.0;
    style.padding = 1.0;
    menu.set_style(style);
    assert_eq!(menu.layout().panel, [132.0, 216.0 - 55.0, 32.0, 110.0].into());
}

#[test]
fn it_grows_out_of_the_anchor_s_side_and_fades_in_over_a_tenth_of_a_second() {
    let mut menu = menu("+");
    let mut last = menu.layout();
    assert_eq!((last.opacity, last.pivot), (0.0, [138.0, 216.0].into()));
    for _ in 0..6 {
        menu.advance(1.0 / 60.0);
        let now = menu.layout();
        assert!(now.scale > last.scale && now.opacity > last.opacity);
        last = now;
    }
    assert_eq!((last.scale, last.opacity), (1.0, 1.0));
}

fn assert_within(inner: Rect, outer: Rect) {
    let slack = 0.001;
    let fits = inner.x >= outer.x - slack
        && inner.y >= outer.y - slack
        && inner.right() <= outer.right() + slack
        && inner.bottom() <= outer.bottom() + slack;
    assert!(fits && inner.width >= 0.0 && inner.height >= 0.0, "{inner:?} leaves {outer:?}");
}

#[test]
fn every_part_is_always_inside_the_bounds() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let row = |index| Row::new("x".repeat(index % 17), index).icon(()).note("12");
        let mut menu = open("Title", (0..rng.usize(1..30)).map(row));
        let mut any_box = || [-300.0, -300.0, 0.0, 0.0].map(|least| least + 600.0 * rng.f32());
        let bounds = any_box();
        menu.set_anchor(any_box());
        menu.set_bounds(bounds);
        menu.up();
        let layout = menu.layout();
        assert_within(layout.panel, bounds.into());
        assert_within(layout.title, layout.panel);
        assert_eq!(layout.rows.last().map(|row| row.index), menu.highlighted());
        for row in layout.rows {
            assert_within(row.area, layout.panel);
            for part in [row.icon, row.label, row.note] {
                assert_within(part, row.area);
            }
        }
    }
}

#[test]
fn senseless_numbers_give_a_finite_layout() {
    let mut rng = Rng::with_seed(2);
    let odd = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -5.0, 0.0, 1e-40, 30.0];
    let mut any = || odd[rng.usize(..odd.len())];
    for _ in 0..2000 {
        let mut menu = menu("+-++");
        let mut style = Style::default();
        style.row_height = any();
        style.header_height = any();
        style.padding = any();
        style.gap = any();
        style.opening_seconds = any();
        style.scrollbar_width = any();
        menu.set_style(style);
        menu.set_anchor([any(), any(), any(), any()]);
        menu.set_bounds([any(), any(), any(), any()]);
        menu.advance(any());
        menu.scroll(any());
        menu.hover([any(), any()]);
        menu.down();
        menu.click([any(), any()]);
        let layout = format!("{:?}", menu.layout());
        assert!(!layout.contains("NaN") && !layout.contains("inf"), "{layout}");
    }
}

#[test]
fn a_mirrored_row_has_its_label_at_the_right_and_its_note_at_the_left() {
    let mut menu = open("T", [Row::new("Cannon", 0).note("80")]);
    let area = menu.layout().rows[0].area;
    menu.set_mirrored(true);
    let row = menu.layout().rows[0];
    assert_eq!((row.area, row.note.x, row.label.right()), (area, area.x + 8.0, area.right() - 8.0));
}
