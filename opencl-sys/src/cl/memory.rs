//! What buffers, images and pipes have in common.

use super::*;

/// A buffer, an image or a pipe. Since 1.0.
pub type cl_mem = *mut c_void;
/// Who may access a memory object, and where its storage comes from. Since 1.0.
pub type cl_mem_flags = cl_bitfield;
/// A key or a value in the zero-terminated property list of a memory object. Since 3.0.
pub type cl_mem_properties = cl_properties;
/// One of the `CL_MEM_OBJECT_*` kinds. Since 1.0.
pub type cl_mem_object_type = cl_uint;
/// What to ask `clGetMemObjectInfo`. Since 1.0.
pub type cl_mem_info = cl_uint;
/// Where a migration goes, and whether the contents go along. Since 1.2.
pub type cl_mem_migration_flags = cl_bitfield;
/// What the host will do with a mapping. Since 1.0.
pub type cl_map_flags = cl_bitfield;
