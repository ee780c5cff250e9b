//! What the scalar unit has, where both the choice of a unit and selection must know it.

use gcnc_machine::{Opcode, Opcode::*};

/// By the logarithm of their dwords.
pub const SCALAR_LOADS: [Opcode; 5] = [s_load_dword, s_load_dwordx2, s_load_dwordx4, s_load_dwordx8, s_load_dwordx16];
pub const SCALAR_BUFFER_LOADS: [Opcode; 5] =
    [s_buffer_load_dword, s_buffer_load_dwordx2, s_buffer_load_dwordx4, s_buffer_load_dwordx8, s_buffer_load_dwordx16];

/// A scalar instruction that does what a `Perm` does.
pub struct ScalarPack {
    pub op: Opcode,
    /// Which of the `Perm`'s arguments are its sources.
    pub args: [usize; 2],
}

/// Half of an argument of a `Perm`.
struct Half {
    arg: usize,
    is_high: bool,
}

fn half(selector: u16) -> Option<Half> {
    match selector {
        0x0100 => Some(Half { arg: 1, is_high: false }),
        0x0302 => Some(Half { arg: 1, is_high: true }),
        0x0504 => Some(Half { arg: 0, is_high: false }),
        0x0706 => Some(Half { arg: 0, is_high: true }),
        _ => None,
    }
}

pub fn scalar_pack(selector: u32) -> Option<ScalarPack> {
    let first = half(selector as u16)?;
    let second = half((selector >> 16) as u16)?;
    let op = match (first.is_high, second.is_high) {
        (false, false) => s_pack_ll_b32_b16,
        (false, true) => s_pack_lh_b32_b16,
        (true, true) => s_pack_hh_b32_b16,
        (true, false) => return None,
    };
    Some(ScalarPack { op, args: [first.arg, second.arg] })
}
