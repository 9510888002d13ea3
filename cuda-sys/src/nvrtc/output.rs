//! What a compilation leaves. Each output has one call for its size and one that copies it out.

use super::*;

common_types::functions!(
    unsafe extern "C" {
        /// The bytes that [`nvrtcGetProgramLog`] writes, counting the NUL. Since 12.0.
        pub fn nvrtcGetProgramLogSize(prog: nvrtcProgram, logSizeRet: *mut usize) -> nvrtcResult;

        /// Copies out the compiler's messages as a C string. A success can leave warnings there.
        /// Since 12.0.
        pub fn nvrtcGetProgramLog(prog: nvrtcProgram, log: *mut c_char) -> nvrtcResult;

        /// The bytes that [`nvrtcGetPTX`] writes, counting the NUL. Since 12.0.
        pub fn nvrtcGetPTXSize(prog: nvrtcProgram, ptxSizeRet: *mut usize) -> nvrtcResult;

        /// Copies out the PTX as a C string. A driver older than this compiler may refuse it, even
        /// within a major, where it would take a cubin. Since 12.0.
        pub fn nvrtcGetPTX(prog: nvrtcProgram, ptx: *mut c_char) -> nvrtcResult;

        /// The bytes that [`nvrtcGetCUBIN`] writes: 0 after a `compute_` target. Since 12.0.
        pub fn nvrtcGetCUBINSize(prog: nvrtcProgram, cubinSizeRet: *mut usize) -> nvrtcResult;

        /// Copies out the machine code, an ELF file, which only an `sm_` target gives. Since 12.0.
        pub fn nvrtcGetCUBIN(prog: nvrtcProgram, cubin: *mut c_char) -> nvrtcResult;

        /// The bytes that [`nvrtcGetLTOIR`] writes: 0 without `-dlto`. Since 12.0.
        pub fn nvrtcGetLTOIRSize(prog: nvrtcProgram, LTOIRSizeRet: *mut usize) -> nvrtcResult;

        /// Copies out the input for link-time optimisation, which `-dlto` gives in place of PTX.
        /// Since 12.0.
        pub fn nvrtcGetLTOIR(prog: nvrtcProgram, LTOIR: *mut c_char) -> nvrtcResult;

        /// Deprecated: use [`nvrtcGetLTOIRSize`]. Since 12.0, until 12.9.
        pub fn nvrtcGetNVVMSize(prog: nvrtcProgram, nvvmSizeRet: *mut usize) -> nvrtcResult;

        /// Deprecated: use [`nvrtcGetLTOIR`]. Since 12.0, until 12.9.
        pub fn nvrtcGetNVVM(prog: nvrtcProgram, nvvm: *mut c_char) -> nvrtcResult;

        /// The bytes that [`nvrtcGetOptiXIR`] writes, or 0 if there are none. Since 12.0.
        pub fn nvrtcGetOptiXIRSize(prog: nvrtcProgram, optixirSizeRet: *mut usize) -> nvrtcResult;

        /// Copies out the input for OptiX, which `--optix-ir` gives in place of PTX. Since 12.0.
        pub fn nvrtcGetOptiXIR(prog: nvrtcProgram, optixir: *mut c_char) -> nvrtcResult;

        /// The bytes that [`nvrtcGetTileIR`] writes. Since 13.5.
        pub fn nvrtcGetTileIRSize(prog: nvrtcProgram, TileIRSizeRet: *mut usize) -> nvrtcResult;

        /// Copies out the code of the tile kernels, which the cubin leaves out. Since 13.5.
        pub fn nvrtcGetTileIR(prog: nvrtcProgram, TileIR: *mut c_char) -> nvrtcResult;
    }
);
