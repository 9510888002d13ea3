//! Running a copy on the CPU.

use core::ptr::copy_nonoverlapping;

use super::{Copy3d, CopyError, Extent, Side, Volume};

impl Copy3d {
    /// Copies the box from `src` to `dst`, and writes no other byte. Each slice starts where its
    /// volume does and must reach the end of [`src_range`](Self::src_range) or
    /// [`dst_range`](Self::dst_range); if one does not, nothing is written.
    #[inline]
    pub fn run_on_host(&self, src: &[u8], dst: &mut [u8]) -> Result<(), CopyError> {
        if src.len() < self.src.end {
            return Err(CopyError::ShortBuffer {
                side: Side::Source,
                needed: self.src.end,
                len: src.len(),
            });
        }
        if dst.len() < self.dst.end {
            return Err(CopyError::ShortBuffer {
                side: Side::Destination,
                needed: self.dst.end,
                len: dst.len(),
            });
        }
        // SAFETY: the walk visits the bytes of the box, which lie in `start..end` on each side.
        // Both slices reach that far, and a `&mut` slice overlaps no other.
        unsafe {
            let src = src.as_ptr().add(self.src.start);
            let dst = dst.as_mut_ptr().add(self.dst.start);
            if self.walk.inner.count == 1 {
                copy_nonoverlapping(src, dst, self.walk.width);
            } else {
                self.walk.run(src, dst);
            }
        }
        Ok(())
    }
}

/// A loop: how often it runs, and the bytes that each turn advances on either side.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Steps {
    count: usize,
    src: usize,
    dst: usize,
}

/// A box as runs of `width` bytes. Where `inner` runs once, so does `outer`; only there can
/// `width` be 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Walk {
    width: usize,
    inner: Steps,
    outer: Steps,
}

impl Walk {
    /// The fewest and longest runs that cover a box which fits both volumes.
    #[inline]
    pub(super) const fn merged(src: Volume, dst: Volume, extent: Extent) -> Self {
        const ONCE: Steps = Steps {
            count: 1,
            src: 0,
            dst: 0,
        };
        if extent.is_empty() {
            return Self {
                width: 0,
                inner: ONCE,
                outer: ONCE,
            };
        }
        let mut width = extent.width;
        let mut inner = Steps {
            count: extent.height,
            src: src.pitch,
            dst: dst.pitch,
        };
        // These wrap only where there is one slice, and then lead to no access.
        let mut outer = Steps {
            count: extent.depth,
            src: src.pitch.wrapping_mul(src.rows),
            dst: dst.pitch.wrapping_mul(dst.rows),
        };
        if src.rows == extent.height && dst.rows == extent.height {
            inner.count *= outer.count;
            outer = ONCE;
        }
        if inner.count == 1 || (inner.src == width && inner.dst == width) {
            width *= inner.count;
            (inner, outer) = (outer, ONCE);
        }
        Self {
            width,
            inner,
            outer,
        }
    }

    /// # Safety
    /// The width must not be 0. Every run must be readable from `src` and writable from `dst`, and
    /// the two must not overlap.
    #[inline]
    unsafe fn run(&self, src: *const u8, dst: *mut u8) {
        // SAFETY: the caller's promise; each arm's move size is at most the width, and at least
        // half of it.
        unsafe {
            match self.width {
                65.. => self.each_run::<0, false>(src, dst),
                33.. => self.each_run::<32, true>(src, dst),
                17.. => self.each_run::<16, true>(src, dst),
                16 => self.each_run::<16, false>(src, dst),
                9.. => self.each_run::<8, true>(src, dst),
                8 => self.each_run::<8, false>(src, dst),
                5.. => self.each_run::<4, true>(src, dst),
                4 => self.each_run::<4, false>(src, dst),
                3 => self.each_run::<2, true>(src, dst),
                2 => self.each_run::<2, false>(src, dst),
                _ => self.each_run::<1, false>(src, dst),
            }
        }
    }

    /// Moves the first `N` bytes of each run and, with `TAIL`, its last `N`. Moves of a fixed size
    /// are a register or two, where `memcpy` is a call. `N = 0` moves the run with `memcpy`.
    ///
    /// # Safety
    /// As for [`run`](Self::run), and `N` must not exceed the width.
    // Inlined, the loops would make every call save their registers, even for a single run.
    #[inline(never)]
    unsafe fn each_run<const N: usize, const TAIL: bool>(
        &self,
        mut src: *const u8,
        mut dst: *mut u8,
    ) {
        let Self {
            width,
            inner,
            outer,
        } = *self;
        let head = if N == 0 { width } else { N };
        let tail = width - N;
        let mut slices = outer.count;
        while slices != 0 {
            let (mut from, mut to, mut rows) = (src, dst, inner.count);
            while rows != 0 {
                // SAFETY: both moves stay inside one run, which the caller vouches for.
                unsafe {
                    copy_nonoverlapping(from, to, head);
                    if TAIL {
                        copy_nonoverlapping(from.add(tail), to.add(tail), N);
                    }
                }
                // The step after the last run may leave the allocation.
                from = from.wrapping_add(inner.src);
                to = to.wrapping_add(inner.dst);
                rows -= 1;
            }
            src = src.wrapping_add(outer.src);
            dst = dst.wrapping_add(outer.dst);
            slices -= 1;
        }
    }
}
