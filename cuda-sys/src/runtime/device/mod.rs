//! Devices.

use super::prelude::*;
#[cfg(feature = "dynamic")]
use super::resolve;

mod attributes;
mod management;
mod notifications;
mod peer;

common_types::topics!(attributes, management, notifications, peer);
