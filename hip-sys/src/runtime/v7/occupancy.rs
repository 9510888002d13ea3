//! Occupancy.

use super::prelude::*;

common_types::functions!(
    unsafe extern "C" {
        /// Gives the bytes of dynamic shared memory that a block of a compiled-in kernel may take,
        /// if `numBlocks` are to fit one multiprocessor. Since 7.2.
        pub fn hipOccupancyAvailableDynamicSMemPerBlock(
            dynamicSmemSize: *mut usize,
            f: *const c_void,
            numBlocks: c_int,
            blockSize: c_int,
        ) -> hipError_t;
    }
);
