//! What a pass knows of the function that it works on, and how it is run on a module.

use crate::{nature, simplify};
use gcnc_frontend::ir::{Body, FuncId, Function, Module, Op};
use gcnc_frontend::passes::make_reducible;

pub struct Context<'a> {
    pub module: &'a Module,
    /// Without its body.
    pub function: &'a Function,
    /// Whether some of its values matter in lanes that are not active. Its control flow then keeps its shape.
    pub uses_inactive_lanes: bool,
}

/// Returns whether it has left anything for [`simplify`] to do.
pub type Pass = fn(&mut Body, &Context) -> bool;

/// Gives each function the form that the passes take and keep: reducible, with every block reachable, and with no
/// stack objects that share their bytes.
pub fn prepare(module: &mut Module) {
    for body in module.functions.values_mut().filter_map(|function| function.body.as_mut()) {
        prepare_body(body);
        for node in body.values.values_mut() {
            if let Op::Alloca { shares, .. } = &mut node.op {
                *shares = None;
            }
        }
    }
}

pub fn prepare_body(body: &mut Body) {
    make_reducible(body);
    body.remove_unreachable_blocks();
}

/// Runs a pass on each function, and simplifies those that it changes.
pub fn run(module: &mut Module, pass: Pass) {
    for id in module.functions.keys() {
        on_body(module, id, |body, context| then_simplify(pass, body, context));
    }
}

pub fn then_simplify(pass: Pass, body: &mut Body, context: &Context) -> bool {
    let has_changed = pass(body, context);
    if has_changed {
        simplify(body, context);
    }
    has_changed
}

/// Does nothing for a declaration.
pub fn on_body<T>(module: &mut Module, id: FuncId, work: impl FnOnce(&mut Body, &Context) -> T) -> Option<T> {
    let mut body = module.functions[id].body.take()?;
    let uses_inactive_lanes = body.insts().any(|inst| nature::uses_inactive_lanes(body[inst].op));
    let result = work(&mut body, &Context { module, function: &module.functions[id], uses_inactive_lanes });
    module.functions[id].body = Some(body);
    Some(result)
}
