//! Pitched volumes and arrays, on whichever library `crate::start` loads.

use std::ptr::null_mut;

use hip_sys::pitched::Extent;
use hip_sys::*;

use crate::sample_box::*;

fn pitched(bytes: &mut [u8], extent: Extent) -> hipPitchedPtr {
    make_hipPitchedPtr(
        bytes.as_mut_ptr().cast(),
        extent.width,
        extent.width,
        extent.height,
    )
}

/// A device volume of [`WHOLE`] that holds `data`.
fn upload(data: &mut [u8]) -> hipPitchedPtr {
    crate::start();
    let mut device = hipPitchedPtr::default();
    // SAFETY: both volumes have the extent that is copied.
    unsafe {
        check!(hipMalloc3D(&mut device, WHOLE.into()));
        check!(hipMemcpy3D(&hipMemcpy3DParms {
            srcPtr: pitched(data, WHOLE),
            dstPtr: device,
            extent: WHOLE.into(),
            kind: hipMemcpyKind::hipMemcpyHostToDevice,
            ..Default::default()
        }));
    }
    assert!(device.pitch > WHOLE.width, "{device:?}");
    assert_eq!((device.xsize, device.ysize), (WHOLE.width, WHOLE.height));
    device
}

#[test]
#[ignore = "needs the stand-in or an AMD GPU: cargo xtask test-live or test-gpu"]
fn a_box_comes_back_from_a_pitched_volume() {
    let (mut data, mut target) = (random(1, WHOLE), random(2, TARGET));
    let expected = with_part(&data, &target);
    let device = upload(&mut data);
    // SAFETY: `with_part` has checked that the box fits both volumes.
    unsafe {
        check!(hipMemcpy3D(&hipMemcpy3DParms {
            srcPtr: device,
            srcPos: FROM.into(),
            dstPtr: pitched(&mut target, TARGET),
            dstPos: TO.into(),
            extent: PART.into(),
            kind: hipMemcpyKind::hipMemcpyDeviceToHost,
            ..Default::default()
        }));
        check!(hipFree(device.ptr));
    }
    assert_eq!(target, expected);
}

#[test]
#[ignore = "needs the stand-in or an AMD GPU: cargo xtask test-live or test-gpu"]
fn a_box_comes_back_through_the_driver_style_copy() {
    let (mut data, mut target) = (random(3, WHOLE), random(4, TARGET));
    let expected = with_part(&data, &target);
    let device = upload(&mut data);
    // SAFETY: `with_part` has checked that the box fits both volumes.
    unsafe {
        check!(hipDrvMemcpy3D(&HIP_MEMCPY3D {
            srcXInBytes: FROM.x,
            srcY: FROM.y,
            srcZ: FROM.z,
            srcMemoryType: hipMemoryType::hipMemoryTypeDevice,
            srcDevice: device.ptr,
            srcPitch: device.pitch,
            srcHeight: device.ysize,
            dstXInBytes: TO.x,
            dstY: TO.y,
            dstZ: TO.z,
            dstMemoryType: hipMemoryType::hipMemoryTypeHost,
            dstHost: target.as_mut_ptr().cast(),
            dstPitch: TARGET.width,
            dstHeight: TARGET.height,
            WidthInBytes: PART.width,
            Height: PART.height,
            Depth: PART.depth,
            ..Default::default()
        }));
        check!(hipFree(device.ptr));
    }
    assert_eq!(target, expected);
}

#[test]
#[ignore = "needs the stand-in or an AMD GPU: cargo xtask test-live or test-gpu"]
fn a_fill_stops_at_its_extent() {
    let (mut expected, mut actual) = (random(5, WHOLE), random(6, WHOLE));
    let device = upload(&mut expected);
    let filled = make_hipExtent(40, WHOLE.height, 3);
    let rows = expected.chunks_mut(WHOLE.width);
    for row in rows.take(filled.height * filled.depth) {
        row[..filled.width].fill(0xab);
    }
    // SAFETY: the fill is inside the device volume, and both volumes have the extent copied.
    unsafe {
        check!(hipMemset3D(device, 0xab, filled));
        check!(hipMemcpy3D(&hipMemcpy3DParms {
            srcPtr: device,
            dstPtr: pitched(&mut actual, WHOLE),
            extent: WHOLE.into(),
            kind: hipMemcpyKind::hipMemcpyDeviceToHost,
            ..Default::default()
        }));
        check!(hipFree(device.ptr));
    }
    assert_eq!(actual, expected);
}

#[test]
#[ignore = "needs the stand-in or an AMD GPU with images: cargo xtask test-live or test-gpu"]
fn a_box_comes_back_from_an_array_that_counts_in_elements() {
    crate::start();
    let (mut data, mut target) = (random(7, WHOLE), random(8, TARGET));
    let expected = with_part(&data, &target);
    let in_elements =
        |extent: Extent| make_hipExtent(extent.width / 4, extent.height, extent.depth);
    let format = hipChannelFormatDesc {
        x: 8,
        y: 8,
        z: 8,
        w: 8,
        f: hipChannelFormatKind::hipChannelFormatKindUnsigned,
    };
    let mut array = null_mut();
    // SAFETY: the array is as large as `data`, and `with_part` has checked that the box fits.
    unsafe {
        check!(hipMalloc3DArray(&mut array, &format, in_elements(WHOLE), 0));
        check!(hipMemcpy3D(&hipMemcpy3DParms {
            srcPtr: pitched(&mut data, WHOLE),
            dstArray: array,
            extent: in_elements(WHOLE),
            kind: hipMemcpyKind::hipMemcpyHostToDevice,
            ..Default::default()
        }));
        check!(hipMemcpy3D(&hipMemcpy3DParms {
            srcArray: array,
            srcPos: make_hipPos(FROM.x / 4, FROM.y, FROM.z),
            dstPtr: pitched(&mut target, TARGET),
            dstPos: TO.into(),
            extent: in_elements(PART),
            kind: hipMemcpyKind::hipMemcpyDeviceToHost,
            ..Default::default()
        }));
        check!(hipFreeArray(array));
    }
    assert_eq!(target, expected);
}
