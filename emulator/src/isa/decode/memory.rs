//! The flat, global, scratch and buffer encodings, which number their operations alike.

use super::{Decoded, Decoder, vector_or_accumulator};
use crate::isa::function::Type;
use crate::isa::instruction::{Action, Address, Atomic, Bits, Control, Memory, Name, Op, Placement, Rest, Source};
use crate::isa::register::{Reg, Span};
use crate::isa::sign_extend;
use crate::isa::target::{Chips, Setting};

/// What an opcode does, before it has registers.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Load(usize),
    SignedLoad(usize),
    /// Loads into one half of a register.
    HalfLoad {
        bytes: usize,
        signed: bool,
        high: bool,
    },
    Store(usize),
    HighHalfStore(usize),
    /// The number is the width in dwords.
    Atomic(Atomic, usize),
}

pub(super) fn half_load(bytes: usize, signed: bool, high: bool) -> Kind {
    Kind::HalfLoad { bytes, signed, high }
}

/// The operations that have a 32-bit form from opcode 64, and a 64-bit one from opcode 96.
const INTEGER_ATOMICS: [(Atomic, [&str; 2]); 13] = [
    (Atomic::Swap, ["atomic_swap", "atomic_swap_x2"]),
    (Atomic::CompareSwap, ["atomic_cmpswap", "atomic_cmpswap_x2"]),
    (Atomic::Add, ["atomic_add", "atomic_add_x2"]),
    (Atomic::Sub, ["atomic_sub", "atomic_sub_x2"]),
    (Atomic::SignedMin, ["atomic_smin", "atomic_smin_x2"]),
    (Atomic::UnsignedMin, ["atomic_umin", "atomic_umin_x2"]),
    (Atomic::SignedMax, ["atomic_smax", "atomic_smax_x2"]),
    (Atomic::UnsignedMax, ["atomic_umax", "atomic_umax_x2"]),
    (Atomic::And, ["atomic_and", "atomic_and_x2"]),
    (Atomic::Or, ["atomic_or", "atomic_or_x2"]),
    (Atomic::Xor, ["atomic_xor", "atomic_xor_x2"]),
    (Atomic::Increment, ["atomic_inc", "atomic_inc_x2"]),
    (Atomic::Decrement, ["atomic_dec", "atomic_dec_x2"]),
];

/// The registers of a memory instruction's data.
#[derive(Clone, Copy)]
pub(super) struct DataFields {
    pub data: Reg,
    /// Where an atomic's second operand is, if not right after the first.
    pub second: Option<Reg>,
    pub result: Reg,
    pub atomic_returns: bool,
}

impl Decoder {
    fn memory_kind(&self, opcode: u32) -> Result<(&'static str, Kind), String> {
        let atomic = |name, op, dwords| Ok((name, Kind::Atomic(op, dwords)));
        let renumbered = match (self.target.is(Chips::RDNA3), opcode) {
            _ if !self.is_rdna() => opcode,
            (false, 8..=13) => opcode + 8,
            (false, 14 | 15) => 37 - opcode,
            (false, 24..=29 | 32..=37) | (true, 16..=24) => opcode,
            (false, 30 | 31) => 61 - opcode,
            (false, 48..=51 | 80..=83) => opcode + 16,
            (false, 53..=61 | 85..=93) => opcode + 15,
            (true, 25..=37) => [26, 28, 29, 30, 31, 32, 34, 36, 33, 35, 37, 25, 27][opcode as usize - 25],
            (true, 51..=54) => opcode + 13,
            (true, 56..=64) => opcode + 12,
            (true, 65..=77) => opcode + 31,
            (false, 52) | (true, 55) => return atomic("atomic_csub", Atomic::ClampedSub, 1),
            (false, 62) | (true, 80) => return atomic("atomic_fcmpswap", Atomic::FloatCompareSwap, 1),
            (false, 63) | (true, 81) => return atomic("atomic_fmin", Atomic::FloatMin, 1),
            (false, 64) | (true, 82) => return atomic("atomic_fmax", Atomic::FloatMax, 1),
            (false, 94) => return atomic("atomic_fcmpswap_x2", Atomic::FloatCompareSwap, 2),
            (false, 95) => return atomic("atomic_fmin_x2", Atomic::FloatMin, 2),
            (false, 96) => return atomic("atomic_fmax_x2", Atomic::FloatMax, 2),
            (true, 86) => return atomic("atomic_add_f32", Atomic::FloatAdd, 1),
            _ => return Err(self.unknown()),
        };
        self.gfx9_memory_kind(renumbered)
    }

    fn gfx9_memory_kind(&self, opcode: u32) -> Result<(&'static str, Kind), String> {
        let since = |chips| self.target.is(chips);
        Ok(match opcode {
            16 => ("load_ubyte", Kind::Load(1)),
            17 => ("load_sbyte", Kind::SignedLoad(1)),
            18 => ("load_ushort", Kind::Load(2)),
            19 => ("load_sshort", Kind::SignedLoad(2)),
            20 => ("load_dword", Kind::Load(4)),
            21 => ("load_dwordx2", Kind::Load(8)),
            22 => ("load_dwordx3", Kind::Load(12)),
            23 => ("load_dwordx4", Kind::Load(16)),
            24 => ("store_byte", Kind::Store(1)),
            25 => ("store_byte_d16_hi", Kind::HighHalfStore(1)),
            26 => ("store_short", Kind::Store(2)),
            27 => ("store_short_d16_hi", Kind::HighHalfStore(2)),
            28 => ("store_dword", Kind::Store(4)),
            29 => ("store_dwordx2", Kind::Store(8)),
            30 => ("store_dwordx3", Kind::Store(12)),
            31 => ("store_dwordx4", Kind::Store(16)),
            32 => ("load_ubyte_d16", half_load(1, false, false)),
            33 => ("load_ubyte_d16_hi", half_load(1, false, true)),
            34 => ("load_sbyte_d16", half_load(1, true, false)),
            35 => ("load_sbyte_d16_hi", half_load(1, true, true)),
            36 => ("load_short_d16", half_load(2, false, false)),
            37 => ("load_short_d16_hi", half_load(2, false, true)),
            64..=76 | 96..=108 => {
                let ((op, names), wide) = (INTEGER_ATOMICS[opcode as usize % 32], usize::from(opcode >= 96));
                (names[wide], Kind::Atomic(op, 1 + wide))
            }
            77 if since(Chips::FROM_908) => ("atomic_add_f32", Kind::Atomic(Atomic::FloatAdd, 1)),
            78 if since(Chips::FROM_908) => ("atomic_pk_add_f16", Kind::Atomic(Atomic::PackedHalfAdd, 1)),
            79 if since(Chips::FROM_90A) => ("atomic_add_f64", Kind::Atomic(Atomic::FloatAdd, 2)),
            80 if since(Chips::FROM_90A) => ("atomic_min_f64", Kind::Atomic(Atomic::FloatMin, 2)),
            81 if since(Chips::FROM_90A) => ("atomic_max_f64", Kind::Atomic(Atomic::FloatMax, 2)),
            82 if since(Chips::GFX942) => ("atomic_pk_add_bf16", Kind::Atomic(Atomic::PackedBfloatAdd, 1)),
            _ => return Err(self.unknown()),
        })
    }

    pub(super) fn action(&self, kind: Kind, fields: DataFields) -> Action {
        let load = |bytes: usize, signed, placement| Action::Load {
            result: fields.result.span(bytes.div_ceil(4)),
            bytes,
            signed,
            placement,
        };
        let store = |bytes: usize, high_half| Action::Store {
            data: [fields.data.span(bytes.div_ceil(4)), Span::default()],
            bytes,
            high_half,
        };
        match kind {
            Kind::Load(bytes) => load(bytes, false, Placement::WHOLE),
            Kind::SignedLoad(bytes) => load(bytes, true, Placement::WHOLE),
            Kind::HalfLoad { bytes, signed, high } => {
                // Error correction needs whole dwords to be written.
                let rest = match self.target.sramecc {
                    Setting::Off => Rest::Kept,
                    Setting::On => Rest::Zero,
                    Setting::Any => Rest::Unknown,
                };
                load(bytes, signed, Placement { bits: Bits::half(high), rest })
            }
            Kind::Store(bytes) => store(bytes, false),
            Kind::HighHalfStore(bytes) => store(bytes, true),
            Kind::Atomic(op, dwords) => {
                let has_second =
                    matches!(op, Atomic::CompareSwap | Atomic::FloatCompareSwap | Atomic::MaskOr | Atomic::Wrap);
                let present = |reg: Reg, present: bool| if present { reg.span(dwords) } else { Span::default() };
                let second = present(fields.second.unwrap_or(fields.data.plus(dwords)), has_second);
                let result = present(fields.result, fields.atomic_returns);
                Action::Atomic { op, data: fields.data.span(dwords), second, result }
            }
        }
    }

    fn load_to_lds(&self, kind: Kind, offset: u32) -> Result<Action, String> {
        match kind {
            Kind::Load(bytes @ ..=4) => Ok(Action::LoadToLds { bytes, signed: false, offset }),
            Kind::SignedLoad(bytes) => Ok(Action::LoadToLds { bytes, signed: true, offset }),
            _ => Err(self.unknown()),
        }
    }

    /// A register of the data, which is an AGPR where the flag at `accumulator` says so.
    pub(super) fn data_register(&self, offset: u32, accumulator: u32) -> Reg {
        vector_or_accumulator(self.field(offset, 8), self.flag(accumulator) && self.target.is(Chips::FROM_90A))
    }

    fn flat_address(&self) -> Result<(&'static str, Address), String> {
        const NO_BASE: u32 = 0x7f;
        let (rdna3, base_code) = (self.target.is(Chips::RDNA3), self.field(48, 7));
        let has_base = base_code != NO_BASE && !self.is_null(base_code);
        let lane = |dwords| Source::Registers(Reg::vector(self.field(32, 8)).span(dwords));
        let base = |dwords| if has_base { self.scalar_operand(base_code, dwords) } else { Ok(Source::ZERO) };
        let width = if self.target.is(Chips::RDNA2) { 12 } else { 13 };
        let offset = sign_extend(self.field(0, width), width).into();
        Ok(match self.field(if rdna3 { 16 } else { 14 }, 2) {
            0 => ("flat_", Address::Flat { pointer: lane(2), offset: self.field(0, width - 1).into() }),
            1 => {
                let has_lane = match () {
                    _ if self.target.is(Chips::ARCHITECTED_SCRATCH) => self.flag(if rdna3 { 55 } else { 13 }),
                    _ if self.is_rdna() => self.is_null(base_code),
                    _ => !has_base,
                };
                (
                    "scratch_",
                    Address::Scratch { base: base(1)?, lane: if has_lane { lane(1) } else { Source::ZERO }, offset },
                )
            }
            2 => ("global_", Address::Global { base: base(2)?, lane: lane(if has_base { 1 } else { 2 }), offset }),
            _ => return Err(self.unknown()),
        })
    }

    pub(super) fn flat(&mut self) -> Decoded {
        let (prefix, address) = self.flat_address()?;
        let (opcode, to_lds) = match self.field(18, 7) {
            opcode @ 38..=42 if self.target.is(Chips::GFX942) => (opcode - 22, true),
            opcode => (opcode, self.flag(13) && !self.target.is(Chips::ARCHITECTED_SCRATCH)),
        };
        let (name, kind) = self.memory_kind(opcode)?;
        if let (Address::Flat { .. }, Kind::Atomic(Atomic::FloatAdd | Atomic::PackedHalfAdd, 1)) = (address, kind) {
            self.require(Chips::GFX942 | Chips::RDNA3)?;
        }
        let (data, result) = (self.data_register(40, 55), self.data_register(56, 55));
        let atomic_returns = self.flag(if self.target.is(Chips::RDNA3) { 14 } else { 16 });
        let action = match address {
            Address::Global { offset, .. } | Address::Scratch { offset, .. } if to_lds => {
                self.load_to_lds(kind, offset as u32)?
            }
            _ => self.action(kind, DataFields { data, second: None, result, atomic_returns }),
        };
        Ok((Name(prefix, name), Op::Memory(Memory { address, action })))
    }

    fn cache_control(&self, opcode: u32) -> Option<&'static str> {
        let controls = [
            (40, Chips::FROM_90A, "wbl2"),
            (41, Chips::GFX90A, "invl2"),
            (41, Chips::GFX942, "inv"),
            (62, Chips::UNTIL_90A, "wbinvl1"),
            (63, Chips::UNTIL_90A, "wbinvl1_vol"),
            (113, Chips::RDNA2, "gl0_inv"),
            (114, Chips::RDNA2, "gl1_inv"),
            (43, Chips::RDNA3, "gl0_inv"),
            (44, Chips::RDNA3, "gl1_inv"),
        ];
        controls.into_iter().find(|&(code, chips, _)| code == opcode && self.target.is(chips)).map(|(.., name)| name)
    }

    pub(super) fn buffer_address(&mut self) -> Result<Address, String> {
        let [has_offset, has_index] =
            if self.target.is(Chips::RDNA3) { [54, 55] } else { [12, 13] }.map(|offset| self.flag(offset));
        let (first, offset) = (Reg::vector(self.field(32, 8)), self.field(0, 12));
        Ok(Address::Buffer {
            descriptor: self.address_registers(4 * self.field(48, 5), 4)?,
            index: has_index.then_some(first),
            lane: if has_offset { Source::Registers(first.plus(has_index.into()).span(1)) } else { Source::ZERO },
            base: self.source(self.field(56, 8), Type::B32)?,
            offset,
        })
    }

    pub(super) fn buffer(&mut self) -> Decoded {
        let (opcode, rdna3) = (self.field(18, if self.is_rdna() { 8 } else { 7 }), self.target.is(Chips::RDNA3));
        if let Some(name) = self.cache_control(opcode) {
            return Ok((Name("buffer_", name), Op::Control(Control::Cache)));
        }
        match (opcode, self.target.is(Chips::RDNA2)) {
            (0..8, _) | (8..16, false) => return self.formatted(opcode, None),
            (128..136, true) => return self.formatted(opcode - 120, None),
            _ => {}
        }
        let (name, kind) = self.memory_kind(opcode)?;
        let (address, offset) = (self.buffer_address()?, self.field(0, 12));
        let data = self.data_register(40, 55);
        let fields = DataFields { data, second: None, result: data, atomic_returns: self.flag(14) };
        let mut action =
            if self.flag(16) && !rdna3 { self.load_to_lds(kind, offset)? } else { self.action(kind, fields) };
        if let Action::Load { result, .. } = &mut action
            && self.flag(if rdna3 { 53 } else { 55 })
            && !self.target.is(Chips::FROM_90A)
        {
            *result = result.first.span(result.dwords() + 1);
        }
        Ok((Name("buffer_", name), Op::Memory(Memory { address, action })))
    }
}
