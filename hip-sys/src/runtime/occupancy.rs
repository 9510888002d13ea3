//! How many blocks of a kernel fit on a compute unit.

use super::prelude::*;

pub const hipOccupancyDefault: c_uint = 0x0;
/// Accepted for the sake of ported CUDA code. Since 6.4.
pub const hipOccupancyDisableCachingOverride: c_uint = 0x1;

common_types::functions!(
    unsafe extern "C" {
        /// Counts the blocks of a module's kernel that one multiprocessor holds at once. Since 6.4.
        pub fn hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(
            numBlocks: *mut c_int,
            f: hipFunction_t,
            blockSize: c_int,
            dynSharedMemPerBlk: usize,
        ) -> hipError_t;

        /// The same count for a module's kernel, given [`hipOccupancyDefault`]. Since 6.4.
        pub fn hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
            numBlocks: *mut c_int,
            f: hipFunction_t,
            blockSize: c_int,
            dynSharedMemPerBlk: usize,
            flags: c_uint,
        ) -> hipError_t;

        /// Suggests a block size for a module's kernel, and the smallest grid that then fills the
        /// device. A limit of 0 is none. Since 6.4.
        pub fn hipModuleOccupancyMaxPotentialBlockSize(
            gridSize: *mut c_int,
            blockSize: *mut c_int,
            f: hipFunction_t,
            dynSharedMemPerBlk: usize,
            blockSizeLimit: c_int,
        ) -> hipError_t;

        /// [`hipModuleOccupancyMaxPotentialBlockSize`], given [`hipOccupancyDefault`]. Since 6.4.
        pub fn hipModuleOccupancyMaxPotentialBlockSizeWithFlags(
            gridSize: *mut c_int,
            blockSize: *mut c_int,
            f: hipFunction_t,
            dynSharedMemPerBlk: usize,
            blockSizeLimit: c_int,
            flags: c_uint,
        ) -> hipError_t;

        /// Counts the blocks of a compiled-in kernel that one multiprocessor holds at once.
        /// Since 6.4.
        pub fn hipOccupancyMaxActiveBlocksPerMultiprocessor(
            numBlocks: *mut c_int,
            f: *const c_void,
            blockSize: c_int,
            dynSharedMemPerBlk: usize,
        ) -> hipError_t;

        /// The same count for a compiled-in kernel, given [`hipOccupancyDefault`]. Since 6.4.
        pub fn hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
            numBlocks: *mut c_int,
            f: *const c_void,
            blockSize: c_int,
            dynSharedMemPerBlk: usize,
            flags: c_uint,
        ) -> hipError_t;

        /// [`hipModuleOccupancyMaxPotentialBlockSize`] for a compiled-in kernel. Since 6.4.
        pub fn hipOccupancyMaxPotentialBlockSize(
            gridSize: *mut c_int,
            blockSize: *mut c_int,
            f: *const c_void,
            dynSharedMemPerBlk: usize,
            blockSizeLimit: c_int,
        ) -> hipError_t;
    }
);
