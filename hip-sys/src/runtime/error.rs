//! Error codes, their names, and each thread's last error.

#[cfg(feature = "dynamic")]
use super::loader;
use super::prelude::*;

/// Equal to the number in [`hipError_t::hipSuccess`]. Since 6.4.
pub const HIP_SUCCESS: c_uint = 0;
/// A number of its own series: do not compare it with a [`hipError_t`]. Since 6.4.
pub const HIP_ERROR_INVALID_VALUE: c_uint = 1;
/// Not the number of [`hipError_t::hipErrorNotInitialized`], which is 3. Since 6.4.
pub const HIP_ERROR_NOT_INITIALIZED: c_uint = 2;
/// Not the number of [`hipError_t::hipErrorLaunchOutOfResources`], which is 701. Since 6.4.
pub const HIP_ERROR_LAUNCH_OUT_OF_RESOURCES: c_uint = 3;

common_types::enums!(
    /// What a HIP call returns. Since 6.4.
    #[must_use = "the call may have failed"]
    #[repr(u32)]
    #[error]
    pub enum hipError_t {
        hipSuccess = 0,
        hipErrorInvalidValue = 1,
        hipErrorOutOfMemory = 2,
        /// Deprecated: the old name of `hipErrorOutOfMemory`.
        hipErrorMemoryAllocation = 2,
        hipErrorNotInitialized = 3,
        /// Deprecated: the old name of `hipErrorNotInitialized`.
        hipErrorInitializationError = 3,
        /// The runtime has shut down, as it does while the process exits.
        hipErrorDeinitialized = 4,
        hipErrorProfilerDisabled = 5,
        hipErrorProfilerNotInitialized = 6,
        hipErrorProfilerAlreadyStarted = 7,
        hipErrorProfilerAlreadyStopped = 8,
        /// The device cannot run a grid or block of that shape.
        hipErrorInvalidConfiguration = 9,
        hipErrorInvalidPitchValue = 12,
        hipErrorInvalidSymbol = 13,
        hipErrorInvalidDevicePointer = 17,
        hipErrorInvalidMemcpyDirection = 21,
        hipErrorInsufficientDriver = 35,
        hipErrorMissingConfiguration = 52,
        hipErrorPriorLaunchFailure = 53,
        hipErrorInvalidDeviceFunction = 98,
        /// The runtime is there, and sees no GPU.
        hipErrorNoDevice = 100,
        hipErrorInvalidDevice = 101,
        /// The bytes are no code object that the runtime can read.
        hipErrorInvalidImage = 200,
        hipErrorInvalidContext = 201,
        hipErrorContextAlreadyCurrent = 202,
        hipErrorMapFailed = 205,
        /// Deprecated: the old name of `hipErrorMapFailed`.
        hipErrorMapBufferObjectFailed = 205,
        hipErrorUnmapFailed = 206,
        hipErrorArrayIsMapped = 207,
        hipErrorAlreadyMapped = 208,
        /// The code was compiled for other `gfx` architectures only.
        hipErrorNoBinaryForGpu = 209,
        hipErrorAlreadyAcquired = 210,
        hipErrorNotMapped = 211,
        hipErrorNotMappedAsArray = 212,
        hipErrorNotMappedAsPointer = 213,
        hipErrorECCNotCorrectable = 214,
        hipErrorUnsupportedLimit = 215,
        hipErrorContextAlreadyInUse = 216,
        hipErrorPeerAccessUnsupported = 217,
        hipErrorInvalidKernelFile = 218,
        hipErrorInvalidGraphicsContext = 219,
        hipErrorInvalidSource = 300,
        hipErrorFileNotFound = 301,
        /// Also what this crate returns when the runtime lacks the function.
        hipErrorSharedObjectSymbolNotFound = 302,
        /// Also what this crate returns when it finds no runtime.
        hipErrorSharedObjectInitFailed = 303,
        hipErrorOperatingSystem = 304,
        hipErrorInvalidHandle = 400,
        /// Deprecated: the old name of `hipErrorInvalidHandle`.
        hipErrorInvalidResourceHandle = 400,
        hipErrorIllegalState = 401,
        /// A module has no kernel or variable of that name.
        hipErrorNotFound = 500,
        /// No failure: the work that a query asked about is still running.
        hipErrorNotReady = 600,
        /// A kernel touched memory that it may not.
        hipErrorIllegalAddress = 700,
        hipErrorLaunchOutOfResources = 701,
        hipErrorLaunchTimeOut = 702,
        hipErrorPeerAccessAlreadyEnabled = 704,
        hipErrorPeerAccessNotEnabled = 705,
        hipErrorSetOnActiveProcess = 708,
        hipErrorContextIsDestroyed = 709,
        /// An `assert` failed in a kernel.
        hipErrorAssert = 710,
        hipErrorHostMemoryAlreadyRegistered = 712,
        hipErrorHostMemoryNotRegistered = 713,
        hipErrorLaunchFailure = 719,
        /// The blocks of a cooperative grid cannot all be resident at once.
        hipErrorCooperativeLaunchTooLarge = 720,
        /// Also what this crate returns for a function of the other major version.
        hipErrorNotSupported = 801,
        /// The call cannot be recorded into a graph.
        hipErrorStreamCaptureUnsupported = 900,
        /// An earlier error has spoiled this capture.
        hipErrorStreamCaptureInvalidated = 901,
        /// The call would join two separate captures.
        hipErrorStreamCaptureMerge = 902,
        /// A capture must end on the stream where it began.
        hipErrorStreamCaptureUnmatched = 903,
        /// A stream that branched off during the capture never came back.
        hipErrorStreamCaptureUnjoined = 904,
        /// Captured work would depend on work outside the capture.
        hipErrorStreamCaptureIsolation = 905,
        /// The legacy stream would have to wait for a stream that is capturing.
        hipErrorStreamCaptureImplicit = 906,
        /// The event's latest record went into a capture, so it cannot be used like this.
        hipErrorCapturedEvent = 907,
        /// Only a relaxed capture may end on another thread.
        hipErrorStreamCaptureWrongThread = 908,
        hipErrorGraphExecUpdateFailure = 910,
        hipErrorInvalidChannelDescriptor = 911,
        hipErrorInvalidTexture = 912,
        hipErrorUnknown = 999,
        /// A memory call failed in HSA, the layer below HIP.
        hipErrorRuntimeMemory = 1052,
        /// Some other call failed in HSA.
        hipErrorRuntimeOther = 1053,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Takes the code that this thread has stored, leaving success. ROCm 7 stores the latest
        /// failure; in ROCm 6 a later successful call overwrites it. Since 6.4.
        pub fn hipGetLastError() -> hipError_t;

        /// Takes the code of this thread's latest call, leaving success. Since 6.4.
        pub fn hipExtGetLastError() -> hipError_t;

        /// Reads what [`hipGetLastError`] would return, and leaves it stored. Since 6.4.
        pub fn hipPeekAtLastError() -> hipError_t;

        /// The enumerator's name for a code, as a static string. Since 6.4.
        #[missing(|_| loader::error_name(hip_error))]
        pub fn hipGetErrorName(hip_error: hipError_t) -> *const c_char;

        /// A description of a code, as a static string. Since 6.4.
        #[missing(|_| loader::error_text(hipError))]
        pub fn hipGetErrorString(hipError: hipError_t) -> *const c_char;

        /// Gives the enumerator's name for a code, and fails for an unknown one. Since 6.4.
        #[missing(|code| loader::give_text(errorString, loader::error_name(hipError), code))]
        pub fn hipDrvGetErrorName(
            hipError: hipError_t,
            errorString: *mut *const c_char,
        ) -> hipError_t;

        /// Gives a description of a code, and fails for an unknown one. Since 6.4.
        #[missing(|code| loader::give_text(errorString, loader::error_text(hipError), code))]
        pub fn hipDrvGetErrorString(
            hipError: hipError_t,
            errorString: *mut *const c_char,
        ) -> hipError_t;
    }
);
