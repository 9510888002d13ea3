//! Streams.

use super::prelude::*;

common_types::handles!(
    /// A queue whose work runs in order. Null is the default stream. Since 6.4.
    pub type hipStream_t = *mut ihipStream_t;
);

/// What [`hipStreamAddCallback`] runs. It must not call HIP, or unwind. Since 6.4.
pub type hipStreamCallback_t =
    Option<unsafe extern "C" fn(stream: hipStream_t, status: hipError_t, userData: *mut c_void)>;

/// The default stream that all threads share, and that blocking streams wait for. Since 6.4.
pub const hipStreamLegacy: hipStream_t = 1 as hipStream_t;
/// The calling thread's own default stream. Since 6.4.
pub const hipStreamPerThread: hipStream_t = 2 as hipStream_t;

/// The stream and the legacy stream wait for each other. Since 6.4.
pub const hipStreamDefault: c_uint = 0x0;
/// The stream runs regardless of the legacy stream. Since 6.4.
pub const hipStreamNonBlocking: c_uint = 0x1;

common_types::functions!(
    unsafe extern "C" {
        /// Makes a stream on the current device, with [`hipStreamDefault`]. Since 6.4.
        pub fn hipStreamCreate(stream: *mut hipStream_t) -> hipError_t;

        /// Makes a stream that may be [`hipStreamNonBlocking`]. Since 6.4.
        pub fn hipStreamCreateWithFlags(stream: *mut hipStream_t, flags: c_uint) -> hipError_t;

        /// Makes a stream whose work goes first the lower `priority` is. Since 6.4.
        pub fn hipStreamCreateWithPriority(
            stream: *mut hipStream_t,
            flags: c_uint,
            priority: c_int,
        ) -> hipError_t;

        /// Makes a stream whose kernels keep to some compute units, one bit for each.
        /// `cuMaskSize` counts 32-bit words. Since 6.4.
        pub fn hipExtStreamCreateWithCUMask(
            stream: *mut hipStream_t,
            cuMaskSize: u32,
            cuMask: *const u32,
        ) -> hipError_t;

        /// Gives up a stream. Work that is already queued still runs. Since 6.4.
        pub fn hipStreamDestroy(stream: hipStream_t) -> hipError_t;

        /// Blocks until the stream's work so far is done. Since 6.4.
        #[per_thread(hipStreamSynchronize_spt)]
        pub fn hipStreamSynchronize(stream: hipStream_t) -> hipError_t;

        /// Success if the stream is idle, and `hipErrorNotReady` while it is busy. Since 6.4.
        #[per_thread(hipStreamQuery_spt)]
        pub fn hipStreamQuery(stream: hipStream_t) -> hipError_t;

        /// Holds back the stream's later work until the event's latest record is reached. The host
        /// does not wait. Since 6.4.
        #[per_thread(hipStreamWaitEvent_spt)]
        pub fn hipStreamWaitEvent(
            stream: hipStream_t,
            event: hipEvent_t,
            flags: c_uint,
        ) -> hipError_t;

        /// Queues a host function, which later work waits for. `flags` must be 0. Since 6.4.
        #[per_thread(hipStreamAddCallback_spt)]
        pub fn hipStreamAddCallback(
            stream: hipStream_t,
            callback: hipStreamCallback_t,
            userData: *mut c_void,
            flags: c_uint,
        ) -> hipError_t;

        /// Reads back the flags that the stream was made with. Since 6.4.
        #[per_thread(hipStreamGetFlags_spt)]
        pub fn hipStreamGetFlags(stream: hipStream_t, flags: *mut c_uint) -> hipError_t;

        /// Gives the priority that the stream got, after clamping. Since 6.4.
        #[per_thread(hipStreamGetPriority_spt)]
        pub fn hipStreamGetPriority(stream: hipStream_t, priority: *mut c_int) -> hipError_t;

        /// Tells where the stream's work runs. Since 6.4.
        pub fn hipStreamGetDevice(stream: hipStream_t, device: *mut hipDevice_t) -> hipError_t;

        /// Fills `cuMaskSize` words with a bit for each compute unit that the stream may use.
        /// Since 6.4.
        pub fn hipExtStreamGetCUMask(
            stream: hipStream_t,
            cuMaskSize: u32,
            cuMask: *mut u32,
        ) -> hipError_t;

        /// Gives the bounds of stream priorities. The greatest is the lower number. Since 6.4.
        pub fn hipDeviceGetStreamPriorityRange(
            leastPriority: *mut c_int,
            greatestPriority: *mut c_int,
        ) -> hipError_t;
    }
);
