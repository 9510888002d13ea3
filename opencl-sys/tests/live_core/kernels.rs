//! Building and running kernels.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use opencl_sys::*;

use crate::support::*;

const SCALE: &CStr = c"
    kernel void scale(global uint *values, uint factor) { values[get_global_id(0)] *= factor; }";

/// Runs a `scale` kernel, and checks that it multiplies by `factor` times `built_in`.
fn check_scale(cl: &Setup, kernel: &Owned, built_in: cl_uint) {
    let values: Vec<cl_uint> = (0..1000).collect();
    let buffer = cl.buffer(&values);
    unsafe {
        set_argument(kernel, 0, buffer.0);
        set_argument(kernel, 1, 7 as cl_uint);
        cl.launch(kernel, &[values.len()]);
    }
    let expected: Vec<cl_uint> = values.iter().map(|value| value * 7 * built_in).collect();
    assert_eq!(cl.read::<cl_uint>(&buffer, values.len()), expected);
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn a_kernel_runs_from_source_and_from_its_binary() {
    on_each_platform(|cl| unsafe {
        let program = cl.source(SCALE);
        cl.build(&program, c"");
        check_scale(cl, &kernel_of(&program, c"scale"), 1);

        let size: size_t = query!(clGetProgramInfo(program.0, CL_PROGRAM_BINARY_SIZES));
        let mut binary = vec![0u8; size];
        let mut starts = [binary.as_mut_ptr()];
        let (list_size, list) = (size_of_val(&starts), starts.as_mut_ptr().cast());
        check!(clGetProgramInfo(
            program.0,
            CL_PROGRAM_BINARIES,
            list_size,
            list,
            null_mut()
        ));

        let mut status = 1;
        let reloaded = create!(clCreateProgramWithBinary(
            cl.context,
            1,
            &cl.device,
            &size,
            &mut binary.as_ptr(),
            &mut status
        ));
        let reloaded = Owned(reloaded, clReleaseProgram);
        assert_eq!(status, CL_SUCCESS);
        cl.build(&reloaded, c"");
        check_scale(cl, &kernel_of(&reloaded, c"scale"), 1);
    });
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn programs_compile_against_a_header_and_link() {
    on_each_platform(|cl| unsafe {
        let header = cl.source(c"uint tripled(uint value);\n");
        let library = cl.source(c"uint tripled(uint value) { return 3 * value; }");
        let user = cl.source(
            c"#include \"tripled.h\"
            kernel void scale(global uint *values, uint factor) {
                values[get_global_id(0)] *= tripled(factor);
            }",
        );
        for program in [&library, &user] {
            let mut name = c"tripled.h".as_ptr();
            let code = clCompileProgram(
                program.0,
                1,
                &cl.device,
                null(),
                1,
                &header.0,
                &mut name,
                None,
                null_mut(),
            );
            assert_eq!(
                code,
                CL_SUCCESS,
                "clCompileProgram: {}",
                cl.build_log(program)
            );
        }
        let parts = [library.0, user.0];
        let linked = create!(clLinkProgram(
            cl.context,
            1,
            &cl.device,
            null(),
            2,
            parts.as_ptr(),
            None,
            null_mut()
        ));
        let linked = Owned(linked, clReleaseProgram);
        check_scale(cl, &kernel_of(&linked, c"scale"), 3);
    });
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn a_failed_build_has_a_log() {
    on_each_platform(|cl| unsafe {
        let program = cl.source(c"kernel void broken(global int *out) { *out = no_such_name; }");
        let code = clBuildProgram(program.0, 0, null(), null(), None, null_mut());
        assert_eq!(code, CL_BUILD_PROGRAM_FAILURE);
        let status: cl_build_status = query!(clGetProgramBuildInfo(
            program.0,
            cl.device,
            CL_PROGRAM_BUILD_STATUS
        ));
        assert_eq!(status, CL_BUILD_ERROR);
        let log = cl.build_log(&program);
        assert!(log.contains("no_such_name"), "{log}");
    });
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn offset_global_size_and_local_size_each_arrive() {
    on_each_platform(|cl| unsafe {
        let kernel = cl.kernel(
            c"kernel void describe(global uint *out, local uint *scratch) {
                if (get_local_id(0) == 1 && get_local_id(1) == 0) scratch[0] = get_work_dim();
                barrier(CLK_LOCAL_MEM_FENCE);
                if (get_global_id(0) != get_global_offset(0)) return;
                if (get_global_id(1) != get_global_offset(1)) return;
                for (uint axis = 0; axis < 2; axis++) {
                    out[axis] = get_global_offset(axis);
                    out[2 + axis] = get_global_size(axis);
                    out[4 + axis] = get_local_size(axis);
                }
                out[6] = scratch[0];
            }",
            c"describe",
        );
        let out = cl.buffer::<cl_uint>(&[0; 7]);
        set_argument(&kernel, 0, out.0);
        check!(clSetKernelArg(kernel.0, 1, size_of::<cl_uint>(), null()));
        let [offset, global, local] = [[5, 7], [12, 9], [4, 3]];
        check!(clEnqueueNDRangeKernel(
            cl.queue,
            kernel.0,
            2,
            offset.as_ptr(),
            global.as_ptr(),
            local.as_ptr(),
            0,
            null(),
            null_mut()
        ));
        assert_eq!(cl.read::<cl_uint>(&out, 7), [5, 7, 12, 9, 4, 3, 2]);
    });
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn vectors_lie_where_a_kernel_expects_them() {
    /// Each `_pad` would let a vector with too little alignment slide forward.
    #[derive(Clone, Copy, Default)]
    #[repr(C)]
    struct Mixed {
        _pad0: cl_char,
        small: cl_uchar2,
        _pad1: cl_char,
        three: cl_float3,
        _pad2: cl_char,
        wide: cl_long8,
    }
    on_each_platform(|cl| unsafe {
        let kernel = cl.kernel(
            c"typedef struct { char a; uchar2 small; char b; float3 three; char c; long8 wide; } Mixed;
            kernel void unpack(global const Mixed *mixed, int4 by_value, global long *out) {
                out[0] = sizeof(Mixed);
                out[1] = mixed[1].small.y;
                out[2] = mixed[1].three.z;
                out[3] = mixed[1].wide.s7;
                out[4] = by_value.w;
            }",
            c"unpack",
        );
        let mut mixed = [Mixed::default(); 2];
        mixed[1].small.s[1] = 11;
        mixed[1].three.s[2] = 22.0;
        mixed[1].wide.s[7] = -33;
        let (mixed, out) = (cl.buffer(&mixed), cl.buffer::<cl_long>(&[0; 5]));
        set_argument(&kernel, 0, mixed.0);
        set_argument(&kernel, 1, cl_int4 { s: [1, 2, 3, 44] });
        set_argument(&kernel, 2, out.0);
        cl.launch(&kernel, &[1]);
        let size = size_of::<Mixed>() as cl_long;
        assert_eq!(cl.read::<cl_long>(&out, 5), [size, 11, 22, -33, 44]);
    });
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn a_kernel_reads_each_half_as_we_do() {
    on_each_platform(|cl| unsafe {
        let kernel = cl.kernel(
            c"kernel void widen(global const half *halves, global float *floats) {
                floats[get_global_id(0)] = vload_half(get_global_id(0), halves);
            }",
            c"widen",
        );
        let halves: Vec<cl_half> = (0..=u16::MAX).collect();
        let (input, output) = (cl.buffer(&halves), cl.buffer(&vec![0f32; halves.len()]));
        set_argument(&kernel, 0, input.0);
        set_argument(&kernel, 1, output.0);
        cl.launch(&kernel, &[halves.len()]);
        for (&half, theirs) in halves.iter().zip(cl.read::<f32>(&output, halves.len())) {
            let ours = cl_half_to_float(half);
            let agree = ours.to_bits() == theirs.to_bits() || ours.is_nan() && theirs.is_nan();
            assert!(agree, "{half:#x} is {ours} here and {theirs} there");
        }
    });
}
