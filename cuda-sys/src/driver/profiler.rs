//! Marking the part of a program that an attached profiler should record (`cudaProfiler.h`).

use super::prelude::*;

common_types::enums!(
    /// The file format that [`cuProfilerInitialize`] took. Since 11.8.
    #[alias(CUoutput_mode_enum)]
    #[repr(u32)]
    pub enum CUoutput_mode {
        CU_OUT_KEY_VALUE_PAIR = 0,
        CU_OUT_CSV = 1,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Tells a profiler, if one is attached, to record the current context. Since 11.8.
        pub fn cuProfilerStart() -> CUresult;

        /// Tells it to pause. Calls do not nest. Since 11.8.
        pub fn cuProfilerStop() -> CUresult;

        /// Set up a built-in profiler that drivers no longer have. Deprecated: use Nsight.
        /// Since 11.8.
        pub fn cuProfilerInitialize(
            configFile: *const c_char,
            outputFile: *const c_char,
            outputMode: CUoutput_mode,
        ) -> CUresult;
    }
);
