//! Callbacks for news that a device sends unasked.

use super::*;

common_types::handles!(
    /// One registration of a [`CUasyncCallback`]. Since 12.4.
    pub type CUasyncCallbackHandle = *mut CUasyncCallbackEntry_st;
);

/// Receives a device's news. It should return quickly, and leave slow work to another thread.
/// Since 12.4.
pub type CUasyncCallback = Option<
    unsafe extern "C" fn(
        info: *mut CUasyncNotificationInfo,
        userData: *mut c_void,
        callback: CUasyncCallbackHandle,
    ),
>;

common_types::enums!(
    /// What a [`CUasyncNotificationInfo`] is about. Since 12.4.
    #[alias(CUasyncNotificationType_enum)]
    #[repr(u32)]
    pub enum CUasyncNotificationType {
        /// This process holds more device memory than it is allotted.
        CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET = 0x1,
    }
);

common_types::records!(
    /// The news that a [`CUasyncCallback`] is given. Since 12.4.
    #[alias(CUasyncNotificationInfo_st)]
    #[layout(bits64(16, 8), bits32(16, 8), i386(12, 4))]
    pub struct CUasyncNotificationInfo {
        pub type_: CUasyncNotificationType,
        pub info: CUasyncNotificationInfo_info,
    }

    /// The details, in the member that [`CUasyncNotificationInfo::type_`] selects. Since 12.4.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub union CUasyncNotificationInfo_info {
        pub overBudget: CUasyncNotificationInfo_info_overBudget,
    }

    /// How much to free to get back within the allotment. Since 12.4.
    #[layout(bits64(8, 8), bits32(8, 8), i386(8, 4))]
    pub struct CUasyncNotificationInfo_info_overBudget {
        pub bytesOverBudget: c_ulonglong,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Subscribes to a device's news. `userData` must stay valid until the callback is
        /// unregistered. Since 12.4.
        pub fn cuDeviceRegisterAsyncNotification(
            device: CUdevice,
            callbackFunc: CUasyncCallback,
            userData: *mut c_void,
            callback: *mut CUasyncCallbackHandle,
        ) -> CUresult;

        /// Ends a subscription of [`cuDeviceRegisterAsyncNotification`]. Since 12.4.
        pub fn cuDeviceUnregisterAsyncNotification(
            device: CUdevice,
            callback: CUasyncCallbackHandle,
        ) -> CUresult;
    }
);
