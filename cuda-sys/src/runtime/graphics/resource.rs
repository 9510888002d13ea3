//! Mapping what any graphics API has registered.

use super::*;

common_types::handles!(
    /// A graphics API's buffer or image, registered for CUDA to map. Since 12.0.
    pub type cudaGraphicsResource_t = *mut cudaGraphicsResource;
);

common_types::enums!(
    /// What CUDA will do with a resource that it registers. Since 12.0.
    #[repr(u32)]
    #[flags]
    pub enum cudaGraphicsRegisterFlags {
        /// Read and write it.
        cudaGraphicsRegisterFlagsNone = 0,
        cudaGraphicsRegisterFlagsReadOnly = 1,
        /// Overwrite all of it, and never read it.
        cudaGraphicsRegisterFlagsWriteDiscard = 2,
        cudaGraphicsRegisterFlagsSurfaceLoadStore = 4,
        cudaGraphicsRegisterFlagsTextureGather = 8,
    }

    /// What CUDA will do with a resource while it is mapped. Since 12.0.
    #[repr(u32)]
    pub enum cudaGraphicsMapFlags {
        /// Read and write it.
        cudaGraphicsMapFlagsNone = 0,
        cudaGraphicsMapFlagsReadOnly = 1,
        /// Overwrite all of it, and never read it.
        cudaGraphicsMapFlagsWriteDiscard = 2,
    }

    /// The `arrayIndex` of each face of a cube map. Since 12.0.
    #[repr(u32)]
    pub enum cudaGraphicsCubeFace {
        cudaGraphicsCubeFacePositiveX = 0,
        cudaGraphicsCubeFaceNegativeX = 1,
        cudaGraphicsCubeFacePositiveY = 2,
        cudaGraphicsCubeFaceNegativeY = 3,
        cudaGraphicsCubeFacePositiveZ = 4,
        cudaGraphicsCubeFaceNegativeZ = 5,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Lends resources to a stream, after the graphics work issued so far. Their own API must
        /// leave them alone until they are unmapped. Since 12.0.
        pub fn cudaGraphicsMapResources(
            count: c_int,
            resources: *mut cudaGraphicsResource_t,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Gives resources back to their own API, after the stream's work so far. Since 12.0.
        pub fn cudaGraphicsUnmapResources(
            count: c_int,
            resources: *mut cudaGraphicsResource_t,
            stream: cudaStream_t,
        ) -> cudaError_t;

        /// Sets the [`cudaGraphicsMapFlags`] for an unmapped resource's next mapping. Since 12.0.
        pub fn cudaGraphicsResourceSetMapFlags(
            resource: cudaGraphicsResource_t,
            flags: c_uint,
        ) -> cudaError_t;

        /// Gives a mapped buffer's address and bytes, good for this mapping only. Since 12.0.
        pub fn cudaGraphicsResourceGetMappedPointer(
            devPtr: *mut *mut c_void,
            size: *mut usize,
            resource: cudaGraphicsResource_t,
        ) -> cudaError_t;

        /// Gives one level of one layer of a mapped image, for this mapping only. Since 12.0.
        pub fn cudaGraphicsSubResourceGetMappedArray(
            array: *mut cudaArray_t,
            resource: cudaGraphicsResource_t,
            arrayIndex: c_uint,
            mipLevel: c_uint,
        ) -> cudaError_t;

        /// Gives all levels of a mapped image, for this mapping only. Since 12.0.
        pub fn cudaGraphicsResourceGetMappedMipmappedArray(
            mipmappedArray: *mut cudaMipmappedArray_t,
            resource: cudaGraphicsResource_t,
        ) -> cudaError_t;

        /// Ends a registration; the object itself stays with its own API. Since 12.0.
        pub fn cudaGraphicsUnregisterResource(resource: cudaGraphicsResource_t) -> cudaError_t;
    }
);
