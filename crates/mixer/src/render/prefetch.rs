//! Between two blocks the game runs, and pushes the sounds out of the processor's caches. Waiting
//! for them would take most of a block's time, so they are asked for ahead.

const CACHE_LINE: usize = 64;
/// The samples in a line of the cache.
pub(super) const LINE_SAMPLES: usize = CACHE_LINE / size_of::<f32>();

/// Starts to load `value` into the cache, without waiting for it.
#[inline]
pub(super) fn prefetch<T: ?Sized>(value: &T) {
    let start = std::ptr::from_ref(value).cast::<u8>();
    let skew = start.addr() % CACHE_LINE;
    for offset in (0..skew + size_of_val(value)).step_by(CACHE_LINE) {
        prefetch_line(start.wrapping_add(offset));
    }
}

/// Any address will do, since nothing is read.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn prefetch_line<T>(address: *const T) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

    fearless_simd::kernel!(
        #[inline]
        fn line(_sse2: Sse2, address: *const i8) {
            _mm_prefetch::<_MM_HINT_T0>(address);
        }
    );
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        line(sse2, address.cast());
    }
}

/// Stable Rust has no such instruction for other processors, and WebAssembly has none at all.
#[cfg(not(target_arch = "x86_64"))]
pub(super) fn prefetch_line<T>(_address: *const T) {}
