//! The CUDA runtime API (`libcudart`), 12 and 13 in one build.
//! <span class="stab portability">feature `runtime`</span>
//!
//! ```no_run
//! use cuda_sys::runtime::*;
//!
//! let mut bytes = [0u8; 256];
//! let mut device = std::ptr::null_mut();
//! // SAFETY: both buffers have `bytes.len()` bytes, and the copy has ended when it returns.
//! unsafe {
//!     cudaMalloc(&mut device, bytes.len()).result()?;
//!     cudaMemset(device, 7, bytes.len()).result()?;
//!     let kind = cudaMemcpyKind::cudaMemcpyDeviceToHost;
//!     cudaMemcpy(bytes.as_mut_ptr().cast(), device, bytes.len(), kind).result()?;
//!     cudaFree(device).result()?;
//! }
//! assert_eq!(bytes, [7; 256]);
//! # Ok::<(), cudaError_t>(())
//! ```
//!
//! # Which module to import
//!
//! | module | holds | works with |
//! |---|---|---|
//! | `runtime` | what is identical in 12 and 13, which is most of the API | either |
//! | [`v12`] | all of `runtime`, and what 12 has alone or in its own form | 12 |
//! | [`v13`] | all of `runtime`, and what 13 has alone or in its own form | 13 |
//!
//! Start with `runtime`. Some functions, such as `cudaGetDeviceProperties` and
//! `cudaMemPrefetchAsync`, changed their arguments or their structs in 13, so they are only in the
//! version modules. Called with the other major loaded, they return `cudaErrorNotSupported` and
//! never reach the library. A program for one major imports that module and calls its `load` first.
//! A program for both lets [`load`] take the newest that the driver can run, and then asks:
//!
//! ```no_run
//! use cuda_sys::runtime::{self, cudaError_t, v12, v13};
//!
//! fn device_memory(device: i32) -> Result<usize, cudaError_t> {
//!     let mut version = 0;
//!     // SAFETY: each call gets a pointer to a live value of the type that it fills.
//!     unsafe {
//!         runtime::cudaRuntimeGetVersion(&mut version).result()?;
//!         if version / 1000 == 12 {
//!             let mut properties = v12::cudaDeviceProp::default();
//!             v12::cudaGetDeviceProperties(&mut properties, device).result()?;
//!             Ok(properties.totalGlobalMem)
//!         } else {
//!             let mut properties = v13::cudaDeviceProp::default();
//!             v13::cudaGetDeviceProperties(&mut properties, device).result()?;
//!             Ok(properties.totalGlobalMem)
//!         }
//!     }
//! }
//! ```
//!
//! The `linked` submodules have no such guard: use the one of the major that you link.
//!
//! # Reading the declarations
//!
//! - "Since" names the oldest SDK that has an item, of 12.0, 12.4, 12.9, 13.0 and 13.5. The item
//!   may have come in a release between two of them; [`is_available`] tells for a function.
//! - A function that ends in `_ptds` or `_ptsz` takes the calling thread's own stream as the
//!   default one. It is what nvcc's `--default-stream per-thread` makes of the plain name.
//! - Streams, events, graphs, pools, kernels and libraries have the driver API's types, and pass
//!   between the two without a cast.
//! - Reserved fields must be zero, so build a struct from its `Default`.
//!
//! # Topics
//!
//! | topic | main items |
//! |---|---|
//! | errors | [`cudaError_t`], [`cudaGetLastError`], [`cudaGetErrorString`] |
//! | versions | [`cudaRuntimeGetVersion`], [`cudaDriverGetVersion`] |
//! | devices | [`cudaGetDeviceCount`], [`cudaSetDevice`], [`cudaDeviceGetAttribute`], [`cudaDeviceSynchronize`], [`cudaDeviceEnablePeerAccess`] |
//! | allocation | [`cudaMalloc`], [`cudaMalloc3D`], [`cudaMalloc3DArray`], [`cudaMallocHost`], [`cudaMallocManaged`], [`cudaFree`] |
//! | pools | [`cudaMallocAsync`], [`cudaFreeAsync`], [`cudaMemPoolCreate`] |
//! | copies and fills | [`cudaMemcpy`], [`cudaMemcpyAsync`], [`cudaMemcpy2D`], [`cudaMemcpy3D`], [`cudaMemcpyPeer`], [`cudaMemset`] |
//! | other processes | [`cudaIpcGetMemHandle`], [`cudaIpcOpenMemHandle`], [`cudaMemPoolExportToShareableHandle`] |
//! | streams | [`cudaStreamCreate`], [`cudaStreamSynchronize`], [`cudaStreamWaitEvent`] |
//! | events | [`cudaEventCreate`], [`cudaEventRecord`], [`cudaEventElapsedTime`] |
//! | kernels | [`cudaLibraryLoadData`], [`cudaLaunchKernel`], [`cudaLaunchKernelExC`], [`cudaFuncSetAttribute`], [`cudaOccupancyMaxActiveBlocksPerMultiprocessor`] |
//! | graphs | [`cudaStreamBeginCapture`], [`cudaGraphCreate`], [`cudaGraphAddKernelNode`], [`cudaGraphInstantiate`], [`cudaGraphLaunch`] |
//! | textures | [`cudaTextureDesc`], [`cudaChannelFormatDesc`], [`cudaDestroyTextureObject`] |
//! | external memory and semaphores | [`cudaExternalMemory_t`], [`cudaExternalSemaphoreSignalParams`] |
//! | graphics | [`cudaGraphicsMapResources`], [`cudaGraphicsGLRegisterBuffer`], [`cudaGraphicsEGLRegisterImage`], [`cudaGraphicsVDPAURegisterVideoSurface`], [`cudaGraphicsD3D11RegisterResource`] |
//! | the driver API | [`cudaGetDriverEntryPointByVersion`] |
//! | profilers | [`cudaProfilerStart`], [`cudaProfilerStop`] |
//! | types of device code | [`dim3`], [`float4`], [`uint2`], [`cudaDataType_t`] |

pub use crate::base::foreign::*;
pub use crate::base::runtime_copy::*;
pub use crate::base::shared::*;

pub mod v12;
pub mod v13;

#[cfg(feature = "dynamic")]
mod loader;
#[cfg(feature = "dynamic")]
pub use loader::*;

mod device;
mod driver;
mod error;
mod event;
mod execution;
mod external;
mod graph;
mod graphics;
mod memory;
mod numbers;
mod prelude;
mod profiler;
mod stream;
mod texture;
mod vector;
mod version;

pub use numbers::*;
pub use vector::*;

common_types::topics!(
    device, driver, error, event, execution, external, graph, graphics, memory, profiler, stream,
    texture, version
);
