//! Grows a device buffer in place: reserves addresses once, then maps memory behind them as needed.
//!
//! ```sh
//! cargo run -p cuda-sys --example virtual_memory
//! ```

use std::error::Error;
use std::process::ExitCode;
use std::ptr::null_mut;

use cuda_sys::driver::*;

const PIECES: u8 = 4;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("virtual_memory: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    // SAFETY: it takes no pointer.
    unsafe { cuInit(0) }
        .result()
        .map_err(|code| format!("no usable NVIDIA driver and GPU here ({code})"))?;

    let (mut device, mut context) = (0, null_mut());
    // SAFETY: the outputs are locals, and the context is current while `grow` runs.
    unsafe {
        cuDeviceGet(&mut device, 0).result()?;
        cuDevicePrimaryCtxRetain(&mut context, device).result()?;
        cuCtxSetCurrent(context).result()?;
        let outcome = grow(device);
        cuDevicePrimaryCtxRelease(device).result()?;
        outcome
    }
}

fn grow(device: CUdevice) -> Result<(), Box<dyn Error>> {
    let location = CUmemLocation {
        type_: CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE,
        id: device,
    };
    let kind = CUmemAllocationProp {
        type_: CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED,
        location,
        ..Default::default()
    };
    let access = CUmemAccessDesc {
        location,
        flags: CUmemAccess_flags::CU_MEM_ACCESS_FLAGS_PROT_READWRITE,
    };
    let minimum = CUmemAllocationGranularity_flags::CU_MEM_ALLOC_GRANULARITY_MINIMUM;
    let (mut piece, mut start) = (0, 0);

    // SAFETY: each piece is mapped and accessible before it is filled, and `bytes` has room for
    // all of them.
    unsafe {
        // Addresses cost no memory, so reserve all that the buffer may ever need.
        cuMemGetAllocationGranularity(&mut piece, &kind, minimum).result()?;
        let total = piece * usize::from(PIECES);
        cuMemAddressReserve(&mut start, total, 0, 0, 0).result()?;
        let pieces = (1..=PIECES).zip((start..).step_by(piece));

        for (number, address) in pieces.clone() {
            let mut memory = 0;
            cuMemCreate(&mut memory, piece, &kind, 0).result()?;
            cuMemMap(address, piece, 0, memory, 0).result()?;
            // The mapping keeps the memory from here on.
            cuMemRelease(memory).result()?;
            cuMemSetAccess(address, piece, &access, 1).result()?;
            cuMemsetD8(address, number, piece).result()?;
            println!("mapped {} KiB at {address:#x}", piece / 1024);
        }

        // The pieces are one buffer: a single copy reads them all.
        let mut bytes = vec![0u8; total];
        cuMemcpyDtoH(bytes.as_mut_ptr().cast(), start, total).result()?;

        for (_, address) in pieces {
            cuMemUnmap(address, piece).result()?;
        }
        cuMemAddressFree(start, total).result()?;

        if bytes
            .chunks(piece)
            .zip(1..)
            .any(|(chunk, number)| chunk != vec![number; piece])
        {
            return Err("the buffer holds the wrong bytes".into());
        }
        println!(
            "grew to {} KiB without moving, and every byte is right",
            total / 1024
        );
    }
    Ok(())
}
