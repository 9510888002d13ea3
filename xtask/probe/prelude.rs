// The start of every probe crate that `cargo xtask verify-layouts` generates.
#![no_std]
#![allow(warnings)]

use core::ffi::*;
use core::mem::{offset_of, transmute};

const fn any<T>() -> T {
    // SAFETY: the probe never runs, and zero bytes are a valid value of every C type.
    unsafe { core::mem::zeroed() }
}

/// All NaNs are one value.
const fn float_bits(value: f64) -> u64 {
    if value.is_nan() { f64::NAN } else { value }.to_bits()
}

/// Takes line numbers with our value and the header's. Where any differ, it fails the build with
/// `ours: LINE VALUE LINE VALUE ...`, each as 32 hexadecimal digits.
const fn compare(claims: &[(i128, i128, i128)]) {
    let mut index = 0;
    while index < claims.len() {
        if claims[index].1 != claims[index].2 {
            fail(claims);
        }
        index += 1;
    }
}

const fn fail(mut claims: &[(i128, i128, i128)]) -> ! {
    let mut text = [b' '; 8192];
    let mut len = push(&mut text, 0, b"ours:");
    while let [(line, ours, header), rest @ ..] = claims {
        if *ours != *header {
            len = push_number(&mut text, len + 1, *line);
            len = push_number(&mut text, len + 1, *ours);
        }
        claims = rest;
    }
    match core::str::from_utf8(text.split_at(len).0) {
        Ok(text) => panic!("{}", text),
        Err(_) => unreachable!(),
    }
}

const fn push(text: &mut [u8], len: usize, bytes: &[u8]) -> usize {
    let [first, rest @ ..] = bytes else {
        return len;
    };
    text[len] = *first;
    push(text, len + 1, rest)
}

const fn push_number(text: &mut [u8], mut len: usize, number: i128) -> usize {
    let mut shift = 128;
    while shift > 0 {
        shift -= 4;
        text[len] = b"0123456789abcdef"[(number >> shift) as usize & 15];
        len += 1;
    }
    len
}
