//! Devices: choosing one, describing it, and reaching one from another.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod attributes;
mod management;
mod peer;
mod properties;

common_types::topics!(attributes, management, peer, properties);
