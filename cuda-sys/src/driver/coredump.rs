//! Dumps of a GPU's state, for a debugger.

use super::prelude::*;

common_types::handles!(
    /// One registration of a [`CUcoredumpStatusCallback`]. Since 13.5.
    pub type CUcoredumpCallbackHandle = *mut CUcoredumpCallbackEntry_st;
);

/// Hears that a dump starts or has ended. The dump waits for it to return. Since 13.5.
pub type CUcoredumpStatusCallback =
    Option<unsafe extern "system" fn(userData: *mut c_void, pid: c_int, dev: CUdevice)>;

common_types::enums!(
    /// A setting of core dumps. Its value is a `bool` unless stated otherwise. Since 12.4.
    #[alias(CUcoredumpSettings_enum)]
    #[repr(u32)]
    pub enum CUcoredumpSettings {
        CU_COREDUMP_ENABLE_ON_EXCEPTION = 1,
        /// Whether the host process aborts too. Deprecated: use `CU_COREDUMP_SKIP_ABORT`.
        CU_COREDUMP_TRIGGER_HOST = 2,
        /// Whether memory is left out. Deprecated: use `CU_COREDUMP_GENERATION_FLAGS`.
        CU_COREDUMP_LIGHTWEIGHT = 3,
        /// Whether a write to the pipe starts a dump.
        CU_COREDUMP_ENABLE_USER_TRIGGER = 4,
        /// A C string: where the dump goes.
        CU_COREDUMP_FILE = 5,
        /// A C string: the name of the pipe.
        CU_COREDUMP_PIPE = 6,
        /// [`CUCoredumpGenerationFlags`]. Since 12.9.
        CU_COREDUMP_GENERATION_FLAGS = 7,
    }

    /// What a dump leaves out, and how it is written. Since 12.9.
    #[repr(i32)]
    #[flags]
    pub enum CUCoredumpGenerationFlags {
        CU_COREDUMP_DEFAULT_FLAGS = 0,
        CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES = 0x1,
        CU_COREDUMP_SKIP_GLOBAL_MEMORY = 0x2,
        CU_COREDUMP_SKIP_SHARED_MEMORY = 0x4,
        CU_COREDUMP_SKIP_LOCAL_MEMORY = 0x8,
        /// The host process lives on after the dump.
        CU_COREDUMP_SKIP_ABORT = 0x10,
        CU_COREDUMP_SKIP_CONSTBANK_MEMORY = 0x20,
        /// Since 13.5.
        CU_COREDUMP_GZIP_COMPRESS = 0x40,
        /// Since 13.5.
        CU_COREDUMP_FAULTED_CONTEXTS_ONLY = 0x80,
        /// Since 13.5.
        CU_COREDUMP_SKIP_TENSOR_MEMORY = 0x100,
        /// Since 13.5.
        CU_COREDUMP_NO_ERRBAR_AT_EXIT = 0x4000_0000,
        /// The highest bit. Since 13.5.
        CU_COREDUMP_LOG_ONLY = -0x8000_0000,
        /// Skips the images and every kind of memory. Before 13.5 the headers have 0x2f: for those
        /// drivers, clear `CU_COREDUMP_SKIP_TENSOR_MEMORY`.
        CU_COREDUMP_LIGHTWEIGHT_FLAGS = 0x12f,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Reads a setting of the current context into `*size` bytes at `value`. With a null
        /// `value`, it stores the size that is needed. Since 12.4.
        pub fn cuCoredumpGetAttribute(
            attrib: CUcoredumpSettings,
            value: *mut c_void,
            size: *mut usize,
        ) -> CUresult;

        /// [`cuCoredumpGetAttribute`] for the whole process. Since 12.4.
        pub fn cuCoredumpGetAttributeGlobal(
            attrib: CUcoredumpSettings,
            value: *mut c_void,
            size: *mut usize,
        ) -> CUresult;

        /// Changes a setting of the current context, unless the environment has fixed it.
        /// Since 12.4.
        pub fn cuCoredumpSetAttribute(
            attrib: CUcoredumpSettings,
            value: *mut c_void,
            size: *mut usize,
        ) -> CUresult;

        /// [`cuCoredumpSetAttribute`] for the whole process; call it before creating contexts.
        /// Since 12.4.
        pub fn cuCoredumpSetAttributeGlobal(
            attrib: CUcoredumpSettings,
            value: *mut c_void,
            size: *mut usize,
        ) -> CUresult;

        /// Has `callback` run ahead of each dump. `callbackOut` may be null. Since 13.5.
        pub fn cuCoredumpRegisterStartCallback(
            callback: CUcoredumpStatusCallback,
            userData: *mut c_void,
            callbackOut: *mut CUcoredumpCallbackHandle,
        ) -> CUresult;

        /// Has `callback` run once each dump is on disk. `callbackOut` may be null. Since 13.5.
        pub fn cuCoredumpRegisterCompleteCallback(
            callback: CUcoredumpStatusCallback,
            userData: *mut c_void,
            callbackOut: *mut CUcoredumpCallbackHandle,
        ) -> CUresult;

        /// Undoes [`cuCoredumpRegisterStartCallback`]. Since 13.5.
        pub fn cuCoredumpDeregisterStartCallback(callback: CUcoredumpCallbackHandle) -> CUresult;

        /// Undoes [`cuCoredumpRegisterCompleteCallback`]. Since 13.5.
        pub fn cuCoredumpDeregisterCompleteCallback(callback: CUcoredumpCallbackHandle)
        -> CUresult;
    }
);
