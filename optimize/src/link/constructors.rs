//! The parser has made a kernel of each module's constructors, and one of its destructors. Here each kind becomes one.

use gcnc_frontend::ir::{AddrSpace, FuncId, Linkage, Module, Op, Type};
use gcnc_frontend::ssa::Block;

struct Call {
    priority: u32,
    op: Op,
    callee: Op,
}

#[derive(Default)]
struct List {
    /// The first module's, which stays.
    kernel: Option<FuncId>,
    calls: Vec<Call>,
}

#[derive(Default)]
pub struct Constructors {
    at_load: List,
    at_unload: List,
}

impl Constructors {
    /// Notes the calls of the kernels that have been added since the last time.
    pub fn take_from(&mut self, module: &mut Module) {
        for (id, priorities) in std::mem::take(&mut module.priorities) {
            let kernel = &mut module.functions[id];
            let list = if kernel.attributes.is_constructor { &mut self.at_load } else { &mut self.at_unload };
            let Some(body) = &kernel.body else { continue };
            let calls = body.insts().zip(priorities);
            let calls =
                calls.map(|(call, priority)| Call { priority, op: body[call].op, callee: body[body.args(call)[0]].op });
            // Destructors of one priority run in the reverse of their order.
            let at = if kernel.attributes.is_constructor { list.calls.len() } else { 0 };
            list.calls.splice(at..at, calls);
            if *list.kernel.get_or_insert(id) != id {
                kernel.symbol.linkage = Linkage::Weak;
            }
        }
    }

    pub fn finish(mut self, module: &mut Module) {
        self.at_load.calls.sort_by_key(|call| call.priority);
        self.at_unload.calls.sort_by_key(|call| std::cmp::Reverse(call.priority));
        for list in [self.at_load, self.at_unload] {
            let Some(body) = list.kernel.and_then(|id| module.functions[id].body.as_mut()) else { continue };
            body.blocks[Block::ENTRY].insts.clear();
            for call in list.calls {
                let callee = body.make(call.callee, Type::ptr(AddrSpace::FLAT), &[]);
                body.append(Block::ENTRY, call.op, Type::Void, &[callee]);
            }
        }
    }
}
