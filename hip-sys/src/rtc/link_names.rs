//! hipRTC's own names for the linker's options and input types, which C defines as macros.

use super::*;

/// hipRTC's name for a linker option. Since 6.4.
pub type hiprtcJIT_option = hipJitOption;
/// hipRTC's name for the format of a linker input. Since 6.4.
pub type hiprtcJITInputType = hipJitInputType;

pub const HIPRTC_JIT_MAX_REGISTERS: hipJitOption = hipJitOption::hipJitOptionMaxRegisters;
pub const HIPRTC_JIT_THREADS_PER_BLOCK: hipJitOption = hipJitOption::hipJitOptionThreadsPerBlock;
pub const HIPRTC_JIT_WALL_TIME: hipJitOption = hipJitOption::hipJitOptionWallTime;
pub const HIPRTC_JIT_INFO_LOG_BUFFER: hipJitOption = hipJitOption::hipJitOptionInfoLogBuffer;
pub const HIPRTC_JIT_INFO_LOG_BUFFER_SIZE_BYTES: hipJitOption =
    hipJitOption::hipJitOptionInfoLogBufferSizeBytes;
pub const HIPRTC_JIT_ERROR_LOG_BUFFER: hipJitOption = hipJitOption::hipJitOptionErrorLogBuffer;
pub const HIPRTC_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: hipJitOption =
    hipJitOption::hipJitOptionErrorLogBufferSizeBytes;
pub const HIPRTC_JIT_OPTIMIZATION_LEVEL: hipJitOption = hipJitOption::hipJitOptionOptimizationLevel;
pub const HIPRTC_JIT_TARGET_FROM_HIPCONTEXT: hipJitOption =
    hipJitOption::hipJitOptionTargetFromContext;
pub const HIPRTC_JIT_TARGET: hipJitOption = hipJitOption::hipJitOptionTarget;
pub const HIPRTC_JIT_FALLBACK_STRATEGY: hipJitOption = hipJitOption::hipJitOptionFallbackStrategy;
pub const HIPRTC_JIT_GENERATE_DEBUG_INFO: hipJitOption =
    hipJitOption::hipJitOptionGenerateDebugInfo;
pub const HIPRTC_JIT_LOG_VERBOSE: hipJitOption = hipJitOption::hipJitOptionLogVerbose;
pub const HIPRTC_JIT_GENERATE_LINE_INFO: hipJitOption = hipJitOption::hipJitOptionGenerateLineInfo;
pub const HIPRTC_JIT_CACHE_MODE: hipJitOption = hipJitOption::hipJitOptionCacheMode;
/// Deprecated.
pub const HIPRTC_JIT_NEW_SM3X_OPT: hipJitOption = hipJitOption::hipJitOptionSm3xOpt;
pub const HIPRTC_JIT_FAST_COMPILE: hipJitOption = hipJitOption::hipJitOptionFastCompile;
pub const HIPRTC_JIT_GLOBAL_SYMBOL_NAMES: hipJitOption =
    hipJitOption::hipJitOptionGlobalSymbolNames;
pub const HIPRTC_JIT_GLOBAL_SYMBOL_ADDRESS: hipJitOption =
    hipJitOption::hipJitOptionGlobalSymbolAddresses;
pub const HIPRTC_JIT_GLOBAL_SYMBOL_COUNT: hipJitOption =
    hipJitOption::hipJitOptionGlobalSymbolCount;
/// Deprecated.
pub const HIPRTC_JIT_LTO: hipJitOption = hipJitOption::hipJitOptionLto;
/// Deprecated.
pub const HIPRTC_JIT_FTZ: hipJitOption = hipJitOption::hipJitOptionFtz;
/// Deprecated.
pub const HIPRTC_JIT_PREC_DIV: hipJitOption = hipJitOption::hipJitOptionPrecDiv;
/// Deprecated.
pub const HIPRTC_JIT_PREC_SQRT: hipJitOption = hipJitOption::hipJitOptionPrecSqrt;
/// Deprecated.
pub const HIPRTC_JIT_FMA: hipJitOption = hipJitOption::hipJitOptionFma;
pub const HIPRTC_JIT_POSITION_INDEPENDENT_CODE: hipJitOption =
    hipJitOption::hipJitOptionPositionIndependentCode;
pub const HIPRTC_JIT_MIN_CTA_PER_SM: hipJitOption = hipJitOption::hipJitOptionMinCTAPerSM;
pub const HIPRTC_JIT_MAX_THREADS_PER_BLOCK: hipJitOption =
    hipJitOption::hipJitOptionMaxThreadsPerBlock;
pub const HIPRTC_JIT_OVERRIDE_DIRECT_VALUES: hipJitOption =
    hipJitOption::hipJitOptionOverrideDirectiveValues;
pub const HIPRTC_JIT_IR_TO_ISA_OPT_EXT: hipJitOption = hipJitOption::hipJitOptionIRtoISAOptExt;
pub const HIPRTC_JIT_IR_TO_ISA_OPT_COUNT_EXT: hipJitOption =
    hipJitOption::hipJitOptionIRtoISAOptCountExt;

pub const HIPRTC_JIT_INPUT_CUBIN: hipJitInputType = hipJitInputType::hipJitInputCubin;
pub const HIPRTC_JIT_INPUT_PTX: hipJitInputType = hipJitInputType::hipJitInputPtx;
pub const HIPRTC_JIT_INPUT_FATBINARY: hipJitInputType = hipJitInputType::hipJitInputFatBinary;
pub const HIPRTC_JIT_INPUT_OBJECT: hipJitInputType = hipJitInputType::hipJitInputObject;
pub const HIPRTC_JIT_INPUT_LIBRARY: hipJitInputType = hipJitInputType::hipJitInputLibrary;
/// Deprecated.
pub const HIPRTC_JIT_INPUT_NVVM: hipJitInputType = hipJitInputType::hipJitInputNvvm;
pub const HIPRTC_JIT_INPUT_LLVM_BITCODE: hipJitInputType = hipJitInputType::hipJitInputLLVMBitcode;
pub const HIPRTC_JIT_INPUT_LLVM_BUNDLED_BITCODE: hipJitInputType =
    hipJitInputType::hipJitInputLLVMBundledBitcode;
pub const HIPRTC_JIT_INPUT_LLVM_ARCHIVES_OF_BUNDLED_BITCODE: hipJitInputType =
    hipJitInputType::hipJitInputLLVMArchivesOfBundledBitcode;
pub const HIPRTC_JIT_INPUT_SPIRV: hipJitInputType = hipJitInputType::hipJitInputSpirv;
