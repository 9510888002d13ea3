//! Number formats and modes that the runtime defines for device code, cuBLAS and their kin.

common_types::enums!(
    /// The type of a matrix's elements: `R` real or `C` complex, the bits in each part, then `F`
    /// float, `BF` bfloat, `I` signed or `U` unsigned. `E4M3` counts exponent and mantissa bits.
    /// Since 12.0.
    #[alias(cudaDataType)]
    #[repr(u32)]
    pub enum cudaDataType_t {
        CUDA_R_32F = 0,
        CUDA_R_64F = 1,
        CUDA_R_16F = 2,
        CUDA_R_8I = 3,
        CUDA_C_32F = 4,
        CUDA_C_64F = 5,
        CUDA_C_16F = 6,
        CUDA_C_8I = 7,
        CUDA_R_8U = 8,
        CUDA_C_8U = 9,
        CUDA_R_32I = 10,
        CUDA_C_32I = 11,
        CUDA_R_32U = 12,
        CUDA_C_32U = 13,
        CUDA_R_16BF = 14,
        CUDA_C_16BF = 15,
        CUDA_R_4I = 16,
        CUDA_C_4I = 17,
        CUDA_R_4U = 18,
        CUDA_C_4U = 19,
        CUDA_R_16I = 20,
        CUDA_C_16I = 21,
        CUDA_R_16U = 22,
        CUDA_C_16U = 23,
        CUDA_R_64I = 24,
        CUDA_C_64I = 25,
        CUDA_R_64U = 26,
        CUDA_C_64U = 27,
        CUDA_R_8F_E4M3 = 28,
        /// Since 12.9.
        CUDA_R_8F_UE4M3 = 28,
        CUDA_R_8F_E5M2 = 29,
        /// Since 12.9.
        CUDA_R_8F_UE8M0 = 30,
        /// Since 12.9.
        CUDA_R_6F_E2M3 = 31,
        /// Since 12.9.
        CUDA_R_6F_E3M2 = 32,
        /// Since 12.9.
        CUDA_R_4F_E2M1 = 33,
        /// Since 13.5.
        CUDA_R_8F_UE5M3 = 34,
    }

    /// The direction in which device code rounds a conversion. Since 12.0.
    #[repr(u32)]
    pub enum cudaRoundMode {
        cudaRoundNearest = 0,
        cudaRoundZero = 1,
        cudaRoundPosInf = 2,
        cudaRoundMinInf = 3,
    }

    /// When a library may build precise arithmetic out of narrower, faster kinds. Since 13.0.
    #[alias(cudaEmulationStrategy)]
    #[repr(u32)]
    pub enum cudaEmulationStrategy_t {
        CUDA_EMULATION_STRATEGY_DEFAULT = 0,
        /// Where it pays.
        CUDA_EMULATION_STRATEGY_PERFORMANT = 1,
        /// Wherever it can.
        CUDA_EMULATION_STRATEGY_EAGER = 2,
    }

    /// Whether emulated arithmetic picks its precision from the data. Since 13.0.
    #[alias(cudaEmulationMantissaControl)]
    #[repr(u32)]
    pub enum cudaEmulationMantissaControl_t {
        CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC = 0,
        CUDA_EMULATION_MANTISSA_CONTROL_FIXED = 1,
    }

    /// The values beyond finite numbers that emulated arithmetic must get right. Since 13.0.
    #[alias(cudaEmulationSpecialValuesSupport)]
    #[repr(u32)]
    #[flags]
    pub enum cudaEmulationSpecialValuesSupport_t {
        CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE = 0,
        CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY = 1,
        CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN = 2,
        /// All of them.
        CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT = 0xffff,
    }
);
