//! Threads that help with a large frame, and sleep between frames. All canvases share them.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;

type Job<'a> = &'a (dyn Fn() + Sync);

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
static POOL: Mutex<Pool> =
    Mutex::new(Pool { threads: 0, job: None, wanted: 0, working: 0, panic: None });
static JOB_POSTED: Condvar = Condvar::new();
static JOB_DONE: Condvar = Condvar::new();

struct Pool {
    threads: usize,
    job: Option<Job<'static>>,
    /// How many more workers may start on the job.
    wanted: usize,
    working: usize,
    panic: Option<Box<dyn Any + Send>>,
}

/// Calls `work` for each item, on this thread and on as many others as `max_threads` leaves room for.
pub(super) fn for_each<T>(
    items: impl ExactSizeIterator<Item = T> + Send,
    max_threads: usize,
    work: impl Fn(T) + Sync,
) {
    let threads = max_threads.min(items.len());
    if cfg!(target_family = "wasm") || threads <= 1 || *CORES == 1 {
        return items.for_each(work);
    }
    let items = Mutex::new(items);
    let next = || lock(&items).next();
    share(&|| std::iter::from_fn(next).for_each(&work), threads.min(*CORES) - 1);
}

/// Runs `job` here, and on up to `helpers` workers unless another canvas has them.
fn share(job: Job, helpers: usize) {
    let mut pool = lock(&POOL);
    if pool.job.is_some() {
        drop(pool);
        return job();
    }
    while pool.threads < helpers && thread::Builder::new().name("canvas".into()).spawn(help).is_ok()
    {
        pool.threads += 1;
    }
    // `thread::scope` would be safe, but it starts threads and allocates in every frame.
    #[expect(unsafe_code)]
    // SAFETY: Only the lifetime changes. A worker uses the job only while it counts in `working`,
    // and starts only while `wanted` is above 0. Even if the job panics, this function goes on to
    // see both at 0 and to take the job out of the pool before it returns.
    let lent = unsafe { std::mem::transmute::<Job<'_>, Job<'static>>(job) };
    pool.job = Some(lent);
    pool.wanted = helpers;
    drop(pool);
    JOB_POSTED.notify_all();

    let outcome = catch_unwind(AssertUnwindSafe(job));

    let mut pool = lock(&POOL);
    pool.wanted = 0;
    pool = wait_while(&JOB_DONE, pool, |pool| pool.working > 0);
    pool.job = None;
    let panic = pool.panic.take();
    drop(pool);
    if let Some(panic) = outcome.err().or(panic) {
        resume_unwind(panic);
    }
}

fn help() {
    let mut pool = lock(&POOL);
    loop {
        pool = wait_while(&JOB_POSTED, pool, |pool| pool.wanted == 0);
        pool.wanted -= 1;
        pool.working += 1;
        let job = pool.job;
        drop(pool);
        let outcome = catch_unwind(AssertUnwindSafe(|| job.map(|job| job())));
        pool = lock(&POOL);
        pool.working -= 1;
        pool.panic = pool.panic.take().or(outcome.err());
        JOB_DONE.notify_one();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn wait_while<'a>(
    signal: &Condvar,
    mut pool: MutexGuard<'a, Pool>,
    waits: fn(&mut Pool) -> bool,
) -> MutexGuard<'a, Pool> {
    // `Condvar::wait_while` would give up early on a poisoned lock.
    while waits(&mut pool) {
        pool = signal.wait(pool).unwrap_or_else(PoisonError::into_inner);
    }
    pool
}
