//! Finding devices and asking about them.

use super::prelude::*;

/// A GPU, as the driver numbers those that this process can see. Since 11.8.
pub type CUdevice_v1 = c_int;
/// A GPU, as the driver numbers those that this process can see. Since 11.8.
pub type CUdevice = CUdevice_v1;

/// The host, where managed memory calls take or give a device. Since 11.8.
pub const CU_DEVICE_CPU: CUdevice = -1;
/// What a query of managed memory gives where no one device is the answer. Since 11.8.
pub const CU_DEVICE_INVALID: CUdevice = -2;

/// For [`cuDeviceGetNvSciSyncAttributes`]: the device will signal the object. Since 11.8.
pub const CUDA_NVSCISYNC_ATTR_SIGNAL: c_int = 0x1;
/// For [`cuDeviceGetNvSciSyncAttributes`]: the device will wait for the object. Since 11.8.
pub const CUDA_NVSCISYNC_ATTR_WAIT: c_int = 0x2;

common_types::enums!(
    /// An atomic that a link to the host or to a peer may carry natively. Since 13.0.
    #[alias(CUatomicOperation_enum)]
    #[repr(u32)]
    pub enum CUatomicOperation {
        CU_ATOMIC_OPERATION_INTEGER_ADD = 0,
        CU_ATOMIC_OPERATION_INTEGER_MIN = 1,
        CU_ATOMIC_OPERATION_INTEGER_MAX = 2,
        CU_ATOMIC_OPERATION_INTEGER_INCREMENT = 3,
        CU_ATOMIC_OPERATION_INTEGER_DECREMENT = 4,
        CU_ATOMIC_OPERATION_AND = 5,
        CU_ATOMIC_OPERATION_OR = 6,
        CU_ATOMIC_OPERATION_XOR = 7,
        CU_ATOMIC_OPERATION_EXCHANGE = 8,
        CU_ATOMIC_OPERATION_CAS = 9,
        CU_ATOMIC_OPERATION_FLOAT_ADD = 10,
        CU_ATOMIC_OPERATION_FLOAT_MIN = 11,
        CU_ATOMIC_OPERATION_FLOAT_MAX = 12,
    }

    /// The operands for which a link carries one [`CUatomicOperation`]. Since 13.0.
    #[alias(CUatomicOperationCapability_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUatomicOperationCapability {
        CU_ATOMIC_CAPABILITY_SIGNED = 0x1,
        CU_ATOMIC_CAPABILITY_UNSIGNED = 0x2,
        CU_ATOMIC_CAPABILITY_REDUCTION = 0x4,
        CU_ATOMIC_CAPABILITY_SCALAR_32 = 0x8,
        CU_ATOMIC_CAPABILITY_SCALAR_64 = 0x10,
        CU_ATOMIC_CAPABILITY_SCALAR_128 = 0x20,
        CU_ATOMIC_CAPABILITY_VECTOR_32x4 = 0x40,
    }

    /// Whose incoming RDMA writes [`cuFlushGPUDirectRDMAWrites`] waits for. Since 11.8.
    #[alias(CUflushGPUDirectRDMAWritesTarget_enum)]
    #[repr(u32)]
    pub enum CUflushGPUDirectRDMAWritesTarget {
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX = 0,
    }

    /// Which devices must see those writes before the flush returns. Since 11.8.
    #[alias(CUflushGPUDirectRDMAWritesScope_enum)]
    #[repr(u32)]
    pub enum CUflushGPUDirectRDMAWritesScope {
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER = 100,
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES = 200,
    }
);

common_types::records!(
    /// The few limits that [`cuDeviceGetProperties`] knows. Sizes are in bytes. Since 11.8.
    #[alias(CUdevprop_st, CUdevprop_v1)]
    #[layout(bits64(56, 4), bits32(56, 4))]
    pub struct CUdevprop {
        pub maxThreadsPerBlock: c_int,
        pub maxThreadsDim: [c_int; 3],
        pub maxGridSize: [c_int; 3],
        pub sharedMemPerBlock: c_int,
        pub totalConstantMemory: c_int,
        /// Threads in a warp.
        pub SIMDWidth: c_int,
        pub memPitch: c_int,
        pub regsPerBlock: c_int,
        /// In kHz.
        pub clockRate: c_int,
        pub textureAlign: c_int,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Counts the GPUs that `CUDA_VISIBLE_DEVICES` leaves to this process. Since 11.8.
        pub fn cuDeviceGetCount(count: *mut c_int) -> CUresult;

        /// Turns a number from 0 to below that count into a device. Since 11.8.
        pub fn cuDeviceGet(device: *mut CUdevice, ordinal: c_int) -> CUresult;

        /// Writes the product name, as a C string, into `len` bytes. Since 11.8.
        pub fn cuDeviceGetName(name: *mut c_char, len: c_int, dev: CUdevice) -> CUresult;

        /// Gives the identity of the physical GPU, which its MIG instances all share.
        /// Since 11.8, until 12.9.
        pub fn cuDeviceGetUuid(uuid: *mut CUuuid, dev: CUdevice) -> CUresult;

        /// Gives the identity of a device, which under MIG is the instance's own. Since 11.8.
        pub fn cuDeviceGetUuid_v2(uuid: *mut CUuuid, dev: CUdevice) -> CUresult;

        /// Writes the 8 bytes by which Windows graphics APIs know the adapter. Since 11.8.
        pub fn cuDeviceGetLuid(
            luid: *mut c_char,
            deviceNodeMask: *mut c_uint,
            dev: CUdevice,
        ) -> CUresult;

        /// Gives the size of a device's memory, used or not. Since 11.8.
        #[alias(cuDeviceTotalMem)]
        pub fn cuDeviceTotalMem_v2(bytes: *mut usize, dev: CUdevice) -> CUresult;

        /// Gives one limit or capability, with no need for a context. An attribute newer than the
        /// driver is an invalid value. Since 11.8.
        pub fn cuDeviceGetAttribute(
            pi: *mut c_int,
            attrib: CUdevice_attribute,
            dev: CUdevice,
        ) -> CUresult;

        /// Gives how long a texture over linear memory can be, for one element type. Since 11.8.
        pub fn cuDeviceGetTexture1DLinearMaxWidth(
            maxWidthInElements: *mut usize,
            format: CUarray_format,
            numChannels: c_uint,
            dev: CUdevice,
        ) -> CUresult;

        /// Writes, for each of `count` operations, the [`CUatomicOperationCapability`] bits of the
        /// link to the host. Since 13.0.
        pub fn cuDeviceGetHostAtomicCapabilities(
            capabilities: *mut c_uint,
            operations: *const CUatomicOperation,
            count: c_uint,
            dev: CUdevice,
        ) -> CUresult;

        /// Gives 1 if contexts on this device can be confined in this way. Since 11.8.
        pub fn cuDeviceGetExecAffinitySupport(
            pi: *mut c_int,
            type_: CUexecAffinityType,
            dev: CUdevice,
        ) -> CUresult;

        /// Adds the device's needs to the caller's `NvSciSyncAttrList`. Since 11.8.
        pub fn cuDeviceGetNvSciSyncAttributes(
            nvSciSyncAttrList: *mut c_void,
            dev: CUdevice,
            flags: c_int,
        ) -> CUresult;

        /// Gives the pool that a device starts with, which cannot be destroyed. Since 11.8.
        pub fn cuDeviceGetDefaultMemPool(pool_out: *mut CUmemoryPool, dev: CUdevice) -> CUresult;

        /// Gives the pool that [`cuMemAllocAsync`] now draws from on this device. Since 11.8.
        pub fn cuDeviceGetMemPool(pool: *mut CUmemoryPool, dev: CUdevice) -> CUresult;

        /// Makes [`cuMemAllocAsync`] draw from another pool of the same device. Since 11.8.
        pub fn cuDeviceSetMemPool(dev: CUdevice, pool: CUmemoryPool) -> CUresult;

        /// Waits until kernels can see what other hardware has written by RDMA. Since 11.8.
        pub fn cuFlushGPUDirectRDMAWrites(
            target: CUflushGPUDirectRDMAWritesTarget,
            scope: CUflushGPUDirectRDMAWritesScope,
        ) -> CUresult;

        /// Gives a few limits at once. Deprecated: use [`cuDeviceGetAttribute`]. Since 11.8.
        pub fn cuDeviceGetProperties(prop: *mut CUdevprop, dev: CUdevice) -> CUresult;

        /// Gives the GPU's generation. Deprecated: use [`cuDeviceGetAttribute`]. Since 11.8.
        pub fn cuDeviceComputeCapability(
            major: *mut c_int,
            minor: *mut c_int,
            dev: CUdevice,
        ) -> CUresult;
    }
);
