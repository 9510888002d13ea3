//! An NVRTC program that frees itself.

// Each test crate uses a part of this file.
#![allow(dead_code)]

use std::ffi::{CStr, CString, c_char};
use std::ptr::{null, null_mut};

use cuda_sys::nvrtc::*;

pub struct Program(pub nvrtcProgram);

impl Program {
    pub fn new(source: &CStr) -> Self {
        load().unwrap();
        let (mut program, source, name) = (null_mut(), source.as_ptr(), c"test.cu".as_ptr());
        // SAFETY: both are C strings, and there are no headers.
        unsafe {
            check!(nvrtcCreateProgram(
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

    pub fn try_compile(&self, options: &[&CStr]) -> nvrtcResult {
        let options: Vec<_> = options.iter().map(|option| option.as_ptr()).collect();
        // SAFETY: the program is live, and the array holds that many C strings.
        unsafe { nvrtcCompileProgram(self.0, options.len() as i32, options.as_ptr()) }
    }

    #[track_caller]
    pub fn compile(&self, options: &[&CStr]) {
        let code = self.try_compile(options);
        assert_eq!(code, nvrtcResult::NVRTC_SUCCESS, "{}", self.log());
    }

    pub fn log(&self) -> String {
        text(self.output(nvrtcGetProgramLogSize, nvrtcGetProgramLog))
    }

    pub fn ptx(&self) -> String {
        text(self.output(nvrtcGetPTXSize, nvrtcGetPTX))
    }

    pub fn cubin(&self) -> Vec<u8> {
        self.output(nvrtcGetCUBINSize, nvrtcGetCUBIN)
    }

    fn output(
        &self,
        get_size: unsafe fn(nvrtcProgram, *mut usize) -> nvrtcResult,
        get_bytes: unsafe fn(nvrtcProgram, *mut c_char) -> nvrtcResult,
    ) -> Vec<u8> {
        let mut size = 0;
        // SAFETY: the program is live, and the buffer has the size given for it.
        unsafe {
            check!(get_size(self.0, &mut size));
            let mut bytes = vec![0xff_u8; size];
            check!(get_bytes(self.0, bytes.as_mut_ptr().cast()));
            bytes
        }
    }
}

fn text(with_nul: Vec<u8>) -> String {
    CString::from_vec_with_nul(with_nul)
        .unwrap()
        .into_string()
        .unwrap()
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the program is live, and not used again.
        unsafe { check!(nvrtcDestroyProgram(&mut self.0)) };
    }
}
