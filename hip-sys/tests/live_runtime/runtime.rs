//! What the runtime can do with no device.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use hip_sys::*;

use crate::declared_symbols::declared_symbols;
use crate::installed;

const FACTS: &str = include_str!("../../../xtask/facts/hip-runtime.txt");

/// Declared by the headers of 6.4 and 7.2, and in neither library.
const NEVER_EXPORTED: &[&str] = &["hipExternalMemoryGetMappedMipmappedArray"];

/// Declared by the headers of 6.4, and only in the library of 7.2.
const EXPORTED_SINCE_7: &[&str] = &[
    "hipDeviceGetTexture1DLinearMaxWidth",
    "hipGraphAddExternalSemaphoresSignalNode",
    "hipGraphAddExternalSemaphoresWaitNode",
    "hipGraphExecExternalSemaphoresSignalNodeSetParams",
    "hipGraphExecExternalSemaphoresWaitNodeSetParams",
    "hipGraphExternalSemaphoresSignalNodeGetParams",
    "hipGraphExternalSemaphoresSignalNodeSetParams",
    "hipGraphExternalSemaphoresWaitNodeGetParams",
    "hipGraphExternalSemaphoresWaitNodeSetParams",
];

/// In the library of 6.4, the oldest whose headers are pinned, and not yet in that of 6.3.
const EXPORTED_SINCE_6_4: &[&str] = &[
    "hipEventRecordWithFlags",
    "hipGraphAddBatchMemOpNode",
    "hipGraphBatchMemOpNodeGetParams",
    "hipGraphBatchMemOpNodeSetParams",
    "hipGraphExecBatchMemOpNodeSetParams",
    "hipGraphExecGetFlags",
    "hipGraphNodeSetParams",
    "hipLinkAddData",
    "hipLinkAddFile",
    "hipLinkComplete",
    "hipLinkCreate",
    "hipLinkDestroy",
    "hipStreamBatchMemOp",
];

#[test]
#[ignore = "needs ROCm's libraries: cargo xtask test-live"]
fn the_version_is_the_installed_one() {
    let mut number = 0;
    // SAFETY: it writes one `int`.
    unsafe { check!(hipRuntimeGetVersion(&mut number)) };
    let number = u32::try_from(number).unwrap();
    assert_eq!((number / 10_000_000, number / 100_000 % 100), installed());

    let (library, (major, minor)) = (loaded().unwrap(), installed());
    let minor = Some(minor);
    assert_eq!(library.version(), Some(LibraryVersion { major, minor }));
    println!("{library}");
}

#[test]
#[ignore = "needs ROCm's libraries: cargo xtask test-live"]
fn the_library_names_errors_as_the_bindings_do() {
    for code in [
        hipError_t::hipSuccess,
        hipError_t::hipErrorInvalidValue,
        hipError_t::hipErrorInvalidPitchValue,
        hipError_t::hipErrorNoDevice,
        hipError_t::hipErrorSharedObjectSymbolNotFound,
        hipError_t::hipErrorNotSupported,
        hipError_t::hipErrorStreamCaptureInvalidated,
        hipError_t::hipErrorRuntimeMemory,
    ] {
        let mut driver_name = null();
        // SAFETY: both give static C strings.
        let names = unsafe {
            check!(hipDrvGetErrorName(code, &mut driver_name));
            [hipGetErrorName(code), driver_name].map(|name| CStr::from_ptr(name).to_str().unwrap())
        };
        assert_eq!(names, [code.to_string().as_str(); 2]);
    }
    // SAFETY: it gives a static C string.
    let text = unsafe { CStr::from_ptr(hipGetErrorString(hipError_t::hipErrorInvalidValue)) };
    assert_eq!(text, c"invalid argument");
}

#[test]
#[ignore = "needs ROCm's libraries and no AMD GPU: cargo xtask test-live"]
fn calls_that_need_a_device_say_that_there_is_none() {
    let (mut count, mut volume) = (-1, hipPitchedPtr::default());
    // SAFETY: each writes at most the local that it is given.
    let codes = unsafe {
        [
            hipGetDeviceCount(&mut count),
            hipMalloc3D(&mut volume, make_hipExtent(1, 1, 1)),
            hipStreamCreate(&mut null_mut()),
        ]
    };
    assert_eq!(codes, [hipError_t::hipErrorNoDevice; 3]);
}

#[test]
#[ignore = "needs ROCm's libraries and no AMD GPU: cargo xtask test-live"]
fn a_call_of_the_other_major_does_not_reach_the_library() {
    load().unwrap();
    // SAFETY: each writes at most the number that it is given.
    let (in_6, in_7) = unsafe {
        (
            v6::hipCtxGetApiVersion(null_mut(), &mut 0),
            v7::hipCtxGetApiVersion(null_mut(), &mut 0),
        )
    };
    let (own, other) = if installed().0 == 6 {
        (in_6, in_7)
    } else {
        (in_7, in_6)
    };
    // The symbol is the same, so `own` is what the library would have answered to both.
    assert_eq!(own, hipError_t::hipErrorNoDevice);
    assert_eq!(other, hipError_t::hipErrorNotSupported);
}

#[test]
#[ignore = "needs ROCm's libraries: cargo xtask test-live"]
fn every_declared_symbol_resolves_but_those_known_to_be_absent() {
    let (headers, is_available, mut absent): (_, fn(&str) -> bool, _) = match installed() {
        (6, 3) => {
            let absent = [NEVER_EXPORTED, EXPORTED_SINCE_7, EXPORTED_SINCE_6_4].concat();
            ((6, 4), v6::is_available, absent)
        }
        (7, 2) => ((7, 2), v7::is_available, NEVER_EXPORTED.to_vec()),
        other => panic!("list what ROCm {other:?} lacks"),
    };
    absent.sort_unstable();
    let symbols = declared_symbols(FACTS, headers).into_iter();
    let (found, missing): (Vec<_>, Vec<_>) = symbols.partition(|symbol| is_available(symbol));
    assert_eq!(missing, absent);
    println!(
        "{} symbols resolve, and {} are absent",
        found.len(),
        missing.len()
    );
}

#[test]
#[ignore = "needs ROCm's libraries: cargo xtask test-live"]
fn a_call_of_an_absent_symbol_is_an_error_code() {
    // SAFETY: no pinned library has the function, and it checks for null.
    let code = unsafe { hipExternalMemoryGetMappedMipmappedArray(null_mut(), null_mut(), null()) };
    assert_eq!(code, hipError_t::hipErrorSharedObjectSymbolNotFound);
}
