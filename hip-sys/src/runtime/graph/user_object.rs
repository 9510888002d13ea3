//! The caller's own resources, kept alive by graphs.

use super::*;

common_types::handles!(
    /// A pointer with a destructor and a count of references. Since 6.4.
    pub type hipUserObject_t = *mut hipUserObject;
);

common_types::enums!(
    /// Options for [`hipUserObjectCreate`]. Since 6.4.
    #[repr(u32)]
    #[flags]
    pub enum hipUserObjectFlags {
        /// No HIP call waits for the destructor.
        hipUserObjectNoDestructorSync = 1,
    }

    /// Options for [`hipGraphRetainUserObject`]. Since 6.4.
    #[repr(u32)]
    #[flags]
    pub enum hipUserObjectRetainFlags {
        /// The graph takes over the caller's references, and gets no new ones.
        hipGraphUserObjectMove = 1,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Wraps `ptr`, so that `destroy(ptr)` runs when the last reference goes. `flags` is the
        /// number of `hipUserObjectNoDestructorSync`. Since 6.4.
        pub fn hipUserObjectCreate(
            object_out: *mut hipUserObject_t,
            ptr: *mut c_void,
            destroy: hipHostFn_t,
            initialRefcount: c_uint,
            flags: c_uint,
        ) -> hipError_t;

        /// Gives the caller `count` more references. Since 6.4.
        pub fn hipUserObjectRetain(object: hipUserObject_t, count: c_uint) -> hipError_t;

        /// Drops `count` of the caller's references. Since 6.4.
        pub fn hipUserObjectRelease(object: hipUserObject_t, count: c_uint) -> hipError_t;

        /// Gives a graph `count` references, which it drops when it is destroyed. Since 6.4.
        pub fn hipGraphRetainUserObject(
            graph: hipGraph_t,
            object: hipUserObject_t,
            count: c_uint,
            flags: c_uint,
        ) -> hipError_t;

        /// Drops `count` of a graph's references early. Since 6.4.
        pub fn hipGraphReleaseUserObject(
            graph: hipGraph_t,
            object: hipUserObject_t,
            count: c_uint,
        ) -> hipError_t;
    }
);
