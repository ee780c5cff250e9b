//! Finds out what a shader takes each dword of its inputs for, by following it to where it is used.

use std::collections::{BTreeMap, HashMap};

use gcnc_frontend::ir::{AddrSpace, Body, Cast, Dim, Function, IntOp, Intrinsic, Op, ParamFlags, Type};
use gcnc_frontend::ssa::{Block, Value};

/// How many elements an array in a table is given, where the shader picks one at run time.
const ARRAY_LENGTH: u32 = 8;
/// Offsets from here on are not followed.
const TABLE_DWORDS: u32 = 1 << 14;

/// A list of inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Home {
    Sgprs,
    Vgprs,
    DriverTable,
    Table(usize),
}

/// One dword of the inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot {
    pub home: Home,
    pub dword: u32,
}

/// What starts at a slot. Where a slot has several uses, the last of these counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Float,
    /// An integer from which the shader takes fields.
    Fields,
    /// Says which pixels belong to which primitive.
    Primitives,
    /// The low dword of the address of a table, and whether the high one follows.
    Table {
        index: usize,
        is_wide: bool,
    },
    Address,
    Buffer {
        is_indexed: bool,
    },
    Sampler,
    Image(Dim),
}

impl Role {
    fn rank(self) -> u8 {
        match self {
            Self::Float => 0,
            Self::Fields => 1,
            Self::Primitives => 2,
            Self::Table { .. } => 3,
            Self::Address => 4,
            Self::Buffer { .. } => 5,
            Self::Sampler => 6,
            Self::Image(_) => 7,
        }
    }
}

#[derive(Default)]
pub struct Roles {
    pub of: BTreeMap<Slot, Role>,
    /// The dwords of each list of inputs, as far as the shader is seen to read.
    pub lengths: BTreeMap<Home, u32>,
    pub tables: usize,
}

/// Where a dword of a value has come from.
#[derive(Clone, Copy)]
struct Origin {
    /// `None` for the address of the driver's table.
    slot: Option<Slot>,
    /// It is one of the slots at this distance from each other.
    slot_stride: u32,
    /// The constant that has been added to it since.
    offset: i64,
    /// An unknown multiple of this has been added too.
    stride: u32,
}

type Dwords = Vec<Option<Origin>>;

fn dword_count(ty: Type) -> usize {
    ty.bits().div_ceil(32) as usize
}

pub fn find(function: &Function, body: &Body) -> Roles {
    let mut tracer = Tracer { body, roles: Roles::default(), origins: HashMap::new(), tables: HashMap::new() };
    for (&value, param) in body.blocks[Block::ENTRY].params.iter().zip(&function.signature.params) {
        let home = if param.flags.contains(ParamFlags::IN_REG) { Home::Sgprs } else { Home::Vgprs };
        let first = Slot { home, dword: tracer.roles.lengths.get(&home).copied().unwrap_or(0) };
        let dwords = tracer.read(first, 0, param.ty);
        tracer.define(value, dwords);
    }
    for block in body.blocks.values() {
        for &inst in &block.insts {
            tracer.note_uses(inst);
            let dwords = tracer.result(inst);
            tracer.define(inst, dwords);
        }
        for edge in &block.terminator.edges {
            for (&param, arg) in body.blocks[edge.target].params.iter().zip(&body[edge.args]) {
                if let Some(dwords) = tracer.origins.get(arg).cloned() {
                    tracer.origins.entry(param).or_insert(dwords);
                }
            }
        }
    }
    tracer.roles
}

struct Tracer<'a> {
    body: &'a Body,
    roles: Roles,
    origins: HashMap<Value, Dwords>,
    /// The number of the table that each slot points to.
    tables: HashMap<Slot, usize>,
}

impl Tracer<'_> {
    fn dwords(&self, value: Value) -> Dwords {
        self.origins.get(&value).cloned().unwrap_or_else(|| vec![None; dword_count(self.body[value].ty)])
    }

    fn origin(&self, value: Value, dword: usize) -> Option<Origin> {
        *self.origins.get(&value)?.get(dword)?
    }

    fn define(&mut self, value: Value, mut dwords: Dwords) {
        let ty = self.body[value].ty;
        dwords.resize(dword_count(ty), None);
        if ty.element().is_some_and(|scalar| scalar.is_float()) {
            for &origin in &dwords {
                self.mark(origin, Role::Float);
            }
        }
        if dwords.iter().any(Option::is_some) {
            self.origins.insert(value, dwords);
        }
    }

    fn mark(&mut self, origin: Option<Origin>, role: Role) {
        let Some(Origin { slot: Some(first), slot_stride, .. }) = origin else { return };
        for element in 0..if slot_stride == 0 { 1 } else { ARRAY_LENGTH } {
            let known =
                self.roles.of.entry(Slot { dword: first.dword + element * slot_stride, ..first }).or_insert(role);
            if role.rank() > known.rank() {
                *known = role;
            }
        }
    }

    /// A value of type `ty` that is made of the slots from `first` on.
    fn read(&mut self, first: Slot, slot_stride: u32, ty: Type) -> Dwords {
        let end = first.dword + dword_count(ty) as u32;
        let length = self.roles.lengths.entry(first.home).or_default();
        *length = (end + ARRAY_LENGTH * slot_stride).max(*length);
        let origin = |dword| Origin { slot: Some(Slot { dword, ..first }), slot_stride, offset: 0, stride: 0 };
        (first.dword..end).map(|dword| Some(origin(dword))).collect()
    }

    /// Whether the second dword of a value comes from the slot after that of its first.
    fn is_pair(&self, value: Value) -> bool {
        let slot = |dword| self.origin(value, dword)?.slot;
        slot(0).zip(slot(1)).is_some_and(|(low, high)| high == Slot { dword: low.dword + 1, ..low })
    }

    /// The table that an address, or a descriptor that is made of one, leads to.
    fn table(&mut self, address: Value) -> Option<Home> {
        let origin = self.origin(address, 0)?;
        let Some(slot) = origin.slot else { return Some(Home::DriverTable) };
        let index = *self.tables.entry(slot).or_insert(self.roles.tables);
        self.roles.tables = self.tables.len();
        self.mark(Some(origin), Role::Table { index, is_wide: self.is_pair(address) });
        Some(Home::Table(index))
    }

    fn note_uses(&mut self, inst: Value) {
        let args = self.body.args(inst);
        let is_global = |pointer: Value| self.body[pointer].ty.addr_space() == Some(AddrSpace::GLOBAL);
        match self.body[inst].op {
            Op::Load(_) | Op::Store(_) | Op::AtomicRmw(..) | Op::CmpXchg(_) if is_global(args[0]) => {
                self.mark(self.origin(args[0], 0), Role::Address);
            }
            Op::Intrinsic(Intrinsic::Buffer(buffer)) => self.note_buffer(args[buffer.data_args()], buffer.indexed),
            Op::Intrinsic(Intrinsic::AmdSBufferLoad) => self.note_buffer(args[0], false),
            Op::Intrinsic(Intrinsic::Image(image)) => {
                let at = args.len() - if image.has_sampler() { 5 } else { 3 };
                self.mark(self.origin(args[at], 0), Role::Image(image.dim));
                if image.has_sampler() {
                    // A driver may mask the first dword with one of the image's.
                    let second = self.origin(args[at + 1], 1);
                    self.mark(second.and_then(previous_slot), Role::Sampler);
                }
            }
            Op::Intrinsic(
                Intrinsic::AmdInterpMov
                | Intrinsic::AmdInterpP1
                | Intrinsic::AmdInterpP1Half
                | Intrinsic::AmdLdsParamLoad,
            ) => self.mark(self.origin(args[args.len() - 1], 0), Role::Primitives),
            Op::Intrinsic(Intrinsic::AmdUbfe) | Op::Int(IntOp::And | IntOp::LShr) => {
                self.mark(self.origin(args[0], 0), Role::Fields);
            }
            _ => {}
        }
    }

    /// A descriptor is an input as a whole, or the shader makes it of an address.
    fn note_buffer(&mut self, descriptor: Value, is_indexed: bool) {
        if self.origin(descriptor, 2).is_some() && self.origin(descriptor, 1).is_some() {
            self.mark(self.origin(descriptor, 0), Role::Buffer { is_indexed });
        } else if self.origin(descriptor, 1).is_some() {
            self.mark(self.origin(descriptor, 0), Role::Address);
        } else {
            self.table(descriptor);
        }
    }

    fn result(&mut self, inst: Value) -> Dwords {
        let body = self.body;
        let args = body.args(inst);
        match body[inst].op {
            Op::Cast(Cast::Bitcast | Cast::PtrToInt | Cast::IntToPtr | Cast::AddrSpace | Cast::ZExt | Cast::Trunc)
            | Op::Intrinsic(Intrinsic::AmdReadfirstlane | Intrinsic::AmdMakeBufferRsrc)
            | Op::Freeze => self.dwords(args[0]),
            Op::Int(IntOp::Or) if body.unsigned(args[1]).is_some() => self.dwords(args[0]),
            Op::Select => self.dwords(args[1]),
            Op::Int(IntOp::Add) => self.sum(args[0], args[1], 1),
            Op::Gep { stride } => self.sum(args[0], args[1], stride),
            Op::ExtractElement | Op::InsertElement | Op::ShuffleVector => self.rearranged(inst).unwrap_or_default(),
            Op::Load(_) => self.loaded(args[0], body[inst].ty).unwrap_or_default(),
            Op::Intrinsic(Intrinsic::AmdImplicitBufferPtr) => {
                vec![Some(Origin { slot: None, slot_stride: 0, offset: 0, stride: 0 })]
            }
            _ => Dwords::new(),
        }
    }

    fn sum(&self, base: Value, index: Value, scale: u64) -> Dwords {
        let mut dwords = self.dwords(base);
        if let Some(Some(origin)) = dwords.first_mut() {
            let (constant, factor) = self.linear(index);
            origin.offset = origin.offset.wrapping_add(constant.wrapping_mul(scale as i64));
            origin.stride = origin.stride.max(factor.saturating_mul(scale).min(TABLE_DWORDS.into()) as u32);
        }
        dwords
    }

    /// An integer as a constant plus an unknown multiple of a factor.
    fn linear(&self, mut value: Value) -> (i64, u64) {
        let body = self.body;
        let mut constant: i64 = 0;
        loop {
            let second = body.args(value).get(1).and_then(|&arg| body.signed(arg));
            match (body[value].op, second) {
                (Op::Const(_), _) => return (body.signed(value).unwrap_or(0), 0),
                (Op::Int(IntOp::Shl), Some(by @ 0..32)) => return (constant, 1 << by),
                (Op::Int(IntOp::Mul), Some(by @ 0..)) => return (constant, by as u64),
                (Op::Int(IntOp::Add | IntOp::Or), Some(term)) => constant = constant.wrapping_add(term),
                (Op::Cast(Cast::ZExt | Cast::SExt) | Op::Intrinsic(Intrinsic::AmdReadfirstlane), _) => {}
                _ => return (constant, 1),
            }
            value = body.args(value)[0];
        }
    }

    fn rearranged(&self, inst: Value) -> Option<Dwords> {
        let body = self.body;
        let args = body.args(inst);
        let bits = body[args[0]].ty.element()?.bits();
        let width = bits.is_multiple_of(32).then_some(bits as usize / 32)?;
        let element =
            |index: Value| body.unsigned(index).map(|index| index as usize * width..(index as usize + 1) * width);
        let mut dwords = self.dwords(args[0]);
        match body[inst].op {
            Op::ExtractElement => Some(dwords.get(element(args[1])?)?.into()),
            Op::InsertElement => {
                dwords.get_mut(element(args[2])?)?.copy_from_slice(&self.dwords(args[1]));
                Some(dwords)
            }
            _ => {
                dwords.extend(self.dwords(args[1]));
                let picked = |&index: &Value| Some(dwords.get(element(index)?)?.to_vec());
                Some(body.args(args[2]).iter().flat_map(|index| picked(index).unwrap_or(vec![None; width])).collect())
            }
        }
    }

    fn loaded(&mut self, pointer: Value, ty: Type) -> Option<Dwords> {
        if !matches!(self.body[pointer].ty.addr_space()?, AddrSpace::CONSTANT | AddrSpace::CONSTANT_32) {
            return None;
        }
        let Origin { offset, stride, .. } = self.origin(pointer, 0)?;
        let home = self.table(pointer)?;
        let dword = u32::try_from(offset / 4).ok().filter(|&dword| dword < TABLE_DWORDS)?;
        Some(self.read(Slot { home, dword }, stride / 4, ty))
    }
}

fn previous_slot(origin: Origin) -> Option<Origin> {
    let slot = origin.slot?;
    Some(Origin { slot: Some(Slot { dword: slot.dword.checked_sub(1)?, ..slot }), ..origin })
}
