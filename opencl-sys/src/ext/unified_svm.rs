//! `cl_khr_unified_svm`: shared virtual memory, chosen by its capabilities.

use crate::prelude::*;

pub use self::pointer_types::*;

pub const CL_KHR_UNIFIED_SVM_EXTENSION_NAME: &CStr = c"cl_khr_unified_svm";
pub const CL_KHR_UNIFIED_SVM_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 9, 0);

/// A set of the things that one type of SVM can do.
pub type cl_svm_capabilities_khr = cl_bitfield;
/// A key or a value in the zero-terminated property list of an allocation.
pub type cl_svm_alloc_properties_khr = cl_properties;
/// A set of accesses that the caller promises not to make.
pub type cl_svm_alloc_access_flags_khr = cl_bitfield;
/// A key or a value in the zero-terminated property list of a free. No key is defined.
pub type cl_svm_free_properties_khr = cl_properties;
/// Options of a free. None is defined.
pub type cl_svm_free_flags_khr = cl_bitfield;
/// A query of `clGetSVMPointerInfoKHR`.
pub type cl_svm_pointer_info_khr = cl_uint;

/// Gives an array of [`cl_svm_capabilities_khr`]. A position in it is a type index.
pub const CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR: cl_platform_info = 0x0909;
/// Gives an array of [`cl_svm_capabilities_khr`], in the platform's order.
pub const CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR: cl_device_info = 0x1077;

pub const CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR: cl_svm_capabilities_khr = 1 << 0;
pub const CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR: cl_svm_capabilities_khr = 1 << 1;
pub const CL_SVM_CAPABILITY_DEVICE_OWNED_KHR: cl_svm_capabilities_khr = 1 << 2;
pub const CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR: cl_svm_capabilities_khr = 1 << 3;
pub const CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR: cl_svm_capabilities_khr = 1 << 4;
pub const CL_SVM_CAPABILITY_HOST_OWNED_KHR: cl_svm_capabilities_khr = 1 << 5;
pub const CL_SVM_CAPABILITY_HOST_READ_KHR: cl_svm_capabilities_khr = 1 << 6;
pub const CL_SVM_CAPABILITY_HOST_WRITE_KHR: cl_svm_capabilities_khr = 1 << 7;
pub const CL_SVM_CAPABILITY_HOST_MAP_KHR: cl_svm_capabilities_khr = 1 << 8;
pub const CL_SVM_CAPABILITY_DEVICE_READ_KHR: cl_svm_capabilities_khr = 1 << 9;
pub const CL_SVM_CAPABILITY_DEVICE_WRITE_KHR: cl_svm_capabilities_khr = 1 << 10;
pub const CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR: cl_svm_capabilities_khr = 1 << 11;
pub const CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR: cl_svm_capabilities_khr = 1 << 12;
pub const CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR: cl_svm_capabilities_khr = 1 << 13;
pub const CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR: cl_svm_capabilities_khr = 1 << 14;

pub const CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR: cl_svm_alloc_properties_khr = 0x2078;
pub const CL_SVM_ALLOC_ACCESS_FLAGS_KHR: cl_svm_alloc_properties_khr = 0x2079;
/// Its value is in bytes.
pub const CL_SVM_ALLOC_ALIGNMENT_KHR: cl_svm_alloc_properties_khr = 0x207A;

pub const CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR: cl_svm_alloc_access_flags_khr = 1 << 0;
pub const CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR: cl_svm_alloc_access_flags_khr = 1 << 1;
pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR: cl_svm_alloc_access_flags_khr = 1 << 8;
pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR: cl_svm_alloc_access_flags_khr = 1 << 9;

pub const CL_SVM_INFO_TYPE_INDEX_KHR: cl_svm_pointer_info_khr = 0x2088;
pub const CL_SVM_INFO_CAPABILITIES_KHR: cl_svm_pointer_info_khr = 0x2089;
pub const CL_SVM_INFO_PROPERTIES_KHR: cl_svm_pointer_info_khr = 0x208A;
pub const CL_SVM_INFO_ACCESS_FLAGS_KHR: cl_svm_pointer_info_khr = 0x208B;
pub const CL_SVM_INFO_BASE_PTR_KHR: cl_svm_pointer_info_khr = 0x419B;
pub const CL_SVM_INFO_SIZE_KHR: cl_svm_pointer_info_khr = 0x419C;
pub const CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR: cl_svm_pointer_info_khr = 0x419D;

/// Takes a `cl_bool`: whether the kernel may reach allocations that it was not told of.
pub const CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR: cl_kernel_exec_info = 0x11BB;

/// What all the named types below can do.
const EVERY_TYPE: cl_svm_capabilities_khr = CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR
    | CL_SVM_CAPABILITY_DEVICE_READ_KHR
    | CL_SVM_CAPABILITY_DEVICE_WRITE_KHR;
const HOST_ACCESS: cl_svm_capabilities_khr =
    CL_SVM_CAPABILITY_HOST_READ_KHR | CL_SVM_CAPABILITY_HOST_WRITE_KHR;
const CONTEXT_WIDE: cl_svm_capabilities_khr =
    CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR | CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR;

/// The capabilities of the core's coarse-grained SVM.
pub const CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR: cl_svm_capabilities_khr = EVERY_TYPE
    | CONTEXT_WIDE
    | CL_SVM_CAPABILITY_HOST_MAP_KHR
    | CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR;
/// The capabilities of the core's fine-grained SVM.
pub const CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR: cl_svm_capabilities_khr =
    CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR
        | HOST_ACCESS
        | CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR;
/// The capabilities of memory that belongs to one device, and that the host cannot touch.
pub const CL_SVM_TYPE_MACRO_DEVICE_KHR: cl_svm_capabilities_khr = EVERY_TYPE
    | CL_SVM_CAPABILITY_DEVICE_OWNED_KHR
    | CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR
    | CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR;
/// The capabilities of host memory that the context's devices can reach.
pub const CL_SVM_TYPE_MACRO_HOST_KHR: cl_svm_capabilities_khr =
    CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR | CONTEXT_WIDE | CL_SVM_CAPABILITY_HOST_OWNED_KHR;
/// The capabilities of memory that the host shares with one device.
pub const CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR: cl_svm_capabilities_khr =
    EVERY_TYPE | HOST_ACCESS | CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR;
/// The capabilities of SVM that comes from the system's own allocator.
pub const CL_SVM_TYPE_MACRO_SYSTEM_KHR: cl_svm_capabilities_khr =
    CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR
        | CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR
        | CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR
        | CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR;

extension!(
    /// Allocating SVM by type, and asking what a pointer is.
    ///
    /// Provisional: the table loads for revision 0.9.0 only.
    #[extension("cl_khr_unified_svm", revisions = &[
        CL_MAKE_VERSION(0, 9, 0)..=CL_MAKE_VERSION(0, 9, 0)
    ])]
    pub struct KhrUnifiedSvm;
    unsafe extern "system" {
        /// Allocates `size` bytes of the type at that index of the platform's list.
        #[types(clSVMAllocWithPropertiesKHR_t, clSVMAllocWithPropertiesKHR_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clSVMAllocWithPropertiesKHR(
            context: cl_context,
            properties: *const cl_svm_alloc_properties_khr,
            svm_type_index: cl_uint,
            size: size_t,
            errcode_ret: *mut cl_int,
        ) -> *mut c_void;

        /// Frees an allocation. Finish the commands that use it first.
        #[types(clSVMFreeWithPropertiesKHR_t, clSVMFreeWithPropertiesKHR_fn)]
        pub fn clSVMFreeWithPropertiesKHR(
            context: cl_context,
            properties: *const cl_svm_free_properties_khr,
            flags: cl_svm_free_flags_khr,
            ptr: *mut c_void,
        ) -> cl_int;

        /// Describes the allocation that a pointer lies in.
        #[types(clGetSVMPointerInfoKHR_t, clGetSVMPointerInfoKHR_fn)]
        pub fn clGetSVMPointerInfoKHR(
            context: cl_context,
            device: cl_device_id,
            ptr: *const c_void,
            param_name: cl_svm_pointer_info_khr,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Picks a type that has the required capabilities, and if it can the desired ones.
        #[types(clGetSVMSuggestedTypeIndexKHR_t, clGetSVMSuggestedTypeIndexKHR_fn)]
        pub fn clGetSVMSuggestedTypeIndexKHR(
            context: cl_context,
            required_capabilities: cl_svm_capabilities_khr,
            desired_capabilities: cl_svm_capabilities_khr,
            properties: *const cl_svm_alloc_properties_khr,
            size: size_t,
            suggested_svm_type_index: *mut cl_uint,
        ) -> cl_int;
    }
);
