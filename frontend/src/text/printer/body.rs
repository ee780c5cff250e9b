//! Blocks and instructions.

use super::Printer;
use super::list::commas;
use super::names::Names;
use super::operation::Form;
use super::signature::{convention_and_result, param_attributes};
use crate::ir::{Access, AccessFlags, CallId, Op, Ordering, Scope, Tail};
use crate::ssa::{Block, Exit, Flags, Value};
use crate::text::keywords::{ACCESS_MARKS, Keyword};
use crate::text::quoting::string;
use std::fmt::{self, Display, from_fn};

/// The scope and ordering of an atomic access, with a space before them.
fn scope_and_ordering(access: Access) -> impl Display {
    from_fn(move |f| {
        if access.ordering == Ordering::NotAtomic {
            return Ok(());
        }
        let has_one_space = access.flags.contains(AccessFlags::ONE_ADDRESS_SPACE);
        match access.scope {
            Scope::System if has_one_space => f.write_str(" syncscope(\"one-as\")")?,
            Scope::System => {}
            scope if has_one_space => write!(f, " syncscope(\"{}-one-as\")", scope.word())?,
            scope => write!(f, " syncscope(\"{}\")", scope.word())?,
        }
        write!(f, " {}", access.ordering.word())
    })
}

impl Printer<'_, '_> {
    pub(super) fn body(&mut self, names: &Names) -> fmt::Result {
        for (block, data) in names.body.blocks.iter() {
            if block != Block::ENTRY {
                writeln!(self.out, "\n{}:", names.blocks[block])?;
                self.phis(names, block)?;
            }
            for &inst in &data.insts {
                self.out.write_str("  ")?;
                if let Some(number) = names.values[inst] {
                    write!(self.out, "%{number} = ")?;
                }
                self.instruction(names, inst)?;
                self.instruction_metadata(names, inst)?;
                writeln!(self.out)?;
            }
            self.terminator(names, block)?;
        }
        Ok(())
    }

    fn phis(&mut self, names: &Names, block: Block) -> fmt::Result {
        for (position, &param) in names.body.blocks[block].params.iter().enumerate() {
            let entries = names.incoming[block].iter().map(|&(source, edge)| {
                // A module that fails the verifier, and lacks an argument, is printed all the same.
                let value = names.body[edge.args].get(position).map(|&arg| names.value(arg).to_string());
                format!("[ {}, %{source} ]", value.unwrap_or_default())
            });
            writeln!(self.out, "  {} = phi {} {}", names.value(param), names.ty(param), commas(entries))?;
        }
        Ok(())
    }

    fn terminator(&mut self, names: &Names, block: Block) -> fmt::Result {
        let terminator = &names.body.blocks[block].terminator;
        let args = &names.body[terminator.args];
        let labels = commas((0..terminator.edges.len()).map(|index| names.label(block, index)));
        match terminator.kind {
            Exit::Jump => writeln!(self.out, "  br {labels}")?,
            Exit::Branch => writeln!(self.out, "  br {}, {labels}", names.all_typed(args))?,
            Exit::Switch => {
                for (index, &arg) in args.iter().enumerate() {
                    let case = format!("{}, {}", names.typed(arg), names.label(block, index));
                    match index {
                        0 => writeln!(self.out, "  switch {case} [")?,
                        _ => writeln!(self.out, "    {case}")?,
                    }
                }
                writeln!(self.out, "  ]")?;
            }
            Exit::Return if args.is_empty() => writeln!(self.out, "  ret void")?,
            Exit::Return => writeln!(self.out, "  ret {}", names.all_typed(args))?,
            Exit::Unreachable => writeln!(self.out, "  unreachable")?,
        }
        for (index, target) in terminator.targets().enumerate() {
            if let Some(detour) = names.detours.get(&(block, index)) {
                writeln!(self.out, "\n{detour}:\n  br label %{}", names.blocks[target])?;
            }
        }
        Ok(())
    }

    fn instruction(&mut self, names: &Names, inst: Value) -> fmt::Result {
        let node = names.body[inst];
        let args = names.body.args(inst);
        let ty = names.ty(inst);
        let operands = names.all_typed(args);
        let access = node.op.access().unwrap_or_default();
        let atomic = if access.ordering == Ordering::NotAtomic { "" } else { " atomic" };
        let volatile = if access.flags.contains(AccessFlags::VOLATILE) { " volatile" } else { "" };
        let order = scope_and_ordering(access);
        let align = access.align.bytes();
        match (node.op, args) {
            (Op::Alloca { size, align, .. }, _) => {
                write!(self.out, "alloca [{size} x i8], {operands}, align {}, addrspace(5)", align.bytes())
            }
            (Op::Load(_), _) => write!(self.out, "load{atomic}{volatile} {ty}, {operands}{order}, align {align}"),
            (Op::Store(_), &[address, value]) => {
                write!(self.out, "store{atomic}{volatile} {}{order}, align {align}", names.all_typed(&[value, address]))
            }
            (Op::AtomicRmw(op, _), _) => {
                write!(self.out, "atomicrmw{volatile} {} {operands}{order}, align {align}", op.word())
            }
            (Op::CmpXchg(_), _) => write!(self.out, "cmpxchg{volatile} {operands}{order} monotonic, align {align}"),
            (Op::Fence(_), _) => write!(self.out, "fence{order}"),
            (Op::Intrinsic(intrinsic), _) => self.intrinsic(names, inst, intrinsic),
            (Op::Asm(id), _) => {
                let asm = &self.module.asms[id];
                let effects = if asm.side_effects { " sideeffect" } else { "" };
                write!(self.out, "call {ty} asm{effects} ")?;
                write!(self.out, "{}, {}({operands})", string(&asm.text), string(&asm.constraints))
            }
            (Op::Call(id, tail), [_, ..]) => self.call(names, inst, id, tail),
            _ => names.pure(self.out, inst, Form::Instruction),
        }
    }

    fn call(&mut self, names: &Names, inst: Value, id: CallId, tail: Tail) -> fmt::Result {
        let types = &self.module.types;
        let signature = &self.module.calls[id];
        let operands = names.body.args(inst);
        if tail != Tail::No {
            write!(self.out, "{} ", tail.word())?;
        }
        let result = convention_and_result(types, signature.convention, &signature.result);
        let callee = names.value(operands[0]);
        let mut args = Vec::new();
        for (param, &arg) in signature.params.iter().zip(&operands[1..]) {
            args.push(format!("{}{} {}", names.ty(arg), param_attributes(types, param), names.value(arg)));
        }
        write!(self.out, "call{}{result} {callee}({})", names.flags(inst), commas(&args))
    }

    fn instruction_metadata(&mut self, names: &Names, inst: Value) -> fmt::Result {
        let node = names.body[inst];
        let flags = node.op.access().unwrap_or_default().flags;
        for (flag, kind) in ACCESS_MARKS {
            if flags.contains(flag) {
                self.attach_to_instruction(kind, if flag == AccessFlags::NON_TEMPORAL { "i32 1" } else { "" })?;
            }
        }
        if flags.contains(AccessFlags::NOT_PRIVATE) {
            self.attach_to_instruction("noalias.addrspace", "i32 5, i32 6")?;
        }
        if flags.contains(AccessFlags::ONLY_LOCAL) {
            self.attach_to_instruction("mmra", "!\"amdgpu-synchronize-as\", !\"local\"")?;
        }
        if flags.contains(AccessFlags::ONLY_GLOBAL) {
            self.attach_to_instruction("mmra", "!\"amdgpu-synchronize-as\", !\"global\"")?;
        }
        if node.flags.contains(Flags::ULP_1) {
            let error = if node.flags.contains(Flags::ULP_2_5) { "float 2.5" } else { "float 1.0" };
            self.attach_to_instruction("fpmath", error)?;
        }
        Ok(())
    }

    fn attach_to_instruction(&mut self, kind: &str, items: &str) -> fmt::Result {
        let node = self.node(items);
        write!(self.out, ", !{kind} {node}")
    }
}
