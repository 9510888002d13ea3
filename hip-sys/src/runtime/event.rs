//! Events.

use super::prelude::*;

common_types::handles!(
    /// A point in a stream, to wait for or to time. Since 6.4.
    pub type hipEvent_t = *mut ihipEvent_t;
);

/// A timed event that the host waits for actively. Since 6.4.
pub const hipEventDefault: c_uint = 0x0;
/// The host sleeps while it waits for the event. Since 6.4.
pub const hipEventBlockingSync: c_uint = 0x1;
/// The event takes no time stamp, which makes it cheaper. Since 6.4.
pub const hipEventDisableTiming: c_uint = 0x2;
/// Other processes can open the event. Needs [`hipEventDisableTiming`]. Since 6.4.
pub const hipEventInterprocess: c_uint = 0x4;
/// For timing only: reaching the event does not make earlier writes visible. Since 6.4.
pub const hipEventDisableSystemFence: c_uint = 0x2000_0000;
/// Reaching the event publishes earlier writes to its device alone. Since 6.4.
pub const hipEventReleaseToDevice: c_uint = 0x4000_0000;
/// Reaching the event publishes earlier writes to the host too, even in non-coherent memory.
/// Since 6.4.
pub const hipEventReleaseToSystem: c_uint = 0x8000_0000;

/// Under capture, the record only orders the captured work. Since 6.4.
pub const hipEventRecordDefault: c_uint = 0x0;
/// Under capture, the record becomes a node that is seen outside the graph. Since 6.4.
pub const hipEventRecordExternal: c_uint = 0x1;
/// Under capture, the wait only orders the captured work. Since 6.4.
pub const hipEventWaitDefault: c_uint = 0x0;
/// Under capture, the wait becomes a node that waits for work outside the graph. Since 6.4.
pub const hipEventWaitExternal: c_uint = 0x1;

common_types::functions!(
    unsafe extern "C" {
        /// Makes a timed event on the current device. Since 6.4.
        pub fn hipEventCreate(event: *mut hipEvent_t) -> hipError_t;

        /// Makes an event with [`hipEventDisableTiming`] or its kin. Since 6.4.
        pub fn hipEventCreateWithFlags(event: *mut hipEvent_t, flags: c_uint) -> hipError_t;

        /// Gives up an event, which may still be pending. Since 6.4.
        pub fn hipEventDestroy(event: hipEvent_t) -> hipError_t;

        /// Places the event behind the stream's work so far, replacing its last record. Since 6.4.
        #[per_thread(hipEventRecord_spt)]
        pub fn hipEventRecord(event: hipEvent_t, stream: hipStream_t) -> hipError_t;

        /// [`hipEventRecord`] that can take [`hipEventRecordExternal`]. Since 6.4.
        pub fn hipEventRecordWithFlags(
            event: hipEvent_t,
            stream: hipStream_t,
            flags: c_uint,
        ) -> hipError_t;

        /// Blocks until the event is reached; one that was never recorded counts as reached.
        /// Since 6.4.
        pub fn hipEventSynchronize(event: hipEvent_t) -> hipError_t;

        /// `hipErrorNotReady` while the event is pending, and success otherwise. Since 6.4.
        pub fn hipEventQuery(event: hipEvent_t) -> hipError_t;

        /// Gives the milliseconds between two timed events, which must both have been reached.
        /// Since 6.4.
        pub fn hipEventElapsedTime(ms: *mut f32, start: hipEvent_t, stop: hipEvent_t)
        -> hipError_t;
    }
);
