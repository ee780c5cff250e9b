//! Puts one module's functions and variables after another's. Their names may then clash.

use super::Unit;
use cranelift_entity::EntityRef;
use gcnc_frontend::Loc;
use gcnc_frontend::ir::{
    Address, Aggregate, AsmId, Body, CallId, FuncId, Function, GlobalId, Module, Op, Signature, Type, Types,
};

/// What the appended module's numbers become.
struct Renumbering {
    functions: usize,
    globals: usize,
    calls: usize,
    asms: usize,
    text: usize,
    aggregates: Vec<Type>,
}

pub fn append(to: &mut Module, Unit { mut module, start }: Unit) {
    let mut new = Renumbering {
        functions: to.functions.len(),
        globals: to.globals.len(),
        calls: to.calls.len(),
        asms: to.asms.len(),
        text: start,
        aggregates: Vec::new(),
    };
    new.intern_types(&module.types, &mut to.types);
    for address in module.data_addresses_mut() {
        *address = new.address(*address);
    }
    for (_, mut function) in module.functions {
        new.function(&mut function);
        to.functions.push(function);
    }
    for (_, mut global) in module.globals {
        global.symbol.loc = new.loc(global.symbol.loc);
        global.ty = new.ty(global.ty);
        to.globals.push(global);
    }
    for mut alias in module.aliases {
        alias.symbol.loc = new.loc(alias.symbol.loc);
        to.aliases.push(alias);
    }
    for (_, mut signature) in module.calls {
        new.signature(&mut signature);
        to.calls.push(signature);
    }
    for (_, asm) in module.asms {
        to.asms.push(asm);
    }
    to.used.extend(module.used);
    to.priorities.extend(module.priorities.into_iter().map(|(id, priorities)| (new.function_id(id), priorities)));
    to.locations.append(module.locations, start);
}

impl Renumbering {
    /// Types are equal if their shapes are, so two that only share a name stay apart.
    fn intern_types(&mut self, from: &Types, to: &mut Types) {
        for shape in from.shapes() {
            let shape = match *shape {
                Aggregate::Array { element, len } => Aggregate::Array { element: self.ty(element), len },
                Aggregate::Struct { ref fields, packed } => {
                    Aggregate::Struct { fields: fields.iter().map(|&field| self.ty(field)).collect(), packed }
                }
            };
            self.aggregates.push(to.intern(shape));
        }
    }

    fn ty(&self, ty: Type) -> Type {
        if let Type::Aggregate(id) = ty { self.aggregates[id.index()] } else { ty }
    }

    fn loc(&self, loc: Loc) -> Loc {
        loc.plus(self.text)
    }

    fn function_id(&self, id: FuncId) -> FuncId {
        FuncId::new(self.functions + id.index())
    }

    fn address(&self, address: Address) -> Address {
        match address {
            Address::Function(id) => Address::Function(self.function_id(id)),
            Address::Global(id) => Address::Global(GlobalId::new(self.globals + id.index())),
        }
    }

    fn signature(&self, signature: &mut Signature) {
        for param in signature.params.iter_mut().chain([&mut signature.result]) {
            param.ty = self.ty(param.ty);
            param.pointee = param.pointee.map(|pointee| self.ty(pointee));
        }
    }

    fn function(&self, function: &mut Function) {
        function.symbol.loc = self.loc(function.symbol.loc);
        self.signature(&mut function.signature);
        if let Some(body) = &mut function.body {
            self.body(body);
        }
    }

    fn body(&self, body: &mut Body) {
        for node in body.values.values_mut() {
            node.ty = self.ty(node.ty);
            node.loc = self.loc(node.loc);
            node.op = match node.op {
                Op::Call(id, tail) => Op::Call(CallId::new(self.calls + id.index()), tail),
                Op::Asm(id) => Op::Asm(AsmId::new(self.asms + id.index())),
                op => op.address().map_or(op, |address| self.address(address).into()),
            };
        }
        for block in body.blocks.values_mut() {
            block.terminator.loc = self.loc(block.terminator.loc);
        }
    }
}
