//! How much of a kernel fits on a device at once.

use super::prelude::*;

/// Gives the bytes of dynamic shared memory that a block of so many threads needs. Since 11.8.
pub type CUoccupancyB2DSize = Option<unsafe extern "system" fn(blockSize: c_int) -> usize>;

common_types::enums!(
    /// The options of the occupancy functions. Since 11.8.
    #[alias(CUoccupancy_flags_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUoccupancy_flags {
        CU_OCCUPANCY_DEFAULT = 0,
        /// Answers 0 for a kernel that fits only with its global caching turned off.
        CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE = 1,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Gives how many blocks of this size one multiprocessor holds at once. Since 11.8.
        pub fn cuOccupancyMaxActiveBlocksPerMultiprocessor(
            numBlocks: *mut c_int,
            func: CUfunction,
            blockSize: c_int,
            dynamicSMemSize: usize,
        ) -> CUresult;

        /// [`cuOccupancyMaxActiveBlocksPerMultiprocessor`] with [`CUoccupancy_flags`]. Since 11.8.
        pub fn cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
            numBlocks: *mut c_int,
            func: CUfunction,
            blockSize: c_int,
            dynamicSMemSize: usize,
            flags: c_uint,
        ) -> CUresult;

        /// Picks the block size that keeps most threads resident, and the grid that then fills the
        /// device. A callback overrides `dynamicSMemSize`; a limit of 0 is none. Since 11.8.
        pub fn cuOccupancyMaxPotentialBlockSize(
            minGridSize: *mut c_int,
            blockSize: *mut c_int,
            func: CUfunction,
            blockSizeToDynamicSMemSize: CUoccupancyB2DSize,
            dynamicSMemSize: usize,
            blockSizeLimit: c_int,
        ) -> CUresult;

        /// [`cuOccupancyMaxPotentialBlockSize`] with [`CUoccupancy_flags`]. Since 11.8.
        pub fn cuOccupancyMaxPotentialBlockSizeWithFlags(
            minGridSize: *mut c_int,
            blockSize: *mut c_int,
            func: CUfunction,
            blockSizeToDynamicSMemSize: CUoccupancyB2DSize,
            dynamicSMemSize: usize,
            blockSizeLimit: c_int,
            flags: c_uint,
        ) -> CUresult;

        /// Gives the most dynamic shared memory that each block can take, if `numBlocks` are to
        /// share a multiprocessor. Since 11.8.
        pub fn cuOccupancyAvailableDynamicSMemPerBlock(
            dynamicSmemSize: *mut usize,
            func: CUfunction,
            numBlocks: c_int,
            blockSize: c_int,
        ) -> CUresult;

        /// Gives the largest cluster, in blocks, that this launch could ask for. Since 11.8.
        pub fn cuOccupancyMaxPotentialClusterSize(
            clusterSize: *mut c_int,
            func: CUfunction,
            config: *const CUlaunchConfig,
        ) -> CUresult;

        /// Gives how many of this launch's clusters the whole device holds at once. Since 11.8.
        pub fn cuOccupancyMaxActiveClusters(
            numClusters: *mut c_int,
            func: CUfunction,
            config: *const CUlaunchConfig,
        ) -> CUresult;
    }
);
