//! Arrays and mipmapped arrays, whose layout is the runtime's own.

use super::*;

/// A stack of ever smaller arrays. Since 6.4.
pub type hipMipmappedArray_t = *mut hipMipmappedArray;
/// A [`hipMipmappedArray_t`] that a call only reads. Since 6.4.
pub type hipMipmappedArray_const_t = *const hipMipmappedArray;
/// The driver-style name of [`hipMipmappedArray_t`]. Since 6.4.
pub type hipmipmappedArray = hipMipmappedArray_t;

pub const hipArrayDefault: c_uint = 0x0;
/// The depth counts layers of 1D or 2D arrays. Since 6.4.
pub const hipArrayLayered: c_uint = 0x1;
/// A surface may be made from the array. Since 6.4.
pub const hipArraySurfaceLoadStore: c_uint = 0x2;
/// Each six square layers are the faces of a cube. Since 6.4.
pub const hipArrayCubemap: c_uint = 0x4;
/// Kernels may gather from a texture of the array. Since 6.4.
pub const hipArrayTextureGather: c_uint = 0x8;

common_types::enums!(
    /// How the bits of a channel are read. Since 6.4.
    #[repr(u32)]
    pub enum hipChannelFormatKind {
        hipChannelFormatKindSigned = 0,
        hipChannelFormatKindUnsigned = 1,
        hipChannelFormatKindFloat = 2,
        hipChannelFormatKindNone = 3,
    }

    /// The type of one channel, in the driver style. Since 6.4.
    #[repr(u32)]
    pub enum hipArray_Format {
        HIP_AD_FORMAT_UNSIGNED_INT8 = 0x01,
        HIP_AD_FORMAT_UNSIGNED_INT16 = 0x02,
        HIP_AD_FORMAT_UNSIGNED_INT32 = 0x03,
        HIP_AD_FORMAT_SIGNED_INT8 = 0x08,
        HIP_AD_FORMAT_SIGNED_INT16 = 0x09,
        HIP_AD_FORMAT_SIGNED_INT32 = 0x0a,
        HIP_AD_FORMAT_HALF = 0x10,
        HIP_AD_FORMAT_FLOAT = 0x20,
    }
);

common_types::records!(
    /// An element's format: the bits in each of four channels, 0 for an absent one. Since 6.4.
    #[layout(bits64(20, 4), bits32(20, 4))]
    pub struct hipChannelFormatDesc {
        pub x: c_int,
        pub y: c_int,
        pub z: c_int,
        pub w: c_int,
        pub f: hipChannelFormatKind,
    }

    /// The shape and format of a 1D or 2D array, in elements. Since 6.4.
    #[layout(bits64(24, 8), bits32(16, 4))]
    pub struct HIP_ARRAY_DESCRIPTOR {
        pub Width: usize,
        /// 0 for a 1D array.
        pub Height: usize,
        pub Format: hipArray_Format,
        /// 1, 2 or 4.
        pub NumChannels: c_uint,
    }

    /// The shape and format of any array, in elements. Unused dimensions are 0. Since 6.4.
    #[layout(bits64(40, 8), bits32(24, 4))]
    pub struct HIP_ARRAY3D_DESCRIPTOR {
        pub Width: usize,
        pub Height: usize,
        pub Depth: usize,
        pub Format: hipArray_Format,
        /// 1, 2 or 4.
        pub NumChannels: c_uint,
        /// [`hipArrayLayered`] and its kin.
        pub Flags: c_uint,
    }

    /// What a [`hipMipmappedArray_t`] points to. The runtime owns it and fills it in. Since 6.4.
    #[layout(bits64(64, 8), bits32(60, 4))]
    pub struct hipMipmappedArray {
        pub data: *mut c_void,
        pub desc: hipChannelFormatDesc,
        pub type_: c_uint,
        pub width: c_uint,
        pub height: c_uint,
        pub depth: c_uint,
        pub min_mipmap_level: c_uint,
        pub max_mipmap_level: c_uint,
        pub flags: c_uint,
        pub format: hipArray_Format,
        pub num_channels: c_uint,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// A [`hipChannelFormatDesc`] of these five values, with or without a runtime. Since 6.4.
        #[missing(|_| hipChannelFormatDesc { x, y, z, w, f })]
        pub fn hipCreateChannelDesc(
            x: c_int,
            y: c_int,
            z: c_int,
            w: c_int,
            f: hipChannelFormatKind,
        ) -> hipChannelFormatDesc;

        /// Allocates a 2D array, or a 1D one if `height` is 0. Sizes count elements. Since 6.4.
        pub fn hipMallocArray(
            array: *mut hipArray_t,
            desc: *const hipChannelFormatDesc,
            width: usize,
            height: usize,
            flags: c_uint,
        ) -> hipError_t;

        /// Allocates an array of up to three dimensions. The extent counts elements. Since 6.4.
        pub fn hipMalloc3DArray(
            array: *mut hipArray_t,
            desc: *const hipChannelFormatDesc,
            extent: hipExtent,
            flags: c_uint,
        ) -> hipError_t;

        /// Releases an array, which no texture or surface may use any more. Since 6.4.
        pub fn hipFreeArray(array: hipArray_t) -> hipError_t;

        /// Reads back the format, extent and flags that an array was made with. Since 6.4.
        pub fn hipArrayGetInfo(
            desc: *mut hipChannelFormatDesc,
            extent: *mut hipExtent,
            flags: *mut c_uint,
            array: hipArray_t,
        ) -> hipError_t;

        /// Gives the format of an array's elements. Since 6.4.
        pub fn hipGetChannelDesc(
            desc: *mut hipChannelFormatDesc,
            array: hipArray_const_t,
        ) -> hipError_t;

        /// The driver-style [`hipMallocArray`]. Since 6.4.
        pub fn hipArrayCreate(
            pHandle: *mut hipArray_t,
            pAllocateArray: *const HIP_ARRAY_DESCRIPTOR,
        ) -> hipError_t;

        /// The driver-style [`hipMalloc3DArray`]. Since 6.4.
        pub fn hipArray3DCreate(
            array: *mut hipArray_t,
            pAllocateArray: *const HIP_ARRAY3D_DESCRIPTOR,
        ) -> hipError_t;

        /// The driver-style [`hipFreeArray`]. Since 6.4.
        pub fn hipArrayDestroy(array: hipArray_t) -> hipError_t;

        /// Reads back the shape and format of a 1D or 2D array. Since 6.4.
        pub fn hipArrayGetDescriptor(
            pArrayDescriptor: *mut HIP_ARRAY_DESCRIPTOR,
            array: hipArray_t,
        ) -> hipError_t;

        /// Reads back the shape, format and flags of any array. Since 6.4.
        pub fn hipArray3DGetDescriptor(
            pArrayDescriptor: *mut HIP_ARRAY3D_DESCRIPTOR,
            array: hipArray_t,
        ) -> hipError_t;

        /// Allocates `numLevels` arrays, the first of `extent` and each next one half as large in
        /// every dimension. Since 6.4.
        pub fn hipMallocMipmappedArray(
            mipmappedArray: *mut hipMipmappedArray_t,
            desc: *const hipChannelFormatDesc,
            extent: hipExtent,
            numLevels: c_uint,
            flags: c_uint,
        ) -> hipError_t;

        /// Releases a mipmapped array with all its levels. Since 6.4.
        pub fn hipFreeMipmappedArray(mipmappedArray: hipMipmappedArray_t) -> hipError_t;

        /// Gives one level as an array, 0 being the largest. Since 6.4.
        pub fn hipGetMipmappedArrayLevel(
            levelArray: *mut hipArray_t,
            mipmappedArray: hipMipmappedArray_const_t,
            level: c_uint,
        ) -> hipError_t;

        /// The driver-style [`hipMallocMipmappedArray`]. Since 6.4.
        pub fn hipMipmappedArrayCreate(
            pHandle: *mut hipMipmappedArray_t,
            pMipmappedArrayDesc: *mut HIP_ARRAY3D_DESCRIPTOR,
            numMipmapLevels: c_uint,
        ) -> hipError_t;

        /// The driver-style [`hipFreeMipmappedArray`]. Since 6.4.
        pub fn hipMipmappedArrayDestroy(hMipmappedArray: hipMipmappedArray_t) -> hipError_t;

        /// The driver-style [`hipGetMipmappedArrayLevel`]. Since 6.4.
        pub fn hipMipmappedArrayGetLevel(
            pLevelArray: *mut hipArray_t,
            hMipMappedArray: hipMipmappedArray_t,
            level: c_uint,
        ) -> hipError_t;
    }
);
