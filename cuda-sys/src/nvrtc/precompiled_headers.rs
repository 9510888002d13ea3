//! Precompiled headers, which the options `--pch`, `--create-pch` and `--use-pch` turn on.

use super::*;

common_types::functions!(
    unsafe extern "C" {
        /// How many bytes the compiler keeps for making precompiled headers. Since 12.9.
        pub fn nvrtcGetPCHHeapSize(ret: *mut usize) -> nvrtcResult;

        /// Replaces that heap with one of at least `size` bytes. Since 12.9.
        pub fn nvrtcSetPCHHeapSize(size: usize) -> nvrtcResult;

        /// Success if compiling `prog` wrote a precompiled header, and otherwise the reason why
        /// not, which is no failure of the compilation. Since 12.9.
        pub fn nvrtcGetPCHCreateStatus(prog: nvrtcProgram) -> nvrtcResult;

        /// The bytes of heap that `prog`'s precompiled header takes. The number means something
        /// only if that header was written, or the heap ran out. Since 12.9.
        pub fn nvrtcGetPCHHeapSizeRequired(prog: nvrtcProgram, size: *mut usize) -> nvrtcResult;
    }
);
