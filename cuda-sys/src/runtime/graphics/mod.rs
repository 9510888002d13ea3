//! Buffers and images of graphics and video APIs.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod d3d11;
mod egl;
mod egl_formats;
mod gl;
mod resource;
mod vdpau;

pub use egl_formats::*;

common_types::topics!(d3d11, egl, gl, resource, vdpau);
