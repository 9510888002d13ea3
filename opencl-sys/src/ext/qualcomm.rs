//! Qualcomm's extensions: host allocations without copies, and performance hints.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_QCOM_EXT_HOST_PTR_EXTENSION_NAME: &CStr = c"cl_qcom_ext_host_ptr";
pub const CL_QCOM_EXT_HOST_PTR_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// A query of `clGetDeviceImageInfoQCOM`.
pub type cl_image_pitch_info_qcom = cl_uint;

common_types::records!(
    /// The start of every description of a foreign allocation.
    #[alias(_cl_mem_ext_host_ptr)]
    #[layout(bits64(8, 4), bits32(8, 4))]
    pub struct cl_mem_ext_host_ptr {
        /// Says which struct this starts: one of the `CL_MEM_*_HOST_PTR_QCOM` numbers.
        pub allocation_type: cl_uint,
        /// One of the `CL_MEM_HOST_*_QCOM` constants.
        pub host_cache_policy: cl_uint,
    }

    /// Describes an ION allocation.
    #[alias(_cl_mem_ion_host_ptr)]
    #[layout(bits64(24, 8), bits32(16, 4))]
    pub struct cl_mem_ion_host_ptr {
        pub ext_host_ptr: cl_mem_ext_host_ptr,
        pub ion_filedesc: c_int,
        /// Where the allocation is mapped, aligned to the device's page size.
        pub ion_hostptr: *mut c_void,
    }

    /// Describes an Android native buffer.
    #[alias(_cl_mem_android_native_buffer_host_ptr)]
    #[layout(bits64(16, 8), bits32(12, 4))]
    pub struct cl_mem_android_native_buffer_host_ptr {
        pub ext_host_ptr: cl_mem_ext_host_ptr,
        pub anb_ptr: *mut c_void,
    }
);

/// `host_ptr` points to a description that starts with [`cl_mem_ext_host_ptr`], not to the data.
pub const CL_MEM_EXT_HOST_PTR_QCOM: cl_mem_flags = 1 << 29;

pub const CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM: cl_device_info = 0x40A0;
pub const CL_DEVICE_PAGE_SIZE_QCOM: cl_device_info = 0x40A1;

pub const CL_IMAGE_ROW_ALIGNMENT_QCOM: cl_image_pitch_info_qcom = 0x40A2;
pub const CL_IMAGE_SLICE_ALIGNMENT_QCOM: cl_image_pitch_info_qcom = 0x40A3;

pub const CL_MEM_HOST_UNCACHED_QCOM: cl_uint = 0x40A4;
pub const CL_MEM_HOST_WRITEBACK_QCOM: cl_uint = 0x40A5;
pub const CL_MEM_HOST_WRITETHROUGH_QCOM: cl_uint = 0x40A6;
pub const CL_MEM_HOST_WRITE_COMBINING_QCOM: cl_uint = 0x40A7;

pub const CL_QCOM_EXT_HOST_PTR_IOCOHERENT_EXTENSION_NAME: &CStr =
    c"cl_qcom_ext_host_ptr_iocoherent";
pub const CL_QCOM_EXT_HOST_PTR_IOCOHERENT_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

pub const CL_MEM_HOST_IOCOHERENT_QCOM: cl_uint = 0x40A9;

pub const CL_QCOM_ION_HOST_PTR_EXTENSION_NAME: &CStr = c"cl_qcom_ion_host_ptr";
pub const CL_QCOM_ION_HOST_PTR_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// The `allocation_type` of a [`cl_mem_ion_host_ptr`].
pub const CL_MEM_ION_HOST_PTR_QCOM: cl_uint = 0x40A8;

pub const CL_QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR_EXTENSION_NAME: &CStr =
    c"cl_qcom_android_native_buffer_host_ptr";
pub const CL_QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 0, 0);

/// The `allocation_type` of a [`cl_mem_android_native_buffer_host_ptr`].
pub const CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM: cl_uint = 0x40C6;

pub const CL_QCOM_PERF_HINT_EXTENSION_NAME: &CStr = c"cl_qcom_perf_hint";
pub const CL_QCOM_PERF_HINT_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 5);

/// How far to favour speed over power.
pub type cl_perf_hint_qcom = cl_uint;

pub const CL_PERF_HINT_HIGH_QCOM: cl_perf_hint_qcom = 0x40C3;
pub const CL_PERF_HINT_NORMAL_QCOM: cl_perf_hint_qcom = 0x40C4;
pub const CL_PERF_HINT_LOW_QCOM: cl_perf_hint_qcom = 0x40C5;

/// Its value is a [`cl_perf_hint_qcom`].
pub const CL_CONTEXT_PERF_HINT_QCOM: cl_context_properties = 0x40C2;

extension!(
    /// The layout that an image in a foreign allocation must have.
    #[extension("cl_qcom_ext_host_ptr")]
    pub struct QcomExtHostPtr;
    unsafe extern "system" {
        /// Reads a pitch or an alignment that the device needs for such an image.
        #[types(clGetDeviceImageInfoQCOM_t, clGetDeviceImageInfoQCOM_fn)]
        pub fn clGetDeviceImageInfoQCOM(
            device: cl_device_id,
            image_width: size_t,
            image_height: size_t,
            image_format: *const cl_image_format,
            param_name: cl_image_pitch_info_qcom,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;
    }

    /// Trading speed for power.
    #[extension("cl_qcom_perf_hint")]
    pub struct QcomPerfHint;
    unsafe extern "system" {
        /// Changes the hint of a context that already exists.
        #[types(clSetPerfHintQCOM_t, clSetPerfHintQCOM_fn)]
        pub fn clSetPerfHintQCOM(context: cl_context, perf_hint: cl_perf_hint_qcom) -> cl_int;
    }
);
