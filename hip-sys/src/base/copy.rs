//! The parameters of 3D copies.

use common_types::scalars::*;

common_types::handles!(
    /// Device memory in a layout of the runtime's choosing, for textures and surfaces. Since 6.4.
    pub type hipArray_t = *mut hipArray;
);

/// A [`hipArray_t`] that a call only reads. Since 6.4.
pub type hipArray_const_t = *const hipArray;
/// An address in device memory. Unlike CUDA's, it is a pointer. Since 6.4.
pub type hipDeviceptr_t = *mut c_void;

common_types::enums!(
    /// The direction of a copy. Since 6.4.
    #[repr(u32)]
    pub enum hipMemcpyKind {
        hipMemcpyHostToHost = 0,
        hipMemcpyHostToDevice = 1,
        hipMemcpyDeviceToHost = 2,
        hipMemcpyDeviceToDevice = 3,
        /// Read from the addresses.
        hipMemcpyDefault = 4,
        /// Device to device by the copy engines, leaving the compute units free.
        hipMemcpyDeviceToDeviceNoCU = 1024,
    }

    /// A kind of memory. The numbers are neither CUDA's nor those of ROCm 5. Since 6.4.
    #[repr(u32)]
    pub enum hipMemoryType {
        /// Host memory that the runtime knows nothing of.
        hipMemoryTypeUnregistered = 0,
        hipMemoryTypeHost = 1,
        hipMemoryTypeDevice = 2,
        hipMemoryTypeManaged = 3,
        hipMemoryTypeArray = 10,
        hipMemoryTypeUnified = 11,
    }
);

common_types::records!(
    /// The size of a box. Since 6.4.
    #[layout(bits64(24, 8), bits32(12, 4))]
    #[derive(Default, Hash, PartialEq, Eq, PartialOrd, Ord)]
    pub struct hipExtent {
        /// In elements where an array takes part, otherwise in bytes.
        #[offset(0, 0)]
        pub width: usize,
        /// In rows.
        #[offset(8, 4)]
        pub height: usize,
        /// In slices.
        #[offset(16, 8)]
        pub depth: usize,
    }

    /// The first corner of a box inside a volume. Since 6.4.
    #[layout(bits64(24, 8), bits32(12, 4))]
    #[derive(Default, Hash, PartialEq, Eq, PartialOrd, Ord)]
    pub struct hipPos {
        /// In elements of an array, or in bytes of a pitched volume.
        #[offset(0, 0)]
        pub x: usize,
        #[offset(8, 4)]
        pub y: usize,
        #[offset(16, 8)]
        pub z: usize,
    }

    /// A volume whose rows may be padded. It does not say how many slices there are. Since 6.4.
    #[layout(bits64(32, 8), bits32(16, 4))]
    #[derive(Hash, PartialEq, Eq, PartialOrd, Ord)]
    pub struct hipPitchedPtr {
        #[offset(0, 0)]
        pub ptr: *mut c_void,
        /// Bytes from one row to the next.
        #[offset(8, 4)]
        pub pitch: usize,
        /// The width that was asked for.
        #[offset(16, 8)]
        pub xsize: usize,
        /// Rows from one slice to the next.
        #[offset(24, 12)]
        pub ysize: usize,
    }

    /// A copy of a box. Each side is either an array or a pitched pointer, with the other left
    /// zero. Since 6.4.
    #[layout(bits64(160, 8), bits32(80, 4))]
    pub struct hipMemcpy3DParms {
        #[offset(0, 0)]
        pub srcArray: hipArray_t,
        #[offset(8, 4)]
        pub srcPos: hipPos,
        #[offset(32, 16)]
        pub srcPtr: hipPitchedPtr,
        #[offset(64, 32)]
        pub dstArray: hipArray_t,
        #[offset(72, 36)]
        pub dstPos: hipPos,
        #[offset(96, 48)]
        pub dstPtr: hipPitchedPtr,
        #[offset(128, 64)]
        pub extent: hipExtent,
        #[offset(152, 76)]
        pub kind: hipMemcpyKind,
    }

    /// A copy of a box in the driver style, measured in bytes, rows and slices. It lacks the two
    /// reserved fields of CUDA's struct. Since 6.4.
    #[layout(bits64(184, 8), bits32(92, 4))]
    pub struct HIP_MEMCPY3D {
        #[offset(0, 0)]
        pub srcXInBytes: usize,
        #[offset(8, 4)]
        pub srcY: usize,
        #[offset(16, 8)]
        pub srcZ: usize,
        /// Must be 0.
        #[offset(24, 12)]
        pub srcLOD: usize,
        #[offset(32, 16)]
        pub srcMemoryType: hipMemoryType,
        #[offset(40, 20)]
        pub srcHost: *const c_void,
        #[offset(48, 24)]
        pub srcDevice: hipDeviceptr_t,
        #[offset(56, 28)]
        pub srcArray: hipArray_t,
        /// Bytes a row; ignored for an array.
        #[offset(64, 32)]
        pub srcPitch: usize,
        /// Rows a slice; ignored for an array.
        #[offset(72, 36)]
        pub srcHeight: usize,
        #[offset(80, 40)]
        pub dstXInBytes: usize,
        #[offset(88, 44)]
        pub dstY: usize,
        #[offset(96, 48)]
        pub dstZ: usize,
        /// Must be 0.
        #[offset(104, 52)]
        pub dstLOD: usize,
        #[offset(112, 56)]
        pub dstMemoryType: hipMemoryType,
        #[offset(120, 60)]
        pub dstHost: *mut c_void,
        #[offset(128, 64)]
        pub dstDevice: hipDeviceptr_t,
        #[offset(136, 68)]
        pub dstArray: hipArray_t,
        /// Bytes a row; ignored for an array.
        #[offset(144, 72)]
        pub dstPitch: usize,
        /// Rows a slice; ignored for an array.
        #[offset(152, 76)]
        pub dstHeight: usize,
        #[offset(160, 80)]
        pub WidthInBytes: usize,
        #[offset(168, 84)]
        pub Height: usize,
        #[offset(176, 88)]
        pub Depth: usize,
    }
);

/// A [`hipExtent`] from its width, height and depth. Since 6.4.
#[inline]
pub const fn make_hipExtent(w: usize, h: usize, d: usize) -> hipExtent {
    hipExtent {
        width: w,
        height: h,
        depth: d,
    }
}

/// A [`hipPos`] from its coordinates. Since 6.4.
#[inline]
pub const fn make_hipPos(x: usize, y: usize, z: usize) -> hipPos {
    hipPos { x, y, z }
}

/// A [`hipPitchedPtr`] from its address, pitch, width and rows a slice. Since 6.4.
#[inline]
pub const fn make_hipPitchedPtr(d: *mut c_void, p: usize, xsz: usize, ysz: usize) -> hipPitchedPtr {
    hipPitchedPtr {
        ptr: d,
        pitch: p,
        xsize: xsz,
        ysize: ysz,
    }
}
