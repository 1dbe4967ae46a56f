use coinop_i18n_texts::Text;
use coinop_input::Button::*;
use coinop_input::Event;
use coinop_ui::{FormInput, Item};

use crate::Dialog;

#[test]
fn a_disabled_item_takes_the_focus_and_says_so_but_cannot_be_chosen() {
    let mut dialog = Dialog::new(Vec::new(), |form, chosen| {
        for (id, enabled) in [("a", true), ("b", false)] {
            if form.item(id, Item::new(id).note(30).enabled(enabled)) {
                chosen.push(id);
            }
        }
    });
    assert_eq!([Enter, Down, Enter].map(|key| dialog.press(key)), ["a", "b", "b"]);
    dialog.click("b");
    assert_eq!(dialog.state, ["a"]);
    assert_eq!(dialog.page.focused_words(), ["b".into(), 30.into(), "dialog-unavailable".into()]);
}

#[test]
fn only_the_focused_field_takes_what_is_typed_up_to_its_length() {
    let mut dialog = Dialog::new([String::new(), String::new()], |form, [first, second]| {
        form.text_field("first", "first", first, 4);
        form.text_field("second", "second", second, 4);
    });
    dialog.step("Zoë Z".chars().map(Event::Typed));
    dialog.press(Backspace);
    dialog.press(Tab);
    assert_eq!(dialog.step([Event::Press(Space), Event::Typed(' ')]).chosen(), None);
    assert_eq!(dialog.state, ["Zoë", " "]);
    dialog.page.send(FormInput::fill_in("first", "Grace".into()), &mut dialog.state);
    assert_eq!(dialog.state[0], "Grac");
}

#[test]
fn a_dialogue_types_itself_out_and_the_first_press_only_finishes_it() {
    let mut dialog = Dialog::new(0, |form, line| {
        let text = Text::literal(["Good morning, traveller.", "Farewell."][*line]);
        *line += usize::from(form.dialogue("talk", text));
    });
    // At 45 letters a second.
    dialog.page.advance(0.1);
    assert_eq!(dialog.shown(), ["Good"]);
    dialog.press(Enter);
    assert_eq!(dialog.shown(), ["Good morning, traveller."]);
    dialog.click("talk");
    dialog.page.advance(0.1);
    assert_eq!(dialog.shown(), ["Fare"]);
    assert_eq!(dialog.rect("talk").bottom(), 480.0 - 8.0 - 18.0);
}
