//! The kernels of `kernels.ptx`, and what they must compute.

use std::ffi::{CStr, c_uint, c_void};
use std::ptr::null_mut;

use cuda_sys::driver::*;

use crate::support::DeviceMemory;

pub const PTX: &str = concat!(include_str!("kernels.ptx"), "\0");

/// The words that a [`Step`] changes: no multiple of a block.
const COUNT: u32 = 1000;
pub const THREADS: c_uint = 128;
pub const BLOCKS: c_uint = COUNT.div_ceil(THREADS);

/// Loads a kernel into the current context, for as long as that lasts.
pub fn kernel(ptx: &str, name: &CStr) -> CUfunction {
    assert!(ptx.ends_with('\0'));
    let (mut module, mut function) = (null_mut(), null_mut());
    // SAFETY: both strings are terminated, and the outputs are locals.
    unsafe {
        check!(cuModuleLoadData(&mut module, ptx.as_ptr().cast()));
        check!(cuModuleGetFunction(&mut function, module, name.as_ptr()));
    }
    function
}

/// One word for each thread of a step, so that the last few must stay as they are.
pub fn words() -> Vec<u32> {
    (0..BLOCKS * THREADS)
        .map(|i| i.wrapping_mul(0x9e37_79b9))
        .collect()
}

/// What [`words`] become after `steps`.
pub fn words_after(steps: &[Step]) -> Vec<u32> {
    let mut words = words();
    for step in steps {
        for word in &mut words[..COUNT as usize] {
            *word = word.wrapping_mul(step.factor).wrapping_add(step.term);
        }
    }
    words
}

/// The arguments of the kernel `step`, laid out as it expects them.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Step {
    words: CUdeviceptr,
    count: u32,
    factor: u32,
    term: u32,
}

impl Step {
    /// The bytes of the arguments, without the struct's padding.
    pub const PACKED_LEN: usize = 20;

    /// `memory` holds [`words`].
    pub fn new(memory: &DeviceMemory, factor: u32, term: u32) -> Self {
        Self {
            words: memory.address,
            count: COUNT,
            factor,
            term,
        }
    }

    pub fn pointers(&mut self) -> [*mut c_void; 4] {
        [
            (&raw mut self.words).cast(),
            (&raw mut self.count).cast(),
            (&raw mut self.factor).cast(),
            (&raw mut self.term).cast(),
        ]
    }

    /// # Safety
    /// `function` is the kernel `step`, `stream` is live, and the memory outlives the launch.
    pub unsafe fn launch(mut self, function: CUfunction, stream: CUstream) {
        let mut pointers = self.pointers();
        // SAFETY: the caller's promise.
        unsafe {
            check!(cuLaunchKernel(
                function,
                BLOCKS,
                1,
                1,
                THREADS,
                1,
                1,
                0,
                stream,
                pointers.as_mut_ptr(),
                null_mut()
            ));
        }
    }
}
