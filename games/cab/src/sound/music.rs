//! Two pieces for a small band. The melodies are written out; the rest follows the chords.

use coinop::synth::{Drum, Instrument, Tune};

/// A bar's root, in semitones above C, and its third, fifth and seventh above that.
type Chord = (i32, [i32; 3]);

const MINOR: [i32; 3] = [3, 7, 10];
const MAJOR: [i32; 3] = [4, 7, 11];
const SEVENTH: [i32; 3] = [4, 7, 10];
const HALF_DIMINISHED: [i32; 3] = [3, 6, 10];

/// Played as A, A with another melody, B, A.
struct Piece {
    tempo: f32,
    chords: [[Chord; 8]; 2],
    melodies: [&'static str; 3],
    lead: u8,
    /// A bar in sixteenths: `1`, `3`, `5`, `7` and `8` are degrees, `-` holds and `.` rests.
    bass: &'static str,
    keys: &'static str,
    drums: [(Drum, &'static str); 3],
}

#[rustfmt::skip]
const NIGHT_SHIFT: Piece = Piece {
    tempo: 102.0,
    chords: [
        [(2, MINOR), (7, SEVENTH), (2, MINOR), (7, SEVENTH), (10, MAJOR), (9, MINOR), (7, MINOR), (9, SEVENTH)],
        [(5, MAJOR), (10, MAJOR), (4, HALF_DIMINISHED), (9, SEVENTH), (2, MINOR), (7, MINOR), (10, SEVENTH), (9, SEVENTH)],
    ],
    melodies: [
        "o5 r d f a4 g f d | e4. d r2       | r d f a4 >c< a f | g2 r4 f g |
         a4. f d4 f a     | g4. e c4 e g   | f4 d <b-4> d f4  | e2 c+4 r4",
        "o5 a4 >c d4 c< a4 | b4. g r4 f g   | a4 f d4 f a >c<  | b2 r4 g a |
         >d4. c< a4 f a   | >c4.< a g4 e g | b-4 a g4 f d4    | e4 g4 a4 r4",
        "o5 a2. g a        | f2. d f        | g4. b-4. a g     | e2 r c+ e g |
         f2. e f          | d2. f g        | a-4. f4. d f     | e4 c+4 <a4 r4",
    ],
    lead: 11,
    bass: "1--1..8.5-.7-.5.",
    keys: "..x-..x...x--...",
    drums: [
        (Drum::Kick,        "x..o..x...x..... x..o..x...x...o."),
        (Drum::Snare,       "....x.......x... ....x.......x... ....x.......x... ....x..o....x.oo"),
        (Drum::ClosedHiHat, "x.o.x.oox.o.x.o."),
    ],
};

#[rustfmt::skip]
const DEEP_BOSSA: Piece = Piece {
    tempo: 126.0,
    chords: [
        [(9, MINOR), (9, MINOR), (2, MINOR), (7, SEVENTH), (0, MAJOR), (5, MAJOR), (11, HALF_DIMINISHED), (4, SEVENTH)],
        [(2, MINOR), (4, MINOR), (5, MAJOR), (7, SEVENTH), (0, MAJOR), (9, SEVENTH), (2, MINOR), (4, SEVENTH)],
    ],
    melodies: [
        "o5 e4. c4 <b> c4  | e4. g4. r4     | f4. d4 c d4      | f4. <b4.> r4 |
         e4. g4 b a4      | a4. e4. r4     | d4 f a4 f d4     | <b2 g+4 r4",
        "o5 r a4 g4 e c4   | <b> c e g a4 r4 | r a4 f4 e d4    | <b> d f a g4 r4 |
         b4. g4 e g4      | a4. >c4.< r4   | a4 f d4 f a4     | g+2 e4 r4",
        "o5 a2 r f a >c<   | b2 r g e g     | a2 r f a >c<     | >d4.< b4. g4 |
         e2 r e g b       | a4. g4. c+4    | d4 e f4 a f4     | e4 d4 <b4 r4",
    ],
    lead: 73,
    bass: "1-----5.5-----1.",
    keys: "x-....x-..x---..",
    drums: [
        (Drum::Kick,        "x.....o.x.....o."),
        (Drum::HighTom,     "o.....o.....o... ....o.....o....."),
        (Drum::ClosedHiHat, "x.o.o.o.x.o.o.o."),
    ],
};

/// The music of a level.
pub(crate) fn for_level(level: usize) -> Tune {
    let piece = &[NIGHT_SHIFT, DEEP_BOSSA][level % 2];
    let chords: Vec<Chord> = [0, 0, 1, 0].iter().flat_map(|&part| piece.chords[part]).collect();
    let melody = [0, 1, 2, 0].map(|part| piece.melodies[part]).join(" ");

    let bass = accompany(&chords, piece.bass, |(root, [third, fifth, seventh]), degree| {
        let above = [('3', third), ('5', fifth), ('7', seventh), ('8', 12)];
        within_octave(root, 19) + above.iter().find(|it| it.0 == degree).map_or(0, |it| it.1)
    });
    // Each voice of a chord stays near middle C, so that it moves by small steps.
    let [low, middle, high] = [0, 1, 2].map(|voice| {
        accompany(&chords, piece.keys, |(root, above), _| within_octave(root + above[voice], 43))
    });
    let band = Tune::parse(&format!("l8 {melody}, {bass}, {low}, {middle}, {high}"));
    let bars = piece.drums.map(|(drum, row)| {
        let row = row.replace(' ', "");
        (drum, row.repeat(chords.len() * 16 / row.len()))
    });
    let drums = Tune::drums(4, &bars.each_ref().map(|(drum, row)| (*drum, row.as_str())));
    let mut tune = band.and_then(|band| Ok(band.mix(&drums?))).expect("the tests play every level");

    #[rustfmt::skip]
    let players = [(piece.lead, 0.75, 0.15), (33, 1.0, 0.0), (4, 0.36, -0.5), (4, 0.36, -0.3), (4, 0.36, -0.1)];
    for (channel, (program, gain, pan)) in players.into_iter().enumerate() {
        tune = tune.instrument(channel, Instrument::general_midi(program));
        tune = tune.gain(channel, gain).pan(channel, pan);
    }
    tune.gain(5, 0.6).pan(5, 0.2).tempo(piece.tempo + 3.0 * level as f32)
}

fn within_octave(semitone: i32, lowest: i32) -> i32 {
    lowest + (semitone - lowest).rem_euclid(12)
}

/// The MML of one voice that plays `pattern` over every chord.
fn accompany(chords: &[Chord], pattern: &str, note: impl Fn(Chord, char) -> i32) -> String {
    let step = |chord: Chord, mark: char| match mark {
        '.' => " r".to_owned(),
        '-' => "^16".to_owned(),
        degree => format!(" n{}", note(chord, degree)),
    };
    let steps = chords.iter().flat_map(|&chord| pattern.chars().map(move |mark| (chord, mark)));
    format!("l16{}", steps.map(|(chord, mark)| step(chord, mark)).collect::<String>())
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_bar_of_every_melody_has_four_beats() {
        let melodies = [super::NIGHT_SHIFT.melodies, super::DEEP_BOSSA.melodies].concat();
        for bar in melodies.iter().flat_map(|melody| melody.split('|')) {
            assert_eq!(super::Tune::parse(&format!("l8 {bar}")).unwrap().beats(), 4.0, "{bar}");
        }
        assert_eq!([0, 1].map(|level| super::for_level(level).beats()), [128.0; 2]);
    }
}
