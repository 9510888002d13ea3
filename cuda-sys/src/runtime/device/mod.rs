//! Devices.

#[cfg(feature = "dynamic")]
use super::Gate;
use super::prelude::*;

mod attributes;
mod management;
mod notifications;
mod peer;

common_types::topics!(attributes, management, notifications, peer);
