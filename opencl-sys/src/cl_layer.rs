//! `cl_layer.h`: libraries that the ICD loader puts between an application and the drivers.
//!
//! A layer exports `clGetLayerInfo` and `clInitLayer`, and only the ICD loader calls them. So this
//! module has their pointer types, and no functions to call.

use core::ffi::CStr;

use common_types::scalars::*;

pub use crate::cl_icd::{_cl_icd_dispatch, cl_icd_dispatch};
use crate::{CL_MAKE_VERSION, cl_int, cl_properties, cl_uint, cl_version};

pub const CL_LOADER_LAYERS_EXTENSION_NAME: &CStr = c"cl_loader_layers";
pub const CL_LOADER_LAYERS_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(1, 0, 1);

/// What the ICD loader asks a layer about itself.
pub type cl_layer_info = cl_uint;
/// A revision of the contract between the ICD loader and its layers.
pub type cl_layer_api_version = cl_uint;
/// A key or a value in the zero-terminated property list that a layer starts with.
pub type cl_layer_properties = cl_properties;

/// A [`cl_layer_api_version`]. Every layer must answer it.
pub const CL_LAYER_API_VERSION: cl_layer_info = 0x4240;
/// A string.
pub const CL_LAYER_NAME: cl_layer_info = 0x4241;
pub const CL_LAYER_API_VERSION_100: cl_layer_api_version = 100;
pub const CL_LAYER_PROPERTIES_LIST_END: cl_layer_properties = 0;

/// A layer's `clGetLayerInfo`, which answers as the core's queries do.
pub type clGetLayerInfo_t = Option<
    unsafe extern "system" fn(
        param_name: cl_layer_info,
        param_value_size: size_t,
        param_value: *mut c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// The same pointer as [`clGetLayerInfo_t`].
pub type clGetLayerInfo_fn = clGetLayerInfo_t;
/// The older name of [`clGetLayerInfo_fn`].
pub type pfn_clGetLayerInfo = clGetLayerInfo_t;

/// A layer's `clInitLayer`. It is given the table to forward to, of which only `num_entries` slots
/// exist, and returns its own, in which an empty slot passes the call through.
pub type clInitLayer_t = Option<
    unsafe extern "system" fn(
        num_entries: cl_uint,
        target_dispatch: *const cl_icd_dispatch,
        num_entries_ret: *mut cl_uint,
        layer_dispatch_ret: *mut *const cl_icd_dispatch,
    ) -> cl_int,
>;
/// The same pointer as [`clInitLayer_t`].
pub type clInitLayer_fn = clInitLayer_t;
/// The older name of [`clInitLayer_fn`].
pub type pfn_clInitLayer = clInitLayer_t;

/// A layer's `clInitLayerWithProperties`: [`clInitLayer_t`] with a property list.
pub type clInitLayerWithProperties_t = Option<
    unsafe extern "system" fn(
        num_entries: cl_uint,
        target_dispatch: *const cl_icd_dispatch,
        num_entries_ret: *mut cl_uint,
        layer_dispatch_ret: *mut *const cl_icd_dispatch,
        properties: *const cl_layer_properties,
    ) -> cl_int,
>;
/// The same pointer as [`clInitLayerWithProperties_t`].
pub type clInitLayerWithProperties_fn = clInitLayerWithProperties_t;
/// The older name of [`clInitLayerWithProperties_fn`].
pub type pfn_clInitLayerWithProperties = clInitLayerWithProperties_t;

/// A layer's `clDeinitLayer`: its last chance to free what it holds before it is unloaded.
pub type clDeinitLayer_t = Option<unsafe extern "system" fn() -> cl_int>;
/// The same pointer as [`clDeinitLayer_t`].
pub type clDeinitLayer_fn = clDeinitLayer_t;
/// The older name of [`clDeinitLayer_fn`].
pub type pfn_clDeinitLayer = clDeinitLayer_t;
