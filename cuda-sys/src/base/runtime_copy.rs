//! The parameters of a 3D copy in the runtime API.

use common_types::scalars::*;

common_types::handles!(
    /// Device memory in a layout of the driver's choosing, for textures and surfaces. Since 12.0.
    pub type cudaArray_t = *mut cudaArray;
);

/// A [`cudaArray_t`] that a call only reads. Since 12.0.
pub type cudaArray_const_t = *const cudaArray;

common_types::enums!(
    /// The direction of a copy. Since 12.0.
    #[repr(u32)]
    pub enum cudaMemcpyKind {
        cudaMemcpyHostToHost = 0,
        cudaMemcpyHostToDevice = 1,
        cudaMemcpyDeviceToHost = 2,
        cudaMemcpyDeviceToDevice = 3,
        /// Read from the addresses; needs unified addressing.
        cudaMemcpyDefault = 4,
    }
);

common_types::records!(
    /// The size of a box. Since 12.0.
    #[layout(bits64(24, 8), bits32(12, 4))]
    #[derive(Default, Hash, PartialEq, Eq, PartialOrd, Ord)]
    pub struct cudaExtent {
        /// In elements where an array takes part, otherwise in bytes.
        #[offset(0, 0)]
        pub width: usize,
        /// In rows.
        #[offset(8, 4)]
        pub height: usize,
        /// In slices.
        #[offset(16, 8)]
        pub depth: usize,
    }

    /// The first corner of a box inside a volume. Since 12.0.
    #[layout(bits64(24, 8), bits32(12, 4))]
    #[derive(Default, Hash, PartialEq, Eq, PartialOrd, Ord)]
    pub struct cudaPos {
        /// In bytes. Where an array takes part in the copy it is in elements, on the pitched side
        /// too, though NVIDIA's manual says otherwise.
        #[offset(0, 0)]
        pub x: usize,
        #[offset(8, 4)]
        pub y: usize,
        #[offset(16, 8)]
        pub z: usize,
    }

    /// A volume whose rows may be padded. It does not say how many slices there are. Since 12.0.
    #[layout(bits64(32, 8), bits32(16, 4))]
    #[derive(Hash, PartialEq, Eq, PartialOrd, Ord)]
    pub struct cudaPitchedPtr {
        #[offset(0, 0)]
        pub ptr: *mut c_void,
        /// Bytes from one row to the next.
        #[offset(8, 4)]
        pub pitch: usize,
        /// The width that was asked for. Copies ignore it.
        #[offset(16, 8)]
        pub xsize: usize,
        /// Rows from one slice to the next.
        #[offset(24, 12)]
        pub ysize: usize,
    }

    /// A copy of a box. Each side is either an array or a pitched pointer, with the other left
    /// zero. Since 12.0.
    #[layout(bits64(160, 8), bits32(80, 4))]
    pub struct cudaMemcpy3DParms {
        #[offset(0, 0)]
        pub srcArray: cudaArray_t,
        #[offset(8, 4)]
        pub srcPos: cudaPos,
        #[offset(32, 16)]
        pub srcPtr: cudaPitchedPtr,
        #[offset(64, 32)]
        pub dstArray: cudaArray_t,
        #[offset(72, 36)]
        pub dstPos: cudaPos,
        #[offset(96, 48)]
        pub dstPtr: cudaPitchedPtr,
        #[offset(128, 64)]
        pub extent: cudaExtent,
        #[offset(152, 76)]
        pub kind: cudaMemcpyKind,
    }
);

/// A [`cudaExtent`] from its width, height and depth. Since 12.0.
#[inline]
pub const fn make_cudaExtent(w: usize, h: usize, d: usize) -> cudaExtent {
    cudaExtent {
        width: w,
        height: h,
        depth: d,
    }
}

/// A [`cudaPos`] from its coordinates. Since 12.0.
#[inline]
pub const fn make_cudaPos(x: usize, y: usize, z: usize) -> cudaPos {
    cudaPos { x, y, z }
}

/// A [`cudaPitchedPtr`] from its address, pitch, width and rows a slice. Since 12.0.
#[inline]
pub const fn make_cudaPitchedPtr(
    d: *mut c_void,
    p: usize,
    xsz: usize,
    ysz: usize,
) -> cudaPitchedPtr {
    cudaPitchedPtr {
        ptr: d,
        pitch: p,
        xsize: xsz,
        ysize: ysz,
    }
}
