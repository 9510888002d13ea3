//! How much of a kernel fits on a device at once.

use super::*;

pub const cudaOccupancyDefault: c_uint = 0x00;
/// Answer 0 where the kernel fits only with global caching turned off.
pub const cudaOccupancyDisableCachingOverride: c_uint = 0x01;

common_types::functions!(
    unsafe extern "system" {
        /// Gives how many blocks of `blockSize` threads one multiprocessor holds. Since 12.0.
        pub fn cudaOccupancyMaxActiveBlocksPerMultiprocessor(
            numBlocks: *mut c_int,
            func: *const c_void,
            blockSize: c_int,
            dynamicSMemSize: usize,
        ) -> cudaError_t;

        /// Gives the blocks that one multiprocessor holds, under `cudaOccupancy*` flags.
        /// Since 12.0.
        pub fn cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
            numBlocks: *mut c_int,
            func: *const c_void,
            blockSize: c_int,
            dynamicSMemSize: usize,
            flags: c_uint,
        ) -> cudaError_t;

        /// Gives the bytes of dynamic shared memory left for each of `numBlocks` blocks on one
        /// multiprocessor. Since 12.0.
        pub fn cudaOccupancyAvailableDynamicSMemPerBlock(
            dynamicSmemSize: *mut usize,
            func: *const c_void,
            numBlocks: c_int,
            blockSize: c_int,
        ) -> cudaError_t;

        /// Gives the most blocks that one cluster of this launch could have. Since 12.0.
        pub fn cudaOccupancyMaxPotentialClusterSize(
            clusterSize: *mut c_int,
            func: *const c_void,
            launchConfig: *const cudaLaunchConfig_t,
        ) -> cudaError_t;

        /// Gives how many of this launch's clusters the whole device holds. Since 12.0.
        pub fn cudaOccupancyMaxActiveClusters(
            numClusters: *mut c_int,
            func: *const c_void,
            launchConfig: *const cudaLaunchConfig_t,
        ) -> cudaError_t;
    }
);
