//! The tests of `pitched` that hold for both CUDA and HIP. The including file names the vendor's
//! items, and says in `driver_bases` which addresses a driver reads.

use std::ptr::without_provenance_mut as pointer;

use crate::copy_model::{Layout, accepted_copies, moves, moves_of};
use crate::pitched::*;
use crate::{
    ARRAY, DEVICE_TO_HOST, DriverParams, POINTER_X_BESIDE_AN_ARRAY, RuntimeParams, VendorExtent,
    VendorPos, device, driver_bases,
};

const SRC: usize = 0x100;
const DST: usize = 0x200;

/// One side of a call, which must meet the rules in CUDA's manual.
fn legal(base: usize, pos: [usize; 3], pitch: usize, rows: usize, extent: [usize; 3]) -> Layout {
    assert!(!extent.contains(&0));
    assert!(pos[0] + extent[0] <= pitch && pitch < i32::MAX as usize);
    assert!(pos[1] + extent[1] <= rows && rows < i32::MAX as usize);
    assert!(pitch.checked_mul(rows).is_some());
    Layout::new(base, pos, pitch, rows)
}

#[test]
fn runtime_params_are_legal_move_the_same_bytes_and_pass_the_check() {
    for copy in accepted_copies(1, 3000) {
        let (mut made, mut checked) = (Vec::new(), Vec::new());
        for p in runtime_params(&copy, pointer(SRC), pointer(DST), DEVICE_TO_HOST) {
            assert_eq!(p.kind, DEVICE_TO_HOST);
            let (src, dst) = (p.srcPtr.ptr.addr(), p.dstPtr.ptr.addr());
            let extent = [p.extent.width, p.extent.height, p.extent.depth];
            let (from, to) = (p.srcPos, p.dstPos);
            made.extend(moves(
                legal(
                    src,
                    [from.x, from.y, from.z],
                    p.srcPtr.pitch,
                    p.srcPtr.ysize,
                    extent,
                ),
                legal(
                    dst,
                    [to.x, to.y, to.z],
                    p.dstPtr.pitch,
                    p.dstPtr.ysize,
                    extent,
                ),
                extent,
            ));
            let back =
                check_runtime_params(&p, SRC + copy.src().len - src, DST + copy.dst().len - dst);
            checked.extend(moves_of(&back.unwrap(), src, dst));
        }
        assert!(
            made == moves_of(&copy, SRC, DST) && made == checked,
            "{copy:?}"
        );
    }
}

#[test]
fn driver_params_are_legal_move_the_same_bytes_and_pass_the_check() {
    for (index, copy) in accepted_copies(2, 3000).enumerate() {
        let src = [
            Memory::Host(pointer::<std::ffi::c_void>(SRC).cast_const()),
            Memory::Device(device(SRC)),
            Memory::Unified(device(SRC)),
        ];
        let dst = [
            Memory::Host(pointer(DST)),
            Memory::Device(device(DST)),
            Memory::Unified(device(DST)),
        ];
        let (mut made, mut checked) = (Vec::new(), Vec::new());
        for p in driver_params(&copy, src[index % 3], dst[index / 3 % 3]) {
            assert_eq!(
                [p.srcMemoryType, p.dstMemoryType],
                [index % 3, index / 3 % 3].map(|at| crate::MEMORY_TYPES[at])
            );
            let (src, dst) = driver_bases(&p);
            let extent = [p.WidthInBytes, p.Height, p.Depth];
            made.extend(moves(
                legal(
                    src,
                    [p.srcXInBytes, p.srcY, p.srcZ],
                    p.srcPitch,
                    p.srcHeight,
                    extent,
                ),
                legal(
                    dst,
                    [p.dstXInBytes, p.dstY, p.dstZ],
                    p.dstPitch,
                    p.dstHeight,
                    extent,
                ),
                extent,
            ));
            let back =
                check_driver_params(&p, SRC + copy.src().len - src, DST + copy.dst().len - dst);
            checked.extend(moves_of(&back.unwrap(), src, dst));
        }
        assert!(
            made == moves_of(&copy, SRC, DST) && made == checked,
            "{copy:?}"
        );
    }
}

/// All of a 64 x 4 x 2 volume.
fn sample() -> Copy3d {
    let extent = Extent::new(64, 4, 2);
    let volume = Volume::tight(extent).unwrap();
    Copy3d::new(volume, Pos::ZERO, volume, Pos::ZERO, extent).unwrap()
}

fn runtime_sample() -> RuntimeParams {
    runtime_params(&sample(), pointer(SRC), pointer(DST), DEVICE_TO_HOST)
        .next()
        .unwrap()
}

/// What the check says once `change` is made to a 512-byte copy from device to host.
pub fn driver_verdict(change: fn(&mut DriverParams)) -> String {
    let mut p = driver_params(
        &sample(),
        Memory::Device(device(SRC)),
        Memory::Host(pointer(DST)),
    )
    .next()
    .unwrap();
    change(&mut p);
    verdict(check_driver_params(&p, 1 << 20, 512))
}

/// As [`driver_verdict`].
pub fn runtime_verdict(change: fn(&mut RuntimeParams)) -> String {
    let mut p = runtime_sample();
    change(&mut p);
    verdict(check_runtime_params(&p, 1 << 20, 512))
}

fn verdict(result: Result<Copy3d, CopyError>) -> String {
    result.map_or_else(
        |error| error.to_string(),
        |copy| format!("writes {:?}", copy.dst_range()),
    )
}

#[test]
fn untrusted_runtime_params() {
    assert_eq!(
        runtime_verdict(|p| p.extent.depth = 100),
        "destination: along z the copy needs 25600 bytes, and 512 are allocated"
    );
    assert_eq!(runtime_verdict(|p| p.extent.depth = 0), "writes 0..0");
    assert_eq!(runtime_verdict(|p| p.dstPtr.xsize = 1), "writes 0..512");
    assert_eq!(
        runtime_verdict(|p| (p.extent.height, p.extent.depth, p.dstPtr.pitch) = (1, 1, 0)),
        "writes 0..64"
    );
    assert_eq!(runtime_verdict(|p| p.kind.0 = 5), "kind cannot be 5");
    assert_eq!(
        runtime_verdict(|p| p.srcArray = pointer(8)),
        "source: more than one array or address is given"
    );
    assert_eq!(
        runtime_verdict(|p| p.dstPtr.ptr = pointer(0)),
        "destination: neither an array nor an address is given"
    );
}

#[test]
fn untrusted_driver_params() {
    assert_eq!(
        driver_verdict(|p| p.dstZ = 1),
        "destination: along z the copy needs 768 bytes, and 512 are allocated"
    );
    assert_eq!(
        driver_verdict(|p| (p.Depth, p.dstHeight) = (1, 0)),
        "writes 0..256"
    );
    assert_eq!(
        driver_verdict(|p| p.dstHeight = 0),
        "destination: the slice height is 0, and the copy depends on it"
    );
    assert_eq!(driver_verdict(|p| p.srcLOD = 1), "srcLOD cannot be 1");
    assert_eq!(driver_verdict(|p| p.dstLOD = 2), "dstLOD cannot be 2");
    assert_eq!(
        driver_verdict(|p| p.srcMemoryType.0 = 0),
        "srcMemoryType cannot be 0"
    );
    assert_eq!(
        driver_verdict(|p| p.dstMemoryType.0 = 12345),
        "dstMemoryType cannot be 12345"
    );
    assert_eq!(
        driver_verdict(|p| p.dstHost = pointer(0)),
        "destination: neither an array nor an address is given"
    );
    assert_eq!(
        driver_verdict(|p| p.srcMemoryType = ARRAY),
        "source: neither an array nor an address is given"
    );
}

#[test]
fn an_array_counts_in_elements_for_the_runtime_and_in_bytes_for_the_driver() {
    let array = Allocation::Array {
        element_size: 4,
        extent: Extent::new(10, 4, 2),
    };
    let volume = Volume {
        pitch: 40,
        rows: 4,
        len: 320,
    };
    let expected = Copy3d::new(
        volume,
        Pos::new(8, 0, 0),
        sample().dst(),
        Pos::new(12, 0, 0),
        Extent::new(32, 4, 2),
    );
    assert!(expected.is_ok());
    let unexpected = Err(CopyError::UnexpectedArray { side: Side::Source });

    let mut p = RuntimeParams {
        srcArray: pointer(8),
        srcPtr: Default::default(),
        ..runtime_sample()
    };
    (p.srcPos.x, p.dstPos.x, p.extent.width) = (2, 12 / POINTER_X_BESIDE_AN_ARRAY, 8);
    assert_eq!(check_runtime_params(&p, array, 512), expected);
    assert_eq!(check_runtime_params(&p, 320, 512), unexpected);

    let mut p = driver_params(
        &expected.unwrap(),
        Memory::Device(device(0)),
        Memory::Host(pointer(DST)),
    )
    .next()
    .unwrap();
    (p.srcMemoryType, p.srcArray, p.srcPitch) = (ARRAY, pointer(8), 1);
    assert_eq!(check_driver_params(&p, array, 512), expected);
    assert_eq!(check_driver_params(&p, 320, 512), unexpected);
}

#[test]
fn extents_and_positions_convert_both_ways() {
    let (extent, pos) = (
        VendorExtent {
            width: 1,
            height: 2,
            depth: 3,
        },
        VendorPos { x: 4, y: 5, z: 6 },
    );
    assert_eq!(
        (extent.into(), pos.into()),
        (Extent::new(1, 2, 3), Pos::new(4, 5, 6))
    );
    assert_eq!(
        (extent, pos),
        (Extent::new(1, 2, 3).into(), Pos::new(4, 5, 6).into())
    );
}
