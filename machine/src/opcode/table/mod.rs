//! The opcode table: `name = format(code, results, inputs)`, then whatever else is true of the opcode.
//!
//! The name and the code are gfx9's, and every other family inherits them from its parent unless the row says
//! otherwise: `.on(Gfx103, 3)` gives that family and its heirs another code, `.moved` another format too, and `.named`
//! another spelling. `NO` is the code of an opcode that does not exist. `.since(Gfx8)` says that earlier families
//! lack it, which goes without saying for one that has a later format or a 16-bit first input.
//!
//! Results and inputs are each in assembly order, with those of a VALU opcode as in its VOP3 form. The exceptions:
//! - A tied input comes last.
//! - A matrix instruction's accumulator comes last, after any scales.
//! - SMEM takes `[base, soffset]`, a buffer access `[vaddr, resource, soffset]`, and their stores the data after that.
//! - `v_div_fmas` names VCC as a fourth input, and `v_swap_b32` is `[a, b] <- [b, a]`.
//! - A global access with a scalar base has a one-dword `vaddr`, and a buffer access with index and offset two.
//! - An image access takes `[vaddr, resource, sampler]`, then its data. The address is as wide as it is given, and
//!   the modifiers decide the width of the data.

use super::Format::{Vop2, Vop3};
use super::row::*;
use crate::Family::*;
use crate::Feature::*;

/// One enum cannot be declared in several files. So each subject's file makes its rows a macro, which adds them to the
/// rows so far and passes all on to the next macro in a list.
macro_rules! subject {
    ($name:ident: $($rows:tt)*) => {
        macro_rules! $name {
            ($so_far:tt $rest:tt) => { pass_on! { $so_far { $($rows)* } $rest } };
        }
    };
}

macro_rules! pass_on {
    ({ $($so_far:tt)* } { $($rows:tt)* } [$next:ident $($rest:ident)*]) => {
        $next! { { $($so_far)* $($rows)* } [$($rest)*] }
    };
}

#[macro_use]
mod buffer;
#[macro_use]
mod compare;
#[macro_use]
mod flat;
#[macro_use]
mod graphics;
#[macro_use]
mod lds;
#[macro_use]
mod matrix;
#[macro_use]
mod pseudo;
#[macro_use]
mod scalar;
#[macro_use]
mod scalar_float;
#[macro_use]
mod scaled;
#[macro_use]
mod vector;

/// The last macro of the list, which gets every row.
macro_rules! opcodes {
    ({ $($(#[$doc:meta])* $name:ident = $row:expr;)* } []) => {
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u16)]
        pub enum Opcode {
            $($(#[$doc])* $name,)*
        }

        use Opcode::*;

        impl Opcode {
            pub const ALL: &[Self] = &[$($name),*];
        }

        pub const NAMES: &[&str] = &[$(stringify!($name)),*];
        pub const ROWS: &[Row] = &[$($row),*];
    };
}

pseudo_rows! {
    {} [
        scalar_rows scalar_float_rows vector_rows compare_rows matrix_rows lds_rows flat_rows buffer_rows graphics_rows
        scaled_rows opcodes
    ]
}
