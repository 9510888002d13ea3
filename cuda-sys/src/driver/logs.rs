//! The driver's own explanations of failed calls.

use super::prelude::*;

/// A position in the driver's log, which keeps only its latest messages. Since 12.9.
pub type CUlogIterator = c_uint;
/// One registration of a [`CUlogsCallback`]. Since 12.9.
pub type CUlogsCallbackHandle = *mut CUlogsCallbackEntry_st;
/// Receives each message as it is logged; copy the text to keep it. Since 12.9.
pub type CUlogsCallback = Option<
    unsafe extern "system" fn(
        data: *mut c_void,
        logLevel: CUlogLevel,
        message: *mut c_char,
        length: usize,
    ),
>;

common_types::enums!(
    /// How serious a message is. Since 12.9.
    #[alias(CUlogLevel_enum)]
    #[repr(u32)]
    pub enum CUlogLevel {
        CU_LOG_LEVEL_ERROR = 0,
        CU_LOG_LEVEL_WARNING = 1,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Sends later messages to `callbackFunc` too. `callback_out` may be null. Since 12.9.
        pub fn cuLogsRegisterCallback(
            callbackFunc: CUlogsCallback,
            userData: *mut c_void,
            callback_out: *mut CUlogsCallbackHandle,
        ) -> CUresult;

        /// Undoes [`cuLogsRegisterCallback`]. Since 12.9.
        pub fn cuLogsUnregisterCallback(callback: CUlogsCallbackHandle) -> CUresult;

        /// Gives a position that skips all messages so far. `flags` must be 0. Since 12.9.
        pub fn cuLogsCurrent(iterator_out: *mut CUlogIterator, flags: c_uint) -> CUresult;

        /// Writes the messages from `iterator` on, and advances it; null means all. Since 12.9.
        pub fn cuLogsDumpToFile(
            iterator: *mut CUlogIterator,
            pathToFile: *const c_char,
            flags: c_uint,
        ) -> CUresult;

        /// [`cuLogsDumpToFile`] into one C string, a message a line. `size` holds the room, and
        /// then the length. Since 12.9.
        pub fn cuLogsDumpToMemory(
            iterator: *mut CUlogIterator,
            buffer: *mut c_char,
            size: *mut usize,
            flags: c_uint,
        ) -> CUresult;
    }
);
