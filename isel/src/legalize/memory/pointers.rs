//! Makes pointers: to symbols, by arithmetic, and by casts between address spaces.

use super::place::{MAX_OFFSET, Place};
use crate::legal::{MemTraits, Op, Reach, Space, Ty, Value, Values, one};
use crate::legalize::integer::Signed;
use crate::legalize::parts::{element, part_type};
use crate::legalize::{Legalizer, Node, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{AddrSpace, Address, Align, GlobalId, IntPredicate, Type};
use gcnc_frontend::ssa::Flags;
use gcnc_machine::Os;

/// No object lies below this address.
const NULL_PAGE: i64 = 4096;

impl Legalizer<'_> {
    pub fn symbol_address(&self, address: Address) -> Value {
        let symbol = self.module.symbol_id(address);
        // These drivers have no global offset table, and may put data far from the code.
        if matches!(self.os(), Os::AmdPal | Os::Mesa3d) {
            let half = |reach| self.emit(Op::Symbol(symbol, reach), Ty::B32, &[]);
            return self.pair(half(Reach::AbsoluteLow), half(Reach::AbsoluteHigh));
        }
        if !self.module.needs_got(address) {
            return self.emit(Op::Symbol(symbol, Reach::Direct), Ty::B64, &[]);
        }
        let entry = self.emit(Op::Symbol(symbol, Reach::Got), Ty::B64, &[]);
        self.compose(&self.load_bytes(Place::new(entry, Space::Global, Align::of(8), MemTraits::CONSTANT), 8))
    }

    pub fn global_address(&self, id: GlobalId) -> Result<Value> {
        match self.module.module.globals[id].space {
            AddrSpace::LOCAL => Ok(self.lds_address(id)),
            AddrSpace::FLAT | AddrSpace::GLOBAL | AddrSpace::CONSTANT => Ok(self.symbol_address(Address::Global(id))),
            AddrSpace::CONSTANT_32 => Ok(self.low(self.symbol_address(Address::Global(id)))),
            AddrSpace(number) => self.refuse(format!("variables in address space {number} are not supported")),
        }
    }

    fn lds_address(&self, id: GlobalId) -> Value {
        if let Some(symbol) = self.module.lds_symbol(id) {
            // Only one address of LDS is aligned to its whole size.
            if symbol.align >= self.target.max_lds().into() {
                return self.int(0);
            }
            return self.emit(Op::Symbol(symbol.symbol, Reach::Lds(Align::of(symbol.align))), Ty::B32, &[]);
        }
        let address = self.module.lds_address(self.info, id);
        // No kernel of this module gets here, and that of another has set nothing aside.
        if address.is_none() {
            self.trap();
        }
        self.int(address.unwrap_or(0))
    }

    /// `args` are a pointer and an index, which counts in `stride` bytes.
    pub fn element_address(&self, node: &Node, args: &[Source], stride: u64) -> Result<Values> {
        let ty = node.ty;
        let index_of = |parts: &[Value], bits| {
            self.resize(&self.int_of(parts, self.element_of(args[1]).bits()), bits, Signed).top()
        };
        if ty.addr_space() == Some(AddrSpace::BUFFER_POINTER) {
            return self
                .elementwise(args, |[base, index]| Ok(self.advance_fat(base, self.mul(index_of(index, 32), stride))));
        }
        let bits = element(ty).bits();
        if bits > 64 {
            return self.refuse("arithmetic on descriptors and strided buffer pointers is not supported");
        }
        self.elementwise(args, |[base, index]| {
            Ok(one(self.advance(base[0], index_of(index, bits), stride, node.flags)))
        })
    }

    /// Adds what is constant last, where an access can take it as its offset.
    fn advance(&self, base: Value, index: Value, stride: u64, flags: Flags) -> Value {
        if self.constant(index).is_some() {
            return self.add(base, self.mul(index, stride));
        }
        let (base, base_offset) = self.split_constant(base);
        if flags.contains(Flags::IN_BOUNDS) && (-MAX_OFFSET..NULL_PAGE).contains(&base_offset) {
            self.pointers.borrow_mut().insert(base);
        }
        let (index, index_offset) = self.split_constant(index);
        let offset = base_offset.wrapping_add(index_offset.wrapping_mul(stride as i64));
        self.add(self.add(base, self.mul(index, stride)), offset)
    }

    /// `llvm.ptrmask`
    pub fn mask_pointer(&self, args: &[Source]) -> Result<Values> {
        let bits = self.element_of(args[0]).bits();
        if self.source[args[0]].ty.addr_space() == Some(AddrSpace::BUFFER_POINTER) {
            return self.elementwise(args, |[pointer, mask]| {
                let mask = self.resize(&self.int_of(mask, self.element_of(args[1]).bits()), 32, Signed);
                Ok(self.mask_fat(pointer, mask.top()))
            });
        }
        if bits > 64 {
            return self.refuse("llvm.ptrmask is not supported on descriptors and strided buffer pointers");
        }
        self.elementwise(args, |[pointer, mask]| {
            let mask = self.resize(&self.int_of(mask, self.element_of(args[1]).bits()), bits, Signed);
            Ok(one(self.and(pointer[0], mask.top())))
        })
    }

    pub fn widen_constant_pointer(&self, pointer: Value) -> Value {
        self.pair(pointer, self.function.attributes.constant_high_bits.unwrap_or(0))
    }

    pub fn cast_pointer(&self, pointer: Value, from: Type, to: Type) -> Result<Value> {
        let from = from.addr_space().unwrap_or(AddrSpace::FLAT);
        let to = to.addr_space().unwrap_or(AddrSpace::FLAT);
        let has_aperture = |space| matches!(space, AddrSpace::LOCAL | AddrSpace::PRIVATE);
        let is_not_null = || self.cmp(IntPredicate::Ne, pointer, from.null());
        Ok(match (from.pointer_bits(), to.pointer_bits()) {
            (64, 64) => pointer,
            (32, 64) if has_aperture(from) && to == AddrSpace::FLAT => {
                self.select(is_not_null(), self.pair(pointer, self.aperture(from)?), to.null())
            }
            (64, 32) if has_aperture(to) && from == AddrSpace::FLAT => {
                self.select(is_not_null(), self.low(pointer), to.null())
            }
            (32, 64) if from == AddrSpace::CONSTANT_32 => self.widen_constant_pointer(pointer),
            (64, 32) if to == AddrSpace::CONSTANT_32 => self.low(pointer),
            // Between memories that do not overlap, the result is poison.
            (..=64, bits @ ..=64) => self.undef(part_type(bits)),
            _ => return self.refuse(format!("a cast from address space {} to {} is not supported", from.0, to.0)),
        })
    }
}
