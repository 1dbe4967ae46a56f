use super::checksum::checksum;
use super::head::{Claim, Ending, Lines, Start, check_length, first_word, value};
use super::record::{Codec, Grid, Record};
use super::{MAX_EVENTS_A_STEP, MAX_STEPS};
use crate::context::Context;
use crate::error::Error;
use crate::game::{Beginning, Checks, Design, Driver, Stage, StageEvent};
use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const MAX_BODY_BYTES: usize = 128 << 20;
/// Almost four days of a mouse that never rests.
const MAX_EVENTS: u64 = 20_000_000;

/// Plays format 2. Records are decoded as they are due.
#[derive(Clone)]
pub(crate) struct Playback {
    pub ending: Ending,
    can_step_back: bool,
    checks: Checks,
    path: PathBuf,
    /// The version of the game that recorded it.
    version: String,
    body: Rc<Vec<u8>>,
    offset: usize,
    codec: Codec,
    decoded: VecDeque<StageEvent>,
    is_step_due: bool,
    events: u64,
    events_since_step: usize,
    /// The last step whose checksum held.
    agreed_step: u64,
    failure: Option<Error>,
}

impl Playback {
    pub(super) fn read(
        path: &Path,
        lines: &mut Lines,
        game: &Design,
        start: &mut Start,
    ) -> Result<Self, String> {
        let mut version = game.version.clone();
        let mut grid = Grid::for_picture(game.presentation.size);
        let mut ending = Ending::default();
        let mut can_step_back = false;
        let mut checks = Checks::None;
        let body = loop {
            let line = lines.next()?.ok_or("it ends before its line \"body\"")?;
            check_length(line)?;
            let (key, rest) = first_word(line);
            match key.as_str() {
                "version" => version = rest.into(),
                "pointer-grid" => grid.pointer = value::<std::num::NonZeroU32>(rest)?.get(),
                "steps-back" => can_step_back = value(rest)?,
                "checks" if rest.eq_ignore_ascii_case("all") => checks = Checks::All,
                "checks" if rest.eq_ignore_ascii_case("invariants") => checks = Checks::Invariants,
                "checks" => return Err(format!("the checks {rest:?} need a newer game")),
                "score" if ending.score.is_some() => return Err("it claims two scores".into()),
                "score" => ending.score = Some(Claim::read(rest)?),
                "panic" => ending.panic = Some(rest.into()),
                "body" => break unpack(rest, lines.rest())?,
                _ if start.read_line(&key, rest, game)? => {}
                _ => return Err(format!("{key:?} is no key of a replay's head")),
            }
        };
        Ok(Self {
            ending,
            can_step_back,
            checks,
            path: path.into(),
            version,
            body: Rc::new(body),
            offset: 0,
            codec: Codec::new(grid),
            decoded: VecDeque::new(),
            is_step_due: false,
            events: 0,
            events_since_step: 0,
            agreed_step: 0,
            failure: None,
        })
    }

    /// Makes a new stage like the one that was recorded.
    pub(crate) fn prepare(&self, stage: &mut Stage) {
        stage.can_step_back |= self.can_step_back;
        // With more checks it might end in another panic, and with fewer in none.
        if self.ending.panic.is_some() {
            stage.checks = self.checks;
        }
    }

    /// How many steps it lasts, those under menus too.
    pub(crate) fn step_count(&self) -> u64 {
        let is_step =
            |it: &Record| matches!(it, Record::Step | Record::Wait | Record::PointerAndStep(_));
        self.records().filter(is_step).count() as u64
    }

    pub(super) fn beginning(&self) -> Option<Beginning> {
        self.records().find_map(|record| match record {
            Record::Other(StageEvent::Begin(beginning, _)) => Some(beginning),
            _ => None,
        })
    }

    /// All records, up to the first that is damaged.
    fn records(&self) -> impl Iterator<Item = Record> {
        let mut rest = self.body.as_slice();
        std::iter::from_fn(move || {
            let record;
            (record, rest) = postcard::take_from_bytes(rest).ok()?;
            Some(record)
        })
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.decoded.is_empty() && self.offset == self.body.len()
    }

    /// Whether the player had a menu open at this point.
    pub(crate) fn is_under_menu(&self) -> bool {
        self.decoded.front() == Some(&StageEvent::Wait)
    }

    /// What ended it early, if anything did.
    pub(crate) fn take_failure(&mut self) -> Option<Error> {
        self.failure.take()
    }

    /// Ends it, because the game is no longer the one that was recorded.
    pub(crate) fn go_astray(&mut self, mut cause: String, stage: &Stage) {
        if self.version != stage.design.version {
            cause += &format!(
                "; version {} recorded it, and this is {}",
                self.version, stage.design.version
            );
        }
        self.fail(Error::Astray { path: self.path.clone(), step: stage.steps, cause });
    }

    pub(super) fn fail(&mut self, failure: Error) {
        self.failure = Some(failure);
        self.offset = self.body.len();
        self.decoded.clear();
    }

    /// Decodes one record, and holds the game against it if it is a checksum.
    fn decode(&mut self, stage: &mut Stage, cx: &Context) -> Result<(), String> {
        let (record, rest) = match postcard::take_from_bytes::<Record>(&self.body[self.offset..]) {
            Ok(decoded) => decoded,
            // A crash may have cut the last record short.
            Err(postcard::Error::DeserializeUnexpectedEnd) => {
                self.offset = self.body.len();
                return Ok(());
            }
            Err(_) => return Err("it is damaged, or from a newer game".into()),
        };
        self.offset = self.body.len() - rest.len();
        self.count(&record, stage)?;
        if let Record::Checksum(recorded) = record {
            if recorded == checksum(stage, cx) {
                self.agreed_step = stage.steps;
            } else {
                self.go_astray(format!("it last agreed at step {}", self.agreed_step), stage);
            }
        }
        let has_step = matches!(record, Record::PointerAndStep(_));
        self.decoded.extend(self.codec.decode(record));
        if has_step {
            self.decoded.push_back(StageEvent::Step);
        }
        Ok(())
    }

    fn count(&mut self, record: &Record, stage: &Stage) -> Result<(), String> {
        self.events_since_step += 1;
        self.events += u64::from(!matches!(record, Record::Step | Record::Wait));
        if self.events_since_step > MAX_EVENTS_A_STEP {
            Err(format!("a step has at most {MAX_EVENTS_A_STEP} events"))
        } else if self.events > MAX_EVENTS || stage.steps > MAX_STEPS {
            Err(format!("a replay has at most {MAX_STEPS} steps and {MAX_EVENTS} events"))
        } else {
            Ok(())
        }
    }
}

impl Driver for Playback {
    fn start_step(&mut self) {
        self.is_step_due = true;
        self.events_since_step = 0;
    }

    /// Goes on up to the step after the one that is due, since what the menus did follows a step.
    fn next_event(&mut self, stage: &mut Stage, cx: &Context) -> Option<StageEvent> {
        while self.decoded.is_empty() && !self.is_finished() {
            if let Err(cause) = self.decode(stage, cx) {
                let cause = format!("after step {}: {cause}", stage.steps);
                self.fail(Error::file(&self.path, cause));
            }
        }
        let is_step = matches!(self.decoded.front()?, StageEvent::Step | StageEvent::Wait);
        if is_step && !std::mem::take(&mut self.is_step_due) {
            return None;
        }
        self.decoded.pop_front()
    }

    fn may_pause(&self) -> bool {
        false
    }
}

fn unpack(encoding: &str, bytes: &[u8]) -> Result<Vec<u8>, String> {
    const DAMAGED: &str = "the body is cut off or damaged";
    let too_large = format!("the body is over the limit of {} MiB", MAX_BODY_BYTES >> 20);
    let inflate = |packed: &[u8], damaged: String| {
        decompress_to_vec_zlib_with_limit(packed, MAX_BODY_BYTES).map_err(|error| {
            if error.status == TINFLStatus::HasMoreOutput { too_large.clone() } else { damaged }
        })
    };
    match encoding.to_ascii_lowercase().as_str() {
        "plain" if bytes.len() > MAX_BODY_BYTES => Err(too_large),
        "plain" => Ok(bytes.to_vec()),
        "zlib" => inflate(bytes, format!("{DAMAGED}; an editor that saves it as text does that")),
        "base64" => {
            let letters = Vec::from_iter(bytes.iter().copied().filter(u8::is_ascii_graphic));
            inflate(&BASE64_STANDARD.decode(letters).map_err(|_| DAMAGED)?, DAMAGED.into())
        }
        other => Err(format!("a body in {other:?} needs a newer game")),
    }
}
