//! The hardware decompression engine.

use super::*;

common_types::enums!(
    /// A compressed format or, as a device attribute, a set of them. Since 12.9.
    #[alias(CUmemDecompressAlgorithm_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUmemDecompressAlgorithm {
        CU_MEM_DECOMPRESS_UNSUPPORTED = 0,
        CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE = 0x1,
        CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY = 0x2,
        CU_MEM_DECOMPRESS_ALGORITHM_LZ4 = 0x4,
    }
);

common_types::records!(
    /// One buffer to decompress. All three pointers need memory for which
    /// `CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE` holds. Since 12.9.
    #[alias(CUmemDecompressParams_st)]
    #[layout(bits64(64, 8), bits32(44, 4))]
    pub struct CUmemDecompressParams {
        pub srcNumBytes: usize,
        /// An optional estimate for scheduling, not a bound on what is written.
        pub dstNumBytes: usize,
        /// Receives the length of the output, once the work is done.
        pub dstActBytes: *mut cuuint32_t,
        pub src: *const c_void,
        pub dst: *mut c_void,
        pub algo: CUmemDecompressAlgorithm,
        /// Must be 0.
        pub padding: [c_uchar; 20],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Queues `count` unrelated decompressions as one piece of work. `errorIndex`, if not null,
        /// learns which entry was refused. Since 12.9.
        #[per_thread(cuMemBatchDecompressAsync_ptsz)]
        pub fn cuMemBatchDecompressAsync(
            paramsArray: *mut CUmemDecompressParams,
            count: usize,
            flags: c_uint,
            errorIndex: *mut usize,
            stream: CUstream,
        ) -> CUresult;
    }
);
