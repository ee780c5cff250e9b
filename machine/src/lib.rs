//! Internal to gcnc: subtargets, the opcode table and machine IR.

mod constant;
mod inst;
mod kernel;
mod modifiers;
mod opcode;
mod print;
mod program;
mod reg;
mod subtarget;
mod syntax;
mod triple;

pub use constant::Constant;
pub use inst::{Block, Form, Inst, Operand, SymbolId};
pub use kernel::*;
pub use modifiers::{DppControl, Extra, ModFlags, Modifiers, Omod, Select, Waits};
pub use opcode::{Accepts, Encoding, Format, Implicit, OpFlags, OpInfo, Opcode, OperandKind, OperandType, Unit};
pub use print::TextSink;
pub use program::*;
pub use reg::{Phys, RegFile, Tuple, VReg};
pub use subtarget::{Feature, Generation, Setting, Subtarget, TargetError};
pub use triple::{Os, Triple};
