//! What is checked of every call, and the trace of calls.

use crate::abi::*;
use std::{ffi::CStr, fmt::Debug, sync::LazyLock};

static TRACING: LazyLock<bool> = LazyLock::new(|| std::env::var_os("CAROM_TRACE").is_some());

pub fn trace(text: std::fmt::Arguments) {
    if *TRACING {
        eprint!("{text}");
    }
}

pub trait Traced: Debug + Sized {
    fn traced(self) -> Self {
        trace(format_args!("{self:?}, "));
        self
    }
}

impl<T: Debug> Traced for T {}

/// Whether a call succeeded. It may be refused, with a message, but may not meet a fault.
pub fn accepted(name: &str, status: CaromStatus) -> bool {
    if status == CAROM_OK {
        trace(format_args!(")\n"));
        return true;
    }
    // SAFETY: the message is a terminated string that lasts until the next failure.
    let message = unsafe { CStr::from_ptr(carom_error_get_message()) }.to_string_lossy();
    trace(format_args!(") refused: {message}\n"));
    assert!(status < CAROM_ERROR_BUSY && !message.is_empty(), "{name} gave status {status}: {message}");
    false
}

/// Checks a result struct word by word. Its ids, codes and counts are too small to look like NaN or infinity.
pub fn finite<T: Debug>(name: &str, value: &T) {
    // SAFETY: the structs of the ABI have no implicit padding, and any bits make a double.
    let (_, words, _) = unsafe { std::slice::from_ref(value).align_to::<f64>() };
    // A drive's strengths may be without bound.
    let may_be_endless = name.ends_with("_get_drive") || name.ends_with("_get_axis");
    assert!(
        words.iter().all(|&word| word.is_finite() || (may_be_endless && word == f64::INFINITY)),
        "{name} is not finite: {value:?}"
    );
}

pub fn size<T>(_: &T) -> u32 {
    size_of::<T>() as u32
}

/// Makes a call, and gives whether it succeeded. Arguments after the brackets are passed last, and not traced.
macro_rules! call {
    ($function:ident($($argument:expr),*) $(, $last:expr)*) => {{
        use $crate::check::{Traced, accepted, trace};
        trace(format_args!("{}(", stringify!($function)));
        // SAFETY: see the crate's documentation.
        accepted(stringify!($function), unsafe { $function($(($argument).traced(),)* $($last),*) })
    }};
}

/// Calls a function whose last arguments are a result struct and its size, and gives the checked struct.
macro_rules! get {
    ($function:ident($($argument:expr),*)) => {{
        let mut out = Default::default();
        let size = $crate::check::size(&out);
        call!($function($($argument),*), &raw mut out, size).then_some(out)
            .inspect(|out| $crate::check::finite(stringify!($function), out))
    }};
}

/// Calls a function whose last arguments are an array of structs, their size, a capacity and a count.
macro_rules! list {
    ($function:ident($($argument:expr),*)) => {{
        let (mut out, mut count) = ([Default::default(); 64], 0_u64);
        let size = $crate::check::size(&out[0]);
        if call!($function($($argument),*), out.as_mut_ptr(), size, out.len() as u64, &raw mut count) {
            out[..count as usize].iter().for_each(|item| $crate::check::finite(stringify!($function), item));
        }
    }};
}

/// Calls a function that changes the world of a `Sim`, which must stay as it was if the call is refused.
macro_rules! edit {
    ($sim:expr, $function:ident($($argument:expr),*)) => {{
        let before = $sim.hash();
        let done = call!($function($sim.world $(, $argument)*));
        assert!(done || $sim.hash() == before, "{} was refused, but changed the world", stringify!($function));
        done
    }};
}

/// As `edit!`, for a function whose last argument takes a new id. Gives the id.
macro_rules! add {
    ($sim:expr, $function:ident($($argument:expr),*)) => {{
        let mut id = 0_u64;
        edit!($sim, $function($($argument,)* &raw mut id)).then_some(id)
    }};
}

/// A definition struct as its `init` function fills it.
macro_rules! defaults {
    ($init:ident) => {{
        let mut def = Default::default();
        let size = $crate::check::size(&def);
        // SAFETY: the size is the struct's own.
        assert_eq!(unsafe { $init(&raw mut def, size) }, CAROM_OK);
        def
    }};
}
