//! The DS format.

use super::decoder::{Decoded, Decoder};
use super::memory::DataRegisters;
use crate::isa::access::{Action, Address, MemoryAccess};
use crate::isa::control::Control;
use crate::isa::encoding::LdsFields;
use crate::isa::op::{CrossLane, GlobalSync, Op, Shuffle, Streamout};
use crate::isa::operand::Source;
use crate::isa::ops::memory::{AccessKind, LdsKind};
use crate::isa::register::Span;

impl Decoder {
    pub(super) fn lds(&self) -> Decoded {
        let fields = self.known((self.encoding.lds)(self.raw, self.target.processor))?;
        match (fields.is_gds, matches!(fields.op.kind, LdsKind::GlobalSync { .. } | LdsKind::Streamout { .. })) {
            (true, false) => Err("the memory of the global data share is not supported".into()),
            (false, true) => Err(self.unknown()),
            _ => Ok((fields.op.name.into(), self.lds_op(&fields))),
        }
    }

    fn lds_op(&self, fields: &LdsFields) -> Op {
        let offset = self.field(0, 16);
        let address = self.raw.vgpr(32);
        let [data, second, result] = [40, 48, 56].map(|at| self.data_register(at, fields.has_agprs));
        let registers = DataRegisters { data, second: Some(second), result, atomic_returns: false };

        let lane = Source::Registers(address.span(1));
        let one_place = Address::Lds { lane, offset, second: None };
        let two_places =
            |stride| Address::Lds { lane, offset: stride * self.field(0, 8), second: Some(stride * self.field(8, 8)) };
        let access = |address, action| Op::Memory(MemoryAccess { address, action });
        let shuffle = |source, pattern| Op::CrossLane(CrossLane::Shuffle { result, source, pattern });
        match fields.op.kind {
            LdsKind::Plain(kind) => access(one_place, self.action(kind, registers)),
            LdsKind::ByLane(kind) => access(Address::LdsByLane { offset }, self.action(kind, registers)),
            LdsKind::LoadPair { bytes, stride } => {
                access(two_places(stride), self.action(AccessKind::Load { bytes: 2 * bytes, signed: false }, registers))
            }
            LdsKind::StorePair { bytes, stride } => {
                let data = [data, second].map(|part| part.span(bytes / 4));
                access(two_places(stride), Action::Store { data, bytes: 2 * bytes, high_half: false })
            }
            LdsKind::Atomic { op, dwords, returns } => {
                let is_swapped = op.compares() && fields.has_comparand_first;
                let [data, second] = if is_swapped { [second, data] } else { [data, second] };
                let registers = DataRegisters { data, second: Some(second), result, atomic_returns: returns };
                access(one_place, self.action(AccessKind::Atomic { op, dwords }, registers))
            }
            LdsKind::CountLanes(op) => {
                access(Address::LdsByLane { offset }, Action::CountLanes { op, result: result.span(1) })
            }
            LdsKind::Swizzle => shuffle(address, Shuffle::Swizzle(offset)),
            LdsKind::Push => shuffle(data, Shuffle::Push { address, offset }),
            LdsKind::Pull { reads_inactive } => shuffle(data, Shuffle::Pull { address, offset, reads_inactive }),
            LdsKind::Nop => Op::Control(Control::Hint),
            LdsKind::Streamout { subtracts } => {
                Op::Streamout(Streamout { subtracts, offset, data, result: result.span(2) })
            }
            LdsKind::GlobalSync { has_data, returns } => Op::GlobalSync(GlobalSync {
                // Its data is in the address's field.
                data: if has_data { self.data_register(32, fields.has_agprs).span(1) } else { Span::NONE },
                result: if returns { result.span(1) } else { Span::NONE },
            }),
        }
    }
}
