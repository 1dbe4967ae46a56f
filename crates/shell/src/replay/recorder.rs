use super::checksum::checksum;
use super::head::{FORMAT, SIGNATURE, Start, one_line};
use super::record::{Codec, Grid, Record};
use crate::context::Context;
use crate::error::Error;
use crate::game::{Design, Stage, StageEvent, Stored};
use coinop_storage::{Files, OpenFile};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const DEFLATE_LEVEL: u8 = 9;

/// Writes format 2. Each event is written before it is carried out, so that a crash leaves the
/// replay that led to it. At the end the file is replaced by a compressed one.
pub(crate) struct Recorder {
    path: PathBuf,
    files: Arc<dyn Files>,
    /// The first failure ends the writing, and not the game.
    file: io::Result<Box<dyn OpenFile>>,
    head: String,
    body: Vec<u8>,
    codec: Codec,
    /// What the replay has last said of the stored data.
    stored: Vec<Stored>,
    /// This step's input, which is written only if the game gets it.
    input: Vec<StageEvent>,
    /// Whether input has been left out. What is typed in a menu may be a name.
    has_gap: bool,
}

impl Recorder {
    pub(crate) fn create(path: &Path, game: &Design, start: &Start) -> Result<Self, Error> {
        let grid = Grid::for_picture(game.presentation.size);
        let mut lines = vec![format!("{SIGNATURE} {FORMAT}")];
        lines.extend(start.lines(game));
        lines.push(format!("version {}", one_line(&game.version)));
        lines.push(format!("pointer-grid {}", grid.pointer));
        let head = lines.join("\n");

        let files = start.platform.files.clone();
        let mut file = files.create(path).map_err(|cause| Error::file(path, cause))?;
        let file = write!(file, "{head}\nbody plain\n").map(|()| file);
        Ok(Self {
            path: path.into(),
            files,
            file,
            head,
            body: Vec::new(),
            codec: Codec::new(grid),
            stored: Vec::new(),
            input: Vec::new(),
            has_gap: false,
        })
    }

    /// Records an event that the stage is about to get.
    pub(crate) fn record(&mut self, event: &StageEvent, stage: &Stage, cx: &Context) {
        let mut events = match event {
            StageEvent::Input(_) => return self.input.push(event.clone()),
            StageEvent::InputState(_) => return self.has_gap = true,
            StageEvent::Stored(_) => return,
            _ => self.stored_changes(&stage.design, cx),
        };
        let input = std::mem::take(&mut self.input);
        match event {
            StageEvent::Wait => self.has_gap = true,
            StageEvent::Begin(..) => self.has_gap = false,
            // The state has this step's input waiting in it.
            _ if std::mem::take(&mut self.has_gap) => {
                events.push(StageEvent::InputState(cx.input.state()));
            }
            _ => events.extend(input),
        }
        events.push(event.clone());

        let mut records: Vec<Record> = events.into_iter().map(|it| self.codec.encode(it)).collect();
        if let [.., Record::Pointer(change), Record::Step] = records[..] {
            records.truncate(records.len() - 2);
            records.push(Record::PointerAndStep(change));
        }
        self.write(&records);
    }

    /// Follows a step with a checksum, once a second while the scenes move.
    pub(crate) fn check_step(&mut self, stage: &mut Stage, cx: &Context) {
        if stage.is_moving && stage.steps.is_multiple_of(stage.design.steps_per_second.into()) {
            self.write(&[Record::Checksum(checksum(stage, cx))]);
        }
    }

    pub(crate) fn finish(mut self, stage: &mut Stage, cx: &Context) -> Result<(), Error> {
        self.write(&[Record::Checksum(checksum(stage, cx))]);
        let plain = self.file.and_then(|mut file| file.flush());
        let mut bytes = format!("{}\nbody zlib\n", self.head).into_bytes();
        bytes.extend(miniz_oxide::deflate::compress_to_vec_zlib(&self.body, DEFLATE_LEVEL));
        // Either file is a whole replay.
        self.files
            .write(&self.path, &bytes)
            .or(plain)
            .map_err(|cause| Error::file(&self.path, cause))
    }

    fn stored_changes(&mut self, game: &Design, cx: &Context) -> Vec<StageEvent> {
        let now = Stored::all(game, cx);
        let changed = now.iter().filter(|part| !self.stored.contains(part));
        let events = changed.cloned().map(StageEvent::Stored).collect();
        self.stored = now.into();
        events
    }

    fn write(&mut self, records: &[Record]) {
        let start = self.body.len();
        for record in records {
            self.body.extend(postcard::to_allocvec(record).unwrap_or_default());
        }
        if let Ok(file) = &mut self.file
            && let Err(failure) = file.write_all(&self.body[start..])
        {
            self.file = Err(failure);
        }
    }
}
