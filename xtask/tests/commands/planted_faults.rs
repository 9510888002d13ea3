//! Each kind of slip is named, by the plain command on the host alone.

use serde_json::Value;

use crate::checkout::{Checkout, fails};

/// The folder, an anchor in one of its files, the text to replace and its replacement; then the
/// item and the aspect that the verifier must name, and a part of each side's value.
type Fault = ([&'static str; 4], [&'static str; 4]);

const DRIVER: &str = "cuda-sys/src/driver";
const RUNTIME: &str = "cuda-sys/src/runtime";
const CUDA_BASE: &str = "cuda-sys/src/base";
const HIP: &str = "hip-sys/src";
const OPENCL: &str = "opencl-sys/src";

#[rustfmt::skip]
const FAULTS: &[Fault] = &[
    // Records.
    ([DRIVER, "pub struct CUipcMemHandle ", "CU_IPC_HANDLE_SIZE", "32"], ["CUipcMemHandle_st", "size", "32", "64"]),
    ([RUNTIME, "pub struct dim3 ", "pub x: c_uint", "pub x: c_int"], ["dim3.x", "type", "c_int", "c_uint"]),
    ([CUDA_BASE, "pub struct CUDA_MEMCPY3D ", "srcHost: *const", "srcHost: *mut"], ["CUDA_MEMCPY3D_st.srcHost", "type", "*mut c_void", "*const c_void"]),
    ([CUDA_BASE, "pub struct CUDA_MEMCPY3D ", "pub srcY:", "pub srcRow:"], ["CUDA_MEMCPY3D_st.srcY", "member", "no such field", "size_t srcY"]),
    ([CUDA_BASE, "pub struct CUDA_MEMCPY3D ", "#[offset(72, 36)]", "#[offset(72, 40)]"], ["CUDA_MEMCPY3D_st.srcPitch", "offset", "40", "36"]),
    ([CUDA_BASE, "bits32(80, 4)", "bits32(80, 4)", "bits32(84, 4)"], ["cudaMemcpy3DParms", "size", "(84, 4)", "(80, 4)"]),
    ([HIP, "pub struct HIP_MEMCPY3D ", "pub Height:", "pub Swapped:"], ["HIP_MEMCPY3D.Swapped", "unknown", "", "no such name"]),
    ([HIP, "pub struct HIP_MEMCPY3D ", "pub Depth:", "pub Height:"], ["HIP_MEMCPY3D.Height", "offset", "176", "168"]),
    ([DRIVER, "#[repr(align(128))]", "align(128)", "align(64)"], ["CUtensorMap_st", "alignment", "64", "128"]),
    ([OPENCL, "pub struct cl_mutable_dispatch_config_khr ", "*const cl_mutable_dispatch_exec_info_khr", "*const cl_mutable_dispatch_arg_khr"],
        ["_cl_mutable_dispatch_config_khr.exec_info_list", "resolved-type", "arg_khr", "exec_info_khr"]),
    // Unions, nameless members and bit-fields.
    ([DRIVER, "pub union CUlaunchAttributeValue ", "union", "struct"], ["CUlaunchAttributeValue_union.priority", "offset", "", "0"]),
    ([RUNTIME, "pub struct cudaChannelFormatDesc ", "struct", "union"], ["cudaChannelFormatDesc", "kind", "a union", "a struct"]),
    ([CUDA_BASE, "pub struct CUmemLocation_localized ", "deviceId: c_uchar", "deviceId: c_schar"], ["CUmemLocation_st::_0::localized.deviceId", "type", "c_schar", "c_uchar"]),
    ([CUDA_BASE, "#[overlays(id)]", "(id)", "(type_)"], ["CUmemLocation_st::_0.localized", "offset", "0", "4"]),
    ([HIP, "#[bits(1, 1)]", "(1, 1)", "(2, 1)"], ["hipDeviceArch_t.hasGlobalFloatAtomicExch", "bits", "4", "2"]),
    ([HIP, "#[bits(3, 1)]", "(3, 1)", "(3, 2)"], ["hipDeviceArch_t.hasSharedFloatAtomicExch", "bits", "24", "8"]),
    // Typedefs and callbacks.
    ([DRIVER, "pub type CUevent =", "CUevent_st", "CUstream_st"], ["CUevent", "resolved-type", "CUstream_st", "CUevent_st"]),
    ([DRIVER, "pub type CUdevice_v1 =", "c_int", "c_long"], ["CUdevice_v1", "type", "c_long", "c_int"]),
    ([DRIVER, "pub type CUhostFn =", "\"system\"", "\"C\""], ["CUhostFn", "convention", "\"C\"", "stdcall"]),
    ([HIP, "pub type hipHostFn_t =", "*mut c_void", "*const c_void"], ["hipHostFn_t", "type", "*const c_void", "*mut c_void"]),
    // Enums and constants.
    ([DRIVER, "CUDA_ERROR_NOT_READY =", "600", "601"], ["CUDA_ERROR_NOT_READY", "value", "601", "600"]),
    ([HIP, "A kind of memory. The numbers", "u32", "i32"], ["hipMemoryType", "resolved-type", "i32", "c_uint"]),
    ([DRIVER, "CU_EVENT_INTERPROCESS =", "CU_EVENT_INTERPROCESS", "CU_EVENT_IPC"], ["CUevent_flags.CU_EVENT_IPC", "unknown", "", "no such name"]),
    ([DRIVER, "CU_EVENT_SCHED_YIELD = 2,", "CU_EVENT_SCHED_YIELD = 2,", ""], ["CU_EVENT_SCHED_YIELD", "undeclared", "nothing", "= 2"]),
    ([OPENCL, "pub const CL_DEVICE_NAME:", "0x102B", "0x102D"], ["CL_DEVICE_NAME", "value", "0x102d", "0x102b"]),
    ([OPENCL, "pub const CL_FLT_EPSILON:", "= ", "= 2.0 * "], ["CL_FLT_EPSILON", "value", "2.38", "1.19"]),
    ([OPENCL, "c\"cl_khr_fp16\"", "fp16", "fp61"], ["CL_KHR_FP16_EXTENSION_NAME", "value", "fp61", "fp16"]),
    ([DRIVER, "pub const CU_STREAM_PER_THREAD:", "2", "3"], ["CU_STREAM_PER_THREAD", "value", "3", "2"]),
    // Functions and symbols.
    ([DRIVER, "/// The options of [`cuEventCreate`]", "extern \"system\"", "extern \"C\""], ["cuEventCreate", "convention", "\"C\"", "stdcall"]),
    ([DRIVER, "pub fn cuMemcpyDtoD_v2(", "dstDevice: CUdeviceptr,", "src: CUdeviceptr,"], ["cuMemcpyDtoD_v2", "parameter-names", "src, srcDevice", "dstDevice, srcDevice"]),
    ([HIP, "pub fn hipDeviceSynchronize(", "-> hipError_t", "-> c_uint"], ["hipDeviceSynchronize", "resolved-type", "u32", "hipError_t"]),
    ([DRIVER, "pub fn cuInit(", "Flags: c_uint", ""], ["cuInit", "type", "fn()", "Flags: c_uint"]),
    ([OPENCL, "pub fn clRetainKernel(", "cl_kernel", "cl_program"], ["clRetainKernel", "type", "cl_program", "cl_kernel"]),
    ([DRIVER, "pub fn cuDeviceGetName(", "c_char", "i8"], ["cuDeviceGetName", "type", "*mut i8", "*mut c_char"]),
    ([DRIVER, "pub fn cuCtxCreate_v2(", "pub fn", "#[alias(cuCtxCreate)] pub fn"], ["cuCtxCreate", "symbol", "cuCtxCreate_v2", "cuCtxCreate_v4"]),
    ([DRIVER, "#[alias(cuMemFree)]", "#[alias(cuMemFree)]", "pub fn cuMemFree(dptr: CUdeviceptr) -> CUresult;"], ["cuMemFree", "symbol", "cuMemFree", "cuMemFree_v2"]),
    ([DRIVER, "(cuMemcpyHtoD_v2_ptds)", "_ptds", "_ptsz"], ["cuMemcpyHtoD_v2_ptsz", "unknown", "", "no such name"]),
    ([CUDA_BASE, "pub const fn make_cudaExtent(", "w: usize, h: usize", "h: usize, w: usize"], ["make_cudaExtent", "parameter-names", "h, w", "w, h"]),
    // Versions and exceptions.
    ([DRIVER, "/// A point in a stream, which", "Since 11.8", "Since 12.0"], ["CUevent", "since", "Since 12.0", "Since 11.8"]),
    ([CUDA_BASE, "/// Since 13.0.", "/// Since 13.0.", ""], ["CUmemLocationType.CU_MEM_LOCATION_TYPE_NONE", "since", "no", "Since 13.0"]),
    (["xtask/exceptions.toml", "\"CUDAAPI\"", "\"CUDAAPI\"", "\"CUDAAPI\", \"cuNothing\""], ["cuNothing", "stale-exception", "", ""]),
    (["xtask/exceptions.toml", "\"cuMemcpyHtoD\"", "\"cuMemcpyHtoD\",", ""], ["cuMemcpyHtoD", "unbound", "", "export"]),
];

fn mismatches(copy: &Checkout, arguments: &[&str]) -> Vec<Value> {
    let output = copy
        .xtask(&["verify-layouts", "--json"])
        .args(arguments)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    let report: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    assert!(
        report["build_error"].is_null(),
        "{}",
        report["build_error"].as_str().unwrap()
    );
    let apis = report["apis"].as_array().unwrap();
    apis.iter()
        .flat_map(|api| api["mismatches"].as_array().unwrap().clone())
        .collect()
}

fn find<'a>(mismatches: &'a [Value], [item, aspect, ours, header]: [&str; 4]) -> Option<&'a Value> {
    let has = |value: &Value, part: &str| value.as_str().unwrap().contains(part);
    mismatches.iter().find(|found| {
        found["item"] == item
            && found["aspect"] == aspect
            && has(&found["ours"], ours)
            && has(&found["header"], header)
    })
}

#[test]
fn one_run_names_every_planted_fault() {
    let copy = Checkout::of_this_workspace();
    let files: Vec<_> = FAULTS
        .iter()
        .map(|([folder, anchor, from, to], _)| copy.edit(folder, anchor, from, to))
        .collect();
    let found = mismatches(&copy, &[]);
    let unnamed: Vec<_> = FAULTS
        .iter()
        .map(|(_, expected)| *expected)
        .filter(|expected| find(&found, *expected).is_none())
        .collect();
    let nearby: Vec<_> = found
        .iter()
        .filter(|found| unnamed.iter().any(|[item, ..]| found["item"] == *item))
        .collect();
    assert!(
        unnamed.is_empty(),
        "not named: {unnamed:?}\nnamed: {nearby:#?}"
    );
    for ((_, expected), file) in FAULTS.iter().zip(files) {
        let location = &find(&found, *expected).unwrap()["location"];
        if let Some(named) = location["file"].as_str() {
            assert_eq!(copy.path(named), file, "{expected:?}");
        }
    }
}

#[test]
fn an_item_that_differs_between_the_majors_cannot_be_shared() {
    let copy = Checkout::of_this_workspace();
    // Version 13's modules become the shared ones.
    for topic in ["device", "memory"] {
        copy.write(
            &format!("{RUNTIME}/shared_{topic}.rs"),
            copy.read(&format!("{RUNTIME}/v13/{topic}.rs"))
                .replace("super::prelude::*", "super::{prelude::*, *}"),
        );
        copy.write(
            &format!("{RUNTIME}/mod.rs"),
            copy.read(&format!("{RUNTIME}/mod.rs")) + &format!("mod shared_{topic};\n"),
        );
        copy.edit(
            &format!("{RUNTIME}/mod.rs"),
            "topics!(",
            "(",
            &format!("(shared_{topic}, "),
        );
        for major in ["v12", "v13"] {
            copy.write(
                &format!("{RUNTIME}/{major}/{topic}.rs"),
                "common_types::functions!(unsafe extern \"system\" {});",
            );
        }
    }
    let found = mismatches(&copy, &["--api", "cuda-runtime"]);
    for expected in [
        ["cudaDeviceProp", "size", "1008", "1032"],
        ["cudaPointerAttributes", "size", "88", "24"],
        [
            "cudaMemPrefetchAsync",
            "resolved-type",
            "",
            "dstDevice: c_int",
        ],
        [
            "cudaGetDeviceProperties",
            "placement",
            "shared",
            "absent from 12",
        ],
    ] {
        assert!(find(&found, expected).is_some(), "not named: {expected:?}");
    }
}

#[test]
fn a_mismatch_says_where_and_gives_both_values() {
    let copy = Checkout::of_this_workspace();
    let file = copy.edit("cuda-sys/src/nvrtc", "NVRTC_ERROR_COMPILATION =", "6", "60");
    let line = std::fs::read_to_string(file)
        .unwrap()
        .lines()
        .position(|line| line.contains("= 60"))
        .unwrap()
        + 1;
    let expected = format!(
        "cuda-sys/src/nvrtc/error.rs:{line}: NVRTC_ERROR_COMPILATION: value\n  ours:   60\n  header: 6\n  in:     nvrtc 12.0, 12.4, 12.9, 13.0, 13.5 on "
    );
    fails(
        &mut copy.xtask(&["verify-layouts", "--api", "nvrtc"]),
        &[&expected, "mismatches with the headers: 1"],
    );
}

#[test]
fn a_slip_that_breaks_the_build_is_still_named() {
    let copy = Checkout::of_this_workspace();
    copy.edit(
        CUDA_BASE,
        "pub struct cudaExtent ",
        "width: usize",
        "width: isize",
    );
    fails(
        &mut copy.xtask(&["verify-layouts", "--api", "cuda-runtime"]),
        &["cudaExtent.width: type", "the crates do not compile"],
    );
}

#[test]
fn what_is_missing_is_listed_with_its_section_and_prototype() {
    let copy = Checkout::of_this_workspace();
    copy.edit(
        "cuda-sys/src/nvrtc",
        "pub fn nvrtcGetPTXSize(",
        "nvrtcGetPTXSize",
        "nvrtcGetPtxSize",
    );
    let listed = "nvrtc: nvrtc.h compilation\n  nvrtcResult nvrtcGetPTXSize(nvrtcProgram prog, size_t *ptxSizeRet);";
    fails(
        &mut copy.xtask(&["verify-layouts", "--api", "nvrtc", "--missing"]),
        &[listed],
    );
}
