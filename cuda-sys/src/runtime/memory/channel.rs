//! The format of an array's or a texture's elements.

use super::*;

common_types::enums!(
    /// How an element's bits are read. `8X4` means four channels of 8 bits. Since 12.0.
    #[repr(u32)]
    pub enum cudaChannelFormatKind {
        cudaChannelFormatKindSigned = 0,
        cudaChannelFormatKindUnsigned = 1,
        cudaChannelFormatKindFloat = 2,
        cudaChannelFormatKindNone = 3,
        cudaChannelFormatKindNV12 = 4,
        cudaChannelFormatKindUnsignedNormalized8X1 = 5,
        cudaChannelFormatKindUnsignedNormalized8X2 = 6,
        cudaChannelFormatKindUnsignedNormalized8X4 = 7,
        cudaChannelFormatKindUnsignedNormalized16X1 = 8,
        cudaChannelFormatKindUnsignedNormalized16X2 = 9,
        cudaChannelFormatKindUnsignedNormalized16X4 = 10,
        cudaChannelFormatKindSignedNormalized8X1 = 11,
        cudaChannelFormatKindSignedNormalized8X2 = 12,
        cudaChannelFormatKindSignedNormalized8X4 = 13,
        cudaChannelFormatKindSignedNormalized16X1 = 14,
        cudaChannelFormatKindSignedNormalized16X2 = 15,
        cudaChannelFormatKindSignedNormalized16X4 = 16,
        cudaChannelFormatKindUnsignedBlockCompressed1 = 17,
        cudaChannelFormatKindUnsignedBlockCompressed1SRGB = 18,
        cudaChannelFormatKindUnsignedBlockCompressed2 = 19,
        cudaChannelFormatKindUnsignedBlockCompressed2SRGB = 20,
        cudaChannelFormatKindUnsignedBlockCompressed3 = 21,
        cudaChannelFormatKindUnsignedBlockCompressed3SRGB = 22,
        cudaChannelFormatKindUnsignedBlockCompressed4 = 23,
        cudaChannelFormatKindSignedBlockCompressed4 = 24,
        cudaChannelFormatKindUnsignedBlockCompressed5 = 25,
        cudaChannelFormatKindSignedBlockCompressed5 = 26,
        cudaChannelFormatKindUnsignedBlockCompressed6H = 27,
        cudaChannelFormatKindSignedBlockCompressed6H = 28,
        cudaChannelFormatKindUnsignedBlockCompressed7 = 29,
        cudaChannelFormatKindUnsignedBlockCompressed7SRGB = 30,
        /// Since 12.9.
        cudaChannelFormatKindUnsignedNormalized1010102 = 31,
        /// Since 13.5.
        cudaChannelFormatKindUnsigned8Packed422 = 32,
        /// Since 13.5.
        cudaChannelFormatKindUnsigned8Packed444 = 33,
        /// Since 13.5.
        cudaChannelFormatKindUnsigned8SemiPlanar420 = 34,
        /// Since 13.5.
        cudaChannelFormatKindUnsigned16SemiPlanar420 = 35,
        /// Since 13.5.
        cudaChannelFormatKindUnsigned8SemiPlanar422 = 36,
        /// Since 13.5.
        cudaChannelFormatKindUnsigned16SemiPlanar422 = 37,
        /// Since 13.5.
        cudaChannelFormatKindUnsigned8SemiPlanar444 = 38,
        /// Since 13.5.
        cudaChannelFormatKindUnsigned16SemiPlanar444 = 39,
        /// Since 13.5.
        cudaChannelFormatKindUnsigned8Planar420 = 40,
        /// Since 13.5.
        cudaChannelFormatKindUnsigned16Planar420 = 41,
        /// Since 13.5.
        cudaChannelFormatKindUnsigned8Planar422 = 42,
        /// Since 13.5.
        cudaChannelFormatKindUnsigned16Planar422 = 43,
        /// Since 13.5.
        cudaChannelFormatKindUnsigned8Planar444 = 44,
        /// Since 13.5.
        cudaChannelFormatKindUnsigned16Planar444 = 45,
    }
);

common_types::records!(
    /// An element's format: the bits in each of four channels, 0 for an absent one. Since 12.0.
    #[layout(bits64(20, 4), bits32(20, 4))]
    pub struct cudaChannelFormatDesc {
        pub x: c_int,
        pub y: c_int,
        pub z: c_int,
        pub w: c_int,
        pub f: cudaChannelFormatKind,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Packs its arguments into a format, and does the same with no library. Since 12.0.
        #[missing(|_| cudaChannelFormatDesc { x, y, z, w, f })]
        pub fn cudaCreateChannelDesc(
            x: c_int,
            y: c_int,
            z: c_int,
            w: c_int,
            f: cudaChannelFormatKind,
        ) -> cudaChannelFormatDesc;

        /// Gives the format of an array's elements. Since 12.0.
        pub fn cudaGetChannelDesc(
            desc: *mut cudaChannelFormatDesc,
            array: cudaArray_const_t,
        ) -> cudaError_t;
    }
);
