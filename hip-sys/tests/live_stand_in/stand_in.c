// A few HIP functions on host memory, compiled against AMD's headers.

#include <hip/hip_runtime_api.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

hipError_t hipRuntimeGetVersion(int *version) {
    *version = HIP_VERSION;
    return hipSuccess;
}

hipError_t hipDeviceSynchronize(void) { return hipSuccess; }

// "Device" memory is what this list holds, so that a copy's kind and bounds can be checked.

struct allocation {
    struct allocation *next;
    size_t size;
    char bytes[];
};

static struct allocation *allocations;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

// The bytes from `address` to the end of its allocation, or 0 for host memory.
static size_t device_bytes_from(const void *address) {
    size_t left = 0;
    pthread_mutex_lock(&lock);
    for (struct allocation *a = allocations; a; a = a->next) {
        uintptr_t offset = (uintptr_t)address - (uintptr_t)a->bytes;
        if (offset < a->size) left = a->size - offset;
    }
    pthread_mutex_unlock(&lock);
    return left;
}

hipError_t hipMalloc(void **address, size_t size) {
    struct allocation *a = calloc(1, sizeof *a + size);
    if (!a) return hipErrorOutOfMemory;
    a->size = size;
    pthread_mutex_lock(&lock);
    a->next = allocations;
    allocations = a;
    pthread_mutex_unlock(&lock);
    *address = a->bytes;
    return hipSuccess;
}

hipError_t hipFree(void *address) {
    pthread_mutex_lock(&lock);
    struct allocation **link = &allocations;
    while (*link && (*link)->bytes != address) link = &(*link)->next;
    struct allocation *found = *link;
    if (found) *link = found->next;
    pthread_mutex_unlock(&lock);
    if (!found) return hipErrorInvalidValue;
    free(found);
    return hipSuccess;
}

hipError_t hipMalloc3D(hipPitchedPtr *volume, hipExtent extent) {
    volume->pitch = (extent.width + 255) / 256 * 256;
    volume->xsize = extent.width;
    volume->ysize = extent.height;
    return hipMalloc(&volume->ptr, volume->pitch * extent.height * extent.depth);
}

struct hipArray {
    hipPitchedPtr volume;
    size_t element_size;
};

hipError_t hipMalloc3DArray(hipArray_t *array, const hipChannelFormatDesc *format,
                            hipExtent extent, unsigned flags) {
    if (flags || format->f != hipChannelFormatKindUnsigned) return hipErrorNotSupported;
    if (!(*array = malloc(sizeof **array))) return hipErrorOutOfMemory;
    (*array)->element_size = (format->x + format->y + format->z + format->w) / 8;
    extent.width *= (*array)->element_size;
    return hipMalloc3D(&(*array)->volume, extent);
}

hipError_t hipFreeArray(hipArray_t array) {
    hipError_t code = hipFree(array->volume.ptr);
    free(array);
    return code;
}

// Copies and fills. Everything is in bytes here.

struct side {
    hipPitchedPtr volume;
    hipPos pos;
    bool on_device;
};

static size_t row_offset(struct side s, size_t y, size_t z) {
    return ((s.pos.z + z) * s.volume.ysize + s.pos.y + y) * s.volume.pitch + s.pos.x;
}

static hipError_t check_side(struct side s, hipExtent e) {
    size_t left = device_bytes_from(s.volume.ptr);
    if (s.on_device != (left != 0)) return hipErrorInvalidMemcpyDirection;
    if (!e.width || !e.height || !e.depth) return hipErrorInvalidValue;
    if (s.volume.xsize > s.volume.pitch || s.pos.x + e.width > s.volume.pitch)
        return hipErrorInvalidPitchValue;
    if (s.pos.y + e.height > s.volume.ysize) return hipErrorInvalidValue;
    if (s.on_device && row_offset(s, e.height - 1, e.depth - 1) + e.width > left)
        return hipErrorInvalidValue;
    return hipSuccess;
}

static hipError_t copy(struct side src, struct side dst, hipExtent e) {
    hipError_t code = check_side(src, e);
    if (code == hipSuccess) code = check_side(dst, e);
    if (code != hipSuccess) return code;
    for (size_t z = 0; z < e.depth; z++)
        for (size_t y = 0; y < e.height; y++)
            memcpy((char *)dst.volume.ptr + row_offset(dst, y, z),
                   (char *)src.volume.ptr + row_offset(src, y, z), e.width);
    return hipSuccess;
}

static struct side runtime_side(hipArray_t array, hipPitchedPtr volume, hipPos pos, bool on_device) {
    if (array) {
        volume = array->volume;
        pos.x *= array->element_size;
    }
    return (struct side){volume, pos, on_device};
}

hipError_t hipMemcpy3D(const hipMemcpy3DParms *p) {
    if (!p->srcArray == !p->srcPtr.ptr || !p->dstArray == !p->dstPtr.ptr) return hipErrorInvalidValue;
    bool within_device = p->kind == hipMemcpyDeviceToDevice;
    bool from_device = within_device || p->kind == hipMemcpyDeviceToHost;
    bool to_device = within_device || p->kind == hipMemcpyHostToDevice;
    hipExtent extent = p->extent;
    hipArray_t array = p->srcArray ? p->srcArray : p->dstArray;
    if (array) extent.width *= array->element_size;
    return copy(runtime_side(p->srcArray, p->srcPtr, p->srcPos, from_device),
                runtime_side(p->dstArray, p->dstPtr, p->dstPos, to_device), extent);
}

hipError_t hipMemcpy(void *dst, const void *src, size_t size, hipMemcpyKind kind) {
    return hipMemcpy3D(&(hipMemcpy3DParms){
        .srcPtr = {.ptr = (void *)src, .pitch = size, .ysize = 1},
        .dstPtr = {.ptr = dst, .pitch = size, .ysize = 1},
        .extent = {.width = size, .height = 1, .depth = 1},
        .kind = kind,
    });
}

hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D *p) {
    if (p->srcLOD || p->dstLOD || p->srcArray || p->dstArray) return hipErrorNotSupported;
    bool from_device = p->srcMemoryType != hipMemoryTypeHost;
    bool to_device = p->dstMemoryType != hipMemoryTypeHost;
    void *from = from_device ? p->srcDevice : (void *)p->srcHost;
    void *to = to_device ? p->dstDevice : p->dstHost;
    struct side src = {{.ptr = from, .pitch = p->srcPitch, .ysize = p->srcHeight},
                       {.x = p->srcXInBytes, .y = p->srcY, .z = p->srcZ}, from_device};
    struct side dst = {{.ptr = to, .pitch = p->dstPitch, .ysize = p->dstHeight},
                       {.x = p->dstXInBytes, .y = p->dstY, .z = p->dstZ}, to_device};
    return copy(src, dst, (hipExtent){.width = p->WidthInBytes, .height = p->Height, .depth = p->Depth});
}

hipError_t hipMemset3D(hipPitchedPtr volume, int value, hipExtent e) {
    struct side dst = {.volume = volume, .on_device = true};
    hipError_t code = check_side(dst, e);
    if (code != hipSuccess) return code;
    for (size_t z = 0; z < e.depth; z++)
        for (size_t y = 0; y < e.height; y++)
            memset((char *)volume.ptr + row_offset(dst, y, z), value, e.width);
    return hipSuccess;
}

// Runs nothing, and reports what it was given in the kernel's first argument.
hipError_t hipLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                           size_t shared_bytes, hipStream_t stream) {
    uint64_t seen[] = {(uintptr_t)kernel, grid.x, grid.y, grid.z, block.x, block.y, block.z,
                       shared_bytes, (uintptr_t)stream};
    memcpy(arguments[0], seen, sizeof seen);
    return hipSuccess;
}

// A handle is the address over and over, mixed with each byte's index.
hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t *handle, void *address) {
    for (size_t i = 0; i < sizeof handle->reserved; i++)
        handle->reserved[i] = ((char *)&address)[i % sizeof address] ^ i;
    return hipSuccess;
}

hipError_t hipIpcOpenMemHandle(void **address, hipIpcMemHandle_t handle, unsigned flags) {
    for (size_t i = 0; i < sizeof *address; i++) ((char *)address)[i] = handle.reserved[i] ^ i;
    hipIpcMemHandle_t intact;
    (void)hipIpcGetMemHandle(&intact, *address);
    bool is_right = flags == hipIpcMemLazyEnablePeerAccess && !memcmp(&handle, &intact, sizeof handle);
    return is_right ? hipSuccess : hipErrorInvalidValue;
}

// Properties. A device's number is the set of its features, one bit for each of these.

#define FEATURES(X) \
    X(has3dGrid) X(hasDoubles) X(hasDynamicParallelism) X(hasFloatAtomicAdd) X(hasFunnelShift) \
    X(hasGlobalFloatAtomicExch) X(hasGlobalInt32Atomics) X(hasGlobalInt64Atomics) \
    X(hasSharedFloatAtomicExch) X(hasSharedInt32Atomics) X(hasSharedInt64Atomics) \
    X(hasSurfaceFuncs) X(hasSyncThreadsExt) X(hasThreadFenceSystem) X(hasWarpBallot) \
    X(hasWarpShuffle) X(hasWarpVote)

hipError_t hipChooseDevice(int *device, const hipDeviceProp_t *wanted) {
    int bit = 0;
    *device = 0;
#define READ(feature) *device |= wanted->arch.feature << bit++;
    FEATURES(READ)
    return hipSuccess;
}

// Bytes that depend on the field's name and size, which the test works out from its own struct.
static void write_pattern(void *field, size_t size, const char *name) {
    uint32_t state = size;
    for (; *name; name++) state = (state ^ *name) * 16777619u;
    for (size_t i = 0; i < size; i++) {
        state = (state ^ 0x5a) * 16777619u;
        ((unsigned char *)field)[i] = state >> 16;
    }
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t *p, int device) {
    int bit = 0;
#define WRITE(feature) p->arch.feature = device >> bit++ & 1;
    FEATURES(WRITE)

#define F(field) write_pattern(&p->field, sizeof p->field, #field);
    F(name) F(uuid) F(luid) F(luidDeviceNodeMask) F(totalGlobalMem) F(sharedMemPerBlock)
    F(regsPerBlock) F(warpSize) F(memPitch) F(maxThreadsPerBlock) F(maxThreadsDim) F(maxGridSize)
    F(clockRate) F(totalConstMem) F(major) F(minor) F(textureAlignment) F(texturePitchAlignment)
    F(deviceOverlap) F(multiProcessorCount) F(kernelExecTimeoutEnabled) F(integrated)
    F(canMapHostMemory) F(computeMode) F(maxTexture1D) F(maxTexture1DMipmap) F(maxTexture1DLinear)
    F(maxTexture2D) F(maxTexture2DMipmap) F(maxTexture2DLinear) F(maxTexture2DGather)
    F(maxTexture3D) F(maxTexture3DAlt) F(maxTextureCubemap) F(maxTexture1DLayered)
    F(maxTexture2DLayered) F(maxTextureCubemapLayered) F(maxSurface1D) F(maxSurface2D)
    F(maxSurface3D) F(maxSurface1DLayered) F(maxSurface2DLayered) F(maxSurfaceCubemap)
    F(maxSurfaceCubemapLayered) F(surfaceAlignment) F(concurrentKernels) F(ECCEnabled) F(pciBusID)
    F(pciDeviceID) F(pciDomainID) F(tccDriver) F(asyncEngineCount) F(unifiedAddressing)
    F(memoryClockRate) F(memoryBusWidth) F(l2CacheSize) F(persistingL2CacheMaxSize)
    F(maxThreadsPerMultiProcessor) F(streamPrioritiesSupported) F(globalL1CacheSupported)
    F(localL1CacheSupported) F(sharedMemPerMultiprocessor) F(regsPerMultiprocessor)
    F(managedMemory) F(isMultiGpuBoard) F(multiGpuBoardGroupID) F(hostNativeAtomicSupported)
    F(singleToDoublePrecisionPerfRatio) F(pageableMemoryAccess) F(concurrentManagedAccess)
    F(computePreemptionSupported) F(canUseHostPointerForRegisteredMem) F(cooperativeLaunch)
    F(cooperativeMultiDeviceLaunch) F(sharedMemPerBlockOptin)
    F(pageableMemoryAccessUsesHostPageTables) F(directManagedMemAccessFromHost)
    F(maxBlocksPerMultiProcessor) F(accessPolicyMaxWindowSize) F(reservedSharedMemPerBlock)
    F(hostRegisterSupported) F(sparseHipArraySupported) F(hostRegisterReadOnlySupported)
    F(timelineSemaphoreInteropSupported) F(memoryPoolsSupported) F(gpuDirectRDMASupported)
    F(gpuDirectRDMAFlushWritesOptions) F(gpuDirectRDMAWritesOrdering)
    F(memoryPoolSupportedHandleTypes) F(deferredMappingHipArraySupported) F(ipcEventSupported)
    F(clusterLaunch) F(unifiedFunctionPointers) F(reserved) F(hipReserved) F(gcnArchName)
    F(maxSharedMemoryPerMultiProcessor) F(clockInstructionRate) F(hdpMemFlushCntl)
    F(hdpRegFlushCntl) F(cooperativeMultiDeviceUnmatchedFunc)
    F(cooperativeMultiDeviceUnmatchedGridDim) F(cooperativeMultiDeviceUnmatchedBlockDim)
    F(cooperativeMultiDeviceUnmatchedSharedMem) F(isLargeBar) F(asicRevision)
    return hipSuccess;
}
