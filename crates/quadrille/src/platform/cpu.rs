//! Run-time CPU feature detection, so that one binary is both portable and fast.
//!
//! A hot loop is compiled twice from the same safe code, and the processor's features choose the
//! copy that runs.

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

/// Starts to load `item` into the processor's cache, so that other work can go on meanwhile.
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

/// A token that only exists if the processor can shuffle sixteen bytes in one instruction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shuffler(());

impl Shuffler {
    /// An index that selects a zero byte. Every other index must be below 16.
    pub(crate) const NOTHING: u8 = 0x80;

    #[inline(always)]
    pub(crate) fn detect() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        return is_x86_feature_detected!("ssse3").then_some(Self(()));
        #[cfg(not(target_arch = "x86_64"))]
        cfg!(any(
            all(target_arch = "aarch64", target_endian = "little"),
            target_feature = "simd128"
        ))
        .then_some(Self(()))
    }

    /// Runs `work`, compiled so that its shuffles are inlined. Mark it `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        {
            #[target_feature(enable = "ssse3")]
            fn with_ssse3<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: only `detect` makes a `Shuffler`.
            #[allow(unsafe_code)]
            unsafe {
                with_ssse3(work)
            }
        }
        #[cfg(not(target_arch = "x86_64"))]
        work()
    }

    /// For each of `indices`, the byte of `from` at that index.
    #[inline(always)]
    pub(crate) fn shuffle(self, from: wide::u8x16, indices: wide::u8x16) -> wide::u8x16 {
        // `wide` uses SSSE3 only where the whole program is built for it.
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code)]
        // SAFETY: only `detect` makes a `Shuffler`.
        unsafe {
            use bytemuck::cast;
            cast(std::arch::x86_64::_mm_shuffle_epi8(cast(from), cast(indices)))
        }
        #[cfg(not(target_arch = "x86_64"))]
        from.swizzle_relaxed(indices)
    }
}
