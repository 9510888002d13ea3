//! Texture and surface objects, used by kernels.

use std::ffi::{CStr, c_void};
use std::ptr::{null, null_mut};

use cuda_sys::driver::*;

use crate::support::{DeviceMemory, context};

const PTX: &str = concat!(include_str!("textures.ptx"), "\0");
const WIDTH: usize = 8;
const HEIGHT: usize = 4;
const ROW: usize = WIDTH * 4;

/// Runs one block of a kernel whose arguments all have 64 bits, and waits for it.
unsafe fn launch(name: &CStr, (x, y): (usize, usize), arguments: &mut [u64]) {
    let mut pointers: Vec<*mut c_void> = arguments
        .iter_mut()
        .map(|argument| (argument as *mut u64).cast())
        .collect();
    let (mut module, mut kernel) = (null_mut(), null_mut());
    // SAFETY: the caller gives the arguments that this kernel takes.
    unsafe {
        check!(cuModuleLoadData(&mut module, PTX.as_ptr().cast()));
        check!(cuModuleGetFunction(&mut kernel, module, name.as_ptr()));
        check!(cuLaunchKernel(
            kernel,
            1,
            1,
            1,
            x as u32,
            y as u32,
            1,
            0,
            null_mut(),
            pointers.as_mut_ptr(),
            null_mut()
        ));
        check!(cuStreamSynchronize(null_mut()));
        check!(cuModuleUnload(module));
    }
}

/// What a texture over `resource` gives at each of `points`.
fn sample(
    resource: &CUDA_RESOURCE_DESC,
    sampling: &CUDA_TEXTURE_DESC,
    points: &[[f32; 2]],
) -> Vec<f32> {
    let (input, output) = (
        DeviceMemory::with(points),
        DeviceMemory::new(points.len() * 4),
    );
    let (mut texture, mut reported) = (0, CUDA_TEXTURE_DESC::default());
    // SAFETY: the resource outlives the texture, and each thread has a point and a value.
    unsafe {
        check!(cuTexObjectCreate(&mut texture, resource, sampling, null()));
        launch(
            c"sample",
            (points.len(), 1),
            &mut [texture, input.address as _, output.address as _],
        );
        check!(cuTexObjectGetTextureDesc(&mut reported, texture));
        check!(cuTexObjectDestroy(texture));
    }
    assert_eq!(reported.filterMode, sampling.filterMode);
    assert_eq!(reported.addressMode[..2], sampling.addressMode[..2]);
    output.read()
}

/// Texel (x, y) is 16 y + 2 x, so that the blend of two neighbours is exact.
fn texels() -> Vec<f32> {
    (0..WIDTH * HEIGHT).map(|at| (2 * at) as f32).collect()
}

fn centres() -> Vec<[f32; 2]> {
    (0..WIDTH * HEIGHT)
        .map(|at| [(at % WIDTH) as f32 + 0.5, (at / WIDTH) as f32 + 0.5])
        .collect()
}

fn sampling(mode: CUaddress_mode) -> CUDA_TEXTURE_DESC {
    CUDA_TEXTURE_DESC {
        addressMode: [mode; 3],
        ..Default::default()
    }
}

fn array_resource(array: CUarray) -> CUDA_RESOURCE_DESC {
    let mut resource = CUDA_RESOURCE_DESC {
        resType: CUresourcetype::CU_RESOURCE_TYPE_ARRAY,
        ..Default::default()
    };
    resource.res.array = CUDA_RESOURCE_DESC_res_array { hArray: array };
    resource
}

/// A copy of `texels` to a destination that is yet to be filled in.
fn upload(texels: &[f32]) -> CUDA_MEMCPY2D {
    CUDA_MEMCPY2D {
        srcMemoryType: CUmemorytype::CU_MEMORYTYPE_HOST,
        srcHost: texels.as_ptr().cast(),
        srcPitch: ROW,
        WidthInBytes: ROW,
        Height: HEIGHT,
        ..Default::default()
    }
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_texture_samples_an_array_in_each_mode() {
    context();
    let (texels, mut array) = (texels(), null_mut());
    let shape = CUDA_ARRAY_DESCRIPTOR {
        Width: WIDTH,
        Height: HEIGHT,
        Format: CUarray_format::CU_AD_FORMAT_FLOAT,
        NumChannels: 1,
    };
    // SAFETY: the array is as large as `texels`.
    unsafe {
        check!(cuArrayCreate(&mut array, &shape));
        check!(cuMemcpy2D(&CUDA_MEMCPY2D {
            dstMemoryType: CUmemorytype::CU_MEMORYTYPE_ARRAY,
            dstArray: array,
            ..upload(&texels)
        }));
    }
    let resource = array_resource(array);

    let clamp = sampling(CUaddress_mode::CU_TR_ADDRESS_MODE_CLAMP);
    assert_eq!(sample(&resource, &clamp, &centres()), texels);
    let outside = [[-3.0, 1.5], [20.0, 20.0]];
    assert_eq!(sample(&resource, &clamp, &outside), [16.0, 62.0]);

    let border = CUDA_TEXTURE_DESC {
        borderColor: [0.25, 0.5, 0.75, 1.0],
        ..sampling(CUaddress_mode::CU_TR_ADDRESS_MODE_BORDER)
    };
    assert_eq!(sample(&resource, &border, &outside), [0.25, 0.25]);

    let blend = CUDA_TEXTURE_DESC {
        filterMode: CUfilter_mode::CU_TR_FILTER_MODE_LINEAR,
        ..clamp
    };
    assert_eq!(
        sample(&resource, &blend, &[[2.0, 0.5], [0.5, 2.0]]),
        [3.0, 24.0]
    );

    let wrap = CUDA_TEXTURE_DESC {
        flags: CU_TRSF_NORMALIZED_COORDINATES,
        ..sampling(CUaddress_mode::CU_TR_ADDRESS_MODE_WRAP)
    };
    // The centre of texel (2, 1), one texture to the right and two down.
    let repeated = [1.0 + 2.5 / 8.0, 2.0 + 1.5 / 4.0];
    assert_eq!(sample(&resource, &wrap, &[repeated]), [20.0]);

    // SAFETY: its textures are gone.
    unsafe { check!(cuArrayDestroy(array)) };
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_texture_samples_pitched_memory() {
    context();
    let (texels, mut address, mut pitch) = (texels(), 0, 0);
    // SAFETY: the allocation has as many rows as `texels`, each at least as wide.
    unsafe {
        check!(cuMemAllocPitch(&mut address, &mut pitch, ROW, HEIGHT, 4));
        check!(cuMemcpy2D(&CUDA_MEMCPY2D {
            dstMemoryType: CUmemorytype::CU_MEMORYTYPE_DEVICE,
            dstDevice: address,
            dstPitch: pitch,
            ..upload(&texels)
        }));
    }
    let mut resource = CUDA_RESOURCE_DESC {
        resType: CUresourcetype::CU_RESOURCE_TYPE_PITCH2D,
        ..Default::default()
    };
    resource.res.pitch2D = CUDA_RESOURCE_DESC_res_pitch2D {
        devPtr: address,
        format: CUarray_format::CU_AD_FORMAT_FLOAT,
        numChannels: 1,
        width: WIDTH,
        height: HEIGHT,
        pitchInBytes: pitch,
    };
    let clamp = sampling(CUaddress_mode::CU_TR_ADDRESS_MODE_CLAMP);
    assert_eq!(sample(&resource, &clamp, &centres()), texels);

    // SAFETY: its texture is gone.
    unsafe { check!(cuMemFree(address)) };
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_kernel_writes_an_array_through_a_surface() {
    context();
    let shape = CUDA_ARRAY3D_DESCRIPTOR {
        Width: WIDTH,
        Height: HEIGHT,
        Depth: 0,
        Format: CUarray_format::CU_AD_FORMAT_UNSIGNED_INT32,
        NumChannels: 1,
        Flags: CUDA_ARRAY3D_SURFACE_LDST,
    };
    let (mut array, mut surface, mut reported) = (null_mut(), 0, CUDA_RESOURCE_DESC::default());
    let mut numbers = [u32::MAX; WIDTH * HEIGHT];
    // SAFETY: there is a thread, and room in `numbers`, for each element. The driver fills the
    // member of the union that the surface was made with.
    unsafe {
        check!(cuArray3DCreate(&mut array, &shape));
        check!(cuSurfObjectCreate(&mut surface, &array_resource(array)));
        check!(cuSurfObjectGetResourceDesc(&mut reported, surface));
        assert_eq!(reported.res.array.hArray, array);
        launch(c"number", (WIDTH, HEIGHT), &mut [surface]);
        check!(cuMemcpy2D(&CUDA_MEMCPY2D {
            srcMemoryType: CUmemorytype::CU_MEMORYTYPE_ARRAY,
            srcArray: array,
            dstMemoryType: CUmemorytype::CU_MEMORYTYPE_HOST,
            dstHost: numbers.as_mut_ptr().cast(),
            dstPitch: ROW,
            WidthInBytes: ROW,
            Height: HEIGHT,
            ..Default::default()
        }));
        check!(cuSurfObjectDestroy(surface));
        check!(cuArrayDestroy(array));
    }
    let expected = std::array::from_fn(|at| (at / WIDTH * 256 + at % WIDTH) as u32);
    assert_eq!(numbers, expected);
}
