//! The music: one song in A minor, arranged once for play and once for the title.

use coinop::synth::{Drum, Envelope, Instrument, Operator, Tune, Wave};

/// The channel of the arpeggio, which swells with the multiplier.
pub(super) const ARPEGGIO: usize = 2;
const BASS_LINE: usize = 1;

/// Eight bars.
struct Section {
    melody: &'static str,
    /// One a bar, by its root. They are the chords of the key, so the root is all that they need.
    chords: &'static str,
    /// Kick, snare and hi-hat: one bar in sixteenths.
    beat: [&'static str; 3],
}

const VERSE: Section = Section {
    melody: "e4.d c4<a4> | c4dc <a2> | e4.d c4e4 | d2. r4 | e4.d c4<a4> | c4de f4a4 | g4.f e4d4 | e2. r4",
    chords: "afcg afge",
    beat: ["X... .... x.x. ....", ".... .... .... x...", "..o. ..o. ..o. ..o."],
};
const ANSWER: Section = Section {
    melody: "a4g e4dcd | c4<a> c4de4 | g4e g4edc | d4.<b> d2 | a4g e4dcd | c4<a> c4def | g4d g4ab4 | b2 g4e4",
    chords: "afcg afge",
    beat: ["X... ..x. x... ....", ".... x... .... x...", "o.x. o.x. o.x. o.xo"],
};
const CHORUS: Section = Section {
    melody: "a4.a ga>c4< | b4.a g4d4 | e4a4 ga>c<b | a2. r4 | a4.a ga>c4 | d4.c <b4g4> | c4e4 dc<bg | b2 r4g4",
    chords: "fgaa fgce",
    beat: ["X... x... X... x...", ".... X... .... X...", "ooxo ooxo ooxo ooxo"],
};
const BRIDGE: Section = Section {
    melody: "d2 f4a4 | e2. c4 | d2 f4a4 | b2. g4 | a2 >c2< | b2 >d2 | e1 | r1",
    chords: "dade fgee",
    beat: ["x... .... ..o. ....", ".... .... .... ....", "o... o... o... o..."],
};

/// The semitones of each chord from middle C, turned so that neighbours lie close, and its bass.
#[rustfmt::skip]
const CHORDS: [(char, [i32; 3], i32); 6] = [
    ('a', [-3, 0, 4], -27),
    ('c', [-5, 0, 4], -24),
    ('d', [-3, 2, 5], -22),
    ('e', [-5, -1, 4], -20),
    ('f', [-3, 0, 5], -19),
    ('g', [-5, -1, 2], -17),
];

const LEAD: Instrument = Instrument::fm(
    Operator::sine(3.0, 0.5),
    Operator::sine(1.0, 1.9).envelope(Envelope::new(0.005, 0.4, 0.55, 0.0)),
    Operator::sine(1.0, 1.0),
)
.envelope(Envelope::new(0.008, 0.3, 0.6, 0.16))
.vibrato(5.5, 0.1);
const BASS: Instrument = Instrument::fm(
    Operator::sine(2.0, 0.7),
    Operator::sine(1.0, 2.6).envelope(Envelope::new(0.0, 0.16, 0.35, 0.0)),
    Operator::sine(1.0, 1.0),
)
.envelope(Envelope::new(0.003, 0.2, 0.7, 0.04));
const PAD: Instrument =
    Instrument::fm(Operator::sine(1.0, 0.4), Operator::sine(2.003, 0.8), Operator::sine(1.0, 1.0))
        .envelope(Envelope::new(0.25, 0.5, 0.8, 0.4));
const PLUCK: Instrument = Instrument::new(Wave::Pulse(0.25)).envelope(Envelope::pluck(0.22));

/// A struck glass. The bricks ring with it too.
pub(super) const BELL: Instrument = Instrument::fm(
    Operator::sine(1.0, 0.0),
    Operator::sine(4.0, 1.3).envelope(Envelope::pluck(0.2)),
    Operator::sine(1.0, 1.0),
)
.envelope(Envelope::new(0.002, 1.2, 0.0, 0.4));

/// What plays during the game: 40 bars.
pub(super) fn song() -> Tune {
    let sections = [VERSE, ANSWER, CHORUS, BRIDGE, CHORUS];
    let drums = sections.iter().map(Section::drums).reduce(|all, next| all.then(&next));
    arrange(&sections, LEAD).mix(&drums.expect("there are sections").gain(0, 0.75))
}

/// The same, slow and on bells, with no drums.
pub(super) fn title() -> Tune {
    arrange(&[VERSE, BRIDGE, CHORUS], BELL).tempo(88.0).gain(BASS_LINE, 0.4).gain(ARPEGGIO, 0.2)
}

/// A short tune on bells, with a bass under it if it has a second voice.
pub(super) fn jingle(notes: &str) -> Tune {
    parse(notes).instrument(0, BELL).instrument(1, BASS)
}

fn arrange(sections: &[Section], lead: Instrument) -> Tune {
    let melody: String = sections.iter().map(|section| format!("o5 {} ", section.melody)).collect();
    let line = |bar: fn([i32; 3], i32) -> Vec<i32>| -> String {
        let roots = sections.iter().flat_map(|section| section.chords.chars());
        let chords = roots.filter_map(|root| CHORDS.iter().find(|chord| chord.0 == root));
        let notes = chords.flat_map(|&(_, triad, bass)| bar(triad, bass));
        notes.map(|semitones| format!("n{} ", 48 + semitones)).collect()
    };
    let bass = line(|_, root| [0, 0, 12, 0, 0, 12, 0, 7].map(|step| root + step).into());
    let arpeggio =
        line(|[a, b, c], _| [a, b, c, a + 12, b + 12, a + 12, c, b].map(|n| n + 12).repeat(2));
    let low = line(|t, _| vec![t[0]]);
    let middle = line(|t, _| vec![t[1]]);
    let high = line(|t, _| vec![t[2]]);
    // The echo stops at the last rest, or it would make the loop longer than its bars.
    let (echo, _) = melody.rsplit_once('r').expect("the last bar has a rest");
    let pad = format!("l1 q8 {low}, l1 q8 {middle}, l1 q8 {high}");
    let tune = parse(&format!("l8 {melody}, l8 q6 {bass}, l16 {arpeggio}, {pad}, l8 r8. {echo}"));
    #[rustfmt::skip]
    let parts = [
        (lead, 0.6, 0.1), (BASS, 0.75, 0.0), (PLUCK, 0.3, -0.45),
        (PAD, 0.22, -0.7), (PAD, 0.22, 0.0), (PAD, 0.22, 0.7), (lead, 0.16, 0.8),
    ];
    parts.into_iter().enumerate().fold(tune, |tune, (channel, (instrument, gain, pan))| {
        tune.instrument(channel, instrument).gain(channel, gain).pan(channel, pan)
    })
}

impl Section {
    /// Seven bars of the beat after a cymbal, and a fill.
    fn drums(&self) -> Tune {
        let [kick, snare, hat] = self.beat.map(|bar| bar.repeat(7));
        let silence = ".".repeat(7 * 16);
        let rows = [
            (Drum::Kick, &*format!("{kick} X... x... x... x...")),
            (Drum::Snare, &format!("{snare} .... x..o x.o. ....")),
            (Drum::ClosedHiHat, &format!("{hat} o.o. o.o. .... ....")),
            (Drum::MidTom, &format!("{silence} .... .... .... xx..")),
            (Drum::LowTom, &format!("{silence} .... .... .... ..xx")),
            (Drum::Cymbal, &format!("o{silence} ... .... .... ....")),
        ];
        Tune::drums(4, &rows).expect("the beat is well written")
    }
}

fn parse(notes: &str) -> Tune {
    Tune::parse(notes).expect("the tune is well written")
}
