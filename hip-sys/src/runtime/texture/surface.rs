//! Surfaces, through which kernels write to arrays.

use super::*;

common_types::handles!(
    /// A kernel argument that reads and writes an array. Unlike CUDA's, it is a pointer. Since 6.4.
    pub type hipSurfaceObject_t = *mut __hip_surface;
);

common_types::enums!(
    /// What a kernel's access outside a surface does. Since 6.4.
    #[repr(u32)]
    pub enum hipSurfaceBoundaryMode {
        hipBoundaryModeZero = 0,
        hipBoundaryModeTrap = 1,
        hipBoundaryModeClamp = 2,
    }
);

common_types::records!(
    /// The host's side of a surface that device code declares as a global. Since 6.4.
    #[layout(bits64(8, 8), bits32(4, 4))]
    pub struct surfaceReference {
        pub surfaceObject: hipSurfaceObject_t,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Makes a surface of an array, which must outlive it. Since 6.4.
        pub fn hipCreateSurfaceObject(
            pSurfObject: *mut hipSurfaceObject_t,
            pResDesc: *const hipResourceDesc,
        ) -> hipError_t;

        /// Frees a surface, and leaves its array. Since 6.4.
        pub fn hipDestroySurfaceObject(surfaceObject: hipSurfaceObject_t) -> hipError_t;
    }
);
