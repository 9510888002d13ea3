//! What every topic needs: a context and device memory.

use std::ptr::null_mut;

use cuda_sys::driver::*;

/// Makes the primary context of device 0 current on this thread. It lasts as long as the process.
pub fn context() -> CUcontext {
    load().unwrap();
    let mut context = null_mut();
    // SAFETY: the output is a local.
    unsafe {
        check!(cuInit(0));
        check!(cuDevicePrimaryCtxRetain(&mut context, 0));
        check!(cuCtxSetCurrent(context));
    }
    context
}

/// Numbers, and arrays of them: types with no padding, for which any bytes are a value.
pub trait Plain: Copy + Default {}

impl Plain for u8 {}
impl Plain for u16 {}
impl Plain for u32 {}
impl Plain for u64 {}
impl Plain for f32 {}
impl<T: Plain, const N: usize> Plain for [T; N] where Self: Default {}

/// An allocation in the current context.
pub struct DeviceMemory {
    pub address: CUdeviceptr,
    len: usize,
}

impl DeviceMemory {
    /// `len` bytes that hold anything.
    pub fn new(len: usize) -> Self {
        let mut address = 0;
        // SAFETY: the output is a local.
        unsafe { check!(cuMemAlloc(&mut address, len)) };
        Self { address, len }
    }

    /// A copy of `values`, which any stream may use at once.
    pub fn with<T: Plain>(values: &[T]) -> Self {
        let memory = Self::new(size_of_val(values));
        // SAFETY: both sides have `len` bytes.
        unsafe {
            check!(cuMemcpyHtoD(
                memory.address,
                values.as_ptr().cast(),
                memory.len
            ));
            // A copy from pageable memory may return before its bytes have arrived.
            check!(cuStreamSynchronize(null_mut()));
        }
        memory
    }

    /// The contents, after the work of all blocking streams.
    pub fn read<T: Plain>(&self) -> Vec<T> {
        let mut values = vec![T::default(); self.len / size_of::<T>()];
        let len = size_of_val(values.as_slice());
        // SAFETY: both sides have `len` bytes, and any bytes are a `T`.
        unsafe { check!(cuMemcpyDtoH(values.as_mut_ptr().cast(), self.address, len)) };
        values
    }
}

impl Drop for DeviceMemory {
    fn drop(&mut self) {
        // SAFETY: this value owns the allocation.
        let freed = unsafe { named!(cuMemFree(self.address)) };
        // A second panic would abort every other test.
        if !std::thread::panicking() {
            freed.unwrap();
        }
    }
}
