//! Imagination's extensions: allocation options, gralloc, mipmaps, cancelling and safety.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_IMG_YUV_IMAGE_EXTENSION_NAME: &CStr = c"cl_img_yuv_image";
pub const CL_IMG_YUV_IMAGE_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

pub const CL_NV21_IMG: cl_channel_order = 0x40D0;
pub const CL_YV12_IMG: cl_channel_order = 0x40D1;

pub const CL_IMG_CACHED_ALLOCATIONS_EXTENSION_NAME: &CStr = c"cl_img_cached_allocations";
pub const CL_IMG_CACHED_ALLOCATIONS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

pub const CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG: cl_mem_flags = 1 << 26;
pub const CL_MEM_USE_CACHED_CPU_MEMORY_IMG: cl_mem_flags = 1 << 27;

pub const CL_IMG_USE_GRALLOC_PTR_EXTENSION_NAME: &CStr = c"cl_img_use_gralloc_ptr";
pub const CL_IMG_USE_GRALLOC_PTR_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// An error, though it is positive.
pub const CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG: cl_int = 0x40D4;
/// An error, though it is positive.
pub const CL_INVALID_GRALLOC_OBJECT_IMG: cl_int = 0x40D5;

/// `host_ptr` is a gralloc handle.
pub const CL_MEM_USE_GRALLOC_PTR_IMG: cl_mem_flags = 1 << 28;

pub const CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG: cl_command_type = 0x40D2;
pub const CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG: cl_command_type = 0x40D3;

pub const CL_IMG_GENERATE_MIPMAP_EXTENSION_NAME: &CStr = c"cl_img_generate_mipmap";
pub const CL_IMG_GENERATE_MIPMAP_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// How one mipmap level is reduced to the next.
pub type cl_mipmap_filter_mode_img = cl_uint;

pub const CL_MIPMAP_FILTER_ANY_IMG: cl_mipmap_filter_mode_img = 0x0;
pub const CL_MIPMAP_FILTER_BOX_IMG: cl_mipmap_filter_mode_img = 0x1;

pub const CL_COMMAND_GENERATE_MIPMAP_IMG: cl_command_type = 0x40D6;

pub const CL_IMG_MEM_PROPERTIES_EXTENSION_NAME: &CStr = c"cl_img_mem_properties";
pub const CL_IMG_MEM_PROPERTIES_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// Its value is a set of the `CL_MEM_ALLOC_*_IMG` bits.
pub const CL_MEM_ALLOC_FLAGS_IMG: cl_mem_properties = 0x40D7;

pub const CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG: cl_bitfield = 1 << 0;
pub const CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG: cl_bitfield = 1 << 1;
pub const CL_MEM_ALLOC_GPU_CACHED_IMG: cl_bitfield = 1 << 2;
pub const CL_MEM_ALLOC_CPU_LOCAL_IMG: cl_bitfield = 1 << 3;
pub const CL_MEM_ALLOC_GPU_LOCAL_IMG: cl_bitfield = 1 << 4;
pub const CL_MEM_ALLOC_GPU_PRIVATE_IMG: cl_bitfield = 1 << 5;

/// Gives a set of the `CL_MEM_ALLOC_*_IMG` bits.
pub const CL_DEVICE_MEMORY_CAPABILITIES_IMG: cl_device_info = 0x40D8;

pub const CL_IMG_CANCEL_COMMAND_EXTENSION_NAME: &CStr = c"cl_img_cancel_command";
pub const CL_IMG_CANCEL_COMMAND_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// The execution status of a cancelled command.
pub const CL_CANCELLED_IMG: cl_int = -1126;

pub const CL_IMG_SAFETY_MECHANISMS_EXTENSION_NAME: &CStr = c"cl_img_safety_mechanisms";
pub const CL_IMG_SAFETY_MECHANISMS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 0);

/// A set of the fault checks that a context turns on.
pub type cl_context_safety_properties_img = cl_bitfield;

/// Its value is [`cl_context_safety_properties_img`].
pub const CL_CONTEXT_SAFETY_PROPERTIES_IMG: cl_context_properties = 0x40D9;

pub const CL_CONTEXT_WORKGROUP_PROTECTION_IMG: cl_context_safety_properties_img = 1 << 0;
pub const CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG: cl_context_safety_properties_img = 1 << 1;

pub const CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG: cl_device_info = 0x40DA;
pub const CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG: cl_device_info = 0x40DB;
pub const CL_DEVICE_SAFETY_MEM_SIZE_IMG: cl_device_info = 0x40DC;

/// Positive, unlike the other faults.
pub const CL_ECC_RECOVERED_IMG: cl_int = 0x40DD;
pub const CL_PAGE_FAULT_IMG: cl_int = -1127;
pub const CL_SAFETY_FAULT_IMG: cl_int = -1128;
pub const CL_GENERAL_FAULT_IMG: cl_int = -1129;
pub const CL_ECC_UNRECOVERED_IMG: cl_int = -1130;

pub const CL_IMG_UNIFIED_SVM_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_NAME: &CStr =
    c"cl_img_unified_svm_external_memory_dma_buf";
pub const CL_IMG_UNIFIED_SVM_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(1, 1, 0);

/// Provisional.
pub const CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG: cl_svm_alloc_properties_khr =
    0x4220;
/// Provisional.
pub const CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG: cl_svm_alloc_properties_khr = 0x4221;

extension!(
    /// Passing Android gralloc buffers back and forth.
    #[extension("cl_img_use_gralloc_ptr")]
    pub struct ImgUseGrallocPtr;
    unsafe extern "system" {
        /// Takes gralloc-backed objects over, as any command that uses them requires.
        #[types(
            clEnqueueAcquireGrallocObjectsIMG_t,
            clEnqueueAcquireGrallocObjectsIMG_fn
        )]
        pub fn clEnqueueAcquireGrallocObjectsIMG(
            command_queue: cl_command_queue,
            num_objects: cl_uint,
            mem_objects: *const cl_mem,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Hands gralloc-backed objects back to their other users.
        #[types(
            clEnqueueReleaseGrallocObjectsIMG_t,
            clEnqueueReleaseGrallocObjectsIMG_fn
        )]
        pub fn clEnqueueReleaseGrallocObjectsIMG(
            command_queue: cl_command_queue,
            num_objects: cl_uint,
            mem_objects: *const cl_mem,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;
    }

    /// Computing mipmap levels on the device.
    #[extension("cl_img_generate_mipmap")]
    pub struct ImgGenerateMipmap;
    unsafe extern "system" {
        /// Fills levels of one image with ever smaller versions of another.
        #[types(clEnqueueGenerateMipmapIMG_t, clEnqueueGenerateMipmapIMG_fn)]
        pub fn clEnqueueGenerateMipmapIMG(
            command_queue: cl_command_queue,
            src_image: cl_mem,
            dst_image: cl_mem,
            mipmap_filter_mode: cl_mipmap_filter_mode_img,
            array_region: *const size_t,
            mip_region: *const size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;
    }

    /// Withdrawing commands.
    #[extension("cl_img_cancel_command")]
    pub struct ImgCancelCommand;
    unsafe extern "system" {
        /// Asks the driver to drop the unfinished commands behind these events.
        #[types(clCancelCommandsIMG_t, clCancelCommandsIMG_fn)]
        pub fn clCancelCommandsIMG(
            event_list: *const cl_event,
            num_events_in_list: size_t,
        ) -> cl_int;
    }
);
