//! A program with no `std` and no allocator, which calls the driver through `load_with`. It exits
//! with what the call returns.

#![no_std]
#![no_main]

use core::ffi::{CStr, c_int, c_void};

use cuda_sys::driver;

// Only to start and end the process.
#[link(name = "c")]
unsafe extern "C" {
    safe fn abort() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    abort()
}

/// The prebuilt `core` refers to it, though nothing unwinds.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}

extern "system" fn double(flags: u32) -> u32 {
    2 * flags
}

fn resolve(name: &CStr) -> *mut c_void {
    if name == c"cuInit" {
        double as *mut c_void
    } else {
        core::ptr::null_mut()
    }
}

#[unsafe(no_mangle)]
extern "C" fn main() -> c_int {
    // SAFETY: `double` has the signature of `cuInit`.
    unsafe {
        driver::load_with(resolve).unwrap();
        assert!(!driver::is_available("cuMemAlloc_v2"));
        driver::cuInit(21).0 as c_int
    }
}
