//! Writes a function as a simple front end would: its values in stack slots, and some operations as calls of helpers.

use std::fmt::Write;

use super::Features;
use super::builder::{Builder, Val};
use super::types::Ty;

impl Builder<'_> {
    /// A whole-wave value may pass through neither a slot nor a call.
    pub fn is_naive(&self) -> bool {
        self.has(Features::NAIVE) && !self.has(Features::WHOLE_WAVE)
    }

    /// A float stays out of memory, where the interpreter would no longer know a NaN for one.
    pub fn may_keep_in_slot(&self, ty: Ty) -> bool {
        self.is_naive() && !ty.is_float()
    }

    /// The pointer to a new slot, with its type. Some are a field of a struct, and some are reached by a flat pointer.
    pub fn slot(&mut self, ty: Ty) -> String {
        let name = self.fresh_name();
        let _ = match self.below(6) {
            0 => writeln!(
                self.prologue,
                "  {name}.whole = alloca {{i32, {ty}}}, addrspace(5)\n  \
                 {name} = getelementptr inbounds {{i32, {ty}}}, ptr addrspace(5) {name}.whole, i32 0, i32 1"
            ),
            1 if self.has(Features::FLAT) && !self.is_pixel_shader() => {
                let _ = writeln!(self.prologue, "  {name} = alloca {ty}");
                return format!("ptr {name}");
            }
            _ => writeln!(self.prologue, "  {name} = alloca {ty}, addrspace(5)"),
        };
        format!("ptr addrspace(5) {name}")
    }

    /// Calls a helper that does `op` on two values. It takes the second by its address, and keeps the first in a slot.
    pub fn through_helper(&mut self, op: &str, a: &Val, b: &Val, result: Ty) -> Val {
        let ty = a.ty;
        let name = format!("@{}.{}", op.replace(' ', "."), ty.suffix());
        self.program.declarations.insert(format!(
            "define internal {result} {name}({ty} %a, ptr addrspace(5) %pointer) {{
  %slot = alloca {ty}, addrspace(5)
  store {ty} %a, ptr addrspace(5) %slot
  %x = load {ty}, ptr addrspace(5) %slot
  %y = load {ty}, ptr addrspace(5) %pointer
  %result = {op} {ty} %x, %y
  ret {result} %result
}}"
        ));
        let slot = self.fresh_name();
        let _ = writeln!(self.prologue, "  {slot} = alloca {ty}, addrspace(5)");
        self.line(format_args!("store {b}, ptr addrspace(5) {slot}"));
        self.emit(result, format_args!("call {result} {name}({a}, ptr addrspace(5) {slot})"))
    }
}
