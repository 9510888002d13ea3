//! The runtime API of CUDA 13: all of [`runtime`], and what 13 has alone or in its own form.
//!
//! Import it in a program that needs 13, and call [`load`] before any other function, so that the
//! loader does not settle for 12. With 12 loaded, this module's own functions return
//! `cudaErrorNotSupported`. [`runtime`] shows how one program serves both.
//!
//! ```no_run
//! use cuda_sys::runtime::v13::*;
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
//! | devices | [`cudaDeviceProp`], [`cudaGetDeviceProperties`], [`cudaDeviceGetHostAtomicCapabilities`] |
//! | memory | [`cudaPointerGetAttributes`], [`cudaMemPrefetchAsync`], [`cudaMemAdvise`], [`cudaMemcpyBatchAsync`], [`cudaMemSetMemPool`] |
//! | graphs | [`cudaGraphAddNode`], [`cudaGraphAddDependencies`], [`cudaGraphGetEdges`], [`cudaStreamGetCaptureInfo`] |
//! | textures | [`cudaResourceDesc`], [`cudaCreateTextureObject`], [`cudaCreateSurfaceObject`] |
//! | external memory and semaphores | [`cudaImportExternalMemory`], [`cudaImportExternalSemaphore`], [`cudaSignalExternalSemaphoresAsync`] |
//! | the driver API | [`cudaGetFuncBySymbol`] |
//! | green contexts | [`cudaDevSmResourceSplit`], [`cudaGreenCtxCreate`], [`cudaExecutionCtxStreamCreate`] |
//! | the driver's log | [`cudaLogsDumpToMemory`], [`cudaLogsRegisterCallback`] |

use crate::runtime;

#[cfg(feature = "dynamic")]
mod loader;
#[cfg(feature = "dynamic")]
use loader::Gate;
#[cfg(feature = "dynamic")]
pub use loader::{is_available, load, load_from, load_with};

mod context;
mod device;
mod driver;
mod execution;
mod external;
mod graph;
mod logs;
mod memory;
mod prelude;
mod texture;

common_types::topics!(
    runtime, context, device, driver, execution, external, graph, logs, memory, texture
);
