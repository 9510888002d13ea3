// The same calls from C, through pointers that are looked up once: the least that a call can cost.

#define __HIP_PLATFORM_AMD__
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <nvrtc.h>

#define TEXT(symbol) #symbol
#define LOOK_UP(library, name) \
    static __typeof__(name) *call; \
    if (!call) call = (__typeof__(name) *)dlsym(dlopen(library, RTLD_LAZY), TEXT(name))

// Each function returns the codes of its calls, or-ed together.
#define REPEAT(expression) \
    unsigned codes = 0; \
    for (size_t i = 0; i < count; i++) codes |= (unsigned)(expression); \
    return codes

// HIP's header cannot be included beside CUDA's.
int hipRuntimeGetVersion(int *version);

unsigned c_driver_version(const char *library, size_t count) {
    LOOK_UP(library, cuDriverGetVersion);
    int version;
    REPEAT(call(&version));
}

unsigned c_current_context(const char *library, size_t count) {
    LOOK_UP(library, cuCtxGetCurrent);
    CUcontext context;
    REPEAT(call(&context));
}

unsigned c_current_device(const char *library, size_t count) {
    LOOK_UP(library, cudaGetDevice);
    int device;
    REPEAT(call(&device));
}

unsigned c_nvrtc_version(const char *library, size_t count) {
    LOOK_UP(library, nvrtcVersion);
    int major, minor;
    REPEAT(call(&major, &minor));
}

unsigned c_hip_version(const char *library, size_t count) {
    LOOK_UP(library, hipRuntimeGetVersion);
    int version;
    REPEAT(call(&version));
}

unsigned c_platform_count(const char *library, size_t count) {
    LOOK_UP(library, clGetPlatformIDs);
    cl_uint platforms;
    REPEAT(call(0, NULL, &platforms));
}

unsigned c_launch(const char *library, size_t count, CUfunction kernel) {
    LOOK_UP(library, cuLaunchKernel);
    REPEAT(call(kernel, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL));
}

unsigned c_copy(const char *library, size_t count, CUdeviceptr src, CUdeviceptr dst, size_t side, size_t depth, size_t pitch) {
    LOOK_UP(library, cuMemcpy3D);
    CUDA_MEMCPY3D copy = {
        .srcMemoryType = CU_MEMORYTYPE_DEVICE, .srcDevice = src, .srcPitch = pitch, .srcHeight = side,
        .dstMemoryType = CU_MEMORYTYPE_DEVICE, .dstDevice = dst, .dstPitch = pitch, .dstHeight = side,
        .WidthInBytes = side, .Height = side, .Depth = depth,
    };
    REPEAT(call(&copy));
}
