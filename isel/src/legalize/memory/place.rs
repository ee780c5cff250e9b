//! From a pointer to a place: a base, a constant offset, and what is known of the memory there.

use crate::legal::{Mem, MemTraits, Space, Value};
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, Access, AccessFlags, AddrSpace, Align, Ordering, ParamFlags};
use gcnc_frontend::ssa::Flags;
use gcnc_machine::{CachePolicy, Feature, MemObject};

/// Larger constants stay in the address, so that offsets within an access cannot overflow.
pub const MAX_OFFSET: i64 = 1 << 29;

/// Somewhere in memory, and how it is to be accessed.
#[derive(Clone, Copy)]
pub struct Place {
    pub base: Value,
    pub mem: Mem,
    /// The buffer that `base` is an offset into, for a buffer pointer.
    pub descriptor: Option<Value>,
}

impl Place {
    pub fn new(base: Value, space: Space, align: Align, traits: MemTraits) -> Self {
        let cache = CachePolicy::default();
        let mem = Mem { space, bytes: 0, align, traits, cache, object: MemObject::Any, offset: 0, stride: 0 };
        Self { base, mem, descriptor: None }
    }

    /// So many bytes further on.
    pub fn at(mut self, offset: u64) -> Self {
        self.mem.offset = self.mem.offset.wrapping_add(offset as i32);
        self.mem.align = self.mem.align.at_offset(offset);
        self
    }

    /// The same place, without the cache policy of the access that it was made for.
    pub fn cached(mut self) -> Self {
        self.mem.cache = CachePolicy::default();
        self
    }

    pub fn outside_scratch(mut self) -> Self {
        self.mem.traits |= MemTraits::NOT_PRIVATE;
        self
    }

    pub fn sized(self, bytes: u64) -> Mem {
        Mem { bytes: bytes as u8, ..self.mem }
    }
}

impl Legalizer<'_> {
    /// What a pointer points at, with any constant offset split off that an instruction can safely take.
    pub fn place(&self, pointer: Source, access: Access) -> Result<Place> {
        let addr_space = self.source[pointer].ty.addr_space().unwrap_or(AddrSpace::FLAT);
        let mut address = self.scalar(pointer)?;
        let space = self.space(addr_space)?;
        if addr_space == AddrSpace::CONSTANT_32 {
            address = self.widen_constant_pointer(address);
        }
        let split = if space == Space::Flat { self.split_in_bounds(pointer)? } else { self.split(address, space) };
        let (base, offset) = split.unwrap_or((address, 0));
        let object = self.object(pointer);
        let mut place = Place::new(base, space, access.align, self.traits(addr_space, object, access));
        place.mem.offset = offset as i32;
        place.mem.object = object;
        Ok(place)
    }

    /// The whole address of a place.
    pub fn address(&self, place: Place) -> Value {
        self.add(place.base, place.mem.offset)
    }

    fn space(&self, addr_space: AddrSpace) -> Result<Space> {
        match addr_space {
            AddrSpace::FLAT if self.target.has_flat_addresses() => Ok(Space::Flat),
            AddrSpace::GLOBAL | AddrSpace::CONSTANT | AddrSpace::CONSTANT_32 => Ok(Space::Global),
            AddrSpace::LOCAL => Ok(Space::Local),
            AddrSpace::PRIVATE => Ok(Space::Private),
            AddrSpace::REGION if self.has(Feature::Gds) => Ok(Space::Region),
            AddrSpace(number) => {
                let processor = self.target.name();
                self.refuse(format!("memory accesses in address space {number} are not supported on {processor}"))
            }
        }
    }

    fn traits(&self, addr_space: AddrSpace, object: MemObject, access: Access) -> MemTraits {
        if access.flags.contains(AccessFlags::VOLATILE) || access.ordering != Ordering::NotAtomic {
            return MemTraits::EXACT;
        }
        let is_invariant = access.flags.contains(AccessFlags::INVARIANT) || self.is_read_only(object);
        match addr_space {
            AddrSpace::CONSTANT | AddrSpace::CONSTANT_32 => MemTraits::CONSTANT,
            AddrSpace::GLOBAL if is_invariant => MemTraits::CONSTANT,
            AddrSpace::GLOBAL if access.flags.contains(AccessFlags::NO_CLOBBER) => MemTraits::UNWRITTEN,
            _ => MemTraits::empty(),
        }
    }

    /// Whether it is reached only through an argument through which nothing is written.
    fn is_read_only(&self, object: MemObject) -> bool {
        let MemObject::Restricted(index) = object else { return false };
        self.function.signature.params[usize::from(index)].flags.contains(ParamFlags::READ_ONLY)
    }

    fn split(&self, address: Value, space: Space) -> Option<(Value, i64)> {
        let (base, offset) = self.split_constant(address);
        // Scratch instructions take their base as unsigned, and some others check it before they add the offset.
        let is_checked = match space {
            Space::Private => self.has(Feature::CheckedScratch),
            Space::Local | Space::Region => self.has(Feature::NegativeLdsBaseBug),
            _ => false,
        };
        let must_be_natural = is_checked || (space == Space::Private && self.has(Feature::ArchitectedFlatScratch));
        let least = if is_checked { 0 } else { 1 - MAX_OFFSET };
        ((least..MAX_OFFSET).contains(&offset) && (!must_be_natural || self.is_natural(base))).then_some((base, offset))
    }

    /// A flat access chooses its aperture before it adds the offset, so the base must be in the same object.
    fn split_in_bounds(&self, pointer: Source) -> Result<Option<(Value, i64)>> {
        let node = &self.source[pointer];
        if let ir::Op::Gep { stride } = node.op
            && node.flags.contains(Flags::IN_BOUNDS)
            && let &[base, index] = self.source.args(pointer)
            && let Some(offset @ 0..MAX_OFFSET) =
                self.source.signed(index).and_then(|index| index.checked_mul(stride as i64))
        {
            return Ok(Some((self.scalar(base)?, offset)));
        }
        Ok(None)
    }

    /// Records what a pointer is derived from.
    pub fn note_object(&mut self, inst: Source) {
        if let ir::Op::Gep { .. } | ir::Op::Cast(ir::Cast::AddrSpace) = self.source[inst].op {
            self.objects[inst] = self.object(self.source.args(inst)[0]);
        }
    }

    /// Variables of no size share the dynamic LDS, and a declaration may be an alias.
    fn has_own_bytes(&self, id: ir::GlobalId) -> bool {
        let global = &self.module.module.globals[id];
        global.initializer.is_some() && self.types.size(global.ty) > 0
    }

    fn object(&self, pointer: Source) -> MemObject {
        let is_constant = self.table.get(pointer).is_none();
        match self.source[pointer].op {
            ir::Op::Gep { .. } if is_constant => self.object(self.source.args(pointer)[0]),
            ir::Op::Global(id) if self.has_own_bytes(id) => MemObject::variable(id.as_u32()),
            _ => self.objects[pointer],
        }
    }
}
