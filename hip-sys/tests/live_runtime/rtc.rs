//! hipRTC compiles for a GPU that is not there.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use hip_sys::rtc::*;

use crate::declared_symbols::declared_symbols;
use crate::program::Program;
use crate::{installed, position_kernel};

const FACTS: &str = include_str!("../../../xtask/facts/hiprtc.txt");
const GFX90A: &CStr = c"--offload-arch=gfx90a";

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[track_caller]
fn assert_is_gfx90a_code_object(code: &[u8], kernel: &CStr) {
    const EM_AMDGPU: u16 = 224;
    const EF_AMDGPU_MACH_GFX90A: u8 = 0x3f;
    assert_eq!(code[..4], *b"\x7fELF");
    assert_eq!(code[18..20], EM_AMDGPU.to_le_bytes());
    assert_eq!(code[48], EF_AMDGPU_MACH_GFX90A);
    let descriptor = [kernel.to_bytes(), b".kd\0"].concat();
    assert!(contains(code, &descriptor), "{kernel:?} is not in it");
}

#[test]
#[ignore = "needs ROCm's libraries: cargo xtask test-live"]
fn every_declared_symbol_resolves_in_the_installed_major() {
    load().unwrap();
    assert_eq!(loaded().unwrap().version().unwrap().major, installed().0);
    // 6.3 has all that the oldest pinned headers declare.
    for symbol in declared_symbols(FACTS, installed().max((6, 4))) {
        assert!(is_available(symbol), "{symbol}");
    }
}

#[test]
#[ignore = "needs ROCm's libraries: cargo xtask test-live"]
fn the_library_names_errors_as_the_bindings_do() {
    for code in (0..=11).chain([100]).map(hiprtcResult) {
        // SAFETY: it gives a static C string for each of its codes.
        let name = unsafe { CStr::from_ptr(hiprtcGetErrorString(code)) };
        assert_eq!(name.to_str().unwrap(), code.to_string());
    }
}

#[test]
#[ignore = "needs ROCm's libraries: cargo xtask test-live"]
fn a_kernel_compiles_to_a_code_object() {
    let program = Program::new(position_kernel::SOURCE);
    program.compile(&[GFX90A]);
    assert_is_gfx90a_code_object(&program.code(), position_kernel::NAME);
    assert_eq!(program.log(), "");
}

#[test]
#[ignore = "needs ROCm's libraries: cargo xtask test-live"]
fn a_broken_kernel_leaves_a_log_with_no_nul() {
    let program = Program::new(c"__global__ void broken() {\n  no_such_name = 1;\n}");
    let code = program.try_compile(&[GFX90A]);
    assert_eq!(code, hiprtcResult::HIPRTC_ERROR_COMPILATION);
    let log = program.log();
    assert!(
        log.contains("test.hip:2:") && log.contains("no_such_name"),
        "{log}"
    );
    assert!(!log.contains('\0'));
}

#[test]
#[ignore = "needs ROCm's libraries: cargo xtask test-live"]
fn only_rocm_6_predefines_the_fixed_width_integers() {
    let program = Program::new(c"__global__ void one(uint32_t *out) { *out = 1; }");
    let compiles = program.try_compile(&[GFX90A]).result().is_ok();
    assert_eq!(compiles, installed().0 == 6, "{}", program.log());
}

#[test]
#[ignore = "needs ROCm's libraries: cargo xtask test-live"]
fn a_template_from_a_header_gets_its_symbol() {
    let header = c"template <class T> __global__ void fill(T *out) { *out = 1; }".as_ptr();
    let (source, header_name) = (c"#include \"fill.h\"".as_ptr(), c"fill.h".as_ptr());
    let (mut handle, mut symbol, name) = (null_mut(), null(), c"fill<float>".as_ptr());
    // SAFETY: all are C strings, and the program outlives the symbol that it owns.
    unsafe {
        check!(hiprtcCreateProgram(
            &mut handle,
            source,
            null(),
            1,
            &header,
            &header_name
        ));
        let program = Program(handle);
        check!(hiprtcAddNameExpression(handle, name));
        program.compile(&[GFX90A]);
        check!(hiprtcGetLoweredName(handle, name, &mut symbol));
        assert_eq!(CStr::from_ptr(symbol), c"_Z4fillIfEvPT_");
        assert_is_gfx90a_code_object(&program.code(), CStr::from_ptr(symbol));
    }
}

#[test]
#[ignore = "needs ROCm's libraries and no AMD GPU: cargo xtask test-live"]
fn the_linker_takes_bitcode_and_needs_a_device_to_finish() {
    let program = Program::new(position_kernel::SOURCE);
    program.compile(&[GFX90A, c"-fgpu-rdc"]);
    let mut bitcode = program.bitcode();
    assert_eq!(bitcode[..4], *b"BC\xc0\xde");
    let (mut link, image, size) = (null_mut(), bitcode.as_mut_ptr().cast(), bitcode.len());
    // SAFETY: there are no options, and the bitcode outlives the link.
    unsafe {
        check!(hiprtcLinkCreate(0, null_mut(), null_mut(), &mut link));
        let add_as =
            |kind| hiprtcLinkAddData(link, kind, image, size, null(), 0, null_mut(), null_mut());
        assert_eq!(
            add_as(HIPRTC_JIT_INPUT_PTX),
            hiprtcResult::HIPRTC_ERROR_INVALID_INPUT
        );
        assert_eq!(
            add_as(HIPRTC_JIT_INPUT_LLVM_BITCODE),
            hiprtcResult::HIPRTC_SUCCESS
        );
        let code = hiprtcLinkComplete(link, &mut null_mut(), &mut 0);
        assert_eq!(code, hiprtcResult::HIPRTC_ERROR_LINKING);
        check!(hiprtcLinkDestroy(link));
    }
}
