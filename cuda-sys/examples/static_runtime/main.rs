//! Launches a kernel that nvcc compiled, through the statically linked runtime.
//!
//! It is a static library, so that building it needs no toolkit. nvcc makes the program:
//!
//! ```sh
//! cargo build -p cuda-sys --features linked --example static_runtime
//! nvcc -arch=native -o target/static_runtime cuda-sys/examples/static_runtime/kernel.cu \
//!     target/debug/examples/libstatic_runtime.a
//! target/static_runtime
//! ```
//!
//! `docs/linking.md` shows the other way round, where Cargo runs nvcc.

use std::ffi::{c_int, c_uint, c_void};
use std::ptr::null_mut;

use cuda_sys::runtime::linked::{cudaFree, cudaLaunchKernel, cudaMalloc, cudaMemcpy};
use cuda_sys::runtime::{cudaError_t, cudaMemcpyKind, dim3};

const COUNT: c_uint = 1000;
const THREADS: c_uint = 256;

unsafe extern "C" {
    /// Never called: its address is how the runtime knows the kernel.
    fn square(out: *mut c_uint, count: c_uint);
}

/// Called by `main` in `kernel.cu`, and returns the exit status.
#[unsafe(no_mangle)]
extern "C" fn run_in_rust() -> c_int {
    match squares() {
        Ok(squares) if squares.iter().copied().eq((0..COUNT).map(|i| i * i)) => {
            println!("All {COUNT} squares are right.");
            return 0;
        }
        Ok(_) => eprintln!("error: the kernel wrote wrong squares"),
        Err(code) => eprintln!("error: cannot run the kernel on an NVIDIA GPU ({code})"),
    }
    1
}

fn squares() -> Result<Vec<c_uint>, cudaError_t> {
    let mut squares = vec![0; COUNT as usize];
    let (mut out, mut count, size) = (null_mut(), COUNT, size_of_val(&squares[..]));
    let [grid, block] = [COUNT.div_ceil(THREADS), THREADS].map(|x| dim3 { x, y: 1, z: 1 });
    // SAFETY: the arguments are the kernel's, both buffers hold `COUNT` numbers, and the copy to
    // the host waits for the kernel.
    unsafe {
        cudaMalloc(&mut out, size).result()?;
        // A launch takes the address of each argument.
        let mut arguments: [*mut c_void; 2] = [(&raw mut out).cast(), (&raw mut count).cast()];
        let kernel = square as *const c_void;
        cudaLaunchKernel(kernel, grid, block, arguments.as_mut_ptr(), 0, null_mut()).result()?;
        let kind = cudaMemcpyKind::cudaMemcpyDeviceToHost;
        cudaMemcpy(squares.as_mut_ptr().cast(), out, size, kind).result()?;
        cudaFree(out).result()?;
    }
    Ok(squares)
}
