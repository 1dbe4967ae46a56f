//! Keeps both builds on one core during a race, since two cores may run at different speeds.

/// Runs `race` with this thread and the child's main thread on the core that this one is on.
#[cfg(target_os = "linux")]
pub(crate) fn share_with(child: u32, race: impl FnOnce()) {
    use rustix::thread::{CpuSet, Pid, sched_getaffinity, sched_getcpu, sched_setaffinity};

    let confine = |cores: &CpuSet| {
        for thread in [None, Pid::from_raw(child.cast_signed())] {
            sched_setaffinity(thread, cores).expect("a thread cannot be kept on a core");
        }
    };
    let all = sched_getaffinity(None).unwrap();
    let mut one = CpuSet::new();
    one.set(sched_getcpu());
    confine(&one);
    race();
    confine(&all);
}

/// Runs `race` wherever the system puts it.
#[cfg(not(target_os = "linux"))]
pub(crate) fn share_with(_child: u32, race: impl FnOnce()) {
    race();
}
