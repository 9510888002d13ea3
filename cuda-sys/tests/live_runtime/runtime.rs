//! What the runtime can do with no driver.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use cuda_sys::runtime::*;

use crate::declared_symbols::declared_symbols;
use crate::installed;

const FACTS: &str = include_str!("../../../xtask/facts/cuda-runtime.txt");

/// What the library says to nearly every call here, which shows that the call reached it.
const NO_DRIVER: cudaError_t = cudaError_t::cudaErrorInsufficientDriver;

/// The installed major's, then the other's.
fn own_and_other<T>(in_12: T, in_13: T) -> (T, T) {
    // Otherwise a first call through the other major's module could go and find that major.
    load().unwrap();
    match installed().0 {
        12 => (in_12, in_13),
        _ => (in_13, in_12),
    }
}

#[test]
#[ignore = "needs CUDA's libraries: cargo xtask test-live"]
fn the_version_is_the_installed_one() {
    let (mut number, (major, minor)) = (0, installed());
    // SAFETY: it writes one `int`.
    unsafe { check!(cudaRuntimeGetVersion(&mut number)) };
    assert_eq!(u32::try_from(number), Ok(major * 1000 + minor * 10));

    let (library, minor) = (loaded().unwrap(), Some(minor));
    assert_eq!(library.version(), Some(LibraryVersion { major, minor }));
    println!("{library}");
}

#[test]
#[ignore = "needs CUDA's libraries: cargo xtask test-live"]
fn the_library_names_errors_as_the_bindings_do() {
    let mut named = 0;
    for code in (0..20_000).map(cudaError_t) {
        // SAFETY: it gives a static C string for any number.
        let name = unsafe { CStr::from_ptr(cudaGetErrorName(code)) }
            .to_str()
            .unwrap();
        if name.starts_with("cuda") {
            assert_eq!(name, code.to_string());
            named += 1;
        }
    }
    assert!(named > 100, "the library names only {named} codes");
}

#[test]
#[ignore = "needs CUDA's libraries: cargo xtask test-live"]
fn a_struct_comes_back_by_value() {
    let kind = cudaChannelFormatKind::cudaChannelFormatKindFloat;
    // SAFETY: it takes no pointer.
    let cudaChannelFormatDesc { x, y, z, w, f } =
        unsafe { cudaCreateChannelDesc(1, 2, 3, 4, kind) };
    assert_eq!((x, y, z, w, f), (1, 2, 3, 4, kind));
}

#[test]
#[ignore = "needs CUDA's libraries and no driver: cargo xtask test-live"]
fn a_call_of_the_other_major_does_not_reach_the_library() {
    type Calls = fn() -> [cudaError_t; 4];
    // Both libraries export the first three symbols, with other arguments or another struct.
    // SAFETY: the outputs are locals, and the ranges are empty.
    let in_12: Calls = || unsafe {
        [
            v12::cudaMemPrefetchAsync(null(), 0, 0, null_mut()),
            v12::cudaStreamUpdateCaptureDependencies(null_mut(), null_mut(), 0, 0),
            v12::cudaPointerGetAttributes(&mut Default::default(), null()),
            v12::cudaGetDeviceProperties(&mut Default::default(), 0),
        ]
    };
    // SAFETY: as above.
    let in_13: Calls = || unsafe {
        [
            v13::cudaMemPrefetchAsync(null(), 0, Default::default(), 0, null_mut()),
            v13::cudaStreamUpdateCaptureDependencies(null_mut(), null_mut(), null(), 0, 0),
            v13::cudaPointerGetAttributes(&mut Default::default(), null()),
            v13::cudaGetDeviceProperties(&mut Default::default(), 0),
        ]
    };
    let (own, other) = own_and_other(in_12, in_13);
    // Twice, since a second call may find what the first has cached.
    for _ in 0..2 {
        assert_eq!(own(), [NO_DRIVER; 4]);
        assert_eq!(other(), [cudaError_t::cudaErrorNotSupported; 4]);
    }
}

#[test]
#[ignore = "needs CUDA's libraries: cargo xtask test-live"]
fn the_other_major_does_not_load_beside_this_one() {
    let (own, other) = own_and_other::<fn() -> Result<(), LoadError>>(v12::load, v13::load);
    own().unwrap();
    let in_use = loaded().unwrap().to_string();
    let refusal = other().unwrap_err().to_string();
    assert!(refusal.contains(&in_use), "{refusal}");

    let (_, variable) = own_and_other("LIVE_LIBCUDART_12", "LIVE_LIBCUDART_13");
    // SAFETY: the file is NVIDIA's.
    let refusal = unsafe { load_from(std::env::var(variable).unwrap()) }.unwrap_err();
    assert!(refusal.to_string().contains(&in_use), "{refusal}");
    assert_eq!(loaded().unwrap().to_string(), in_use);
}

#[test]
#[ignore = "needs CUDA's libraries: cargo xtask test-live"]
fn every_declared_symbol_resolves_in_its_own_major_only() {
    let (own, other) = own_and_other::<fn(&str) -> bool>(v12::is_available, v13::is_available);
    let mut found = 0;
    for symbol in declared_symbols(FACTS, installed()) {
        let is_for_windows = symbol.contains("D3D11");
        assert_eq!(own(symbol), !is_for_windows, "{symbol}");
        assert!(!other(symbol), "{symbol}");
        found += usize::from(!is_for_windows);
    }
    println!("{found} symbols resolve");
}
