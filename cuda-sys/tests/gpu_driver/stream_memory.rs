//! Streams that write words and wait for them.

use std::ptr::null_mut;

use cuda_sys::driver::*;

use crate::support::{DeviceMemory, context};

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn single_and_batched_steps_write_their_words() {
    const WIDE: u64 = 0x0102_0304_0506_0708;
    context();
    let words = DeviceMemory::with(&[u64::MAX; 3]);
    let mut steps = [CUstreamBatchMemOpParams::default(); 2];
    // The word already has this value, so the wait ends at once.
    steps[0].waitValue = CUstreamMemOpWaitValueParams_st {
        operation: CUstreamBatchMemOpType::CU_STREAM_MEM_OP_WAIT_VALUE_32,
        address: words.address,
        operand: CUstreamMemOpWaitValueParams_st_operand { value64: 7 },
        flags: CUstreamWaitValue_flags::CU_STREAM_WAIT_VALUE_EQ.0,
        alias: 0,
    };
    steps[1].writeValue = CUstreamMemOpWriteValueParams_st {
        operation: CUstreamBatchMemOpType::CU_STREAM_MEM_OP_WRITE_VALUE_64,
        address: words.address + 16,
        operand: CUstreamMemOpWriteValueParams_st_operand { value64: !WIDE },
        ..Default::default()
    };
    let mut stream = null_mut();
    // SAFETY: every address is that of one of the three words.
    unsafe {
        check!(cuStreamCreate(&mut stream, 0));
        check!(cuStreamWriteValue32_v2(stream, words.address, 7, 0));
        check!(cuStreamWriteValue64_v2(stream, words.address + 8, WIDE, 0));
        check!(cuStreamSynchronize(stream));
        assert_eq!(words.read::<u64>(), [0xffff_ffff_0000_0007, WIDE, u64::MAX]);

        check!(cuStreamBatchMemOp_v2(stream, 2, steps.as_mut_ptr(), 0));
        check!(cuStreamSynchronize(stream));
        check!(cuStreamDestroy(stream));
    }
    assert_eq!(words.read::<u64>()[2], !WIDE);
}
