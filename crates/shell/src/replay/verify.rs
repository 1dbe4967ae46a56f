//! Playing a replay to see what it proves.

use super::head::Claim;
use super::replayer::Replayer;
use crate::context::{Outcome, Request};
use crate::error::Error;
use crate::game::{Beginning, Design, Driver, Simulation, StageEvent};
use crate::store::Time;
use chrono::DateTime;
use coinop_mixer::Mixer;
use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;

/// Plays a replay to its end, and gives a line for each game that ends in it.
pub(crate) fn verify(path: &Path, bytes: &[u8], game: &Rc<Design>) -> Result<Vec<String>, Error> {
    let mut replayer = Replayer::read(path, bytes, game, Mixer::silent())?;
    let mut witness = Witness::default();
    while !replayer.playback.is_finished() {
        replayer.playback.start_step();
        replayer.take_events(|event, game| witness.notice(event, game));
    }
    let claim = replayer.playback.ending.score.take();
    if let Some(failure) = replayer.playback.take_failure() {
        return Err(failure);
    }
    match claim {
        Some(claim) if Some(&claim) != witness.last_score.as_ref() => {
            let found = witness.last_score.map_or("no score".into(), |score| score.to_string());
            Err(Error::file(path, format!("it claims {claim}, but its game ends with {found}")))
        }
        _ => Ok(witness.lines),
    }
}

/// Notes all that a judge would want to know of each game.
#[derive(Default)]
struct Witness {
    lines: Vec<String>,
    last_score: Option<Claim>,
    is_loaded: bool,
    /// The options of this game that have at some point differed from their defaults.
    options: BTreeSet<String>,
}

impl Witness {
    fn notice(&mut self, event: &StageEvent, game: &Simulation) {
        if let StageEvent::Begin(beginning, _) = event {
            self.is_loaded = matches!(beginning, Beginning::SavedGame { .. });
            self.options.clear();
        }
        if matches!(event, StageEvent::Begin(..) | StageEvent::Stored(_)) {
            self.note_options(game);
        }
        for request in &game.cx.requests {
            if let Request::GameOver(outcome) = request {
                self.note_end(outcome, game);
            }
        }
    }

    fn note_options(&mut self, Simulation { stage, cx }: &Simulation) {
        for setting in &stage.design.settings {
            let number = cx.options.number(setting);
            if number != setting.default {
                let name = setting.choices().get(number as usize);
                let value = name.map_or(number.to_string(), |name| (*name).into());
                self.options.insert(format!("{} = {value}", setting.key));
            }
        }
    }

    fn note_end(&mut self, outcome: &Outcome, Simulation { stage, cx }: &Simulation) {
        self.last_score = Claim::of(outcome, cx);
        let mut facts = vec![
            self.last_score.as_ref().map_or("no score".into(), |score| format!("score {score}")),
            match outcome.winner {
                Some(player) => format!("won by player {}", player.saturating_add(1)),
                None if outcome.won => "won".into(),
                None => "lost".into(),
            },
            format!("{} steps", stage.game_steps),
        ];
        if cx.step.player_count() > 1 {
            facts.push(format!("{} players", cx.step.player_count()));
        }
        if let Some(day) = cx.day {
            let midnight = DateTime::from_timestamp(day.saturating_mul(Time::SECONDS_A_DAY), 0);
            facts.push(format!("daily game of {}", midnight.unwrap_or_default().date_naive()));
        }
        if self.is_loaded {
            facts.push("from a saved game".into());
        }
        if cx.is_rewound {
            facts.push("rewound".into());
        }
        facts.extend(self.options.iter().cloned());
        self.lines.push(facts.join(", "));
    }
}
