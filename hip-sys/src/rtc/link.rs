//! Linking bitcode into a code object.

use super::*;

common_types::handles!(
    /// The inputs of one link and, once it is complete, its output. Since 6.4.
    pub type hiprtcLinkState = *mut ihiprtcLinkState;
);

common_types::functions!(
    unsafe extern "C" {
        /// Starts a link. The two arrays pair options with values, and a number is passed as the
        /// pointer itself. Keep them, and what they point to, until the link is complete.
        /// Since 6.4.
        pub fn hiprtcLinkCreate(
            num_options: c_uint,
            option_ptr: *mut hipJitOption,
            option_vals_pptr: *mut *mut c_void,
            hip_link_state_ptr: *mut hiprtcLinkState,
        ) -> hiprtcResult;

        /// Reads one more input from a file. NVIDIA's input types are refused. Since 6.4.
        pub fn hiprtcLinkAddFile(
            hip_link_state: hiprtcLinkState,
            input_type: hipJitInputType,
            file_path: *const c_char,
            num_options: c_uint,
            options_ptr: *mut hipJitOption,
            option_values: *mut *mut c_void,
        ) -> hiprtcResult;

        /// Takes one more input from memory. `name` labels it, and may be null. Since 6.4.
        pub fn hiprtcLinkAddData(
            hip_link_state: hiprtcLinkState,
            input_type: hipJitInputType,
            image: *mut c_void,
            image_size: usize,
            name: *const c_char,
            num_options: c_uint,
            options_ptr: *mut hipJitOption,
            option_values: *mut *mut c_void,
        ) -> hiprtcResult;

        /// Links the inputs, and points to the code object, which the state owns: load or copy it
        /// before [`hiprtcLinkDestroy`]. The target is always the current device, so this fails
        /// without one, or where the system does not find `libamdhip64.so`. Since 6.4.
        pub fn hiprtcLinkComplete(
            hip_link_state: hiprtcLinkState,
            bin_out: *mut *mut c_void,
            size_out: *mut usize,
        ) -> hiprtcResult;

        /// Frees the state, with its code object. Since 6.4.
        pub fn hiprtcLinkDestroy(hip_link_state: hiprtcLinkState) -> hiprtcResult;
    }
);
