/* Stands in for every vendor's library. A test installs copies of the built file, with their
 * settings and their soname overwritten. Each function that takes no part in loading returns a
 * number of its own, so that a test can tell which one a call reached. */

#include <stdint.h>
#include <stdlib.h>

#ifdef _WIN32
#define API __declspec(dllexport)
#define SYSTEM __stdcall
#else
#define API
#define SYSTEM
#endif

static volatile struct {
    char marker[16];
    /* What the version functions write, and what they return. A status of -1 aborts. */
    int64_t version, status;
    /* The address of a function to call while the library is being loaded, or 0. */
    int64_t on_load;
} settings = {"fake's settings", 0, 0, 0};

__attribute__((constructor)) static void on_load(void) {
    if (settings.on_load) ((void (*)(void))(intptr_t)settings.on_load)();
}

static int version(int *out) {
    if (settings.status == -1) abort();
    if (settings.status == 0) *out = settings.version;
    return settings.status;
}

API int SYSTEM cuDriverGetVersion(int *out) { return version(out); }
API int SYSTEM cuInit(unsigned flags) { return settings.status; }
API int SYSTEM cuMemAlloc(unsigned *address, unsigned size) { return 2001; }
API int SYSTEM cuMemAlloc_v2(void *address, size_t size) { return 2002; }
API int SYSTEM cuMemcpy3D(const void *copy) { return 2003; }
API int SYSTEM cuMemcpy3D_v2(const void *copy) { return 2004; }
API int SYSTEM cuMemcpy3D_v2_ptds(const void *copy) { return 2005; }
API int SYSTEM cuCtxCreate_v2(void *context, unsigned flags, int device) { return 2006; }
API int SYSTEM cuCtxCreate_v3(void *context, void *list, int count, unsigned flags, int device) { return 2007; }
API int SYSTEM cuCtxCreate_v4(void *context, void *parameters, unsigned flags, int device) { return 2008; }
API int SYSTEM cuGetProcAddress(const char *name, void **out, int version, uint64_t flags) { abort(); }
API int SYSTEM cuGetProcAddress_v2(const char *name, void **out, int version, uint64_t flags, int *found) { abort(); }

API int SYSTEM cudaRuntimeGetVersion(int *out) { return version(out); }
API int SYSTEM cudaMemcpy3D(const void *copy) { return 2101; }
/* Its parameters depend on the major, so they are left to the caller to clean up. */
API int cudaMemPrefetchAsync() { return 2102; }
API int SYSTEM cudaGetDeviceProperties(void *properties, int device) { return 2103; }
API int SYSTEM cudaGetDeviceProperties_v2(void *properties, int device) { return 2104; }

API int nvrtcVersion(int *major, int *minor) {
    *major = settings.version / 1000;
    *minor = settings.version % 1000 / 10;
    return settings.status;
}

API int hipRuntimeGetVersion(int *out) { return version(out); }
API int hipMemcpy3D(const void *copy) { return 2201; }
API int hipGetDeviceProperties(void *properties, int device) { return 2202; }
API int hipGetDevicePropertiesR0600(void *properties, int device) { return 2203; }
API int hipCtxGetApiVersion(void *context, void *out) { return 2204; }

API int hiprtcVersion(int *major, int *minor) {
    *major = 9;
    *minor = 0;
    return 0;
}

API int SYSTEM clGetPlatformIDs(unsigned room, void **platforms, unsigned *count) { return version((int *)count); }
API void *SYSTEM clCreateContext(const void *properties, unsigned count, const void *devices, void *notify, void *data, int *code) {
    *code = 2301;
    return data;
}
