use coinop_speech::{Phrase, Phrasebook, Voice};

fn hello() -> Phrase {
    Phrase::parse("hh ah l ow1").unwrap()
}

#[test]
fn a_phrase_is_made_once_for_each_voice_and_volume() {
    let book = Phrasebook::new();
    let said = |voice, volume| book.say(voice, &hello(), volume).unwrap().into_sound();
    let first = said(Voice::MAN, 0.5);
    assert_eq!(&first, Voice::MAN.say(&hello(), 0.5).unwrap().sound());
    assert_ne!(first, said(Voice::CHILD, 0.5));
    assert_ne!(first, said(Voice::MAN, 0.6));
    assert!(first.is_same(&said(Voice::MAN, 0.5)));
}

#[test]
fn phrases_are_made_ahead_on_a_thread() {
    let book = Phrasebook::new();
    book.prepare([(Voice::MAN, hello()), (Voice::WOMAN, hello())], 0.5);
    let is_ready = |_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        book.contains(Voice::WOMAN, &hello(), 0.5)
    };
    assert!((0..6000).any(is_ready));
}

#[test]
fn what_has_gone_unsaid_the_longest_is_forgotten() {
    let book = Phrasebook::new();
    let phrase = Phrase::parse("t").unwrap();
    let volume = |n: usize| n as f32 / 2000.0;
    for n in (0..Phrasebook::MAX_PHRASES).chain([0, Phrasebook::MAX_PHRASES]) {
        book.say(Voice::MAN, &phrase, volume(n)).unwrap();
    }
    assert_eq!(
        [0, 1, 2].map(|n| book.contains(Voice::MAN, &phrase, volume(n))),
        [true, false, true]
    );
}
