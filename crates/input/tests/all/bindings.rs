use coinop_input::{Action, Bindings, Button};

#[test]
fn rebinding_replaces_the_buttons_of_one_device_and_shows_conflicts() {
    let mut bindings = Bindings::standard();
    bindings.rebind(Action::FIRE, Button::W);
    assert_eq!(bindings.buttons(Action::FIRE), [Button::W, Button::MouseLeft, Button::PadSouth]);
    assert_eq!(bindings.conflicts(Action::FIRE).collect::<Vec<_>>(), [(Action::UP, Button::W)]);
    assert_eq!(bindings.without([Action::UP]).conflicts(Action::FIRE).count(), 0);
}
