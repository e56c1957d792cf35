//! Picks the instruction set at run time, so that one binary is both portable and fast.

/// Runs `work` compiled for AVX2 and BMI2 where the processor has them, else as portable code.
///
/// Only what is inlined into `work` gains: mark the closure and its callees `#[inline(always)]`.
#[inline(always)]
pub(crate) fn with_best_instructions<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if has_avx2() {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `has_avx2` has just confirmed every feature that `with_avx2` enables.
        #[allow(unsafe_code)]
        return unsafe { with_avx2(work) };
    }
    work()
}

/// Whether AVX2 and its bit instructions may be used. `QUADRILLE_PORTABLE=1` forbids them.
#[cfg(target_arch = "x86_64")]
pub(crate) fn has_avx2() -> bool {
    use std::sync::LazyLock;
    static ALLOWED: LazyLock<bool> = LazyLock::new(|| {
        std::env::var_os("QUADRILLE_PORTABLE").is_none_or(|value| value != "1")
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    });
    *ALLOWED
}

/// Starts to bring `item` into the cache, so that work can go on while it comes.
#[inline(always)]
pub(crate) fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code)]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing but the cache.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}
