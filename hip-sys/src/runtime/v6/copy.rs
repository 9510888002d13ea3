//! Copies.

use super::*;

common_types::functions!(
    unsafe extern "C" {
        /// Copies bytes from the host to the device. `src` is only read. Since 6.4.
        pub fn hipMemcpyHtoD(dst: hipDeviceptr_t, src: *mut c_void, sizeBytes: usize)
        -> hipError_t;
    }
);
