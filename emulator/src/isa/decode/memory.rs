//! The flat, global, scratch and buffer formats.

use super::decoder::{Decoded, Decoder};
use crate::graphics::format::Format;
use crate::isa::access::{Action, Address, Atomic, MemoryAccess};
use crate::isa::control::Control;
use crate::isa::encoding::{BufferEntry, BufferFields, FlatEntry, FlatFields, Segment};
use crate::isa::function::Type;
use crate::isa::graphics::{DataWidth, Formatted, Graphics};
use crate::isa::instruction::Name;
use crate::isa::op::Op;
use crate::isa::operand::{Bits, Placement, Rest, Source};
use crate::isa::ops::memory::{AccessKind, FormattedKind};
use crate::isa::register::{Reg, Span};
use crate::processor::{Features, Setting};

/// The first registers of a memory instruction's data and result.
#[derive(Clone, Copy)]
pub struct DataRegisters {
    pub data: Reg,
    /// Where an atomic's second operand is, if not right after the first.
    pub second: Option<Reg>,
    pub result: Reg,
    pub atomic_returns: bool,
}

impl Decoder {
    pub(super) fn action(&self, kind: AccessKind, registers: DataRegisters) -> Action {
        let load = |bytes: usize, signed, placement| Action::Load {
            result: registers.result.span(bytes.div_ceil(4)),
            bytes,
            signed,
            placement,
        };
        let store = |bytes: usize, high_half| Action::Store {
            data: [registers.data.span(bytes.div_ceil(4)), Span::NONE],
            bytes,
            high_half,
        };
        match kind {
            AccessKind::Load { bytes, signed } => load(bytes, signed, Placement::WHOLE),
            AccessKind::HalfLoad { bytes, signed, high } => {
                // Error correction needs whole dwords to be written.
                let rest = match self.target.sramecc {
                    Setting::Off => Rest::Kept,
                    Setting::On => Rest::Zero,
                    Setting::Any => Rest::Unknown,
                };
                load(bytes, signed, Placement { bits: Bits::half(high), rest })
            }
            AccessKind::TransposingLoad(transposition) => Action::LoadTransposed {
                result: registers.result.span(transposition.result_dwords(self.target.lanes)),
                transposition,
            },
            AccessKind::Store { bytes } => store(bytes, false),
            AccessKind::HighHalfStore { bytes } => store(bytes, true),
            AccessKind::Atomic { op, dwords } => {
                let second = registers.second.unwrap_or(registers.data.plus(dwords));
                Action::Atomic {
                    op,
                    data: registers.data.span(dwords),
                    second: if op.operands() == 2 { second.span(dwords) } else { Span::NONE },
                    result: if registers.atomic_returns { registers.result.span(dwords) } else { Span::NONE },
                }
            }
        }
    }

    fn load_to_lds(&self, kind: AccessKind, offset: u32) -> Result<Action, String> {
        let is_wide_allowed = self.target.has(Features::CDNA4_INSTRUCTIONS);
        match kind {
            AccessKind::Load { bytes, signed } if bytes <= 4 || bytes >= 12 && is_wide_allowed => {
                Ok(Action::LoadToLds { bytes, signed, offset })
            }
            _ => Err(self.unknown()),
        }
    }

    pub(super) fn flat(&self) -> Decoded {
        let fields = self.known((self.encoding.flat)(self.raw, self.target.processor))?;
        let op = match fields.entry {
            FlatEntry::Access(op) => op,
            FlatEntry::Cache(op) => return Ok((op.name.into(), Op::Control(Control::VectorCache(op.kind)))),
        };
        let kind = op.kind;
        let adds_floats =
            matches!(kind, AccessKind::Atomic { op: Atomic::FloatAdd | Atomic::PackedHalfAdd, dwords: 1 });
        if adds_floats && fields.segment == Segment::Flat && !self.target.has(Features::FLAT_FLOAT_ATOMICS) {
            return Err(self.unknown());
        }
        let address = self.flat_address(&fields)?;
        let action = if fields.loads_to_lds && fields.segment != Segment::Flat {
            self.load_to_lds(kind, fields.offset as u32)?
        } else {
            let [data, result] = [fields.registers.data, fields.registers.result]
                .map(|number| Reg::vector_or_accumulator(number, fields.has_agprs));
            self.action(kind, DataRegisters { data, second: None, result, atomic_returns: fields.atomic_returns })
        };
        let prefix = match fields.segment {
            Segment::Flat => "flat_",
            Segment::Scratch => "scratch_",
            Segment::Global => "global_",
        };
        Ok((Name { prefix, rest: op.name }, Op::Memory(MemoryAccess { address, action })))
    }

    fn flat_address(&self, fields: &FlatFields) -> Result<Address, String> {
        let offset = fields.offset;
        let lane = |dwords| Source::Registers(Reg::vector(fields.registers.address).span(dwords));
        let base = |dwords| fields.base.map_or(Ok(Source::ZERO), |code| self.scalar_operand(code, dwords));
        Ok(match fields.segment {
            Segment::Flat if offset != 0 && self.target.has(Features::FLAT_OFFSET_BUG) => {
                return Err(format!("a flat access cannot have an offset on {}", self.target.processor.name));
            }
            Segment::Flat => Address::Flat { pointer: lane(2), offset },
            Segment::Scratch if fields.has_scratch_vgpr => Address::Scratch { base: base(1)?, lane: lane(1), offset },
            Segment::Scratch => Address::Scratch { base: base(1)?, lane: Source::ZERO, offset },
            Segment::Global if fields.base.is_some() => Address::Global { base: base(2)?, lane: lane(1), offset },
            Segment::Global => Address::Global { base: Source::ZERO, lane: lane(2), offset },
        })
    }

    pub(super) fn buffer(&mut self) -> Decoded {
        let fields = self.known((self.encoding.buffer)(self.raw, self.target.processor))?;
        self.buffer_instruction(&fields)
    }

    pub(super) fn typed_buffer(&mut self) -> Decoded {
        let fields = self.known((self.encoding.typed_buffer)(self.raw, self.target.processor))?;
        self.buffer_instruction(&fields)
    }

    fn buffer_instruction(&mut self, fields: &BufferFields) -> Decoded {
        match fields.entry {
            BufferEntry::Access(op) => {
                let access = MemoryAccess {
                    address: self.buffer_address(fields)?,
                    action: self.buffer_action(op.kind, fields)?,
                };
                Ok((Name { prefix: "buffer_", rest: op.name }, Op::Memory(access)))
            }
            BufferEntry::Formatted(kind) => self.formatted(kind, None, fields),
            BufferEntry::Typed(kind, code) => {
                self.formatted(kind, Some(Format::from_code(code, self.target.family())?), fields)
            }
            BufferEntry::Cache(op) => Ok((op.name.into(), Op::Control(Control::VectorCache(op.kind)))),
        }
    }

    fn buffer_address(&mut self, fields: &BufferFields) -> Result<Address, String> {
        // The index comes first, if there is one.
        let index = Reg::vector(fields.operands.address);
        let offset = index.plus(fields.has_index.into());
        let lane = match (fields.has_address, fields.has_offset) {
            (true, false) if !fields.has_index => Source::Registers(offset.span(2)),
            (true, _) => return Err("a 64-bit address excludes an index and an offset".into()),
            (false, true) => Source::Registers(offset.span(1)),
            (false, false) => Source::ZERO,
        };
        Ok(Address::Buffer {
            descriptor: self.address_registers(fields.operands.descriptor, 4)?,
            index: fields.has_index.then_some(index),
            lane,
            base: self.source(fields.operands.base, Type::B32)?,
            offset: fields.operands.offset,
        })
    }

    fn buffer_action(&self, kind: AccessKind, fields: &BufferFields) -> Result<Action, String> {
        if fields.loads_to_lds {
            return self.load_to_lds(kind, fields.operands.offset);
        }
        let data = Reg::vector_or_accumulator(fields.operands.data, fields.has_agprs);
        let mut action = self.action(
            kind,
            DataRegisters { data, second: None, result: data, atomic_returns: fields.operands.atomic_returns },
        );
        if fields.has_status
            && let Action::Load { result, .. } = &mut action
        {
            *result = result.first.span(result.dwords() + 1);
        }
        Ok(action)
    }

    pub(super) fn data_width(&self, has_half_data: bool) -> DataWidth {
        match (has_half_data, self.target.has(Features::UNPACKED_D16)) {
            (false, _) => DataWidth::Dwords,
            (true, false) => DataWidth::PackedHalves,
            (true, true) => DataWidth::UnpackedHalves,
        }
    }

    fn formatted(&mut self, kind: FormattedKind, format: Option<Format>, fields: &BufferFields) -> Decoded {
        let FormattedKind { is_store, components, has_half_data } = kind;
        let width = self.data_width(has_half_data);
        let dwords = width.dwords(components);
        let data = Reg::vector_or_accumulator(fields.operands.data, fields.has_agprs).span(dwords);
        let formatted = Formatted { address: self.buffer_address(fields)?, format, data, components, is_store, width };
        let name = Name {
            prefix: if format.is_some() { "tbuffer_" } else { "buffer_" },
            rest: if is_store { "store_format" } else { "load_format" },
        };
        Ok((name, Graphics::Formatted(formatted).into()))
    }
}
