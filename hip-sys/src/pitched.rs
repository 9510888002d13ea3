//! A checked [`Copy3d`] as the parameters of `hipMemcpy3D` and `hipDrvMemcpy3D`, and back.
//!
//! ```
//! use hip_sys::hipMemcpyKind;
//! use hip_sys::pitched::{Copy3d, Extent, Pos, Volume, check_runtime_params, runtime_params};
//!
//! let extent = Extent::new(100, 4, 2);
//! let (tight, padded) = (Volume::tight(extent).unwrap(), Volume::aligned(extent, 256).unwrap());
//! let copy = Copy3d::new(tight, Pos::ZERO, padded, Pos::ZERO, extent)?;
//! let (src, mut dst) = (vec![0u8; tight.len], vec![0u8; padded.len]);
//!
//! let kind = hipMemcpyKind::hipMemcpyHostToHost;
//! for params in runtime_params(&copy, src.as_ptr().cast(), dst.as_mut_ptr().cast(), kind) {
//!     assert_eq!(check_runtime_params(&params, tight.len, padded.len), Ok(copy));
//! }
//! # Ok::<(), hip_sys::pitched::CopyError>(())
//! ```

use core::ffi::c_void;

use common_types::pitched::vendor::*;
pub use common_types::pitched::{
    Allocation, Axis, Copy3d, CopyError, Extent, MAX_PITCH, Memory, Pos, Side, Volume,
};

use crate::base::copy::*;

common_types::__runtime_style_copies!(
    hipMemcpy3DParms,
    hipPitchedPtr,
    hipExtent,
    hipPos,
    hipMemcpyKind(0..=4 | 1024),
    Elements
);

/// The driver-style parameters for `copy`, between the allocations that start at `src` and `dst`.
/// Make one call for each, as with [`runtime_params`].
#[inline]
pub fn driver_params(
    copy: &Copy3d,
    src: Memory<*const c_void, hipDeviceptr_t>,
    dst: Memory<*mut c_void, hipDeviceptr_t>,
) -> impl Iterator<Item = HIP_MEMCPY3D> + use<> {
    let (srcMemoryType, src) = type_and_address(src, <*const c_void>::cast_mut);
    let (dstMemoryType, dst) = type_and_address(dst, |host| host);
    Pieces::new(copy).map(move |piece| {
        // HIP treats pinned host memory as device memory and may then read the other address
        // field, so both hold the address.
        let src = src.wrapping_byte_add(piece.src.offset);
        let dst = dst.wrapping_byte_add(piece.dst.offset);
        HIP_MEMCPY3D {
            srcXInBytes: piece.src.pos.x,
            srcY: piece.src.pos.y,
            srcZ: piece.src.pos.z,
            srcMemoryType,
            srcHost: src,
            srcDevice: src,
            srcPitch: piece.src.pitch,
            srcHeight: piece.src.rows,
            dstXInBytes: piece.dst.pos.x,
            dstY: piece.dst.pos.y,
            dstZ: piece.dst.pos.z,
            dstMemoryType,
            dstHost: dst,
            dstDevice: dst,
            dstPitch: piece.dst.pitch,
            dstHeight: piece.dst.rows,
            WidthInBytes: piece.extent.width,
            Height: piece.extent.height,
            Depth: piece.extent.depth,
            ..HIP_MEMCPY3D::default()
        }
    })
}

fn type_and_address<H>(
    memory: Memory<H, hipDeviceptr_t>,
    to_address: fn(H) -> *mut c_void,
) -> (hipMemoryType, *mut c_void) {
    match memory {
        Memory::Host(host) => (hipMemoryType::hipMemoryTypeHost, to_address(host)),
        Memory::Device(device) => (hipMemoryType::hipMemoryTypeDevice, device),
        Memory::Unified(device) => (hipMemoryType::hipMemoryTypeUnified, device),
    }
}

/// The copy that HIP would make for untrusted `params`, or why it must not be asked to. `src` and
/// `dst` describe the memory in the field that each side's memory type selects: the bytes from
/// that address to the end of the allocation, or an [`Allocation::Array`]. HIP may read the other
/// fields too, so they must be null or name the same address.
#[inline]
pub fn check_driver_params(
    params: &HIP_MEMCPY3D,
    src: impl Into<Allocation>,
    dst: impl Into<Allocation>,
) -> Result<Copy3d, CopyError> {
    let p = params;
    require_zero("srcLOD", p.srcLOD)?;
    require_zero("dstLOD", p.dstLOD)?;
    let src = RawSide {
        has_array: !p.srcArray.is_null(),
        has_address: has_address(
            Side::Source,
            p.srcMemoryType,
            p.srcHost,
            p.srcDevice,
            p.srcArray,
        )?,
        pos: Pos::new(p.srcXInBytes, p.srcY, p.srcZ),
        pitch: p.srcPitch,
        rows: p.srcHeight,
        allocation: src.into(),
    };
    let dst = RawSide {
        has_array: !p.dstArray.is_null(),
        has_address: has_address(
            Side::Destination,
            p.dstMemoryType,
            p.dstHost,
            p.dstDevice,
            p.dstArray,
        )?,
        pos: Pos::new(p.dstXInBytes, p.dstY, p.dstZ),
        pitch: p.dstPitch,
        rows: p.dstHeight,
        allocation: dst.into(),
    };
    check_raw(
        src,
        dst,
        Extent::new(p.WidthInBytes, p.Height, p.Depth),
        ArrayUnit::Bytes,
    )
}

/// Whether a side holds an address. The field that `memory_type` selects must not be null, and
/// two addresses must agree.
#[inline]
fn has_address(
    side: Side,
    memory_type: hipMemoryType,
    host: *const c_void,
    device: *const c_void,
    array: hipArray_t,
) -> Result<bool, CopyError> {
    let is_missing = match memory_type {
        hipMemoryType::hipMemoryTypeHost => host.is_null(),
        hipMemoryType::hipMemoryTypeDevice | hipMemoryType::hipMemoryTypeUnified => {
            device.is_null()
        }
        hipMemoryType::hipMemoryTypeArray => array.is_null(),
        hipMemoryType(value) => {
            let name = match side {
                Side::Source => "srcMemoryType",
                Side::Destination => "dstMemoryType",
            };
            return Err(CopyError::BadField {
                name,
                value: value as usize,
            });
        }
    };
    if is_missing {
        Err(CopyError::NoMemory { side })
    } else if !host.is_null() && !device.is_null() && host != device {
        Err(CopyError::AmbiguousMemory { side })
    } else {
        Ok(!host.is_null() || !device.is_null())
    }
}
