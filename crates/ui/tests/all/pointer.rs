use coinop_canvas::{Rect, Vec2};
use coinop_i18n_texts::Text;
use coinop_input::{Button, Event};
use coinop_ui::Widget;

use crate::{AREA, Dialog, click_at};

/// Thirty buttons of 32 with gaps of 6 are 1134 tall, of which 480 - 2 × (8 + 18) = 428 show.
pub(crate) fn long_list() -> Dialog<()> {
    Dialog::new((), |form, _| {
        for index in 0..30 {
            form.add(&index.to_string(), Widget::Button("a".into()));
        }
    })
}

fn focus_at(dialog: &mut Dialog<()>, point: [f32; 2]) -> &str {
    dialog.step([Event::Pointer(point)]);
    dialog.page.focused_id().unwrap()
}

/// Stored replays click on these rectangles by pixel.
#[test]
fn a_dialog_is_centred_and_a_row_is_shared_by_weight() {
    let mut dialog = Dialog::new((), |form, _| {
        form.heading("title", 400.0);
        form.button("wide");
        form.column = Some(200.0);
        form.button("narrow");
        form.column = None;
        form.foot(|form| {
            form.button("ok");
            form.weigh(3.0);
            form.button("cancel");
        });
    });
    // The panel is 18 + 30 + 10 + (32 + 6 + 32) + 10 + 32 + 18 = 188 tall, from (120, 146).
    assert_eq!(dialog.rect("wide"), Rect::new(138.0, 204.0, 364.0, 32.0));
    assert_eq!(dialog.rect("narrow"), Rect::new(220.0, 242.0, 200.0, 32.0));
    assert_eq!(dialog.rect("ok"), Rect::new(138.0, 284.0, 271.5, 32.0));
    assert_eq!(dialog.rect("cancel"), Rect::new(415.5, 284.0, 86.5, 32.0));
}

#[test]
fn a_pointer_that_moves_takes_the_focus_and_one_that_rests_does_not() {
    let mut dialog = long_list();
    assert_eq!(focus_at(&mut dialog, [320.0, 26.0 + 2.5 * 38.0]), "2");
    assert_eq!(dialog.press(Button::Down), "3");
    dialog.step([]);
    assert_eq!(dialog.page.focused_id(), Some("3"));
}

#[test]
fn the_wheel_and_the_scrollbar_scroll() {
    let mut dialog = long_list();
    dialog.step([]);
    dialog.step([Event::Wheel(-3.0)]);
    assert_eq!(focus_at(&mut dialog, [320.0, 26.0 + 10.0]), "3");
    dialog.step(click_at(Vec2::new(510.0, 450.0)));
    assert_eq!(focus_at(&mut dialog, [320.0, 450.0]), "29");
}

#[test]
fn the_keys_scroll_the_focus_into_view() {
    let mut dialog = long_list();
    assert_eq!(dialog.press(Button::Up), "29");
    assert_eq!(focus_at(&mut dialog, [320.0, 450.0 - 38.0]), "28");
    assert_eq!(dialog.rect("29").bottom(), AREA.bottom() - 26.0);
}

#[test]
fn a_slider_follows_a_drag_in_notches_until_it_is_let_go() {
    let mut dialog = Dialog::new(0, |form, number| {
        *number = form.slider("n", "n".into(), 0..=100, *number, "n".into()).unwrap_or(*number);
    });
    // The track starts 10 to the right of the middle, and is 104 long.
    let at = |fraction: f32| Event::Pointer([330.0 + 104.0 * fraction, 240.0]);
    assert!(dialog.step([at(0.51), Event::Press(Button::MouseLeft)]).uses_widget());
    assert_eq!(dialog.state, 50);
    assert!(!dialog.step([at(3.0)]).uses_widget());
    assert_eq!(dialog.state, 100);
    assert!(dialog.page.is_dragging());

    dialog.step([Event::Release(Button::MouseLeft), at(0.0)]);
    assert_eq!(dialog.state, 100);
    assert!(!dialog.page.is_dragging());
}

#[test]
fn a_click_on_a_choice_goes_forward_except_on_its_left_arrow() {
    let mut dialog = Dialog::new(0, |form, chosen| {
        let names = ["a", "b", "c"].map(Text::new);
        *chosen = form.choice("choice", "choice", &names, *chosen).unwrap_or(*chosen);
    });
    let middle = dialog.rect("choice").center();
    dialog.step(click_at(middle + Vec2::new(10.0, 0.0)));
    assert_eq!(dialog.state, 2);
    dialog.step(click_at(middle + Vec2::new(90.0, 0.0)));
    assert_eq!(dialog.state, 0);
}
