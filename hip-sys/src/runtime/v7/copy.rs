//! Copies.

use super::*;

common_types::functions!(
    unsafe extern "C" {
        /// Copies bytes from the host to the device. Since 7.2.
        pub fn hipMemcpyHtoD(
            dst: hipDeviceptr_t,
            src: *const c_void,
            sizeBytes: usize,
        ) -> hipError_t;
    }
);
