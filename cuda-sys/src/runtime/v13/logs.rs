//! The driver's log of errors.

use super::*;

/// A position in the log. Since 13.0.
pub type cudaLogIterator = c_uint;

common_types::functions!(
    unsafe extern "system" {
        /// Gives the position of the end of the log. `flags` must be 0. Since 13.0.
        pub fn cudaLogsCurrent(iterator_out: *mut cudaLogIterator, flags: c_uint) -> cudaError_t;
    }
);
