//! Direct3D 11, which only the Windows library has.

use super::*;

common_types::enums!(
    /// Which of a Direct3D 11 device's GPUs to list. Since 12.0.
    #[repr(u32)]
    pub enum cudaD3D11DeviceList {
        cudaD3D11DeviceListAll = 1,
        cudaD3D11DeviceListCurrentFrame = 2,
        cudaD3D11DeviceListNextFrame = 3,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Gives the ordinal of a DXGI adapter, on Windows only. Since 12.0.
        pub fn cudaD3D11GetDevice(device: *mut c_int, pAdapter: *mut IDXGIAdapter) -> cudaError_t;

        /// Lists up to `cudaDeviceCount` devices behind a Direct3D device, on Windows only.
        /// Since 12.0.
        pub fn cudaD3D11GetDevices(
            pCudaDeviceCount: *mut c_uint,
            pCudaDevices: *mut c_int,
            cudaDeviceCount: c_uint,
            pD3D11Device: *mut ID3D11Device,
            deviceList: cudaD3D11DeviceList,
        ) -> cudaError_t;

        /// Makes a buffer or a texture mappable, and holds a COM reference to it until it is
        /// unregistered. On Windows only. Since 12.0.
        pub fn cudaGraphicsD3D11RegisterResource(
            resource: *mut *mut cudaGraphicsResource,
            pD3DResource: *mut ID3D11Resource,
            flags: c_uint,
        ) -> cudaError_t;

        /// Pairs a device with a Direct3D one. Deprecated: no pairing is needed. Since 12.0.
        pub fn cudaD3D11SetDirect3DDevice(
            pD3D11Device: *mut ID3D11Device,
            device: c_int,
        ) -> cudaError_t;

        /// Gives the paired Direct3D device. Deprecated: no pairing is needed. Since 12.0.
        pub fn cudaD3D11GetDirect3DDevice(ppD3D11Device: *mut *mut ID3D11Device) -> cudaError_t;
    }
);
