//! Texture and surface references: globals of a module, all deprecated in favour of objects.

use super::*;

/// [`cuTexRefSetArray`] takes the format from the array. Since 11.8.
pub const CU_TRSA_OVERRIDE_FORMAT: c_uint = 0x01;

common_types::handles!(
    /// A texture that a module declares as a global. [`CUtexObject`] replaces it. Since 11.8.
    pub type CUtexref = *mut CUtexref_st;
    /// A surface that a module declares as a global. [`CUsurfObject`] replaces it. Since 11.8.
    pub type CUsurfref = *mut CUsurfref_st;
);

common_types::functions!(
    unsafe extern "system" {
        /// Makes a reference outside any module. Deprecated for [`cuTexObjectCreate`]. Since 11.8.
        pub fn cuTexRefCreate(pTexRef: *mut CUtexref) -> CUresult;

        /// Undoes [`cuTexRefCreate`]. Deprecated for [`cuTexObjectDestroy`]. Since 11.8.
        pub fn cuTexRefDestroy(hTexRef: CUtexref) -> CUresult;

        /// Points a reference at an array. `Flags` must be [`CU_TRSA_OVERRIDE_FORMAT`]. Deprecated
        /// for [`cuTexObjectCreate`]. Since 11.8.
        pub fn cuTexRefSetArray(hTexRef: CUtexref, hArray: CUarray, Flags: c_uint) -> CUresult;

        /// [`cuTexRefSetArray`] for a mipmap. Deprecated for [`cuTexObjectCreate`]. Since 11.8.
        pub fn cuTexRefSetMipmappedArray(
            hTexRef: CUtexref,
            hMipmappedArray: CUmipmappedArray,
            Flags: c_uint,
        ) -> CUresult;

        /// Points a reference at device memory. Kernels must add `ByteOffset`, by which the address
        /// was rounded down. Deprecated for [`cuTexObjectCreate`]. Since 11.8.
        #[alias(cuTexRefSetAddress)]
        pub fn cuTexRefSetAddress_v2(
            ByteOffset: *mut usize,
            hTexRef: CUtexref,
            dptr: CUdeviceptr,
            bytes: usize,
        ) -> CUresult;

        /// Points a reference at aligned rows that lie `Pitch` bytes apart. Deprecated for
        /// [`cuTexObjectCreate`]. Since 11.8.
        #[alias(cuTexRefSetAddress2D)]
        pub fn cuTexRefSetAddress2D_v3(
            hTexRef: CUtexref,
            desc: *const CUDA_ARRAY_DESCRIPTOR,
            dptr: CUdeviceptr,
            Pitch: usize,
        ) -> CUresult;

        /// Chooses the type and count of channels. Deprecated for [`CUDA_RESOURCE_DESC`].
        /// Since 11.8.
        pub fn cuTexRefSetFormat(
            hTexRef: CUtexref,
            fmt: CUarray_format,
            NumPackedComponents: c_int,
        ) -> CUresult;

        /// Chooses what lies beyond the edges along axis `dim`, from 0 to 2. Deprecated for
        /// [`CUDA_TEXTURE_DESC`]. Since 11.8.
        pub fn cuTexRefSetAddressMode(
            hTexRef: CUtexref,
            dim: c_int,
            am: CUaddress_mode,
        ) -> CUresult;

        /// Chooses whether texels blend. Deprecated for [`CUDA_TEXTURE_DESC`]. Since 11.8.
        pub fn cuTexRefSetFilterMode(hTexRef: CUtexref, fm: CUfilter_mode) -> CUresult;

        /// Chooses whether levels blend. Deprecated for [`CUDA_TEXTURE_DESC`]. Since 11.8.
        pub fn cuTexRefSetMipmapFilterMode(hTexRef: CUtexref, fm: CUfilter_mode) -> CUresult;

        /// Shifts the level that each read picks. Deprecated for [`CUDA_TEXTURE_DESC`]. Since 11.8.
        pub fn cuTexRefSetMipmapLevelBias(hTexRef: CUtexref, bias: c_float) -> CUresult;

        /// Bounds the level that each read picks. Deprecated for [`CUDA_TEXTURE_DESC`]. Since 11.8.
        pub fn cuTexRefSetMipmapLevelClamp(
            hTexRef: CUtexref,
            minMipmapLevelClamp: c_float,
            maxMipmapLevelClamp: c_float,
        ) -> CUresult;

        /// Bounds how elongated a filter may get. Deprecated for [`CUDA_TEXTURE_DESC`]. Since 11.8.
        pub fn cuTexRefSetMaxAnisotropy(hTexRef: CUtexref, maxAniso: c_uint) -> CUresult;

        /// Takes four floats, RGBA, for reads beyond the edges. Deprecated for
        /// [`CUDA_TEXTURE_DESC`]. Since 11.8.
        pub fn cuTexRefSetBorderColor(hTexRef: CUtexref, pBorderColor: *mut c_float) -> CUresult;

        /// Replaces the `CU_TRSF_*` bits. Deprecated for [`CUDA_TEXTURE_DESC`]. Since 11.8.
        pub fn cuTexRefSetFlags(hTexRef: CUtexref, Flags: c_uint) -> CUresult;

        /// Gives the device memory behind a reference, or fails. Deprecated for
        /// [`cuTexObjectGetResourceDesc`]. Since 11.8.
        #[alias(cuTexRefGetAddress)]
        pub fn cuTexRefGetAddress_v2(pdptr: *mut CUdeviceptr, hTexRef: CUtexref) -> CUresult;

        /// Gives the array behind a reference, or fails. Deprecated for
        /// [`cuTexObjectGetResourceDesc`]. Since 11.8.
        pub fn cuTexRefGetArray(phArray: *mut CUarray, hTexRef: CUtexref) -> CUresult;

        /// Gives the mipmap behind a reference, or fails. Deprecated for
        /// [`cuTexObjectGetResourceDesc`]. Since 11.8.
        pub fn cuTexRefGetMipmappedArray(
            phMipmappedArray: *mut CUmipmappedArray,
            hTexRef: CUtexref,
        ) -> CUresult;

        /// Gives the type and count of channels; either output may be null. Deprecated for
        /// [`cuTexObjectGetResourceDesc`]. Since 11.8.
        pub fn cuTexRefGetFormat(
            pFormat: *mut CUarray_format,
            pNumChannels: *mut c_int,
            hTexRef: CUtexref,
        ) -> CUresult;

        /// Tells what lies beyond the edges along axis `dim`. Deprecated for
        /// [`cuTexObjectGetTextureDesc`]. Since 11.8.
        pub fn cuTexRefGetAddressMode(
            pam: *mut CUaddress_mode,
            hTexRef: CUtexref,
            dim: c_int,
        ) -> CUresult;

        /// Tells whether texels blend. Deprecated for [`cuTexObjectGetTextureDesc`]. Since 11.8.
        pub fn cuTexRefGetFilterMode(pfm: *mut CUfilter_mode, hTexRef: CUtexref) -> CUresult;

        /// Tells whether levels blend. Deprecated for [`cuTexObjectGetTextureDesc`]. Since 11.8.
        pub fn cuTexRefGetMipmapFilterMode(pfm: *mut CUfilter_mode, hTexRef: CUtexref) -> CUresult;

        /// Gives the shift of the level. Deprecated for [`cuTexObjectGetTextureDesc`]. Since 11.8.
        pub fn cuTexRefGetMipmapLevelBias(pbias: *mut c_float, hTexRef: CUtexref) -> CUresult;

        /// Gives the bounds of the level. Deprecated for [`cuTexObjectGetTextureDesc`]. Since 11.8.
        pub fn cuTexRefGetMipmapLevelClamp(
            pminMipmapLevelClamp: *mut c_float,
            pmaxMipmapLevelClamp: *mut c_float,
            hTexRef: CUtexref,
        ) -> CUresult;

        /// Tells how elongated a filter may get. Deprecated for [`cuTexObjectGetTextureDesc`].
        /// Since 11.8.
        pub fn cuTexRefGetMaxAnisotropy(pmaxAniso: *mut c_int, hTexRef: CUtexref) -> CUresult;

        /// Writes four floats, RGBA. Deprecated for [`cuTexObjectGetTextureDesc`]. Since 11.8.
        pub fn cuTexRefGetBorderColor(pBorderColor: *mut c_float, hTexRef: CUtexref) -> CUresult;

        /// Gives the `CU_TRSF_*` bits. Deprecated for [`cuTexObjectGetTextureDesc`]. Since 11.8.
        pub fn cuTexRefGetFlags(pFlags: *mut c_uint, hTexRef: CUtexref) -> CUresult;

        /// Points a reference at an array made with [`CUDA_ARRAY3D_SURFACE_LDST`]. `Flags` must
        /// be 0. Deprecated for [`cuSurfObjectCreate`]. Since 11.8.
        pub fn cuSurfRefSetArray(hSurfRef: CUsurfref, hArray: CUarray, Flags: c_uint) -> CUresult;

        /// Gives the array behind a reference, or fails. Deprecated for
        /// [`cuSurfObjectGetResourceDesc`]. Since 11.8.
        pub fn cuSurfRefGetArray(phArray: *mut CUarray, hSurfRef: CUsurfref) -> CUresult;
    }
);
