//! Graphs, captured and built by hand. A capture here restricts no other thread.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicUsize, Ordering};

use cuda_sys::driver::*;

use crate::kernels::{BLOCKS, PTX, Step, THREADS, kernel, words, words_after};
use crate::support::{DeviceMemory, context};

/// Captures a launch for each of `steps`.
///
/// # Safety
/// `function` is the kernel `step`.
unsafe fn capture(function: CUfunction, steps: &[Step]) -> CUgraph {
    let (mut stream, mut graph) = (null_mut(), null_mut());
    let mut status = CUstreamCaptureStatus::default();
    // SAFETY: the caller's promise, and the outputs are locals.
    unsafe {
        check!(cuStreamCreate(
            &mut stream,
            CUstream_flags::CU_STREAM_NON_BLOCKING.0
        ));
        check!(cuStreamBeginCapture(
            stream,
            CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED
        ));
        for step in steps {
            step.launch(function, stream);
        }
        check!(cuStreamIsCapturing(stream, &mut status));
        check!(cuStreamEndCapture(stream, &mut graph));
        check!(cuStreamDestroy(stream));
    }
    assert_eq!(
        status,
        CUstreamCaptureStatus::CU_STREAM_CAPTURE_STATUS_ACTIVE
    );
    graph
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn a_captured_graph_replays_and_takes_new_arguments() {
    context();
    let function = kernel(PTX, c"step");
    let memory = DeviceMemory::with(&words());
    let [a, b, c, d] =
        [(3, 7), (5, 11), (9, 13), (15, 17)].map(|(factor, term)| Step::new(&memory, factor, term));
    let (mut executable, mut outcome) = (null_mut(), CUgraphExecUpdateResultInfo::default());
    // SAFETY: the outputs are locals, and `read` waits for the launches.
    unsafe {
        let graphs = [&[a, b][..], &[c, d], &[a]].map(|steps| capture(function, steps));
        check!(cuGraphInstantiateWithFlags(&mut executable, graphs[0], 0));
        assert_eq!(memory.read::<u32>(), words(), "a capture runs nothing");

        check!(cuGraphLaunch(executable, null_mut()));
        check!(cuGraphLaunch(executable, null_mut()));
        assert_eq!(memory.read::<u32>(), words_after(&[a, b, a, b]));

        check!(cuGraphExecUpdate_v2(executable, graphs[1], &mut outcome));
        check!(cuGraphLaunch(executable, null_mut()));
        assert_eq!(memory.read::<u32>(), words_after(&[a, b, a, b, c, d]));

        let code = cuGraphExecUpdate_v2(executable, graphs[2], &mut outcome);
        assert_eq!(code, CUresult::CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE);
        assert_eq!(
            outcome.result,
            CUgraphExecUpdateResult::CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED
        );

        check!(cuGraphExecDestroy(executable));
        for graph in graphs {
            check!(cuGraphDestroy(graph));
        }
    }
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn both_generations_of_the_query_describe_a_kernel_node() {
    context();
    let function = kernel(PTX, c"step");
    let memory = DeviceMemory::with(&words());
    let (mut node, mut count) = (null_mut(), 1);
    let mut new = CUDA_KERNEL_NODE_PARAMS::default();
    // The second record shows whether the old symbol writes past the first.
    let mut old = [CUDA_KERNEL_NODE_PARAMS_v1::default(); 2];
    old[1].gridDimX = 12345;
    // SAFETY: the outputs are locals, and the graph keeps the four arguments while they are read.
    unsafe {
        let graph = capture(function, &[Step::new(&memory, 3, 7)]);
        check!(cuGraphGetNodes(graph, &mut node, &mut count));
        check!(cuGraphKernelNodeGetParams_v2(node, &mut new));
        assert_eq!(
            (new.func, new.gridDimX, new.blockDimX),
            (function, BLOCKS, THREADS)
        );
        assert_eq!(new.kernelParams.add(3).read().cast::<u32>().read(), 7);

        check!(cuGraphKernelNodeGetParams(node, old.as_mut_ptr()));
        assert_eq!(
            (old[0].func, old[0].gridDimX, old[0].blockDimX),
            (function, BLOCKS, THREADS)
        );
        assert_eq!((old[1].func, old[1].gridDimX), (null_mut(), 12345));
        check!(cuGraphDestroy(graph));
    }
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn nodes_of_three_kinds_run_in_the_order_of_their_edges() {
    static TOTAL: AtomicUsize = AtomicUsize::new(0);
    unsafe extern "system" fn add(amount: *mut c_void) {
        TOTAL.fetch_add(amount.addr(), Ordering::SeqCst);
    }
    let context = context();
    let memory = DeviceMemory::with(&words());
    let mut step = Step::new(&memory, 3, 7);
    let mut arguments = step.pointers();

    let [mut fill, mut launch, mut call] = [CUgraphNodeParams::default(); 3];
    fill.type_ = CUgraphNodeType::CU_GRAPH_NODE_TYPE_MEMSET;
    fill.params.memset.dst = memory.address;
    fill.params.memset.value = 100;
    fill.params.memset.elementSize = 4;
    fill.params.memset.width = 10;
    fill.params.memset.height = 1;
    fill.params.memset.ctx = context;
    launch.type_ = CUgraphNodeType::CU_GRAPH_NODE_TYPE_KERNEL;
    launch.params.kernel.func = kernel(PTX, c"step");
    launch.params.kernel.gridDimX = BLOCKS;
    launch.params.kernel.gridDimY = 1;
    launch.params.kernel.gridDimZ = 1;
    launch.params.kernel.blockDimX = THREADS;
    launch.params.kernel.blockDimY = 1;
    launch.params.kernel.blockDimZ = 1;
    launch.params.kernel.kernelParams = arguments.as_mut_ptr();
    // This member is longer than any driver before 13.5 knows.
    call.type_ = CUgraphNodeType::CU_GRAPH_NODE_TYPE_HOST;
    call.params.host.fn_ = Some(add);
    call.params.host.userData = 21 as *mut c_void;

    let (mut graph, mut executable, mut edges) = (null_mut(), null_mut(), 0);
    let mut nodes = [null_mut(); 3];
    let mut options = CUDA_GRAPH_INSTANTIATE_PARAMS {
        result_out: CUgraphInstantiateResult::CUDA_GRAPH_INSTANTIATE_ERROR,
        ..Default::default()
    };
    // SAFETY: the outputs are locals, the nodes stay inside the memory, and it outlives the wait.
    unsafe {
        check!(cuGraphCreate(&mut graph, 0));
        check!(cuGraphAddNode_v2(
            &mut nodes[0],
            graph,
            null(),
            null(),
            0,
            &mut fill
        ));
        check!(cuGraphAddNode_v2(
            &mut nodes[1],
            graph,
            &nodes[0],
            &CUgraphEdgeData::default(),
            1,
            &mut launch
        ));
        check!(cuGraphAddNode(
            &mut nodes[2],
            graph,
            &nodes[1],
            1,
            &mut call
        ));
        check!(cuGraphGetEdges_v2(
            graph,
            null_mut(),
            null_mut(),
            null_mut(),
            &mut edges
        ));
        check!(cuGraphInstantiateWithParams(
            &mut executable,
            graph,
            &mut options
        ));
        check!(cuGraphLaunch(executable, null_mut()));
        check!(cuGraphLaunch(executable, null_mut()));
        check!(cuStreamSynchronize(null_mut()));
        check!(cuGraphExecDestroy(executable));
        check!(cuGraphDestroy(graph));
    }
    assert_eq!(
        options.result_out,
        CUgraphInstantiateResult::CUDA_GRAPH_INSTANTIATE_SUCCESS
    );
    assert_eq!((edges, TOTAL.load(Ordering::SeqCst)), (2, 42));
    let mut expected = words_after(&[step, step]);
    expected[..10].fill(100 * 3 + 7);
    assert_eq!(memory.read::<u32>(), expected);
}
