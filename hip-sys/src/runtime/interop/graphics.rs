//! Mapping the resources that a graphics API has registered.

use super::*;

common_types::opaque!(
    /// The tag of [`hipGraphicsResource`]. Since 6.4.
    pub struct _hipGraphicsResource;
);

/// What [`hipGraphicsResource_t`] points to. Since 6.4.
pub type hipGraphicsResource = _hipGraphicsResource;
/// A graphics API's buffer or image, registered with HIP. Since 6.4.
pub type hipGraphicsResource_t = *mut hipGraphicsResource;

common_types::enums!(
    /// What kernels will do with a registered resource. Since 6.4.
    #[repr(u32)]
    #[flags]
    pub enum hipGraphicsRegisterFlags {
        hipGraphicsRegisterFlagsNone = 0,
        hipGraphicsRegisterFlagsReadOnly = 1,
        /// They overwrite it without reading.
        hipGraphicsRegisterFlagsWriteDiscard = 2,
        hipGraphicsRegisterFlagsSurfaceLoadStore = 4,
        hipGraphicsRegisterFlagsTextureGather = 8,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Lends resources to the stream's later work. The graphics API must leave them alone
        /// until they are unmapped. Since 6.4.
        pub fn hipGraphicsMapResources(
            count: c_int,
            resources: *mut hipGraphicsResource_t,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Hands resources back to the graphics API, behind the stream's work so far. Since 6.4.
        pub fn hipGraphicsUnmapResources(
            count: c_int,
            resources: *mut hipGraphicsResource_t,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Gives a buffer's address and length, which hold while it stays mapped. Since 6.4.
        pub fn hipGraphicsResourceGetMappedPointer(
            devPtr: *mut *mut c_void,
            size: *mut usize,
            resource: hipGraphicsResource_t,
        ) -> hipError_t;

        /// Gives one level of a mapped image as an array. `arrayIndex` must be 0. Since 6.4.
        pub fn hipGraphicsSubResourceGetMappedArray(
            array: *mut hipArray_t,
            resource: hipGraphicsResource_t,
            arrayIndex: c_uint,
            mipLevel: c_uint,
        ) -> hipError_t;

        /// Frees HIP's handle. The graphics API keeps its object. Since 6.4.
        pub fn hipGraphicsUnregisterResource(resource: hipGraphicsResource_t) -> hipError_t;
    }
);
