//! Notices that a device sends of its own accord.

use super::*;

common_types::handles!(
    /// A registered [`cudaAsyncCallback`]. Since 12.4.
    pub type cudaAsyncCallbackHandle_t = *mut cudaAsyncCallbackEntry;
);

/// Receives a notice, the user's pointer and its own handle. It must not call CUDA. Since 12.4.
pub type cudaAsyncCallback = Option<
    unsafe extern "C" fn(*mut cudaAsyncNotificationInfo_t, *mut c_void, cudaAsyncCallbackHandle_t),
>;

common_types::enums!(
    /// What a notice is about. Since 12.4.
    #[alias(cudaAsyncNotificationType_enum)]
    #[repr(u32)]
    pub enum cudaAsyncNotificationType {
        /// The process holds more device memory than the system grants it.
        cudaAsyncNotificationTypeOverBudget = 1,
    }
);

common_types::records!(
    /// One notice from a device. Since 12.4.
    #[alias(cudaAsyncNotificationInfo)]
    #[layout(bits64(16, 8), bits32(16, 8), i386(12, 4))]
    pub struct cudaAsyncNotificationInfo_t {
        pub type_: cudaAsyncNotificationType,
        pub info: cudaAsyncNotificationInfo_info,
    }

    /// The details of a notice; its `type_` picks the member. Since 12.4.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub union cudaAsyncNotificationInfo_info {
        pub overBudget: cudaAsyncNotificationInfo_info_overBudget,
    }

    /// How much memory the process should give back. Since 12.4.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct cudaAsyncNotificationInfo_info_overBudget {
        pub bytesOverBudget: c_ulonglong,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Subscribes to a device's notices. `userData` must last until unregistered. Since 12.4.
        pub fn cudaDeviceRegisterAsyncNotification(
            device: c_int,
            callbackFunc: cudaAsyncCallback,
            userData: *mut c_void,
            callback: *mut cudaAsyncCallbackHandle_t,
        ) -> cudaError_t;

        /// Ends a subscription to a device's notices. Since 12.4.
        pub fn cudaDeviceUnregisterAsyncNotification(
            device: c_int,
            callback: cudaAsyncCallbackHandle_t,
        ) -> cudaError_t;
    }
);
