//! Raw bindings to OpenCL 1.0 to 3.1 and its extensions, under their C names.
//!
//! One build serves every version and needs no SDK. The library is found at the first call.
//!
//! ```no_run
//! # #[cfg(feature = "dynamic")] {
//! use opencl_sys::*;
//!
//! load()?; // Optional, but its error says what was tried.
//! let mut count = 0;
//! // SAFETY: with a null list, only the count is written.
//! match unsafe { clGetPlatformIDs(0, core::ptr::null_mut(), &mut count) } {
//!     CL_SUCCESS => println!("{count} platforms"),
//!     CL_PLATFORM_NOT_FOUND_KHR => println!("no OpenCL driver is installed"),
//!     code => println!("error {code}"),
//! }
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! | feature | gives |
//! |---|---|
//! | none | every type and constant |
//! | `dynamic` (default) | functions that find the library at run time, and `load`, `load_from`, `load_with` |
//! | `linked` | the same functions as `extern` items in `linked`; the application links the library |
//!
//! With no library, a function returns [`CL_PLATFORM_NOT_FOUND_KHR`], as it does with no driver.
//! With a library too old to have it, it returns [`CL_INVALID_OPERATION`]. A creator stores that
//! code through `errcode_ret` and returns null.
//!
//! # Versions
//!
//! "Since 1.2" names the OpenCL version that brought an item of `cl.h`; a constant without it is
//! from 1.0. The library has functions that an older platform behind it lacks, and calling one may
//! crash: check [`CL_PLATFORM_VERSION`] first. From 3.0 on, much of 2.x is optional, and has a
//! device query of its own.
//!
//! # Topics
//!
//! The root holds `cl.h`, `cl_platform.h`, `cl_half.h`, `cl_ext.h` and `cl_gl.h`. Each other header
//! has a module of its name.
//!
//! | topic | types | start with |
//! |---|---|---|
//! | platforms, devices | [`cl_platform_id`], [`cl_device_id`] | [`clGetPlatformIDs`], [`clGetDeviceIDs`], [`clGetDeviceInfo`] |
//! | contexts, queues | [`cl_context`], [`cl_command_queue`] | [`clCreateContext`], [`clCreateCommandQueueWithProperties`], [`clFinish`] |
//! | buffers | [`cl_mem`] | [`clCreateBuffer`], [`clEnqueueReadBuffer`], [`clEnqueueMapBuffer`], [`pitched`] |
//! | images | [`cl_image_desc`], [`cl_sampler`] | [`clCreateImage`], [`clCreateSamplerWithProperties`] |
//! | shared virtual memory, pipes | [`cl_svm_mem_flags`] | [`clSVMAlloc`], [`clEnqueueSVMMap`], [`clCreatePipe`] |
//! | programs | [`cl_program`] | [`clCreateProgramWithSource`], [`clBuildProgram`] |
//! | kernels | [`cl_kernel`] | [`clCreateKernel`], [`clSetKernelArg`], [`clEnqueueNDRangeKernel`] |
//! | events, profiling | [`cl_event`] | [`clWaitForEvents`], [`clSetEventCallback`], [`clGetEventProfilingInfo`] |
//! | a kernel's data | [`cl_float4`], [`cl_half`] | [`cl_half_from_float`] |
//! | extensions | [`ExtensionError`] | one table of functions for each, such as [`KhrCommandBuffer`] |
//! | drivers, layers | [`cl_icd::cl_icd_dispatch`] | [`cl_function_types`], [`cl_layer`] |
//!
//! # Differences from C
//!
//! - Every handle is a `*mut c_void`, so the compiler does not tell a context from a queue.
//! - Callbacks are `extern "system"`, which is stdcall on 32-bit Windows.
//! - A vector has the one field `s`, and is aligned to its size under MSVC too.
//! - `clFoo_t` is an `Option` of the function pointer, as `clFoo_fn` is.

#![no_std]
#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
// Signatures and safety contracts are the C functions' own.
#![allow(clippy::missing_safety_doc, clippy::too_many_arguments)]

mod cl;
pub mod cl_d3d10;
pub mod cl_d3d11;
pub mod cl_dx9_media_sharing;
pub mod cl_egl;
pub mod cl_function_types;
pub mod cl_icd;
pub mod cl_layer;
pub mod cl_va_api_media_sharing_intel;
mod ext;
mod gl;
mod half;
#[cfg(feature = "dynamic")]
mod loader;
mod macros;
#[cfg(not(verify_layouts))] // A wrong field is for the verifier to name, not for a type error here.
pub mod pitched;
mod platform;
mod prelude;
mod rust_only;
mod windows_types;

pub use common_types::scalars::size_t;
pub use half::*;
#[cfg(feature = "dynamic")]
pub use loader::*;
pub use platform::*;
#[cfg(any(feature = "dynamic", feature = "linked"))]
pub use rust_only::{ExtensionError, ExtensionErrorKind, ExtensionOwner};
pub use windows_types::DXGI_FORMAT; // Where clients such as cl3 look for it.

common_types::topics!(cl, ext, gl);
