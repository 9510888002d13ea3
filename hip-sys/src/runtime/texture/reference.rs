//! Texture references, which texture objects replace.

use super::*;

/// The reference takes on the format of the array that it is bound to. Since 6.4.
pub const HIP_TRSA_OVERRIDE_FORMAT: c_uint = 0x01;

common_types::records!(
    /// The host's side of a texture that device code declares as a global. All its functions are
    /// deprecated: use [`hipCreateTextureObject`]. Since 6.4.
    #[layout(bits64(88, 8), bits32(80, 4))]
    pub struct textureReference {
        /// Non-zero for coordinates that run from 0 to 1.
        pub normalized: c_int,
        pub readMode: hipTextureReadMode,
        pub filterMode: hipTextureFilterMode,
        pub addressMode: [hipTextureAddressMode; 3],
        pub channelDesc: hipChannelFormatDesc,
        pub sRGB: c_int,
        pub maxAnisotropy: c_uint,
        pub mipmapFilterMode: hipTextureFilterMode,
        pub mipmapLevelBias: f32,
        pub minMipmapLevelClamp: f32,
        pub maxMipmapLevelClamp: f32,
        /// Binding writes it, even through a `*const`: keep the struct in mutable memory.
        pub textureObject: hipTextureObject_t,
        pub numChannels: c_int,
        pub format: hipArray_Format,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Finds the reference behind a compiled-in texture variable. Deprecated. Since 6.4.
        pub fn hipGetTextureReference(
            texref: *mut *const textureReference,
            symbol: *const c_void,
        ) -> hipError_t;

        /// Points a reference at `size` bytes. `offset` gets how far `devPtr` is from an aligned
        /// address. Deprecated. Since 6.4.
        pub fn hipBindTexture(
            offset: *mut usize,
            tex: *const textureReference,
            devPtr: *const c_void,
            desc: *const hipChannelFormatDesc,
            size: usize,
        ) -> hipError_t;

        /// Points a reference at padded rows of `width` elements. Deprecated. Since 6.4.
        pub fn hipBindTexture2D(
            offset: *mut usize,
            tex: *const textureReference,
            devPtr: *const c_void,
            desc: *const hipChannelFormatDesc,
            width: usize,
            height: usize,
            pitch: usize,
        ) -> hipError_t;

        /// Points a reference at an array. Deprecated. Since 6.4.
        pub fn hipBindTextureToArray(
            tex: *const textureReference,
            array: hipArray_const_t,
            desc: *const hipChannelFormatDesc,
        ) -> hipError_t;

        /// Points a reference at all levels of a mipmapped array. Deprecated. Since 6.4.
        pub fn hipBindTextureToMipmappedArray(
            tex: *const textureReference,
            mipmappedArray: hipMipmappedArray_const_t,
            desc: *const hipChannelFormatDesc,
        ) -> hipError_t;

        /// Detaches a reference from its memory. Deprecated. Since 6.4.
        pub fn hipUnbindTexture(tex: *const textureReference) -> hipError_t;

        /// Gives again the offset that [`hipBindTexture`] reported. Deprecated. Since 6.4.
        pub fn hipGetTextureAlignmentOffset(
            offset: *mut usize,
            texref: *const textureReference,
        ) -> hipError_t;

        /// Tells which linear memory a reference reads. Deprecated. Since 6.4.
        pub fn hipTexRefGetAddress(
            dev_ptr: *mut hipDeviceptr_t,
            texRef: *const textureReference,
        ) -> hipError_t;

        /// The driver-style [`hipBindTexture`]. Deprecated. Since 6.4.
        pub fn hipTexRefSetAddress(
            ByteOffset: *mut usize,
            texRef: *mut textureReference,
            dptr: hipDeviceptr_t,
            bytes: usize,
        ) -> hipError_t;

        /// The driver-style [`hipBindTexture2D`]. Deprecated. Since 6.4.
        pub fn hipTexRefSetAddress2D(
            texRef: *mut textureReference,
            desc: *const HIP_ARRAY_DESCRIPTOR,
            dptr: hipDeviceptr_t,
            Pitch: usize,
        ) -> hipError_t;

        /// Tells which array a reference reads. Deprecated. Since 6.4.
        pub fn hipTexRefGetArray(
            pArray: *mut hipArray_t,
            texRef: *const textureReference,
        ) -> hipError_t;

        /// Binds an array; `flags` is [`HIP_TRSA_OVERRIDE_FORMAT`]. Deprecated. Since 6.4.
        pub fn hipTexRefSetArray(
            tex: *mut textureReference,
            array: hipArray_const_t,
            flags: c_uint,
        ) -> hipError_t;

        /// Tells which mipmapped array a reference reads. Deprecated. Since 6.4.
        pub fn hipTexRefGetMipMappedArray(
            pArray: *mut hipMipmappedArray_t,
            texRef: *const textureReference,
        ) -> hipError_t;

        /// [`hipTexRefSetArray`] for a mipmapped array. Deprecated. Since 6.4.
        pub fn hipTexRefSetMipmappedArray(
            texRef: *mut textureReference,
            mipmappedArray: *mut hipMipmappedArray,
            Flags: c_uint,
        ) -> hipError_t;

        /// Tells what reads past the edge of dimension `dim` give. Deprecated. Since 6.4.
        pub fn hipTexRefGetAddressMode(
            pam: *mut hipTextureAddressMode,
            texRef: *const textureReference,
            dim: c_int,
        ) -> hipError_t;

        /// Chooses what reads past the edge of dimension `dim` give. Deprecated. Since 6.4.
        pub fn hipTexRefSetAddressMode(
            texRef: *mut textureReference,
            dim: c_int,
            am: hipTextureAddressMode,
        ) -> hipError_t;

        /// Writes the four floats that lie outside the texture. Deprecated. Since 6.4.
        pub fn hipTexRefGetBorderColor(
            pBorderColor: *mut f32,
            texRef: *const textureReference,
        ) -> hipError_t;

        /// Takes the four floats that lie outside the texture. Deprecated. Since 6.4.
        pub fn hipTexRefSetBorderColor(
            texRef: *mut textureReference,
            pBorderColor: *mut f32,
        ) -> hipError_t;

        /// Tells whether reads blend neighbouring elements. Deprecated. Since 6.4.
        pub fn hipTexRefGetFilterMode(
            pfm: *mut hipTextureFilterMode,
            texRef: *const textureReference,
        ) -> hipError_t;

        /// Chooses whether reads blend neighbouring elements. Deprecated. Since 6.4.
        pub fn hipTexRefSetFilterMode(
            texRef: *mut textureReference,
            fm: hipTextureFilterMode,
        ) -> hipError_t;

        /// Reads back what [`hipTexRefSetFlags`] set. Deprecated. Since 6.4.
        pub fn hipTexRefGetFlags(
            pFlags: *mut c_uint,
            texRef: *const textureReference,
        ) -> hipError_t;

        /// Applies [`HIP_TRSF_READ_AS_INTEGER`] and its kin. Deprecated. Since 6.4.
        pub fn hipTexRefSetFlags(texRef: *mut textureReference, Flags: c_uint) -> hipError_t;

        /// Gives the type and number of an element's channels. Deprecated. Since 6.4.
        pub fn hipTexRefGetFormat(
            pFormat: *mut hipArray_Format,
            pNumChannels: *mut c_int,
            texRef: *const textureReference,
        ) -> hipError_t;

        /// States the type and number of an element's channels. Deprecated. Since 6.4.
        pub fn hipTexRefSetFormat(
            texRef: *mut textureReference,
            fmt: hipArray_Format,
            NumPackedComponents: c_int,
        ) -> hipError_t;

        /// Gives the cap on anisotropic filtering. Deprecated. Since 6.4.
        pub fn hipTexRefGetMaxAnisotropy(
            pmaxAnsio: *mut c_int,
            texRef: *const textureReference,
        ) -> hipError_t;

        /// Caps anisotropic filtering. Deprecated. Since 6.4.
        pub fn hipTexRefSetMaxAnisotropy(
            texRef: *mut textureReference,
            maxAniso: c_uint,
        ) -> hipError_t;

        /// Tells whether reads blend neighbouring levels. Deprecated. Since 6.4.
        pub fn hipTexRefGetMipmapFilterMode(
            pfm: *mut hipTextureFilterMode,
            texRef: *const textureReference,
        ) -> hipError_t;

        /// Chooses whether reads blend neighbouring levels. Deprecated. Since 6.4.
        pub fn hipTexRefSetMipmapFilterMode(
            texRef: *mut textureReference,
            fm: hipTextureFilterMode,
        ) -> hipError_t;

        /// Gives what is added to the level of each read. Deprecated. Since 6.4.
        pub fn hipTexRefGetMipmapLevelBias(
            pbias: *mut f32,
            texRef: *const textureReference,
        ) -> hipError_t;

        /// Chooses what is added to the level of each read. Deprecated. Since 6.4.
        pub fn hipTexRefSetMipmapLevelBias(texRef: *mut textureReference, bias: f32) -> hipError_t;

        /// Gives the range of levels that reads keep to. Deprecated. Since 6.4.
        pub fn hipTexRefGetMipmapLevelClamp(
            pminMipmapLevelClamp: *mut f32,
            pmaxMipmapLevelClamp: *mut f32,
            texRef: *const textureReference,
        ) -> hipError_t;

        /// Keeps reads to a range of levels. Deprecated. Since 6.4.
        pub fn hipTexRefSetMipmapLevelClamp(
            texRef: *mut textureReference,
            minMipMapLevelClamp: f32,
            maxMipMapLevelClamp: f32,
        ) -> hipError_t;
    }
);
