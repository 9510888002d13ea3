//! `cl.h`: the core API.

use common_types::scalars::*;

use crate::*;

mod context;
mod discovery;
mod error;

pub use error::*;
common_types::topics!(context, discovery);
