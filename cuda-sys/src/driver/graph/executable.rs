//! Instantiating, updating and launching graphs.

use super::*;

/// A snapshot of a graph, ready to launch. Its launches never overlap. Since 11.8.
pub type CUgraphExec = *mut CUgraphExec_st;

common_types::enums!(
    /// The options of instantiation, which the functions take as 64 bits. Since 11.8.
    #[alias(CUgraphInstantiate_flags_enum)]
    #[repr(u32)]
    #[flags]
    pub enum CUgraphInstantiate_flags {
        /// Each launch first frees what the one before left allocated.
        CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH = 0x1,
        /// For [`cuGraphInstantiateWithParams`] alone. Since 12.0.
        CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD = 0x2,
        /// Kernels may launch the graph. Since 12.0.
        CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH = 0x4,
        /// Kernels run at their own priorities, not at the stream's.
        CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY = 0x8,
    }

    /// Why a graph could not be instantiated. Since 12.0.
    #[alias(CUgraphInstantiateResult_enum)]
    #[repr(u32)]
    pub enum CUgraphInstantiateResult {
        CUDA_GRAPH_INSTANTIATE_SUCCESS = 0,
        /// The call's own result says more.
        CUDA_GRAPH_INSTANTIATE_ERROR = 1,
        /// A cycle, for one.
        CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE = 2,
        /// In a graph for launch from the device.
        CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED = 3,
        /// In a graph for launch from the device.
        CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED = 4,
        /// Since 12.9.
        CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED = 5,
    }

    /// Why an instantiated graph could not take another graph's parameters. Since 11.8.
    #[alias(CUgraphExecUpdateResult_enum)]
    #[repr(u32)]
    pub enum CUgraphExecUpdateResult {
        CU_GRAPH_EXEC_UPDATE_SUCCESS = 0,
        /// The call's own result says more.
        CU_GRAPH_EXEC_UPDATE_ERROR = 1,
        CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED = 2,
        CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED = 3,
        CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED = 4,
        CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED = 5,
        CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED = 6,
        CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE = 7,
        CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED = 8,
    }
);

common_types::records!(
    /// The options and the outcome of [`cuGraphInstantiateWithParams`]. Since 12.0.
    #[alias(CUDA_GRAPH_INSTANTIATE_PARAMS_st)]
    #[layout(bits64(32, 8), bits32(24, 8), i386(20, 4))]
    pub struct CUDA_GRAPH_INSTANTIATE_PARAMS {
        /// [`CUgraphInstantiate_flags`].
        pub flags: cuuint64_t,
        /// Used with `CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD`.
        pub hUploadStream: CUstream,
        /// Null unless one node is to blame.
        pub hErrNode_out: CUgraphNode,
        pub result_out: CUgraphInstantiateResult,
    }

    /// The outcome of [`cuGraphExecUpdate_v2`]. Since 12.0.
    #[alias(CUgraphExecUpdateResultInfo_st, CUgraphExecUpdateResultInfo_v1)]
    #[layout(bits64(24, 8), bits32(12, 4))]
    pub struct CUgraphExecUpdateResultInfo {
        pub result: CUgraphExecUpdateResult,
        /// The node to blame, if there is one.
        pub errorNode: CUgraphNode,
        /// Where an edge is to blame, its other end.
        pub errorFromNode: CUgraphNode,
    }
);

common_types::functions!(
    unsafe extern "system" {
        /// Checks a graph and prepares it for launch, with [`CUgraphInstantiate_flags`]. From 12.0
        /// on, this is what C's `cuGraphInstantiate` means. Since 11.8.
        pub fn cuGraphInstantiateWithFlags(
            phGraphExec: *mut CUgraphExec,
            hGraph: CUgraph,
            flags: c_ulonglong,
        ) -> CUresult;

        /// [`cuGraphInstantiateWithFlags`], which can also upload, and says why it failed.
        /// Since 12.0.
        #[per_thread(cuGraphInstantiateWithParams_ptsz)]
        pub fn cuGraphInstantiateWithParams(
            phGraphExec: *mut CUgraphExec,
            hGraph: CUgraph,
            instantiateParams: *mut CUDA_GRAPH_INSTANTIATE_PARAMS,
        ) -> CUresult;

        /// Instantiates with no flags, and explains a failure as text. Since 11.8, until 11.8.
        pub fn cuGraphInstantiate_v2(
            phGraphExec: *mut CUgraphExec,
            hGraph: CUgraph,
            phErrorNode: *mut CUgraphNode,
            logBuffer: *mut c_char,
            bufferSize: usize,
        ) -> CUresult;

        /// Frees an instantiated graph, once any launch in flight has ended. Since 11.8.
        pub fn cuGraphExecDestroy(hGraphExec: CUgraphExec) -> CUresult;

        /// Queues one run of the whole graph. Since 11.8.
        #[per_thread(cuGraphLaunch_ptsz)]
        pub fn cuGraphLaunch(hGraphExec: CUgraphExec, hStream: CUstream) -> CUresult;

        /// Queues the set-up that the first launch would otherwise pay for. Since 11.8.
        #[per_thread(cuGraphUpload_ptsz)]
        pub fn cuGraphUpload(hGraphExec: CUgraphExec, hStream: CUstream) -> CUresult;

        /// Gives the flags of instantiation, except the one for upload. Since 12.0.
        pub fn cuGraphExecGetFlags(hGraphExec: CUgraphExec, flags: *mut cuuint64_t) -> CUresult;

        /// [`cuGraphGetId`] for an instantiated graph. Since 13.5.
        pub fn cuGraphExecGetId(hGraphExec: CUgraphExec, graphId: *mut c_uint) -> CUresult;

        /// [`cuGraphExecUpdate_v2`] with the outcome in two parts. Since 11.8, until 11.8.
        pub fn cuGraphExecUpdate(
            hGraphExec: CUgraphExec,
            hGraph: CUgraph,
            hErrorNode_out: *mut CUgraphNode,
            updateResult_out: *mut CUgraphExecUpdateResult,
        ) -> CUresult;

        /// Takes over the parameters of a graph of the same shape, which is cheaper than
        /// instantiating that graph. Since 12.0.
        pub fn cuGraphExecUpdate_v2(
            hGraphExec: CUgraphExec,
            hGraph: CUgraph,
            resultInfo: *mut CUgraphExecUpdateResultInfo,
        ) -> CUresult;

        /// Changes one node for later launches. `hNode` names it in the source graph, which must
        /// still exist and does not change. Since 12.4.
        pub fn cuGraphExecNodeSetParams(
            hGraphExec: CUgraphExec,
            hNode: CUgraphNode,
            nodeParams: *mut CUgraphNodeParams,
        ) -> CUresult;

        /// With 0, later launches treat a kernel, copy or fill as an empty node. Since 11.8.
        pub fn cuGraphNodeSetEnabled(
            hGraphExec: CUgraphExec,
            hNode: CUgraphNode,
            isEnabled: c_uint,
        ) -> CUresult;

        /// Gives what [`cuGraphNodeSetEnabled`] set; nodes start at 1. Since 11.8.
        pub fn cuGraphNodeGetEnabled(
            hGraphExec: CUgraphExec,
            hNode: CUgraphNode,
            isEnabled: *mut c_uint,
        ) -> CUresult;
    }
);
