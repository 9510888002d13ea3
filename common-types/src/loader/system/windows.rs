//! `LoadLibraryExW` and its kin. Paths are UTF-8 here, and UTF-16 towards the system.

use core::ffi::{CStr, c_char, c_void};
use core::fmt;
use core::ptr::{NonNull, null, null_mut};

use super::path::is_separator;
use crate::loader::error::{PATH_CAPACITY, Refusal};

pub const SEPARATOR: u8 = b'\\';

/// Whether a bare file name may go to the system's search.
pub const SEARCHES_BY_NAME: bool = true;

/// The most UTF-16 units in an environment variable, with its NUL.
const VARIABLE_CAPACITY: usize = 32768;

const CP_UTF8: u32 = 65001;
const ERROR_ACCESS_DENIED: u32 = 5;
const ERROR_MOD_NOT_FOUND: u32 = 126;
const ERROR_BAD_EXE_FORMAT: u32 = 193;
const ERROR_FILENAME_EXCED_RANGE: u32 = 206;
const GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT: u32 = 2;
const GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS: u32 = 4;
const INVALID_FILE_ATTRIBUTES: u32 = u32::MAX;
const LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR: u32 = 0x100;
/// The program's folder, System32 and those from `AddDllDirectory`; never the current directory.
const LOAD_LIBRARY_SEARCH_DEFAULT_DIRS: u32 = 0x1000;
const SEM_FAILCRITICALERRORS: u32 = 1;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetEnvironmentVariableW(name: *const u16, value: *mut u16, capacity: u32) -> u32;
    fn GetFileAttributesW(path: *const u16) -> u32;
    fn GetFullPathNameW(
        path: *const u16,
        capacity: u32,
        full: *mut u16,
        name: *mut *mut u16,
    ) -> u32;
    safe fn GetLastError() -> u32;
    fn GetModuleFileNameW(module: Option<Handle>, path: *mut u16, capacity: u32) -> u32;
    fn GetModuleHandleExW(flags: u32, name: *const u16, module: *mut Option<Handle>) -> i32;
    fn GetProcAddress(module: Handle, name: *const c_char) -> Option<NonNull<c_void>>;
    fn LoadLibraryExW(path: *const u16, file: *mut c_void, flags: u32) -> Option<Handle>;
    fn MultiByteToWideChar(
        page: u32,
        flags: u32,
        text: *const c_char,
        len: i32,
        wide: *mut u16,
        capacity: i32,
    ) -> i32;
    safe fn SetLastError(code: u32);
    fn SetThreadErrorMode(mode: u32, previous: *mut u32) -> i32;
    fn WideCharToMultiByte(
        page: u32,
        flags: u32,
        wide: *const u16,
        len: i32,
        text: *mut u8,
        capacity: i32,
        default: *const u8,
        used_default: *mut i32,
    ) -> i32;
}

/// An open library, which is never closed.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
pub struct Handle(NonNull<c_void>);

impl Handle {
    pub fn symbol(self, name: &CStr) -> Option<NonNull<c_void>> {
        // SAFETY: the handle is open, and the name is a C string.
        unsafe { GetProcAddress(self, name.as_ptr()) }
    }
}

/// # Safety
/// The file's initialisers run.
pub unsafe fn open(path: &CStr) -> Option<Handle> {
    let Some(wide) = wide_path(path) else {
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
        return None;
    };
    let own_folder = if has_folder(path) {
        LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR
    } else {
        0
    };
    let mut mode = 0;
    // SAFETY: the path ends in NUL, and the caller answers for the file.
    unsafe {
        // A damaged file would otherwise raise a dialog box.
        SetThreadErrorMode(SEM_FAILCRITICALERRORS, &mut mode);
        let flags = LOAD_LIBRARY_SEARCH_DEFAULT_DIRS | own_folder;
        let handle = LoadLibraryExW(wide.as_ptr(), null_mut(), flags);
        let cause = GetLastError();
        SetThreadErrorMode(mode, null_mut());
        SetLastError(cause);
        handle
    }
}

pub fn already_open(path: &CStr) -> Option<Handle> {
    let mut handle = None;
    // SAFETY: the path ends in NUL. With no flags, the call counts a use of the library.
    unsafe { GetModuleHandleExW(0, wide_path(path)?.as_ptr(), &mut handle) };
    handle
}

/// The path of the loaded library that holds `address`, or nothing.
pub fn path_of(address: NonNull<c_void>, buffer: &mut [u8]) -> &[u8] {
    let flags =
        GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT;
    let mut handle = None;
    let mut wide = [0; PATH_CAPACITY];
    // SAFETY: the flags make the name an address, and the capacity is that of `wide`.
    let len = unsafe {
        match GetModuleHandleExW(flags, address.as_ptr().cast(), &mut handle) {
            0 => 0,
            _ => GetModuleFileNameW(handle, wide.as_mut_ptr(), PATH_CAPACITY as u32),
        }
    };
    narrow(&wide, len, buffer).unwrap_or_default()
}

pub fn exists(path: &CStr) -> bool {
    // SAFETY: the path ends in NUL.
    wide_path(path)
        .is_some_and(|wide| unsafe { GetFileAttributesW(wide.as_ptr()) } != INVALID_FILE_ATTRIBUTES)
}

/// Whether the path starts with a drive and a separator, or with a server.
pub fn is_absolute(path: &[u8]) -> bool {
    matches!(
        path,
        [_, b':', b'\\' | b'/', ..] | [b'\\' | b'/', b'\\' | b'/', ..]
    )
}

/// Why the last [`open`] of this thread failed.
pub struct Cause(u32);

impl Cause {
    pub fn last() -> Self {
        Self(GetLastError())
    }

    pub fn write(self, path: &CStr, f: &mut dyn fmt::Write) -> fmt::Result {
        f.write_str(match self.0 {
            ERROR_MOD_NOT_FOUND if !has_folder(path) => "not found, or a DLL that it needs is not",
            ERROR_MOD_NOT_FOUND if exists(path) => "a DLL that it needs was not found",
            ERROR_MOD_NOT_FOUND => "not found",
            ERROR_BAD_EXE_FORMAT => "not a DLL, or built for another architecture",
            ERROR_ACCESS_DENIED => "access denied",
            ERROR_FILENAME_EXCED_RANGE => "the path is too long",
            code => return write!(f, "Windows error {code}"),
        })
    }
}

/// Room for the value of an environment variable.
pub struct VariableBuffer([u8; VARIABLE_CAPACITY]);

impl VariableBuffer {
    pub fn new() -> Self {
        Self([0; VARIABLE_CAPACITY])
    }

    /// The value, which is empty if the variable is not set.
    pub fn read(&mut self, name: &CStr) -> Result<&[u8], Refusal> {
        let name = widen(name).ok_or(Refusal::Unset)?;
        let mut wide = [0; VARIABLE_CAPACITY];
        // SAFETY: the name ends in NUL, and the capacity is that of `wide`.
        let len = unsafe {
            GetEnvironmentVariableW(name.as_ptr(), wide.as_mut_ptr(), VARIABLE_CAPACITY as u32)
        };
        narrow(&wide, len, &mut self.0).ok_or(Refusal::LongPath)
    }
}

fn has_folder(path: &CStr) -> bool {
    path.to_bytes().iter().any(|&byte| is_separator(byte))
}

/// A bare file name as it is, and any other path made absolute, as the search flags demand.
fn wide_path(path: &CStr) -> Option<[u16; PATH_CAPACITY]> {
    let wide = widen(path)?;
    if !has_folder(path) {
        return Some(wide);
    }
    let mut full = [0; PATH_CAPACITY];
    // SAFETY: the path ends in NUL, and the capacity is that of `full`.
    let len = unsafe {
        GetFullPathNameW(
            wide.as_ptr(),
            PATH_CAPACITY as u32,
            full.as_mut_ptr(),
            null_mut(),
        )
    };
    (1..PATH_CAPACITY as u32).contains(&len).then_some(full)
}

fn widen(text: &CStr) -> Option<[u16; PATH_CAPACITY]> {
    let mut wide = [0; PATH_CAPACITY];
    // SAFETY: a length of -1 means up to and with the NUL, and the capacity is that of `wide`.
    let len = unsafe {
        MultiByteToWideChar(
            CP_UTF8,
            0,
            text.as_ptr(),
            -1,
            wide.as_mut_ptr(),
            PATH_CAPACITY as i32,
        )
    };
    (len > 0).then_some(wide)
}

/// The first `len` units of `wide` as UTF-8, if they fit `buffer`.
fn narrow<'a>(wide: &[u16], len: u32, buffer: &'a mut [u8]) -> Option<&'a [u8]> {
    let wide = wide.get(..len as usize)?;
    if wide.is_empty() {
        return Some(&[]);
    }
    // SAFETY: each length is that of its slice.
    let len = unsafe {
        let (text, capacity) = (buffer.as_mut_ptr(), buffer.len() as i32);
        WideCharToMultiByte(
            CP_UTF8,
            0,
            wide.as_ptr(),
            wide.len() as i32,
            text,
            capacity,
            null(),
            null_mut(),
        )
    };
    buffer.get(..len as usize).filter(|text| !text.is_empty())
}
