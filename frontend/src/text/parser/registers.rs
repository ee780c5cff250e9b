//! `write_register`, which is read as the assembly that a program could have written in its place.

use super::Parser;
use super::builtins::register_named;
use super::metadata::{Item, Purpose};
use crate::Result;
use crate::ir::{AsmId, InlineAsm, Intrinsic, NamedRegister, Op, Type};
use crate::ssa::Value;
use crate::text::cursor::Cursor;

impl<'a> Parser<'a> {
    /// The assembly gets its text once the metadata is known.
    pub(super) fn write_register(&mut self, name: Cursor<'a>, value: Value) -> Value {
        let ty = self.type_of(value);
        let id = self.module.asms.push(InlineAsm { text: String::new(), constraints: "s".into(), side_effects: true });
        self.await_metadata(Purpose::WrittenRegister(id, ty), name);
        let of_first_lane = self.emit(Op::Intrinsic(Intrinsic::AmdReadfirstlane), ty, &[value]);
        self.emit(Op::Asm(id), Type::Void, &[of_first_lane])
    }

    pub(super) fn name_written_register(&mut self, id: AsmId, ty: Type, items: &[Item], at: Cursor) -> Result<()> {
        let unknown = || at.error("this register cannot be written by name");
        let [Item::Text(name)] = items else { return Err(unknown()) };
        let is_pair =
            matches!(register_named(name).ok_or_else(unknown)?, NamedRegister::Exec | NamedRegister::FlatScratch);
        let bits = if is_pair { 64 } else { 32 };
        if ty != Type::int(bits) {
            return Err(at.error(format!("the register {name} takes an `i{bits}`")));
        }
        self.module.asms[id].text = format!("s_mov_b{bits} {name}, $0");
        Ok(())
    }
}
