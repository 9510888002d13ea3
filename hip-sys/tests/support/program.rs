//! A hipRTC program that frees itself.

// Each test crate uses a part of this file.
#![allow(dead_code)]

use std::ffi::{CStr, c_char};
use std::ptr::{null, null_mut};

use hip_sys::rtc::*;

pub struct Program(pub hiprtcProgram);

impl Program {
    pub fn new(source: &CStr) -> Self {
        let (mut program, source, name) = (null_mut(), source.as_ptr(), c"test.hip".as_ptr());
        // SAFETY: both are C strings, and there are no headers.
        unsafe {
            check!(hiprtcCreateProgram(
                &mut program,
                source,
                name,
                0,
                null(),
                null()
            ))
        };
        Self(program)
    }

    pub fn try_compile(&self, options: &[&CStr]) -> hiprtcResult {
        let options: Vec<_> = options.iter().map(|option| option.as_ptr()).collect();
        // SAFETY: the program is live, and the array holds that many C strings.
        unsafe { hiprtcCompileProgram(self.0, options.len() as i32, options.as_ptr()) }
    }

    #[track_caller]
    pub fn compile(&self, options: &[&CStr]) {
        let code = self.try_compile(options);
        assert_eq!(code, hiprtcResult::HIPRTC_SUCCESS, "{}", self.log());
    }

    pub fn log(&self) -> String {
        String::from_utf8(self.output(hiprtcGetProgramLogSize, hiprtcGetProgramLog)).unwrap()
    }

    pub fn code(&self) -> Vec<u8> {
        self.output(hiprtcGetCodeSize, hiprtcGetCode)
    }

    pub fn bitcode(&self) -> Vec<u8> {
        self.output(hiprtcGetBitcodeSize, hiprtcGetBitcode)
    }

    fn output(
        &self,
        get_size: unsafe fn(hiprtcProgram, *mut usize) -> hiprtcResult,
        get_bytes: unsafe fn(hiprtcProgram, *mut c_char) -> hiprtcResult,
    ) -> Vec<u8> {
        let mut size = 0;
        // SAFETY: the program is live, and the buffer is longer than the size given for it.
        unsafe {
            check!(get_size(self.0, &mut size));
            let mut bytes = vec![0xff_u8; size + 1];
            check!(get_bytes(self.0, bytes.as_mut_ptr().cast()));
            assert_eq!(bytes.pop(), Some(0xff), "hipRTC wrote past its own size");
            bytes
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the program is live, and not used again.
        unsafe { check!(hiprtcDestroyProgram(&mut self.0)) };
    }
}
