//! Turns a CUDA or HIP error code into a failure that names the call.
//!
//! Include this file first, with `#[macro_use]` and `#[path]`.

// Each test crate uses a part of this file.
#![allow(unused_macros)]

/// `Err("function: code")` unless the call succeeds.
macro_rules! named {
    ($function:ident($($argument:expr),* $(,)?)) => {
        $function($($argument),*)
            .result()
            .map_err(|code| format!("{}: {code}", stringify!($function)))
    };
}

/// Panics unless the call succeeds.
macro_rules! check {
    ($($call:tt)+) => {
        if let Err(failure) = named!($($call)+) {
            panic!("{failure}");
        }
    };
}
