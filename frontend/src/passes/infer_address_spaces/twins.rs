//! Computes each flat pointer a second time, in the address space that it points into.

use super::analysis::{Points, SPACES};
use crate::ir::{Body, Cast, Op, Type};
use crate::passes::editing::extended;
use crate::ssa::{Block, Flags, Value};
use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

struct Twins {
    of: SecondaryMap<Value, Option<Value>>,
    /// An undefined pointer of each type, which stands for the twin of a null or undefined pointer.
    undefs: FxHashMap<Type, Value>,
}

/// Returns the twin of each pointer whose space is known.
pub fn make_twins(body: &mut Body, points: &SecondaryMap<Value, Points>) -> SecondaryMap<Value, Option<Value>> {
    let mut twins = Twins { of: SecondaryMap::new(), undefs: FxHashMap::default() };
    for ty in SPACES.map(Type::ptr) {
        twins.undefs.insert(ty, body.make(Op::Undef, ty, &[]));
    }
    let mut lack_operands = Vec::new();
    // In this order a constant's twin comes after that of its operand, as it must.
    for (pointer, points) in points.iter() {
        let Some(space) = points.space() else { continue };
        let twin = new_twin(body, pointer, Type::ptr(space));
        twins.of[pointer] = Some(twin);
        if matches!(body[pointer].op, Op::Gep { .. } | Op::Select) {
            lack_operands.push((pointer, twin));
        }
    }
    for (pointer, twin) in lack_operands {
        twins.give_operands(body, pointer, twin);
    }
    twins.pass_along_edges(body);
    twins.place_in_blocks(body);
    twins.of
}

/// The twin of an offset or a select has no operands yet, as their twins may be still to come.
fn new_twin(body: &mut Body, pointer: Value, ty: Type) -> Value {
    let node = body[pointer];
    let twin = match node.op {
        Op::Cast(_) => return body[node.args][0],
        Op::Param if !body.blocks[Block::ENTRY].params.contains(&pointer) => body.make(Op::Param, ty, &[]),
        Op::Gep { .. } | Op::Select => body.make(node.op, ty, &[]),
        _ => body.make(Op::Cast(Cast::AddrSpace), ty, &[pointer]),
    };
    body[twin].loc = node.loc;
    body[twin].flags = node.flags & Flags::IN_BOUNDS;
    twin
}

impl Twins {
    fn or_undef(&self, pointer: Value, ty: Type) -> Value {
        self.of[pointer].unwrap_or_else(|| self.undefs[&ty])
    }

    fn give_operands(&self, body: &mut Body, pointer: Value, twin: Value) {
        let mut args = body.args(pointer).to_vec();
        let sources = if body[pointer].op == Op::Select { &mut args[1..] } else { &mut args[..1] };
        for source in sources {
            *source = self.or_undef(*source, body[twin].ty);
        }
        body[twin].args = body.list(&args);
    }

    /// Gives each edge an argument for each twin of a parameter of its target.
    fn pass_along_edges(&self, body: &mut Body) {
        for block in body.blocks.keys() {
            for index in 0..body.blocks[block].terminator.edges.len() {
                let edge = body.blocks[block].terminator.edges[index];
                let mut more = Vec::new();
                for (&param, &arg) in body.blocks[edge.target].params.iter().zip(&body[edge.args]) {
                    if let Some(twin) = self.of[param] {
                        more.push(self.or_undef(arg, body[twin].ty));
                    }
                }
                if !more.is_empty() {
                    body.blocks[block].terminator.edges[index].args = extended(body, edge.args, &more);
                }
            }
        }
    }

    /// Puts each new twin right after its pointer.
    fn place_in_blocks(&self, body: &mut Body) {
        for (block, data) in body.blocks.iter_mut() {
            let twins_of_params: Vec<Value> = data.params.iter().filter_map(|&param| self.of[param]).collect();
            let old_insts = std::mem::take(&mut data.insts);
            if block == Block::ENTRY {
                // The twins of the function's own parameters are casts.
                data.insts.extend(twins_of_params);
            } else {
                data.params.extend(twins_of_params);
            }
            for inst in old_insts {
                data.insts.push(inst);
                // The twin of a cast is its operand, which has its place already.
                if !matches!(body.values[inst].op, Op::Cast(_)) {
                    data.insts.extend(self.of[inst]);
                }
            }
        }
    }
}
