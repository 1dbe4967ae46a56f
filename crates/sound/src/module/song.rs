use std::panic::catch_unwind;

use xmrs::prelude::{Module, TimelineEntry};

use super::it::ItFile;
use super::orders::Format;
use super::repairs;
use crate::Error;

const MAX_SECONDS: f64 = 3.0 * 3600.0;
/// A tick lasts this long, divided by the tempo.
const TICK_SECONDS: f64 = 2.5;

/// All that a module plays from one position on.
pub(super) struct Song {
    pub(super) module: Module,
    /// What to add to a position of `module` to get that of the file.
    pub(super) offset: usize,
}

impl Song {
    pub(super) fn load(file: &[u8], position: usize) -> Result<Self, Error> {
        let song = catch_unwind(|| Self::read(file, position));
        let mut song = song.unwrap_or_else(|_| Err(Error::Damaged("the reader gave up".into())))?;
        song.module.timeline_map.entries.retain(|row| row.song == 0);
        repairs::end_slides_with_their_rows(&mut song.module);
        repairs::carry_tempo_slides(&mut song.module);
        if song.rows().is_empty() {
            return Err(Error::Damaged("its order list names no pattern".into()));
        } else if song.seconds() > MAX_SECONDS {
            return Err(Error::Unsupported("a module of more than three hours".into()));
        }
        Ok(song)
    }

    fn read(file: &[u8], position: usize) -> Result<Self, Error> {
        let Some(format) = Format::of(file) else {
            let module = Module::load_mod(file).ok().filter(|_| position == 0);
            return Ok(Self { module: module.ok_or(Error::NotAModule)?, offset: 0 });
        };
        let mut file = file.to_vec();
        let offset = format.start_at(&mut file, position);
        let offset = offset.ok_or(Error::Damaged("its order list is empty or cut off".into()))?;
        let module = match format {
            Format::Mod { .. } => Module::load_mod(&file),
            Format::Xm => Module::load_xm(&file),
            Format::S3m => Module::load_s3m(&file),
            Format::It => {
                ItFile(&file).check_sizes()?;
                Module::load_it(&file)
            }
        };
        let mut module = module.map_err(|error| Error::Damaged(error.to_string()))?;
        if let Format::It = format {
            repairs::tune_it_samples(&mut module, &ItFile(&file));
        }
        Ok(Self { module, offset })
    }

    /// The rows in the order in which they are played.
    pub(super) fn rows(&self) -> &[TimelineEntry] {
        &self.module.timeline_map.entries
    }

    /// The index of the first row that is played at `position`.
    pub(super) fn find(&self, position: usize) -> Option<usize> {
        self.rows().iter().position(|row| row.order_idx as usize + self.offset == position)
    }

    pub(super) fn seconds(&self) -> f64 {
        let seconds = |row: &TimelineEntry| {
            f64::from(row.speed_at_row) * TICK_SECONDS / f64::from(row.bpm_at_row.max(1))
        };
        self.rows().iter().map(seconds).sum()
    }
}
