//! Marking the part of a run that a profiler records.

use super::prelude::*;

common_types::functions!(
    unsafe extern "system" {
        /// Has an attached profiler begin recording the current context. Since 12.0.
        pub fn cudaProfilerStart() -> cudaError_t;

        /// Has an attached profiler pause; a second call does no harm. Since 12.0.
        pub fn cudaProfilerStop() -> cudaError_t;
    }
);
