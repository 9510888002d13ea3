//! Events.

use super::prelude::*;

/// A marker in a stream, to wait for or to time: the driver's `CUevent`. Since 12.0.
pub type cudaEvent_t = *mut CUevent_st;

pub const cudaEventDefault: c_uint = 0x00;
/// A thread that waits for the event sleeps.
pub const cudaEventBlockingSync: c_uint = 0x01;
/// The event keeps no time, which makes it cheaper.
pub const cudaEventDisableTiming: c_uint = 0x02;
/// Another process may open the event. Needs [`cudaEventDisableTiming`].
pub const cudaEventInterprocess: c_uint = 0x04;

pub const cudaEventRecordDefault: c_uint = 0x00;
/// In a capture, the record becomes a node that can be seen from outside the graph.
pub const cudaEventRecordExternal: c_uint = 0x01;

pub const cudaEventWaitDefault: c_uint = 0x00;
/// In a capture, the wait becomes a node, for an event from outside the graph.
pub const cudaEventWaitExternal: c_uint = 0x01;

common_types::functions!(
    unsafe extern "system" {
        /// Makes an event on the current device that keeps time. Since 12.0.
        pub fn cudaEventCreate(event: *mut cudaEvent_t) -> cudaError_t;

        /// Makes an event, with flags such as [`cudaEventDisableTiming`]. Since 12.0.
        pub fn cudaEventCreateWithFlags(event: *mut cudaEvent_t, flags: c_uint) -> cudaError_t;

        /// Gives up an event without waiting, even one still pending. Since 12.0.
        pub fn cudaEventDestroy(event: cudaEvent_t) -> cudaError_t;

        /// Moves an event to the present end of a stream of the same context. Since 12.0.
        #[per_thread(cudaEventRecord_ptsz)]
        pub fn cudaEventRecord(event: cudaEvent_t, stream: cudaStream_t) -> cudaError_t;

        /// Like `cudaEventRecord`, and can take [`cudaEventRecordExternal`]. Since 12.0.
        #[per_thread(cudaEventRecordWithFlags_ptsz)]
        pub fn cudaEventRecordWithFlags(
            event: cudaEvent_t,
            stream: cudaStream_t,
            flags: c_uint,
        ) -> cudaError_t;

        /// `cudaErrorNotReady` while an event is pending; one never recorded is not. Since 12.0.
        pub fn cudaEventQuery(event: cudaEvent_t) -> cudaError_t;

        /// Blocks until the event's stream has got as far as the event. Since 12.0.
        pub fn cudaEventSynchronize(event: cudaEvent_t) -> cudaError_t;

        /// Gives the milliseconds between two timed events, once both have happened. Since 12.0.
        pub fn cudaEventElapsedTime(
            ms: *mut f32,
            start: cudaEvent_t,
            end: cudaEvent_t,
        ) -> cudaError_t;
    }
);
