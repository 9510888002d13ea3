//! The runtime API of CUDA 12: all of [`runtime`], and what 12 has alone or in its own form.
//!
//! Import it in a program that needs 12, and call [`load`] before any other function: left alone,
//! the loader prefers 13. With 13 loaded, this module's own functions return
//! `cudaErrorNotSupported`. [`runtime`] shows how one program serves both.
//!
//! ```no_run
//! use cuda_sys::runtime::v12::*;
//!
//! load()?;
//! let mut properties = cudaDeviceProp::default();
//! // SAFETY: the pointer is to a live struct of the type that the call fills.
//! unsafe { cudaGetDeviceProperties(&mut properties, 0) }.result()?;
//! println!("{} multiprocessors", properties.multiProcessorCount);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | topic | main items |
//! |---|---|
//! | devices | [`cudaDeviceProp`], [`cudaGetDeviceProperties_v2`], [`cudaChooseDevice`] |
//! | memory | [`cudaPointerGetAttributes`], [`cudaMemPrefetchAsync`], [`cudaMemAdvise`], [`cudaMemcpyBatchAsync`] |
//! | graphs | [`cudaGraphAddNode`], [`cudaGraphAddDependencies`], [`cudaGraphGetEdges`], [`cudaStreamGetCaptureInfo_v2`] |
//! | textures | [`cudaResourceDesc`], [`cudaCreateTextureObject`], [`cudaCreateSurfaceObject`] |
//! | external memory and semaphores | [`cudaImportExternalMemory`], [`cudaImportExternalSemaphore`], [`cudaSignalExternalSemaphoresAsync_v2`] |
//! | the driver API | [`cudaGetFuncBySymbol`] |
//! | dropped in 13 | [`cudaLaunchCooperativeKernelMultiDevice`], [`cudaThreadSynchronize`] |

use crate::runtime;

#[cfg(feature = "dynamic")]
mod loader;
#[cfg(feature = "dynamic")]
use loader::Gate;
#[cfg(feature = "dynamic")]
pub use loader::{is_available, load, load_from, load_with};

mod device;
mod driver;
mod event;
mod execution;
mod external;
mod graph;
mod memory;
mod prelude;
mod texture;

common_types::topics!(
    runtime, device, driver, event, execution, external, graph, memory, texture
);
