//! Raw bindings to AMD's HIP runtime and to hipRTC, for ROCm 6 and 7.
//!
//! One build needs no SDK, and runs on whichever of the two is installed. Names are those of C.
//!
//! ```no_run
//! # #[cfg(all(feature = "runtime", feature = "dynamic"))] {
//! use hip_sys::hipMemcpyKind as Kind;
//! use hip_sys::{hipFree, hipMalloc, hipMemcpy};
//!
//! let (sent, mut received) = ([1u8, 2, 3, 4], [0u8; 4]);
//! let mut device = core::ptr::null_mut();
//! // SAFETY: all three buffers have 4 bytes.
//! unsafe {
//!     hipMalloc(&mut device, 4).result()?;
//!     hipMemcpy(device, sent.as_ptr().cast(), 4, Kind::hipMemcpyHostToDevice).result()?;
//!     hipMemcpy(received.as_mut_ptr().cast(), device, 4, Kind::hipMemcpyDeviceToHost).result()?;
//!     hipFree(device).result()?;
//! }
//! assert_eq!(received, sent);
//! # }
//! # Ok::<(), hip_sys::hipError_t>(())
//! ```
//!
//! **Nothing here has run on an AMD GPU.** The declarations are checked against the headers and
//! exports of ROCm 6.4 and 7.2. What the docs say about a call's effect on a device is not tested.
//!
//! # Loading
//!
//! The first call finds the runtime; call [`load`] beforehand to learn why that fails. No call
//! panics for want of a library:
//!
//! | when | a call returns |
//! |---|---|
//! | there is no runtime, or only that of ROCm 5 or older | `hipErrorSharedObjectInitFailed` |
//! | the runtime is too old to have the function | `hipErrorSharedObjectSymbolNotFound` |
//! | the function is from [`v6`] and the runtime is 7, or the reverse | `hipErrorNotSupported` |
//!
//! # Versions
//!
//! The root holds what is the same in ROCm 6 and 7, and every enum and constant. [`v6`] and [`v7`]
//! re-export it and add the rest. "Since 6.4" and "Since 7.2" name the older of those two SDKs that
//! has an item, which may itself be older still. A value that moved within a major version is no
//! constant, but a function of the version: see [`hipDeviceAttribute_t`].
//!
//! HIP's numbers and layouts are its own. Never pass it one of CUDA's, however alike the names.
//!
//! # Topics
//!
//! | topic | start at |
//! |---|---|
//! | errors and versions | [`hipError_t`], [`hipGetErrorString`], [`hipRuntimeGetVersion`] |
//! | devices | [`hipGetDeviceCount`], [`hipSetDevice`], [`hipDeviceProp_t`], [`hipDeviceGetAttribute`], [`hipDeviceEnablePeerAccess`] |
//! | memory | [`hipMalloc`], [`hipHostMalloc`], [`hipMallocManaged`], [`hipMallocArray`], [`hipMemset`], [`hipPointerGetAttributes`] |
//! | pools and virtual memory | [`hipMallocAsync`], [`hipMemPoolCreate`], [`hipMemAddressReserve`] |
//! | copies | [`hipMemcpy`], [`hipMemcpyAsync`], [`hipMemcpy2D`], [`hipMemcpy3D`], [`pitched`] |
//! | streams and events | [`hipStreamCreate`], [`hipEventRecord`], [`hipStreamWaitValue32`] |
//! | device code | [`rtc`], [`hipModuleLoadData`], [`hipLinkCreate`], [`hipFuncGetAttribute`], [`float4`] |
//! | launches | [`hipModuleLaunchKernel`], [`hipLaunchKernel`], [`hipModuleOccupancyMaxPotentialBlockSize`] |
//! | graphs | [`hipStreamBeginCapture`], [`hipGraphCreate`], [`hipGraphInstantiate`], [`hipGraphLaunch`] |
//! | textures and surfaces | [`hipCreateTextureObject`], [`hipCreateSurfaceObject`] |
//! | other processes and APIs | [`hipIpcGetMemHandle`], [`hipImportExternalMemory`], [`hipGraphicsGLRegisterBuffer`] |
//!
//! A "compiled-in" kernel is one that hipcc built into the program, named by the address of its
//! host stub. A function that ends in `_spt` treats the null stream as the calling thread's own.
//! Vectors of two and four lanes are aligned as in kernels, more strictly than HIP aligns them
//! in C.
//!
//! # Features
//!
//! | feature | default | gives |
//! |---|---|---|
//! | `runtime` | yes | the runtime API: the root, `v6` and `v7` |
//! | `rtc` | yes | `rtc`, the run-time compiler |
//! | `dynamic` | yes | functions that find their library at run time |
//! | `linked` | no | `linked` submodules of plain `extern` declarations, for a library that the application links |
//!
//! With none, the crate still has [`hipMemcpy3DParms`], its parts, and [`pitched`].

#![no_std]
#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
// Signatures and safety contracts are the C functions' own.
#![allow(clippy::missing_safety_doc, clippy::too_many_arguments)]
// With no way to call them, functions are not declared, and some topics hold nothing else.
#![cfg_attr(
    not(any(feature = "dynamic", feature = "linked")),
    allow(unused_imports)
)]

mod base;
#[cfg(all(feature = "dynamic", any(feature = "runtime", feature = "rtc")))]
mod loader;
#[cfg(not(verify_layouts))] // A wrong field is for the verifier to name, not for a type error here.
pub mod pitched;
#[cfg(feature = "rtc")]
pub mod rtc;
#[cfg(feature = "runtime")]
mod runtime;

pub use base::copy::*;
#[cfg(feature = "runtime")]
pub use runtime::*;
