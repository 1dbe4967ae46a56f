//! Reading a folder on another thread.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use crate::{Assets, Error};

pub(super) struct Transfer {
    outcome: Receiver<Result<(), Error>>,
}

impl Transfer {
    pub(super) fn start(assets: &Assets) -> Self {
        let (sender, outcome) = mpsc::channel();
        let assets = assets.clone();
        // If the system refuses a thread, each file is read when it is asked for.
        let thread = thread::Builder::new().name("coinop-assets".into());
        thread.spawn(move || sender.send(read_all(&assets))).ok();
        Self { outcome }
    }

    /// The bytes that have come of files that are not yet whole, or `None` when it is done.
    pub(super) fn poll(&mut self, _: &Assets) -> Result<Option<u64>, Error> {
        match self.outcome.try_recv() {
            Ok(outcome) => outcome.map(|()| None),
            Err(TryRecvError::Empty) => Ok(Some(0)),
            Err(TryRecvError::Disconnected) => Ok(None),
        }
    }
}

fn read_all(assets: &Assets) -> Result<(), Error> {
    if !assets.is_loaded() {
        assets.list_folder()?;
    }
    for (path, _) in assets.absent_files() {
        // One bad file does not keep the game from starting. Its error comes when it is asked for.
        if let Ok((_, bytes)) = assets.read(&path) {
            assets.keep(&path, bytes);
        }
    }
    Ok(())
}
