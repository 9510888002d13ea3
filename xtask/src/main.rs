//! The development commands of this workspace.

mod version;
mod workspace;

fn main() {}
