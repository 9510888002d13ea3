//! Images: memory that kernels read and write by the pixel.

use super::*;

/// Which channels a pixel has, in memory order. Since 1.0.
pub type cl_channel_order = cl_uint;
/// How a channel is stored, and what a kernel reads it as. Since 1.0.
pub type cl_channel_type = cl_uint;
/// What to ask `clGetImageInfo`. Since 1.0.
pub type cl_image_info = cl_uint;

common_types::records!(
    /// The layout of one pixel. Since 1.0.
    #[alias(_cl_image_format)]
    #[layout(bits64(8, 4), bits32(8, 4))]
    pub struct cl_image_format {
        pub image_channel_order: cl_channel_order,
        pub image_channel_data_type: cl_channel_type,
    }

    /// The kind and size of an image. Width, height and depth count pixels. Since 1.2.
    #[alias(_cl_image_desc)]
    #[layout(bits64(72, 8), bits32(40, 4))]
    pub struct cl_image_desc {
        pub image_type: cl_mem_object_type,
        pub image_width: size_t,
        pub image_height: size_t,
        pub image_depth: size_t,
        /// The number of layers, for the two array kinds.
        pub image_array_size: size_t,
        /// Bytes a row of the host memory or of `buffer`; 0 if tight, or if there is neither.
        pub image_row_pitch: size_t,
        /// Bytes a slice or layer of the host memory; 0 if tight, or if there is none.
        pub image_slice_pitch: size_t,
        /// 0, except with `cl_khr_mipmap_image`.
        pub num_mip_levels: cl_uint,
        /// Must be 0.
        pub num_samples: cl_uint,
        /// The buffer or image whose storage the new image shares, or null.
        pub buffer: cl_mem,
    }
);

common_types::union_members!(
    impl cl_image_desc {
        /// The newer name of `buffer`.
        #[overlays(buffer)]
        #[setter(set_mem_object)]
        pub fn mem_object(&self) -> cl_mem;
    }
);
