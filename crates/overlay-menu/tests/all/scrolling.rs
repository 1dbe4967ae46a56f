use coinop_overlay_menu::Menu;

use crate::{menu, middle_of};

/// Ten rows, with room for four.
fn tall() -> Menu<usize> {
    let mut menu = menu("++++++++++");
    menu.set_bounds([0.0, 0.0, 640.0, 16.0 + 4.5 * 26.0]);
    menu
}

fn shown(menu: &Menu<usize>) -> Vec<usize> {
    menu.layout().rows.iter().map(|row| row.index).collect()
}

#[test]
fn only_a_menu_taller_than_its_bounds_scrolls() {
    let mut menu = tall();
    assert_eq!(shown(&menu), [0, 1, 2, 3]);
    assert_eq!(menu.layout().panel.width, 46.0 + 8.0);
    menu.scroll(3.0);
    menu.set_bounds([0.0, 0.0, 640.0, 16.0 + 10.0 * 26.0]);
    assert_eq!((shown(&menu).len(), menu.layout().scrollbar), (10, None));
}

#[test]
fn the_keys_bring_their_row_into_view() {
    let mut menu = tall();
    for _ in 0..4 {
        menu.down();
    }
    assert_eq!(shown(&menu), [1, 2, 3, 4]);
    for _ in 0..5 {
        menu.up();
    }
    assert_eq!(shown(&menu), [6, 7, 8, 9]);
    assert_eq!(menu.click(middle_of(&menu, 7)), Some(7));
}

#[test]
fn the_wheel_adds_up_fractions_stops_at_the_ends_and_takes_the_highlight_along() {
    let mut menu = tall();
    for _ in 0..8 {
        menu.scroll(0.25);
    }
    assert_eq!((shown(&menu)[0], menu.highlighted()), (2, Some(2)));
    menu.scroll(100.0);
    menu.scroll(-1.0);
    assert_eq!((shown(&menu)[0], menu.highlighted()), (5, Some(6)));
}

#[test]
fn a_click_on_the_scrollbar_scrolls_and_chooses_nothing() {
    let mut menu = tall();
    let track = menu.layout().scrollbar.unwrap().track;
    assert_eq!(menu.click([track.center().x, track.bottom() - 1.0]), None);
    assert_eq!((shown(&menu)[0], menu.is_open()), (6, true));
    let thumb = menu.layout().scrollbar.unwrap().thumb;
    assert!((thumb.height - 0.4 * track.height).abs() < 0.01);
    assert!((thumb.bottom() - track.bottom()).abs() < 0.01);
}

#[test]
fn rows_follow_a_finger_and_only_a_tap_chooses() {
    let mut menu = tall();
    let start = middle_of(&menu, 3);
    assert_eq!(menu.touch(start), None);
    menu.drag([start.x, start.y - 2.0 * 26.0]);
    assert_eq!((menu.lift(), shown(&menu)), (None, vec![2, 3, 4, 5]));

    assert_eq!(menu.touch(start), None);
    menu.drag([start.x, start.y + 3.0]);
    assert_eq!(menu.lift(), Some(5));
}
