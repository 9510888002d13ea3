//! What the tests on real OpenCL drivers share: checked calls, queries, and a [`Setup`] on each
//! device. Include it as `#[path = "../support/mod.rs"] mod support;`.

// Each test crate uses a part of this file.
#![allow(dead_code, unused_macros, unused_imports)]

use std::ffi::{CStr, c_void};
use std::panic::{self, AssertUnwindSafe};
use std::ptr::{null, null_mut};
use std::sync::{Mutex, PoisonError};

use opencl_sys::*;

/// Makes a call that returns a code, and panics with the function's name unless it succeeds.
macro_rules! check {
    ($function:ident($($argument:expr),* $(,)?)) => {
        assert_eq!($function($($argument),*), opencl_sys::CL_SUCCESS, stringify!($function))
    };
}

/// Makes a call whose last argument is `errcode_ret`, which is left out, and gives the result.
macro_rules! create {
    ($function:ident($($argument:expr),* $(,)?)) => {{
        let mut code = 1;
        let created = $function($($argument,)* &mut code);
        assert_eq!(code, opencl_sys::CL_SUCCESS, stringify!($function));
        assert!(!created.is_null(), stringify!($function));
        created
    }};
}

/// Makes a query whose last three arguments are left out, and gives its answer as a `Vec`.
macro_rules! query_list {
    ($function:ident($($argument:expr),* $(,)?)) => {
        $crate::support::answer(stringify!($function), |size, value, size_ret| {
            $function($($argument,)* size, value, size_ret)
        })
    };
}

/// [`query_list!`] for one value, whose type must have exactly the size of the answer.
macro_rules! query {
    ($($call:tt)*) => { $crate::support::only($crate::support::query_list!($($call)*)) };
}

/// [`query_list!`] for a string.
macro_rules! query_text {
    ($($call:tt)*) => { $crate::support::text($crate::support::query_list!($($call)*)) };
}

pub(crate) use {check, create, query, query_list, query_text};

/// Asks for the size of an answer, and then for the answer.
#[track_caller]
pub fn answer<T: Copy + Default>(
    function: &str,
    ask: impl Fn(size_t, *mut c_void, *mut size_t) -> cl_int,
) -> Vec<T> {
    let mut size = 0;
    assert_eq!(ask(0, null_mut(), &mut size), CL_SUCCESS, "{function}");
    assert_eq!(size % size_of::<T>(), 0, "{function} gives {size} bytes");
    let mut values = vec![T::default(); size / size_of::<T>()];
    if size != 0 {
        let code = ask(size, values.as_mut_ptr().cast(), null_mut());
        assert_eq!(code, CL_SUCCESS, "{function}");
    }
    values
}

#[track_caller]
pub fn only<T: Copy>(values: Vec<T>) -> T {
    assert_eq!(values.len(), 1, "the answer has another type");
    values[0]
}

#[track_caller]
pub fn text(bytes: Vec<u8>) -> String {
    let text = CStr::from_bytes_until_nul(&bytes).expect("a string ends in a NUL");
    text.to_string_lossy().into_owned()
}

/// One reference to an object, which is given up on drop.
pub struct Owned(pub *mut c_void, pub unsafe fn(*mut c_void) -> cl_int);

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: this is the object's own release function, and the reference is ours.
        let code = unsafe { self.1(self.0) };
        assert!(
            code == CL_SUCCESS || std::thread::panicking(),
            "a release gave {code}"
        );
    }
}

/// A context and an in-order, profiling queue on one device.
pub struct Setup {
    pub platform: cl_platform_id,
    pub platform_name: String,
    pub device: cl_device_id,
    pub context: cl_context,
    pub queue: cl_command_queue,
}

/// Whether this is a `gpu_*` test target, which uses GPUs only.
pub fn wants_gpu() -> bool {
    env!("CARGO_CRATE_NAME").starts_with("gpu_")
}

pub fn platforms() -> Vec<cl_platform_id> {
    load().unwrap_or_else(|error| panic!("{error}"));
    let mut count = 0;
    // SAFETY: the list is null, and then as long as is stated.
    unsafe {
        check!(clGetPlatformIDs(0, null_mut(), &mut count));
        let mut platforms = vec![null_mut(); count as usize];
        check!(clGetPlatformIDs(count, platforms.as_mut_ptr(), null_mut()));
        platforms
    }
}

/// A setup on the first device of each platform; in a `gpu_*` target, on each one's first GPU.
/// There is at least one, and two where two drivers have been installed.
pub fn setups() -> Vec<Setup> {
    // PoCL finds no device for one thread while it sets its devices up for another.
    static DISCOVERY: Mutex<()> = Mutex::new(());
    let _alone = DISCOVERY.lock().unwrap_or_else(PoisonError::into_inner);

    let setups: Vec<Setup> = platforms().into_iter().filter_map(Setup::open).collect();
    assert!(
        !setups.is_empty(),
        "no OpenCL platform has a device for this test"
    );
    if std::env::var("LIVE_LIBRARIES").is_ok_and(|set| set == "pocl7-and-intel") {
        assert_eq!(setups.len(), 2, "one of the two drivers did not load");
    }
    setups
}

/// Runs `test` in each of [`setups`], and then fails with the names of those where it panicked.
pub fn on_each_platform(test: impl Fn(&Setup)) {
    let mut failed = Vec::new();
    for setup in setups() {
        println!("on {}", setup.platform_name);
        if panic::catch_unwind(AssertUnwindSafe(|| test(&setup))).is_err() {
            failed.push(setup.platform_name.clone());
        }
    }
    assert!(failed.is_empty(), "failed on {failed:?}");
}

impl Setup {
    fn open(platform: cl_platform_id) -> Option<Self> {
        let kind = if wants_gpu() {
            CL_DEVICE_TYPE_GPU
        } else {
            CL_DEVICE_TYPE_ALL
        };
        let mut device = null_mut();
        // SAFETY: the handles come from the driver, and both lists end in 0.
        unsafe {
            match clGetDeviceIDs(platform, kind, 1, &mut device, null_mut()) {
                CL_DEVICE_NOT_FOUND => return None,
                code => assert_eq!(code, CL_SUCCESS, "clGetDeviceIDs"),
            }
            let properties = [CL_CONTEXT_PLATFORM, platform as isize, 0];
            let context = create!(clCreateContext(
                properties.as_ptr(),
                1,
                &device,
                None,
                null_mut()
            ));
            let properties = [CL_QUEUE_PROPERTIES.into(), CL_QUEUE_PROFILING_ENABLE, 0];
            let queue = create!(clCreateCommandQueueWithProperties(
                context,
                device,
                properties.as_ptr()
            ));
            let platform_name = query_text!(clGetPlatformInfo(platform, CL_PLATFORM_NAME));
            Some(Self {
                platform,
                platform_name,
                device,
                context,
                queue,
            })
        }
    }

    /// A buffer that starts as a copy of `values`.
    pub fn buffer<T: Copy>(&self, values: &[T]) -> Owned {
        let (size, start) = (size_of_val(values), values.as_ptr().cast_mut().cast());
        // SAFETY: with this flag the driver only reads the slice, during the call.
        let buffer = unsafe {
            create!(clCreateBuffer(
                self.context,
                CL_MEM_COPY_HOST_PTR,
                size,
                start
            ))
        };
        Owned(buffer, clReleaseMemObject)
    }

    /// The first `count` values of a buffer, after the queue's earlier commands.
    pub fn read<T: Copy + Default>(&self, buffer: &Owned, count: usize) -> Vec<T> {
        let mut values = vec![T::default(); count];
        let (size, start) = (size_of_val(&values[..]), values.as_mut_ptr().cast());
        // SAFETY: the call blocks, and writes `size` bytes.
        unsafe {
            check!(clEnqueueReadBuffer(
                self.queue,
                buffer.0,
                CL_TRUE,
                0,
                size,
                start,
                0,
                null(),
                null_mut()
            ));
        }
        values
    }

    /// A program that has not been built.
    pub fn source(&self, source: &CStr) -> Owned {
        // SAFETY: there is one piece, and it ends in a NUL.
        let program = unsafe {
            create!(clCreateProgramWithSource(
                self.context,
                1,
                &mut source.as_ptr(),
                null()
            ))
        };
        Owned(program, clReleaseProgram)
    }

    /// Builds `program`, or panics with the compiler's log.
    pub fn build(&self, program: &Owned, options: &CStr) {
        // SAFETY: the handles are live, and with no callback the call blocks.
        let code = unsafe {
            clBuildProgram(
                program.0,
                1,
                &self.device,
                options.as_ptr(),
                None,
                null_mut(),
            )
        };
        assert_eq!(
            code,
            CL_SUCCESS,
            "clBuildProgram: {}",
            self.build_log(program)
        );
    }

    pub fn build_log(&self, program: &Owned) -> String {
        // SAFETY: the handles are live.
        unsafe {
            query_text!(clGetProgramBuildInfo(
                program.0,
                self.device,
                CL_PROGRAM_BUILD_LOG
            ))
        }
    }

    /// Builds `source`, and gives its kernel `name`.
    pub fn kernel(&self, source: &CStr, name: &CStr) -> Owned {
        let program = self.source(source);
        self.build(&program, c"");
        kernel_of(&program, name)
    }

    /// Queues a launch over a range of one to three dimensions.
    ///
    /// # Safety
    /// The kernel must stay inside the memory of its arguments.
    pub unsafe fn launch(&self, kernel: &Owned, range: &[usize]) {
        let dimensions = range.len() as cl_uint;
        // SAFETY: the caller's promise.
        unsafe {
            check!(clEnqueueNDRangeKernel(
                self.queue,
                kernel.0,
                dimensions,
                null(),
                range.as_ptr(),
                null(),
                0,
                null(),
                null_mut()
            ));
        }
    }

    pub fn finish(&self) {
        // SAFETY: the queue is live.
        unsafe { check!(clFinish(self.queue)) }
    }
}

impl Drop for Setup {
    fn drop(&mut self) {
        let _queue_then_context = [
            Owned(self.queue, clReleaseCommandQueue),
            Owned(self.context, clReleaseContext),
        ];
    }
}

pub fn kernel_of(program: &Owned, name: &CStr) -> Owned {
    // SAFETY: the program is live.
    let kernel = unsafe { create!(clCreateKernel(program.0, name.as_ptr())) };
    Owned(kernel, clReleaseKernel)
}

/// Sets an argument by value. For a buffer, pass its `cl_mem`.
///
/// # Safety
/// Where the kernel takes a handle, `value` must be a live one.
#[track_caller]
pub unsafe fn set_argument<T: Copy>(kernel: &Owned, index: cl_uint, value: T) {
    // SAFETY: the caller's promise; the driver copies the value during the call.
    unsafe {
        check!(clSetKernelArg(
            kernel.0,
            index,
            size_of::<T>(),
            (&raw const value).cast()
        ))
    }
}
