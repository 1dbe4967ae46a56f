//! The sounds of single events.

use coinop::prelude::*;
use coinop::sound::{LowPass, Reverb};
use coinop::synth::Wave::{Noise, Sine};
use coinop::synth::{Drum, Envelope, Error, Instrument, Tone, Tune, Wave, hit};

use super::music::BRASS;
use crate::rules::{BugKind, Event, Order, TowerKind};

pub(super) struct Effects {
    arrow: Cue,
    shell: Cue,
    frost: Cue,
    thud: Cue,
    clang: Cue,
    burst: Cue,
    squash: Cue,
    roar: Cue,
    breach: Cue,
    build: Cue,
    upgrade: Cue,
    sell: Cue,
    horn: Cue,
    cheer: Cue,
    pub(super) refusal: Cue,
    pub(super) victory: Cue,
    pub(super) defeat: Cue,
}

impl Effects {
    pub(super) fn new() -> Result<Self, Error> {
        let chime = Instrument::general_midi(10);
        let knock =
            |hz| hit(Sine, hz, hz / 2.0, 0.09, 0.3).mix(&hit(Noise, 600.0, 200.0, 0.05, 0.15));
        let boom = |seconds, gain| {
            let rumble = hit(Noise, 500.0, 50.0, seconds, gain).through(LowPass::new(1400.0));
            rumble.mix(&hit(Sine, 130.0, 40.0, 0.7 * seconds, gain))
        };
        let twang = hit(Wave::Triangle, 520.0, 240.0, 0.08, 0.12);
        let swell = Envelope::new(0.06, 0.4, 0.0, 0.0);
        let gust = Tone::new(Noise, 4000.0, 0.45).slide_to(900.0).envelope(swell).gain(0.05);
        let gust = gust.sound().through(LowPass::new(7000.0));
        let gong = hit(Instrument::general_midi(112), 147.0, 139.0, 0.9, 0.3);
        Ok(Self {
            arrow: often(&twang.mix(&hit(Noise, 1500.0, 3500.0, 0.09, 0.05)), 0.09),
            shell: often(&boom(0.22, 0.15), 0.12),
            frost: often(&gust.mix(&hit(Sine, 2400.0, 1500.0, 0.3, 0.025)), 0.3),
            thud: often(&hit(Noise, 400.0, 200.0, 0.04, 0.06), 0.11),
            clang: often(&hit(chime, 1700.0, 1650.0, 0.09, 0.07), 0.11),
            burst: often(&boom(0.5, 0.18), 0.14),
            squash: often(
                &hit(Sine, 260.0, 900.0, 0.07, 0.15).then(&hit(Noise, 700.0, 250.0, 0.06, 0.08)),
                0.08,
            ),
            roar: boom(1.1, 0.24).mix(&hit(Wave::Saw, 220.0, 45.0, 0.9, 0.15)).priority(1),
            breach: gong.mix(&boom(0.3, 0.2)).cooldown(0.25).priority(1),
            build: knock(300.0).then(&knock(340.0)).then(&knock(420.0)).priority(1),
            upgrade: knock(340.0).then(&jingle("t200 l16 o5 d a >d f+4", chime)?).priority(1),
            sell: jingle("t220 l16 o6 a f+ a d4", chime)?.priority(1),
            horn: jingle("t132 o3 a8. a16 >d2, o3 d8. d16 a2", BRASS)?.priority(2),
            cheer: jingle("t150 l12 o4 f a >c f2, r4 o4 a2", BRASS)?.priority(2),
            refusal: hit(Wave::Triangle, 150.0, 120.0, 0.12, 0.25).restart(),
            victory: fanfare(
                "t120 l12 o4 d d d a4 f+ f+ f+ >d4 c+ <b >c+ d2, o3 a4 >f+4 d4 f+4 e4 f+2, o3 d2 <a2 a4 >d2",
            )?,
            defeat: fanfare("t84 o4 a g8. f16 e d2, o4 f d c+ <a2, o3 d <b- a d2")?,
        })
    }

    pub(super) fn of(&self, event: &Event) -> Option<&Cue> {
        Some(match event {
            Event::Ordered(Order::Build(_), _) => &self.build,
            Event::Ordered(Order::Upgrade, _) => &self.upgrade,
            Event::Ordered(Order::Sell, _) => &self.sell,
            Event::Fired(tower) => match tower.kind {
                TowerKind::Cannon => &self.shell,
                TowerKind::Archer => &self.arrow,
                TowerKind::Frost => &self.frost,
            },
            Event::Pierced(BugKind::Beetle, _) => &self.clang,
            Event::Pierced(..) => &self.thud,
            Event::Burst(..) => &self.burst,
            Event::Fell(BugKind::Queen, _) => &self.roar,
            Event::Fell(..) => &self.squash,
            Event::Breached(..) => &self.breach,
            Event::WaveBegan => &self.horn,
            Event::WaveBeaten(_) => &self.cheer,
            Event::Ended => return None,
        })
    }
}

/// For what many towers or bugs do at once. One sample over and over would be a machine gun, so
/// each keeps its distance from the last and has a pitch of its own.
fn often(sound: &Sound, least_gap_seconds: f32) -> Cue {
    sound.cooldown(least_gap_seconds).vary_pitch(2.0)
}

fn jingle(notes: &str, voice: Instrument) -> Result<Sound, Error> {
    let tune = Tune::parse(notes)?.played_by(voice);
    Ok(tune.sound().amplified(0.65).through(Reverb::new(0.8).wet(0.2)))
}

fn fanfare(notes: &str) -> Result<Cue, Error> {
    Ok(jingle(notes, BRASS)?.mix(&Drum::Cymbal.sound().amplified(0.25)).cue())
}
