use std::fs;

use coinop::sound::Bits;
use coinop::speech::{Phrase, Voice};
use tempfile::tempdir;

use crate::coinop;

#[test]
fn it_writes_what_the_library_says() {
    let folder = tempdir().unwrap();
    let phrase = Phrase::from_english("Roof two, quickly!");
    let expected = Voice::WOMAN.say(&phrase, 0.8).unwrap().sound().to_wav(Bits::Sixteen).unwrap();
    let arpabet = phrase.to_string().to_uppercase();
    for input in [&["Roof 2, quickly!"][..], &["--phonemes", &arpabet]] {
        let args = [&["say", "--voice", "woman", "-o", "out.wav"], input].concat();
        assert_eq!(coinop(folder.path(), &args).status, 0);
        assert!(fs::read(folder.path().join("out.wav")).unwrap() == expected, "{input:?}");
    }
}

#[test]
fn it_shows_the_phonemes_of_a_text() {
    let folder = tempdir().unwrap();
    for (input, phonemes) in [
        (&["Roof", "2,", "quickly!"][..], "r uw1 f / t uw1 , k w ih1 k l iy !\n"),
        (&["--lang", "es", "hola"], "[es] o1 lc a\n"),
        (&["yacht"], "y aa1 t\n"),
        (&["--rules", "yacht"], "y ae1 ch t\n"),
    ] {
        assert_eq!(coinop(folder.path(), &[&["say", "--show"], input].concat()).stdout, phonemes);
    }
}

#[test]
fn a_text_may_start_with_a_minus_sign() {
    let folder = tempdir().unwrap();
    for (input, words) in [
        (&["-5 points", "--show"][..], "minus five points"),
        (&["--show", "-5", "points"], "minus five points"),
        (&["Gold", "-$2", "--show"], "gold minus two dollars"),
        (&["--show", "--", "-5"], "minus five"),
    ] {
        let expected = format!("{}\n", Phrase::from_english(words));
        assert_eq!(coinop(folder.path(), &[&["say"], input].concat()).stdout, expected);
    }
}

#[test]
fn empty_text_and_emoji_give_an_empty_sound() {
    let folder = tempdir().unwrap();
    for text in ["", "🚕"] {
        let outcome = coinop(folder.path(), &["say", text, "-o", "out.wav"]);
        assert!(outcome.status == 0 && outcome.stderr.contains("nothing"), "{outcome:?}");
        assert!(fs::read(folder.path().join("out.wav")).unwrap().ends_with(b"data\0\0\0\0"));
    }
}

#[test]
fn a_mistake_is_quoted_and_writes_nothing() {
    let folder = tempdir().unwrap();
    for (input, status, quoted) in [
        (&["--phonemes", "g xx t"][..], 1, "`xx` at character 3"),
        (&["--pitch", "9", "hi"], 1, "40 to 600 Hz, not 9"),
        (&["--voice", "cat", "hi"], 2, "man, woman, child"),
        (&["hi", "--vioce", "man"], 2, "--vioce"),
        (&["--lang", "fi", "hi"], 2, "en, de, fr, es, it"),
    ] {
        let outcome = coinop(folder.path(), &[&["say", "-o", "out.wav"], input].concat());
        assert!(outcome.status == status && outcome.stderr.contains(quoted), "{outcome:?}");
        assert!(!folder.path().join("out.wav").exists());
    }
}
