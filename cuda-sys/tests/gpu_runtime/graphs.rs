//! Graphs built node by node. `kernels` has a captured one.

use std::ptr::{null, null_mut};

use cuda_sys::runtime::*;

use crate::support::{DeviceMemory, Stream, start};

#[test]
#[ignore = "needs an NVIDIA GPU: cargo xtask test-gpu"]
fn a_fill_and_a_copy_run_in_order_and_can_be_updated() {
    const PITCH: usize = 512;
    start();
    let stream = Stream::new();
    let (src, dst) = (DeviceMemory::zeroed(3 * PITCH), DeviceMemory::zeroed(3 * 8));
    // Three 16-bit values in each of two rows, and then 8 bytes of each of three rows.
    let mut fill = cudaMemsetParams {
        dst: src.address,
        pitch: PITCH,
        value: 0x0201,
        elementSize: 2,
        width: 3,
        height: 2,
    };
    let copy = cudaMemcpy3DParms {
        srcPtr: make_cudaPitchedPtr(src.address, PITCH, 8, 3),
        dstPtr: make_cudaPitchedPtr(dst.address, 8, 8, 3),
        extent: make_cudaExtent(8, 3, 1),
        kind: cudaMemcpyKind::cudaMemcpyDeviceToDevice,
        ..Default::default()
    };
    let rows_of =
        |a: u8, b: u8| [[a, b, a, b, a, b, 0, 0], [a, b, a, b, a, b, 0, 0], [0; 8]].concat();
    let (mut graph, mut runnable) = (null_mut(), null_mut());
    let (mut fill_node, mut copy_node) = (null_mut(), null_mut());
    // SAFETY: both nodes stay inside the two allocations, and reading waits for the stream.
    unsafe {
        check!(cudaGraphCreate(&mut graph, 0));
        check!(cudaGraphAddMemsetNode(
            &mut fill_node,
            graph,
            null(),
            0,
            &fill
        ));
        check!(cudaGraphAddMemcpyNode(
            &mut copy_node,
            graph,
            &fill_node,
            1,
            &copy
        ));
        check!(cudaGraphInstantiate(&mut runnable, graph, 0));
        check!(cudaGraphLaunch(runnable, stream.0));
        check!(cudaStreamSynchronize(stream.0));
        assert_eq!(dst.read(), rows_of(1, 2));

        fill.value = 0x0403;
        check!(cudaGraphExecMemsetNodeSetParams(runnable, fill_node, &fill));
        check!(cudaGraphLaunch(runnable, stream.0));
        check!(cudaStreamSynchronize(stream.0));
        assert_eq!(dst.read(), rows_of(3, 4));

        // One symbol, to which 13 added an argument in the middle.
        let (mut from, mut to, mut count) = (null_mut(), null_mut(), 1);
        let code = match start() {
            12 => v12::cudaGraphGetEdges(graph, &mut from, &mut to, &mut count),
            _ => v13::cudaGraphGetEdges(
                graph,
                &mut from,
                &mut to,
                &mut Default::default(),
                &mut count,
            ),
        };
        assert_eq!(
            (code, from, to, count),
            (cudaError_t::cudaSuccess, fill_node, copy_node, 1)
        );
        check!(cudaGraphExecDestroy(runnable));
        check!(cudaGraphDestroy(graph));
    }
}
