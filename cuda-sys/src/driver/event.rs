//! Events.

use super::*;

/// A point in a stream, which can be waited for and timed. Since 11.8.
pub type CUevent = *mut CUevent_st;
