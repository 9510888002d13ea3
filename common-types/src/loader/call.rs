//! The call behind every loaded function. Written once here, it leaves each of them a body of one
//! expression, which is what keeps the crates quick to build.

use core::ffi::c_void;
use core::marker::PhantomData;
use core::mem::transmute;
use core::ptr::NonNull;

use super::Slot;

/// A library, or one major of it, as its functions see it.
pub trait Gate {
    /// The API's error code.
    type Error;

    /// Finds a symbol that `slot` does not hold yet.
    fn look_up(slot: &Slot, symbol: &str) -> Result<NonNull<c_void>, Self::Error>;
}

/// The slot of one function, with its gate and its calling convention. Zero bytes are a new one.
pub struct Function<G, const STDCALL: bool>(Slot, PhantomData<G>);

impl<G: Gate, const STDCALL: bool> Function<G, STDCALL> {
    /// The address stays valid, since no library is ever unloaded.
    #[inline(always)]
    fn address(&self, symbol: &str) -> Result<NonNull<c_void>, G::Error> {
        match self.0.get() {
            Some(address) => Ok(address),
            None => G::look_up(&self.0, symbol),
        }
    }
}

/// Calls a function that returns its API's error code, or gives the code for its absence.
///
/// # Safety
/// As for [`try_call`].
#[inline(always)]
pub unsafe fn call<G: Gate, const STDCALL: bool>(
    function: &Function<G, STDCALL>,
    symbol: &str,
    arguments: impl Arguments,
) -> G::Error {
    match function.address(symbol) {
        // SAFETY: the caller's promise.
        Ok(address) => unsafe { arguments.pass_to(address, STDCALL) },
        Err(code) => code,
    }
}

/// Calls a function, or says why it is unavailable.
///
/// # Safety
/// `function` must serve this `symbol` alone, which must take `arguments` and return `R`. The
/// call must keep that function's own contract.
#[inline(always)]
pub unsafe fn try_call<G: Gate, const STDCALL: bool, R>(
    function: &Function<G, STDCALL>,
    symbol: &str,
    arguments: impl Arguments,
) -> Result<R, G::Error> {
    let address = function.address(symbol)?;
    // SAFETY: the caller's promise.
    Ok(unsafe { arguments.pass_to(address, STDCALL) })
}

/// The arguments of a C function, as a tuple.
pub trait Arguments {
    /// Calls the function at `address`.
    ///
    /// # Safety
    /// It must have these parameters, this result and this convention.
    unsafe fn pass_to<R>(self, address: NonNull<c_void>, stdcall: bool) -> R;
}

macro_rules! tuples {
    () => {
        tuples! { one }
    };
    (one $($T:ident)*) => {
        impl<$($T),*> Arguments for ($($T,)*) {
            #[allow(non_snake_case)]
            #[inline(always)]
            unsafe fn pass_to<R>(self, address: NonNull<c_void>, _stdcall: bool) -> R {
                let ($($T,)*) = self;
                // On every other target, `"system"` is `"C"`.
                #[cfg(all(windows, target_arch = "x86"))]
                if _stdcall {
                    // SAFETY: the caller's promise.
                    return unsafe { transmute::<NonNull<c_void>, unsafe extern "system" fn($($T),*) -> R>(address)($($T),*) };
                }
                // SAFETY: the caller's promise.
                unsafe { transmute::<NonNull<c_void>, unsafe extern "C" fn($($T),*) -> R>(address)($($T),*) }
            }
        }
    };
    ($First:ident $($Rest:ident)*) => {
        tuples! { one $First $($Rest)* }
        tuples! { $($Rest)* }
    };
}

tuples!(A B C D E F G H I J K L M N O P);
