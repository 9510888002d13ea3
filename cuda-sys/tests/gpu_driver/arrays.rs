//! Copies to, from and between arrays do what `check_driver_params` says that they will.

use std::ptr::null_mut;

use cuda_sys::driver::*;
use cuda_sys::pitched::{Allocation, Extent, Pos, check_driver_params};

use crate::copy_trial::random_copies::Rng;
use crate::support::{DeviceMemory, context};

const HOST: CUmemorytype = CUmemorytype::CU_MEMORYTYPE_HOST;
const DEVICE: CUmemorytype = CUmemorytype::CU_MEMORYTYPE_DEVICE;
const ARRAY: CUmemorytype = CUmemorytype::CU_MEMORYTYPE_ARRAY;

/// A format, its channels and the bytes of an element.
type Element = (CUarray_format, u32, usize);

const ELEMENTS: [Element; 5] = [
    (CUarray_format::CU_AD_FORMAT_UNSIGNED_INT8, 1, 1),
    (CUarray_format::CU_AD_FORMAT_SIGNED_INT8, 2, 2),
    (CUarray_format::CU_AD_FORMAT_FLOAT, 1, 4),
    (CUarray_format::CU_AD_FORMAT_HALF, 4, 8),
    (CUarray_format::CU_AD_FORMAT_UNSIGNED_INT32, 4, 16),
];

/// How many axes an array has, and its flags.
const SHAPES: [(usize, u32); 4] = [(1, 0), (2, 0), (3, 0), (3, CUDA_ARRAY3D_LAYERED)];

/// One side of a copy: a box of random bytes, kept in one of the three kinds of memory.
struct Side {
    kind: CUmemorytype,
    /// In bytes, rows and slices.
    size: Extent,
    pos: Pos,
    bytes: Vec<u8>,
    device: Option<DeviceMemory>,
    array: CUarray,
    allocation: Allocation,
}

impl Side {
    /// Memory with some room around a box of `extent` elements.
    fn new(
        rng: &mut Rng,
        kind: CUmemorytype,
        element: Element,
        (axes, flags): (usize, u32),
        extent: Extent,
    ) -> Self {
        let (format, channels, element_size) = element;
        let mut room = |axis| if axis < axes { rng.below(3) } else { 0 };
        let pos = Pos::new(room(0), room(1), room(2));
        let width = pos.x + extent.width + room(0);
        let height = pos.y + extent.height + room(1);
        let depth = pos.z + extent.depth + room(2);
        let bytes = rng.bytes(width * element_size * height * depth);
        let mut side = Self {
            kind,
            size: Extent::new(width * element_size, height, depth),
            pos: Pos::new(pos.x * element_size, pos.y, pos.z),
            device: (kind == DEVICE).then(|| DeviceMemory::with(&bytes)),
            array: null_mut(),
            allocation: bytes.len().into(),
            bytes,
        };
        if kind == ARRAY {
            let shape = CUDA_ARRAY3D_DESCRIPTOR {
                Width: width,
                Height: if axes >= 2 { height } else { 0 },
                Depth: if axes >= 3 { depth } else { 0 },
                Format: format,
                NumChannels: channels,
                Flags: flags,
            };
            let mut reported = CUDA_ARRAY3D_DESCRIPTOR::default();
            // SAFETY: `bytes` is as large as the array.
            unsafe {
                check!(cuArray3DCreate(&mut side.array, &shape));
                check!(cuArray3DGetDescriptor(&mut reported, side.array));
                check!(cuMemcpy3D(&CUDA_MEMCPY3D {
                    srcMemoryType: HOST,
                    dstMemoryType: ARRAY,
                    ..side.whole()
                }));
            }
            assert_eq!(format!("{reported:?}"), format!("{shape:?}"));
            let extent = Extent::new(reported.Width, reported.Height, reported.Depth);
            side.allocation = Allocation::Array {
                element_size,
                extent,
            };
        }
        side
    }

    /// A copy of everything, with this side's addresses at both ends, and no memory types yet.
    fn whole(&mut self) -> CUDA_MEMCPY3D {
        let device = self.device.as_ref().map_or(0, |memory| memory.address);
        let host = self.bytes.as_mut_ptr().cast();
        CUDA_MEMCPY3D {
            srcHost: host,
            srcDevice: device,
            srcArray: self.array,
            srcPitch: self.size.width,
            srcHeight: self.size.height,
            dstHost: host,
            dstDevice: device,
            dstArray: self.array,
            dstPitch: self.size.width,
            dstHeight: self.size.height,
            WidthInBytes: self.size.width,
            Height: self.size.height,
            Depth: self.size.depth,
            ..Default::default()
        }
    }

    fn read(&mut self) -> &[u8] {
        if self.kind != HOST {
            self.bytes.fill(0);
            let download = CUDA_MEMCPY3D {
                srcMemoryType: self.kind,
                dstMemoryType: HOST,
                ..self.whole()
            };
            // SAFETY: `bytes` is as large as the memory that it mirrors.
            unsafe { check!(cuMemcpy3D(&download)) };
        }
        &self.bytes
    }
}

impl Drop for Side {
    fn drop(&mut self) {
        if self.kind == ARRAY {
            // SAFETY: nothing else refers to the array.
            let _ = unsafe { cuArrayDestroy(self.array) };
        }
    }
}

/// The fields that the memory types do not select are filled too: the check says that the driver
/// ignores them.
fn params(src: &mut Side, dst: &mut Side, bytes: Extent) -> CUDA_MEMCPY3D {
    let from = src.whole();
    CUDA_MEMCPY3D {
        srcXInBytes: src.pos.x,
        srcY: src.pos.y,
        srcZ: src.pos.z,
        srcMemoryType: src.kind,
        srcHost: from.srcHost,
        srcDevice: from.srcDevice,
        srcArray: from.srcArray,
        srcPitch: from.srcPitch,
        srcHeight: from.srcHeight,
        dstXInBytes: dst.pos.x,
        dstY: dst.pos.y,
        dstZ: dst.pos.z,
        dstMemoryType: dst.kind,
        WidthInBytes: bytes.width,
        Height: bytes.height,
        Depth: bytes.depth,
        ..dst.whole()
    }
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn random_copies_match_the_checked_copy() {
    const DIRECTIONS: [(CUmemorytype, CUmemorytype); 5] = [
        (HOST, ARRAY),
        (ARRAY, HOST),
        (DEVICE, ARRAY),
        (ARRAY, DEVICE),
        (ARRAY, ARRAY),
    ];
    const COPIES: usize = 500;
    context();
    let mut rng = Rng(4);
    let mut failures = Vec::new();
    for (from, to) in DIRECTIONS.into_iter().cycle().take(COPIES) {
        let element = ELEMENTS[rng.below(ELEMENTS.len())];
        let shape = SHAPES[rng.below(SHAPES.len())];
        let mut length = |axis, most| {
            if axis < shape.0 {
                1 + rng.below(most)
            } else {
                1
            }
        };
        let extent = Extent::new(length(0, 70), length(1, 9), length(2, 4));
        let mut src = Side::new(&mut rng, from, element, shape, extent);
        let mut dst = Side::new(&mut rng, to, element, shape, extent);
        let mut expected = dst.bytes.clone();
        let bytes = Extent {
            width: extent.width * element.2,
            ..extent
        };
        let params = params(&mut src, &mut dst, bytes);
        let copy = check_driver_params(&params, src.allocation, dst.allocation).unwrap();
        copy.run_on_host(&src.bytes, &mut expected).unwrap();

        // SAFETY: the check has accepted the parameters.
        let error = match unsafe { named!(cuMemcpy3D(&params)) } {
            Ok(()) if dst.read() == expected => continue,
            Ok(()) => "wrong bytes".to_owned(),
            Err(error) => error,
        };
        failures.push(format!(
            "{error}: {from:?} to {to:?}, {element:?}, {shape:?}, {copy:?}"
        ));
    }
    let (failed, shown) = (failures.len(), &failures[..failures.len().min(8)]);
    assert!(
        failed == 0,
        "{failed} of {COPIES} failed\n{}",
        shown.join("\n")
    );
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn the_check_and_the_driver_both_refuse_a_step_past_an_array() {
    context();
    let (element, extent) = (ELEMENTS[2], Extent::new(8, 4, 2));
    let mut rng = Rng(5);
    let mut src = Side::new(&mut rng, ARRAY, element, (3, 0), extent);
    let mut dst = Side::new(&mut rng, HOST, element, (3, 0), extent);
    let bytes = Extent::new(32, 4, 2);
    let last = Pos::new(src.size.width - 32, src.size.height - 4, src.size.depth - 2);
    for (x, y, z) in [(0, 0, 0), (4, 0, 0), (0, 1, 0), (0, 0, 1)] {
        src.pos = Pos::new(last.x + x, last.y + y, last.z + z);
        let params = params(&mut src, &mut dst, bytes);
        let checked = check_driver_params(&params, src.allocation, dst.allocation);
        // SAFETY: the box fits the host volume, and the driver knows the array's bounds.
        let made = unsafe { cuMemcpy3D(&params) }.result();
        let fits = src.pos == last;
        assert_eq!(
            (checked.is_ok(), made.is_ok()),
            (fits, fits),
            "{checked:?}, {made:?}"
        );
    }
}
