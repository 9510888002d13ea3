//! Streams.

use super::*;

/// A queue of work that runs in order. Null means the default stream. Since 11.8.
pub type CUstream = *mut CUstream_st;
