//! What profilers and tracers call.

use super::prelude::*;

common_types::functions!(
    unsafe extern "C" {
        /// Asks an attached profiler to begin recording. Deprecated: use ROCTx. Since 6.4.
        pub fn hipProfilerStart() -> hipError_t;

        /// Asks an attached profiler to pause. Deprecated: use ROCTx. Since 6.4.
        pub fn hipProfilerStop() -> hipError_t;

        /// The function that a tracer's call number stands for, as a static string. With no
        /// runtime it is `unknown`. Since 6.4.
        #[missing(|_| c"unknown".as_ptr())]
        pub fn hipApiName(id: u32) -> *const c_char;

        /// A kernel's symbol, which its module owns. With no runtime it is `unknown`. Since 6.4.
        #[missing(|_| c"unknown".as_ptr())]
        pub fn hipKernelNameRef(f: hipFunction_t) -> *const c_char;

        /// The symbol of the kernel behind a host stub, which may be null. With no runtime it is
        /// `unknown`. Since 6.4.
        #[missing(|_| c"unknown".as_ptr())]
        pub fn hipKernelNameRefByPtr(
            hostFunction: *const c_void,
            stream: hipStream_t,
        ) -> *const c_char;

        /// The ordinal of a stream's device. With no runtime it is -1. Since 6.4.
        #[missing(|_| -1)]
        pub fn hipGetStreamDeviceId(stream: hipStream_t) -> c_int;
    }
);
