//! The memory behind a texture or a surface, and views of it.

use super::*;

common_types::enums!(
    /// Selects the member of [`CUDA_RESOURCE_DESC::res`]. Since 11.8.
    #[alias(CUresourcetype_enum)]
    #[repr(u32)]
    pub enum CUresourcetype {
        CU_RESOURCE_TYPE_ARRAY = 0,
        CU_RESOURCE_TYPE_MIPMAPPED_ARRAY = 1,
        CU_RESOURCE_TYPE_LINEAR = 2,
        CU_RESOURCE_TYPE_PITCH2D = 3,
    }

    /// How a view reinterprets elements: channels × bits, or a block compression. Since 11.8.
    #[alias(CUresourceViewFormat_enum)]
    #[repr(u32)]
    pub enum CUresourceViewFormat {
        /// As the array has them.
        CU_RES_VIEW_FORMAT_NONE = 0x00,
        CU_RES_VIEW_FORMAT_UINT_1X8 = 0x01,
        CU_RES_VIEW_FORMAT_UINT_2X8 = 0x02,
        CU_RES_VIEW_FORMAT_UINT_4X8 = 0x03,
        CU_RES_VIEW_FORMAT_SINT_1X8 = 0x04,
        CU_RES_VIEW_FORMAT_SINT_2X8 = 0x05,
        CU_RES_VIEW_FORMAT_SINT_4X8 = 0x06,
        CU_RES_VIEW_FORMAT_UINT_1X16 = 0x07,
        CU_RES_VIEW_FORMAT_UINT_2X16 = 0x08,
        CU_RES_VIEW_FORMAT_UINT_4X16 = 0x09,
        CU_RES_VIEW_FORMAT_SINT_1X16 = 0x0a,
        CU_RES_VIEW_FORMAT_SINT_2X16 = 0x0b,
        CU_RES_VIEW_FORMAT_SINT_4X16 = 0x0c,
        CU_RES_VIEW_FORMAT_UINT_1X32 = 0x0d,
        CU_RES_VIEW_FORMAT_UINT_2X32 = 0x0e,
        CU_RES_VIEW_FORMAT_UINT_4X32 = 0x0f,
        CU_RES_VIEW_FORMAT_SINT_1X32 = 0x10,
        CU_RES_VIEW_FORMAT_SINT_2X32 = 0x11,
        CU_RES_VIEW_FORMAT_SINT_4X32 = 0x12,
        CU_RES_VIEW_FORMAT_FLOAT_1X16 = 0x13,
        CU_RES_VIEW_FORMAT_FLOAT_2X16 = 0x14,
        CU_RES_VIEW_FORMAT_FLOAT_4X16 = 0x15,
        CU_RES_VIEW_FORMAT_FLOAT_1X32 = 0x16,
        CU_RES_VIEW_FORMAT_FLOAT_2X32 = 0x17,
        CU_RES_VIEW_FORMAT_FLOAT_4X32 = 0x18,
        CU_RES_VIEW_FORMAT_UNSIGNED_BC1 = 0x19,
        CU_RES_VIEW_FORMAT_UNSIGNED_BC2 = 0x1a,
        CU_RES_VIEW_FORMAT_UNSIGNED_BC3 = 0x1b,
        CU_RES_VIEW_FORMAT_UNSIGNED_BC4 = 0x1c,
        CU_RES_VIEW_FORMAT_SIGNED_BC4 = 0x1d,
        CU_RES_VIEW_FORMAT_UNSIGNED_BC5 = 0x1e,
        CU_RES_VIEW_FORMAT_SIGNED_BC5 = 0x1f,
        CU_RES_VIEW_FORMAT_UNSIGNED_BC6H = 0x20,
        CU_RES_VIEW_FORMAT_SIGNED_BC6H = 0x21,
        CU_RES_VIEW_FORMAT_UNSIGNED_BC7 = 0x22,
    }
);

common_types::records!(
    /// The memory behind a texture or a surface. Start from `default()` and assign one member of
    /// `res`, which leaves the reserved bytes 0. Since 11.8.
    #[alias(CUDA_RESOURCE_DESC_st, CUDA_RESOURCE_DESC_v1)]
    #[layout(bits64(144, 8), bits32(136, 4))]
    pub struct CUDA_RESOURCE_DESC {
        pub resType: CUresourcetype,
        pub res: CUDA_RESOURCE_DESC_res,
        /// Must be 0.
        pub flags: c_uint,
    }

    /// The memory, in the member that [`CUDA_RESOURCE_DESC::resType`] selects. Since 11.8.
    #[layout(bits64(128, 8), bits32(128, 4))]
    pub union CUDA_RESOURCE_DESC_res {
        pub array: CUDA_RESOURCE_DESC_res_array,
        pub mipmap: CUDA_RESOURCE_DESC_res_mipmap,
        pub linear: CUDA_RESOURCE_DESC_res_linear,
        pub pitch2D: CUDA_RESOURCE_DESC_res_pitch2D,
        pub reserved: CUDA_RESOURCE_DESC_res_reserved,
    }

    /// An array as a resource: the only kind that a surface takes. Since 11.8.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct CUDA_RESOURCE_DESC_res_array {
        pub hArray: CUarray,
    }

    /// A mipmap as a resource, which is read with normalised coordinates. Since 11.8.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct CUDA_RESOURCE_DESC_res_mipmap {
        pub hMipmappedArray: CUmipmappedArray,
    }

    /// A run of device memory as a 1D texture, with no filtering. Since 11.8.
    #[layout(bits64(24, 8), bits32(16, 4))]
    pub struct CUDA_RESOURCE_DESC_res_linear {
        /// A multiple of the device's texture alignment.
        pub devPtr: CUdeviceptr,
        pub format: CUarray_format,
        pub numChannels: c_uint,
        pub sizeInBytes: usize,
    }

    /// Pitched device memory as a 2D texture. Since 11.8.
    #[layout(bits64(40, 8), bits32(24, 4))]
    pub struct CUDA_RESOURCE_DESC_res_pitch2D {
        /// A multiple of the device's texture alignment.
        pub devPtr: CUdeviceptr,
        pub format: CUarray_format,
        pub numChannels: c_uint,
        /// In elements.
        pub width: usize,
        pub height: usize,
        /// A multiple of the device's texture pitch alignment.
        pub pitchInBytes: usize,
    }

    /// Room for later kinds of resource. Since 11.8.
    #[layout(bits64(128, 4), bits32(128, 4))]
    pub struct CUDA_RESOURCE_DESC_res_reserved {
        pub reserved: [c_int; 32],
    }

    /// Shows a texture only some levels and layers of an array, or another format. Sizes are in
    /// texels of the view, and both ranges include their last. Since 11.8.
    #[alias(CUDA_RESOURCE_VIEW_DESC_st, CUDA_RESOURCE_VIEW_DESC_v1)]
    #[layout(bits64(112, 8), bits32(96, 4))]
    pub struct CUDA_RESOURCE_VIEW_DESC {
        pub format: CUresourceViewFormat,
        pub width: usize,
        pub height: usize,
        pub depth: usize,
        pub firstMipmapLevel: c_uint,
        pub lastMipmapLevel: c_uint,
        pub firstLayer: c_uint,
        pub lastLayer: c_uint,
        pub reserved: [c_uint; 16],
    }
);
