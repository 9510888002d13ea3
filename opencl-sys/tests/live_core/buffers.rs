//! Buffers and their transfers.

use std::ptr::{null, null_mut};
use std::slice;

use opencl_sys::*;

use crate::support::*;

/// Bytes with no short period.
fn pattern(len: usize) -> Vec<u8> {
    (0..len).map(|at| (at % 251) as u8).collect()
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn write_fill_copy_and_read_touch_only_their_ranges() {
    on_each_platform(|cl| unsafe {
        let (first, second) = (cl.buffer(&[0u8; 256]), cl.buffer(&[0xEEu8; 256]));
        let (bytes, fill) = (pattern(100), [1u8, 2, 3, 4]);
        check!(clEnqueueWriteBuffer(
            cl.queue,
            first.0,
            CL_BLOCKING,
            10,
            100,
            bytes.as_ptr().cast(),
            0,
            null(),
            null_mut()
        ));
        check!(clEnqueueFillBuffer(
            cl.queue,
            first.0,
            fill.as_ptr().cast(),
            4,
            120,
            16,
            0,
            null(),
            null_mut()
        ));
        check!(clEnqueueCopyBuffer(
            cl.queue,
            first.0,
            second.0,
            5,
            50,
            140,
            0,
            null(),
            null_mut()
        ));

        let mut model = [0; 256];
        model[10..110].copy_from_slice(&bytes);
        model[120..136].copy_from_slice(&fill.repeat(4));
        let mut expected = [0xEE; 256];
        expected[50..190].copy_from_slice(&model[5..145]);
        assert_eq!(cl.read::<u8>(&second, 256), expected);

        let mut part = [0u8; 30];
        let start = part.as_mut_ptr().cast();
        check!(clEnqueueReadBuffer(
            cl.queue,
            second.0,
            CL_BLOCKING,
            45,
            30,
            start,
            0,
            null(),
            null_mut()
        ));
        assert_eq!(part, expected[45..75]);
        let past_the_end = clEnqueueReadBuffer(
            cl.queue,
            second.0,
            CL_BLOCKING,
            227,
            30,
            start,
            0,
            null(),
            null_mut(),
        );
        assert_eq!(past_the_end, CL_INVALID_VALUE);
    });
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn a_mapping_shows_and_changes_the_contents() {
    on_each_platform(|cl| unsafe {
        let mut expected = pattern(4096);
        let buffer = cl.buffer(&expected);
        let access = CL_MAP_READ | CL_MAP_WRITE;
        let start = create!(clEnqueueMapBuffer(
            cl.queue,
            buffer.0,
            CL_BLOCKING,
            access,
            1024,
            100,
            0,
            null(),
            null_mut()
        ));
        let mapped = slice::from_raw_parts_mut(start.cast::<u8>(), 100);
        assert_eq!(mapped, &expected[1024..1124]);
        mapped.reverse();
        check!(clEnqueueUnmapMemObject(
            cl.queue,
            buffer.0,
            start,
            0,
            null(),
            null_mut()
        ));
        expected[1024..1124].reverse();
        assert_eq!(cl.read::<u8>(&buffer, 4096), expected);
    });
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn a_sub_buffer_is_a_view_of_its_region() {
    on_each_platform(|cl| unsafe {
        let bits: cl_uint = query!(clGetDeviceInfo(cl.device, CL_DEVICE_MEM_BASE_ADDR_ALIGN));
        let region = cl_buffer_region {
            origin: bits as usize / 8,
            size: 40,
        };
        let bytes = pattern(region.origin * 3);
        let parent = cl.buffer(&bytes);
        let view = create!(clCreateSubBuffer(
            parent.0,
            CL_MEM_READ_WRITE,
            CL_BUFFER_CREATE_TYPE_REGION,
            (&raw const region).cast()
        ));
        let view = Owned(view, clReleaseMemObject);
        let origin: size_t = query!(clGetMemObjectInfo(view.0, CL_MEM_OFFSET));
        let size: size_t = query!(clGetMemObjectInfo(view.0, CL_MEM_SIZE));
        assert_eq!((origin, size), (region.origin, 40));
        assert_eq!(cl.read::<u8>(&view, 40), bytes[origin..][..40]);
    });
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn a_refused_creator_gives_null_and_a_code() {
    on_each_platform(|cl| unsafe {
        let mut code = CL_SUCCESS;
        let buffer = clCreateBuffer(cl.context, CL_MEM_READ_WRITE, 0, null_mut(), &mut code);
        assert_eq!((buffer, code), (null_mut(), CL_INVALID_BUFFER_SIZE));
    });
}

/// With literal arguments, so that it does not depend on `pitched`. Each volume has its own pitches.
#[test]
#[ignore = "needs an OpenCL driver"]
fn a_box_travels_through_the_three_rectangular_copies() {
    on_each_platform(|cl| unsafe {
        let source = pattern(10 * 6 * 4);
        let (first, second) = (cl.buffer(&[0u8; 16 * 5 * 3]), cl.buffer(&[0u8; 12 * 7 * 5]));
        let mut result = [0xEEu8; 9 * 4 * 3];
        let region = [5, 3, 2];
        let [in_source, in_first, in_second, in_result] =
            [[4, 2, 1], [7, 1, 0], [3, 4, 2], [2, 0, 1]];
        check!(clEnqueueWriteBufferRect(
            cl.queue,
            first.0,
            CL_BLOCKING,
            in_first.as_ptr(),
            in_source.as_ptr(),
            region.as_ptr(),
            16,
            16 * 5,
            10,
            10 * 6,
            source.as_ptr().cast(),
            0,
            null(),
            null_mut()
        ));
        check!(clEnqueueCopyBufferRect(
            cl.queue,
            first.0,
            second.0,
            in_first.as_ptr(),
            in_second.as_ptr(),
            region.as_ptr(),
            16,
            16 * 5,
            12,
            12 * 7,
            0,
            null(),
            null_mut()
        ));
        check!(clEnqueueReadBufferRect(
            cl.queue,
            second.0,
            CL_BLOCKING,
            in_second.as_ptr(),
            in_result.as_ptr(),
            region.as_ptr(),
            12,
            12 * 7,
            9,
            9 * 4,
            result.as_mut_ptr().cast(),
            0,
            null(),
            null_mut()
        ));

        let mut expected = [0xEE; 9 * 4 * 3];
        for z in 0..2 {
            for y in 0..3 {
                let row = &source[((1 + z) * 6 + 2 + y) * 10 + 4..][..5];
                expected[((1 + z) * 4 + y) * 9 + 2..][..5].copy_from_slice(row);
            }
        }
        assert_eq!(result, expected);
    });
}
