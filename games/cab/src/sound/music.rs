//! Two pieces for a small band. The melodies are written out; the rest follows the chords.

use coinop::synth::{Chords, Drum, Error, Instrument, Tune};

const BARS: usize = 32;

/// Played as A, A with another melody, B, A.
struct Piece {
    tempo: f32,
    chords: [&'static str; 2],
    melodies: [&'static str; 3],
    lead: u8,
    /// Figures for [`Chords::play`], each one bar in sixteenths.
    bass: &'static str,
    keys: &'static str,
    drums: [(Drum, &'static str); 3],
}

#[rustfmt::skip]
const NIGHT_SHIFT: Piece = Piece {
    tempo: 102.0,
    chords: ["Dm7 G7 Dm7 G7 Bbmaj7 Am7 Gm7 A7", "Fmaj7 Bbmaj7 Em7b5 A7 Dm7 Gm7 Bb7 A7"],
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
    chords: ["Am7 Am7 Dm7 G7 Cmaj7 Fmaj7 Bm7b5 E7", "Dm7 Em7 Fmaj7 G7 Cmaj7 A7 Dm7 E7"],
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
    let tune = arrange(piece).expect("the tests play every level");
    tune.tempo(piece.tempo + 3.0 * level as f32)
}

fn arrange(piece: &Piece) -> Result<Tune, Error> {
    let chords = Chords::parse(&[0, 0, 1, 0].map(|part| piece.chords[part]).join(" "))?;
    let melody = [0, 1, 2, 0].map(|part| piece.melodies[part]).join(" ");
    let bars = piece.drums.map(|(drum, row)| {
        let row = row.replace(' ', "");
        (drum, row.repeat(BARS * 16 / row.len()))
    });
    let drums = Tune::drums(4, &bars.each_ref().map(|(drum, row)| (*drum, row.as_str())))?;
    let part = |tune: Tune, program, gain, pan| {
        tune.played_by(Instrument::general_midi(program)).gain(0, gain).pan(0, pan)
    };
    Ok(part(Tune::parse(&format!("l8 {melody}"))?, piece.lead, 0.75, 0.15)
        .mix(&part(chords.play(piece.bass, 4, 19)?, 33, 1.0, 0.0))
        .mix(&part(chords.play(piece.keys, 4, 43)?, 4, 0.36, -0.3))
        .mix(&drums.gain(0, 0.6).pan(0, 0.2)))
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
