//! Devices.

use super::*;

mod attributes;
mod management;
mod notifications;
mod peer;

common_types::topics!(attributes, management, notifications, peer);
