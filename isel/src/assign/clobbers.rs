//! Finds a kernel's loads of global memory that no write can come before, and that the scalar cache may so serve.

use crate::legal::{Body, Mem, MemTraits, Nature, Op, Space};
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ssa::{Block, Cfg};
use gcnc_graph::Loop;
use gcnc_machine::{MemObject, Unit};

/// A bit for each restricted argument, and one for all other memory.
type Objects = u64;

fn objects(object: MemObject) -> Objects {
    match object {
        MemObject::Restricted(index) => 1 << (index % 63),
        MemObject::Argument(_) | MemObject::Variable(_) => 1 << 63,
        _ => !0,
    }
}

fn written(op: Op) -> Objects {
    let is_global = |mem: Mem| matches!(mem.space, Space::Global | Space::Flat);
    match op {
        // An atomic may be how another wave's writes are awaited.
        Op::Load(mem) | Op::Atomic(_, mem) if is_global(mem) && mem.traits.contains(MemTraits::EXACT) => !0,
        Op::Store(mem) | Op::Atomic(_, mem) if is_global(mem) => objects(mem.object),
        Op::Machine(op, _, Nature::Writes) if op.info().unit != Unit::Lds => !0,
        Op::Call(_) | Op::Asm(_) => !0,
        _ => 0,
    }
}

pub fn mark_unwritten(body: &mut Body, cfg: &Cfg) {
    let mut in_loop = SecondaryMap::<Loop, Objects>::new();
    for (block, data) in body.blocks.iter() {
        if let Some(id) = cfg.loops.innermost(block) {
            in_loop[id] |= data.insts.iter().fold(0, |all, &inst| all | written(body[inst].op));
        }
    }
    for (id, parent) in cfg.loops.iter().filter_map(|(id, data)| Some((id, data.parent?))) {
        in_loop[parent] |= in_loop[id];
    }
    let mut after = SecondaryMap::<Block, Objects>::with_capacity(body.blocks.len());
    for (block, data) in body.blocks.iter() {
        let repeated = cfg.loops.headed_by(block).map_or(0, |id| in_loop[id]);
        let mut before = cfg.graph.predecessors(block).iter().fold(repeated, |all, &earlier| all | after[earlier]);
        for &inst in &data.insts {
            before |= written(body.values[inst].op);
            if let Op::Load(mem) = &mut body.values[inst].op
                && mem.space == Space::Global
                && before & objects(mem.object) == 0
            {
                mem.traits |= MemTraits::UNWRITTEN;
            }
        }
        after[block] = before;
    }
}
