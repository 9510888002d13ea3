//! Making a program from source text, compiling it, and copying out the results.

use super::*;

common_types::handles!(
    /// One translation unit with its headers and, once compiled, its outputs. Since 6.4.
    pub type hiprtcProgram = *mut _hiprtcProgram;
);

common_types::functions!(
    unsafe extern "C" {
        /// Wraps source text in a program. `name` labels it in messages, and may be null.
        /// `#include` finds the text `headers[i]` under `includeNames[i]`. Since 6.4.
        pub fn hiprtcCreateProgram(
            prog: *mut hiprtcProgram,
            src: *const c_char,
            name: *const c_char,
            numHeaders: c_int,
            headers: *const *const c_char,
            includeNames: *const *const c_char,
        ) -> hiprtcResult;

        /// Frees a program, and with it the strings from [`hiprtcGetLoweredName`]. Since 6.4.
        pub fn hiprtcDestroyProgram(prog: *mut hiprtcProgram) -> hiprtcResult;

        /// Runs the compiler, with one clang option in each string. Pass `--offload-arch`, with a
        /// device's `gcnArchName`: without it hipRTC asks the runtime for the current device, by a
        /// file name (`libamdhip64.so`) that only development packages may have.
        ///
        /// ROCm 6 predefines `uint32_t` and its kin for the source, and 7 does not. Since 6.4.
        pub fn hiprtcCompileProgram(
            prog: hiprtcProgram,
            numOptions: c_int,
            options: *const *const c_char,
        ) -> hiprtcResult;

        /// Before compiling, asks for the symbol of a kernel or a device variable, such as
        /// `fill<float>`. That also instantiates a template. Since 6.4.
        pub fn hiprtcAddNameExpression(
            prog: hiprtcProgram,
            name_expression: *const c_char,
        ) -> hiprtcResult;

        /// After compiling, gives the symbol for a text that [`hiprtcAddNameExpression`] took. The
        /// program owns the string. Since 6.4.
        pub fn hiprtcGetLoweredName(
            prog: hiprtcProgram,
            name_expression: *const c_char,
            lowered_name: *mut *const c_char,
        ) -> hiprtcResult;

        /// The bytes that [`hiprtcGetProgramLog`] writes: 0 for an empty log. Since 6.4.
        pub fn hiprtcGetProgramLogSize(prog: hiprtcProgram, logSizeRet: *mut usize)
        -> hiprtcResult;

        /// Copies out the compiler's messages. Unlike NVRTC's, they **end in no NUL**. Since 6.4.
        pub fn hiprtcGetProgramLog(prog: hiprtcProgram, log: *mut c_char) -> hiprtcResult;

        /// The bytes that [`hiprtcGetCode`] writes. Since 6.4.
        pub fn hiprtcGetCodeSize(prog: hiprtcProgram, codeSizeRet: *mut usize) -> hiprtcResult;

        /// Copies out the code object, an ELF file. Since 6.4.
        pub fn hiprtcGetCode(prog: hiprtcProgram, code: *mut c_char) -> hiprtcResult;

        /// The bytes that [`hiprtcGetBitcode`] writes. Since 6.4.
        pub fn hiprtcGetBitcodeSize(prog: hiprtcProgram, bitcode_size: *mut usize) -> hiprtcResult;

        /// Copies out the LLVM bitcode, which `-fgpu-rdc` gives in place of a code object, for
        /// [`hiprtcLinkAddData`]. Since 6.4.
        pub fn hiprtcGetBitcode(prog: hiprtcProgram, bitcode: *mut c_char) -> hiprtcResult;
    }
);
