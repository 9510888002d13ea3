//! The element formats of arrays.

common_types::enums!(
    /// How an array stores its elements. The first eight give the type of one channel, and leave
    /// the count to `NumChannels`; the rest fix both. Since 11.8.
    #[alias(CUarray_format_enum)]
    #[repr(u32)]
    pub enum CUarray_format {
        CU_AD_FORMAT_UNSIGNED_INT8 = 0x01,
        CU_AD_FORMAT_UNSIGNED_INT16 = 0x02,
        CU_AD_FORMAT_UNSIGNED_INT32 = 0x03,
        CU_AD_FORMAT_SIGNED_INT8 = 0x08,
        CU_AD_FORMAT_SIGNED_INT16 = 0x09,
        CU_AD_FORMAT_SIGNED_INT32 = 0x0a,
        CU_AD_FORMAT_HALF = 0x10,
        CU_AD_FORMAT_FLOAT = 0x20,
        /// Since 12.9.
        CU_AD_FORMAT_UNORM_INT_101010_2 = 0x50,
        /// Since 13.5.
        CU_AD_FORMAT_UINT8_PACKED_422 = 0x51,
        /// Since 13.5.
        CU_AD_FORMAT_UINT8_PACKED_444 = 0x52,
        /// Since 13.5.
        CU_AD_FORMAT_UINT8_SEMIPLANAR_420 = 0x53,
        /// Since 13.5.
        CU_AD_FORMAT_UINT16_SEMIPLANAR_420 = 0x54,
        /// Since 13.5.
        CU_AD_FORMAT_UINT8_SEMIPLANAR_422 = 0x55,
        /// Since 13.5.
        CU_AD_FORMAT_UINT16_SEMIPLANAR_422 = 0x56,
        /// Since 13.5.
        CU_AD_FORMAT_UINT8_SEMIPLANAR_444 = 0x57,
        /// Since 13.5.
        CU_AD_FORMAT_UINT16_SEMIPLANAR_444 = 0x58,
        /// Since 13.5.
        CU_AD_FORMAT_UINT8_PLANAR_420 = 0x59,
        /// Since 13.5.
        CU_AD_FORMAT_UINT16_PLANAR_420 = 0x5a,
        /// Since 13.5.
        CU_AD_FORMAT_UINT8_PLANAR_422 = 0x5b,
        /// Since 13.5.
        CU_AD_FORMAT_UINT16_PLANAR_422 = 0x5c,
        /// Since 13.5.
        CU_AD_FORMAT_UINT8_PLANAR_444 = 0x5d,
        /// Since 13.5.
        CU_AD_FORMAT_UINT16_PLANAR_444 = 0x5e,
        CU_AD_FORMAT_BC1_UNORM = 0x91,
        CU_AD_FORMAT_BC1_UNORM_SRGB = 0x92,
        CU_AD_FORMAT_BC2_UNORM = 0x93,
        CU_AD_FORMAT_BC2_UNORM_SRGB = 0x94,
        CU_AD_FORMAT_BC3_UNORM = 0x95,
        CU_AD_FORMAT_BC3_UNORM_SRGB = 0x96,
        CU_AD_FORMAT_BC4_UNORM = 0x97,
        CU_AD_FORMAT_BC4_SNORM = 0x98,
        CU_AD_FORMAT_BC5_UNORM = 0x99,
        CU_AD_FORMAT_BC5_SNORM = 0x9a,
        CU_AD_FORMAT_BC6H_UF16 = 0x9b,
        CU_AD_FORMAT_BC6H_SF16 = 0x9c,
        CU_AD_FORMAT_BC7_UNORM = 0x9d,
        CU_AD_FORMAT_BC7_UNORM_SRGB = 0x9e,
        /// Since 12.9.
        CU_AD_FORMAT_P010 = 0x9f,
        /// Since 12.9.
        CU_AD_FORMAT_P016 = 0xa1,
        /// Since 12.9.
        CU_AD_FORMAT_NV16 = 0xa2,
        /// Since 12.9.
        CU_AD_FORMAT_P210 = 0xa3,
        /// Since 12.9.
        CU_AD_FORMAT_P216 = 0xa4,
        /// Since 12.9.
        CU_AD_FORMAT_YUY2 = 0xa5,
        /// Since 12.9.
        CU_AD_FORMAT_Y210 = 0xa6,
        /// Since 12.9.
        CU_AD_FORMAT_Y216 = 0xa7,
        /// Since 12.9.
        CU_AD_FORMAT_AYUV = 0xa8,
        /// Since 12.9.
        CU_AD_FORMAT_Y410 = 0xa9,
        CU_AD_FORMAT_NV12 = 0xb0,
        /// Since 12.9.
        CU_AD_FORMAT_Y416 = 0xb1,
        /// Since 12.9.
        CU_AD_FORMAT_Y444_PLANAR8 = 0xb2,
        /// Since 12.9.
        CU_AD_FORMAT_Y444_PLANAR10 = 0xb3,
        /// Since 12.9.
        CU_AD_FORMAT_YUV444_8bit_SemiPlanar = 0xb4,
        /// Since 12.9.
        CU_AD_FORMAT_YUV444_16bit_SemiPlanar = 0xb5,
        CU_AD_FORMAT_UNORM_INT8X1 = 0xc0,
        CU_AD_FORMAT_UNORM_INT8X2 = 0xc1,
        CU_AD_FORMAT_UNORM_INT8X4 = 0xc2,
        CU_AD_FORMAT_UNORM_INT16X1 = 0xc3,
        CU_AD_FORMAT_UNORM_INT16X2 = 0xc4,
        CU_AD_FORMAT_UNORM_INT16X4 = 0xc5,
        CU_AD_FORMAT_SNORM_INT8X1 = 0xc6,
        CU_AD_FORMAT_SNORM_INT8X2 = 0xc7,
        CU_AD_FORMAT_SNORM_INT8X4 = 0xc8,
        CU_AD_FORMAT_SNORM_INT16X1 = 0xc9,
        CU_AD_FORMAT_SNORM_INT16X2 = 0xca,
        CU_AD_FORMAT_SNORM_INT16X4 = 0xcb,
    }
);
