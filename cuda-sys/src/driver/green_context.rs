//! Green contexts: shares of a device's multiprocessors and work queues.

use super::prelude::*;

/// As a `localityDomainId`: multiprocessors from any of the input's domains will do. Since 13.5.
pub const CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY: c_uint = !0;

common_types::handles!(
    /// A view of the primary context whose work runs on a chosen part of the device. Since 12.4.
    pub type CUgreenCtx = *mut CUgreenCtx_st;
);

/// A set of resources, ready for [`cuGreenCtxCreate`]. No call frees it. Since 12.4.
pub type CUdevResourceDesc = *mut CUdevResourceDesc_st;

common_types::enums!(
    /// The options of [`cuGreenCtxCreate`]. Since 12.4.
    #[repr(u32)]
    #[flags]
    pub enum CUgreenCtxCreate_flags {
        /// Since 13.5.
        CU_GREEN_CTX_NONE = 0,
        /// Gives the context a default stream. Drivers up to 13.0 insist on it.
        CU_GREEN_CTX_DEFAULT_STREAM = 1,
    }

    /// Which member of a [`CUdevResource`] is valid. Since 12.4.
    #[repr(u32)]
    pub enum CUdevResourceType {
        CU_DEV_RESOURCE_TYPE_INVALID = 0,
        CU_DEV_RESOURCE_TYPE_SM = 1,
        /// Since 13.5.
        CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG = 1000,
        /// Since 13.5.
        CU_DEV_RESOURCE_TYPE_WORKQUEUE = 10000,
    }

    /// The options of [`cuDevSmResourceSplitByCount`]. Since 12.9.
    #[alias(CUdevSmResourceSplit_flags)]
    #[repr(u32)]
    #[flags]
    pub enum CUdevSmResourceSplitByCount_flags {
        /// Allows smaller groups, at the price of large clusters.
        CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING = 1,
        CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE = 2,
    }

    /// Where [`cuDevSmResourceSplit`] may find the multiprocessors of one group. Since 13.5.
    #[repr(u32)]
    #[flags]
    pub enum CUdevSmResourceGroup_flags {
        CU_DEV_SM_RESOURCE_GROUP_DEFAULT = 0,
        /// Tops the group up with ones that miss its other conditions.
        CU_DEV_SM_RESOURCE_GROUP_BACKFILL = 1,
        /// Puts `localityDomainId` into effect.
        CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID = 2,
        /// Also takes those that a domain has beyond the count that the device reports.
        CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_SUPPLEMENTAL_SMS = 4,
    }

    /// Whether a green context tries to get work queues to itself. Since 13.5.
    #[repr(u32)]
    pub enum CUdevWorkqueueConfigScope {
        CU_WORKQUEUE_SCOPE_DEVICE_CTX = 0,
        CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED = 1,
    }
);

common_types::records!(
    /// A group of multiprocessors, as the driver describes it. Read-only. Since 12.4.
    #[alias(CUdevSmResource_st)]
    #[layout(bits64(20, 4), bits32(20, 4))]
    pub struct CUdevSmResource {
        pub smCount: c_uint,
        /// The smallest group that a split can make. Since 13.0.
        pub minSmPartitionSize: c_uint,
        /// How many are sure to sit together, so that a cluster can span them. Since 13.0.
        pub smCoscheduledAlignment: c_uint,
        /// [`CUdevSmResourceGroup_flags`]. Since 13.5.
        pub flags: c_uint,
        /// Valid where `flags` says so. Since 13.5.
        pub localityDomainId: c_uint,
    }

    /// A request for hardware work queues. Since 13.5.
    #[alias(CUdevWorkqueueConfigResource_st)]
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct CUdevWorkqueueConfigResource {
        pub device: CUdevice,
        /// How many streams are likely to be busy at once.
        pub wqConcurrencyLimit: c_uint,
        pub sharingScope: CUdevWorkqueueConfigScope,
    }

    /// The work queues of an existing context, for another to share. Opaque. Since 13.5.
    #[alias(CUdevWorkqueueResource_st)]
    #[layout(bits64(40, 1), bits32(40, 1))]
    pub struct CUdevWorkqueueResource {
        pub reserved: [c_uchar; 40],
    }

    /// What one group of [`cuDevSmResourceSplit`] is to get. Since 13.5.
    #[alias(CU_DEV_SM_RESOURCE_GROUP_PARAMS_st)]
    #[layout(bits64(64, 4), bits32(64, 4))]
    pub struct CU_DEV_SM_RESOURCE_GROUP_PARAMS {
        /// With 0, the driver chooses the number and stores it here.
        pub smCount: c_uint,
        /// How many must sit together, so that a cluster can span them.
        pub coscheduledSmCount: c_uint,
        pub preferredCoscheduledSmCount: c_uint,
        /// [`CUdevSmResourceGroup_flags`].
        pub flags: c_uint,
        pub localityDomainId: c_uint,
        pub reserved: [c_uint; 11],
    }

    /// A part of a device. The driver keeps state in the padding, so copy it whole. For 64-bit
    /// targets only: on others, the headers before 13.5 make it 4 bytes longer. Since 12.4.
    #[alias(CUdevResource_st, CUdevResource_v1)]
    #[layout(bits64(144, 8), bits32(140, 4))]
    pub struct CUdevResource {
        pub type_: CUdevResourceType,
        pub _internal_padding: [c_uchar; 92],
        /// An anonymous union in C.
        pub resource: CUdevResource_resource,
        /// Since 13.5.
        pub nextResource: *mut CUdevResource,
    }

    /// The description that [`CUdevResource::type_`] selects. Since 12.4.
    #[layout(bits64(40, 4), bits32(40, 4))]
    pub union CUdevResource_resource {
        pub sm: CUdevSmResource,
        /// Since 13.5.
        pub wqConfig: CUdevWorkqueueConfigResource,
        /// Since 13.5.
        pub wq: CUdevWorkqueueResource,
        pub _oversize: [c_uchar; 40],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Gives all that a device has of one kind: the input to a first split. Since 12.4.
        pub fn cuDeviceGetDevResource(
            device: CUdevice,
            resource: *mut CUdevResource,
            type_: CUdevResourceType,
        ) -> CUresult;

        /// Gives the part of its device that a context may use. Since 12.4.
        pub fn cuCtxGetDevResource(
            hCtx: CUcontext,
            resource: *mut CUdevResource,
            type_: CUdevResourceType,
        ) -> CUresult;

        /// Gives the part of its device that a green context may use. Since 12.4.
        pub fn cuGreenCtxGetDevResource(
            hCtx: CUgreenCtx,
            resource: *mut CUdevResource,
            type_: CUdevResourceType,
        ) -> CUresult;

        /// Gives the multiprocessors that a stream's work may use. Since 13.5.
        #[per_thread(cuStreamGetDevResource_ptsz)]
        pub fn cuStreamGetDevResource(
            hStream: CUstream,
            resource: *mut CUdevResource,
            type_: CUdevResourceType,
        ) -> CUresult;

        /// Cuts `input` into equal groups of at least `minCount` multiprocessors. `nbGroups` holds
        /// the room in `result`, and then the number made; a null `result` only counts. Since 12.4.
        pub fn cuDevSmResourceSplitByCount(
            result: *mut CUdevResource,
            nbGroups: *mut c_uint,
            input: *const CUdevResource,
            remainder: *mut CUdevResource,
            flags: c_uint,
            minCount: c_uint,
        ) -> CUresult;

        /// Cuts `input` into one group for each entry of `groupParams`, served in order. A null
        /// `result` only fills in their counts. Since 13.5.
        pub fn cuDevSmResourceSplit(
            result: *mut CUdevResource,
            nbGroups: c_uint,
            input: *const CUdevResource,
            remainder: *mut CUdevResource,
            flags: c_uint,
            groupParams: *mut CU_DEV_SM_RESOURCE_GROUP_PARAMS,
        ) -> CUresult;

        /// Bundles resources of one device for [`cuGreenCtxCreate`]. Since 12.4.
        pub fn cuDevResourceGenerateDesc(
            phDesc: *mut CUdevResourceDesc,
            resources: *mut CUdevResource,
            nbResources: c_uint,
        ) -> CUresult;

        /// Creates a green context, which holds a reference to the primary context and does not
        /// become current. `flags` are [`CUgreenCtxCreate_flags`]. 64-bit only. Since 12.4.
        pub fn cuGreenCtxCreate(
            phCtx: *mut CUgreenCtx,
            desc: CUdevResourceDesc,
            dev: CUdevice,
            flags: c_uint,
        ) -> CUresult;

        /// Ends a green context. Its streams are left for the caller to destroy. Since 12.4.
        pub fn cuGreenCtxDestroy(hCtx: CUgreenCtx) -> CUresult;

        /// Gives the handle under which a green context can be made current. Since 12.4.
        pub fn cuCtxFromGreenCtx(pContext: *mut CUcontext, hCtx: CUgreenCtx) -> CUresult;

        /// Gives a number that, unlike the handle, this process never reuses. Since 13.0.
        pub fn cuGreenCtxGetId(greenCtx: CUgreenCtx, greenCtxId: *mut c_ulonglong) -> CUresult;

        /// Makes `hEvent` stand for all work queued so far in a green context. Since 12.4.
        pub fn cuGreenCtxRecordEvent(hCtx: CUgreenCtx, hEvent: CUevent) -> CUresult;

        /// Holds later work in `hCtx` back until `hEvent`, without blocking the caller. Since 12.4.
        pub fn cuGreenCtxWaitEvent(hCtx: CUgreenCtx, hEvent: CUevent) -> CUresult;

        /// Creates a stream in a green context, which need not be current. `flags` must be
        /// `CU_STREAM_NON_BLOCKING`. Since 12.9.
        pub fn cuGreenCtxStreamCreate(
            phStream: *mut CUstream,
            greenCtx: CUgreenCtx,
            flags: c_uint,
            priority: c_int,
        ) -> CUresult;

        /// Gives the green context that a stream belongs to, or null. Since 12.4.
        pub fn cuStreamGetGreenCtx(hStream: CUstream, phCtx: *mut CUgreenCtx) -> CUresult;
    }
);
