//! Samplers: how a kernel reads an image.

use super::*;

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
