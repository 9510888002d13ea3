//! NVRTC compiles for a GPU that is not there.

use std::ffi::{CStr, CString, c_int, c_void};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicUsize, Ordering};

use cuda_sys::nvrtc::*;

use crate::declared_symbols::declared_symbols;
use crate::program::Program;
use crate::{installed, position_kernel};

const FACTS: &str = include_str!("../../../xtask/facts/nvrtc.txt");

#[test]
#[ignore = "needs CUDA's libraries: cargo xtask test-live"]
fn the_version_is_the_installed_one() {
    let (mut major, mut minor) = (0, 0);
    // SAFETY: it writes two `int`s.
    unsafe { check!(nvrtcVersion(&mut major, &mut minor)) };
    assert_eq!((major as u32, minor as u32), installed());
    println!("{}", loaded().unwrap());
}

#[test]
#[ignore = "needs CUDA's libraries: cargo xtask test-live"]
fn every_declared_symbol_resolves() {
    for symbol in declared_symbols(FACTS, installed()) {
        assert!(is_available(symbol), "{symbol}");
    }
}

#[test]
#[ignore = "needs CUDA's libraries: cargo xtask test-live"]
fn a_kernel_compiles_to_ptx_for_the_default_of_the_major() {
    let program = Program::new(position_kernel::SOURCE);
    program.compile(&[]);
    let ptx = program.ptx();
    let target = if installed().0 == 12 {
        ".target sm_52"
    } else {
        ".target sm_75"
    };
    assert!(
        ptx.contains(target) && ptx.contains(".entry position("),
        "{ptx}"
    );
}

#[test]
#[ignore = "needs CUDA's libraries: cargo xtask test-live"]
fn a_kernel_compiles_to_a_cubin_for_the_oldest_listed_gpu() {
    let mut count = 0;
    // SAFETY: the array has the length that NVRTC gave.
    let architectures = unsafe {
        check!(nvrtcGetNumSupportedArchs(&mut count));
        let mut architectures = vec![0; count as usize];
        check!(nvrtcGetSupportedArchs(architectures.as_mut_ptr()));
        architectures
    };
    assert_eq!(architectures[0], if installed().0 == 12 { 50 } else { 75 });
    assert!(
        architectures.is_sorted() && architectures.contains(&90),
        "{architectures:?}"
    );

    let program = Program::new(position_kernel::SOURCE);
    program.compile(&[&CString::new(format!("-arch=sm_{}", architectures[0])).unwrap()]);
    assert_eq!(program.cubin()[..4], *b"\x7fELF");
}

#[test]
#[ignore = "needs CUDA's libraries: cargo xtask test-live"]
fn a_broken_kernel_leaves_a_log() {
    let program = Program::new(c"__global__ void broken() {\n  no_such_name = 1;\n}");
    let code = program.try_compile(&[]);
    assert_eq!(code, nvrtcResult::NVRTC_ERROR_COMPILATION);
    // SAFETY: it gives a static C string.
    let name = unsafe { CStr::from_ptr(nvrtcGetErrorString(code)) };
    assert_eq!(name, c"NVRTC_ERROR_COMPILATION");
    let log = program.log();
    assert!(
        log.contains("test.cu(2)") && log.contains("no_such_name"),
        "{log}"
    );
}

#[test]
#[ignore = "needs CUDA's libraries: cargo xtask test-live"]
fn a_template_from_a_header_gets_its_symbol() {
    let header = c"template <class T> __global__ void fill(T *out) { *out = 1; }".as_ptr();
    let (source, header_name) = (c"#include \"fill.h\"".as_ptr(), c"fill.h".as_ptr());
    let (mut handle, mut symbol, name) = (null_mut(), null(), c"&fill<float>".as_ptr());
    // SAFETY: all are C strings, and the program outlives the symbol that it owns.
    unsafe {
        check!(nvrtcCreateProgram(
            &mut handle,
            source,
            null(),
            1,
            &header,
            &header_name
        ));
        let program = Program(handle);
        check!(nvrtcAddNameExpression(handle, name));
        program.compile(&[]);
        check!(nvrtcGetLoweredName(handle, name, &mut symbol));
        assert_eq!(CStr::from_ptr(symbol), c"_Z4fillIfEvPT_");
        assert!(program.ptx().contains(".entry _Z4fillIfEvPT_("));
    }
}

#[test]
#[ignore = "needs CUDA's libraries: cargo xtask test-live"]
fn a_callback_cancels_the_compilation() {
    unsafe extern "C" fn cancel(calls: *mut c_void, _: *mut c_void) -> c_int {
        // SAFETY: the payload is the counter below.
        unsafe { &*calls.cast::<AtomicUsize>() }.fetch_add(1, Ordering::Relaxed);
        1
    }
    let calls = AtomicUsize::new(0);
    let (program, payload) = (Program::new(position_kernel::SOURCE), &raw const calls);
    // SAFETY: the counter outlives the program.
    unsafe {
        check!(nvrtcSetFlowCallback(
            program.0,
            Some(cancel),
            payload.cast_mut().cast()
        ))
    };
    assert_eq!(program.try_compile(&[]), nvrtcResult::NVRTC_ERROR_CANCELLED);
    assert_ne!(calls.load(Ordering::Relaxed), 0);
}

#[test]
#[ignore = "needs CUDA's libraries: cargo xtask test-live"]
fn the_bundled_headers_are_described_by_13_5_and_an_error_code_before() {
    let mut info = nvrtcBundledHeadersInfo::default();
    // SAFETY: it writes one struct.
    let code = unsafe { nvrtcGetBundledHeadersInfo(&mut info, null_mut()) };
    if installed() < (13, 5) {
        return assert_eq!(code, nvrtcResult::NVRTC_ERROR_INTERNAL_ERROR);
    }
    assert_eq!(code, nvrtcResult::NVRTC_SUCCESS);
    assert_eq!(
        (info.cudaVersionMajor as u32, info.cudaVersionMinor as u32),
        installed()
    );
    assert!(info.available != 0 && info.numFiles != 0, "{info:?}");
    assert!(info.compressedSize < info.uncompressedSize, "{info:?}");
}
