//! The driver's log of errors.

use super::prelude::*;

/// A position in the log. Since 13.0.
pub type cudaLogIterator = c_uint;
/// A registered [`cudaLogsCallback_t`]: the driver's `CUlogsCallbackHandle`. Since 13.0.
pub type cudaLogsCallbackHandle = *mut CUlogsCallbackEntry_st;
/// Receives the user's pointer and one message of `length` bytes. Since 13.0.
pub type cudaLogsCallback_t = Option<
    unsafe extern "system" fn(
        data: *mut c_void,
        logLevel: cudaLogLevel,
        message: *mut c_char,
        length: usize,
    ),
>;

common_types::enums!(
    /// How serious a message is. Since 13.0.
    #[alias(CUDAlogLevel_enum)]
    #[repr(u32)]
    pub enum cudaLogLevel {
        cudaLogLevelError = 0,
        cudaLogLevelWarning = 1,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Gives the position of the end of the log. `flags` must be 0. Since 13.0.
        pub fn cudaLogsCurrent(iterator_out: *mut cudaLogIterator, flags: c_uint) -> cudaError_t;

        /// Writes the messages from a position on, and advances it; null means all that are still
        /// kept. `flags` must be 0. Since 13.0.
        pub fn cudaLogsDumpToFile(
            iterator: *mut cudaLogIterator,
            pathToFile: *const c_char,
            flags: c_uint,
        ) -> cudaError_t;

        /// Like `cudaLogsDumpToFile`, into `*size` bytes. `*size` becomes the length of the text,
        /// without its NUL. Since 13.0.
        pub fn cudaLogsDumpToMemory(
            iterator: *mut cudaLogIterator,
            buffer: *mut c_char,
            size: *mut usize,
            flags: c_uint,
        ) -> cudaError_t;

        /// Subscribes to messages as they come. `userData` must last until unregistered.
        /// Since 13.0.
        pub fn cudaLogsRegisterCallback(
            callbackFunc: cudaLogsCallback_t,
            userData: *mut c_void,
            callback_out: *mut cudaLogsCallbackHandle,
        ) -> cudaError_t;

        /// Ends a subscription to messages. Since 13.0.
        pub fn cudaLogsUnregisterCallback(callback: cudaLogsCallbackHandle) -> cudaError_t;
    }
);
