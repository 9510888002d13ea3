//! Arrays that get their memory after they are created.

use super::*;

/// All layers share one mip tail. Since 11.8.
pub const CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL: c_uint = 0x1;

common_types::enums!(
    /// Selects the member of [`CUarrayMapInfo::subresource`]. Since 11.8.
    #[alias(CUarraySparseSubresourceType_enum)]
    #[repr(u32)]
    pub enum CUarraySparseSubresourceType {
        CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL = 0,
        CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL = 1,
    }

    /// Whether a part of an array gains or loses its memory. Since 11.8.
    #[alias(CUmemOperationType_enum)]
    #[repr(u32)]
    pub enum CUmemOperationType {
        CU_MEM_OPERATION_TYPE_MAP = 1,
        CU_MEM_OPERATION_TYPE_UNMAP = 2,
    }

    /// Selects the member of [`CUarrayMapInfo::memHandle`]. Since 11.8.
    #[alias(CUmemHandleType_enum)]
    #[repr(u32)]
    pub enum CUmemHandleType {
        CU_MEM_HANDLE_TYPE_GENERIC = 0,
    }
);

common_types::records!(
    /// How a sparse array divides into tiles, and into a tail of levels too small for them.
    /// Since 11.8.
    #[alias(CUDA_ARRAY_SPARSE_PROPERTIES_st, CUDA_ARRAY_SPARSE_PROPERTIES_v1)]
    #[layout(bits64(48, 8), bits32(48, 8), i386(44, 4))]
    pub struct CUDA_ARRAY_SPARSE_PROPERTIES {
        pub tileExtent: CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent,
        pub miptailFirstLevel: c_uint,
        /// In bytes.
        pub miptailSize: c_ulonglong,
        /// 0 or [`CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL`].
        pub flags: c_uint,
        pub reserved: [c_uint; 4],
    }

    /// The smallest box that can be mapped, in elements. Since 11.8.
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent {
        pub width: c_uint,
        pub height: c_uint,
        pub depth: c_uint,
    }

    /// The bytes that it takes to back a whole array. Since 11.8.
    #[alias(CUDA_ARRAY_MEMORY_REQUIREMENTS_st, CUDA_ARRAY_MEMORY_REQUIREMENTS_v1)]
    #[layout(bits64(32, 8), bits32(24, 4))]
    pub struct CUDA_ARRAY_MEMORY_REQUIREMENTS {
        pub size: usize,
        pub alignment: usize,
        pub reserved: [c_uint; 4],
    }

    /// One change to the memory behind an array. Since 11.8.
    #[alias(CUarrayMapInfo_st, CUarrayMapInfo_v1)]
    #[layout(bits64(96, 8), bits32(88, 8), i386(84, 4))]
    pub struct CUarrayMapInfo {
        pub resourceType: CUresourcetype,
        pub resource: CUarrayMapInfo_resource,
        pub subresourceType: CUarraySparseSubresourceType,
        pub subresource: CUarrayMapInfo_subresource,
        pub memOperationType: CUmemOperationType,
        pub memHandleType: CUmemHandleType,
        pub memHandle: CUarrayMapInfo_memHandle,
        /// Bytes into the memory of `memHandle`.
        pub offset: c_ulonglong,
        /// One bit, at the ordinal of the stream's device.
        pub deviceBitMask: c_uint,
        /// Must be 0.
        pub flags: c_uint,
        /// Must be 0.
        pub reserved: [c_uint; 2],
    }

    /// The array, in the member that [`CUarrayMapInfo::resourceType`] selects. Since 11.8.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub union CUarrayMapInfo_resource {
        pub mipmap: CUmipmappedArray,
        pub array: CUarray,
    }

    /// The part of a sparse array that changes. Since 11.8.
    #[layout(bits64(32, 8), bits32(32, 8), i386(32, 4))]
    pub union CUarrayMapInfo_subresource {
        pub sparseLevel: CUarrayMapInfo_subresource_sparseLevel,
        pub miptail: CUarrayMapInfo_subresource_miptail,
    }

    /// A box of whole tiles in one level and layer, measured in elements. Since 11.8.
    #[layout(bits64(32, 4), bits32(32, 4))]
    pub struct CUarrayMapInfo_subresource_sparseLevel {
        pub level: c_uint,
        pub layer: c_uint,
        pub offsetX: c_uint,
        pub offsetY: c_uint,
        pub offsetZ: c_uint,
        pub extentWidth: c_uint,
        pub extentHeight: c_uint,
        pub extentDepth: c_uint,
    }

    /// A run of bytes in one layer's mip tail. Since 11.8.
    #[layout(bits64(24, 8), bits32(24, 8), i386(20, 4))]
    pub struct CUarrayMapInfo_subresource_miptail {
        pub layer: c_uint,
        pub offset: c_ulonglong,
        pub size: c_ulonglong,
    }

    /// Memory made with [`CU_MEM_CREATE_USAGE_TILE_POOL`], or 0 to unmap. Since 11.8.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub union CUarrayMapInfo_memHandle {
        pub memHandle: CUmemGenericAllocationHandle,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Gives the tiling of an array made with [`CUDA_ARRAY3D_SPARSE`]. Since 11.8.
        pub fn cuArrayGetSparseProperties(
            sparseProperties: *mut CUDA_ARRAY_SPARSE_PROPERTIES,
            array: CUarray,
        ) -> CUresult;

        /// Gives the tiling of a mipmap made with [`CUDA_ARRAY3D_SPARSE`]. Since 11.8.
        pub fn cuMipmappedArrayGetSparseProperties(
            sparseProperties: *mut CUDA_ARRAY_SPARSE_PROPERTIES,
            mipmap: CUmipmappedArray,
        ) -> CUresult;

        /// Tells what an array made with [`CUDA_ARRAY3D_DEFERRED_MAPPING`] needs. Since 11.8.
        pub fn cuArrayGetMemoryRequirements(
            memoryRequirements: *mut CUDA_ARRAY_MEMORY_REQUIREMENTS,
            array: CUarray,
            device: CUdevice,
        ) -> CUresult;

        /// Tells what a mipmap made with [`CUDA_ARRAY3D_DEFERRED_MAPPING`] needs. Since 11.8.
        pub fn cuMipmappedArrayGetMemoryRequirements(
            memoryRequirements: *mut CUDA_ARRAY_MEMORY_REQUIREMENTS,
            mipmap: CUmipmappedArray,
            device: CUdevice,
        ) -> CUresult;

        /// Queues changes to the memory behind sparse or deferred arrays. Since 11.8.
        #[per_thread(cuMemMapArrayAsync_ptsz)]
        pub fn cuMemMapArrayAsync(
            mapInfoList: *mut CUarrayMapInfo,
            count: c_uint,
            hStream: CUstream,
        ) -> CUresult;
    }
);
