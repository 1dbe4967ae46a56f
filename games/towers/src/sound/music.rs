//! Two pieces in D minor: a waltz for the lulls, and a march that follows the danger.

use coinop::sound::{Channels, DEFAULT_RATE, LowPass, Reverb};
use coinop::synth::{Chords, Definition, Drum, Error, Instrument, Layer, Link, Synthesizer, Tune};

/// The march's one controller, from 0 to 1.
pub const DANGER: &str = "danger";

const BELLS: Instrument = Instrument::general_midi(10);
const LUTE: Instrument = Instrument::general_midi(24);
const BASS: Instrument = Instrument::general_midi(32);
const STRINGS: Instrument = Instrument::general_midi(48);
pub(super) const BRASS: Instrument = Instrument::general_midi(57);
const SHAWM: Instrument = Instrument::general_midi(68);
const FLUTE: Instrument = Instrument::general_midi(73);

const WALTZ: &str = "o5
    d e8 f8 a    | g. f8 e     | f e8 d8 f     | e2 <a>
    f g8 a8 >c<  | >c.< g8 e   | f e8 f8 e8 c8 | d2 r
    d e8 f8 a    | g. a8 >c<   | a g8 f8 a     | b2 g
    a. g8 f      | e g c       | d2.           | r2 a
    >c. d8 c<    | g2 e        | d g b         | a2 f
    b-. >c8 d<   | >c< a f     | g. a8 g8 f8   | e2 g
    a >c f<      | >e. d8 c<   | b >d< b       | a2 e
    f b- >d<     | >c< g e     | d2.           | r2.";
const WALTZ_CHORDS: &str = "
    Dm C Dm Am | F  C Dm Dm | Dm C F G  | F  C Dm Dm
    F  C G  Dm | Bb F C  C  | F  C G Am | Bb C Dm Dm";

const MARCH: &str = "
    d. <a8> d8 e8 f  | e8 d8 e8 f8 d2 | f. d8 f8 g8 b- | a8 g8 f8 g8 e2
    d. <a8> d8 e8 f  | a g8 f8 a2     | b- a8 g8 f d   | e c+ <a> r
    g. g8 b- g       | a. f8 d2       | f. f8 b- >d<   | >c.< a8 f2
    g8 a8 b- >d< b-  | a8 g8 f a d    | e- g b- g      | a2 c+ e
    f2 a. >c8<       | >c2< g2        | a. g8 f d      | f2. d8 e8
    f a >c f<        | >e. d8 c< g    | b- a8 g8 f g   | a2. r";
const MARCH_CHORDS: &str = "
    Dm Dm Bb C  | Dm Dm Bb A
    Gm Dm Bb F  | Gm Dm Eb A
    F  C  Dm Bb | F  C  Bb A";

/// A flute over a lute.
pub fn calm() -> Result<Synthesizer, Error> {
    let along = |octave, figure| accompaniment(WALTZ_CHORDS, octave, figure);
    let layers = [
        part(Tune::parse(WALTZ)?, FLUTE, 104.0).gain(0.55).pan(0.15),
        part(along(3, "1585T5")?, LUTE, 104.0 * 2.0).gain(0.5).pan(-0.35),
        part(along(2, "1")?, BASS, 104.0 / 3.0).gain(0.55),
        part(along(4, "3")?, STRINGS, 104.0 / 3.0).gain(0.16).pan(0.4),
        part(along(5, "....8.")?, BELLS, 104.0 * 2.0).gain(0.1).pan(0.6),
    ];
    let band = Layer::all(layers).effect([], |[]| Reverb::new(1.8));
    stereo().layer(band).build()
}

/// With the danger it gets faster and brighter, brass takes the tune, and more drums and a
/// running lute join in.
pub fn battle() -> Result<Synthesizer, Error> {
    const TEMPO: f32 = 132.0;
    let along = |octave, figure| accompaniment(MARCH_CHORDS, octave, figure);
    let march = |octave| Tune::parse(&format!("o{octave} {MARCH}"));
    let drums = |rows| Tune::drums(4, rows).map(|tune| Layer::tune(&tune.tempo(TEMPO)).looping());
    let rising = |from, to| Link::new(DANGER, from, to);
    let late = |to| rising(0.0, to).curve([0.0, 0.0, 0.6, 1.0]);
    let layers = [
        part(along(2, "11811581")?, BASS, TEMPO * 2.0).gain(0.6),
        part(along(4, "3")?, STRINGS, TEMPO / 4.0).gain(0.2).pan(0.4),
        part(along(3, "5")?, STRINGS, TEMPO / 4.0).gain(0.2).pan(-0.4),
        part(march(5)?, SHAWM, TEMPO).gain(rising(0.3, 0.4)).pan(0.2),
        part(march(4)?, BRASS, TEMPO).gain(late(0.65)).pan(-0.15),
        part(along(4, "1585T5851585T853")?, LUTE, TEMPO * 4.0).gain(late(0.32)).pan(-0.5),
        drums(&[
            (Drum::Kick, "x.......x....... x.......x..o...."),
            (Drum::LowTom, "......o.....x... ......o.....x.o."),
        ])?
        .gain(rising(0.5, 0.7)),
        drums(&[
            (Drum::Snare, "....X..o.oo.X..o ....X..o.oo.Xoxx"),
            (Drum::ClosedHiHat, "x.o.x.oo"),
        ])?
        .gain(late(0.6)),
    ];
    let band = Layer::all(layers.map(|layer| layer.speed(rising(1.0, 1.15))))
        .effect([rising(1800.0, 12_000.0).curve([0.0, 0.2, 1.0])], |[hz]| LowPass::new(hz))
        .effect([], |[]| Reverb::new(1.4).wet(0.18));
    stereo().controller(DANGER, 0.0).layer(band.gain(0.85)).build()
}

/// No controller follows a curve, so the length is of no account.
fn stereo() -> Definition {
    Definition::new(DEFAULT_RATE.into()).channels(Channels::Stereo).looping()
}

fn part(tune: Tune, instrument: Instrument, quarters_a_minute: f32) -> Layer {
    Layer::tune(&tune.instrument(0, instrument).tempo(quarters_a_minute)).looping()
}

/// Plays a figure in quarter notes over each chord. The lowest root is the G below `octave`.
fn accompaniment(chords: &str, octave: u8, figure: &str) -> Result<Tune, Error> {
    Chords::parse(chords)?.play(figure, 1, 12 * octave - 5)
}
