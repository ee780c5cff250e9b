//! Addresses, loads and stores.
//!
//! A plain access is cut into dwords, so that parts that nothing reads can go; `optimize::merge` joins what is left.

use super::parts::element;
use super::{Legalizer, Node, Source};
use crate::legal::{Alu, Byte, Input, Known, Mem, MemTraits, Op, Space, Ty, Values};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, Access, AccessFlags, AddrSpace, Align, IntPredicate, Ordering, ParamFlags, Type};
use gcnc_frontend::ssa::{Block, Flags, Value};
use gcnc_machine::{CachePolicy, Feature, MemObject, Phys};

/// Somewhere in memory, and how it is to be accessed.
#[derive(Clone, Copy)]
pub struct Place {
    pub base: Value,
    pub mem: Mem,
}

impl Place {
    pub fn new(base: Value, space: Space, align: Align, traits: MemTraits) -> Self {
        let mem = Mem {
            space,
            bytes: 0,
            align,
            traits,
            cache: CachePolicy::default(),
            object: MemObject::Any,
            offset: 0,
            stride: 0,
        };
        Self { base, mem }
    }

    pub fn at(self, offset: u64) -> Self {
        let mem = Mem {
            offset: self.mem.offset.wrapping_add(offset as i32),
            align: self.mem.align.at_offset(offset),
            ..self.mem
        };
        Self { mem, ..self }
    }

    /// The same place, without the cache policy of the access that it was made for.
    pub fn cached(self) -> Self {
        Self { mem: Mem { cache: CachePolicy::default(), ..self.mem }, ..self }
    }

    pub fn sized(self, bytes: u64) -> Mem {
        Mem { bytes: bytes as u8, ..self.mem }
    }
}

/// Larger constants stay in the address, so that offsets within an access cannot overflow.
const MAX_SPLIT: i64 = 1 << 29;

impl Legalizer<'_> {
    /// Records what a pointer is derived from.
    pub(super) fn note_object(&mut self, inst: Source) {
        if let ir::Op::Gep { .. } | ir::Op::Cast(ir::Cast::AddrSpace) = self.source[inst].op {
            self.objects[inst] = self.object(self.source.args(inst)[0]);
        }
    }

    fn object(&self, pointer: Source) -> MemObject {
        match self.source[pointer].op {
            ir::Op::Gep { .. } if self.defined(pointer).is_none() => self.object(self.source.args(pointer)[0]),
            // Variables of no size share the dynamic LDS, and a declaration may be an alias.
            ir::Op::Global(id) if self.module.module.globals[id].initializer.is_some() => {
                MemObject::variable(id.as_u32())
            }
            _ => self.objects[pointer],
        }
    }

    pub(super) fn element_address(&self, node: &Node, args: &[Source], stride: u64) -> Result<Values> {
        let (bits, index_bits) = (element(node.ty).bits(), element(self.source[args[1]].ty).bits());
        if node.ty.addr_space() == Some(AddrSpace::BUFFER_POINTER) {
            let index = |parts: &[Value]| self.resize(&self.int_of(parts, index_bits), 32, true).top();
            return self.elementwise(args, |it| Ok(self.advance_fat(it[0], self.mul(index(it[1]), stride))));
        }
        if bits > 64 {
            return self.refuse("arithmetic on descriptors and strided buffer pointers is not supported");
        }
        self.elementwise(args, |it| {
            let (base, index) = (it[0][0], self.resize(&self.int_of(it[1], index_bits), bits, true).top());
            if self.constant(index).is_some() {
                return Ok(Values::from_slice(&[self.add(base, self.mul(index, stride))]));
            }
            let ((base, first), (index, second)) = (self.split_constant(base), self.split_constant(index));
            let offset = first.wrapping_add(second.wrapping_mul(stride as i64));
            Ok(Values::from_slice(&[self.add(self.add(base, self.mul(index, stride)), offset)]))
        })
    }

    /// The high dword of the flat addresses of LDS or of scratch.
    pub(super) fn aperture(&self, space: AddrSpace) -> Value {
        self.high(self.emit(
            Op::Read(if space == AddrSpace::LOCAL { Phys::SHARED_BASE } else { Phys::PRIVATE_BASE }),
            Ty::B64,
            &[],
        ))
    }

    fn widen_constant_pointer(&self, pointer: Value) -> Value {
        self.pair(pointer, self.function.attributes.constant_high_bits.unwrap_or(0))
    }

    pub(super) fn cast_pointer(&self, pointer: Value, from: Type, to: Type) -> Result<Value> {
        let [from, to] = [from, to].map(|ty| ty.addr_space().unwrap_or(AddrSpace::FLAT));
        let is_segment = |space| matches!(space, AddrSpace::LOCAL | AddrSpace::PRIVATE);
        let is_valid = || self.cmp(IntPredicate::Ne, pointer, from.null());
        Ok(match (from.pointer_bits(), to.pointer_bits()) {
            (64, 64) => pointer,
            (32, 64) if is_segment(from) && to == AddrSpace::FLAT => {
                self.select(is_valid(), self.pair(pointer, self.aperture(from)), 0)
            }
            (64, 32) if is_segment(to) && from == AddrSpace::FLAT => {
                self.select(is_valid(), self.low(pointer), to.null())
            }
            (32, 64) if from == AddrSpace::CONSTANT_32 => self.widen_constant_pointer(pointer),
            (64, 32) if to == AddrSpace::CONSTANT_32 => self.low(pointer),
            // Between segments that do not overlap, the result is poison.
            (..=64, bits @ ..=64) => self.undef(super::parts::part_type(bits)),
            _ => return self.refuse(format!("a cast from address space {} to {} is not supported", from.0, to.0)),
        })
    }

    /// What a pointer points at, with any constant offset split off that an instruction can safely take.
    pub(super) fn place(&self, pointer: Source, access: Access) -> Result<Place> {
        let addr_space = self.source[pointer].ty.addr_space().unwrap_or(AddrSpace::FLAT);
        let (mut address, mut traits) = (self.scalar(pointer)?, MemTraits::empty());
        let space = match addr_space {
            AddrSpace::FLAT => Space::Flat,
            AddrSpace::GLOBAL | AddrSpace::CONSTANT | AddrSpace::CONSTANT_32 => Space::Global,
            AddrSpace::LOCAL => Space::Local,
            AddrSpace::PRIVATE => Space::Private,
            AddrSpace::REGION if self.has(Feature::Gds) => Space::Region,
            _ => {
                return self.refuse(format!(
                    "memory accesses in address space {} are not supported on {}",
                    addr_space.0,
                    self.target.name()
                ));
            }
        };
        if addr_space == AddrSpace::CONSTANT_32 {
            address = self.widen_constant_pointer(address);
        }
        let object = self.object(pointer);
        let is_read_only =
            |index: u16| self.function.signature.params[usize::from(index)].flags.contains(ParamFlags::READ_ONLY);
        if access.flags.contains(AccessFlags::VOLATILE) || access.ordering != Ordering::NotAtomic {
            traits = MemTraits::EXACT;
        } else if space == Space::Global {
            let is_constant = addr_space != AddrSpace::GLOBAL || access.flags.contains(AccessFlags::INVARIANT);
            traits.set(
                MemTraits::CONSTANT,
                is_constant || matches!(object, MemObject::Restricted(index) if is_read_only(index)),
            );
            traits |=
                if access.flags.contains(AccessFlags::NO_CLOBBER) { MemTraits::UNWRITTEN } else { MemTraits::empty() };
        }

        let (base, offset) = match space {
            // The aperture is chosen before the offset is added, so the base must be in the same object.
            Space::Flat => self.in_bounds_offset(pointer)?.unwrap_or((address, 0)),
            _ => Some(self.split_constant(address))
                .filter(|&(base, offset)| offset.abs() < MAX_SPLIT && self.is_valid_base(base, space))
                .unwrap_or((address, 0)),
        };
        let place = Place::new(base, space, access.align, traits);
        Ok(Place { mem: Mem { offset: offset as i32, object, ..place.mem }, ..place })
    }

    /// Scratch instructions take their base as unsigned.
    fn is_valid_base(&self, base: Value, space: Space) -> bool {
        space != Space::Private || !self.has(Feature::ArchitectedFlatScratch) || self.is_natural(base)
    }

    fn in_bounds_offset(&self, pointer: Source) -> Result<Option<(Value, i64)>> {
        let (node, args) = (&self.source[pointer], self.source.args(pointer));
        let ir::Op::Gep { stride } = node.op else { return Ok(None) };
        let offset = self.source.signed(args[1]).and_then(|index| index.checked_mul(stride as i64));
        let offset = offset.filter(|offset| node.flags.contains(Flags::IN_BOUNDS) && (0..MAX_SPLIT).contains(offset));
        offset.map(|offset| Ok((self.scalar(args[0])?, offset))).transpose()
    }

    /// The whole address of a place.
    pub(super) fn address(&self, place: Place) -> Value {
        self.add(place.base, place.mem.offset)
    }

    pub(super) fn load_instruction(&self, ty: Type, pointer: Source, access: Access) -> Result<Values> {
        let place = self.place(pointer, access)?;
        self.check_atomic(ty, access)?;
        Ok(self.ordered_load(place, access, |place| self.load(ty, place)))
    }

    pub(super) fn store_instruction(&self, pointer: Source, value: Source, access: Access) -> Result<()> {
        let (place, ty, parts) = (self.place(pointer, access)?, self.source[value].ty, self.parts(value)?);
        self.check_atomic(ty, access)?;
        self.ordered_store(place, access, |place| self.store(&parts, ty, place));
        Ok(())
    }

    pub(super) fn check_atomic(&self, ty: Type, access: Access) -> Result<()> {
        let size = self.types.store_size(ty);
        match access.ordering {
            Ordering::NotAtomic => Ok(()),
            _ if size > 8 || !size.is_power_of_two() => {
                self.refuse(format!("an atomic access of {size} bytes is not supported"))
            }
            _ if access.align.bytes() < size => self.refuse("an atomic access must be aligned to its size"),
            _ => Ok(()),
        }
    }

    pub(super) fn load(&self, ty: Type, place: Place) -> Values {
        let mut parts = Values::new();
        self.for_each_leaf(ty, 0, &mut |leaf, offset| {
            parts.extend(self.unpack(&self.load_bytes(place.at(offset), self.types.store_size(leaf)), leaf));
        });
        parts
    }

    pub(super) fn store(&self, parts: &[Value], ty: Type, place: Place) {
        self.for_each_leaf_of(parts, ty, |parts, leaf, offset| {
            let mut words = self.pack(parts, leaf);
            // Others read the padding of the last byte as zeros.
            if let Some(last) = words.last_mut().filter(|_| leaf.bits() % 8 != 0) {
                *last = self.zero_above(*last, leaf.bits() % 32);
            }
            self.store_bytes(&words, place.at(offset), self.types.store_size(leaf));
        });
    }

    /// The size of the next access, with `rest` bytes to go.
    fn piece(&self, mem: Mem, rest: u64) -> u64 {
        let is_lenient = matches!(mem.space, Space::Global | Space::Flat) && self.has(Feature::UnalignedAccess);
        let most = match mem.space {
            _ if !mem.traits.contains(MemTraits::EXACT) => 4,
            Space::Private if !self.has(Feature::ArchitectedFlatScratch) => 4,
            _ => 16,
        };
        let size = 1 << rest.min(most).ilog2();
        if is_lenient || (mem.align >= Align::DWORD && !matches!(mem.space, Space::Local | Space::Region)) {
            size
        } else {
            size.min(mem.align.bytes())
        }
    }

    pub(super) fn load_bytes(&self, place: Place, size: u64) -> Values {
        if let Some(word) = self.load_within_dword(place, size) {
            return Values::from_slice(&[word]);
        }
        let (mut words, mut bytes, mut done) = (Values::new(), Vec::new(), 0);
        while done < size {
            let piece = self.piece(place.at(done).mem, size - done);
            let loaded =
                self.emit(Op::Load(place.at(done).sized(piece)), Ty::Dwords(piece.div_ceil(4) as u8), &[place.base]);
            done += piece;
            if piece >= 4 || (done == size && bytes.is_empty()) {
                words.extend(self.words(loaded));
                continue;
            }
            bytes.extend((0..piece as u8).map(|index| Byte::Of(loaded, index)));
            if bytes.len() == 4 || done == size {
                words.push(self.gather(std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(Byte::Any))));
                bytes.clear();
            }
        }
        words
    }

    /// The scalar unit loads only whole dwords, so a few constant bytes are taken out of theirs.
    fn load_within_dword(&self, place: Place, size: u64) -> Option<Value> {
        let is_aligned_base = matches!(self.op(place.base), Op::Input(Input::KernargPtr | Input::DispatchPtr))
            || Some(place.base) == self.implicit_args.get().copied();
        let skip =
            if is_aligned_base { place.mem.offset & 3 } else { (place.mem.align >= Align::DWORD).then_some(0)? };
        let is_whole = size == 4 && skip == 0 && place.mem.align < Align::DWORD;
        if !place.mem.traits.contains(MemTraits::CONSTANT) || !(is_whole || (size < 4 && skip as u64 + size <= 4)) {
            return None;
        }
        let mem = Mem { offset: place.mem.offset - skip, align: Align::DWORD, ..place.sized(4) };
        Some(self.lshr(self.emit(Op::Load(mem), Ty::B32, &[place.base]), 8 * skip))
    }

    pub(super) fn store_bytes(&self, words: &[Value], place: Place, size: u64) {
        let mut done = 0;
        while done < size {
            let (piece, first) = (self.piece(place.at(done).mem, size - done), done as usize / 4);
            let data = match piece {
                4.. => self.compose(&words[first..first + piece as usize / 4]),
                _ => self.low_bits(self.element(words[first], done as u8 % 4, piece as u8), 8 * piece as u32),
            };
            if !self.is_undef(data) || place.mem.traits.contains(MemTraits::EXACT) {
                self.effect(Op::Store(place.at(done).sized(piece)), &[place.base, data]);
            }
            done += piece;
        }
    }

    /// The private address of an offset from a frame register.
    pub(super) fn frame_address(&self, register: Option<Phys>, offset: u32) -> Value {
        register.map_or_else(
            || self.int(offset),
            |register| self.add(self.emit(Op::FrameAddress(register), Ty::B32, &[]), offset),
        )
    }

    /// The size of an `alloca` that gets a place in the frame.
    pub(super) fn static_size(&self, alloca: Source, block: Block) -> Option<u64> {
        let ir::Op::Alloca { size, .. } = self.source[alloca].op else { return None };
        let count = self.source.unsigned(self.source.args(alloca)[0]).filter(|_| block == Block::ENTRY)?;
        Some(count.saturating_mul(size.into()))
    }

    pub(super) fn stack_object(&self, size: u64, align: Align) -> Result<Value> {
        let (limit, mut frame) = (self.target.max_scratch(), self.frame.borrow_mut());
        if align.round_up(frame.size.into()).saturating_add(size) > limit.into() {
            return self.refuse(format!("the stack frame exceeds the {limit} bytes that a work-item can have"));
        }
        let offset = frame.allocate(size as u32, align.bytes() as u32);
        Ok(self.frame_address(frame.base.register(), offset))
    }

    pub(super) fn alloca(&self, alloca: Source, size: u32, align: Align) -> Result<Value> {
        if self.source[alloca].ty.addr_space() != Some(AddrSpace::PRIVATE) {
            return self.refuse("an alloca must be in address space 5");
        }
        if let Some(size) = self.static_size(alloca, self.source_block) {
            return self.stack_object(size, align);
        }
        // The stack pointer is the wave's, so every lane gets as much as the greediest.
        let count = self.source.args(alloca)[0];
        let bytes = self
            .mul(self.resize(&self.int_of(&self.parts(count)?, self.source[count].ty.bits()), 32, false).top(), size);
        let bytes = self.greatest_in_wave(bytes, count, alloca);
        let round_up = |value, align: u32| self.and(self.add(value, align - 1), align.wrapping_neg());
        let start = if align.bytes() > gcnc_machine::STACK_ALIGN.into() {
            round_up(self.stack_top(), align.bytes() as u32)
        } else {
            self.stack_top()
        };
        self.set_stack_top(self.add(start, round_up(bytes, gcnc_machine::STACK_ALIGN)));
        Ok(self.assume(start, Known::up_to(self.target.max_scratch().into())))
    }

    /// The greatest `value` of any lane. It is as uniform as `origin` is where `user` reads that.
    pub(super) fn greatest_in_wave(&self, value: Value, origin: Source, user: Source) -> Value {
        if self.is_uniform(origin, user) {
            return value;
        }
        self.reduce_lanes(super::lanes::Combine(Alu::UMax), value).total
    }

    pub(super) fn stack_top(&self) -> Value {
        self.lshr(self.emit(Op::Read(gcnc_machine::STACK_POINTER), Ty::B32, &[]), self.target.stack_scale().ilog2())
    }

    pub(super) fn set_stack_top(&self, address: Value) {
        self.effect(Op::Write(gcnc_machine::STACK_POINTER), &[self.mul(address, self.target.stack_scale())]);
    }
}
