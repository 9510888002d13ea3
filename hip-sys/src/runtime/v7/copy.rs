//! Batched copies, and 3D copies between devices.

use super::prelude::*;

common_types::records!(
    /// Hints for some of the copies in a `hipMemcpyBatchAsync`. Since 7.2.
    #[layout(bits64(24, 4), bits32(24, 4))]
    pub struct hipMemcpyAttributes {
        pub srcAccessOrder: hipMemcpySrcAccessOrder,
        pub srcLocHint: hipMemLocation,
        pub dstLocHint: hipMemLocation,
        /// Bits of [`hipMemcpyFlags`].
        pub flags: c_uint,
    }

    /// The first corner of a box inside an array, in elements. Since 7.2.
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct hipOffset3D {
        #[offset(0, 0)]
        pub x: usize,
        #[offset(8, 4)]
        pub y: usize,
        #[offset(16, 8)]
        pub z: usize,
    }

    /// One side of a 3D copy in a batch. Since 7.2.
    #[layout(bits64(40, 8), bits32(24, 4))]
    pub struct hipMemcpy3DOperand {
        #[offset(0, 0)]
        pub type_: hipMemcpy3DOperandType,
        #[offset(8, 4)]
        pub op: hipMemcpy3DOperand_op,
    }

    /// That side's memory, in the form that `type_` names. Since 7.2.
    #[layout(bits64(32, 8), bits32(20, 4))]
    pub union hipMemcpy3DOperand_op {
        pub ptr: hipMemcpy3DOperand_op_ptr,
        pub array: hipMemcpy3DOperand_op_array,
    }

    /// A side that is a volume in linear memory. Since 7.2.
    #[layout(bits64(32, 8), bits32(20, 4))]
    pub struct hipMemcpy3DOperand_op_ptr {
        #[offset(0, 0)]
        pub ptr: *mut c_void,
        /// Elements from one row to the next.
        #[offset(8, 4)]
        pub rowLength: usize,
        /// Rows from one slice to the next.
        #[offset(16, 8)]
        pub layerHeight: usize,
        #[offset(24, 12)]
        pub locHint: hipMemLocation,
    }

    /// A side that is an array. Since 7.2.
    #[layout(bits64(32, 8), bits32(16, 4))]
    pub struct hipMemcpy3DOperand_op_array {
        #[offset(0, 0)]
        pub array: hipArray_t,
        #[offset(8, 4)]
        pub offset: hipOffset3D,
    }

    /// One 3D copy in a batch. Since 7.2.
    #[layout(bits64(112, 8), bits32(68, 4))]
    pub struct hipMemcpy3DBatchOp {
        #[offset(0, 0)]
        pub src: hipMemcpy3DOperand,
        #[offset(40, 24)]
        pub dst: hipMemcpy3DOperand,
        #[offset(80, 48)]
        pub extent: hipExtent,
        #[offset(104, 60)]
        pub srcAccessOrder: hipMemcpySrcAccessOrder,
        /// Bits of [`hipMemcpyFlags`].
        #[offset(108, 64)]
        pub flags: c_uint,
    }

    /// A [`hipMemcpy3DParms`] that names each side's device in place of a direction. Since 7.2.
    #[layout(bits64(168, 8), bits32(84, 4))]
    pub struct hipMemcpy3DPeerParms {
        #[offset(0, 0)]
        pub srcArray: hipArray_t,
        #[offset(8, 4)]
        pub srcPos: hipPos,
        #[offset(32, 16)]
        pub srcPtr: hipPitchedPtr,
        #[offset(64, 32)]
        pub srcDevice: c_int,
        #[offset(72, 36)]
        pub dstArray: hipArray_t,
        #[offset(80, 40)]
        pub dstPos: hipPos,
        #[offset(104, 52)]
        pub dstPtr: hipPitchedPtr,
        #[offset(136, 68)]
        pub dstDevice: c_int,
        #[offset(144, 72)]
        pub extent: hipExtent,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Queues `count` copies, given as three parallel arrays. `failIdx` gets the index of a bad
        /// one. AMD does not support the attributes. Since 7.2.
        pub fn hipMemcpyBatchAsync(
            dsts: *mut *mut c_void,
            srcs: *mut *mut c_void,
            sizes: *mut usize,
            count: usize,
            attrs: *mut hipMemcpyAttributes,
            attrsIdxs: *mut usize,
            numAttrs: usize,
            failIdx: *mut usize,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Queues `numOps` copies of boxes. `failIdx` gets the index of a bad one, and `flags` must
        /// be 0. Since 7.2.
        pub fn hipMemcpy3DBatchAsync(
            numOps: usize,
            opList: *mut hipMemcpy3DBatchOp,
            failIdx: *mut usize,
            flags: c_ulonglong,
            stream: hipStream_t,
        ) -> hipError_t;

        /// Copies a box from one device to another. Since 7.2.
        pub fn hipMemcpy3DPeer(p: *mut hipMemcpy3DPeerParms) -> hipError_t;

        /// Queues a [`hipMemcpy3DPeer`] on a stream. Since 7.2.
        pub fn hipMemcpy3DPeerAsync(
            p: *mut hipMemcpy3DPeerParms,
            stream: hipStream_t,
        ) -> hipError_t;
    }
);
