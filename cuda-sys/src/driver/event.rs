//! Marking, awaiting and timing points in streams.

use super::prelude::*;

/// A point in a stream, which can be waited for and timed. Since 11.8.
pub type CUevent = *mut CUevent_st;

common_types::enums!(
    /// The options of [`cuEventCreate`]. Since 11.8.
    #[alias(CUevent_flags_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUevent_flags {
        CU_EVENT_DEFAULT = 0,
        /// A thread that waits for the event sleeps instead of spinning.
        CU_EVENT_BLOCKING_SYNC = 0x1,
        /// Cheaper, for an event that only orders work.
        CU_EVENT_DISABLE_TIMING = 0x2,
        /// Needs `CU_EVENT_DISABLE_TIMING` too.
        CU_EVENT_INTERPROCESS = 0x4,
    }

    /// The options of [`cuEventRecordWithFlags`]. Since 11.8.
    #[alias(CUevent_record_flags_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUevent_record_flags {
        CU_EVENT_RECORD_DEFAULT = 0,
        /// Only during capture: each launch of the graph really records the event.
        CU_EVENT_RECORD_EXTERNAL = 0x1,
    }

    /// The options of [`cuStreamWaitEvent`]. Since 11.8.
    #[alias(CUevent_wait_flags_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUevent_wait_flags {
        CU_EVENT_WAIT_DEFAULT = 0,
        /// Only during capture: each launch of the graph really waits for the event.
        CU_EVENT_WAIT_EXTERNAL = 0x1,
    }

    /// The ways of waiting for an event. No function here takes them. Since 11.8.
    #[alias(CUevent_sched_flags_enum)]
    #[repr(u32)]
    pub enum CUevent_sched_flags {
        CU_EVENT_SCHED_AUTO = 0,
        CU_EVENT_SCHED_SPIN = 1,
        CU_EVENT_SCHED_YIELD = 2,
        CU_EVENT_SCHED_BLOCKING_SYNC = 4,
    }

    /// [`CUevent_sched_flags`], as NVIDIA's OpenCL names them. Since 11.8.
    #[alias(cl_event_flags_enum)]
    #[repr(u32)]
    pub enum cl_event_flags {
        NVCL_EVENT_SCHED_AUTO = 0,
        NVCL_EVENT_SCHED_SPIN = 1,
        NVCL_EVENT_SCHED_YIELD = 2,
        NVCL_EVENT_SCHED_BLOCKING_SYNC = 4,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Creates an event in the current context, with [`CUevent_flags`]. Until it is recorded,
        /// it counts as having happened. Since 11.8.
        pub fn cuEventCreate(phEvent: *mut CUevent, Flags: c_uint) -> CUresult;

        /// Gives an event up at once; waits that are already queued still work. Since 11.8.
        #[alias(cuEventDestroy)]
        pub fn cuEventDestroy_v2(hEvent: CUevent) -> CUresult;

        /// Moves an event to the present end of a stream of the same context. Since 11.8.
        #[per_thread(cuEventRecord_ptsz)]
        pub fn cuEventRecord(hEvent: CUevent, hStream: CUstream) -> CUresult;

        /// [`cuEventRecord`] with [`CUevent_record_flags`]. Since 11.8.
        #[per_thread(cuEventRecordWithFlags_ptsz)]
        pub fn cuEventRecordWithFlags(
            hEvent: CUevent,
            hStream: CUstream,
            flags: c_uint,
        ) -> CUresult;

        /// Gives success if the event has happened, else `CUDA_ERROR_NOT_READY`. Since 11.8.
        pub fn cuEventQuery(hEvent: CUevent) -> CUresult;

        /// Blocks the calling thread until the event has happened. Since 11.8.
        pub fn cuEventSynchronize(hEvent: CUevent) -> CUresult;

        /// Gives the time from one event to another. Both must have timing, and have happened.
        /// Since 11.8, until 12.9.
        pub fn cuEventElapsedTime(
            pMilliseconds: *mut c_float,
            hStart: CUevent,
            hEnd: CUevent,
        ) -> CUresult;

        /// [`cuEventElapsedTime`], which may leave failures of pending work unreported. Since 12.9.
        pub fn cuEventElapsedTime_v2(
            pMilliseconds: *mut c_float,
            hStart: CUevent,
            hEnd: CUevent,
        ) -> CUresult;
    }
);
