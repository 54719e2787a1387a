//! The processor's floating-point mode, which a host may have changed.
//!
//! Results depend on rounding to nearest and on keeping subnormal numbers, and the engine divides by zero on purpose.

use std::hint::black_box;

/// Runs `body` in the standard mode, and then puts back the caller's.
#[inline]
pub fn in_standard_mode<T>(body: impl FnOnce() -> T) -> T {
    let _restore = Restore::standardise();
    // The compiler takes the mode to be constant. Hiding the inputs and the result keeps the arithmetic in between.
    black_box(black_box(body)())
}

/// The mode to go back to, if it was not the standard one.
struct Restore(Option<register::Word>);

impl Restore {
    #[inline]
    fn standardise() -> Self {
        let found = register::read();
        let differs = found & register::CONTROLS != register::STANDARD;
        if differs {
            register::write(register::STANDARD);
        }
        Self(differs.then_some(found))
    }
}

impl Drop for Restore {
    #[inline]
    fn drop(&mut self) {
        self.0.into_iter().for_each(register::write);
    }
}

/// Declares the type of the control register, the bits of it that are not flags, their standard value, and the
/// instructions that read and write it.
macro_rules! register {
    ($word:ty, $controls:expr, $standard:expr, |$read:ident| [$($reads:tt)*], |$written:ident| [$($writes:tt)*]) => {
        mod register {
            pub type Word = $word;
            pub const CONTROLS: Word = $controls;
            pub const STANDARD: Word = $standard;

            #[inline]
            #[allow(unused_assignments, reason = "only x86 reads it through memory")]
            pub fn read() -> Word {
                let mut $read: Word = 0;
                // SAFETY: the instruction only copies the register into the local.
                unsafe { std::arch::asm!($($reads)*, options(nostack, preserves_flags)) };
                $read
            }

            #[inline]
            pub fn write($written: Word) {
                // SAFETY: the value is the mode that Rust assumes, or else the host's own, with no arithmetic to follow
                // before the return to the host.
                unsafe { std::arch::asm!($($writes)*, options(nostack)) };
            }
        }
    };
}

// MXCSR: denormals-are-zero, the six exception masks, rounding and flush-to-zero.
#[cfg(any(target_arch = "x86_64", target_arch = "x86"))]
register!(u32, 0xffc0, 0x1f80, |word| ["stmxcsr [{}]", in(reg) &raw mut word], |word| ["ldmxcsr [{}]", in(reg) &word]);

// FPCR holds only controls.
#[cfg(target_arch = "aarch64")]
register!(u64, u64::MAX, 0, |word| ["mrs {}, fpcr", out(reg) word], |word| ["msr fpcr, {}", in(reg) word]);

// FPSCR: the exception traps, the vector length and stride, rounding, flush-to-zero and default NaN.
#[cfg(target_arch = "arm")]
register!(u32, 0x07f7_9f00, 0, |word| ["vmrs {}, fpscr", out(reg) word], |word| ["vmsr fpscr, {}", in(reg) word]);

/// WebAssembly has only the standard mode.
#[cfg(not(any(target_arch = "x86_64", target_arch = "x86", target_arch = "aarch64", target_arch = "arm")))]
mod register {
    pub type Word = u32;
    pub const CONTROLS: Word = u32::MAX;
    pub const STANDARD: Word = 0;

    pub fn read() -> Word {
        STANDARD
    }

    pub fn write(_: Word) {}
}
