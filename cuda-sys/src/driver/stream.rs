//! Streams and their attributes.

use super::prelude::*;

/// A queue of work that runs in order. Null means the default stream. Since 11.8.
pub type CUstream = *mut CUstream_st;

/// The context's default stream, which takes turns with all of its blocking streams. Since 11.8.
pub const CU_STREAM_LEGACY: CUstream = 0x1 as CUstream;
/// The calling thread's own default stream, which acts as a blocking stream. Since 11.8.
pub const CU_STREAM_PER_THREAD: CUstream = 0x2 as CUstream;

/// Host code for [`cuStreamAddCallback`]. It must not call CUDA or unwind. Since 11.8.
pub type CUstreamCallback =
    Option<unsafe extern "system" fn(hStream: CUstream, status: CUresult, userData: *mut c_void)>;

/// Which attribute of a stream is meant. Since 11.8.
pub type CUstreamAttrID = CUlaunchAttributeID;
/// The value of one attribute of a stream. Since 11.8.
pub type CUstreamAttrValue_v1 = CUlaunchAttributeValue;
/// The value of one attribute of a stream. Since 11.8.
pub type CUstreamAttrValue = CUstreamAttrValue_v1;

/// Selects `accessPolicyWindow`. Since 11.8.
pub const CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW: CUstreamAttrID =
    CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW;
/// Selects `syncPolicy`. Since 11.8.
pub const CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY: CUstreamAttrID =
    CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY;
/// Selects `priority`. Since 12.0.
pub const CU_STREAM_ATTRIBUTE_PRIORITY: CUstreamAttrID =
    CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PRIORITY;
/// Selects `memSyncDomainMap`. Since 12.0.
pub const CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: CUstreamAttrID =
    CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP;
/// Selects `memSyncDomain`. Since 12.0.
pub const CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN: CUstreamAttrID =
    CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN;

common_types::enums!(
    /// The options of [`cuStreamCreate`]. Since 11.8.
    #[alias(CUstream_flags_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUstream_flags {
        /// A blocking stream: it takes turns with [`CU_STREAM_LEGACY`].
        CU_STREAM_DEFAULT = 0,
        CU_STREAM_NON_BLOCKING = 0x1,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Creates a stream in the current context, with [`CUstream_flags`]. Since 11.8.
        pub fn cuStreamCreate(phStream: *mut CUstream, Flags: c_uint) -> CUresult;

        /// [`cuStreamCreate`] with a priority for its kernels: lower numbers run first, and one
        /// outside [`cuCtxGetStreamPriorityRange`] is clamped. Since 11.8.
        pub fn cuStreamCreateWithPriority(
            phStream: *mut CUstream,
            flags: c_uint,
            priority: c_int,
        ) -> CUresult;

        /// Gives a stream up without waiting; work that is queued still runs. Since 11.8.
        #[alias(cuStreamDestroy)]
        pub fn cuStreamDestroy_v2(hStream: CUstream) -> CUresult;

        /// Gives success if nothing is left to run, else `CUDA_ERROR_NOT_READY`. Since 11.8.
        #[per_thread(cuStreamQuery_ptsz)]
        pub fn cuStreamQuery(hStream: CUstream) -> CUresult;

        /// Blocks the calling thread until all that was queued has run. Since 11.8.
        #[per_thread(cuStreamSynchronize_ptsz)]
        pub fn cuStreamSynchronize(hStream: CUstream) -> CUresult;

        /// Holds later work in the stream back until the point where `hEvent` stands now, on any
        /// device. The caller does not block. `Flags` are [`CUevent_wait_flags`]. Since 11.8.
        #[per_thread(cuStreamWaitEvent_ptsz)]
        pub fn cuStreamWaitEvent(hStream: CUstream, hEvent: CUevent, Flags: c_uint) -> CUresult;

        /// Queues host code that, unlike [`cuLaunchHostFunc`], runs after a failure too and
        /// cannot be captured. `flags` must be 0. NVIDIA means to deprecate it. Since 11.8.
        #[per_thread(cuStreamAddCallback_ptsz)]
        pub fn cuStreamAddCallback(
            hStream: CUstream,
            callback: CUstreamCallback,
            userData: *mut c_void,
            flags: c_uint,
        ) -> CUresult;

        /// Queues a change in which streams may use some managed memory. `flags` are
        /// [`CUmemAttach_flags`], and a `length` of 0 means the whole allocation. Since 11.8.
        #[per_thread(cuStreamAttachMemAsync_ptsz)]
        pub fn cuStreamAttachMemAsync(
            hStream: CUstream,
            dptr: CUdeviceptr,
            length: usize,
            flags: c_uint,
        ) -> CUresult;

        /// Gives the priority in effect, after clamping. Since 11.8.
        #[per_thread(cuStreamGetPriority_ptsz)]
        pub fn cuStreamGetPriority(hStream: CUstream, priority: *mut c_int) -> CUresult;

        /// Gives the [`CUstream_flags`] that a stream was created with. Since 11.8.
        #[per_thread(cuStreamGetFlags_ptsz)]
        pub fn cuStreamGetFlags(hStream: CUstream, flags: *mut c_uint) -> CUresult;

        /// Gives a number that, unlike the handle, this process never reuses. Since 12.0.
        #[per_thread(cuStreamGetId_ptsz)]
        pub fn cuStreamGetId(hStream: CUstream, streamId: *mut c_ulonglong) -> CUresult;

        /// Gives the device that runs a stream's work. Since 12.9.
        #[per_thread(cuStreamGetDevice_ptsz)]
        pub fn cuStreamGetDevice(hStream: CUstream, device: *mut CUdevice) -> CUresult;

        /// Gives a stream's context; for a default stream, that is the current one. Since 11.8.
        #[per_thread(cuStreamGetCtx_ptsz)]
        pub fn cuStreamGetCtx(hStream: CUstream, pctx: *mut CUcontext) -> CUresult;

        /// Gives a stream's green context, or null, beside the context under it. Since 12.9.
        #[per_thread(cuStreamGetCtx_v2_ptsz)]
        pub fn cuStreamGetCtx_v2(
            hStream: CUstream,
            pCtx: *mut CUcontext,
            pGreenCtx: *mut CUgreenCtx,
        ) -> CUresult;

        /// Fills the member of `value_out` that `attr` selects. Since 11.8.
        #[per_thread(cuStreamGetAttribute_ptsz)]
        pub fn cuStreamGetAttribute(
            hStream: CUstream,
            attr: CUstreamAttrID,
            value_out: *mut CUstreamAttrValue,
        ) -> CUresult;

        /// Changes an attribute for the work that is queued from now on. Since 11.8.
        #[per_thread(cuStreamSetAttribute_ptsz)]
        pub fn cuStreamSetAttribute(
            hStream: CUstream,
            attr: CUstreamAttrID,
            value: *const CUstreamAttrValue,
        ) -> CUresult;

        /// Gives `dst` every attribute of `src`, a stream of the same context. Since 11.8.
        #[per_thread(cuStreamCopyAttributes_ptsz)]
        pub fn cuStreamCopyAttributes(dst: CUstream, src: CUstream) -> CUresult;
    }
);
