//! Hides the real machine's libraries from the loader under test.
//!
//! The test program's own `dlopen` and `getauxval` take the place of the C library's, and pass
//! each call on to them.

use std::ffi::{CStr, CString, OsStr, c_char, c_int, c_ulong, c_void};
use std::mem::transmute;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use super::{MACHINE, SYSTEM};

const AT_SECURE: c_ulong = 23;
const RTLD_NEXT: isize = -1;
pub const RTLD_LAZY: c_int = 1;
pub const RTLD_NOLOAD: c_int = 4;

/// How many times `dlopen` has been called.
pub static OPENS: AtomicUsize = AtomicUsize::new(0);
/// Makes the process look as the kernel marks a set-uid one.
pub static SET_UID: AtomicBool = AtomicBool::new(false);

unsafe extern "C" {
    fn dlsym(handle: isize, name: *const c_char) -> *mut c_void;
}

/// Takes the machine's folder as the root, and its system folder as all that is searched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dlopen(name: *const c_char, flags: c_int) -> *mut c_void {
    type Dlopen = unsafe extern "C" fn(*const c_char, c_int) -> *mut c_void;

    OPENS.fetch_add(1, SeqCst);
    // SAFETY: that is the function's type, and it gets C strings.
    unsafe {
        let real = transmute::<*mut c_void, Dlopen>(dlsym(RTLD_NEXT, c"dlopen".as_ptr()));
        let Some(machine) = MACHINE.get() else {
            return real(name, flags);
        };
        let name_bytes = CStr::from_ptr(name).to_bytes();
        let path = Path::new(OsStr::from_bytes(name_bytes));
        let searched = machine.root.join(SYSTEM).join(path);
        let stand_in = match path.strip_prefix("/") {
            Ok(below_root) if !path.starts_with(&machine.root) => machine.root.join(below_root),
            _ if name_bytes.contains(&b'/') || searched.exists() => return real(name, flags),
            _ => match real(name, flags | RTLD_NOLOAD) {
                loaded if !loaded.is_null() => return loaded,
                _ => searched,
            },
        };
        real(
            CString::new(stand_in.into_os_string().into_vec())
                .unwrap()
                .as_ptr(),
            flags,
        )
    }
}

#[unsafe(no_mangle)]
extern "C" fn getauxval(key: c_ulong) -> c_ulong {
    type Getauxval = extern "C" fn(c_ulong) -> c_ulong;

    if key == AT_SECURE && SET_UID.load(SeqCst) {
        return 1;
    }
    // SAFETY: that is the function's type.
    unsafe { transmute::<*mut c_void, Getauxval>(dlsym(RTLD_NEXT, c"getauxval".as_ptr()))(key) }
}
