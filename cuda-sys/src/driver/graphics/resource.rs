//! Using a registered resource, whichever API it came from.

use super::*;

common_types::handles!(
    /// A graphics API's buffer or image, which CUDA can use while it is mapped. Since 11.8.
    pub type CUgraphicsResource = *mut CUgraphicsResource_st;
);

common_types::enums!(
    /// What CUDA will do with a resource, as told when registering it. Since 11.8.
    #[alias(CUgraphicsRegisterFlags_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUgraphicsRegisterFlags {
        /// Read and write it.
        CU_GRAPHICS_REGISTER_FLAGS_NONE = 0x00,
        CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY = 0x01,
        /// Overwrite all of it, so its contents need not be kept.
        CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD = 0x02,
        /// Put a surface over it.
        CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST = 0x04,
        CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER = 0x08,
    }

    /// What CUDA will do with a resource while it is next mapped. Since 11.8.
    #[alias(CUgraphicsMapResourceFlags_enum)]
    #[repr(u32)]
    pub enum CUgraphicsMapResourceFlags {
        /// Read and write it.
        CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE = 0x00,
        CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY = 0x01,
        /// Overwrite all of it, so its contents need not be kept.
        CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD = 0x02,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Hands resources to CUDA: the stream waits for earlier graphics work, and their own API
        /// must leave them alone until they are unmapped. Since 11.8.
        #[per_thread(cuGraphicsMapResources_ptsz)]
        pub fn cuGraphicsMapResources(
            count: c_uint,
            resources: *mut CUgraphicsResource,
            hStream: CUstream,
        ) -> CUresult;

        /// Hands resources back: later graphics work waits for the stream. Since 11.8.
        #[per_thread(cuGraphicsUnmapResources_ptsz)]
        pub fn cuGraphicsUnmapResources(
            count: c_uint,
            resources: *mut CUgraphicsResource,
            hStream: CUstream,
        ) -> CUresult;

        /// Gives a mapped buffer's address and bytes. Ask again after each mapping. Since 11.8.
        #[alias(cuGraphicsResourceGetMappedPointer)]
        pub fn cuGraphicsResourceGetMappedPointer_v2(
            pDevPtr: *mut CUdeviceptr,
            pSize: *mut usize,
            resource: CUgraphicsResource,
        ) -> CUresult;

        /// Views one layer or face, and one level, of a mapped image. Ask again after each mapping.
        /// Since 11.8.
        pub fn cuGraphicsSubResourceGetMappedArray(
            pArray: *mut CUarray,
            resource: CUgraphicsResource,
            arrayIndex: c_uint,
            mipLevel: c_uint,
        ) -> CUresult;

        /// Views a mapped image with all its levels. Ask again after each mapping. Since 11.8.
        pub fn cuGraphicsResourceGetMappedMipmappedArray(
            pMipmappedArray: *mut CUmipmappedArray,
            resource: CUgraphicsResource,
        ) -> CUresult;

        /// Gives an unmapped resource a [`CUgraphicsMapResourceFlags`]. Since 11.8.
        #[alias(cuGraphicsResourceSetMapFlags)]
        pub fn cuGraphicsResourceSetMapFlags_v2(
            resource: CUgraphicsResource,
            flags: c_uint,
        ) -> CUresult;

        /// Ends a registration. The graphics API keeps its object. Since 11.8.
        pub fn cuGraphicsUnregisterResource(resource: CUgraphicsResource) -> CUresult;
    }
);
