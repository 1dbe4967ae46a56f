use std::sync::mpsc::{SendError, SyncSender, channel, sync_channel};
use std::thread;

/// With this many jobs waiting, the game waits for the disk rather than fill the memory.
const MAX_WAITING: usize = 8;

type Job = Box<dyn FnOnce() + Send>;

/// Runs jobs in order: on a thread of its own if it has one, and otherwise at once.
#[derive(Default)]
pub(super) struct Worker(Option<SyncSender<Job>>);

impl Worker {
    pub(super) fn with_thread() -> Self {
        let (sender, jobs) = sync_channel::<Job>(MAX_WAITING);
        let work = move || {
            for job in jobs {
                job();
            }
        };
        Self(thread::Builder::new().name("coinop-saves".into()).spawn(work).ok().map(|_| sender))
    }

    pub(super) fn run(&self, job: impl FnOnce() + Send + 'static) {
        let Some(sender) = &self.0 else { return job() };
        if let Err(SendError(job)) = sender.send(Box::new(job)) {
            job();
        }
    }

    /// Returns once every job is done.
    pub(super) fn wait(&self) {
        let (done, is_done) = channel();
        self.run(move || _ = done.send(()));
        is_done.recv().ok();
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.wait();
    }
}
