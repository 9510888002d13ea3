//! The CUDA driver API: `cuda.h`, the profiler calls and the graphics interop, from 11.8 to 13.5.
//! <span class="stab portability">feature `driver`</span>
//!
//! It needs NVIDIA's driver (`libcuda.so.1`, `nvcuda.dll`) at run time, and no toolkit. The first
//! call loads the library. Where that or the function is missing, the call returns
//! [`CUDA_ERROR_SHARED_OBJECT_INIT_FAILED`](CUresult::CUDA_ERROR_SHARED_OBJECT_INIT_FAILED) or
//! [`CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND`](CUresult::CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND);
//! [`load`] says why, and [`is_available`] asks ahead.
//!
//! ```no_run
//! # #[cfg(feature = "dynamic")]
//! # fn main() -> Result<(), cuda_sys::driver::CUresult> {
//! use cuda_sys::driver::*;
//!
//! let (mut device, mut context, mut memory) = (0, core::ptr::null_mut(), 0);
//! // SAFETY: each pointer is to a local of the right type, and each handle is live.
//! unsafe {
//!     cuInit(0).result()?;
//!     cuDeviceGet(&mut device, 0).result()?;
//!     cuDevicePrimaryCtxRetain(&mut context, device).result()?;
//!     cuCtxSetCurrent(context).result()?;
//!     cuMemAlloc(&mut memory, 1024).result()?;
//!     cuMemFree(memory).result()?;
//!     cuDevicePrimaryCtxRelease(device).result()
//! }
//! # }
//! # #[cfg(not(feature = "dynamic"))]
//! # fn main() {}
//! ```
//!
//! # Names and versions
//!
//! - **A function's name is its exported symbol**, whose signature never changes. C's plain name
//!   is an alias only where every supported header maps it to one symbol, as with `cuMemAlloc`.
//!   Where they differ, choose: `cuCtxCreate` is [`cuCtxCreate_v2`] up to 12.9, and then
//!   [`cuCtxCreate_v4`]. A plain name that is itself a symbol, such as [`cuGraphAddKernelNode`],
//!   is the *oldest* form, whatever a newer header makes of it.
//! - **`_ptds` and `_ptsz`** variants take a null stream to mean [`CU_STREAM_PER_THREAD`]; the
//!   others take it to mean [`CU_STREAM_LEGACY`].
//! - **"Since"** names the oldest SDK that has an item, of those checked: 11.8, 12.0, 12.4, 12.9,
//!   13.0 and 13.5. A release in between may have it already.
//! - **"Until"** names the last of them whose header has it. Newer drivers go on exporting such
//!   a function, so it is the one to call where old drivers must work too.
//! - **Flags** that C takes as an integer are passed with `.0`:
//!   `CUstream_flags::CU_STREAM_NON_BLOCKING.0`.
//!
//! # Topics
//!
//! | topic | start at |
//! |---|---|
//! | errors, start-up | [`CUresult`], [`cuGetErrorString`], [`cuInit`], [`cuDriverGetVersion`], [`cuGetProcAddress_v2`] |
//! | devices | [`cuDeviceGet`], [`cuDeviceGetAttribute`], [`CUdevice_attribute`], [`cuDeviceCanAccessPeer`] |
//! | contexts | [`cuDevicePrimaryCtxRetain`], [`cuCtxSetCurrent`], [`cuCtxCreate_v4`], [`cuGreenCtxCreate`] |
//! | device code | [`cuModuleLoadData`], [`cuLibraryLoadData`], [`cuLinkCreate_v2`], [`CUjit_option`] |
//! | kernels | [`cuLaunchKernel`], [`cuLaunchKernelEx`], [`cuFuncGetAttribute`], [`cuOccupancyMaxPotentialBlockSize`] |
//! | streams, events | [`cuStreamCreate`], [`cuEventRecord`], [`cuLaunchHostFunc`], [`cuStreamWaitValue32_v2`] |
//! | graphs | [`cuStreamBeginCapture_v2`], [`cuGraphAddNode_v2`], [`cuGraphInstantiateWithFlags`], [`cuGraphLaunch`] |
//! | memory | [`cuMemAlloc_v2`], [`cuMemHostAlloc`], [`cuMemAllocManaged`], [`cuPointerGetAttribute`] |
//! | copies, fills | [`cuMemcpyHtoD_v2`], [`cuMemcpy2D_v2`], [`cuMemcpy3D_v2`], [`cuMemsetD8_v2`] |
//! | pools | [`cuMemAllocAsync`], [`cuMemPoolCreate`] |
//! | virtual memory | [`cuMemAddressReserve`], [`cuMemCreate`], [`cuMemMap`], [`cuMemSetAccess`] |
//! | other processes and machines | [`cuIpcGetMemHandle`], [`cuMulticastCreate`], [`cuLogicalEndpointCreate`] |
//! | arrays, textures | [`cuArray3DCreate_v2`], [`cuTexObjectCreate`], [`cuSurfObjectCreate`], [`cuTensorMapEncodeTiled`] |
//! | other APIs | [`cuImportExternalMemory`], [`cuGraphicsMapResources`], [`cuGraphicsGLRegisterBuffer`], [`cuGraphicsEGLRegisterImage`], [`cuVDPAUGetDevice`], [`cuD3D11GetDevice`] |
//! | tools | [`cuProfilerStart`], [`cuLogsDumpToMemory`], [`cuCoredumpSetAttribute`], [`cuCheckpointProcessLock`] |

pub use crate::base::driver_access::*;
pub use crate::base::driver_copy::*;
pub use crate::base::foreign::*;
pub use crate::base::shared::*;

#[cfg(feature = "dynamic")]
mod loader;
#[cfg(feature = "dynamic")]
pub use loader::*;

mod array;
mod checkpoint;
mod context;
mod copy;
mod coredump;
mod device;
mod device_attributes;
mod entry_point;
mod error;
mod event;
mod external;
mod fabric;
mod function;
mod graph;
mod graphics;
mod green_context;
mod jit;
mod launch;
mod launch_attributes;
mod launch_deprecated;
mod library;
mod logs;
mod memory;
mod module;
mod multicast;
mod occupancy;
mod peer;
mod pool;
mod prelude;
mod primary_context;
mod profiler;
mod scalars;
mod stream;
mod stream_capture;
mod stream_memory;
mod tensor_map;
mod texture;
mod unified;
mod version;
mod virtual_memory;

pub use device_attributes::*;
pub use launch_attributes::*;
pub use scalars::*;

common_types::topics!(
    array,
    checkpoint,
    context,
    copy,
    coredump,
    device,
    entry_point,
    error,
    event,
    external,
    fabric,
    function,
    graph,
    graphics,
    green_context,
    jit,
    launch,
    launch_deprecated,
    library,
    logs,
    memory,
    module,
    multicast,
    occupancy,
    peer,
    pool,
    primary_context,
    profiler,
    stream,
    stream_capture,
    stream_memory,
    tensor_map,
    texture,
    unified,
    version,
    virtual_memory
);
