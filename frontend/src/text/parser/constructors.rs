//! `@llvm.global_ctors` and `@llvm.global_dtors`. Each becomes a kernel that calls the functions in it, and that the
//! runtime launches when it loads or unloads the code object.

use super::Parser;
use super::symbols::Meaning;
use crate::ir::{
    AddrSpace, Address, Aggregate, Attributes, Convention, Function, Global, Op, Param, Signature, Symbol, Tail, Type,
};
use crate::ssa::{Exit, Terminator};
use crate::text::cursor::Name;
use crate::{Error, Loc, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Load,
    Unload,
}

fn plain_signature(convention: Convention) -> Signature {
    Signature { convention, params: Vec::new(), result: Param::of(Type::Void) }
}

impl Parser<'_> {
    pub(super) fn kernel_for_list(&mut self, list: &Global, occasion: Occasion) -> Result<()> {
        let loc = list.symbol.loc;
        let malformed = || Error::new(loc, "this list must be an array of `{ i32, ptr, ptr }`");
        let mut functions = self.by_priority(list).ok_or_else(malformed)?;
        if functions.is_empty() {
            return Ok(());
        }
        let mut attributes = Attributes { flat_workgroup_size: Some([1, 1]), ..Attributes::default() };
        let name = match occasion {
            Occasion::Load => {
                attributes.is_constructor = true;
                "amdgcn.device.init"
            }
            Occasion::Unload => {
                attributes.is_destructor = true;
                functions.reverse();
                "amdgcn.device.fini"
            }
        };
        let mut symbol = Symbol { loc, ..Symbol::default() };
        let address = Address::Function(self.module.functions.next_key());
        self.symbols.define(Name::Text(name.into()), &mut symbol, Meaning::Defined(address))?;
        let (priorities, functions): (Vec<u32>, Vec<Address>) = functions.into_iter().unzip();
        self.module.priorities.push((self.module.functions.next_key(), priorities));
        self.call_each(&functions, loc);
        let body = Some(self.function.finish_body());
        let signature = plain_signature(Convention::Kernel);
        self.module.functions.push(Function { symbol, signature, attributes, arg_info: Vec::new(), body });
        Ok(())
    }

    /// The functions of a list with their priorities, lowest number first.
    fn by_priority(&self, list: &Global) -> Option<Vec<(u32, Address)>> {
        let types = &self.module.types;
        let data = list.initializer.as_ref()?;
        let Type::Aggregate(id) = list.ty else { return None };
        let &Aggregate::Array { element, .. } = types.shape(id) else { return None };
        let (_, function_offset) = types.find_member(element, 1)?;
        let stride = types.size(element).max(1);

        let mut entries = Vec::new();
        for entry in data.pointers.iter().filter(|it| it.offset % stride == function_offset) {
            let start = (entry.offset - function_offset) as usize;
            let priority = [0, 1, 2, 3].map(|byte| data.bytes.get(start + byte).copied().unwrap_or(0));
            entries.push((u32::from_le_bytes(priority), entry.target));
        }
        entries.sort_by_key(|&(priority, _)| priority);
        Some(entries)
    }

    /// Makes the current body.
    fn call_each(&mut self, functions: &[Address], loc: Loc) {
        self.function.loc = loc;
        self.function.block = self.function.body.add_block();
        let signature = self.call_id(plain_signature(Convention::C));
        for &function in functions {
            let callee = self.leaf(function.into(), Type::ptr(AddrSpace::FLAT), loc);
            self.emit(Op::Call(signature, Tail::No), Type::Void, &[callee]);
        }
        let state = &mut self.function;
        state.body.blocks[state.block].terminator = Terminator { kind: Exit::Return, loc, ..Terminator::default() };
    }
}
