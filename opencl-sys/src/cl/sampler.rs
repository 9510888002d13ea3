//! Samplers: how a kernel reads an image.

use crate::prelude::*;

/// The rules that turn a coordinate into a pixel's value. Since 1.0.
pub type cl_sampler = *mut c_void;
/// What a coordinate outside the image reads. Since 1.0.
pub type cl_addressing_mode = cl_uint;
/// What a coordinate between pixels reads. Since 1.0.
pub type cl_filter_mode = cl_uint;
/// What to ask `clGetSamplerInfo`, and the keys of a sampler's property list. Since 1.0.
pub type cl_sampler_info = cl_uint;
/// A key or a value in the zero-terminated property list of a sampler. Since 2.0.
pub type cl_sampler_properties = cl_properties;

/// The kernel promises to stay inside the image.
pub const CL_ADDRESS_NONE: cl_addressing_mode = 0x1130;
/// The nearest pixel of the image.
pub const CL_ADDRESS_CLAMP_TO_EDGE: cl_addressing_mode = 0x1131;
/// The border colour.
pub const CL_ADDRESS_CLAMP: cl_addressing_mode = 0x1132;
/// Needs normalized coordinates.
pub const CL_ADDRESS_REPEAT: cl_addressing_mode = 0x1133;
/// Needs normalized coordinates. Since 1.1.
pub const CL_ADDRESS_MIRRORED_REPEAT: cl_addressing_mode = 0x1134;

pub const CL_FILTER_NEAREST: cl_filter_mode = 0x1140;
pub const CL_FILTER_LINEAR: cl_filter_mode = 0x1141;

pub const CL_SAMPLER_REFERENCE_COUNT: cl_sampler_info = 0x1150;
pub const CL_SAMPLER_CONTEXT: cl_sampler_info = 0x1151;
/// A `cl_bool`: whether coordinates run from 0 to 1, and not in pixels.
pub const CL_SAMPLER_NORMALIZED_COORDS: cl_sampler_info = 0x1152;
pub const CL_SAMPLER_ADDRESSING_MODE: cl_sampler_info = 0x1153;
pub const CL_SAMPLER_FILTER_MODE: cl_sampler_info = 0x1154;
/// Needs `cl_khr_mipmap_image`, which has it with a `_KHR` suffix. Since 2.0.
pub const CL_SAMPLER_MIP_FILTER_MODE: cl_sampler_info = 0x1155;
/// Needs `cl_khr_mipmap_image`, which has it with a `_KHR` suffix. Since 2.0.
pub const CL_SAMPLER_LOD_MIN: cl_sampler_info = 0x1156;
/// Needs `cl_khr_mipmap_image`, which has it with a `_KHR` suffix. Since 2.0.
pub const CL_SAMPLER_LOD_MAX: cl_sampler_info = 0x1157;
/// The list given at creation; no bytes if there was none. Since 3.0.
pub const CL_SAMPLER_PROPERTIES: cl_sampler_info = 0x1158;

core_functions!(
    unsafe extern "system" {
        /// Creates a sampler. The defaults are normalized coordinates, [`CL_ADDRESS_CLAMP`] and
        /// [`CL_FILTER_NEAREST`]. Since 2.0.
        #[types(clCreateSamplerWithProperties_t, clCreateSamplerWithProperties_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateSamplerWithProperties(
            context: cl_context,
            sampler_properties: *const cl_sampler_properties,
            errcode_ret: *mut cl_int,
        ) -> cl_sampler;

        /// Creates a sampler from its three settings. Deprecated for
        /// `clCreateSamplerWithProperties`, but the only way on a 1.x platform. Since 1.0.
        #[types(clCreateSampler_t, clCreateSampler_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateSampler(
            context: cl_context,
            normalized_coords: cl_bool,
            addressing_mode: cl_addressing_mode,
            filter_mode: cl_filter_mode,
            errcode_ret: *mut cl_int,
        ) -> cl_sampler;

        /// Takes one more reference to a sampler. Since 1.0.
        #[types(clRetainSampler_t, clRetainSampler_fn)]
        pub fn clRetainSampler(sampler: cl_sampler) -> cl_int;

        /// Gives up one reference. Queued commands keep the sampler alive. Since 1.0.
        #[types(clReleaseSampler_t, clReleaseSampler_fn)]
        pub fn clReleaseSampler(sampler: cl_sampler) -> cl_int;

        /// Reads one of a sampler's settings. Since 1.0.
        #[types(clGetSamplerInfo_t, clGetSamplerInfo_fn)]
        pub fn clGetSamplerInfo(
            sampler: cl_sampler,
            param_name: cl_sampler_info,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;
    }
);
