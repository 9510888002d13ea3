//! A checked [`Copy3d`] as the parameters of `cuMemcpy3D` and `cudaMemcpy3D`, and back.
//!
//! ```
//! use cuda_sys::pitched::{Copy3d, Extent, Memory, Pos, Volume, check_driver_params, driver_params};
//!
//! let extent = Extent::new(100, 4, 2);
//! let (host, device) = (Volume::tight(extent).unwrap(), Volume::aligned(extent, 512).unwrap());
//! let copy = Copy3d::new(host, Pos::ZERO, device, Pos::ZERO, extent)?;
//! let (data, address) = (vec![0u8; host.len], 0x1000);
//!
//! for params in driver_params(&copy, Memory::Host(data.as_ptr().cast()), Memory::Device(address)) {
//!     assert_eq!(check_driver_params(&params, host.len, device.len), Ok(copy));
//! }
//! # Ok::<(), cuda_sys::pitched::CopyError>(())
//! ```

use core::ffi::c_void;
use core::ptr::{null, null_mut};

use common_types::pitched::vendor::*;
pub use common_types::pitched::{
    Allocation, Axis, Copy3d, CopyError, Extent, MAX_PITCH, Memory, Pos, Side, Volume,
};

use crate::base::driver_copy::*;
use crate::base::runtime_copy::*;

common_types::__runtime_style_copies!(
    cudaMemcpy3DParms,
    cudaPitchedPtr,
    cudaExtent,
    cudaPos,
    cudaMemcpyKind(0..=4),
    ElementsOnBothSides
);

/// The driver's parameters for `copy`, between the allocations that start at `src` and `dst`.
/// Make one call for each, as with [`runtime_params`].
#[inline]
pub fn driver_params(
    copy: &Copy3d,
    src: Memory<*const c_void, CUdeviceptr>,
    dst: Memory<*mut c_void, CUdeviceptr>,
) -> impl Iterator<Item = CUDA_MEMCPY3D> + use<> {
    Pieces::new(copy).map(move |piece| {
        let (srcMemoryType, srcHost, srcDevice) = address_fields(src, piece.src.offset);
        let (dstMemoryType, dstHost, dstDevice) = address_fields(dst, piece.dst.offset);
        CUDA_MEMCPY3D {
            srcXInBytes: piece.src.pos.x,
            srcY: piece.src.pos.y,
            srcZ: piece.src.pos.z,
            srcMemoryType,
            srcHost: srcHost.map_or(null(), |host| host.wrapping_byte_add(piece.src.offset)),
            srcDevice,
            srcPitch: piece.src.pitch,
            srcHeight: piece.src.rows,
            dstXInBytes: piece.dst.pos.x,
            dstY: piece.dst.pos.y,
            dstZ: piece.dst.pos.z,
            dstMemoryType,
            dstHost: dstHost.map_or(null_mut(), |host| host.wrapping_byte_add(piece.dst.offset)),
            dstDevice,
            dstPitch: piece.dst.pitch,
            dstHeight: piece.dst.rows,
            WidthInBytes: piece.extent.width,
            Height: piece.extent.height,
            Depth: piece.extent.depth,
            ..CUDA_MEMCPY3D::default()
        }
    })
}

/// The memory type, the host address as given, and the device address advanced by `offset`.
fn address_fields<H>(
    memory: Memory<H, CUdeviceptr>,
    offset: usize,
) -> (CUmemorytype, Option<H>, CUdeviceptr) {
    let (memory_type, device) = match memory {
        Memory::Host(host) => return (CUmemorytype::CU_MEMORYTYPE_HOST, Some(host), 0),
        Memory::Device(device) => (CUmemorytype::CU_MEMORYTYPE_DEVICE, device),
        Memory::Unified(device) => (CUmemorytype::CU_MEMORYTYPE_UNIFIED, device),
    };
    (
        memory_type,
        None,
        device.wrapping_add(offset as CUdeviceptr),
    )
}

/// The copy that the driver would make for untrusted `params`, or why it must not be asked to.
/// `src` and `dst` describe the memory in the field that each side's memory type selects: the
/// bytes from that address to the end of the allocation, or an [`Allocation::Array`]. Like the
/// driver, this ignores the other two fields.
#[inline]
pub fn check_driver_params(
    params: &CUDA_MEMCPY3D,
    src: impl Into<Allocation>,
    dst: impl Into<Allocation>,
) -> Result<Copy3d, CopyError> {
    let p = params;
    require_zero("srcLOD", p.srcLOD)?;
    require_zero("dstLOD", p.dstLOD)?;
    require_zero("reserved0", p.reserved0.addr())?;
    require_zero("reserved1", p.reserved1.addr())?;
    let (has_array, has_address) = selected(
        "srcMemoryType",
        p.srcMemoryType,
        p.srcHost,
        p.srcDevice,
        p.srcArray,
    )?;
    let src = RawSide {
        has_array,
        has_address,
        pos: Pos::new(p.srcXInBytes, p.srcY, p.srcZ),
        pitch: p.srcPitch,
        rows: p.srcHeight,
        allocation: src.into(),
    };
    let (has_array, has_address) = selected(
        "dstMemoryType",
        p.dstMemoryType,
        p.dstHost,
        p.dstDevice,
        p.dstArray,
    )?;
    let dst = RawSide {
        has_array,
        has_address,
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

/// Whether the field that `memory_type` selects holds an array, and whether it holds an address.
#[inline]
fn selected(
    name: &'static str,
    memory_type: CUmemorytype,
    host: *const c_void,
    device: CUdeviceptr,
    array: CUarray,
) -> Result<(bool, bool), CopyError> {
    match memory_type {
        CUmemorytype::CU_MEMORYTYPE_HOST => Ok((false, !host.is_null())),
        CUmemorytype::CU_MEMORYTYPE_DEVICE | CUmemorytype::CU_MEMORYTYPE_UNIFIED => {
            Ok((false, device != 0))
        }
        CUmemorytype::CU_MEMORYTYPE_ARRAY => Ok((!array.is_null(), false)),
        CUmemorytype(value) => Err(CopyError::BadField {
            name,
            value: value as usize,
        }),
    }
}
