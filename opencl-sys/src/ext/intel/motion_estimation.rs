//! Fixed-function accelerators, and the built-in kernels that estimate motion with one.

use super::*;

pub use self::pointer_types::*;

pub const CL_INTEL_ACCELERATOR_EXTENSION_NAME: &CStr = c"cl_intel_accelerator";
pub const CL_INTEL_ACCELERATOR_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

/// The settings of a fixed-function unit, passed to a built-in kernel as an argument.
pub type cl_accelerator_intel = *mut c_void;
/// Which unit an accelerator drives, and so which struct describes it.
pub type cl_accelerator_type_intel = cl_uint;
/// A query of `clGetAcceleratorInfoINTEL`.
pub type cl_accelerator_info_intel = cl_uint;

pub const CL_ACCELERATOR_DESCRIPTOR_INTEL: cl_accelerator_info_intel = 0x4090;
pub const CL_ACCELERATOR_REFERENCE_COUNT_INTEL: cl_accelerator_info_intel = 0x4091;
pub const CL_ACCELERATOR_CONTEXT_INTEL: cl_accelerator_info_intel = 0x4092;
pub const CL_ACCELERATOR_TYPE_INTEL: cl_accelerator_info_intel = 0x4093;

pub const CL_INVALID_ACCELERATOR_INTEL: cl_int = -1094;
pub const CL_INVALID_ACCELERATOR_TYPE_INTEL: cl_int = -1095;
pub const CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL: cl_int = -1096;
pub const CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL: cl_int = -1097;

pub const CL_INTEL_MOTION_ESTIMATION_EXTENSION_NAME: &CStr = c"cl_intel_motion_estimation";
pub const CL_INTEL_MOTION_ESTIMATION_EXTENSION_VERSION: cl_version = CL_MAKE_VERSION(0, 0, 0);

common_types::records!(
    /// How a motion-estimation accelerator searches.
    #[alias(_cl_motion_estimation_desc_intel)]
    #[layout(bits64(16, 4), bits32(16, 4))]
    pub struct cl_motion_estimation_desc_intel {
        /// A `CL_ME_MB_TYPE_*` constant.
        pub mb_block_type: cl_uint,
        /// A `CL_ME_SUBPIXEL_MODE_*` constant.
        pub subpixel_mode: cl_uint,
        /// A `CL_ME_SAD_ADJUST_MODE_*` constant.
        pub sad_adjust_mode: cl_uint,
        /// A `CL_ME_SEARCH_PATH_*` constant.
        pub search_path_type: cl_uint,
    }
);

pub const CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL: cl_accelerator_type_intel = 0x0;

pub const CL_ME_MB_TYPE_16x16_INTEL: cl_uint = 0x0;
pub const CL_ME_MB_TYPE_8x8_INTEL: cl_uint = 0x1;
pub const CL_ME_MB_TYPE_4x4_INTEL: cl_uint = 0x2;

pub const CL_ME_SUBPIXEL_MODE_INTEGER_INTEL: cl_uint = 0x0;
pub const CL_ME_SUBPIXEL_MODE_HPEL_INTEL: cl_uint = 0x1;
pub const CL_ME_SUBPIXEL_MODE_QPEL_INTEL: cl_uint = 0x2;

pub const CL_ME_SAD_ADJUST_MODE_NONE_INTEL: cl_uint = 0x0;
pub const CL_ME_SAD_ADJUST_MODE_HAAR_INTEL: cl_uint = 0x1;

pub const CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL: cl_uint = 0x0;
pub const CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL: cl_uint = 0x1;
pub const CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL: cl_uint = 0x5;

pub const CL_INTEL_ADVANCED_MOTION_ESTIMATION_EXTENSION_NAME: &CStr =
    c"cl_intel_advanced_motion_estimation";
pub const CL_INTEL_ADVANCED_MOTION_ESTIMATION_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 0, 0);

/// Gives a `CL_ME_VERSION_*` constant.
pub const CL_DEVICE_ME_VERSION_INTEL: cl_device_info = 0x407E;

pub const CL_ME_VERSION_LEGACY_INTEL: cl_uint = 0x0;
pub const CL_ME_VERSION_ADVANCED_VER_1_INTEL: cl_uint = 0x1;
pub const CL_ME_VERSION_ADVANCED_VER_2_INTEL: cl_uint = 0x2;

pub const CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL: cl_uint = 0x1;
pub const CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL: cl_uint = 0x2;

pub const CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL: cl_uint = 0x0;
pub const CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL: cl_uint = 0x4;

pub const CL_ME_COST_PENALTY_NONE_INTEL: cl_uint = 0x0;
pub const CL_ME_COST_PENALTY_LOW_INTEL: cl_uint = 0x1;
pub const CL_ME_COST_PENALTY_NORMAL_INTEL: cl_uint = 0x2;
pub const CL_ME_COST_PENALTY_HIGH_INTEL: cl_uint = 0x3;

pub const CL_ME_COST_PRECISION_QPEL_INTEL: cl_uint = 0x0;
pub const CL_ME_COST_PRECISION_HPEL_INTEL: cl_uint = 0x1;
pub const CL_ME_COST_PRECISION_PEL_INTEL: cl_uint = 0x2;
pub const CL_ME_COST_PRECISION_DPEL_INTEL: cl_uint = 0x3;

pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0x0;
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 0x1;
pub const CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0x2;
pub const CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL: cl_uint = 0x3;
pub const CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL: cl_uint = 0x4;
pub const CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 0x4;
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL: cl_uint = 0x5;
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL: cl_uint = 0x6;
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL: cl_uint = 0x7;
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL: cl_uint = 0x8;

pub const CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0x0;
pub const CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 0x1;
pub const CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0x2;
pub const CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 0x3;

pub const CL_ME_FORWARD_INPUT_MODE_INTEL: cl_uint = 0x1;
pub const CL_ME_BACKWARD_INPUT_MODE_INTEL: cl_uint = 0x2;
pub const CL_ME_BIDIRECTION_INPUT_MODE_INTEL: cl_uint = 0x3;

// In 64ths.
pub const CL_ME_BIDIR_WEIGHT_QUARTER_INTEL: cl_uint = 16;
pub const CL_ME_BIDIR_WEIGHT_THIRD_INTEL: cl_uint = 21;
pub const CL_ME_BIDIR_WEIGHT_HALF_INTEL: cl_uint = 32;
pub const CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL: cl_uint = 43;
pub const CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL: cl_uint = 48;

extension!(
    /// Creating and releasing accelerators.
    #[extension("cl_intel_accelerator")]
    pub struct IntelAccelerator;
    unsafe extern "system" {
        /// Makes an accelerator from the descriptor struct that goes with its type.
        #[types(clCreateAcceleratorINTEL_t, clCreateAcceleratorINTEL_fn)]
        #[missing(|code| no_object(errcode_ret, code))]
        pub fn clCreateAcceleratorINTEL(
            context: cl_context,
            accelerator_type: cl_accelerator_type_intel,
            descriptor_size: size_t,
            descriptor: *const c_void,
            errcode_ret: *mut cl_int,
        ) -> cl_accelerator_intel;

        /// Reads an accelerator's type, descriptor, context or reference count.
        #[types(clGetAcceleratorInfoINTEL_t, clGetAcceleratorInfoINTEL_fn)]
        pub fn clGetAcceleratorInfoINTEL(
            accelerator: cl_accelerator_intel,
            param_name: cl_accelerator_info_intel,
            param_value_size: size_t,
            param_value: *mut c_void,
            param_value_size_ret: *mut size_t,
        ) -> cl_int;

        /// Adds a reference.
        #[types(clRetainAcceleratorINTEL_t, clRetainAcceleratorINTEL_fn)]
        pub fn clRetainAcceleratorINTEL(accelerator: cl_accelerator_intel) -> cl_int;

        /// Drops a reference. The last frees the accelerator.
        #[types(clReleaseAcceleratorINTEL_t, clReleaseAcceleratorINTEL_fn)]
        pub fn clReleaseAcceleratorINTEL(accelerator: cl_accelerator_intel) -> cl_int;
    }
);
