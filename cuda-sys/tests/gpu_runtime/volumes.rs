//! Pitched volumes and arrays.

use std::ptr::null_mut;

use cuda_sys::pitched::{Allocation, Extent, check_runtime_params};
use cuda_sys::runtime::*;

use crate::sample_box::*;
use crate::support::start;

fn pitched(bytes: &mut [u8], extent: Extent) -> cudaPitchedPtr {
    make_cudaPitchedPtr(
        bytes.as_mut_ptr().cast(),
        extent.width,
        extent.width,
        extent.height,
    )
}

/// A device volume of [`WHOLE`] that holds `data`.
fn upload(data: &mut [u8]) -> cudaPitchedPtr {
    start();
    let mut device = cudaPitchedPtr::default();
    // SAFETY: both volumes have the extent that is copied.
    unsafe {
        check!(cudaMalloc3D(&mut device, WHOLE.into()));
        check!(cudaMemcpy3D(&cudaMemcpy3DParms {
            srcPtr: pitched(data, WHOLE),
            dstPtr: device,
            extent: WHOLE.into(),
            kind: cudaMemcpyKind::cudaMemcpyHostToDevice,
            ..Default::default()
        }));
    }
    assert!(device.pitch > WHOLE.width, "{device:?}");
    assert_eq!((device.xsize, device.ysize), (WHOLE.width, WHOLE.height));
    device
}

#[test]
#[ignore = "needs an NVIDIA GPU: cargo xtask test-gpu"]
fn a_box_comes_back_from_a_pitched_volume() {
    let (mut data, mut target) = (random(1, WHOLE), random(2, TARGET));
    let expected = with_part(&data, &target);
    let device = upload(&mut data);
    // SAFETY: `with_part` has checked that the box fits both volumes.
    unsafe {
        check!(cudaMemcpy3D(&cudaMemcpy3DParms {
            srcPtr: device,
            srcPos: FROM.into(),
            dstPtr: pitched(&mut target, TARGET),
            dstPos: TO.into(),
            extent: PART.into(),
            kind: cudaMemcpyKind::cudaMemcpyDeviceToHost,
            ..Default::default()
        }));
        check!(cudaFree(device.ptr));
    }
    assert_eq!(target, expected);
}

#[test]
#[ignore = "needs an NVIDIA GPU: cargo xtask test-gpu"]
fn a_fill_stops_at_its_extent() {
    let (mut expected, mut actual) = (random(3, WHOLE), random(4, WHOLE));
    let device = upload(&mut expected);
    let filled = make_cudaExtent(41, 5, 3);
    for slice in expected
        .chunks_mut(WHOLE.width * WHOLE.height)
        .take(filled.depth)
    {
        for row in slice.chunks_mut(WHOLE.width).take(filled.height) {
            row[..filled.width].fill(0xab);
        }
    }
    // SAFETY: the fill is inside the device volume, and both volumes have the extent copied.
    unsafe {
        check!(cudaMemset3D(device, 0xab, filled));
        check!(cudaMemcpy3D(&cudaMemcpy3DParms {
            srcPtr: device,
            dstPtr: pitched(&mut actual, WHOLE),
            extent: WHOLE.into(),
            kind: cudaMemcpyKind::cudaMemcpyDeviceToHost,
            ..Default::default()
        }));
        check!(cudaFree(device.ptr));
    }
    assert_eq!(actual, expected);
}

#[test]
#[ignore = "needs an NVIDIA GPU: cargo xtask test-gpu"]
fn a_box_comes_back_from_an_array_that_counts_in_elements() {
    let (mut data, mut target) = (random(5, WHOLE), random(6, TARGET));
    let expected = with_part(&data, &target);
    let device = upload(&mut data);
    let in_elements =
        |extent: Extent| make_cudaExtent(extent.width / 4, extent.height, extent.depth);
    let kind = cudaChannelFormatKind::cudaChannelFormatKindUnsigned;
    let (mut array, mut seen, mut extent, mut flags) = (
        null_mut(),
        cudaChannelFormatDesc::default(),
        cudaExtent::default(),
        1,
    );
    // SAFETY: the array is as large as the device volume, and the outputs are locals.
    unsafe {
        let format = cudaCreateChannelDesc(16, 16, 0, 0, kind);
        check!(cudaMalloc3DArray(
            &mut array,
            &format,
            in_elements(WHOLE),
            0
        ));
        check!(cudaArrayGetInfo(&mut seen, &mut extent, &mut flags, array));
        check!(cudaMemcpy3D(&cudaMemcpy3DParms {
            srcPtr: device,
            dstArray: array,
            extent: in_elements(WHOLE),
            kind: cudaMemcpyKind::cudaMemcpyDeviceToDevice,
            ..Default::default()
        }));
    }
    assert_eq!(
        (seen.x, seen.y, seen.z, seen.w, seen.f),
        (16, 16, 0, 0, kind)
    );
    assert_eq!((extent, flags), (in_elements(WHOLE), 0));

    let params = cudaMemcpy3DParms {
        srcArray: array,
        srcPos: make_cudaPos(FROM.x / 4, FROM.y, FROM.z),
        dstPtr: pitched(&mut target, TARGET),
        // With an array on either side, this x is in elements too.
        dstPos: make_cudaPos(TO.x / 4, TO.y, TO.z),
        extent: in_elements(PART),
        kind: cudaMemcpyKind::cudaMemcpyDeviceToHost,
        ..Default::default()
    };
    // The check for untrusted parameters must read the units as the runtime does.
    let source = Allocation::Array {
        element_size: 4,
        extent: extent.into(),
    };
    assert_eq!(
        check_runtime_params(&params, source, target.len()),
        Ok(copy_of_part())
    );
    // SAFETY: the box fits the array and the host volume, as just checked.
    unsafe {
        check!(cudaMemcpy3D(&params));
        check!(cudaFreeArray(array));
        check!(cudaFree(device.ptr));
    }
    assert_eq!(target, expected);
}
