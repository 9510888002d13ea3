//! Making a program from source text, and compiling it.

use super::*;

common_types::handles!(
    /// One translation unit with its headers and, once compiled, its outputs. Since 12.0.
    pub type nvrtcProgram = *mut _nvrtcProgram;
);

common_types::functions!(
    unsafe extern "C" {
        /// Wraps source text in a program. `name` labels it in messages, and may be null.
        /// `#include` finds the text `headers[i]` under exactly `includeNames[i]`. Since 12.0.
        pub fn nvrtcCreateProgram(
            prog: *mut nvrtcProgram,
            src: *const c_char,
            name: *const c_char,
            numHeaders: c_int,
            headers: *const *const c_char,
            includeNames: *const *const c_char,
        ) -> nvrtcResult;

        /// Frees a program, and with it the strings from [`nvrtcGetLoweredName`]. Since 12.0.
        pub fn nvrtcDestroyProgram(prog: *mut nvrtcProgram) -> nvrtcResult;

        /// Runs the compiler, with one command-line option in each string.
        ///
        /// Pass `--gpu-architecture`: the default is `compute_52` in 12 and `compute_75` in 13,
        /// which refuses anything lower. Since 12.0.
        pub fn nvrtcCompileProgram(
            prog: nvrtcProgram,
            numOptions: c_int,
            options: *const *const c_char,
        ) -> nvrtcResult;

        /// Before compiling, asks for the symbol of a kernel or a device variable, such as
        /// `&fill<float>`. That also instantiates a template. Since 12.0.
        pub fn nvrtcAddNameExpression(
            prog: nvrtcProgram,
            name_expression: *const c_char,
        ) -> nvrtcResult;

        /// After compiling, gives the symbol for the very text that [`nvrtcAddNameExpression`]
        /// took. The program owns the string. Since 12.0.
        pub fn nvrtcGetLoweredName(
            prog: nvrtcProgram,
            name_expression: *const c_char,
            lowered_name: *mut *const c_char,
        ) -> nvrtcResult;

        /// Makes the compiler poll `callback(payload, null)`: 0 goes on, and 1 gives up, after
        /// which every later answer has to be 1 too. Any thread may call it, and it may not call
        /// NVRTC. Since 12.9.
        pub fn nvrtcSetFlowCallback(
            prog: nvrtcProgram,
            callback: Option<unsafe extern "C" fn(*mut c_void, *mut c_void) -> c_int>,
            payload: *mut c_void,
        ) -> nvrtcResult;
    }
);
