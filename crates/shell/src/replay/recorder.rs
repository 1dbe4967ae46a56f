use super::checksum::Checksum;
use super::head::{Ending, FORMAT, SIGNATURE, one_line};
use super::record::{Codec, Grid, Record};
use crate::context::Context;
use crate::game::{Checks, Stage, StageEvent, Stored};
use crate::store::Time;
use base64::prelude::{BASE64_STANDARD, Engine};

const DEFLATE_LEVEL: u8 = 9;
/// These make a line of 76 characters.
const BYTES_A_LINE: usize = 57;

/// Records format 2 in memory. It gets each event before the stage does, so that a crash leaves the
/// replay that led to it.
pub(crate) struct Recorder {
    head: String,
    body: Vec<u8>,
    /// Steps that a match online has only guessed. They follow the body if the game crashes.
    guesses: Vec<u8>,
    codec: Codec,
    /// What the replay has last said of the stored data.
    stored: Vec<Stored>,
    /// This step's input, which is written only if the game gets it.
    input: Vec<StageEvent>,
    /// Whether input has been left out. What is typed in a menu may be a name.
    has_gap: bool,
}

impl Recorder {
    /// Starts a replay that is played on a new stage with this seed.
    pub(crate) fn new(stage: &Stage, seed: u64, time: Time) -> Self {
        let game = &stage.design;
        let grid = Grid::for_picture(game.presentation.size);
        let mut lines = vec![
            format!("{SIGNATURE} {FORMAT}"),
            format!("game {}", one_line(&game.name)),
            format!("seed {seed}"),
            format!("demo {}", stage.only_demos),
            format!("time {} {}", time.unix_seconds, time.utc_offset_seconds),
            format!("version {}", one_line(&game.version)),
            format!("pointer-grid {}", grid.pointer),
        ];
        if stage.can_step_back {
            lines.push("steps-back true".into());
        }
        match stage.checks {
            Checks::None => {}
            Checks::Invariants => lines.push("checks invariants".into()),
            Checks::All => lines.push("checks all".into()),
        }
        Self {
            head: lines.join("\n") + "\n",
            body: Vec::new(),
            guesses: Vec::new(),
            codec: Codec::new(grid),
            stored: Vec::new(),
            input: Vec::new(),
            has_gap: false,
        }
    }

    /// Records an event that the stage is about to get.
    pub(crate) fn record(&mut self, event: &StageEvent, stage: &Stage, cx: &Context) {
        match event {
            StageEvent::Input(_) => return self.input.push(event.clone()),
            StageEvent::InputState(_) => return self.skip_input(),
            StageEvent::Stored(_) => return,
            _ => {}
        }
        let mut events = self.stored_changes(stage, cx);
        match event {
            StageEvent::Wait => self.has_gap = true,
            StageEvent::Begin(..) => self.has_gap = false,
            // The state has this step's input waiting in it.
            _ if std::mem::take(&mut self.has_gap) => {
                events.push(StageEvent::InputState(cx.input.state()));
            }
            _ => events.append(&mut self.input),
        }
        self.input.clear();
        events.push(event.clone());

        let mut records: Vec<Record> = events.into_iter().map(|it| self.codec.encode(it)).collect();
        if let [.., Record::Pointer(change), Record::Step] = records[..] {
            records.truncate(records.len() - 2);
            records.push(Record::PointerAndStep(change));
        }
        for record in &records {
            self.write(record);
        }
    }

    /// Leaves the input so far out. The next step then starts from the state that it led to.
    pub(crate) fn skip_input(&mut self) {
        self.input.clear();
        self.has_gap = true;
    }

    #[cfg(feature = "online")]
    pub(crate) fn set_guesses(&mut self, events: impl Iterator<Item = StageEvent>) {
        self.guesses = events.flat_map(|event| bytes_of(&self.codec.encode(event))).collect();
    }

    pub(crate) fn add_checksum(&mut self, checksum: Checksum) {
        self.write(&Record::Checksum(checksum));
    }

    /// The whole replay as text, which any storage can hold and any message can carry.
    pub(crate) fn to_text(&self, ending: &Ending) -> String {
        let mut text = format!("{}{}body base64\n", self.head, ending.lines());
        let guesses = if ending.panic.is_some() { self.guesses.as_slice() } else { &[] };
        for line in pack(&[&self.body, guesses].concat()).chunks(BYTES_A_LINE) {
            BASE64_STANDARD.encode_string(line, &mut text);
            text.push('\n');
        }
        text
    }

    pub(super) fn head(&self) -> &str {
        &self.head
    }

    pub(crate) fn body(&self) -> &[u8] {
        &self.body
    }

    fn stored_changes(&mut self, stage: &Stage, cx: &Context) -> Vec<StageEvent> {
        let now = Stored::all(&stage.design, cx);
        let changed = now.iter().filter(|part| !self.stored.contains(part));
        let events = changed.cloned().map(StageEvent::Stored).collect();
        self.stored = now.into();
        events
    }

    fn write(&mut self, record: &Record) {
        self.body.extend(bytes_of(record));
    }
}

fn bytes_of(record: &Record) -> Vec<u8> {
    postcard::to_allocvec(record).unwrap_or_default()
}

pub(super) fn pack(body: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(body, DEFLATE_LEVEL)
}
