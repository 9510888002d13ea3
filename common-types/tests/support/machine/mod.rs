//! Runs a test in a process of its own, on a made-up machine with no libraries but those that
//! the test installs. An API loads once a process, so every scenario needs a new one.

#![allow(dead_code, reason = "each crate's tests use a part")]

mod fake;
#[cfg(unix)]
pub mod sandbox;

use std::ffi::{OsStr, c_void};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};
use std::{env, fs};

#[allow(unused_imports, reason = "each crate's tests use a part")]
pub use fake::{Fake, MUST_NOT_BE_ASKED};

/// The folder that the system's own search looks in.
pub const SYSTEM: &str = "system";
/// The current directory.
pub const CURRENT: &str = "current";

/// Gives the scenario's process its machine's folder.
const ROOT: &str = "FAKE_MACHINE";
/// The emulator and its arguments, where this program cannot start a copy of itself directly.
const RUNNER: &str = "FAKE_MACHINE_RUNNER";
const BUILT: &str = "fake.built";

static MACHINE: OnceLock<Machine> = OnceLock::new();

/// Picks a file or folder name for this system.
pub const fn native(linux: &'static str, windows: &'static str) -> &'static str {
    if cfg!(windows) { windows } else { linux }
}

/// Runs the calling test again in a new process, and `scenario` there.
pub fn on_new_machine<Scenario: FnOnce(&'static Machine)>(scenario: Scenario) {
    if let Some(root) = env::var_os(ROOT) {
        let machine = MACHINE.get_or_init(|| Machine { root: root.into() });
        for variable in ["CUDA_PATH", "CUDA_HOME", "ROCM_PATH", "HIP_PATH", "PATH"] {
            // SAFETY: this process runs one test, which has not begun.
            unsafe { env::remove_var(variable) };
        }
        scenario(machine);
        fs::write(machine.root.join("passed"), "").unwrap();
        return;
    }
    // It is `PROGRAM::TEST::{{closure}}`.
    let closure = std::any::type_name::<Scenario>();
    let (_, test) = closure
        .strip_suffix("::{{closure}}")
        .unwrap()
        .split_once("::")
        .unwrap();
    let root = fresh_folder();
    let output = prepare(&root)
        .args(["--exact", test, "--include-ignored", "--nocapture"])
        .output()
        .unwrap();
    let passed = output.status.success() && root.join("passed").exists();
    fs::remove_dir_all(&root).unwrap();
    assert!(
        passed,
        "{}\n{}",
        output.status,
        String::from_utf8_lossy(&output.stderr)
    );
}

/// Its name has what real folders have and programs trip over.
fn fresh_folder() -> PathBuf {
    static COUNT: AtomicUsize = AtomicUsize::new(0);

    let number = COUNT.fetch_add(1, Ordering::Relaxed);
    let name = format!("größe 图形 {}-{number}", std::process::id());
    let folder = std::path::absolute(env!("CARGO_TARGET_TMPDIR"))
        .unwrap()
        .join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Sets a machine up in `root`, and gives the command that starts this program on it.
fn prepare(root: &Path) -> Command {
    static FAKE: Mutex<Vec<u8>> = Mutex::new(Vec::new());

    let (system, built) = (root.join(SYSTEM), root.join(BUILT));
    fs::create_dir(&system).unwrap();
    fs::create_dir(root.join(CURRENT)).unwrap();
    let mut fake = FAKE.lock().unwrap();
    if fake.is_empty() {
        fake::build(&built);
        *fake = fs::read(&built).unwrap();
    }
    fs::write(&built, &*fake).unwrap();

    let mut program = env::current_exe().unwrap();
    if cfg!(windows) {
        // Windows searches the program's own folder.
        fs::copy(&program, system.join("test.exe")).unwrap();
        program = system.join("test.exe");
    }
    let runner = env::var(RUNNER).unwrap_or_default();
    let mut words = runner
        .split_whitespace()
        .map(OsStr::new)
        .chain([program.as_os_str()]);
    let mut command = Command::new(words.next().unwrap());
    command.args(words).current_dir(root.join(CURRENT));
    command.env(ROOT, root).env("LD_LIBRARY_PATH", system);
    command
}

pub struct Machine {
    root: PathBuf,
}

impl Machine {
    /// The absolute path of something on this machine.
    pub fn path(&self, below_root: &str) -> String {
        let path = std::path::absolute(self.root.join(below_root)).unwrap();
        path.into_os_string().into_string().unwrap()
    }

    /// Writes a file, and gives its path.
    pub fn write(&self, folder: &str, name: &str, content: &[u8]) -> String {
        fs::create_dir_all(self.path(folder)).unwrap();
        let path = self.path(&format!("{folder}/{name}"));
        fs::write(&path, content).unwrap();
        path
    }

    /// Installs a library, and gives its path.
    pub fn install(&self, folder: &str, name: &str, fake: Fake) -> String {
        let mut file = fs::read(self.root.join(BUILT)).unwrap();
        fake.apply(&mut file, name);
        self.write(folder, name, &file)
    }

    pub fn set_variable(&self, name: &str, value: &str) {
        // SAFETY: the process runs one scenario, which sets variables before it starts threads.
        unsafe { env::set_var(name, value) }
    }

    /// Loads a library as some other part of the program might.
    pub fn preload(&self, path: &str) {
        assert!(!system_open(path, true).is_null(), "cannot load {path}");
    }

    /// Whether the system would find a library of this bare name among those already loaded.
    pub fn is_in_process(&self, name: &str) -> bool {
        !system_open(name, false).is_null()
    }
}

#[cfg(unix)]
fn system_open(path: &str, load: bool) -> *mut c_void {
    let flags = sandbox::RTLD_LAZY | if load { 0 } else { sandbox::RTLD_NOLOAD };
    // SAFETY: the path is a C string, and the file is one of ours.
    unsafe { sandbox::dlopen(std::ffi::CString::new(path).unwrap().as_ptr(), flags) }
}

#[cfg(windows)]
fn system_open(path: &str, load: bool) -> *mut c_void {
    unsafe extern "system" {
        fn LoadLibraryW(path: *const u16) -> *mut c_void;
        fn GetModuleHandleW(path: *const u16) -> *mut c_void;
    }
    let wide: Vec<u16> = path.encode_utf16().chain([0]).collect();
    let open = if load { LoadLibraryW } else { GetModuleHandleW };
    // SAFETY: the path ends in NUL, and the file is one of ours.
    unsafe { open(wide.as_ptr()) }
}
