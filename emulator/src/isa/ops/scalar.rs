//! The operations of the scalar ALU. A `bool` is SCC.

use super::integer::{find_high, find_low};
use crate::bits::low_bits;
use crate::isa::context::Context;
use crate::isa::function::{Function, Shape, shape_of};

/// Where an operation's arguments come from, and where its result goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// The first argument is the register in the destination field.
    InPlace,
    /// As `InPlace`, with the 16-bit immediate zero-extended rather than sign-extended.
    InPlaceUnsigned,
    /// The second argument is exec, and so is the result. The destination gets the old exec.
    SaveExec,
    /// As `SaveExec`, but the destination gets the new exec.
    WriteExec,
}

pub struct ScalarOp {
    pub name: &'static str,
    pub shape: Shape,
    pub form: Form,
    /// From the two arguments and SCC to the result and SCC.
    pub evaluate: fn([u64; 2], bool) -> (u64, bool),
}

impl ScalarOp {
    const fn form(self, form: Form) -> Self {
        Self { form, ..self }
    }
}

/// Defines a static [`ScalarOp`] for each row of `name: function, form(..);`. The form is optional.
macro_rules! scalar_ops {
    ($($name:ident: $function:expr $(, form($form:expr))?;)*) => {$(
        pub static $name: ScalarOp = ScalarOp {
            name: stringify!($name),
            shape: shape_of(&$function),
            form: Form::Plain,
            evaluate: |[a, b], scc| Function::apply(&$function, [a, b, 0], scc, Context::default()),
        }$(.form($form))?;
    )*};
}

// Moves and arithmetic.
scalar_ops! {
    s_add_u32: u32::overflowing_add;
    s_sub_u32: u32::overflowing_sub;
    s_add_i32: i32::overflowing_add;
    s_sub_i32: i32::overflowing_sub;
    s_addc_u32: |a: u32, b: u32, carry: bool| a.carrying_add(b, carry);
    s_subb_u32: |a: u32, b: u32, borrow: bool| a.borrowing_sub(b, borrow);
    s_min_i32: |a: i32, b: i32| (a.min(b), a < b);
    s_min_u32: |a: u32, b: u32| (a.min(b), a < b);
    s_max_i32: |a: i32, b: i32| (a.max(b), a > b);
    s_max_u32: |a: u32, b: u32| (a.max(b), a > b);
    s_cselect_b32: |a: u32, b: u32, scc: bool| if scc { a } else { b };
    s_cselect_b64: |a: u64, b: u64, scc: bool| if scc { a } else { b };
    s_mul_i32: i32::wrapping_mul;
    s_absdiff_i32: |a: i32, b: i32| nonzero(a.wrapping_sub(b).wrapping_abs());
    s_mul_hi_u32: |a: u32, b: u32| ((u64::from(a) * u64::from(b)) >> 32) as u32;
    s_mul_hi_i32: |a: i32, b: i32| ((i64::from(a) * i64::from(b)) >> 32) as i32;
    s_mov_b32: |a: u32| a;
    s_mov_b64: |a: u64| a;
    s_cmov_b32: |old: u32, a: u32, scc: bool| if scc { a } else { old }, form(Form::InPlace);
    s_cmov_b64: |old: u64, a: u64, scc: bool| if scc { a } else { old }, form(Form::InPlace);
    s_abs_i32: |a: i32| nonzero(a.wrapping_abs());
    s_movk_i32: |a: u32| a;
    s_cmovk_i32: |old: u32, a: u32, scc: bool| if scc { a } else { old }, form(Form::InPlace);
    s_addk_i32: i32::overflowing_add, form(Form::InPlace);
    s_mulk_i32: i32::wrapping_mul, form(Form::InPlace);
    s_lshl1_add_u32: shift_then_add::<1>;
    s_lshl2_add_u32: shift_then_add::<2>;
    s_lshl3_add_u32: shift_then_add::<3>;
    s_lshl4_add_u32: shift_then_add::<4>;
    s_add_nc_u64: u64::wrapping_add;
    s_sub_nc_u64: u64::wrapping_sub;
    s_mul_u64: u64::wrapping_mul;
}

// Logic.
scalar_ops! {
    s_and_b32: |a: u32, b: u32| nonzero(a & b);
    s_and_b64: |a: u64, b: u64| nonzero(a & b);
    s_or_b32: |a: u32, b: u32| nonzero(a | b);
    s_or_b64: |a: u64, b: u64| nonzero(a | b);
    s_xor_b32: |a: u32, b: u32| nonzero(a ^ b);
    s_xor_b64: |a: u64, b: u64| nonzero(a ^ b);
    s_andn2_b32: |a: u32, b: u32| nonzero(a & !b);
    s_andn2_b64: |a: u64, b: u64| nonzero(a & !b);
    s_orn2_b32: |a: u32, b: u32| nonzero(a | !b);
    s_orn2_b64: |a: u64, b: u64| nonzero(a | !b);
    s_nand_b32: |a: u32, b: u32| nonzero(!(a & b));
    s_nand_b64: |a: u64, b: u64| nonzero(!(a & b));
    s_nor_b32: |a: u32, b: u32| nonzero(!(a | b));
    s_nor_b64: |a: u64, b: u64| nonzero(!(a | b));
    s_xnor_b32: |a: u32, b: u32| nonzero(!(a ^ b));
    s_xnor_b64: |a: u64, b: u64| nonzero(!(a ^ b));
    s_not_b32: |a: u32| nonzero(!a);
    s_not_b64: |a: u64| nonzero(!a);
}

// Logic on exec.
scalar_ops! {
    s_and_saveexec_b32: |a: u32, exec: u32| nonzero(a & exec), form(Form::SaveExec);
    s_and_saveexec_b64: |a: u64, exec: u64| nonzero(a & exec), form(Form::SaveExec);
    s_or_saveexec_b32: |a: u32, exec: u32| nonzero(a | exec), form(Form::SaveExec);
    s_or_saveexec_b64: |a: u64, exec: u64| nonzero(a | exec), form(Form::SaveExec);
    s_xor_saveexec_b32: |a: u32, exec: u32| nonzero(a ^ exec), form(Form::SaveExec);
    s_xor_saveexec_b64: |a: u64, exec: u64| nonzero(a ^ exec), form(Form::SaveExec);
    s_andn2_saveexec_b32: |a: u32, exec: u32| nonzero(a & !exec), form(Form::SaveExec);
    s_andn2_saveexec_b64: |a: u64, exec: u64| nonzero(a & !exec), form(Form::SaveExec);
    s_orn2_saveexec_b32: |a: u32, exec: u32| nonzero(a | !exec), form(Form::SaveExec);
    s_orn2_saveexec_b64: |a: u64, exec: u64| nonzero(a | !exec), form(Form::SaveExec);
    s_nand_saveexec_b32: |a: u32, exec: u32| nonzero(!(a & exec)), form(Form::SaveExec);
    s_nand_saveexec_b64: |a: u64, exec: u64| nonzero(!(a & exec)), form(Form::SaveExec);
    s_nor_saveexec_b32: |a: u32, exec: u32| nonzero(!(a | exec)), form(Form::SaveExec);
    s_nor_saveexec_b64: |a: u64, exec: u64| nonzero(!(a | exec)), form(Form::SaveExec);
    s_xnor_saveexec_b32: |a: u32, exec: u32| nonzero(!(a ^ exec)), form(Form::SaveExec);
    s_xnor_saveexec_b64: |a: u64, exec: u64| nonzero(!(a ^ exec)), form(Form::SaveExec);
    s_andn1_saveexec_b64: |a: u64, exec: u64| nonzero(!a & exec), form(Form::SaveExec);
    s_orn1_saveexec_b64: |a: u64, exec: u64| nonzero(!a | exec), form(Form::SaveExec);
    s_andn1_wrexec_b64: |a: u64, exec: u64| nonzero(!a & exec), form(Form::WriteExec);
    s_andn2_wrexec_b64: |a: u64, exec: u64| nonzero(a & !exec), form(Form::WriteExec);
    s_andn1_saveexec_b32: |a: u32, exec: u32| nonzero(!a & exec), form(Form::SaveExec);
    s_orn1_saveexec_b32: |a: u32, exec: u32| nonzero(!a | exec), form(Form::SaveExec);
    s_andn1_wrexec_b32: |a: u32, exec: u32| nonzero(!a & exec), form(Form::WriteExec);
    s_andn2_wrexec_b32: |a: u32, exec: u32| nonzero(a & !exec), form(Form::WriteExec);
}

// Shifts and other operations on bits.
scalar_ops! {
    s_lshl_b32: |a: u32, by: u32| nonzero(a.wrapping_shl(by));
    s_lshl_b64: |a: u64, by: u32| nonzero(a.wrapping_shl(by));
    s_lshr_b32: |a: u32, by: u32| nonzero(a.wrapping_shr(by));
    s_lshr_b64: |a: u64, by: u32| nonzero(a.wrapping_shr(by));
    s_ashr_i32: |a: i32, by: u32| nonzero(a.wrapping_shr(by));
    s_ashr_i64: |a: i64, by: u32| nonzero(a.wrapping_shr(by));
    s_bfm_b32: |width: u32, at: u32| (low_bits(width & 31) as u32).wrapping_shl(at);
    s_bfm_b64: |width: u32, at: u32| low_bits(width & 63).wrapping_shl(at);
    s_bfe_u32: |a: u32, control: u32| nonzero(field(a.into(), control, 32, false) as u32);
    s_bfe_i32: |a: i32, control: u32| nonzero(field(a.into(), control, 32, true) as u32);
    s_bfe_u64: |a: u64, control: u32| nonzero(field(a.into(), control, 64, false));
    s_bfe_i64: |a: i64, control: u32| nonzero(field(a.into(), control, 64, true));
    s_pack_ll_b32_b16: |a: u32, b: u32| a & 0xffff | b << 16;
    s_pack_lh_b32_b16: |a: u32, b: u32| a & 0xffff | b & 0xffff_0000;
    s_pack_hh_b32_b16: |a: u32, b: u32| a >> 16 | b & 0xffff_0000;
    s_pack_hl_b32_b16: |a: u32, b: u32| a >> 16 | b << 16;
    s_wqm_b32: |a: u32| nonzero(replicate(quad_mask(a.into()), 4) as u32);
    s_wqm_b64: |a: u64| nonzero(replicate(quad_mask(a), 4));
    s_brev_b32: u32::reverse_bits;
    s_brev_b64: u64::reverse_bits;
    s_bcnt0_i32_b32: |a: u32| nonzero(a.count_zeros());
    s_bcnt0_i32_b64: |a: u64| nonzero(a.count_zeros());
    s_bcnt1_i32_b32: |a: u32| nonzero(a.count_ones());
    s_bcnt1_i32_b64: |a: u64| nonzero(a.count_ones());
    s_ff0_i32_b32: |a: u32| find_low((!a).into());
    s_ff0_i32_b64: |a: u64| find_low(!a);
    s_ff1_i32_b32: |a: u32| find_low(a.into());
    s_ff1_i32_b64: find_low;
    s_flbit_i32_b32: |a: u32| find_high(u64::from(a) << 32);
    s_flbit_i32_b64: find_high;
    s_flbit_i32: |a: i32| find_high(((a ^ a >> 31) as u64) << 32);
    s_flbit_i32_i64: |a: i64| find_high((a ^ a >> 63) as u64);
    s_sext_i32_i8: |a: u32| i32::from(a as i8);
    s_sext_i32_i16: |a: u32| i32::from(a as i16);
    s_bitset0_b32: |old: u32, bit: u32| old & !1u32.wrapping_shl(bit), form(Form::InPlace);
    s_bitset0_b64: |old: u64, bit: u32| old & !1u64.wrapping_shl(bit), form(Form::InPlace);
    s_bitset1_b32: |old: u32, bit: u32| old | 1u32.wrapping_shl(bit), form(Form::InPlace);
    s_bitset1_b64: |old: u64, bit: u32| old | 1u64.wrapping_shl(bit), form(Form::InPlace);
    s_quadmask_b32: |a: u32| nonzero(quad_mask(a.into()) as u32);
    s_quadmask_b64: |a: u64| nonzero(quad_mask(a));
    s_bitreplicate_b64_b32: |a: u32| replicate(a.into(), 2);
}

// Comparisons.
scalar_ops! {
    s_cmp_eq_i32: |a: i32, b: i32| a == b;
    s_cmp_eq_u32: |a: u32, b: u32| a == b;
    s_cmpk_eq_i32: |a: i32, b: i32| a == b, form(Form::InPlace);
    s_cmpk_eq_u32: |a: u32, b: u32| a == b, form(Form::InPlaceUnsigned);
    s_cmp_lg_i32: |a: i32, b: i32| a != b;
    s_cmp_lg_u32: |a: u32, b: u32| a != b;
    s_cmpk_lg_i32: |a: i32, b: i32| a != b, form(Form::InPlace);
    s_cmpk_lg_u32: |a: u32, b: u32| a != b, form(Form::InPlaceUnsigned);
    s_cmp_gt_i32: |a: i32, b: i32| a > b;
    s_cmp_gt_u32: |a: u32, b: u32| a > b;
    s_cmpk_gt_i32: |a: i32, b: i32| a > b, form(Form::InPlace);
    s_cmpk_gt_u32: |a: u32, b: u32| a > b, form(Form::InPlaceUnsigned);
    s_cmp_ge_i32: |a: i32, b: i32| a >= b;
    s_cmp_ge_u32: |a: u32, b: u32| a >= b;
    s_cmpk_ge_i32: |a: i32, b: i32| a >= b, form(Form::InPlace);
    s_cmpk_ge_u32: |a: u32, b: u32| a >= b, form(Form::InPlaceUnsigned);
    s_cmp_lt_i32: |a: i32, b: i32| a < b;
    s_cmp_lt_u32: |a: u32, b: u32| a < b;
    s_cmpk_lt_i32: |a: i32, b: i32| a < b, form(Form::InPlace);
    s_cmpk_lt_u32: |a: u32, b: u32| a < b, form(Form::InPlaceUnsigned);
    s_cmp_le_i32: |a: i32, b: i32| a <= b;
    s_cmp_le_u32: |a: u32, b: u32| a <= b;
    s_cmpk_le_i32: |a: i32, b: i32| a <= b, form(Form::InPlace);
    s_cmpk_le_u32: |a: u32, b: u32| a <= b, form(Form::InPlaceUnsigned);
    s_bitcmp0_b32: |a: u32, bit: u32| a.wrapping_shr(bit) & 1 == 0;
    s_bitcmp1_b32: |a: u32, bit: u32| a.wrapping_shr(bit) & 1 == 1;
    s_bitcmp0_b64: |a: u64, bit: u32| a.wrapping_shr(bit) & 1 == 0;
    s_bitcmp1_b64: |a: u64, bit: u32| a.wrapping_shr(bit) & 1 == 1;
    s_cmp_eq_u64: |a: u64, b: u64| a == b;
    s_cmp_lg_u64: |a: u64, b: u64| a != b;
}

/// A result that sets SCC unless it is zero.
fn nonzero<T: Default + PartialEq>(value: T) -> (T, bool) {
    let set = value != T::default();
    (value, set)
}

/// SCC says whether the exact result needs more than 32 bits.
fn shift_then_add<const SHIFT: u32>(a: u32, b: u32) -> (u32, bool) {
    let wide = (u64::from(a) << SHIFT) + u64::from(b);
    (wide as u32, wide >> 32 != 0)
}

/// The bit field that `control` describes: an offset in its low half and a width in its high half.
fn field(value: i128, control: u32, bits: u32, signed: bool) -> u64 {
    let offset = control % bits;
    let width = (control >> 16 & 0x7f).min(bits);
    let field = (value >> offset) as u64 & low_bits(width);
    if signed && width > 0 && field >> (width - 1) != 0 { field | !low_bits(width) } else { field }
}

/// One bit for each group of four, set where any of them is.
fn quad_mask(mask: u64) -> u64 {
    (0..16).map(|quad| u64::from(mask >> (4 * quad) & 15 != 0) << quad).sum()
}

/// Each of the low bits repeated `times` times.
fn replicate(bits: u64, times: u32) -> u64 {
    (0..64 / times).map(|bit| ((bits >> bit & 1) * low_bits(times)) << (times * bit)).sum()
}
