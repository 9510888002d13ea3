//! Devices: choosing one, describing it, and reaching one from another.

use super::prelude::*;
#[cfg(feature = "dynamic")]
use super::resolve;

mod attributes;
mod management;
mod peer;
mod properties;

common_types::topics!(attributes, management, peer, properties);
