//! What each event sounds like, and which tune plays.

mod effects;

use coinop::prelude::*;

use crate::rules::{Event, Journey, Phase};
use effects::SOUNDS;

const MUSIC_GAIN: f32 = 0.5;
/// Leaves room for the owl to crash and be stomped at once.
const EFFECTS_GAIN: f32 = 0.75;
/// Carrots that are picked in a row climb this scale, in semitones.
const SCALE: [f32; 6] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0];
const ROW_SECONDS: f32 = 0.8;

pub(crate) fn play_title(mixer: &Mixer, assets: &Assets) {
    mixer.play_tune(&assets.get::<Tune>("music/title.mml"), MUSIC_GAIN);
}

#[derive(Default)]
pub(crate) struct Soundtrack {
    /// The name of the tune that is playing.
    tune: &'static str,
    carrots_in_a_row: usize,
    row: Countdown,
}

impl Soundtrack {
    pub(crate) fn start(journey: &Journey, cx: &Context) -> Self {
        // Made now, so that the first sound of the game does not hold up a frame.
        std::sync::LazyLock::force(&SOUNDS);
        let mut soundtrack = Self::default();
        soundtrack.play(journey.level_name(), cx);
        soundtrack
    }

    pub(crate) fn follow(&mut self, journey: &Journey, events: &[Event], cx: &Context) {
        if self.row.update(cx.seconds) {
            self.carrots_in_a_row = 0;
        }
        for &event in events {
            if let Some(cue) = self.cue(event, journey) {
                cx.audio.play(cue.gain(EFFECTS_GAIN).cooldown(0.04));
            }
            match event {
                Event::Arrived | Event::Revived => self.play(journey.level_name(), cx),
                Event::OwlWoke => self.play("owl", cx),
                Event::Finished if journey.is_finale() => self.play("title", cx),
                Event::Finished | Event::OwlFled => {
                    cx.audio.stop_music(0.2);
                    self.tune = "";
                }
                _ => {}
            }
        }
    }

    /// Goes back to the tune of that moment.
    pub(crate) fn follow_back(&mut self, journey: &Journey, cx: &Context) {
        let course = &journey.course;
        if course.cast.owl.as_ref().is_some_and(|owl| owl.is_fighting()) {
            self.play("owl", cx);
        } else if course.phase == Phase::Playing {
            self.play(journey.level_name(), cx);
        }
    }

    fn play(&mut self, tune: &'static str, cx: &Context) {
        if self.tune != tune {
            self.tune = tune;
            cx.audio.play_tune(&cx.assets.get::<Tune>(&format!("music/{tune}.mml")), MUSIC_GAIN);
        }
    }

    fn cue(&mut self, event: Event, journey: &Journey) -> Option<Cue> {
        let sounds = &*SOUNDS;
        Some(match event {
            Event::Jumped => sounds.jump.vary_pitch(0.6),
            Event::Landed => sounds.land.vary_pitch(1.0),
            Event::Bounced(_) => sounds.boing.vary_pitch(1.0),
            Event::Lifted => sounds.gust.cue(),
            Event::Dug(_) => sounds.dig.vary_pitch(3.0),
            Event::Picked(_) => sounds.carrot.speed(self.next_carrot_speed()),
            Event::Lit(_) => sounds.lantern.cue(),
            Event::Stomped(_) => sounds.stomp.vary_pitch(1.0),
            Event::Hurt => sounds.hurt.cue(),
            Event::Fainted => sounds.faint.cue(),
            Event::Finished if !journey.is_finale() => sounds.cleared.cue(),
            Event::Loosened => sounds.creak.vary_pitch(2.0),
            Event::Crumbled(_) => sounds.creak.speed(0.6),
            Event::Shattered(_) => sounds.shatter.vary_pitch(2.0),
            Event::Erupted => sounds.rumble.cue(),
            Event::OwlWoke => sounds.hoot.cue(),
            Event::OwlScreeched => sounds.screech.cue(),
            Event::OwlCrashed(_) => sounds.crash.cue(),
            Event::OwlHit(_) => sounds.stomp.speed(0.7),
            Event::OwlFled => sounds.victory.cue(),
            Event::Arrived | Event::Revived | Event::Finished | Event::Left => return None,
        })
    }

    fn next_carrot_speed(&mut self) -> f32 {
        let semitones = SCALE[self.carrots_in_a_row.min(SCALE.len() - 1)];
        self.carrots_in_a_row += 1;
        self.row = Countdown::new(ROW_SECONDS);
        math::powf(2.0, semitones / 12.0)
    }
}
