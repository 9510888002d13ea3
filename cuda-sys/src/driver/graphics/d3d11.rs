//! Direct3D 11, which only Windows drivers have.

use super::*;

common_types::enums!(
    /// Which GPUs to list, where several take turns to render frames. Since 11.8.
    #[alias(CUd3d11DeviceList_enum)]
    #[repr(u32)]
    pub enum CUd3d11DeviceList {
        CU_D3D11_DEVICE_LIST_ALL = 1,
        CU_D3D11_DEVICE_LIST_CURRENT_FRAME = 2,
        CU_D3D11_DEVICE_LIST_NEXT_FRAME = 3,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Finds the GPU behind a DXGI adapter, if it can run CUDA. Since 11.8.
        pub fn cuD3D11GetDevice(
            pCudaDevice: *mut CUdevice,
            pAdapter: *mut IDXGIAdapter,
        ) -> CUresult;

        /// Lists the GPUs behind a Direct3D device, in room for `cudaDeviceCount`. Since 11.8.
        pub fn cuD3D11GetDevices(
            pCudaDeviceCount: *mut c_uint,
            pCudaDevices: *mut CUdevice,
            cudaDeviceCount: c_uint,
            pD3D11Device: *mut ID3D11Device,
            deviceList: CUd3d11DeviceList,
        ) -> CUresult;

        /// Shares a buffer or a texture, and holds a COM reference to it until it is unregistered.
        /// Too slow to repeat for every frame. Since 11.8.
        pub fn cuGraphicsD3D11RegisterResource(
            pCudaResource: *mut CUgraphicsResource,
            pD3DResource: *mut ID3D11Resource,
            Flags: c_uint,
        ) -> CUresult;

        /// Creates a context tied to a Direct3D device. Deprecated: any context can share with one.
        /// Since 11.8.
        #[alias(cuD3D11CtxCreate)]
        pub fn cuD3D11CtxCreate_v2(
            pCtx: *mut CUcontext,
            pCudaDevice: *mut CUdevice,
            Flags: c_uint,
            pD3DDevice: *mut ID3D11Device,
        ) -> CUresult;

        /// [`cuD3D11CtxCreate_v2`] on a chosen GPU, and deprecated with it. Since 11.8.
        pub fn cuD3D11CtxCreateOnDevice(
            pCtx: *mut CUcontext,
            flags: c_uint,
            pD3DDevice: *mut ID3D11Device,
            cudaDevice: CUdevice,
        ) -> CUresult;

        /// Gives the Direct3D device that the current context is tied to. Deprecated with
        /// [`cuD3D11CtxCreate_v2`]. Since 11.8.
        pub fn cuD3D11GetDirect3DDevice(ppD3DDevice: *mut *mut ID3D11Device) -> CUresult;
    }
);
