use coinop_canvas::Vec2;
use coinop_input::{Button, Event, Input};
use coinop_ui::{Look, MenuBar, MenuItem, Theme, menu_bindings};

use crate::pointer::long_list;
use crate::{Dialog, texts};

const DOWN: Event = Event::Press(Button::MouseLeft);
const UP: Event = Event::Release(Button::MouseLeft);

fn at(x: f32, y: f32) -> Event {
    Event::Pointer([x, y])
}

/// The id that a tap at the top of the list chooses.
fn top_row(dialog: &mut Dialog<()>) -> Option<String> {
    assert_eq!(dialog.step([at(320.0, 30.0), DOWN]).chosen(), None);
    dialog.step([UP]).chosen().map(Into::into)
}

#[test]
fn rows_follow_a_drag_which_chooses_nothing() {
    let mut dialog = long_list();
    let rests = vec![vec![]; 12];
    let drag = [vec![at(320.0, 400.0), DOWN], vec![at(322.0, 400.0 - 5.0 * 38.0)]];
    for events in drag.into_iter().chain(rests).chain([vec![UP], vec![]]) {
        assert!(!dialog.step(events).uses_widget());
    }
    assert_eq!(top_row(&mut dialog).as_deref(), Some("5"));
}

#[test]
fn a_finger_may_wander_a_little_in_a_tap() {
    let mut dialog = long_list();
    dialog.step([at(320.0, 80.0), DOWN]);
    dialog.step([at(324.0, 75.0)]);
    assert_eq!(dialog.step([UP]).chosen(), Some("1"));
}

#[test]
fn a_flicked_list_glides_on_and_a_tap_only_stops_it() {
    let mut dialog = long_list();
    dialog.step([at(320.0, 400.0), DOWN]);
    dialog.step([at(320.0, 362.0), UP]);
    for _ in 0..10 {
        dialog.step([]);
    }
    assert_eq!(top_row(&mut dialog), None);
    // 38 by the finger, and then 19 × (0.95 + 0.95² + … + 0.95¹⁰) = 145.
    dialog.step([at(320.0, 40.0)]);
    assert_eq!(dialog.page.focused_id(), Some("5"));
}

#[test]
fn on_a_slider_a_drag_down_scrolls_and_one_to_the_side_slides() {
    let mut dialog = Dialog::new([0; 30], |form, numbers| {
        for (index, number) in numbers.iter_mut().enumerate() {
            let new = form.slider(&index.to_string(), "n".into(), 0..=10, *number, "n".into());
            *number = new.unwrap_or(*number);
        }
    });
    // Rows are 35 apart, and their tracks run from 330 to 434.
    dialog.step([at(380.0, 110.0), DOWN]);
    dialog.step([at(380.0, 40.0)]);
    for _ in 0..12 {
        dialog.step([]);
    }
    dialog.step([UP]);
    dialog.step([]);
    assert_eq!(dialog.state, [0; 30]);
    dialog.step([DOWN]);
    dialog.step([at(434.0, 42.0)]);
    assert_eq!(dialog.state[..4], [0, 0, 10, 0]);
}

#[test]
fn a_menu_that_is_taller_than_the_window_scrolls_by_dragging_and_by_keys() {
    let items = (0..12).map(|index| MenuItem::new("exit", index)).collect();
    let mut bar = MenuBar::new(vec![MenuItem::menu("game", items)]);
    let theme = Theme::default();
    let texts = texts();
    let mut look = Look::new(&theme, &texts);
    look.min_target = 44.0;
    let window = Vec2::new(844.0, 390.0);
    let mut input = Input::new(menu_bindings(60));
    let mut step = |bar: &mut MenuBar<i32>, events: &[Event]| {
        events.iter().for_each(|event| input.handle(*event));
        input.step();
        bar.update(&input, input.pointer().into(), window, look)
    };

    bar.open(0);
    step(&mut bar, &crate::tap(Button::Up));
    assert_eq!(bar.rect_of(&[0, 11], window, look).unwrap().bottom(), 386.0);

    bar.open(0);
    step(&mut bar, &[at(30.0, 300.0), DOWN]);
    step(&mut bar, &[at(30.0, 300.0 - 88.0)]);
    for _ in 0..12 {
        step(&mut bar, &[]);
    }
    assert_eq!(step(&mut bar, &[UP]), None);
    step(&mut bar, &[]);
    step(&mut bar, &[at(30.0, 70.0), DOWN]);
    assert_eq!(step(&mut bar, &[UP]), Some(2));
}
