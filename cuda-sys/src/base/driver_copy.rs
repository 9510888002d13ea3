//! The parameters of a 3D copy in the driver API.

use common_types::scalars::*;

/// An address in device memory, as an integer. Since 11.8.
#[cfg(target_pointer_width = "64")]
pub type CUdeviceptr_v2 = c_ulonglong;
/// An address in device memory, as an integer. Since 11.8.
#[cfg(not(target_pointer_width = "64"))]
pub type CUdeviceptr_v2 = c_uint;
/// An address in device memory, as an integer. Since 11.8.
pub type CUdeviceptr = CUdeviceptr_v2;

common_types::handles!(
    /// Device memory in a layout of the driver's choosing, for textures and surfaces. Since 11.8.
    pub type CUarray = *mut CUarray_st;
);

common_types::enums!(
    /// Which kind of memory one side of a copy is, and so which of its fields counts. Since 11.8.
    #[alias(CUmemorytype_enum)]
    #[repr(u32)]
    pub enum CUmemorytype {
        CU_MEMORYTYPE_HOST = 1,
        CU_MEMORYTYPE_DEVICE = 2,
        CU_MEMORYTYPE_ARRAY = 3,
        /// Host or device memory, given in the device field; the driver tells which.
        CU_MEMORYTYPE_UNIFIED = 4,
    }
);

common_types::records!(
    /// A copy of a box between pitched volumes or arrays, measured in bytes, rows and slices.
    /// The driver is not told how large a host volume is. Since 11.8.
    #[alias(CUDA_MEMCPY3D_st, CUDA_MEMCPY3D_v2)]
    #[layout(bits64(200, 8), bits32(100, 4))]
    pub struct CUDA_MEMCPY3D {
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
        pub srcMemoryType: CUmemorytype,
        #[offset(40, 20)]
        pub srcHost: *const c_void,
        #[offset(48, 24)]
        pub srcDevice: CUdeviceptr,
        #[offset(56, 28)]
        pub srcArray: CUarray,
        /// Must be null.
        #[offset(64, 32)]
        pub reserved0: *mut c_void,
        /// Bytes a row; ignored for an array.
        #[offset(72, 36)]
        pub srcPitch: usize,
        /// Rows a slice; ignored for an array.
        #[offset(80, 40)]
        pub srcHeight: usize,
        #[offset(88, 44)]
        pub dstXInBytes: usize,
        #[offset(96, 48)]
        pub dstY: usize,
        #[offset(104, 52)]
        pub dstZ: usize,
        /// Must be 0.
        #[offset(112, 56)]
        pub dstLOD: usize,
        #[offset(120, 60)]
        pub dstMemoryType: CUmemorytype,
        #[offset(128, 64)]
        pub dstHost: *mut c_void,
        #[offset(136, 68)]
        pub dstDevice: CUdeviceptr,
        #[offset(144, 72)]
        pub dstArray: CUarray,
        /// Must be null.
        #[offset(152, 76)]
        pub reserved1: *mut c_void,
        /// Bytes a row; ignored for an array.
        #[offset(160, 80)]
        pub dstPitch: usize,
        /// Rows a slice; ignored for an array.
        #[offset(168, 84)]
        pub dstHeight: usize,
        #[offset(176, 88)]
        pub WidthInBytes: usize,
        #[offset(184, 92)]
        pub Height: usize,
        #[offset(192, 96)]
        pub Depth: usize,
    }
);
