//! Images: memory that kernels read and write by the pixel.

use crate::prelude::*;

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

pub const CL_R: cl_channel_order = 0x10B0;
pub const CL_A: cl_channel_order = 0x10B1;
pub const CL_RG: cl_channel_order = 0x10B2;
pub const CL_RA: cl_channel_order = 0x10B3;
pub const CL_RGB: cl_channel_order = 0x10B4;
pub const CL_RGBA: cl_channel_order = 0x10B5;
pub const CL_BGRA: cl_channel_order = 0x10B6;
pub const CL_ARGB: cl_channel_order = 0x10B7;
/// One value, read as all four channels.
pub const CL_INTENSITY: cl_channel_order = 0x10B8;
/// One value, read as all three colours, with an alpha of 1.
pub const CL_LUMINANCE: cl_channel_order = 0x10B9;
/// Since 1.1.
pub const CL_Rx: cl_channel_order = 0x10BA;
/// Since 1.1.
pub const CL_RGx: cl_channel_order = 0x10BB;
/// Since 1.1.
pub const CL_RGBx: cl_channel_order = 0x10BC;
/// Since 2.0.
pub const CL_DEPTH: cl_channel_order = 0x10BD;
/// Since 2.0.
pub const CL_sRGB: cl_channel_order = 0x10BF;
/// Since 2.0.
pub const CL_sRGBx: cl_channel_order = 0x10C0;
/// Since 2.0.
pub const CL_sRGBA: cl_channel_order = 0x10C1;
/// Since 2.0.
pub const CL_sBGRA: cl_channel_order = 0x10C2;
/// Since 2.0.
pub const CL_ABGR: cl_channel_order = 0x10C3;

/// Read as a float from -1 to 1.
pub const CL_SNORM_INT8: cl_channel_type = 0x10D0;
/// Read as a float from -1 to 1.
pub const CL_SNORM_INT16: cl_channel_type = 0x10D1;
/// Read as a float from 0 to 1.
pub const CL_UNORM_INT8: cl_channel_type = 0x10D2;
/// Read as a float from 0 to 1.
pub const CL_UNORM_INT16: cl_channel_type = 0x10D3;
/// A whole pixel in 16 bits.
pub const CL_UNORM_SHORT_565: cl_channel_type = 0x10D4;
/// A whole pixel in 16 bits, of which the highest is unused.
pub const CL_UNORM_SHORT_555: cl_channel_type = 0x10D5;
/// A whole pixel in 32 bits, of which the highest two are unused.
pub const CL_UNORM_INT_101010: cl_channel_type = 0x10D6;
pub const CL_SIGNED_INT8: cl_channel_type = 0x10D7;
pub const CL_SIGNED_INT16: cl_channel_type = 0x10D8;
pub const CL_SIGNED_INT32: cl_channel_type = 0x10D9;
pub const CL_UNSIGNED_INT8: cl_channel_type = 0x10DA;
pub const CL_UNSIGNED_INT16: cl_channel_type = 0x10DB;
pub const CL_UNSIGNED_INT32: cl_channel_type = 0x10DC;
pub const CL_HALF_FLOAT: cl_channel_type = 0x10DD;
pub const CL_FLOAT: cl_channel_type = 0x10DE;
/// A whole pixel in 32 bits, of which two are alpha. Since 2.1.
pub const CL_UNORM_INT_101010_2: cl_channel_type = 0x10E0;

/// A [`cl_image_format`].
pub const CL_IMAGE_FORMAT: cl_image_info = 0x1110;
/// A `size_t`: the bytes of a pixel.
pub const CL_IMAGE_ELEMENT_SIZE: cl_image_info = 0x1111;
/// A `size_t`, in bytes.
pub const CL_IMAGE_ROW_PITCH: cl_image_info = 0x1112;
/// A `size_t`, in bytes; 0 without slices or layers.
pub const CL_IMAGE_SLICE_PITCH: cl_image_info = 0x1113;
/// A `size_t`, in pixels.
pub const CL_IMAGE_WIDTH: cl_image_info = 0x1114;
/// A `size_t`, in pixels; 0 for the 1D kinds.
pub const CL_IMAGE_HEIGHT: cl_image_info = 0x1115;
/// A `size_t`, in pixels; 0 unless 3D.
pub const CL_IMAGE_DEPTH: cl_image_info = 0x1116;
/// A `size_t`, in layers; 0 unless an array. Since 1.2.
pub const CL_IMAGE_ARRAY_SIZE: cl_image_info = 0x1117;
/// A [`cl_mem`]. Deprecated: use [`CL_MEM_ASSOCIATED_MEMOBJECT`]. Since 1.2.
pub const CL_IMAGE_BUFFER: cl_image_info = 0x1118;
/// A `cl_uint`. Since 1.2.
pub const CL_IMAGE_NUM_MIP_LEVELS: cl_image_info = 0x1119;
/// A `cl_uint`. Since 1.2.
pub const CL_IMAGE_NUM_SAMPLES: cl_image_info = 0x111A;

core_functions!(
    unsafe extern "system" {
        /// Creates an image of any kind. `host_ptr` is null unless the flags use or copy it.
        /// Since 1.2.
        #[types(clCreateImage_t, clCreateImage_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateImage(
            context: cl_context,
            flags: cl_mem_flags,
            image_format: *const cl_image_format,
            image_desc: *const cl_image_desc,
            host_ptr: *mut c_void,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// `clCreateImage` with a property list, whose keys come from extensions. Since 3.0.
        #[types(clCreateImageWithProperties_t, clCreateImageWithProperties_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateImageWithProperties(
            context: cl_context,
            properties: *const cl_mem_properties,
            flags: cl_mem_flags,
            image_format: *const cl_image_format,
            image_desc: *const cl_image_desc,
            host_ptr: *mut c_void,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Creates a flat image from its sizes. Deprecated: use `clCreateImage`. Since 1.0.
        #[types(clCreateImage2D_t, clCreateImage2D_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateImage2D(
            context: cl_context,
            flags: cl_mem_flags,
            image_format: *const cl_image_format,
            image_width: size_t,
            image_height: size_t,
            image_row_pitch: size_t,
            host_ptr: *mut c_void,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Creates an image of two or more slices. Deprecated: use `clCreateImage`. Since 1.0.
        #[types(clCreateImage3D_t, clCreateImage3D_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateImage3D(
            context: cl_context,
            flags: cl_mem_flags,
            image_format: *const cl_image_format,
            image_width: size_t,
            image_height: size_t,
            image_depth: size_t,
            image_row_pitch: size_t,
            image_slice_pitch: size_t,
            host_ptr: *mut c_void,
            errcode_ret: *mut cl_int,
        ) -> cl_mem;

        /// Lists or counts the pixel formats that a context has for one kind of image and of
        /// access. Since 1.0.
        #[types(clGetSupportedImageFormats_t, clGetSupportedImageFormats_fn)]
        pub fn clGetSupportedImageFormats(
            context: cl_context,
            flags: cl_mem_flags,
            image_type: cl_mem_object_type,
            num_entries: cl_uint,
            image_formats: *mut cl_image_format,
            num_image_formats: *mut cl_uint,
        ) -> cl_int;

        /// Reads an image's format, sizes or pitches. Since 1.0.
        #[types(clGetImageInfo_t, clGetImageInfo_fn)]
        pub fn clGetImageInfo(
            image: cl_mem,
            param_name: cl_image_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Copies a box of pixels to the host. Origin and region are three numbers each, with 0
        /// and 1 on unused axes. The pitches are the host's, in bytes; 0 is tight. Since 1.0.
        #[types(clEnqueueReadImage_t, clEnqueueReadImage_fn)]
        pub fn clEnqueueReadImage(
            command_queue: cl_command_queue,
            image: cl_mem,
            blocking_read: cl_bool,
            origin: *const size_t,
            region: *const size_t,
            row_pitch: size_t,
            slice_pitch: size_t,
            ptr: *mut c_void,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Copies a box of pixels from the host, in the units of `clEnqueueReadImage`. Since 1.0.
        #[types(clEnqueueWriteImage_t, clEnqueueWriteImage_fn)]
        pub fn clEnqueueWriteImage(
            command_queue: cl_command_queue,
            image: cl_mem,
            blocking_write: cl_bool,
            origin: *const size_t,
            region: *const size_t,
            input_row_pitch: size_t,
            input_slice_pitch: size_t,
            ptr: *const c_void,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Paints a box of pixels. The colour is what a kernel would write: four `cl_float`,
        /// `cl_int` or `cl_uint`, or one float for a depth image. Since 1.2.
        #[types(clEnqueueFillImage_t, clEnqueueFillImage_fn)]
        pub fn clEnqueueFillImage(
            command_queue: cl_command_queue,
            image: cl_mem,
            fill_color: *const c_void,
            origin: *const size_t,
            region: *const size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Copies a box of pixels between images of one format. Since 1.0.
        #[types(clEnqueueCopyImage_t, clEnqueueCopyImage_fn)]
        pub fn clEnqueueCopyImage(
            command_queue: cl_command_queue,
            src_image: cl_mem,
            dst_image: cl_mem,
            src_origin: *const size_t,
            dst_origin: *const size_t,
            region: *const size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Packs a box of pixels tightly into a buffer, from byte `dst_offset` on. Since 1.0.
        #[types(clEnqueueCopyImageToBuffer_t, clEnqueueCopyImageToBuffer_fn)]
        pub fn clEnqueueCopyImageToBuffer(
            command_queue: cl_command_queue,
            src_image: cl_mem,
            dst_buffer: cl_mem,
            src_origin: *const size_t,
            region: *const size_t,
            dst_offset: size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Fills a box with the tightly packed pixels from byte `src_offset` on. Since 1.0.
        #[types(clEnqueueCopyBufferToImage_t, clEnqueueCopyBufferToImage_fn)]
        pub fn clEnqueueCopyBufferToImage(
            command_queue: cl_command_queue,
            src_buffer: cl_mem,
            dst_image: cl_mem,
            src_offset: size_t,
            dst_origin: *const size_t,
            region: *const size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
        ) -> cl_int;

        /// Gives the host a pointer to a box of pixels, with pitches of the driver's choosing,
        /// valid from the command's completion until `clEnqueueUnmapMemObject`. Since 1.0.
        #[types(clEnqueueMapImage_t, clEnqueueMapImage_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clEnqueueMapImage(
            command_queue: cl_command_queue,
            image: cl_mem,
            blocking_map: cl_bool,
            map_flags: cl_map_flags,
            origin: *const size_t,
            region: *const size_t,
            image_row_pitch: *mut size_t,
            image_slice_pitch: *mut size_t,
            num_events_in_wait_list: cl_uint,
            event_wait_list: *const cl_event,
            event: *mut cl_event,
            errcode_ret: *mut cl_int,
        ) -> *mut c_void;
    }
);
