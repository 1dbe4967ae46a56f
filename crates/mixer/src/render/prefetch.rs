//! Between two blocks the game runs, and pushes the sounds out of the processor's caches. Waiting
//! for them would take most of a block's time, so they are asked for ahead.

/// Starts to load `value` into the cache, without waiting for it.
#[cfg(target_arch = "x86_64")]
#[inline]
pub(super) fn prefetch<T: ?Sized>(value: &T) {
    use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};

    const CACHE_LINE: usize = 64;

    fearless_simd::kernel!(
        #[inline]
        fn each_line(_sse2: Sse2, start: *const i8, bytes: usize) {
            let skew = start.addr() % CACHE_LINE;
            for offset in (0..skew + bytes).step_by(CACHE_LINE) {
                _mm_prefetch::<_MM_HINT_T1>(start.wrapping_add(offset));
            }
        }
    );
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        each_line(sse2, std::ptr::from_ref(value).cast(), size_of_val(value));
    }
}

/// Stable Rust has no such instruction for other processors, and WebAssembly has none at all.
#[cfg(not(target_arch = "x86_64"))]
pub(super) fn prefetch<T: ?Sized>(_value: &T) {}
