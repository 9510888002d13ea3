//! The types that the driver and the runtime have in common, so that values pass between them.

use common_types::scalars::*;

common_types::opaque!(
    /// What a stream handle points to.
    pub struct CUstream_st;
    /// What an event handle points to.
    pub struct CUevent_st;
    /// What the handle of a kernel loaded into one context points to.
    pub struct CUfunc_st;
    /// What the handle of a kernel that belongs to no context points to.
    pub struct CUkern_st;
    /// What a library handle points to.
    pub struct CUlib_st;
    /// What a memory pool handle points to.
    pub struct CUmemPoolHandle_st;
    /// What a graph handle points to.
    pub struct CUgraph_st;
    /// What a graph node handle points to.
    pub struct CUgraphNode_st;
    /// What the handle of an instantiated graph points to.
    pub struct CUgraphExec_st;
    /// What the handle of a kernel node that device code can update points to.
    pub struct CUgraphDeviceUpdatableNode_st;
    /// What a user object handle points to.
    pub struct CUuserObject_st;
    /// What the handle of a set of device resources points to.
    pub struct CUdevResourceDesc_st;
    /// What the handle of a registered log callback points to.
    pub struct CUlogsCallbackEntry_st;
    /// What the handle of a connection to an EGL stream points to.
    pub struct CUeglStreamConnection_st;
);

common_types::records!(
    /// A 16-byte identifier, such as a device's. Since 11.8.
    #[alias(CUuuid_st)]
    #[layout(bits64(16, 1), bits32(16, 1))]
    #[derive(Default, Hash, PartialEq, Eq)]
    pub struct CUuuid {
        pub bytes: [c_char; 16],
    }
);
