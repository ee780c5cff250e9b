//! What an instruction does to memory, in the terms of the one table of memory order, and which bytes it touches.

use super::objects::objects;
use super::place::Place;
use crate::context::Context;
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ir::{AccessFlags, AddrSpace, Body, BufferOp, Effect, Intrinsic, Op, Types};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{MemEffect, MemObject, Memories, Region};

#[derive(Clone, Copy, PartialEq)]
pub struct Bytes {
    pub place: Place,
    pub size: u64,
}

impl Bytes {
    pub fn covers(self, other: Self) -> bool {
        let start = self.place.distance_to(other.place).and_then(|distance| u64::try_from(distance).ok());
        start.is_some_and(|start| start + other.size <= self.size)
    }

    fn is_apart_from(self, other: Self) -> bool {
        let Some(distance) = self.place.distance_to(other.place) else { return false };
        distance.unsigned_abs() >= if distance < 0 { other.size } else { self.size }
    }
}

#[derive(Clone, Copy)]
pub struct Touch {
    pub effect: MemEffect,
    /// Only of a plain load or store.
    pub bytes: Option<Bytes>,
}

impl Touch {
    /// Whether the two may happen in either order. A value in both addresses must be the same at both times.
    pub fn may_cross(self, other: Self) -> bool {
        self.effect.may_cross(other.effect)
            || self.bytes.zip(other.bytes).is_some_and(|(own, other)| own.is_apart_from(other))
    }
}

pub struct Aliasing<'a> {
    types: &'a Types,
    objects: SecondaryMap<Value, Option<MemObject>>,
}

impl<'a> Aliasing<'a> {
    pub fn new(body: &Body, context: &Context<'a>) -> Self {
        Self { types: &context.module.types, objects: objects(body, context) }
    }

    pub fn object(&self, pointer: Value) -> MemObject {
        self.objects[pointer].unwrap_or_default()
    }

    fn region(&self, body: &Body, pointer: Value) -> Region {
        let memories = match body[pointer].ty.addr_space() {
            Some(AddrSpace::LOCAL | AddrSpace::REGION) => Memories::LDS,
            Some(AddrSpace::PRIVATE) => Memories::SCRATCH,
            Some(AddrSpace::GLOBAL) => Memories::GLOBAL,
            Some(AddrSpace::CONSTANT | AddrSpace::CONSTANT_32) => return Region::global(MemObject::Constant),
            _ => Memories::all(),
        };
        Region { memories, object: self.object(pointer) }
    }

    pub fn touch(&self, body: &Body, inst: Value) -> Touch {
        let args = body.args(inst);
        let bytes = |of: Value| {
            // What a buffer holds at an offset depends on its descriptor too: a store out of range is dropped.
            let is_plain_memory = body[args[0]].ty.bits() <= 64;
            is_plain_memory.then(|| Bytes { place: Place::of(body, args[0]), size: self.types.store_size(body[of].ty) })
        };
        let (effect, bytes) = match body[inst].op {
            Op::Load(access) | Op::Store(access) if !access.is_plain() => (MemEffect::Ordered(Memories::all()), None),
            Op::Load(access) if access.flags.contains(AccessFlags::INVARIANT) => (MemEffect::None, bytes(inst)),
            Op::Load(_) => (MemEffect::read(self.region(body, args[0])), bytes(inst)),
            Op::Store(_) => (MemEffect::write(self.region(body, args[0])), bytes(args[1])),
            Op::AtomicRmw(..) | Op::CmpXchg(_) => (MemEffect::Ordered(Memories::all()), None),
            Op::Fence(_) => (MemEffect::Fence, None),
            Op::Call(..) | Op::Asm(_) => (MemEffect::Unknown, None),
            Op::Intrinsic(intrinsic) => (self.effect_of_intrinsic(body, intrinsic, args), None),
            _ => (MemEffect::None, None),
        };
        Touch { effect, bytes }
    }

    fn effect_of_intrinsic(&self, body: &Body, intrinsic: Intrinsic, args: &[Value]) -> MemEffect {
        let anywhere = Region { memories: Memories::all(), object: MemObject::Any };
        let is_volatile = || body.unsigned(args[3]) != Some(0);
        match (intrinsic, intrinsic.effect()) {
            (Intrinsic::Memset, _) if !is_volatile() => MemEffect::write(self.region(body, args[0])),
            // A write may cross less than a read, so it can stand for both.
            (Intrinsic::Memcpy | Intrinsic::Memmove, _) if !is_volatile() => {
                let memories = self.region(body, args[0]).memories | self.region(body, args[1]).memories;
                MemEffect::write(Region { memories, object: MemObject::Any })
            }
            (Intrinsic::Buffer(buffer), _) if !buffer.volatile && matches!(buffer.op, BufferOp::Store(_)) => {
                MemEffect::write(Region::global(MemObject::Any))
            }
            (Intrinsic::AmdSBufferLoad, _) | (_, Effect::Reads) => MemEffect::read(anywhere),
            (_, Effect::Pure | Effect::CrossLane) => MemEffect::None,
            (_, Effect::Ordered) => MemEffect::Fence,
            (_, Effect::Writes) => MemEffect::Unknown,
        }
    }
}
