//! Shared virtual memory, at the coarse grain that every device with any has.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::slice;

use opencl_sys::*;

use crate::support::*;

/// `len` shared values.
struct Shared<'a, T> {
    cl: &'a Setup,
    start: *mut T,
    len: usize,
}

impl<'a, T: Copy> Shared<'a, T> {
    fn new(cl: &'a Setup, len: usize) -> Self {
        unsafe {
            let levels: cl_device_svm_capabilities =
                query!(clGetDeviceInfo(cl.device, CL_DEVICE_SVM_CAPABILITIES));
            assert_ne!(
                levels & CL_DEVICE_SVM_COARSE_GRAIN_BUFFER,
                0,
                "the device has no SVM"
            );
            let start = clSVMAlloc(cl.context, CL_MEM_READ_WRITE, len * size_of::<T>(), 0);
            assert!(!start.is_null(), "clSVMAlloc");
            Self {
                cl,
                start: start.cast(),
                len,
            }
        }
    }

    fn address(&self) -> *mut c_void {
        self.start.cast()
    }

    fn mapped<R>(&self, access: impl FnOnce(&mut [T]) -> R) -> R {
        let (queue, size) = (self.cl.queue, self.len * size_of::<T>());
        unsafe {
            check!(clEnqueueSVMMap(
                queue,
                CL_BLOCKING,
                CL_MAP_READ | CL_MAP_WRITE,
                self.address(),
                size,
                0,
                null(),
                null_mut()
            ));
            let result = access(slice::from_raw_parts_mut(self.start, self.len));
            check!(clEnqueueSVMUnmap(
                queue,
                self.address(),
                0,
                null(),
                null_mut()
            ));
            result
        }
    }
}

impl<T> Drop for Shared<'_, T> {
    fn drop(&mut self) {
        unsafe {
            clFinish(self.cl.queue);
            clSVMFree(self.cl.context, self.start.cast());
        }
    }
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn shared_memory_is_filled_and_copied() {
    on_each_platform(|cl| unsafe {
        let shared = Shared::<cl_uint>::new(cl, 64);
        let (fill, values): (cl_uint, [cl_uint; 3]) = (0xABCD, [1, 2, 3]);
        check!(clEnqueueSVMMemFill(
            cl.queue,
            shared.address(),
            (&raw const fill).cast(),
            4,
            256,
            0,
            null(),
            null_mut()
        ));
        check!(clEnqueueSVMMemcpy(
            cl.queue,
            CL_BLOCKING,
            shared.start.add(10).cast(),
            values.as_ptr().cast(),
            12,
            0,
            null(),
            null_mut()
        ));
        let mut expected = [fill; 64];
        expected[10..13].copy_from_slice(&values);
        assert_eq!(shared.mapped(|all| all.to_vec()), expected);
    });
}

#[test]
#[ignore = "needs an OpenCL driver"]
fn a_kernel_follows_pointers_that_the_host_stored() {
    on_each_platform(|cl| unsafe {
        let kernel = cl.kernel(
            c"kernel void follow(global const ulong *links) {
                size_t at = get_global_id(0);
                *(global uint *)links[at] += 100 * at;
            }",
            c"follow",
        );
        let (links, targets) = (
            Shared::<cl_ulong>::new(cl, 4),
            Shared::<cl_uint>::new(cl, 4),
        );
        targets.mapped(|values| values.copy_from_slice(&[1, 2, 3, 4]));
        let reversed = [3, 2, 1, 0].map(|at| targets.start.add(at) as cl_ulong);
        links.mapped(|addresses| addresses.copy_from_slice(&reversed));

        let followed = [targets.address()];
        check!(clSetKernelArgSVMPointer(kernel.0, 0, links.address()));
        check!(clSetKernelExecInfo(
            kernel.0,
            CL_KERNEL_EXEC_INFO_SVM_PTRS,
            size_of_val(&followed),
            followed.as_ptr().cast()
        ));
        cl.launch(&kernel, &[4]);
        assert_eq!(targets.mapped(|values| values.to_vec()), [301, 202, 103, 4]);
    });
}
