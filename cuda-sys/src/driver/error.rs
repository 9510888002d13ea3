//! Error codes and their names.

#[cfg(feature = "dynamic")]
use super::loader;
use super::prelude::*;

common_types::enums!(
    /// What a driver call returns.
    ///
    /// A call may report the failure of earlier, asynchronous work. After a code marked *sticky*,
    /// every later call fails the same way until the process ends. Since 11.8.
    #[alias(cudaError_enum)]
    #[must_use = "the call may have failed"]
    #[repr(u32)]
    #[error]
    pub enum CUresult {
        CUDA_SUCCESS = 0,
        CUDA_ERROR_INVALID_VALUE = 1,
        CUDA_ERROR_OUT_OF_MEMORY = 2,
        /// [`cuInit`] has not succeeded yet.
        CUDA_ERROR_NOT_INITIALIZED = 3,
        /// The process is exiting, and the driver has begun to tear itself down.
        CUDA_ERROR_DEINITIALIZED = 4,
        CUDA_ERROR_PROFILER_DISABLED = 5,
        /// Deprecated: no longer returned.
        CUDA_ERROR_PROFILER_NOT_INITIALIZED = 6,
        /// Deprecated: no longer returned.
        CUDA_ERROR_PROFILER_ALREADY_STARTED = 7,
        /// Deprecated: no longer returned.
        CUDA_ERROR_PROFILER_ALREADY_STOPPED = 8,
        /// The library is the toolkit's link-time stub, not a driver.
        CUDA_ERROR_STUB_LIBRARY = 34,
        /// Since 13.0.
        CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER = 36,
        /// Usually because the compute mode keeps this process out.
        CUDA_ERROR_DEVICE_UNAVAILABLE = 46,
        /// Since 13.5.
        CUDA_ERROR_MULTICAST_RESOURCE_FULL = 47,
        CUDA_ERROR_NO_DEVICE = 100,
        CUDA_ERROR_INVALID_DEVICE = 101,
        CUDA_ERROR_DEVICE_NOT_LICENSED = 102,
        /// The bytes are no device code that the driver can read.
        CUDA_ERROR_INVALID_IMAGE = 200,
        /// Usually because the calling thread has no current context.
        CUDA_ERROR_INVALID_CONTEXT = 201,
        /// Deprecated: no longer returned.
        CUDA_ERROR_CONTEXT_ALREADY_CURRENT = 202,
        CUDA_ERROR_MAP_FAILED = 205,
        CUDA_ERROR_UNMAP_FAILED = 206,
        CUDA_ERROR_ARRAY_IS_MAPPED = 207,
        CUDA_ERROR_ALREADY_MAPPED = 208,
        /// The image has neither machine code nor PTX that suits this device.
        CUDA_ERROR_NO_BINARY_FOR_GPU = 209,
        CUDA_ERROR_ALREADY_ACQUIRED = 210,
        CUDA_ERROR_NOT_MAPPED = 211,
        CUDA_ERROR_NOT_MAPPED_AS_ARRAY = 212,
        CUDA_ERROR_NOT_MAPPED_AS_POINTER = 213,
        CUDA_ERROR_ECC_UNCORRECTABLE = 214,
        CUDA_ERROR_UNSUPPORTED_LIMIT = 215,
        CUDA_ERROR_CONTEXT_ALREADY_IN_USE = 216,
        CUDA_ERROR_PEER_ACCESS_UNSUPPORTED = 217,
        /// [`CUjit_option::CU_JIT_ERROR_LOG_BUFFER`] collects the compiler's reasons.
        CUDA_ERROR_INVALID_PTX = 218,
        CUDA_ERROR_INVALID_GRAPHICS_CONTEXT = 219,
        CUDA_ERROR_NVLINK_UNCORRECTABLE = 220,
        CUDA_ERROR_JIT_COMPILER_NOT_FOUND = 221,
        /// Usually because the PTX comes from a toolkit newer than the driver.
        CUDA_ERROR_UNSUPPORTED_PTX_VERSION = 222,
        CUDA_ERROR_JIT_COMPILATION_DISABLED = 223,
        CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY = 224,
        /// The PTX calls `cudaDeviceSynchronize`. Since 12.4.
        CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC = 225,
        /// The GPU fenced off a hardware fault or a bad access to a peer. Sticky. Since 12.9.
        CUDA_ERROR_CONTAINED = 226,
        /// The fat binary needs a newer driver to load it. Since 13.5.
        CUDA_ERROR_INSUFFICIENT_LOADER_VERSION = 227,
        CUDA_ERROR_INVALID_SOURCE = 300,
        CUDA_ERROR_FILE_NOT_FOUND = 301,
        /// Also what this crate returns when the driver lacks the function.
        CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND = 302,
        /// Also what this crate returns when it finds no driver.
        CUDA_ERROR_SHARED_OBJECT_INIT_FAILED = 303,
        CUDA_ERROR_OPERATING_SYSTEM = 304,
        CUDA_ERROR_INVALID_HANDLE = 400,
        CUDA_ERROR_ILLEGAL_STATE = 401,
        /// The answer has parts that this form of the query cannot return. Since 12.4.
        CUDA_ERROR_LOSSY_QUERY = 402,
        /// No kernel, global or other symbol has that name.
        CUDA_ERROR_NOT_FOUND = 500,
        /// No failure: the work that a query asked about is still running.
        CUDA_ERROR_NOT_READY = 600,
        /// A kernel used a bad pointer. Sticky.
        CUDA_ERROR_ILLEGAL_ADDRESS = 700,
        /// Usually more threads a block than the kernel's registers allow.
        CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES = 701,
        /// The display watchdog stopped a kernel. Sticky.
        CUDA_ERROR_LAUNCH_TIMEOUT = 702,
        CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING = 703,
        CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED = 704,
        CUDA_ERROR_PEER_ACCESS_NOT_ENABLED = 705,
        CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE = 708,
        CUDA_ERROR_CONTEXT_IS_DESTROYED = 709,
        /// An assertion failed in a kernel, which ruins the context and its allocations.
        CUDA_ERROR_ASSERT = 710,
        CUDA_ERROR_TOO_MANY_PEERS = 711,
        CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED = 712,
        CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED = 713,
        /// A kernel overflowed or corrupted its stack. Sticky.
        CUDA_ERROR_HARDWARE_STACK_ERROR = 714,
        /// Sticky.
        CUDA_ERROR_ILLEGAL_INSTRUCTION = 715,
        /// Sticky.
        CUDA_ERROR_MISALIGNED_ADDRESS = 716,
        /// Sticky.
        CUDA_ERROR_INVALID_ADDRESS_SPACE = 717,
        /// Sticky.
        CUDA_ERROR_INVALID_PC = 718,
        /// A kernel faulted in a way that has no code of its own. Sticky.
        CUDA_ERROR_LAUNCH_FAILED = 719,
        /// The blocks cannot all be resident at once.
        CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE = 720,
        /// A kernel ended while it still held tensor memory. Sticky. Since 12.9.
        CUDA_ERROR_TENSOR_MEMORY_LEAK = 721,
        CUDA_ERROR_NOT_PERMITTED = 800,
        CUDA_ERROR_NOT_SUPPORTED = 801,
        /// A service that the GPUs need, such as the fabric manager, is not running.
        CUDA_ERROR_SYSTEM_NOT_READY = 802,
        /// The library and the kernel module are of different releases.
        CUDA_ERROR_SYSTEM_DRIVER_MISMATCH = 803,
        /// A forward-compatibility library is loaded, and this GPU does not allow one.
        CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE = 804,
        CUDA_ERROR_MPS_CONNECTION_FAILED = 805,
        CUDA_ERROR_MPS_RPC_FAILURE = 806,
        CUDA_ERROR_MPS_SERVER_NOT_READY = 807,
        CUDA_ERROR_MPS_MAX_CLIENTS_REACHED = 808,
        CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED = 809,
        /// Sticky.
        CUDA_ERROR_MPS_CLIENT_TERMINATED = 810,
        /// Kernels may not launch kernels in this setup. Since 12.0.
        CUDA_ERROR_CDP_NOT_SUPPORTED = 811,
        /// The module mixes the two generations of dynamic parallelism. Since 12.0.
        CUDA_ERROR_CDP_VERSION_MISMATCH = 812,
        CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED = 900,
        /// An earlier failure spoiled the capture, which must still be ended.
        CUDA_ERROR_STREAM_CAPTURE_INVALIDATED = 901,
        CUDA_ERROR_STREAM_CAPTURE_MERGE = 902,
        /// The capture began on another stream.
        CUDA_ERROR_STREAM_CAPTURE_UNMATCHED = 903,
        /// The first stream never waited for one that branched off it.
        CUDA_ERROR_STREAM_CAPTURE_UNJOINED = 904,
        /// Captured work would depend on work outside the capture.
        CUDA_ERROR_STREAM_CAPTURE_ISOLATION = 905,
        /// The legacy stream was used while a blocking stream was capturing.
        CUDA_ERROR_STREAM_CAPTURE_IMPLICIT = 906,
        CUDA_ERROR_CAPTURED_EVENT = 907,
        CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD = 908,
        CUDA_ERROR_TIMEOUT = 909,
        CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE = 910,
        /// Sticky where it arrives asynchronously.
        CUDA_ERROR_EXTERNAL_DEVICE = 911,
        CUDA_ERROR_INVALID_CLUSTER_SIZE = 912,
        /// Call [`cuFuncLoad`] first. Since 12.4.
        CUDA_ERROR_FUNCTION_NOT_LOADED = 913,
        /// Since 12.4.
        CUDA_ERROR_INVALID_RESOURCE_TYPE = 914,
        /// Since 12.4.
        CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION = 915,
        /// Since 12.9.
        CUDA_ERROR_KEY_ROTATION = 916,
        /// The stream has outlived its green context. Since 13.5.
        CUDA_ERROR_STREAM_DETACHED = 917,
        /// Since 13.5.
        CUDA_ERROR_GRAPH_RECAPTURE_FAILURE = 918,
        /// Worth trying again later. Since 13.5.
        CUDA_ERROR_FABRIC_NOT_READY = 919,
        CUDA_ERROR_UNKNOWN = 999,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Gives the enumerator's name for a code, as a static string. Since 11.8.
        #[missing(|code| loader::give_text(pStr, loader::error_name(error), code))]
        pub fn cuGetErrorName(error: CUresult, pStr: *mut *const c_char) -> CUresult;

        /// Gives a description of a code, as a static string. Since 11.8.
        #[missing(|code| loader::give_text(pStr, loader::error_text(error), code))]
        pub fn cuGetErrorString(error: CUresult, pStr: *mut *const c_char) -> CUresult;
    }
);
