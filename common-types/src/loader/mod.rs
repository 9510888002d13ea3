//! Finds a vendor's library at run time and resolves its symbols.
//!
//! Each API describes its library in an [`Api`], keeps what was loaded in a static [`Library`],
//! and gets its public functions from [`entry_points!`](crate::entry_points).

mod api;
mod call;
mod entry_points;
mod error;
mod library;
mod loaded;
mod path_argument;
mod slot;
#[cfg_attr(
    not(any(
        windows,
        target_os = "linux",
        target_os = "android",
        target_os = "freebsd",
        target_os = "macos"
    )),
    path = "no_system.rs"
)]
mod system;

pub use api::{Answer, Api, File, Folder};
#[doc(hidden)]
pub use call::{Function, Gate, call, try_call};
pub use error::{LoadAttempt, LoadError, LoadErrorKind};
pub use library::{Absent, Library};
pub use loaded::{LibraryVersion, Loaded, Resolver, Source};
pub use path_argument::PathArgument;
pub use slot::Slot;
