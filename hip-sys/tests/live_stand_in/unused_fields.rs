//! The fields that move no byte of a right copy. The stand-in refuses a wrong value in each.

use hip_sys::*;

use crate::start;

#[test]
#[ignore = "needs HIP's headers: cargo xtask test-live"]
fn c_sees_the_kind_and_the_logical_widths() {
    start();
    let (mut src, mut dst) = ([7_u8; 4], [0_u8; 4]);
    let right = hipMemcpy3DParms {
        srcPtr: make_hipPitchedPtr(src.as_mut_ptr().cast(), 4, 4, 1),
        dstPtr: make_hipPitchedPtr(dst.as_mut_ptr().cast(), 4, 4, 1),
        extent: make_hipExtent(4, 1, 1),
        kind: hipMemcpyKind::hipMemcpyHostToHost,
        ..Default::default()
    };
    let mut all = [right; 4];
    all[1].kind = hipMemcpyKind::hipMemcpyHostToDevice;
    all[2].srcPtr.xsize = 5;
    all[3].dstPtr.xsize = 5;
    // SAFETY: each copies 4 bytes between the two arrays, or nothing.
    let codes = all.map(|params| unsafe { hipMemcpy3D(&params) });
    let expected = [
        hipError_t::hipSuccess,
        hipError_t::hipErrorInvalidMemcpyDirection,
        hipError_t::hipErrorInvalidPitchValue,
        hipError_t::hipErrorInvalidPitchValue,
    ];
    assert_eq!((codes, dst), (expected, src));
}

#[test]
#[ignore = "needs HIP's headers: cargo xtask test-live"]
fn c_sees_the_levels_and_the_arrays_of_a_driver_style_copy() {
    start();
    let (src, mut dst) = ([7_u8; 4], [0_u8; 4]);
    let right = HIP_MEMCPY3D {
        srcMemoryType: hipMemoryType::hipMemoryTypeHost,
        srcHost: src.as_ptr().cast(),
        srcPitch: 4,
        srcHeight: 1,
        dstMemoryType: hipMemoryType::hipMemoryTypeHost,
        dstHost: dst.as_mut_ptr().cast(),
        dstPitch: 4,
        dstHeight: 1,
        WidthInBytes: 4,
        Height: 1,
        Depth: 1,
        ..Default::default()
    };
    let mut wrong = [right; 4];
    wrong[0].srcLOD = 1;
    wrong[1].dstLOD = 1;
    wrong[2].srcArray = std::ptr::without_provenance_mut(8);
    wrong[3].dstArray = std::ptr::without_provenance_mut(8);
    // SAFETY: each copies 4 bytes between the two arrays, or nothing.
    unsafe {
        let codes = wrong.map(|params| hipDrvMemcpy3D(&params));
        assert_eq!(codes, [hipError_t::hipErrorNotSupported; 4]);
        check!(hipDrvMemcpy3D(&right));
    }
    assert_eq!(dst, src);
}
