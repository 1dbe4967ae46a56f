use coinop_overlay_menu::{Menu, Row, Vec2};

use crate::{SCREEN, TILE, menu, middle_of};

#[test]
fn no_rows_is_an_error_that_names_the_menu() {
    let error = Menu::<u8>::measured("Build", [], TILE, SCREEN, |_, _| 0.0).unwrap_err();
    assert_eq!(error.to_string(), "the menu \"Build\" has no rows");

    let mut menu = menu("++");
    assert!(menu.set_rows([]).is_err());
    assert_eq!(menu.rows().len(), 2);
}

#[test]
fn the_first_enabled_row_starts_highlighted() {
    assert_eq!(menu("--++").highlighted(), Some(2));
}

#[test]
fn with_all_rows_disabled_nothing_is_highlighted_or_chosen() {
    let mut menu = menu("---");
    menu.down();
    menu.up();
    menu.hover(middle_of(&menu, 1));
    assert_eq!((menu.highlighted(), menu.confirm(), menu.is_open()), (None, None, true));
}

#[test]
fn up_and_down_wrap_and_skip_disabled_rows() {
    let mut menu = menu("-+-++-");
    let mut walk = |step: fn(&mut Menu<usize>)| {
        [(); 4].map(|()| {
            step(&mut menu);
            menu.highlighted().unwrap()
        })
    };
    assert_eq!(walk(Menu::down), [3, 4, 1, 3]);
    assert_eq!(walk(Menu::up), [1, 4, 3, 1]);
}

#[test]
fn hover_highlights_enabled_rows_only() {
    let mut menu = menu("+-+");
    menu.hover(middle_of(&menu, 2));
    assert_eq!(menu.highlighted(), Some(2));
    for elsewhere in [middle_of(&menu, 1), menu.layout().header.center(), Vec2::ZERO] {
        menu.hover(elsewhere);
        assert_eq!(menu.highlighted(), Some(2));
    }
}

#[test]
fn a_choice_gives_the_value_once_and_closes() {
    type Way = fn(&mut Menu<usize>) -> Option<usize>;
    let ways: [Way; 3] =
        [Menu::confirm, |menu| menu.choose(1), |menu| menu.click(middle_of(menu, 1))];
    for choose in ways {
        let mut menu = menu("-++");
        assert_eq!((choose(&mut menu), menu.is_open()), (Some(1), false));
        assert_eq!(choose(&mut menu), None);
    }
}

#[test]
fn a_click_outside_or_cancel_closes_with_no_choice() {
    let mut clicked = menu("++");
    assert_eq!((clicked.click([5.0, 5.0]), clicked.is_open()), (None, false));
    let mut cancelled = menu("++");
    cancelled.cancel();
    assert_eq!((cancelled.confirm(), cancelled.is_open()), (None, false));
}

#[test]
fn the_title_a_disabled_row_and_a_number_with_no_row_do_nothing() {
    let mut menu = menu("+-");
    assert_eq!(menu.click(menu.layout().header.center()), None);
    assert_eq!(menu.click(middle_of(&menu, 1)), None);
    assert_eq!((menu.choose(1), menu.choose(8)), (None, None));
    assert_eq!((menu.is_open(), menu.highlighted()), (true, Some(0)));
}

#[test]
fn it_contains_its_panel_while_it_is_open() {
    // The panel is 46 by 68, from (138, 182).
    let mut menu = menu("+-");
    assert!(menu.contains([138.0, 182.0]) && menu.contains([183.9, 249.9]));
    assert!(!menu.contains([137.9, 200.0]) && !menu.contains([150.0, 250.0]));
    menu.cancel();
    assert!(!menu.contains([150.0, 200.0]));
}

#[test]
fn rows_become_enabled_and_disabled_while_it_is_open() {
    let mut menu = menu("---");
    menu.set_enabled(|&row| row == 1);
    assert_eq!(menu.highlighted(), Some(1));
    menu.set_enabled(|_| true);
    assert_eq!(menu.highlighted(), Some(1), "the highlight must not jump from under a thumb");
    menu.set_enabled(|&row| row == 2);
    assert_eq!(menu.confirm(), Some(2));
}

#[test]
fn a_row_that_becomes_enabled_under_the_pointer_is_highlighted() {
    let mut menu = menu("+-");
    menu.hover(middle_of(&menu, 1));
    menu.set_enabled(|_| true);
    assert_eq!(menu.highlighted(), Some(1));
    menu.up();
    menu.set_enabled(|_| true);
    assert_eq!(menu.highlighted(), Some(0), "a key outranks a resting pointer");
}

#[test]
fn new_rows_keep_the_highlight_where_they_can() {
    let rows = |count| (0..count).map(|index| Row::new("Zeile", index));
    let mut menu = menu("+++");
    menu.up();
    menu.set_rows(rows(4)).unwrap();
    assert_eq!((menu.highlighted(), menu.layout().panel.width), (Some(2), 66.0));
    menu.set_rows(rows(2)).unwrap();
    assert_eq!(menu.highlighted(), Some(0));
}

#[test]
fn only_an_enabled_row_can_be_given_the_highlight() {
    let mut menu = menu("+-+");
    for (row, expected) in [(1, 0), (2, 2), (3, 2)] {
        menu.highlight(row);
        assert_eq!(menu.highlighted(), Some(expected));
    }
}
