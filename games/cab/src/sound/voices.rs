//! Who says what, one at a time. The subtitles read it from here too.

use std::collections::VecDeque;

use coinop::prelude::*;
use coinop::speech::{Phrase, Speech, Voice};

use super::radio::Announcement;
use crate::rules::{Event, Person, Remark, RideState, Shift};

const VOLUME: f32 = 0.6;
/// A subtitle stays this long after its last word, unless someone else speaks.
const LINGER_SECONDS: f32 = 1.3;

/// Something to say.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    /// `None` is the dispatcher.
    pub(crate) speaker: Option<Person>,
    /// The words, in the pieces that they are spoken in.
    pub(crate) parts: Vec<Text>,
}

impl Line {
    fn of(event: Event, shift: &Shift) -> Option<Self> {
        let radio = |parts: Vec<Text>| Some(Self { speaker: None, parts });
        match event {
            Event::Arrived => radio(vec!["radio-start".into()]),
            Event::Called { pad } => radio(vec!["radio-call".into(), pad.into()]),
            Event::FuelLow => radio(vec!["radio-fuel".into()]),
            Event::Wrecked => radio(vec!["radio-wreck".into()]),
            Event::Cleared { .. } => radio(vec!["radio-cleared".into()]),
            Event::Said(remark) => {
                let person = shift.passenger.as_ref()?.person;
                let says = |what| Text::new(format!("{}-{what}", person.id()));
                let words = match remark {
                    Remark::Hail => says("hail"),
                    Remark::Destination(pad) => says("destination").arg("pad", pad),
                    Remark::Complaint => says("complaint"),
                    Remark::Hurry => says("hurry"),
                    Remark::Thanks => says("thanks"),
                    Remark::Grumble => says("grumble"),
                };
                Some(Self { speaker: Some(person), parts: vec![words] })
            }
            _ => None,
        }
    }

    fn voice(&self) -> Voice {
        match self.speaker {
            Some(Person::Banker) => Voice::MAN,
            Some(Person::Doctor) => Voice::WOMAN,
            Some(Person::Kid) => Voice::CHILD,
            Some(Person::Miner) => Voice::OLD_MAN,
            Some(Person::Robot) => Voice::ROBOT,
            None => Voice::new(168.0, 1.12, 1.0, 0.03).unwrap_or_default(),
        }
    }
}

/// English spelling needs the dictionary; the other languages have rules, and `.phonemes`.
fn phrase(text: &Text, cx: &Context) -> Phrase {
    match cx.texts.language_of(text) {
        "en" => Phrase::from_english(&cx.texts.get(text)),
        _ => cx.phrase(text),
    }
}

/// A line that is being said.
#[derive(Debug)]
pub(crate) struct Speaking {
    pub(crate) line: Line,
    /// Since it began.
    pub(crate) seconds: f32,
    /// Each part, and when it begins.
    speeches: Vec<(f32, Speech)>,
    end_seconds: f32,
    handle: Handle,
    announcement: Option<Announcement>,
}

impl Speaking {
    fn start(line: Line, position: Vec2, chime: &Sound, cx: &Context) -> Self {
        let mut end_seconds = if line.speaker.is_none() { chime.seconds() as f32 } else { 0.0 };
        let mut speeches = Vec::new();
        for part in &line.parts {
            if let Ok(speech) = line.voice().say(&phrase(part, cx), VOLUME) {
                let start_seconds = end_seconds;
                end_seconds += speech.sound().seconds() as f32;
                speeches.push((start_seconds, speech));
            }
        }
        let mut sounds = speeches.iter().map(|(_, speech)| speech.sound().clone());
        let (announcement, cue): (_, Option<Cue>) = match line.speaker {
            None => Announcement::new([chime.clone()].into_iter().chain(sounds).collect()).unzip(),
            Some(_) => (None, sounds.next().map(|sound| sound.at(position))),
        };
        // The game has subtitles of its own, with a portrait.
        let cue = cue.map(|cue| cue.bus(Bus::Voice).captioned(""));
        let handle = cue.map(|cue| cx.audio.play(cue)).unwrap_or_default();
        Self { line, seconds: 0.0, speeches, end_seconds, handle, announcement }
    }

    /// How far the speaker's mouth is open, from 0 to 1.
    pub(crate) fn mouth(&self) -> f32 {
        self.speeches.iter().map(|(start, speech)| speech.openness_at(self.seconds - start)).sum()
    }

    /// For how much longer its subtitle shows.
    pub(crate) fn seconds_left(&self) -> f32 {
        self.end_seconds + LINGER_SECONDS - self.seconds
    }
}

#[derive(Debug, Default)]
pub(super) struct Voices {
    pub(super) speaking: Option<Speaking>,
    waiting: VecDeque<Line>,
}

impl Voices {
    pub(super) fn follow(&mut self, shift: &Shift, chime: &Sound, cx: &Context) {
        for &event in &shift.events {
            self.queue(event, shift);
        }
        // In the cab, a voice is at the listener's ear.
        let outside =
            shift.passenger.as_ref().filter(|passenger| passenger.state != RideState::Riding);
        let position = outside.map_or(shift.cab.position, |passenger| passenger.position);

        if let Some(speaking) = &mut self.speaking {
            speaking.seconds += cx.seconds;
            match &speaking.announcement {
                Some(announcement) => announcement.steer(&speaking.handle),
                None => speaking.handle.set_place(position),
            }
        }
        self.speaking.take_if(|speaking| speaking.seconds_left() < 0.0);
        let is_quiet = self.speaking.as_ref().is_none_or(|it| it.seconds > it.end_seconds + 0.25);
        if is_quiet && let Some(line) = self.waiting.pop_front() {
            self.speaking = Some(Speaking::start(line, position, chime, cx));
        }
    }

    fn queue(&mut self, event: Event, shift: &Shift) {
        let Some(line) = Line::of(event, shift) else { return };
        let is_being_said = self.speaking.as_ref().is_some_and(|it| it.line == line);
        if event == Event::Wrecked {
            self.waiting.clear();
        } else if is_being_said || self.waiting.contains(&line) {
            return;
        }
        // A passenger's last thought is the one that counts.
        self.waiting.retain(|earlier| earlier.speaker.is_none() || line.speaker.is_none());
        self.waiting.push_back(line);
    }
}
