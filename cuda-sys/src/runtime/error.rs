//! Error codes and their names.

#[cfg(feature = "dynamic")]
use super::loader;
use super::prelude::*;

common_types::enums!(
    /// What a runtime call returns. A call may also report the failure of earlier asynchronous
    /// work. After a code marked "sticky", every call fails until the process exits. Since 12.0.
    #[alias(cudaError)]
    #[must_use = "the call may have failed"]
    #[repr(u32)]
    #[error]
    pub enum cudaError_t {
        cudaSuccess = 0,
        cudaErrorInvalidValue = 1,
        /// Out of memory.
        cudaErrorMemoryAllocation = 2,
        cudaErrorInitializationError = 3,
        /// The call came while the process was exiting.
        cudaErrorCudartUnloading = 4,
        cudaErrorProfilerDisabled = 5,
        cudaErrorProfilerNotInitialized = 6,
        cudaErrorProfilerAlreadyStarted = 7,
        cudaErrorProfilerAlreadyStopped = 8,
        /// The grid, block or shared memory of a launch is beyond the device.
        cudaErrorInvalidConfiguration = 9,
        /// A newer driver described a graph node in terms that this runtime lacks. Since 13.5.
        cudaErrorVersionTranslation = 10,
        cudaErrorInvalidPitchValue = 12,
        cudaErrorInvalidSymbol = 13,
        cudaErrorInvalidHostPointer = 16,
        cudaErrorInvalidDevicePointer = 17,
        cudaErrorInvalidTexture = 18,
        cudaErrorInvalidTextureBinding = 19,
        cudaErrorInvalidChannelDescriptor = 20,
        cudaErrorInvalidMemcpyDirection = 21,
        cudaErrorAddressOfConstant = 22,
        cudaErrorTextureFetchFailed = 23,
        cudaErrorTextureNotBound = 24,
        cudaErrorSynchronizationError = 25,
        cudaErrorInvalidFilterSetting = 26,
        cudaErrorInvalidNormSetting = 27,
        cudaErrorMixedDeviceExecution = 28,
        cudaErrorNotYetImplemented = 31,
        cudaErrorMemoryValueTooLarge = 32,
        /// The runtime found the toolkit's link-time stub in place of a driver.
        cudaErrorStubLibrary = 34,
        /// There is no driver, or one too old for this runtime.
        cudaErrorInsufficientDriver = 35,
        /// The driver runs this runtime, but not this one function.
        cudaErrorCallRequiresNewerDriver = 36,
        cudaErrorInvalidSurface = 37,
        cudaErrorDuplicateVariableName = 43,
        cudaErrorDuplicateTextureName = 44,
        cudaErrorDuplicateSurfaceName = 45,
        cudaErrorDevicesUnavailable = 46,
        cudaErrorIncompatibleDriverContext = 49,
        cudaErrorMissingConfiguration = 52,
        cudaErrorPriorLaunchFailure = 53,
        cudaErrorLaunchMaxDepthExceeded = 65,
        cudaErrorLaunchFileScopedTex = 66,
        cudaErrorLaunchFileScopedSurf = 67,
        cudaErrorSyncDepthExceeded = 68,
        cudaErrorLaunchPendingCountExceeded = 69,
        cudaErrorInvalidDeviceFunction = 98,
        cudaErrorNoDevice = 100,
        cudaErrorInvalidDevice = 101,
        cudaErrorDeviceNotLicensed = 102,
        cudaErrorSoftwareValidityNotEstablished = 103,
        cudaErrorStartupFailure = 127,
        cudaErrorInvalidKernelImage = 200,
        /// The thread has no usable context.
        cudaErrorDeviceUninitialized = 201,
        cudaErrorMapBufferObjectFailed = 205,
        cudaErrorUnmapBufferObjectFailed = 206,
        cudaErrorArrayIsMapped = 207,
        cudaErrorAlreadyMapped = 208,
        /// The kernel was not compiled for this GPU's architecture.
        cudaErrorNoKernelImageForDevice = 209,
        cudaErrorAlreadyAcquired = 210,
        cudaErrorNotMapped = 211,
        cudaErrorNotMappedAsArray = 212,
        cudaErrorNotMappedAsPointer = 213,
        cudaErrorECCUncorrectable = 214,
        cudaErrorUnsupportedLimit = 215,
        cudaErrorDeviceAlreadyInUse = 216,
        cudaErrorPeerAccessUnsupported = 217,
        cudaErrorInvalidPtx = 218,
        cudaErrorInvalidGraphicsContext = 219,
        cudaErrorNvlinkUncorrectable = 220,
        cudaErrorJitCompilerNotFound = 221,
        /// The PTX comes from a toolkit newer than the driver.
        cudaErrorUnsupportedPtxVersion = 222,
        cudaErrorJitCompilationDisabled = 223,
        cudaErrorUnsupportedExecAffinity = 224,
        /// Since 12.4.
        cudaErrorUnsupportedDevSideSync = 225,
        /// The GPU fenced off a fault, such as a bad access over NVLink. Sticky. Since 12.9.
        cudaErrorContained = 226,
        /// The fat binary needs a newer loader. Since 13.5.
        cudaErrorInsufficientLoaderVersion = 227,
        cudaErrorInvalidSource = 300,
        cudaErrorFileNotFound = 301,
        /// Also what this crate returns when the runtime lacks the function.
        cudaErrorSharedObjectSymbolNotFound = 302,
        /// Also what this crate returns when it finds no runtime.
        cudaErrorSharedObjectInitFailed = 303,
        cudaErrorOperatingSystem = 304,
        cudaErrorInvalidResourceHandle = 400,
        cudaErrorIllegalState = 401,
        /// The answer would have left something out, such as a graph's edge data. Since 12.4.
        cudaErrorLossyQuery = 402,
        cudaErrorSymbolNotFound = 500,
        /// No failure: the work that was asked about is still running.
        cudaErrorNotReady = 600,
        /// A kernel touched memory that it may not. Sticky.
        cudaErrorIllegalAddress = 700,
        /// Most often, the block needs more registers than there are.
        cudaErrorLaunchOutOfResources = 701,
        /// The display's watchdog stopped a kernel. Sticky.
        cudaErrorLaunchTimeout = 702,
        cudaErrorLaunchIncompatibleTexturing = 703,
        cudaErrorPeerAccessAlreadyEnabled = 704,
        cudaErrorPeerAccessNotEnabled = 705,
        cudaErrorSetOnActiveProcess = 708,
        cudaErrorContextIsDestroyed = 709,
        /// An `assert` failed in a kernel. Sticky.
        cudaErrorAssert = 710,
        cudaErrorTooManyPeers = 711,
        cudaErrorHostMemoryAlreadyRegistered = 712,
        cudaErrorHostMemoryNotRegistered = 713,
        /// Sticky.
        cudaErrorHardwareStackError = 714,
        /// Sticky.
        cudaErrorIllegalInstruction = 715,
        /// Sticky.
        cudaErrorMisalignedAddress = 716,
        /// Sticky.
        cudaErrorInvalidAddressSpace = 717,
        /// Sticky.
        cudaErrorInvalidPc = 718,
        /// A kernel faulted in some other way. Sticky.
        cudaErrorLaunchFailure = 719,
        cudaErrorCooperativeLaunchTooLarge = 720,
        /// A kernel ended with tensor memory still allocated. Sticky. Since 12.9.
        cudaErrorTensorMemoryLeak = 721,
        cudaErrorNotPermitted = 800,
        /// Also what this crate returns for a function of the other major version.
        cudaErrorNotSupported = 801,
        cudaErrorSystemNotReady = 802,
        /// The driver's library and its kernel module are of different versions.
        cudaErrorSystemDriverMismatch = 803,
        cudaErrorCompatNotSupportedOnDevice = 804,
        cudaErrorMpsConnectionFailed = 805,
        cudaErrorMpsRpcFailure = 806,
        cudaErrorMpsServerNotReady = 807,
        cudaErrorMpsMaxClientsReached = 808,
        cudaErrorMpsMaxConnectionsReached = 809,
        cudaErrorMpsClientTerminated = 810,
        cudaErrorCdpNotSupported = 811,
        cudaErrorCdpVersionMismatch = 812,
        cudaErrorStreamCaptureUnsupported = 900,
        cudaErrorStreamCaptureInvalidated = 901,
        cudaErrorStreamCaptureMerge = 902,
        cudaErrorStreamCaptureUnmatched = 903,
        cudaErrorStreamCaptureUnjoined = 904,
        cudaErrorStreamCaptureIsolation = 905,
        /// The legacy stream was used while a blocking stream was capturing.
        cudaErrorStreamCaptureImplicit = 906,
        cudaErrorCapturedEvent = 907,
        cudaErrorStreamCaptureWrongThread = 908,
        cudaErrorTimeout = 909,
        cudaErrorGraphExecUpdateFailure = 910,
        cudaErrorExternalDevice = 911,
        cudaErrorInvalidClusterSize = 912,
        /// Since 12.9.
        cudaErrorFunctionNotLoaded = 913,
        /// Since 12.9.
        cudaErrorInvalidResourceType = 914,
        /// Since 12.9.
        cudaErrorInvalidResourceConfiguration = 915,
        /// The stream has outlived its green context. Since 13.5.
        cudaErrorStreamDetached = 917,
        /// Since 13.5.
        cudaErrorGraphRecaptureFailure = 918,
        /// The GPU fabric is still coming up; a later try may work. Since 13.5.
        cudaErrorFabricNotReady = 919,
        cudaErrorUnknown = 999,
        /// Deprecated, and no longer returned.
        cudaErrorApiFailureBase = 10000,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// The calling thread's latest failure inside the runtime, which it then forgets unless it
        /// is sticky. Codes that this crate's loader returned are not remembered. Since 12.0.
        pub fn cudaGetLastError() -> cudaError_t;

        /// Like `cudaGetLastError`, but the failure stays on record. Since 12.0.
        pub fn cudaPeekAtLastError() -> cudaError_t;

        /// The enumerator's name for a code, as a static string. Since 12.0.
        #[missing(|_| loader::error_name(error))]
        pub fn cudaGetErrorName(error: cudaError_t) -> *const c_char;

        /// A description of a code, as a static string. Since 12.0.
        #[missing(|_| loader::error_text(error))]
        pub fn cudaGetErrorString(error: cudaError_t) -> *const c_char;
    }
);
