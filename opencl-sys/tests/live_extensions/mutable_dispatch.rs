//! Changing a recorded launch.

use std::ffi::c_void;
use std::ptr::{from_ref, null, null_mut};

use opencl_sys::*;

use crate::recording::Recording;
use crate::support::{Setup, answer, check, on_each_platform, only, set_argument};
use crate::{INTEL, setup_on};

/// Coarse-grained SVM that starts as a copy of some values.
struct Shared<'a>(&'a Setup, *mut c_void);

impl<'a> Shared<'a> {
    fn new<T: Copy>(setup: &'a Setup, values: &[T]) -> Self {
        let pointer =
            unsafe { clSVMAlloc(setup.context, CL_MEM_READ_WRITE, size_of_val(values), 0) };
        assert!(!pointer.is_null(), "clSVMAlloc");
        unsafe { copy(setup, pointer, values.as_ptr().cast(), size_of_val(values)) };
        Self(setup, pointer)
    }

    unsafe fn read(&self) -> [u32; 4] {
        let mut values = [0; 4];
        unsafe {
            copy(
                self.0,
                values.as_mut_ptr().cast(),
                self.1,
                size_of_val(&values),
            )
        };
        values
    }
}

impl Drop for Shared<'_> {
    fn drop(&mut self) {
        unsafe { clSVMFree(self.0.context, self.1) }
    }
}

unsafe fn copy(setup: &Setup, to: *mut c_void, from: *const c_void, size: usize) {
    let code =
        unsafe { clEnqueueSVMMemcpy(setup.queue, CL_TRUE, to, from, size, 0, null(), null_mut()) };
    assert_eq!(code, CL_SUCCESS, "clEnqueueSVMMemcpy");
}

fn argument<T>(index: cl_uint, value: &T) -> cl_mutable_dispatch_arg_khr {
    cl_mutable_dispatch_arg_khr {
        arg_index: index,
        arg_size: size_of::<T>(),
        arg_value: from_ref(value).cast(),
    }
}

#[test]
#[ignore = "needs PoCL 7.1 and Intel's CPU runtime"]
fn sizes_and_the_offset_change() {
    on_each_platform(|setup| unsafe {
        let source = c"kernel void sizes(global uint *out) {
            out[get_global_id(0)] += 10 * get_global_size(0) + get_local_size(0);
        }";
        let kernel = setup.kernel(source, c"sizes");
        let out = setup.buffer(&[0u32; 10]);
        set_argument(&kernel, 0, out.0);
        let fields = CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR
            | CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR
            | CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR;
        let (recording, command) = Recording::of_launch(setup, &kernel, 4, fields);
        recording.run();
        assert_eq!(
            setup.read::<u32>(&out, 10),
            [41, 41, 41, 41, 0, 0, 0, 0, 0, 0]
        );

        let change = cl_mutable_dispatch_config_khr {
            command,
            work_dim: 1,
            global_work_offset: &3,
            global_work_size: &6,
            local_work_size: &2,
            ..Default::default()
        };
        assert_eq!(recording.update(&change), CL_SUCCESS);
        recording.run();
        assert_eq!(
            setup.read::<u32>(&out, 10),
            [41, 41, 41, 103, 62, 62, 62, 62, 62, 0]
        );

        let table = KhrCommandBufferMutableDispatch::for_platform(setup.platform).unwrap();
        let query = CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR;
        let size = answer::<usize>("clGetMutableCommandInfoKHR", |size, value, size_ret| {
            table.clGetMutableCommandInfoKHR(command, query, size, value, size_ret)
        });
        assert_eq!(only(size), 6);
    });
}

#[test]
#[ignore = "needs Intel's CPU runtime"]
fn arguments_change() {
    let setup = &setup_on(INTEL);
    let source = c"kernel void scale(global uint *out, uint factor) {
        out[get_global_id(0)] = factor * (get_global_id(0) + 1);
    }";
    let kernel = setup.kernel(source, c"scale");
    let (first, second) = (setup.buffer(&[0u32; 3]), setup.buffer(&[0u32; 3]));
    unsafe {
        set_argument(&kernel, 0, first.0);
        set_argument(&kernel, 1, 2u32);
        let (recording, command) =
            Recording::of_launch(setup, &kernel, 3, CL_MUTABLE_DISPATCH_ARGUMENTS_KHR);
        recording.run();

        // Two, so that the driver steps by the struct's size.
        let arguments = [argument(1, &100u32), argument(0, &second.0)];
        let change = cl_mutable_dispatch_config_khr {
            command,
            num_args: 2,
            arg_list: arguments.as_ptr(),
            ..Default::default()
        };
        assert_eq!(recording.update(&change), CL_SUCCESS);
        recording.run();
    }
    assert_eq!(setup.read::<u32>(&first, 3), [2, 4, 6]);
    assert_eq!(setup.read::<u32>(&second, 3), [100, 200, 300]);
}

#[test]
#[ignore = "needs Intel's CPU runtime"]
fn the_kernel_follows_the_svm_pointers_of_new_exec_info() {
    let setup = &setup_on(INTEL);
    // Neither `from` nor `to` is an argument: only the exec info tells the driver of them.
    let source = c"typedef struct { global uint *from, *to; } Link;
        kernel void follow(global Link *link) {
            link->to[get_global_id(0)] = link->from[get_global_id(0)] + 1;
        }";
    let kernel = setup.kernel(source, c"follow");
    let shared = |values: [u32; 4]| Shared::new(setup, &values);
    let (old_from, old_to) = (shared([1, 2, 3, 4]), shared([0; 4]));
    let (new_from, new_to) = (shared([10, 20, 30, 40]), shared([0; 4]));
    let (old, new) = ([old_from.1, old_to.1], [new_from.1, new_to.1]);
    let (old_link, new_link) = (Shared::new(setup, &old), Shared::new(setup, &new));
    unsafe {
        check!(clSetKernelArgSVMPointer(kernel.0, 0, old_link.1));
        check!(clSetKernelExecInfo(
            kernel.0,
            CL_KERNEL_EXEC_INFO_SVM_PTRS,
            size_of_val(&old),
            old.as_ptr().cast()
        ));
        let fields = CL_MUTABLE_DISPATCH_ARGUMENTS_KHR | CL_MUTABLE_DISPATCH_EXEC_INFO_KHR;
        let (recording, command) = Recording::of_launch(setup, &kernel, 4, fields);
        recording.run();
        assert_eq!((old_to.read(), new_to.read()), ([2, 3, 4, 5], [0; 4]));

        let link = cl_mutable_dispatch_arg_khr {
            arg_value: new_link.1,
            ..Default::default()
        };
        let pointers = cl_mutable_dispatch_exec_info_khr {
            param_name: CL_KERNEL_EXEC_INFO_SVM_PTRS,
            param_value_size: size_of_val(&new),
            param_value: new.as_ptr().cast(),
        };
        let update = |infos: &[cl_mutable_dispatch_exec_info_khr]| {
            recording.update(&cl_mutable_dispatch_config_khr {
                command,
                num_svm_args: 1,
                arg_svm_list: &link,
                num_exec_infos: infos.len() as cl_uint,
                exec_info_list: infos.as_ptr(),
                ..Default::default()
            })
        };
        // A CPU reaches the memory even untold, so only a refusal shows that the driver reads
        // the fields, and the second entry, where we put them.
        let mut spoilt = [pointers; 2];
        spoilt[0].param_name = 0;
        spoilt[1].param_value_size -= 1;
        for spoilt in spoilt {
            assert_ne!(update(&[pointers, spoilt]), CL_SUCCESS, "{spoilt:?}");
        }

        assert_eq!(update(&[pointers, pointers]), CL_SUCCESS);
        recording.run();
        assert_eq!(
            (old_to.read(), new_to.read()),
            ([2, 3, 4, 5], [11, 21, 31, 41])
        );
    }
}
