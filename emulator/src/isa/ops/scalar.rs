//! The operations of the scalar ALU. A `bool` is SCC.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::integer::{find_high, find_low};
use crate::isa::function::{Context, Function, Shape};
use crate::isa::low_bits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opcode {
    Sop1(u32),
    Sop2(u32),
    Sopc(u32),
    Sopk(u32),
    /// An operation that only RDNA has: gfx11's SOP1 opcode, or its SOP2 one plus 256.
    Rdna(u32),
}

impl Opcode {
    pub fn plus(mut self, count: u32) -> Self {
        let (Self::Sop1(number) | Self::Sop2(number) | Self::Sopc(number) | Self::Sopk(number) | Self::Rdna(number)) =
            &mut self;
        *number += count;
        self
    }
}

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

type Evaluate = dyn Fn([u64; 2], bool) -> (u64, bool) + Send + Sync;

pub struct ScalarOp {
    pub name: String,
    pub shape: Shape,
    pub form: Form,
    pub evaluate: Box<Evaluate>,
}

pub fn find(opcode: Opcode) -> Option<&'static ScalarOp> {
    TABLE.0.get(&opcode)
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table::default();
    arithmetic(&mut table);
    logic(&mut table);
    bits(&mut table);
    comparisons(&mut table);
    table
});

#[derive(Default)]
struct Table(HashMap<Opcode, ScalarOp>);

impl Table {
    fn add<A, F: Function<A>>(&mut self, opcode: Opcode, name: impl Into<String>, function: F) -> &mut ScalarOp {
        let evaluate = Box::new(move |[a, b]: [u64; 2], scc| function.apply([a, b, 0], scc, Context::default()));
        let op = ScalarOp { name: name.into(), shape: F::SHAPE, form: Form::Plain, evaluate };
        self.0.entry(opcode).insert_entry(op).into_mut()
    }
}

use Opcode::{Rdna, Sop1, Sop2, Sopc, Sopk};

/// A result that sets SCC unless it is zero.
fn nonzero<T: Default + PartialEq>(value: T) -> (T, bool) {
    let set = value != T::default();
    (value, set)
}

fn carried(wide: u64) -> (u32, bool) {
    (wide as u32, wide >> 32 != 0)
}

fn arithmetic(t: &mut Table) {
    t.add(Sop2(0), "s_add_u32", u32::overflowing_add);
    t.add(Sop2(1), "s_sub_u32", u32::overflowing_sub);
    t.add(Sop2(2), "s_add_i32", i32::overflowing_add);
    t.add(Sop2(3), "s_sub_i32", i32::overflowing_sub);
    t.add(Sop2(4), "s_addc_u32", |a: u32, b: u32, carry: bool| a.carrying_add(b, carry));
    t.add(Sop2(5), "s_subb_u32", |a: u32, b: u32, borrow: bool| a.borrowing_sub(b, borrow));
    t.add(Sop2(6), "s_min_i32", |a: i32, b: i32| (a.min(b), a < b));
    t.add(Sop2(7), "s_min_u32", |a: u32, b: u32| (a.min(b), a < b));
    t.add(Sop2(8), "s_max_i32", |a: i32, b: i32| (a.max(b), a > b));
    t.add(Sop2(9), "s_max_u32", |a: u32, b: u32| (a.max(b), a > b));
    t.add(Sop2(10), "s_cselect_b32", |a: u32, b: u32, scc: bool| if scc { a } else { b });
    t.add(Sop2(11), "s_cselect_b64", |a: u64, b: u64, scc: bool| if scc { a } else { b });
    t.add(Sop2(36), "s_mul_i32", i32::wrapping_mul);
    t.add(Sop2(42), "s_absdiff_i32", |a: i32, b: i32| nonzero(a.wrapping_sub(b).wrapping_abs()));
    t.add(Sop2(44), "s_mul_hi_u32", |a: u32, b: u32| ((u64::from(a) * u64::from(b)) >> 32) as u32);
    t.add(Sop2(45), "s_mul_hi_i32", |a: i32, b: i32| ((i64::from(a) * i64::from(b)) >> 32) as i32);
    for shift in 1..=4 {
        let name = format!("s_lshl{shift}_add_u32");
        t.add(Sop2(45 + shift), name, move |a: u32, b: u32| carried((u64::from(a) << shift) + u64::from(b)));
    }
    t.add(Sop1(0), "s_mov_b32", |a: u32| a);
    t.add(Sop1(1), "s_mov_b64", |a: u64| a);
    t.add(Sop1(2), "s_cmov_b32", |old: u32, a: u32, scc: bool| if scc { a } else { old }).form = Form::InPlace;
    t.add(Sop1(3), "s_cmov_b64", |old: u64, a: u64, scc: bool| if scc { a } else { old }).form = Form::InPlace;
    t.add(Sop1(48), "s_abs_i32", |a: i32| nonzero(a.wrapping_abs()));
    t.add(Sopk(0), "s_movk_i32", |a: u32| a);
    t.add(Sopk(1), "s_cmovk_i32", |old: u32, a: u32, scc: bool| if scc { a } else { old }).form = Form::InPlace;
    t.add(Sopk(14), "s_addk_i32", i32::overflowing_add).form = Form::InPlace;
    t.add(Sopk(15), "s_mulk_i32", i32::wrapping_mul).form = Form::InPlace;
}

fn logic(t: &mut Table) {
    type Logic = fn(u64, u64) -> u64;
    let functions: [(&str, Logic); 8] = [
        ("and", |a, b| a & b),
        ("or", |a, b| a | b),
        ("xor", |a, b| a ^ b),
        ("andn2", |a, b| a & !b),
        ("orn2", |a, b| a | !b),
        ("nand", |a, b| !(a & b)),
        ("nor", |a, b| !(a | b)),
        ("xnor", |a, b| !(a ^ b)),
    ];
    for (index, (name, f)) in (0..).zip(functions) {
        let narrow = move |a: u32, b: u32| nonzero(f(a.into(), b.into()) as u32);
        let wide = move |a: u64, b: u64| nonzero(f(a, b));
        let saving = [32, 34, 36, 48, 50, 38, 40, 42][index as usize];
        t.add(Rdna(saving), format!("s_{name}_saveexec_b32"), narrow).form = Form::SaveExec;
        t.add(Sop2(12 + 2 * index), format!("s_{name}_b32"), narrow);
        t.add(Sop2(13 + 2 * index), format!("s_{name}_b64"), wide);
        t.add(Sop1(32 + index), format!("s_{name}_saveexec_b64"), wide).form = Form::SaveExec;
    }
    t.add(Sop1(51), "s_andn1_saveexec_b64", |a: u64, exec: u64| nonzero(!a & exec)).form = Form::SaveExec;
    t.add(Sop1(52), "s_orn1_saveexec_b64", |a: u64, exec: u64| nonzero(!a | exec)).form = Form::SaveExec;
    t.add(Sop1(53), "s_andn1_wrexec_b64", |a: u64, exec: u64| nonzero(!a & exec)).form = Form::WriteExec;
    t.add(Sop1(54), "s_andn2_wrexec_b64", |a: u64, exec: u64| nonzero(a & !exec)).form = Form::WriteExec;
    t.add(Rdna(44), "s_andn1_saveexec_b32", |a: u32, exec: u32| nonzero(!a & exec)).form = Form::SaveExec;
    t.add(Rdna(46), "s_orn1_saveexec_b32", |a: u32, exec: u32| nonzero(!a | exec)).form = Form::SaveExec;
    t.add(Rdna(52), "s_andn1_wrexec_b32", |a: u32, exec: u32| nonzero(!a & exec)).form = Form::WriteExec;
    t.add(Rdna(54), "s_andn2_wrexec_b32", |a: u32, exec: u32| nonzero(a & !exec)).form = Form::WriteExec;
    t.add(Sop1(4), "s_not_b32", |a: u32| nonzero(!a));
    t.add(Sop1(5), "s_not_b64", |a: u64| nonzero(!a));
}

/// The bit field that `control` describes: an offset in its low half and a width in its high half.
fn field(value: i128, control: u32, bits: u32, signed: bool) -> u64 {
    let (offset, width) = (control % bits, (control >> 16 & 0x7f).min(bits));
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

fn bits(t: &mut Table) {
    t.add(Sop2(28), "s_lshl_b32", |a: u32, by: u32| nonzero(a.wrapping_shl(by)));
    t.add(Sop2(29), "s_lshl_b64", |a: u64, by: u32| nonzero(a.wrapping_shl(by)));
    t.add(Sop2(30), "s_lshr_b32", |a: u32, by: u32| nonzero(a.wrapping_shr(by)));
    t.add(Sop2(31), "s_lshr_b64", |a: u64, by: u32| nonzero(a.wrapping_shr(by)));
    t.add(Sop2(32), "s_ashr_i32", |a: i32, by: u32| nonzero(a.wrapping_shr(by)));
    t.add(Sop2(33), "s_ashr_i64", |a: i64, by: u32| nonzero(a.wrapping_shr(by)));
    t.add(Sop2(34), "s_bfm_b32", |width: u32, at: u32| (low_bits(width & 31) as u32).wrapping_shl(at));
    t.add(Sop2(35), "s_bfm_b64", |width: u32, at: u32| low_bits(width & 63).wrapping_shl(at));
    t.add(Sop2(37), "s_bfe_u32", |a: u32, control: u32| nonzero(field(a.into(), control, 32, false) as u32));
    t.add(Sop2(38), "s_bfe_i32", |a: i32, control: u32| nonzero(field(a.into(), control, 32, true) as u32));
    t.add(Sop2(39), "s_bfe_u64", |a: u64, control: u32| nonzero(field(a.into(), control, 64, false)));
    t.add(Sop2(40), "s_bfe_i64", |a: i64, control: u32| nonzero(field(a.into(), control, 64, true)));
    t.add(Sop2(50), "s_pack_ll_b32_b16", |a: u32, b: u32| a & 0xffff | b << 16);
    t.add(Sop2(51), "s_pack_lh_b32_b16", |a: u32, b: u32| a & 0xffff | b & 0xffff_0000);
    t.add(Sop2(52), "s_pack_hh_b32_b16", |a: u32, b: u32| a >> 16 | b & 0xffff_0000);
    t.add(Rdna(309), "s_pack_hl_b32_b16", |a: u32, b: u32| a >> 16 | b << 16);
    t.add(Sop1(6), "s_wqm_b32", |a: u32| nonzero(replicate(quad_mask(a.into()), 4) as u32));
    t.add(Sop1(7), "s_wqm_b64", |a: u64| nonzero(replicate(quad_mask(a), 4)));
    t.add(Sop1(8), "s_brev_b32", u32::reverse_bits);
    t.add(Sop1(9), "s_brev_b64", u64::reverse_bits);
    t.add(Sop1(10), "s_bcnt0_i32_b32", |a: u32| nonzero(a.count_zeros()));
    t.add(Sop1(11), "s_bcnt0_i32_b64", |a: u64| nonzero(a.count_zeros()));
    t.add(Sop1(12), "s_bcnt1_i32_b32", |a: u32| nonzero(a.count_ones()));
    t.add(Sop1(13), "s_bcnt1_i32_b64", |a: u64| nonzero(a.count_ones()));
    t.add(Sop1(14), "s_ff0_i32_b32", |a: u32| find_low((!a).into()));
    t.add(Sop1(15), "s_ff0_i32_b64", |a: u64| find_low(!a));
    t.add(Sop1(16), "s_ff1_i32_b32", |a: u32| find_low(a.into()));
    t.add(Sop1(17), "s_ff1_i32_b64", find_low);
    t.add(Sop1(18), "s_flbit_i32_b32", |a: u32| find_high(u64::from(a) << 32));
    t.add(Sop1(19), "s_flbit_i32_b64", find_high);
    t.add(Sop1(20), "s_flbit_i32", |a: i32| find_high(((a ^ a >> 31) as u64) << 32));
    t.add(Sop1(21), "s_flbit_i32_i64", |a: i64| find_high((a ^ a >> 63) as u64));
    t.add(Sop1(22), "s_sext_i32_i8", |a: u32| i32::from(a as i8));
    t.add(Sop1(23), "s_sext_i32_i16", |a: u32| i32::from(a as i16));
    t.add(Sop1(24), "s_bitset0_b32", |old: u32, bit: u32| old & !1u32.wrapping_shl(bit)).form = Form::InPlace;
    t.add(Sop1(25), "s_bitset0_b64", |old: u64, bit: u32| old & !1u64.wrapping_shl(bit)).form = Form::InPlace;
    t.add(Sop1(26), "s_bitset1_b32", |old: u32, bit: u32| old | 1u32.wrapping_shl(bit)).form = Form::InPlace;
    t.add(Sop1(27), "s_bitset1_b64", |old: u64, bit: u32| old | 1u64.wrapping_shl(bit)).form = Form::InPlace;
    t.add(Sop1(40), "s_quadmask_b32", |a: u32| nonzero(quad_mask(a.into()) as u32));
    t.add(Sop1(41), "s_quadmask_b64", |a: u64| nonzero(quad_mask(a)));
    t.add(Sop1(55), "s_bitreplicate_b64_b32", |a: u32| replicate(a.into(), 2));
}

fn comparisons(t: &mut Table) {
    use std::cmp::Ordering;
    type Test = fn(Ordering) -> bool;
    let tests: [(&str, Test); 6] = [
        ("eq", Ordering::is_eq),
        ("lg", Ordering::is_ne),
        ("gt", Ordering::is_gt),
        ("ge", Ordering::is_ge),
        ("lt", Ordering::is_lt),
        ("le", Ordering::is_le),
    ];
    for (index, (name, test)) in (0..).zip(tests) {
        let (signed, unsigned) = (move |a: i32, b: i32| test(a.cmp(&b)), move |a: u32, b: u32| test(a.cmp(&b)));
        t.add(Sopc(index), format!("s_cmp_{name}_i32"), signed);
        t.add(Sopc(6 + index), format!("s_cmp_{name}_u32"), unsigned);
        t.add(Sopk(2 + index), format!("s_cmpk_{name}_i32"), signed).form = Form::InPlace;
        t.add(Sopk(8 + index), format!("s_cmpk_{name}_u32"), unsigned).form = Form::InPlaceUnsigned;
    }
    t.add(Sopc(12), "s_bitcmp0_b32", |a: u32, bit: u32| a.wrapping_shr(bit) & 1 == 0);
    t.add(Sopc(13), "s_bitcmp1_b32", |a: u32, bit: u32| a.wrapping_shr(bit) & 1 == 1);
    t.add(Sopc(14), "s_bitcmp0_b64", |a: u64, bit: u32| a.wrapping_shr(bit) & 1 == 0);
    t.add(Sopc(15), "s_bitcmp1_b64", |a: u64, bit: u32| a.wrapping_shr(bit) & 1 == 1);
    t.add(Sopc(18), "s_cmp_eq_u64", |a: u64, b: u64| a == b);
    t.add(Sopc(19), "s_cmp_lg_u64", |a: u64, b: u64| a != b);
}
