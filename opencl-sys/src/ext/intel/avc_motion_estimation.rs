//! H.264 motion estimation from inside a kernel. The host only passes these numbers along.

use super::*;

pub const CL_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION_EXTENSION_NAME: &CStr =
    c"cl_intel_device_side_avc_motion_estimation";
pub const CL_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION_EXTENSION_VERSION: cl_version =
    CL_MAKE_VERSION(0, 0, 0);

/// Gives a `CL_AVC_ME_VERSION_*` constant.
pub const CL_DEVICE_AVC_ME_VERSION_INTEL: cl_device_info = 0x410B;
pub const CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL: cl_device_info = 0x410C;
pub const CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL: cl_device_info = 0x410D;

pub const CL_AVC_ME_VERSION_0_INTEL: cl_uint = 0x0;
pub const CL_AVC_ME_VERSION_1_INTEL: cl_uint = 0x1;

pub const CL_AVC_ME_MAJOR_16x16_INTEL: cl_uint = 0x0;
pub const CL_AVC_ME_MAJOR_16x8_INTEL: cl_uint = 0x1;
pub const CL_AVC_ME_MAJOR_8x16_INTEL: cl_uint = 0x2;
pub const CL_AVC_ME_MAJOR_8x8_INTEL: cl_uint = 0x3;

pub const CL_AVC_ME_MINOR_8x8_INTEL: cl_uint = 0x0;
pub const CL_AVC_ME_MINOR_8x4_INTEL: cl_uint = 0x1;
pub const CL_AVC_ME_MINOR_4x8_INTEL: cl_uint = 0x2;
pub const CL_AVC_ME_MINOR_4x4_INTEL: cl_uint = 0x3;

pub const CL_AVC_ME_MAJOR_FORWARD_INTEL: cl_uint = 0x0;
pub const CL_AVC_ME_MAJOR_BACKWARD_INTEL: cl_uint = 0x1;
pub const CL_AVC_ME_MAJOR_BIDIRECTIONAL_INTEL: cl_uint = 0x2;

// A clear bit allows a shape, so these combine with `&`.
pub const CL_AVC_ME_PARTITION_MASK_ALL_INTEL: cl_uint = 0x0;
pub const CL_AVC_ME_PARTITION_MASK_16x16_INTEL: cl_uint = 0x7E;
pub const CL_AVC_ME_PARTITION_MASK_16x8_INTEL: cl_uint = 0x7D;
pub const CL_AVC_ME_PARTITION_MASK_8x16_INTEL: cl_uint = 0x7B;
pub const CL_AVC_ME_PARTITION_MASK_8x8_INTEL: cl_uint = 0x77;
pub const CL_AVC_ME_PARTITION_MASK_8x4_INTEL: cl_uint = 0x6F;
pub const CL_AVC_ME_PARTITION_MASK_4x8_INTEL: cl_uint = 0x5F;
pub const CL_AVC_ME_PARTITION_MASK_4x4_INTEL: cl_uint = 0x3F;

pub const CL_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL: cl_uint = 0x0;
pub const CL_AVC_ME_SEARCH_WINDOW_SMALL_INTEL: cl_uint = 0x1;
pub const CL_AVC_ME_SEARCH_WINDOW_TINY_INTEL: cl_uint = 0x2;
pub const CL_AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL: cl_uint = 0x3;
pub const CL_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL: cl_uint = 0x4;
pub const CL_AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL: cl_uint = 0x5;
pub const CL_AVC_ME_SEARCH_WINDOW_RESERVED0_INTEL: cl_uint = 0x6;
pub const CL_AVC_ME_SEARCH_WINDOW_RESERVED1_INTEL: cl_uint = 0x7;
pub const CL_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL: cl_uint = 0x8;
pub const CL_AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL: cl_uint = 0x9;
pub const CL_AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL: cl_uint = 0x2;
pub const CL_AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL: cl_uint = 0xA;

pub const CL_AVC_ME_SAD_ADJUST_MODE_NONE_INTEL: cl_uint = 0x0;
pub const CL_AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL: cl_uint = 0x2;

pub const CL_AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL: cl_uint = 0x0;
pub const CL_AVC_ME_SUBPIXEL_MODE_HPEL_INTEL: cl_uint = 0x1;
pub const CL_AVC_ME_SUBPIXEL_MODE_QPEL_INTEL: cl_uint = 0x3;

pub const CL_AVC_ME_COST_PRECISION_QPEL_INTEL: cl_uint = 0x0;
pub const CL_AVC_ME_COST_PRECISION_HPEL_INTEL: cl_uint = 0x1;
pub const CL_AVC_ME_COST_PRECISION_PEL_INTEL: cl_uint = 0x2;
pub const CL_AVC_ME_COST_PRECISION_DPEL_INTEL: cl_uint = 0x3;

// In 64ths.
pub const CL_AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL: cl_uint = 0x10;
pub const CL_AVC_ME_BIDIR_WEIGHT_THIRD_INTEL: cl_uint = 0x15;
pub const CL_AVC_ME_BIDIR_WEIGHT_HALF_INTEL: cl_uint = 0x20;
pub const CL_AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL: cl_uint = 0x2B;
pub const CL_AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL: cl_uint = 0x30;

pub const CL_AVC_ME_BORDER_REACHED_LEFT_INTEL: cl_uint = 0x0;
pub const CL_AVC_ME_BORDER_REACHED_RIGHT_INTEL: cl_uint = 0x2;
pub const CL_AVC_ME_BORDER_REACHED_TOP_INTEL: cl_uint = 0x4;
pub const CL_AVC_ME_BORDER_REACHED_BOTTOM_INTEL: cl_uint = 0x8;

pub const CL_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL: cl_uint = 0x0;
pub const CL_AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL: cl_uint = 0x4000;

pub const CL_AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL: cl_uint = 0x1 << 24;
pub const CL_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL: cl_uint = 0x2 << 24;
pub const CL_AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL: cl_uint = 0x3 << 24;
pub const CL_AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL: cl_uint = 0x55 << 24;
pub const CL_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL: cl_uint = 0xAA << 24;
pub const CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL: cl_uint = 0xFF << 24;
pub const CL_AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL: cl_uint = 0x1 << 24;
pub const CL_AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL: cl_uint = 0x2 << 24;
pub const CL_AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL: cl_uint = 0x1 << 26;
pub const CL_AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL: cl_uint = 0x2 << 26;
pub const CL_AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL: cl_uint = 0x1 << 28;
pub const CL_AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL: cl_uint = 0x2 << 28;
pub const CL_AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL: cl_uint = 0x1 << 30;
pub const CL_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL: cl_uint = 0x2 << 30;

pub const CL_AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL: cl_uint = 0x00;
pub const CL_AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL: cl_uint = 0x80;

pub const CL_AVC_ME_INTRA_16x16_INTEL: cl_uint = 0x0;
pub const CL_AVC_ME_INTRA_8x8_INTEL: cl_uint = 0x1;
pub const CL_AVC_ME_INTRA_4x4_INTEL: cl_uint = 0x2;

// A clear bit allows a shape, so these combine with `&`.
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL: cl_uint = 0x6;
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL: cl_uint = 0x5;
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL: cl_uint = 0x3;

pub const CL_AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL: cl_uint = 0x60;
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL: cl_uint = 0x10;
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL: cl_uint = 0x8;
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL: cl_uint = 0x4;

pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0x0;
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 0x1;
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0x2;
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL: cl_uint = 0x3;
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL: cl_uint = 0x4;
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 0x4;
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL: cl_uint = 0x5;
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL: cl_uint = 0x6;
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL: cl_uint = 0x7;
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL: cl_uint = 0x8;

pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0x0;
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 0x1;
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0x2;
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 0x3;

pub const CL_AVC_ME_FRAME_FORWARD_INTEL: cl_uint = 0x1;
pub const CL_AVC_ME_FRAME_BACKWARD_INTEL: cl_uint = 0x2;
pub const CL_AVC_ME_FRAME_DUAL_INTEL: cl_uint = 0x3;

pub const CL_AVC_ME_SLICE_TYPE_PRED_INTEL: cl_uint = 0x0;
pub const CL_AVC_ME_SLICE_TYPE_BPRED_INTEL: cl_uint = 0x1;
pub const CL_AVC_ME_SLICE_TYPE_INTRA_INTEL: cl_uint = 0x2;

pub const CL_AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL: cl_uint = 0x0;
pub const CL_AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL: cl_uint = 0x1;
