//! Streams.

use super::prelude::*;

/// A queue of work that runs in order, the same type as the driver's `CUstream`. Null is the
/// default stream: the legacy one, or the thread's own in a `_ptsz` function. Since 12.0.
pub type cudaStream_t = *mut CUstream_st;

/// Receives a stream and the outcome of its work so far. It must not call CUDA. Since 12.0.
pub type cudaStreamCallback_t = Option<
    unsafe extern "system" fn(stream: cudaStream_t, status: cudaError_t, userData: *mut c_void),
>;

/// The stream that waits for, and holds up, every blocking stream of its context.
pub const cudaStreamLegacy: cudaStream_t = 0x1 as cudaStream_t;
/// The calling thread's own default stream.
pub const cudaStreamPerThread: cudaStream_t = 0x2 as cudaStream_t;

/// The new stream takes turns with the legacy stream.
pub const cudaStreamDefault: c_uint = 0x00;
/// The new stream ignores the legacy stream.
pub const cudaStreamNonBlocking: c_uint = 0x01;

pub const cudaStreamAttributeAccessPolicyWindow: cudaLaunchAttributeID =
    cudaLaunchAttributeID::cudaLaunchAttributeAccessPolicyWindow;
pub const cudaStreamAttributeSynchronizationPolicy: cudaLaunchAttributeID =
    cudaLaunchAttributeID::cudaLaunchAttributeSynchronizationPolicy;
pub const cudaStreamAttributePriority: cudaLaunchAttributeID =
    cudaLaunchAttributeID::cudaLaunchAttributePriority;
pub const cudaStreamAttributeMemSyncDomainMap: cudaLaunchAttributeID =
    cudaLaunchAttributeID::cudaLaunchAttributeMemSyncDomainMap;
pub const cudaStreamAttributeMemSyncDomain: cudaLaunchAttributeID =
    cudaLaunchAttributeID::cudaLaunchAttributeMemSyncDomain;

common_types::functions!(
    unsafe extern "system" {
        /// Makes a stream on the current device that takes turns with the legacy one. Since 12.0.
        pub fn cudaStreamCreate(pStream: *mut cudaStream_t) -> cudaError_t;

        /// Makes a stream, with [`cudaStreamDefault`] or [`cudaStreamNonBlocking`]. Since 12.0.
        pub fn cudaStreamCreateWithFlags(pStream: *mut cudaStream_t, flags: c_uint) -> cudaError_t;

        /// Makes a stream whose kernels go first the lower `priority` is. A number beyond the
        /// device's range is clamped. Since 12.0.
        pub fn cudaStreamCreateWithPriority(
            pStream: *mut cudaStream_t,
            flags: c_uint,
            priority: c_int,
        ) -> cudaError_t;

        /// Gives up a stream without waiting; what is queued still runs. Since 12.0.
        pub fn cudaStreamDestroy(stream: cudaStream_t) -> cudaError_t;

        /// Blocks until all that is queued in a stream has run. Since 12.0.
        #[per_thread(cudaStreamSynchronize_ptsz)]
        pub fn cudaStreamSynchronize(stream: cudaStream_t) -> cudaError_t;

        /// Success for an idle stream, and `cudaErrorNotReady` for a busy one. Since 12.0.
        #[per_thread(cudaStreamQuery_ptsz)]
        pub fn cudaStreamQuery(stream: cudaStream_t) -> cudaError_t;

        /// Holds a stream's later work until the event, as last recorded, has happened. The host
        /// does not wait. Since 12.0.
        #[per_thread(cudaStreamWaitEvent_ptsz)]
        pub fn cudaStreamWaitEvent(
            stream: cudaStream_t,
            event: cudaEvent_t,
            flags: c_uint,
        ) -> cudaError_t;

        /// Queues a host call that, unlike `cudaLaunchHostFunc`'s, runs after a failure too, but
        /// cannot be captured. `flags` must be 0. Since 12.0.
        #[per_thread(cudaStreamAddCallback_ptsz)]
        pub fn cudaStreamAddCallback(
            stream: cudaStream_t,
            callback: cudaStreamCallback_t,
            userData: *mut c_void,
            flags: c_uint,
        ) -> cudaError_t;

        /// Gives the flags that a stream was made with. Since 12.0.
        #[per_thread(cudaStreamGetFlags_ptsz)]
        pub fn cudaStreamGetFlags(hStream: cudaStream_t, flags: *mut c_uint) -> cudaError_t;

        /// Gives a stream's priority, after clamping. Since 12.0.
        #[per_thread(cudaStreamGetPriority_ptsz)]
        pub fn cudaStreamGetPriority(hStream: cudaStream_t, priority: *mut c_int) -> cudaError_t;

        /// Gives a number that no other stream of this process ever has. Since 12.0.
        #[per_thread(cudaStreamGetId_ptsz)]
        pub fn cudaStreamGetId(hStream: cudaStream_t, streamId: *mut c_ulonglong) -> cudaError_t;

        /// Gives the ordinal of the device that runs a stream. Since 12.9.
        #[per_thread(cudaStreamGetDevice_ptsz)]
        pub fn cudaStreamGetDevice(hStream: cudaStream_t, device: *mut c_int) -> cudaError_t;

        /// Reads a `cudaStreamAttribute*` setting into its member of the union. Since 12.0.
        #[per_thread(cudaStreamGetAttribute_ptsz)]
        pub fn cudaStreamGetAttribute(
            hStream: cudaStream_t,
            attr: cudaLaunchAttributeID,
            value_out: *mut cudaLaunchAttributeValue,
        ) -> cudaError_t;

        /// Changes a `cudaStreamAttribute*` setting for work queued from now on. Since 12.0.
        #[per_thread(cudaStreamSetAttribute_ptsz)]
        pub fn cudaStreamSetAttribute(
            hStream: cudaStream_t,
            attr: cudaLaunchAttributeID,
            value: *const cudaLaunchAttributeValue,
        ) -> cudaError_t;

        /// Gives `dst` the settings of `src`, a stream of the same context. Since 12.0.
        #[per_thread(cudaStreamCopyAttributes_ptsz)]
        pub fn cudaStreamCopyAttributes(dst: cudaStream_t, src: cudaStream_t) -> cudaError_t;

        /// Lets the L2 cache evict all that an access policy made persistent. Since 12.0.
        pub fn cudaCtxResetPersistingL2Cache() -> cudaError_t;
    }
);
