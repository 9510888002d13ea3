//! What every topic needs: the runtime of this run, a stream and device memory.

use std::ffi::c_void;
use std::ptr::null_mut;

use cuda_sys::runtime::*;

/// Evaluates the block with the names of the loaded major's module in scope.
macro_rules! in_loaded_major {
    ($block:block) => {
        match $crate::support::start() {
            12 => {
                use cuda_sys::runtime::v12::*;
                $block
            }
            _ => {
                use cuda_sys::runtime::v13::*;
                $block
            }
        }
    };
}

/// Gives this thread the first device, and returns the runtime's major version.
pub fn start() -> u32 {
    load().unwrap();
    let version = loaded().unwrap().version().unwrap();
    let expected = std::env::var("LIVE_VERSION").expect("run `cargo xtask test-gpu`");
    assert_eq!(version.to_string(), expected);
    // SAFETY: it takes no pointer.
    unsafe { check!(cudaSetDevice(0)) };
    version.major
}

pub struct Stream(pub cudaStream_t);

impl Stream {
    /// It waits for earlier work on the default stream, and later work there waits for it.
    pub fn new() -> Self {
        let mut stream = null_mut();
        // SAFETY: the output is a local.
        unsafe { check!(cudaStreamCreate(&mut stream)) };
        Self(stream)
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // SAFETY: the stream is live, and not used again.
        let _ = unsafe { cudaStreamDestroy(self.0) };
    }
}

pub struct DeviceMemory {
    pub address: *mut c_void,
    pub len: usize,
}

impl DeviceMemory {
    pub fn try_holding(bytes: &[u8]) -> Result<Self, String> {
        let (address, len, kind) = (
            null_mut(),
            bytes.len(),
            cudaMemcpyKind::cudaMemcpyHostToDevice,
        );
        let mut memory = Self { address, len };
        // SAFETY: the new allocation is as long as `bytes`.
        unsafe {
            named!(cudaMalloc(&mut memory.address, len))?;
            named!(cudaMemcpy(memory.address, bytes.as_ptr().cast(), len, kind))?;
            // From pageable memory the copy may still be under way.
            named!(cudaDeviceSynchronize())?;
        }
        Ok(memory)
    }

    pub fn zeroed(len: usize) -> Self {
        Self::try_holding(&vec![0; len]).unwrap()
    }

    /// The contents, once every blocking stream is idle.
    pub fn try_read(&self) -> Result<Vec<u8>, String> {
        let (mut bytes, kind) = (vec![0_u8; self.len], cudaMemcpyKind::cudaMemcpyDeviceToHost);
        // SAFETY: both are `len` bytes long, and a copy to the host blocks.
        unsafe {
            named!(cudaMemcpy(
                bytes.as_mut_ptr().cast(),
                self.address,
                self.len,
                kind
            ))?
        };
        Ok(bytes)
    }

    pub fn read(&self) -> Vec<u8> {
        self.try_read().unwrap()
    }
}

impl Drop for DeviceMemory {
    fn drop(&mut self) {
        // SAFETY: `cudaMalloc` gave the address, and freeing waits for work that uses it.
        let _ = unsafe { cudaFree(self.address) };
    }
}
