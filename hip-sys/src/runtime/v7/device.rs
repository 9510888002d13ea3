//! Devices.

use super::prelude::*;

common_types::functions!(
    unsafe extern "C" {
        /// Gives how many elements of a format a texture over linear memory can span. Since 7.2.
        pub fn hipDeviceGetTexture1DLinearMaxWidth(
            max_width: *mut usize,
            desc: *const hipChannelFormatDesc,
            device: c_int,
        ) -> hipError_t;
    }
);
