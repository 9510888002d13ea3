//! Execution contexts, and dividing a device between green ones.

use super::prelude::*;

/// The resources for a green context: the driver's `CUdevResourceDesc`. Since 13.5.
pub type cudaDevResourceDesc_t = *mut CUdevResourceDesc_st;

/// A `localityDomainId` that stands for all of the input's domains together. Since 13.5.
pub const cudaDevSmResourceGroupLocalityDomainIdAny: c_uint = c_uint::MAX;

common_types::enums!(
    /// What a [`cudaDevResource`] is a share of. Since 13.5.
    #[repr(u32)]
    pub enum cudaDevResourceType {
        cudaDevResourceTypeInvalid = 0,
        /// Multiprocessors.
        cudaDevResourceTypeSm = 1,
        /// Work queues that are yet to be assigned.
        cudaDevResourceTypeWorkqueueConfig = 1000,
        /// Work queues that a context has.
        cudaDevResourceTypeWorkqueue = 10000,
    }

    /// Options for one group of `cudaDevSmResourceSplit`. Since 13.5.
    #[repr(u32)]
    #[flags]
    pub enum cudaDevSmResourceGroup_flags {
        cudaDevSmResourceGroupDefault = 0,
        /// Make up the count with multiprocessors that miss the other conditions.
        cudaDevSmResourceGroupBackfill = 1,
        /// `localityDomainId` counts.
        cudaDevSmResourceGroupLocalityDomainId = 2,
        /// A domain may give more than `cudaDevAttrLocalityDomainMultiprocessorCount`.
        cudaDevSmResourceGroupLocalityDomainSupplementalSms = 4,
    }

    /// Options for `cudaDevSmResourceSplitByCount`. Since 13.5.
    #[repr(u32)]
    #[flags]
    pub enum cudaDevSmResourceSplitByCount_flags {
        /// Finer groups, at the cost of large clusters.
        cudaDevSmResourceSplitIgnoreSmCoscheduling = 1,
        cudaDevSmResourceSplitMaxPotentialClusterSize = 2,
    }

    /// Whom a green context shares work queues with. Since 13.5.
    #[repr(u32)]
    pub enum cudaDevWorkqueueConfigScope {
        /// The whole device.
        cudaDevWorkqueueConfigScopeDeviceCtx = 0,
        /// No other context of this scope, as far as the queues last.
        cudaDevWorkqueueConfigScopeGreenCtxBalanced = 1,
    }
);

common_types::records!(
    /// A share of a device. Since 13.5.
    #[alias(cudaDevResource_st)]
    #[layout(bits64(144, 8), bits32(140, 4))]
    pub struct cudaDevResource {
        pub type_: cudaDevResourceType,
        /// The driver's own, and to be kept as it is.
        pub _internal_padding: [c_uchar; 92],
        /// Anonymous in C.
        pub resource: cudaDevResource_resource,
        pub nextResource: *mut cudaDevResource_st,
    }

    /// A share of the kind that a [`cudaDevResourceType`] names. Since 13.5.
    #[layout(bits64(40, 4), bits32(40, 4))]
    pub union cudaDevResource_resource {
        pub sm: cudaDevSmResource,
        pub wqConfig: cudaDevWorkqueueConfigResource,
        pub wq: cudaDevWorkqueueResource,
        pub _oversize: [c_uchar; 40],
    }

    /// A set of multiprocessors. Since 13.5.
    #[layout(bits64(20, 4), bits32(20, 4))]
    pub struct cudaDevSmResource {
        pub smCount: c_uint,
        /// The smallest group that a split can make of it.
        pub minSmPartitionSize: c_uint,
        /// How many at a time are sure to sit together, as a cluster needs.
        pub smCoscheduledAlignment: c_uint,
        /// Bits of [`cudaDevSmResourceGroup_flags`].
        pub flags: c_uint,
        pub localityDomainId: c_uint,
    }

    /// A request for hardware work queues. Since 13.5.
    #[layout(bits64(12, 4), bits32(12, 4))]
    pub struct cudaDevWorkqueueConfigResource {
        pub device: c_int,
        /// How many streams should be able to run side by side.
        pub wqConcurrencyLimit: c_uint,
        pub sharingScope: cudaDevWorkqueueConfigScope,
    }

    /// The work queues of a context, in the driver's own terms. Since 13.5.
    #[layout(bits64(40, 1), bits32(40, 1))]
    pub struct cudaDevWorkqueueResource {
        pub reserved: [c_uchar; 40],
    }

    /// One group that `cudaDevSmResourceSplit` should make. Since 13.5.
    #[alias(cudaDevSmResourceGroupParams_st)]
    #[layout(bits64(64, 4), bits32(64, 4))]
    pub struct cudaDevSmResourceGroupParams {
        /// With 0, the split works it out and writes it here.
        pub smCount: c_uint,
        /// How many at a time must sit together.
        pub coscheduledSmCount: c_uint,
        pub preferredCoscheduledSmCount: c_uint,
        /// Bits of [`cudaDevSmResourceGroup_flags`].
        pub flags: c_uint,
        pub localityDomainId: c_uint,
        pub reserved: [c_uint; 11],
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Gives all that a device has of one kind, to start splitting from. Since 13.5.
        pub fn cudaDeviceGetDevResource(
            device: c_int,
            resource: *mut cudaDevResource,
            type_: cudaDevResourceType,
        ) -> cudaError_t;

        /// Gives a context's share of one kind. Since 13.5.
        pub fn cudaExecutionCtxGetDevResource(
            ctx: cudaExecutionContext_t,
            resource: *mut cudaDevResource,
            type_: cudaDevResourceType,
        ) -> cudaError_t;

        /// Gives the share of one kind that a stream's work runs on. Since 13.5.
        #[per_thread(cudaStreamGetDevResource_ptsz)]
        pub fn cudaStreamGetDevResource(
            hStream: cudaStream_t,
            resource: *mut cudaDevResource,
            type_: cudaDevResourceType,
        ) -> cudaError_t;

        /// Cuts multiprocessors into up to `*nbGroups` equal groups of at least `minCount`. With a
        /// null `result` it only counts them. Since 13.5.
        pub fn cudaDevSmResourceSplitByCount(
            result: *mut cudaDevResource,
            nbGroups: *mut c_uint,
            input: *const cudaDevResource,
            remaining: *mut cudaDevResource,
            flags: c_uint,
            minCount: c_uint,
        ) -> cudaError_t;

        /// Cuts multiprocessors into one group for each of `groupParams`. With a null `result` it
        /// only tries. Since 13.5.
        pub fn cudaDevSmResourceSplit(
            result: *mut cudaDevResource,
            nbGroups: c_uint,
            input: *const cudaDevResource,
            remainder: *mut cudaDevResource,
            flags: c_uint,
            groupParams: *mut cudaDevSmResourceGroupParams,
        ) -> cudaError_t;

        /// Bundles shares of one device. Several groups must come from one split. Since 13.5.
        pub fn cudaDevResourceGenerateDesc(
            phDesc: *mut cudaDevResourceDesc_t,
            resources: *mut cudaDevResource,
            nbResources: c_uint,
        ) -> cudaError_t;

        /// Makes a context that is confined to a bundle of shares, and has no default stream.
        /// `flags` must be 0. Since 13.5.
        pub fn cudaGreenCtxCreate(
            phCtx: *mut cudaExecutionContext_t,
            desc: cudaDevResourceDesc_t,
            device: c_int,
            flags: c_uint,
        ) -> cudaError_t;

        /// Gives a device's primary context, which the caller must never destroy. Since 13.5.
        pub fn cudaDeviceGetExecutionCtx(
            ctx: *mut cudaExecutionContext_t,
            device: c_int,
        ) -> cudaError_t;

        /// Releases a green context. Its streams stop working, but must still be destroyed.
        /// Since 13.5.
        pub fn cudaExecutionCtxDestroy(ctx: cudaExecutionContext_t) -> cudaError_t;

        /// Gives the ordinal of the device that a context is on. Since 13.5.
        pub fn cudaExecutionCtxGetDevice(
            device: *mut c_int,
            ctx: cudaExecutionContext_t,
        ) -> cudaError_t;

        /// Gives a number that no other context of this process ever has. Since 13.5.
        pub fn cudaExecutionCtxGetId(
            ctx: cudaExecutionContext_t,
            ctxId: *mut c_ulonglong,
        ) -> cudaError_t;

        /// Like `cudaStreamCreateWithPriority`, in a given context. A green one's streams never
        /// wait for the legacy stream. Since 13.5.
        pub fn cudaExecutionCtxStreamCreate(
            phStream: *mut cudaStream_t,
            ctx: cudaExecutionContext_t,
            flags: c_uint,
            priority: c_int,
        ) -> cudaError_t;

        /// Blocks until every stream of a context is idle. Since 13.5.
        pub fn cudaExecutionCtxSynchronize(ctx: cudaExecutionContext_t) -> cudaError_t;

        /// Puts an event after all that is queued in any stream of a context. Since 13.5.
        pub fn cudaExecutionCtxRecordEvent(
            ctx: cudaExecutionContext_t,
            event: cudaEvent_t,
        ) -> cudaError_t;

        /// Holds all of a context's later work until an event has happened. Since 13.5.
        pub fn cudaExecutionCtxWaitEvent(
            ctx: cudaExecutionContext_t,
            event: cudaEvent_t,
        ) -> cudaError_t;
    }
);
