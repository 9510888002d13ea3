//! `cl_ext.h`: the extensions, by theme, and by vendor where only one has them.

#[cfg(feature = "dynamic")]
use crate::loader::Gate;

mod amd;
mod apple;
mod arm;
mod buffers;
mod command_buffer;
mod contexts;
mod device_partition;
mod external_memory;
mod icd;
mod identity;
mod images;
mod imagination;
mod intel;
mod kernel_language;
mod mutable_dispatch;
mod nvidia;
mod programs;
mod qualcomm;
mod semaphores;
mod sub_groups;
mod unified_svm;

pub use amd::*;
pub use identity::*;
pub use kernel_language::*;
pub use nvidia::*;
common_types::topics!(
    apple,
    arm,
    buffers,
    command_buffer,
    contexts,
    device_partition,
    external_memory,
    icd,
    images,
    imagination,
    intel,
    mutable_dispatch,
    programs,
    qualcomm,
    semaphores,
    sub_groups,
    unified_svm,
);
