//! The legal dialect as text, for people to read.

use super::{Legal, Mem, Op, Ty, Value};
use gcnc_machine::{CachePolicy, MemObject, Modifiers};
use std::fmt;

impl Legal {
    fn list(&self, values: &[Value]) -> String {
        let name = |&value: &Value| match self.body[value].op {
            Op::Const(bits) => format!("{bits:#x}"),
            Op::Undef => "undef".into(),
            Op::Absent => "off".into(),
            _ => value.to_string(),
        };
        values.iter().map(name).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Legal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.print(f, |_| "")
    }
}

impl Legal {
    /// Ends each instruction's line with its `note`.
    pub(crate) fn print(&self, f: &mut fmt::Formatter, note: impl Fn(Value) -> &'static str) -> fmt::Result {
        for (block, data) in self.body.blocks.iter() {
            writeln!(f, "{block}({}):", self.list(&data.params))?;
            for &inst in &data.insts {
                match self.body[inst].ty {
                    Ty::VOID => write!(f, "  ")?,
                    Ty::Bool => write!(f, "  {inst}:bool = ")?,
                    Ty::Dwords(count) => write!(f, "  {inst}:b{} = ", 32 * u32::from(count))?,
                }
                match self.body[inst].op {
                    Op::Machine(op, mods, _) if mods == Modifiers::default() => write!(f, "{}", op.name())?,
                    Op::Alu(op) => write!(f, "{op:?}")?,
                    Op::Load(mem) => write!(f, "Load({mem})")?,
                    Op::Store(mem) => write!(f, "Store({mem})")?,
                    Op::Atomic(op, mem) => write!(f, "{op:?}({mem})")?,
                    op => write!(f, "{op:?}")?,
                }
                writeln!(f, " {}{}", self.list(self.body.args(inst)), note(inst))?;
            }
            write!(f, "  {:?} {}", data.terminator.kind, self.list(&self.body[data.terminator.args]))?;
            for edge in &data.terminator.edges {
                write!(f, " {}({})", edge.target, self.list(&self.body[edge.args]))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

/// Leaves out what is as usual.
impl fmt::Display for Mem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}, {} bytes at {:+}, align {}", self.space, self.bytes, self.offset, self.align.bytes())?;
        if self.stride != 0 {
            write!(f, ", stride {}", self.stride)?;
        }
        for (name, _) in self.traits.iter_names() {
            write!(f, ", {name}")?;
        }
        if self.object != MemObject::Any {
            write!(f, ", {:?}", self.object)?;
        }
        if self.cache != CachePolicy::default() {
            write!(f, ", {:?}", self.cache)?;
        }
        Ok(())
    }
}
