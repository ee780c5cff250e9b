//! Internal to gcnc: subtargets, the opcode table and machine IR.

mod check;
mod constant;
mod function;
mod graphics;
mod inst;
mod kernel;
mod memory;
mod modifiers;
mod opcode;
mod parse;
mod print;
mod program;
mod reg;
mod shader;
mod subtarget;
mod syntax;
mod triple;

pub use check::check_inst;
pub use constant::Constant;
pub use function::*;
pub use graphics::{Attribute, AttributePart, Export, ExportFlags, ImageAccess, ImageDim, ImageFlags};
pub use inst::{Block, Form, Inst, Operand, SymbolId};
pub use kernel::*;
pub use memory::{MemEffect, MemObject, Memories, Region};
pub use modifiers::{DppControl, Extra, ModFlags, Modifiers, Omod, Select, Waits};
pub use opcode::{Accepts, Encoding, Format, Implicit, OpFlags, OpInfo, Opcode, OperandKind, OperandType, Unit};
pub use parse::{AsmError, parse_asm};
pub use print::TextSink;
pub use program::*;
pub use reg::{Phys, RegFile, Tuple, VReg};
pub use shader::{Shader, Stage};
pub use subtarget::{Feature, Generation, Setting, Subtarget, TargetError};
pub use triple::{Os, Triple};
