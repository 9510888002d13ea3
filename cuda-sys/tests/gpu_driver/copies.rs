//! Pitched copies and fills whose parameters are written out field by field.

use std::ptr::null_mut;

use cuda_sys::driver::*;
use cuda_sys::pitched::{Copy3d, Extent, Pos, Volume};

use crate::copy_trial::random_copies::Rng;
use crate::support::{DeviceMemory, context};

const HOST: CUmemorytype = CUmemorytype::CU_MEMORYTYPE_HOST;
const DEVICE: CUmemorytype = CUmemorytype::CU_MEMORYTYPE_DEVICE;

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_rectangle_goes_into_pitched_memory_and_back() {
    context();
    let source = Rng(1).bytes(70 * 9);
    let (mut address, mut pitch) = (0, 0);
    // SAFETY: every rectangle lies inside both of its allocations.
    unsafe {
        check!(cuMemAllocPitch(&mut address, &mut pitch, 100, 12, 4));
        assert!(pitch >= 100);
        check!(cuMemsetD8(address, 0xee, pitch * 12));
        check!(cuMemsetD2D16(address, pitch, 0x1212, 50, 11));
        check!(cuMemcpy2D(&CUDA_MEMCPY2D {
            srcXInBytes: 3,
            srcY: 2,
            srcMemoryType: HOST,
            srcHost: source.as_ptr().cast(),
            srcPitch: 70,
            dstXInBytes: 11,
            dstY: 4,
            dstMemoryType: DEVICE,
            dstDevice: address,
            dstPitch: pitch,
            WidthInBytes: 61,
            Height: 5,
            ..Default::default()
        }));

        let mut expected = vec![0xee; pitch * 12];
        let mut rectangle = Vec::new();
        for y in 0..11 {
            expected[y * pitch..][..100].fill(0x12);
        }
        for y in 0..5 {
            let row = &source[(2 + y) * 70 + 3..][..61];
            expected[(4 + y) * pitch + 11..][..61].copy_from_slice(row);
            rectangle.extend_from_slice(row);
        }
        let mut actual = vec![0u8; expected.len()];
        check!(cuMemcpyDtoH(
            actual.as_mut_ptr().cast(),
            address,
            actual.len()
        ));
        assert_eq!(actual, expected);

        let (mut blocking, mut queued) = ([0u8; 61 * 5], [0u8; 61 * 5]);
        let mut download = CUDA_MEMCPY2D {
            srcXInBytes: 11,
            srcY: 4,
            srcMemoryType: DEVICE,
            srcDevice: address,
            srcPitch: pitch,
            dstMemoryType: HOST,
            dstHost: blocking.as_mut_ptr().cast(),
            dstPitch: 61,
            WidthInBytes: 61,
            Height: 5,
            ..Default::default()
        };
        check!(cuMemcpy2DUnaligned(&download));
        download.dstHost = queued.as_mut_ptr().cast();
        check!(cuMemcpy2DAsync(&download, null_mut()));
        check!(cuStreamSynchronize(null_mut()));
        assert_eq!(blocking[..], rectangle);
        assert_eq!(queued[..], rectangle);
        check!(cuMemFree(address));
    }
}

/// Has `copy` move a 20 x 4 x 3 box from (1, 2, 3) of a 40 x 7 x 6 volume to (7, 5, 4) of a
/// 32 x 9 x 8 one. The numbers differ, so that swapped fields show.
fn check_box(copy: impl FnOnce(CUdeviceptr, CUdeviceptr)) {
    let from = Volume::tight(Extent::new(40, 7, 6)).unwrap();
    let to = Volume::tight(Extent::new(32, 9, 8)).unwrap();
    let (source, mut expected) = (Rng(2).bytes(from.len), Rng(3).bytes(to.len));
    let (src, dst) = (DeviceMemory::with(&source), DeviceMemory::with(&expected));
    copy(src.address, dst.address);
    Copy3d::new(
        from,
        Pos::new(1, 2, 3),
        to,
        Pos::new(7, 5, 4),
        Extent::new(20, 4, 3),
    )
    .and_then(|model| model.run_on_host(&source, &mut expected))
    .unwrap();
    assert_eq!(dst.read::<u8>(), expected);
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_box_moves_between_volumes() {
    context();
    check_box(|src, dst| {
        let params = CUDA_MEMCPY3D {
            srcXInBytes: 1,
            srcY: 2,
            srcZ: 3,
            srcMemoryType: DEVICE,
            srcDevice: src,
            srcPitch: 40,
            srcHeight: 7,
            dstXInBytes: 7,
            dstY: 5,
            dstZ: 4,
            dstMemoryType: DEVICE,
            dstDevice: dst,
            dstPitch: 32,
            dstHeight: 9,
            WidthInBytes: 20,
            Height: 4,
            Depth: 3,
            ..Default::default()
        };
        // SAFETY: the box lies inside both volumes.
        unsafe { check!(cuMemcpy3D(&params)) };
    });
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_box_moves_as_a_peer_copy() {
    let context = context();
    check_box(|src, dst| {
        let params = CUDA_MEMCPY3D_PEER {
            srcXInBytes: 1,
            srcY: 2,
            srcZ: 3,
            srcMemoryType: DEVICE,
            srcDevice: src,
            srcContext: context,
            srcPitch: 40,
            srcHeight: 7,
            dstXInBytes: 7,
            dstY: 5,
            dstZ: 4,
            dstMemoryType: DEVICE,
            dstDevice: dst,
            dstContext: context,
            dstPitch: 32,
            dstHeight: 9,
            WidthInBytes: 20,
            Height: 4,
            Depth: 3,
            ..Default::default()
        };
        // SAFETY: the box lies inside both volumes.
        unsafe { check!(cuMemcpy3DPeer(&params)) };
    });
}

#[test]
#[ignore = "needs an NVIDIA GPU and a CUDA 13 driver"]
fn a_box_moves_in_a_batch() {
    context();
    let operand = |ptr, pitch, rows| {
        let mut operand = CUmemcpy3DOperand {
            type_: CUmemcpy3DOperandType::CU_MEMCPY_OPERAND_TYPE_POINTER,
            ..Default::default()
        };
        operand.op.ptr = CUmemcpy3DOperand_op_ptr {
            ptr,
            rowLength: pitch,
            layerHeight: rows,
            ..Default::default()
        };
        operand
    };
    check_box(|src, dst| {
        let mut op = CUDA_MEMCPY3D_BATCH_OP {
            src: operand(src + (3 * 7 + 2) * 40 + 1, 40, 7),
            dst: operand(dst + (4 * 9 + 5) * 32 + 7, 32, 9),
            extent: CUextent3D {
                width: 20,
                height: 4,
                depth: 3,
            },
            srcAccessOrder: CUmemcpySrcAccessOrder::CU_MEMCPY_SRC_ACCESS_ORDER_STREAM,
            flags: 0,
        };
        // Batches refuse the legacy stream. This one still waits for that stream's uploads.
        let mut stream = null_mut();
        // SAFETY: the box lies inside both volumes, which outlive the wait.
        unsafe {
            check!(cuStreamCreate(&mut stream, 0));
            check!(cuMemcpy3DBatchAsync_v2(1, &mut op, 0, stream));
            check!(cuStreamSynchronize(stream));
            check!(cuStreamDestroy(stream));
        }
    });
}
