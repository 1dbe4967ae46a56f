//! The rendering side of a playing module. It allocates at every row.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use self_cell::self_cell;
use xmrs::prelude::Amplification;
use xmrsplayer::prelude::XmrsPlayer;

use super::Playback;
use super::song::Song;

pub(super) const CHUNK_FRAMES: usize = 256;
/// xmrsplayer clips its sum to 16 bits, so it plays this much more quietly and is turned up after.
const HEADROOM: f32 = 2.0;
/// The last frame sinks to zero over this time, so that notes that still sound end with no click.
const FADE_SECONDS: f32 = 0.1;

pub(super) struct Chunk {
    pub(super) frames: [[f32; 2]; CHUNK_FRAMES],
    /// Fewer than all is the end.
    pub(super) count: usize,
    /// The position and the row at its last frame, unless the song is over.
    pub(super) place: Option<[u16; 2]>,
}

self_cell!(
    struct SongPlayer {
        owner: Arc<Song>,
        #[not_covariant]
        dependent: XmrsPlayer,
    }
);

impl SongPlayer {
    fn start(song: Arc<Song>, rate: u32) -> Self {
        Self::new(song, |song| {
            let mut player = XmrsPlayer::new(&song.module, rate, 0);
            player.set_amplification(Amplification::from_f32(1.0 / HEADROOM));
            player
        })
    }
}

pub(super) struct Player {
    playback: Playback,
    /// Made at the first chunk, where a panic is caught.
    current: Option<SongPlayer>,
    /// The last jump that was made.
    jump: [u16; 2],
    /// The index of the last row, and how often it had been played.
    last_row: Option<(usize, usize)>,
    last_frame: [f32; 2],
    /// Once the song is over, how many frames of the fade have been given.
    faded: Option<usize>,
}

impl Player {
    pub(super) fn new(playback: Playback) -> Self {
        Self {
            playback,
            current: None,
            jump: [0; 2],
            last_row: None,
            last_frame: [0.0; 2],
            faded: None,
        }
    }

    /// A panic on a damaged module ends it.
    pub(super) fn next(&mut self) -> Chunk {
        let mut chunk = Chunk { frames: [[0.0; 2]; CHUNK_FRAMES], count: 0, place: None };
        if self.faded.is_none() {
            catch_unwind(AssertUnwindSafe(|| self.render(&mut chunk))).ok();
            self.last_frame = *chunk.frames[..chunk.count].last().unwrap_or(&self.last_frame);
        }
        if chunk.count < CHUNK_FRAMES {
            self.fade(&mut chunk);
        }
        chunk
    }

    fn fade(&mut self, chunk: &mut Chunk) {
        let frames = (FADE_SECONDS * self.playback.rate as f32).round() as usize;
        let faded = self.faded.get_or_insert(0);
        while chunk.count < CHUNK_FRAMES && *faded < frames {
            *faded += 1;
            let level = 1.0 - *faded as f32 / frames as f32;
            chunk.frames[chunk.count] = self.last_frame.map(|sample| sample * level);
            chunk.count += 1;
        }
    }

    fn render(&mut self, chunk: &mut Chunk) {
        let jump = self.playback.handle.0.jump.get();
        if std::mem::replace(&mut self.jump, jump) != jump {
            self.go_to(jump[0].into());
        }
        let Playback { module, handle, rate, looping } = &self.playback;
        let current =
            self.current.get_or_insert_with(|| SongPlayer::start(module.main.clone(), *rate));
        current.with_dependent_mut(|song, player| {
            for (channel, muted) in handle.0.muted.iter().enumerate() {
                player.set_mute_channel(channel, muted.load(Relaxed));
            }
            while chunk.count < CHUNK_FRAMES
                && let Some((left, right)) = player.sample(true)
            {
                // The player's own count of loops also takes a delayed row for a loop.
                let (index, visits) = (player.timeline_index(), player.get_loop_count());
                let repeats = |(last, before)| index < last || index == last && visits > before;
                if self.last_row.replace((index, visits)).is_some_and(repeats) && !looping {
                    break;
                }
                let row = &song.rows()[index];
                chunk.place = Some([row.order_idx as u16 + song.offset as u16, row.row_idx as u16]);
                chunk.frames[chunk.count] =
                    [left, right].map(|it| f32::from(it) / 32_768.0 * HEADROOM);
                chunk.count += 1;
            }
        });
    }

    fn go_to(&mut self, position: usize) {
        let Playback { module, rate, .. } = &self.playback;
        let playing = self.current.as_ref().map(SongPlayer::borrow_owner);
        let plays_it = |song: &&Arc<Song>| song.find(position).is_some();
        let song = Some(&module.main).filter(plays_it).or(playing.filter(plays_it)).cloned();
        let song = song.or_else(|| Song::load(&module.bytes, position).ok().map(Arc::new));
        let Some(song) = song else { return };
        // At a separator there is no row, and the song starts behind it.
        let row = song.find(position).unwrap_or(0);
        // A new player, since the old one would hold its notes into the new pattern.
        let mut current = SongPlayer::start(song, *rate);
        current.with_dependent_mut(|_, player| player.goto_entry(row));
        self.current = Some(current);
        self.last_row = None;
    }
}
