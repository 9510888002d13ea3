//! The trial that real libraries are put through passes a right library and fails a wrong one.

#[path = "support/copy_trial.rs"]
mod copy_trial;

use std::cell::RefCell;
use std::slice;

use common_types::pitched::Copy3d;
use copy_trial::{DIRECTIONS, Library, Start};

#[derive(Clone, Copy, PartialEq)]
enum Fake {
    Right,
    RefusesPartialRows,
    WritesPastTheEnd,
}

type Buffer = RefCell<Vec<u8>>;

fn address(start: &Start<Buffer>) -> *mut u8 {
    match start {
        Start::Host(address) => address.cast(),
        Start::Device { buffer, offset } => buffer.borrow_mut()[*offset..].as_mut_ptr(),
    }
}

impl Library for Fake {
    type Buffer = Buffer;

    fn upload(&mut self, bytes: &[u8]) -> Result<Buffer, String> {
        Ok(RefCell::new(bytes.to_vec()))
    }

    fn download(&mut self, buffer: &Buffer, bytes: &mut [u8]) -> Result<(), String> {
        bytes.copy_from_slice(&buffer.borrow());
        Ok(())
    }

    unsafe fn copy(
        &mut self,
        copy: &Copy3d,
        src: Start<Buffer>,
        dst: Start<Buffer>,
    ) -> Result<(), String> {
        // SAFETY: the caller gives two distinct volumes of these lengths.
        let (from, to) = unsafe {
            (
                slice::from_raw_parts(address(&src), copy.src().len),
                slice::from_raw_parts_mut(address(&dst), copy.dst().len),
            )
        };
        copy.run_on_host(from, to).unwrap();
        let Start::Device { buffer, offset } = dst else {
            return Ok(());
        };
        let mut bytes = buffer.borrow_mut();
        match (*self, bytes.get_mut(offset + copy.dst().len)) {
            (Fake::WritesPastTheEnd, Some(guard)) => *guard ^= 1,
            (Fake::RefusesPartialRows, None) if copy.dst().len % copy.dst().pitch != 0 => {
                return Err("copy: invalid value".to_owned());
            }
            _ => {}
        }
        Ok(())
    }
}

#[test]
fn a_right_library_passes() {
    copy_trial::run(&mut Fake::Right, &DIRECTIONS);
}

#[test]
#[should_panic = "x Host to Device, Exact, copy: invalid value"]
fn a_stricter_bounds_check_is_reported() {
    copy_trial::run(&mut Fake::RefusesPartialRows, &DIRECTIONS[..1]);
}

#[test]
#[should_panic = "1000 x Device to Device, Guarded, wrong bytes"]
fn every_stray_write_is_counted() {
    copy_trial::run(&mut Fake::WritesPastTheEnd, &DIRECTIONS[2..3]);
}
