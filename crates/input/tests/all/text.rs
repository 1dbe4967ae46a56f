use coinop_input::{Button, Event, Stick};

#[test]
fn every_event_reads_back_from_its_text() {
    let others = [
        Event::Release(Button::A),
        Event::Pointer([0.1, -1e-7]),
        Event::Wheel(-1.5),
        Event::Typed(' '),
        Event::Typed('é'),
        Event::Stick(Stick::Left, [1.0 / 3.0, 1.0]),
        Event::Stick(Stick::Right, [0.0, -1.0]),
        Event::FocusLost,
        Event::FocusGained,
        Event::PadLost,
    ];
    for event in Button::ALL.iter().copied().map(Event::Press).chain(others) {
        assert_eq!(event.to_string().parse(), Ok(event));
    }
}

#[test]
fn button_names_are_read_as_people_type_them() {
    for name in ["page-up", "PageUp", "PAGE_UP", " Page Up "] {
        assert_eq!(name.parse(), Ok(Button::PageUp));
    }
    let error = "any".parse::<Button>().unwrap_err();
    assert_eq!(error.to_string(), r#"no key or button is named "any""#);
}
