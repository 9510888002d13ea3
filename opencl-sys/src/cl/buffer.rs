//! Buffers: linear memory, and its transfers.

use super::*;

/// Says which struct describes a sub-buffer. Since 1.1.
pub type cl_buffer_create_type = cl_uint;

common_types::records!(
    /// The part of a buffer that a sub-buffer covers, in bytes. Since 1.1.
    #[alias(_cl_buffer_region)]
    #[layout(bits64(16, 8), bits32(8, 4))]
    pub struct cl_buffer_region {
        /// A multiple of a device's `CL_DEVICE_MEM_BASE_ADDR_ALIGN`, which is given in bits.
        pub origin: size_t,
        pub size: size_t,
    }
);
