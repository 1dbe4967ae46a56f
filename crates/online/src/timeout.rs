use std::time::Duration;

use futures_timer::Delay;
use futures_util::{FutureExt, select_biased};

/// The result of `work`, or `None` if it takes longer than `limit`.
pub(crate) async fn timeout<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    select_biased! {
        result = work.fuse() => Some(result),
        () = Delay::new(limit).fuse() => None,
    }
}
