//! Which address space each flat pointer points into.

use crate::ir::{AddrSpace, Body, Cast, Op, Type};
use crate::ssa::{Block, Incoming, Value, ValueLists};
use cranelift_entity::SecondaryMap;

/// The spaces that an access can be moved to.
pub const SPACES: [AddrSpace; 4] = [AddrSpace::GLOBAL, AddrSpace::CONSTANT, AddrSpace::LOCAL, AddrSpace::PRIVATE];
pub const FLAT: Type = Type::ptr(AddrSpace::FLAT);

/// Where a flat pointer points. As the analysis learns more, a pointer only moves down this list.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Points {
    #[default]
    Unknown,
    Null,
    Into(AddrSpace),
    Anywhere,
}

impl Points {
    /// Where a pointer points that may be either of two.
    fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unknown, known) | (known, Self::Unknown) => known,
            (Self::Null, known) | (known, Self::Null) => known,
            _ if self == other => self,
            _ => Self::Anywhere,
        }
    }

    pub fn space(self) -> Option<AddrSpace> {
        if let Self::Into(space) = self { Some(space) } else { None }
    }
}

pub fn analyze(body: &Body, is_kernel: bool) -> SecondaryMap<Value, Points> {
    let pointers: Vec<Value> = body.values.keys().filter(|&value| body[value].ty == FLAT).collect();
    let derived = derived_pointers(body, &pointers);

    // The host can name no other memory than global, in a kernel's arguments or in constant memory.
    let from_host = if is_kernel { Points::Into(AddrSpace::GLOBAL) } else { Points::Anywhere };
    let mut points = SecondaryMap::new();
    for &pointer in &pointers {
        points[pointer] = known_by_itself(body, pointer, from_host);
    }
    for &param in &body.blocks[Block::ENTRY].params {
        if body[param].ty == FLAT {
            points[param] = from_host;
        }
    }

    let mut work = pointers;
    // Spaces spread before nulls do, so that a loop's pointer that starts as null is not lost.
    work.sort_by_key(|&pointer| points[pointer] != Points::Null);
    while let Some(source) = work.pop() {
        for &pointer in derived.of(source) {
            // An offset from null is an address made from an integer.
            let is_absolute = points[source] == Points::Null && matches!(body[pointer].op, Op::Gep { .. });
            let joined = if is_absolute { Points::Anywhere } else { points[pointer].join(points[source]) };
            if points[pointer] != joined {
                points[pointer] = joined;
                work.push(pointer);
            }
        }
    }
    points
}

/// For each of `pointers`, the parameters, offsets and selects that are made from it.
fn derived_pointers(body: &Body, pointers: &[Value]) -> ValueLists {
    let incoming = Incoming::new(body);
    ValueLists::new(body.values.len(), |add| {
        for &pointer in pointers {
            let sources = match body[pointer].op {
                Op::Param => incoming.of(pointer),
                Op::Gep { .. } => &body.args(pointer)[..1],
                Op::Select => &body.args(pointer)[1..],
                _ => &[],
            };
            for &source in sources {
                add(source, pointer);
            }
        }
    })
}

/// What a pointer's own operation tells, without a look at other flat pointers.
fn known_by_itself(body: &Body, pointer: Value, from_host: Points) -> Points {
    let operand_space = body.args(pointer).first().and_then(|&arg| body[arg].ty.addr_space());
    match (body[pointer].op, operand_space) {
        (Op::Param | Op::Gep { .. } | Op::Select, _) => Points::Unknown,
        (Op::Undef | Op::Const(0), _) => Points::Null,
        (Op::Load(_), Some(AddrSpace::CONSTANT)) => from_host,
        (Op::Cast(Cast::AddrSpace), Some(space)) if SPACES.contains(&space) => Points::Into(space),
        _ => Points::Anywhere,
    }
}
