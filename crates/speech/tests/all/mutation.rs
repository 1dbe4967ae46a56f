use std::time::{Duration, Instant};

use coinop_speech::{Language, Phoneme, Phrase, Voice};
use fastrand::Rng;

/// Runs `round` 150 times, or for `COINOP_FUZZ_SECONDS`.
fn rounds(mut round: impl FnMut(&mut Rng)) {
    let seconds = std::env::var("COINOP_FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    for seed in (0..).take_while(|seed| *seed < 150 || Instant::now() < end) {
        round(&mut Rng::with_seed(seed));
    }
}

fn mutated(text: &str, rng: &mut Rng) -> String {
    let odd: Vec<char> =
        "0129 /,.!?'’-$%#:x½º[\n\0\u{301}\u{202f}\u{feff}İßœéñ🚕".chars().collect();
    let mut chars: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(..12) {
        let at = rng.usize(..=chars.len());
        match rng.u8(..5) {
            0 => chars.insert(at, odd[rng.usize(..odd.len())]),
            1 => chars.insert(at, rng.char(..'\u{400}')),
            2 => chars.insert(at, rng.alphabetic()),
            3 => chars.extend_from_within(at..chars.len().min(at + 9)),
            _ => drop(chars.drain(at..chars.len().min(at + 3))),
        }
    }
    chars.into_iter().collect()
}

/// It prints as itself, and any voice says it at the volume asked for.
fn check(phrase: &Phrase, rng: &mut Rng) {
    assert_eq!(Phrase::parse(&phrase.to_string()).as_ref(), Ok(phrase));
    let pace = 0.5 + 30.0 * rng.f32().powi(4);
    let voice = Voice::new(40.0 + 560.0 * rng.f32(), 0.7 + 0.79 * rng.f32(), pace, rng.f32());
    let speech = voice.unwrap().say(phrase, 0.5).unwrap();
    assert_eq!(speech.timings().len(), phrase.phonemes().count());
    let peak = speech.sound().samples().iter().fold(0.0, |peak, x| x.abs().max(peak));
    assert!(peak == 0.5 || (peak == 0.0 && !phrase.phonemes().any(Phoneme::is_vowel)), "{phrase}");
}

#[test]
fn arpabet_survives_mutation() {
    rounds(|rng| {
        let symbols = (0..rng.usize(..12)).map(|_| {
            let phoneme = rng.choice(Phoneme::ALL).unwrap();
            let stress = if phoneme.is_vowel() { rng.u8(..3).to_string() } else { String::new() };
            format!("{phoneme}{stress} {}", ["", "", "", "", "/ ", ", ", "? "][rng.usize(..7)])
        });
        let arpabet: String = symbols.collect();
        let arpabet = format!("[{}] {arpabet}", rng.choice(Language::ALL).unwrap().tag());
        check(&Phrase::parse(&arpabet).unwrap(), rng);
        if let Ok(phrase) = Phrase::parse(&mutated(&arpabet, rng)) {
            check(&phrase, rng);
        }
    });
}

#[test]
fn text_survives_mutation() {
    const TEXTS: &[&str] = &[
        "Dr. O'Neil's 21st CPU: -1,250.5%!",
        "Größe 1.280 × 720, zurück?",
        "l'œil où ça 99\u{202f}999",
        "Level IV: $4.50 x2, 10:30 pm 3-2 1½ km/h No. 5 1:02:03 der 3. 1.º 2/3",
        "¿Qué? perché 999999999999",
    ];
    rounds(|rng| {
        let letters: String = (0..rng.usize(..12)).map(|_| rng.lowercase()).collect();
        let text = mutated(TEXTS[rng.usize(..TEXTS.len())], rng) + &letters;
        check(&Phrase::from_text(&text, *rng.choice(Language::ALL).unwrap()), rng);
        #[cfg(feature = "dictionary")]
        check(&Phrase::from_english(&text), rng);
    });
}
