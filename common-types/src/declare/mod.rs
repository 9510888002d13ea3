//! The macros that declare C items, and the few functions that their expansions call.
//!
//! They exist for the three `-sys` crates, whose every use of them `cargo xtask verify-layouts`
//! checks against the vendors' headers. Each takes valid Rust, so that rustfmt formats it.
//! Attributes come in the order that the examples show.
//!
//! | macro | declares |
//! |---|---|
//! | [`records!`](crate::records) | structs and unions, with their layout asserts |
//! | [`union_members!`](crate::union_members), [`bit_fields!`](crate::bit_fields) | members that are no Rust field |
//! | [`enums!`](crate::enums) | open enums, flag sets and error codes |
//! | [`handles!`](crate::handles), [`opaque!`](crate::opaque) | types that C leaves incomplete |
//! | [`functions!`](crate::functions), [`topics!`](crate::topics) | loaded and linked functions |

mod accessors;
mod enums;
mod functions;
mod handles;
mod records;

#[doc(hidden)]
pub use enums::write_enumerator;
#[doc(hidden)]
pub use records::{ASSERT_LAYOUTS, Layout, assert_layout};
