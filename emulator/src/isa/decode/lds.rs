//! The DS encoding.

use super::memory::{DataFields, Kind, half_load};
use super::{Decoded, Decoder};
use crate::isa::instruction::{
    Action, Address, Atomic, Control, CrossLane, GlobalSync, Memory, Name, Op, Shuffle, Source,
};
use crate::isa::register::{Reg, Span};
use crate::isa::target::Chips;

/// By the opcode's low five bits. The next two bits ask for the old value and for 64 bits, as do the four names.
#[rustfmt::skip]
const ATOMICS: [(u32, Atomic, [&str; 4]); 21] = [
    (0, Atomic::Add, ["add_u32", "add_rtn_u32", "add_u64", "add_rtn_u64"]),
    (1, Atomic::Sub, ["sub_u32", "sub_rtn_u32", "sub_u64", "sub_rtn_u64"]),
    (2, Atomic::ReverseSub, ["rsub_u32", "rsub_rtn_u32", "rsub_u64", "rsub_rtn_u64"]),
    (3, Atomic::Increment, ["inc_u32", "inc_rtn_u32", "inc_u64", "inc_rtn_u64"]),
    (4, Atomic::Decrement, ["dec_u32", "dec_rtn_u32", "dec_u64", "dec_rtn_u64"]),
    (5, Atomic::SignedMin, ["min_i32", "min_rtn_i32", "min_i64", "min_rtn_i64"]),
    (6, Atomic::SignedMax, ["max_i32", "max_rtn_i32", "max_i64", "max_rtn_i64"]),
    (7, Atomic::UnsignedMin, ["min_u32", "min_rtn_u32", "min_u64", "min_rtn_u64"]),
    (8, Atomic::UnsignedMax, ["max_u32", "max_rtn_u32", "max_u64", "max_rtn_u64"]),
    (9, Atomic::And, ["and_b32", "and_rtn_b32", "and_b64", "and_rtn_b64"]),
    (10, Atomic::Or, ["or_b32", "or_rtn_b32", "or_b64", "or_rtn_b64"]),
    (11, Atomic::Xor, ["xor_b32", "xor_rtn_b32", "xor_b64", "xor_rtn_b64"]),
    (12, Atomic::MaskOr, ["mskor_b32", "mskor_rtn_b32", "mskor_b64", "mskor_rtn_b64"]),
    (13, Atomic::Swap, ["write_b32", "wrxchg_rtn_b32", "write_b64", "wrxchg_rtn_b64"]),
    (16, Atomic::CompareSwap, ["cmpst_b32", "cmpst_rtn_b32", "cmpst_b64", "cmpst_rtn_b64"]),
    (17, Atomic::FloatCompareSwap, ["cmpst_f32", "cmpst_rtn_f32", "cmpst_f64", "cmpst_rtn_f64"]),
    (18, Atomic::FloatMin, ["min_f32", "min_rtn_f32", "min_f64", "min_rtn_f64"]),
    (19, Atomic::FloatMax, ["max_f32", "max_rtn_f32", "max_f64", "max_rtn_f64"]),
    (20, Atomic::Wrap, ["", "wrap_rtn_b32", "", ""]),
    (21, Atomic::FloatAdd, ["add_f32", "add_rtn_f32", "", ""]),
    (28, Atomic::FloatAdd, ["", "", "add_f64", "add_rtn_f64"]),
];

impl Decoder {
    pub(super) fn lds(&mut self) -> Decoded {
        if self.flag(if self.is_rdna() { 17 } else { 16 }) {
            return self.global_sync();
        }
        let (opcode, offset, lane) = (self.lds_opcode()?, self.field(0, 16), Reg::vector(self.field(32, 8)));
        let [data, second, result] = [40, 48, 56].map(|offset| self.data_register(offset, 25));
        let shuffle = |name, source, pattern| {
            Ok((Name("ds_", name), Op::CrossLane(CrossLane::Shuffle { result, source, pattern })))
        };
        let (name, kind) = match opcode {
            20 => return Ok(("ds_nop".into(), Op::Control(Control::Hint))),
            61 => return shuffle("swizzle_b32", lane, Shuffle::Swizzle(offset)),
            62 => return shuffle("permute_b32", data, Shuffle::Push { address: lane, offset }),
            63 => return shuffle("bpermute_b32", data, Shuffle::Pull { address: lane, offset }),
            189 | 190 => {
                let (name, op) = if opcode == 189 { ("consume", Atomic::Sub) } else { ("append", Atomic::Add) };
                let (address, action) =
                    (Address::LdsByLane { offset }, Action::CountLanes { op, result: result.span(1) });
                return Ok((Name("ds_", name), Op::Memory(Memory { address, action })));
            }
            _ => self.lds_kind(opcode)?,
        };
        // Unlike the other encodings, this one has the comparand first, until RDNA 3.
        let compares = matches!(kind, Kind::Atomic(Atomic::CompareSwap | Atomic::FloatCompareSwap, _));
        let (data, second) = if compares && !self.target.is(Chips::RDNA3) { (second, data) } else { (data, second) };
        let mut action =
            self.action(kind, DataFields { data, second: Some(second), result, atomic_returns: opcode & 32 != 0 });
        let lane = Source::Registers(lane.span(1));
        let address = match (opcode, kind) {
            (29 | 182, _) => Address::LdsByLane { offset },
            (14 | 15 | 55 | 56 | 78 | 79 | 119 | 120, Kind::Load(bytes) | Kind::Store(bytes)) => {
                if let Action::Store { data: parts, .. } = &mut action {
                    *parts = [data, second].map(|part| part.span(bytes / 8));
                }
                let unit = bytes as u32 / 2 * if matches!(opcode, 15 | 56 | 79 | 120) { 64 } else { 1 };
                Address::Lds { lane, offset: unit * self.field(0, 8), second: Some(unit * self.field(8, 8)) }
            }
            _ => Address::Lds { lane, offset, second: None },
        };
        Ok((Name("ds_", name), Op::Memory(Memory { address, action })))
    }

    fn global_sync(&self) -> Decoded {
        let (data, none) = (self.data_register(32, 25).span(1), Span::default());
        let opcode = if self.is_rdna() { self.field(18, 8) + 128 } else { self.field(17, 8) };
        let (name, data, result) = match opcode {
            152 => ("gws_sema_release_all", none, none),
            153 => ("gws_init", data, none),
            154 => ("gws_sema_v", none, none),
            155 => ("gws_sema_br", data, none),
            156 => ("gws_sema_p", none, none),
            157 => ("gws_barrier", data, none),
            191 => ("ordered_count", data, self.vgpr_at(56).span(1)),
            _ => return Err("the memory of the global data share is not supported".into()),
        };
        Ok((Name("ds_", name), Op::GlobalSync(GlobalSync { data, result })))
    }

    /// In gfx9's numbering.
    fn lds_opcode(&self) -> Result<u32, String> {
        if !self.is_rdna() {
            return Ok(self.field(17, 8));
        }
        Ok(match self.field(18, 8) {
            53 => 61,
            85 if self.target.is(Chips::RDNA2) => 53,
            121 if self.target.is(Chips::RDNA3) => 53,
            opcode @ 160..=167 => opcode - 76,
            176 => 29,
            177 => 182,
            opcode @ (178 | 179) => opcode - 116,
            opcode @ (61 | 62) => opcode + 128,
            29 | 63 | 84..=91 | 182 | 189 | 190 => return Err(self.unknown()),
            opcode => opcode,
        })
    }

    fn lds_kind(&self, opcode: u32) -> Result<(&'static str, Kind), String> {
        let gfx942 = self.target.is(Chips::GFX942);
        Ok(match opcode {
            13 => ("write_b32", Kind::Store(4)),
            14 => ("write2_b32", Kind::Store(8)),
            15 => ("write2st64_b32", Kind::Store(8)),
            23 if gfx942 => ("pk_add_f16", Kind::Atomic(Atomic::PackedHalfAdd, 1)),
            24 if gfx942 => ("pk_add_bf16", Kind::Atomic(Atomic::PackedBfloatAdd, 1)),
            29 => ("write_addtid_b32", Kind::Store(4)),
            30 => ("write_b8", Kind::Store(1)),
            31 => ("write_b16", Kind::Store(2)),
            54 => ("read_b32", Kind::Load(4)),
            55 => ("read2_b32", Kind::Load(8)),
            56 => ("read2st64_b32", Kind::Load(8)),
            57 => ("read_i8", Kind::SignedLoad(1)),
            58 => ("read_u8", Kind::Load(1)),
            59 => ("read_i16", Kind::SignedLoad(2)),
            60 => ("read_u16", Kind::Load(2)),
            77 => ("write_b64", Kind::Store(8)),
            78 => ("write2_b64", Kind::Store(16)),
            79 => ("write2st64_b64", Kind::Store(16)),
            84 => ("write_b8_d16_hi", Kind::HighHalfStore(1)),
            85 => ("write_b16_d16_hi", Kind::HighHalfStore(2)),
            86 => ("read_u8_d16", half_load(1, false, false)),
            87 => ("read_u8_d16_hi", half_load(1, false, true)),
            88 => ("read_i8_d16", half_load(1, true, false)),
            89 => ("read_i8_d16_hi", half_load(1, true, true)),
            90 => ("read_u16_d16", half_load(2, false, false)),
            91 => ("read_u16_d16_hi", half_load(2, false, true)),
            92 | 124 if !self.target.is(Chips::FROM_90A) => return Err(self.unknown()),
            118 => ("read_b64", Kind::Load(8)),
            119 => ("read2_b64", Kind::Load(16)),
            120 => ("read2st64_b64", Kind::Load(16)),
            182 => ("read_addtid_b32", Kind::Load(4)),
            183 if gfx942 => ("pk_add_rtn_f16", Kind::Atomic(Atomic::PackedHalfAdd, 1)),
            184 if gfx942 => ("pk_add_rtn_bf16", Kind::Atomic(Atomic::PackedBfloatAdd, 1)),
            222 => ("write_b96", Kind::Store(12)),
            223 => ("write_b128", Kind::Store(16)),
            254 => ("read_b96", Kind::Load(12)),
            255 => ("read_b128", Kind::Load(16)),
            _ => {
                let variant = opcode as usize / 32;
                let named = |&(code, op, names): &(u32, Atomic, [&'static str; 4])| {
                    let name = *names.get(variant).filter(|name| code == opcode % 32 && !name.is_empty())?;
                    Some((name, Kind::Atomic(op, 1 + variant / 2)))
                };
                ATOMICS.iter().find_map(named).ok_or_else(|| self.unknown())?
            }
        })
    }
}
