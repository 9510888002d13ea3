//! The conversions for `cudaMemcpy3DParms` and `hipMemcpy3DParms`, which have the same fields.

/// Defines `runtime_params`, `check_runtime_params` and the `From` conversions for one vendor's
/// types. `$known` matches the numbers of the kinds of copy that it has, and `$unit` is its
/// `ArrayUnit`. The caller imports the names of `pitched` and `pitched::vendor`.
#[doc(hidden)]
#[macro_export]
macro_rules! __runtime_style_copies {
    ($Parms:ident, $PitchedPtr:ident, $Extent:ident, $Pos:ident, $Kind:ident($known:pat), $unit:ident) => {
        $crate::__same_fields!($Extent, Extent, width, height, depth);
        $crate::__same_fields!($Pos, Pos, x, y, z);

        /// The runtime's parameters for `copy`, between the allocations that start at `src` and
        /// `dst`. Make one call for each: there is none for an empty copy, and more than one only
        /// for a pitch or a slice height beyond [`MAX_PITCH`], or a slice that overflows `usize`.
        #[inline]
        pub fn runtime_params(
            copy: &Copy3d,
            src: *const ::core::ffi::c_void,
            dst: *mut ::core::ffi::c_void,
            kind: $Kind,
        ) -> impl Iterator<Item = $Parms> + use<> {
            // No byte's address depends on `xsize`, and 0 never conflicts with the pitch or with
            // the size of the allocation.
            let pitched = |base: *mut ::core::ffi::c_void, side: PieceSide| $PitchedPtr {
                ptr: base.wrapping_byte_add(side.offset),
                pitch: side.pitch,
                xsize: 0,
                ysize: side.rows,
            };
            Pieces::new(copy).map(move |piece| $Parms {
                srcArray: ::core::ptr::null_mut(),
                srcPos: piece.src.pos.into(),
                srcPtr: pitched(src.cast_mut(), piece.src),
                dstArray: ::core::ptr::null_mut(),
                dstPos: piece.dst.pos.into(),
                dstPtr: pitched(dst, piece.dst),
                extent: piece.extent.into(),
                kind,
            })
        }

        /// The copy that the runtime would make for untrusted `params`, or why it must not be
        /// asked to. `src` and `dst` describe the memory that each side names: the bytes from its
        /// pointer to the end of the allocation, or an [`Allocation::Array`].
        #[inline]
        pub fn check_runtime_params(
            params: &$Parms,
            src: impl Into<Allocation>,
            dst: impl Into<Allocation>,
        ) -> Result<Copy3d, CopyError> {
            if !matches!(params.kind.0, $known) {
                return Err(CopyError::BadField {
                    name: "kind",
                    value: params.kind.0 as usize,
                });
            }
            let side = |has_array, pos: $Pos, pitched: $PitchedPtr, allocation| RawSide {
                has_array,
                has_address: !pitched.ptr.is_null(),
                pos: pos.into(),
                pitch: pitched.pitch,
                rows: pitched.ysize,
                allocation,
            };
            check_raw(
                side(
                    !params.srcArray.is_null(),
                    params.srcPos,
                    params.srcPtr,
                    src.into(),
                ),
                side(
                    !params.dstArray.is_null(),
                    params.dstPos,
                    params.dstPtr,
                    dst.into(),
                ),
                params.extent.into(),
                ArrayUnit::$unit,
            )
        }
    };
}

/// `From` both ways between two structs with the same fields.
#[doc(hidden)]
#[macro_export]
macro_rules! __same_fields {
    ($A:ident, $B:ident, $($field:ident),+) => {
        impl From<$A> for $B {
            #[inline]
            fn from(value: $A) -> Self {
                Self { $($field: value.$field),+ }
            }
        }

        impl From<$B> for $A {
            #[inline]
            fn from(value: $B) -> Self {
                Self { $($field: value.$field),+ }
            }
        }
    };
}
