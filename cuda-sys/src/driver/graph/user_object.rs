//! Keeping the caller's resources alive for as long as a graph may use them.

use super::*;

/// A count of references to something of the caller's, with its destructor. Since 11.8.
pub type CUuserObject = *mut CUuserObject_st;

common_types::enums!(
    /// The options of [`cuUserObjectCreate`]. Since 11.8.
    #[alias(CUuserObject_flags_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUuserObject_flags {
        /// Required: it accepts that no CUDA call waits for the destructor.
        CU_USER_OBJECT_NO_DESTRUCTOR_SYNC = 1,
    }

    /// The options of [`cuGraphRetainUserObject`]. Since 11.8.
    #[alias(CUuserObjectRetain_flags_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUuserObjectRetain_flags {
        /// The graph takes the caller's references instead of new ones.
        CU_GRAPH_USER_OBJECT_MOVE = 1,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Has `destroy(ptr)` run on a thread of the driver once the last reference is gone. The
        /// caller owns the first ones. `flags` are [`CUuserObject_flags`]. Since 11.8.
        pub fn cuUserObjectCreate(
            object_out: *mut CUuserObject,
            ptr: *mut c_void,
            destroy: CUhostFn,
            initialRefcount: c_uint,
            flags: c_uint,
        ) -> CUresult;

        /// Gives the caller `count` more references. Since 11.8.
        pub fn cuUserObjectRetain(object: CUuserObject, count: c_uint) -> CUresult;

        /// Drops `count` references, which must be the caller's own. Since 11.8.
        pub fn cuUserObjectRelease(object: CUuserObject, count: c_uint) -> CUresult;

        /// Gives a graph `count` references; its clones and instantiations get as many. Since 11.8.
        pub fn cuGraphRetainUserObject(
            graph: CUgraph,
            object: CUuserObject,
            count: c_uint,
            flags: c_uint,
        ) -> CUresult;

        /// Drops `count` of a graph's references ahead of its destruction. Since 11.8.
        pub fn cuGraphReleaseUserObject(
            graph: CUgraph,
            object: CUuserObject,
            count: c_uint,
        ) -> CUresult;
    }
);
