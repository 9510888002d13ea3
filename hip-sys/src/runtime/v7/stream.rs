//! Streams.

use super::prelude::*;

common_types::functions!(
    unsafe extern "C" {
        /// Gives a number that tells this stream from the process's others. Since 7.2.
        pub fn hipStreamGetId(stream: hipStream_t, streamId: *mut c_ulonglong) -> hipError_t;

        /// Reads a setting that applies to all of the stream's work. Since 7.2.
        pub fn hipStreamGetAttribute(
            stream: hipStream_t,
            attr: hipLaunchAttributeID,
            value_out: *mut hipLaunchAttributeValue,
        ) -> hipError_t;

        /// Changes a setting for the stream's later work. Since 7.2.
        pub fn hipStreamSetAttribute(
            stream: hipStream_t,
            attr: hipLaunchAttributeID,
            value: *const hipLaunchAttributeValue,
        ) -> hipError_t;

        /// Gives the first stream the settings of the second. Since 7.2.
        pub fn hipStreamCopyAttributes(dst: hipStream_t, src: hipStream_t) -> hipError_t;
    }
);
