use coinop_i18n_texts::Text;
use coinop_input::Button::*;
use coinop_input::{Button, Event};
use coinop_ui::{FormInput, Tone, Widget};
use fastrand::Rng;

use crate::{Build, Dialog, tap};

/// One button over two rows of two.
fn grid() -> Dialog<()> {
    Dialog::new((), |form, _| {
        form.button("top");
        for ids in [["a", "b"], ["c", "d"]] {
            form.row(|form| {
                for id in ids {
                    form.button(id);
                }
            });
        }
    })
}

fn tabbed() -> Dialog<usize> {
    Dialog::new(0, |form, tab| {
        let tabs = ["one", "two", "three"].map(|id| (id.into(), id.into()));
        *tab = form.tabs(tabs.into(), *tab);
        form.button("ok");
    })
}

#[test]
fn the_arrows_keep_to_a_column_or_a_row_and_wrap_around() {
    let mut dialog = grid();
    let visited = [Down, Right, Down, Right, Down, Up].map(|key| dialog.press(key));
    assert_eq!(visited, ["a", "b", "d", "c", "top", "c"]);
}

#[test]
fn tab_visits_every_widget_and_shift_reverses_it() {
    let mut dialog = grid();
    assert_eq!([Tab; 5].map(|key| dialog.press(key)), ["a", "b", "c", "d", "top"]);
    dialog.step([Event::Press(LeftShift)]);
    assert_eq!(dialog.press(Tab), "d");
}

#[test]
fn a_held_key_repeats_after_24_steps_and_then_every_5() {
    let mut dialog = Dialog::new(0, |form, number| {
        if let Some(new) = form.slider("n", "n".into(), 0..=30, *number, "n".into()) {
            *number = new;
        }
    });
    let mut repeats = Vec::new();
    dialog.input.handle(Event::Press(Right));
    for step in 0..36 {
        if dialog.step([]).uses_widget() {
            repeats.push(step);
        }
    }
    assert_eq!(repeats, [0, 24, 29, 34]);
    assert_eq!(dialog.state, 4);
}

#[test]
fn a_tab_opens_when_it_gets_the_focus_and_the_row_of_tabs_is_one_stop() {
    let mut dialog = tabbed();
    assert_eq!(
        [Right, Tab, Tab, Down, Up].map(|key| dialog.press(key)),
        ["two", "ok", "two", "ok", "two"]
    );
    assert_eq!(dialog.state, 1);
    dialog.press(Down);
    dialog.press(PageDown);
    assert_eq!(dialog.state, 2);
    dialog.press(RightShoulder);
    assert_eq!(dialog.state, 0);
}

#[test]
fn a_choice_wraps_around_and_a_toggle_flips() {
    let mut dialog = Dialog::new((0, false), |form, (chosen, on)| {
        let names = ["a", "b", "c"].map(Text::new);
        *chosen = form.choice("choice", "choice", &names, *chosen).unwrap_or(*chosen);
        *on = form.toggle("toggle", "toggle", *on).unwrap_or(*on);
    });
    dialog.press(Left);
    assert_eq!(dialog.state, (2, false));
    for key in [Enter, Down, PadSouth] {
        dialog.press(key);
    }
    assert_eq!(dialog.state, (0, true));
    assert_eq!(dialog.page.focused_words()[1], "dialog-on".into(), "it shows in the same step");
}

#[test]
fn space_types_where_there_is_a_field() {
    let mut dialog = Dialog::new(false, |form, accepted| {
        *accepted |= form.add("name", Widget::Field { text: "Ada".into(), selected: false });
    });
    let form_input = dialog.step([Event::Press(Space), Event::Typed(' ')]);
    assert_eq!(form_input.typed, " ");
    assert!(!dialog.state);
    assert!(dialog.step(tap(Backspace)).erased);
    dialog.press(Enter);
    assert!(dialog.state);
}

#[test]
fn the_focus_stays_with_its_id_while_that_is_there() {
    let mut dialog = Dialog::new(vec!["a", "b"], |form, ids| {
        for id in ids {
            form.button(id);
        }
    });
    dialog.press(Down);
    dialog.page.send(FormInput::default(), &mut vec!["x", "y", "b"]);
    assert_eq!(dialog.page.focused_id(), Some("b"));
    dialog.page.send(FormInput::default(), &mut vec!["x", "y"]);
    assert_eq!(dialog.page.focused_id(), Some("x"));
    assert!(dialog.page.ids().eq(["x", "y"]));
}

#[test]
fn a_screen_opens_another_and_closes_when_it_is_cancelled() {
    let mut dialog = Dialog::new((), |form, _| {
        if form.button("more") {
            form.open(Build(|_, _| {}));
        }
        form.close_button("close");
    });
    assert!(dialog.page.take_opened().is_none());
    dialog.press(Enter);
    assert!(dialog.page.take_opened().is_some());
    assert!(!dialog.page.is_closed());
    dialog.press(Escape);
    assert!(dialog.page.is_closed());
}

#[test]
fn it_reads_aloud_what_cannot_have_the_focus_and_then_what_has_it() {
    let dialog = Dialog::new((), |form, _| {
        form.heading("title", 400.0);
        form.toggle("id", "music", true);
        form.paragraph("remark", Tone::Dim);
    });
    assert_eq!(dialog.page.introduction(), ["title", "remark"].map(Text::new));
    assert_eq!(dialog.page.focused_words(), ["music", "dialog-on"].map(Text::new));
}

#[test]
fn any_input_leaves_the_focus_on_a_widget_of_a_form_that_keeps_changing() {
    let mut dialog = Dialog::new(Rng::with_seed(1), |form, rng| {
        let tabs = (0..rng.usize(..3)).map(|index| (format!("tab-{index}"), index.into()));
        form.tabs(tabs.collect(), rng.usize(..3));
        for index in 0..rng.choice([0, 1, 30]).unwrap() {
            form.slider(&index.to_string(), "a".into(), 0..=rng.i32(-1..99), 0, "b".into());
        }
    });
    let buttons: [Button; 9] = [Up, Down, Left, Right, Tab, PageUp, Enter, Space, MouseLeft];
    let mut rng = Rng::with_seed(2);
    for _ in 0..3000 {
        let button = rng.choice(buttons).unwrap();
        let event = match rng.u8(..4) {
            0 => Event::Press(button),
            1 => Event::Release(button),
            2 => Event::Wheel(rng.f32() * 20.0 - 10.0),
            _ => Event::Pointer([rng.f32() * 640.0, rng.f32() * 480.0]),
        };
        dialog.step([event]);
        assert_eq!(dialog.page.focused_id().is_some(), dialog.page.ids().next().is_some());
    }
}

#[test]
fn another_tab_shows_from_its_top() {
    let mut dialog = Dialog::new(0, |form, tab| {
        *tab = form.tabs(["one", "two"].map(|id| (id.into(), id.into())).into(), *tab);
        for index in 0..30 {
            form.add(&index.to_string(), Widget::Button(index.into()));
        }
    });
    dialog.rect("29");
    dialog.press(PageDown);
    assert_eq!(dialog.shown()[..3], ["one", "two", "0"]);
}
