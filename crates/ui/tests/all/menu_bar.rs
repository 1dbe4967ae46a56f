use coinop_canvas::Rect;
use coinop_i18n_texts::Text;
use coinop_input::Button::*;
use coinop_input::{Button, Event, Input};
use coinop_ui::{BAR_HEIGHT, Look, MenuBar, MenuItem, Theme, menu_bindings};

use crate::{AREA, click_at, tap, texts};

type Bar = MenuBar<&'static str>;

fn item(id: &'static str) -> MenuItem<&'static str> {
    MenuItem::new(id, id)
}

fn bar() -> Bar {
    let game = vec![
        item("new"),
        MenuItem { enabled: false, ..item("save") },
        MenuItem::menu("graphics", vec![item("smooth"), item("pixel")]),
        MenuItem { starts_group: true, ..item("exit") },
    ];
    MenuBar::new(vec![MenuItem::menu("game", game), MenuItem::menu("help", vec![item("about")])])
}

fn step(bar: &mut Bar, events: impl IntoIterator<Item = Event>) -> Option<&'static str> {
    let mut input = Input::new(menu_bindings(60));
    for event in events {
        input.handle(event);
    }
    input.step();
    bar.update(&input, input.pointer().into(), AREA.size(), Look::new(&Theme::default(), &texts()))
}

/// Returns the id that is highlighted afterwards.
fn press(bar: &mut Bar, button: Button) -> &'static str {
    step(bar, tap(button));
    bar.highlighted().map_or("closed", |item| item.id)
}

fn rect(bar: &Bar, id: &str) -> Option<Rect> {
    bar.rect_of(&bar.path_of(id)?, AREA.size(), Look::new(&Theme::default(), &texts()))
}

fn click(bar: &mut Bar, id: &str) -> Option<&'static str> {
    step(bar, click_at(rect(bar, id).unwrap().center()))
}

#[test]
fn up_and_down_skip_disabled_items_and_wrap_around() {
    let mut bar = bar();
    assert_eq!(press(&mut bar, Down), "closed");
    bar.open(0);
    let visited = [Down, Down, Down, Up].map(|key| press(&mut bar, key));
    assert_eq!(visited, ["graphics", "exit", "new", "exit"]);
    assert_eq!(step(&mut bar, tap(Enter)), Some("exit"));
    assert!(!bar.is_open());
}

#[test]
fn left_and_right_enter_a_submenu_or_else_go_to_the_next_menu() {
    let mut bar = bar();
    bar.open(0);
    let visited =
        [Down, Right, Left, Enter, Escape, Left, Right, Escape].map(|key| press(&mut bar, key));
    assert_eq!(
        visited,
        ["graphics", "smooth", "graphics", "smooth", "graphics", "about", "new", "closed"]
    );
}

#[test]
fn mnemonics_open_menus_and_choose_items_in_either_case() {
    let mut bar = bar();
    assert!(!bar.open_by_mnemonic('q', &texts()));
    assert!(bar.open_by_mnemonic('G', &texts()));
    assert_eq!(step(&mut bar, [Event::Typed('r')]), None);
    assert_eq!(bar.highlighted_path(), [0, 2, 0]);
    press(&mut bar, Escape);
    assert_eq!(step(&mut bar, [Event::Typed('X')]), Some("exit"));
}

#[test]
fn clicks_open_choose_and_close() {
    let mut bar = bar();
    assert_eq!(rect(&bar, "pixel"), None);
    let chosen = ["game", "save", "graphics", "pixel"].map(|id| click(&mut bar, id));
    assert_eq!(chosen, [None, None, None, Some("pixel")]);

    click(&mut bar, "help");
    assert!(bar.is_open());
    click(&mut bar, "help");
    assert!(!bar.is_open());
    bar.open(0);
    step(&mut bar, click_at([600.0, 400.0].into()));
    assert!(!bar.is_open());
}

/// Stored replays click on these rectangles by pixel.
#[test]
fn items_are_25_tall_and_a_separator_takes_9() {
    let mut bar = bar();
    bar.open(0);
    let tops = ["new", "save", "graphics", "exit"].map(|id| rect(&bar, id).unwrap().y - BAR_HEIGHT);
    assert_eq!(tops, [4.0, 29.0, 54.0, 88.0]);
}

#[test]
fn a_long_menu_stays_within_the_smallest_window() {
    let mut bar = bar();
    bar.menus[0].children.splice(..0, vec![item("more"); 26]);
    bar.open(0);
    assert!(rect(&bar, "exit").unwrap().bottom() <= 480.0);
}

#[test]
fn an_item_is_found_by_its_id_or_its_value_and_says_its_state() {
    let bar = bar();
    assert_eq!(bar.find(|item| item.value == Some("pixel")).unwrap().id, "pixel");
    assert!(bar.item("nothing").is_none());
    let save = MenuItem { checked: Some(false), ..bar.item("save").unwrap().clone() };
    assert_eq!(save.words(), ["save", "dialog-off", "dialog-unavailable"].map(Text::new));
}
