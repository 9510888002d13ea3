//! The copy of the toolkit's headers inside NVRTC, for machines with no toolkit.

use super::*;

/// Leave a folder alone that already has this release's headers. Since 13.5.
pub const NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS: c_uint = 0x0;
/// Delete everything in the folder first. Since 13.5.
pub const NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE: c_uint = 0x1;
/// Fail with `NVRTC_ERROR_BUSY` rather than queue behind another installer. Since 13.5.
pub const NVRTC_INSTALL_HEADERS_NO_WAIT: c_uint = 0x2;

common_types::records!(
    /// What [`nvrtcInstallBundledHeaders`] would unpack. Since 13.5.
    #[layout(bits64(40, 8), bits32(24, 4))]
    pub struct nvrtcBundledHeadersInfo {
        /// 0 if this NVRTC carries no headers.
        pub available: c_int,
        /// In bytes.
        pub compressedSize: usize,
        /// In bytes, roughly.
        pub uncompressedSize: usize,
        pub cudaVersionMajor: c_int,
        pub cudaVersionMinor: c_int,
        pub numFiles: c_uint,
    }
);

common_types::functions!(
    unsafe extern "C" {
        /// Describes the headers, and writes no file. `errorLog` is as for
        /// [`nvrtcInstallBundledHeaders`]. Since 13.5.
        pub fn nvrtcGetBundledHeadersInfo(
            info: *mut nvrtcBundledHeadersInfo,
            errorLog: *mut *const c_char,
        ) -> nvrtcResult;

        /// Unpacks the headers to a UTF-8 path; compile with `-I` for it and for its `cccl` folder.
        /// `errorLog` may be null. Its text is NVRTC's, and good until this thread's next call.
        /// Since 13.5.
        pub fn nvrtcInstallBundledHeaders(
            installPath: *const c_char,
            flags: c_uint,
            errorLog: *mut *const c_char,
        ) -> nvrtcResult;

        /// Deletes all that is under `installPath`, **your own files too**. `errorLog` is as for
        /// [`nvrtcInstallBundledHeaders`]. Since 13.5.
        pub fn nvrtcRemoveBundledHeaders(
            installPath: *const c_char,
            errorLog: *mut *const c_char,
        ) -> nvrtcResult;
    }
);
