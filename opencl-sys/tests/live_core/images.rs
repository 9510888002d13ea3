//! Images and samplers.

use std::ptr::{null, null_mut};
use std::slice;

use opencl_sys::*;

use crate::support::*;

type Pixel = [u8; 4];

/// One of the formats that every device with images has.
const FORMAT: cl_image_format = cl_image_format {
    image_channel_order: CL_RGBA,
    image_channel_data_type: CL_UNSIGNED_INT8,
};

/// Pixels that hold their own coordinates.
fn pixels([width, height, depth]: [usize; 3]) -> Vec<Pixel> {
    let pixel = |at| [at % width, at / width % height, at / width / height, 9].map(|n| n as u8);
    (0..width * height * depth).map(pixel).collect()
}

/// An image of [`pixels`]; a 2D one if its depth is 1.
fn image(cl: &Setup, size @ [width, height, depth]: [usize; 3]) -> Owned {
    let description = cl_image_desc {
        image_type: if depth == 1 {
            CL_MEM_OBJECT_IMAGE2D
        } else {
            CL_MEM_OBJECT_IMAGE3D
        },
        image_width: width,
        image_height: height,
        image_depth: depth,
        ..Default::default()
    };
    let mut pixels = pixels(size);
    let start = pixels.as_mut_ptr().cast();
    let image = unsafe {
        create!(clCreateImage(
            cl.context,
            CL_MEM_COPY_HOST_PTR,
            &FORMAT,
            &description,
            start
        ))
    };
    Owned(image, clReleaseMemObject)
}

fn read_image(cl: &Setup, image: &Owned, size: [usize; 3]) -> Vec<Pixel> {
    let mut pixels = vec![[0; 4]; size.iter().product()];
    let start = pixels.as_mut_ptr().cast();
    unsafe {
        check!(clEnqueueReadImage(
            cl.queue,
            image.0,
            CL_BLOCKING,
            [0; 3].as_ptr(),
            size.as_ptr(),
            0,
            0,
            start,
            0,
            null(),
            null_mut()
        ));
    }
    pixels
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn an_image_has_the_format_and_size_of_its_description() {
    on_each_platform(|cl| unsafe {
        let size = [7, 5, 3];
        let image = image(cl, size);
        let sizes = [
            CL_IMAGE_WIDTH,
            CL_IMAGE_HEIGHT,
            CL_IMAGE_DEPTH,
            CL_IMAGE_ELEMENT_SIZE,
        ]
        .map(|name| -> size_t { query!(clGetImageInfo(image.0, name)) });
        assert_eq!(sizes, [7, 5, 3, 4]);
        let format: cl_image_format = query!(clGetImageInfo(image.0, CL_IMAGE_FORMAT));
        assert_eq!(format.image_channel_order, CL_RGBA);
        assert_eq!(format.image_channel_data_type, CL_UNSIGNED_INT8);
        assert_eq!(read_image(cl, &image, size), pixels(size));
    });
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn a_kernel_samples_one_image_into_another() {
    on_each_platform(|cl| unsafe {
        let kernel = cl.kernel(
            c"kernel void shift(read_only image2d_t from, sampler_t sampler, write_only image2d_t to) {
                int2 at = (int2)(get_global_id(0), get_global_id(1));
                write_imageui(to, at, read_imageui(from, sampler, at + (int2)(2, -1)));
            }",
            c"shift",
        );
        let properties = [
            CL_SAMPLER_NORMALIZED_COORDS,
            CL_FALSE,
            CL_SAMPLER_ADDRESSING_MODE,
            CL_ADDRESS_CLAMP_TO_EDGE,
            0,
        ]
        .map(cl_sampler_properties::from);
        let sampler = create!(clCreateSamplerWithProperties(
            cl.context,
            properties.as_ptr()
        ));
        let sampler = Owned(sampler, clReleaseSampler);
        let size = [8, 6, 1];
        let (from, to) = (image(cl, size), image(cl, size));
        set_argument(&kernel, 0, from.0);
        set_argument(&kernel, 1, sampler.0);
        set_argument(&kernel, 2, to.0);
        cl.launch(&kernel, &size[..2]);

        let shifted = |[x, y, z, alpha]: Pixel| [(x + 2).min(7), y.saturating_sub(1), z, alpha];
        let expected: Vec<Pixel> = pixels(size).into_iter().map(shifted).collect();
        assert_eq!(read_image(cl, &to, size), expected);
    });
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn boxes_of_pixels_are_written_filled_copied_and_mapped() {
    on_each_platform(|cl| unsafe {
        let size = [8, 6, 1];
        let (from, to) = (image(cl, size), image(cl, size));
        let between = cl.buffer::<Pixel>(&[[0; 4]; 8]);
        let two_by_two = [2, 2, 1].as_ptr();
        let mut expected = pixels(size);
        let mut expect = |x: usize, y: usize, [a, b, c, d]: [Pixel; 4]| {
            expected[y * 8 + x..][..2].copy_from_slice(&[a, b]);
            expected[(y + 1) * 8 + x..][..2].copy_from_slice(&[c, d]);
        };

        let rows_of_three: [Pixel; 6] = [[1; 4], [2; 4], [0; 4], [3; 4], [4; 4], [0; 4]];
        check!(clEnqueueWriteImage(
            cl.queue,
            to.0,
            CL_BLOCKING,
            [0, 0, 0].as_ptr(),
            two_by_two,
            12,
            0,
            rows_of_three.as_ptr().cast(),
            0,
            null(),
            null_mut()
        ));
        expect(0, 0, [[1; 4], [2; 4], [3; 4], [4; 4]]);

        let colour = cl_uint4 {
            s: [10, 20, 30, 40],
        };
        check!(clEnqueueFillImage(
            cl.queue,
            to.0,
            (&raw const colour).cast(),
            [3, 1, 0].as_ptr(),
            two_by_two,
            0,
            null(),
            null_mut()
        ));
        expect(3, 1, [[10, 20, 30, 40]; 4]);

        let at_6_4 = [[6, 4, 0, 9], [7, 4, 0, 9], [6, 5, 0, 9], [7, 5, 0, 9]];
        check!(clEnqueueCopyImage(
            cl.queue,
            from.0,
            to.0,
            [6, 4, 0].as_ptr(),
            [1, 3, 0].as_ptr(),
            two_by_two,
            0,
            null(),
            null_mut()
        ));
        expect(1, 3, at_6_4);

        check!(clEnqueueCopyImageToBuffer(
            cl.queue,
            from.0,
            between.0,
            [6, 4, 0].as_ptr(),
            two_by_two,
            16,
            0,
            null(),
            null_mut()
        ));
        check!(clEnqueueCopyBufferToImage(
            cl.queue,
            between.0,
            to.0,
            16,
            [5, 2, 0].as_ptr(),
            two_by_two,
            0,
            null(),
            null_mut()
        ));
        expect(5, 2, at_6_4);

        let mut pitch = 0;
        let start = create!(clEnqueueMapImage(
            cl.queue,
            to.0,
            CL_BLOCKING,
            CL_MAP_READ,
            [0; 3].as_ptr(),
            size.as_ptr(),
            &mut pitch,
            null_mut(),
            0,
            null(),
            null_mut()
        ));
        let row = |y: usize| slice::from_raw_parts(start.byte_add(y * pitch).cast::<Pixel>(), 8);
        let mapped: Vec<Pixel> = (0..6).flat_map(row).copied().collect();
        check!(clEnqueueUnmapMemObject(
            cl.queue,
            to.0,
            start,
            0,
            null(),
            null_mut()
        ));
        cl.finish();
        assert_eq!(mapped, expected);
    });
}
