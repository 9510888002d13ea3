//! One module for each subcommand.

pub mod abi_diff;
pub mod bench;
pub mod doctor;
pub mod facts;
pub mod fetch;
pub mod test_cross;
pub mod test_gpu;
pub mod test_live;
pub mod verify_layouts;
