//! Internal to gcnc: subtargets, the opcode table and machine IR.

mod cache;
mod check;
mod constant;
mod form;
mod function;
mod graphics;
mod inst;
mod kernel;
mod lanes;
mod location;
mod memory;
mod modifiers;
mod opcode;
mod operand;
mod parse;
mod print;
mod program;
mod reg;
mod region;
mod scoped_cache;
mod shader;
mod subtarget;
mod symbol;
mod syntax;
mod text;
mod triple;
mod wait;
mod wait_encoding;

pub use cache::{CacheBits, CacheHint, CachePolicy, CacheScope};
pub use check::check_inst;
pub use constant::Constant;
pub use form::Form;
pub use function::*;
pub use graphics::{
    Attribute, AttributePart, BufferFormat, Export, ExportFlags, ExportQueue, ImageAccess, ImageDim, ImageFlags,
};
pub use inst::Inst;
pub use kernel::*;
pub use lanes::{Dpp, DppControl, Sdwa, Select, SignExtends};
pub use location::SourceLoc;
pub use memory::MemEffect;
pub use modifiers::{Extra, FactorFormat, ModFlags, Modifiers, Omod};
pub use opcode::{Accepts, Encoding, Format, Implicit, OpFlags, OpInfo, Opcode, OperandKind, OperandType, Unit};
pub use operand::{AsmId, Block, Operand, SymbolId};
pub use parse::{AsmError, parse_asm};
pub use print::TextSink;
pub use program::*;
pub use reg::{HardwareField, Phys, RegFile, Tuple, VReg};
pub use region::{MemObject, Memories, Region};
pub use shader::{Shader, Stage};
pub use subtarget::{Family, Feature, Gap, Gaps, ISSUE_CYCLES, MatrixGaps, Sizes, Subtarget, TargetError, distances};
pub use symbol::{Binding, Symbol, SymbolKind, Text, Visibility};
pub use text::{Listing, TextError, write_fields, write_setting};
pub use triple::{Os, Triple};
pub use wait::Waits;
pub use wait_encoding::{AluWaits, Counts};
