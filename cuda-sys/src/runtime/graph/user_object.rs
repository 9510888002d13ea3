//! Resources of the caller's that live as long as a graph needs them.

use super::*;

/// A counted reference to something of the caller's: the driver's `CUuserObject`. Since 12.0.
pub type cudaUserObject_t = *mut CUuserObject_st;

common_types::enums!(
    /// Options for a new user object. Since 12.0.
    #[repr(u32)]
    #[flags]
    pub enum cudaUserObjectFlags {
        /// No CUDA call waits for the destructor. It must be set.
        cudaUserObjectNoDestructorSync = 1,
    }

    /// Options for giving a graph references. Since 12.0.
    #[repr(u32)]
    #[flags]
    pub enum cudaUserObjectRetainFlags {
        /// The graph takes over the caller's references, and makes no new ones.
        cudaGraphUserObjectMove = 1,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Wraps `ptr`, so that `destroy` gets it once the last reference is gone. `flags` must be
        /// `cudaUserObjectNoDestructorSync`. Since 12.0.
        pub fn cudaUserObjectCreate(
            object_out: *mut cudaUserObject_t,
            ptr: *mut c_void,
            destroy: cudaHostFn_t,
            initialRefcount: c_uint,
            flags: c_uint,
        ) -> cudaError_t;

        /// Gives the caller `count` more references. Since 12.0.
        pub fn cudaUserObjectRetain(object: cudaUserObject_t, count: c_uint) -> cudaError_t;

        /// Drops `count` references, which must be the caller's own. Since 12.0.
        pub fn cudaUserObjectRelease(object: cudaUserObject_t, count: c_uint) -> cudaError_t;

        /// Gives a graph `count` references; its clones and instantiations get their own.
        /// Since 12.0.
        pub fn cudaGraphRetainUserObject(
            graph: cudaGraph_t,
            object: cudaUserObject_t,
            count: c_uint,
            flags: c_uint,
        ) -> cudaError_t;

        /// Drops `count` of a graph's references. Since 12.0.
        pub fn cudaGraphReleaseUserObject(
            graph: cudaGraph_t,
            object: cudaUserObject_t,
            count: c_uint,
        ) -> cudaError_t;
    }
);
