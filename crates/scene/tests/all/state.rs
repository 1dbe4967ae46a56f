use coinop_scene::{History, Tracked};

#[test]
fn a_tracked_state_tells_what_changed_in_this_step_only() {
    let mut state = Tracked::new((2.0, 3));
    *state.advance() = (6.0, 2);
    assert_eq!(state.part_at(0.25, |s| s.0), 3.0);
    assert_eq!(state.change(|s| s.1), Some((3, 2)));
    assert!(state.rose(|s| s.0) && state.fell(|s| s.1));
    state.advance();
    assert!(!state.changed(|s| s.1));
}

#[test]
fn a_reset_state_is_not_drawn_on_its_way() {
    let mut x = Tracked::new(0.0);
    x.reset(100.0);
    assert_eq!(x.at(0.5), 100.0);
}

#[test]
fn an_edit_after_undo_ends_redo() {
    let mut text = History::new(String::new());
    text.edit().push('a');
    text.edit().push('b');
    text.undo();
    text.undo();
    text.undo();
    text.redo();
    assert_eq!((text.as_str(), text.can_redo()), ("a", true));
    text.edit().push('c');
    assert_eq!((text.as_str(), text.can_redo()), ("ac", false));
    text.commit();
    assert!(!text.can_undo());
}

#[test]
fn history_keeps_the_last_thousand_edits() {
    let mut count = History::new(0);
    (0..1500).for_each(|_| *count.edit() += 1);
    (0..1500).for_each(|_| count.undo());
    assert_eq!(*count, 500);
}

#[cfg(feature = "serde")]
#[test]
fn a_saved_state_keeps_both_of_its_steps() {
    let mut height = Tracked::new(10.0_f32);
    *height.advance() += 4.0;
    let saved = serde_json::to_string(&height).unwrap();
    assert_eq!(saved, r#"{"previous":10.0,"current":14.0}"#);

    let loaded: Tracked<f32> = serde_json::from_str(&saved).unwrap();
    assert_eq!(loaded.at(0.5), 12.0);
}
