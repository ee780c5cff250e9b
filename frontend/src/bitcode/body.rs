//! A function's block, with what has to be known before its first instruction is written: the names of its values
//! and blocks. Those without a name get the numbers that `llvm-dis` gives them.

use super::codes::{block, function as code, name};
use super::constants::Constants;
use super::metadata::Metadata;
use super::stream::{Block, Record, UnreadBlock};
use super::types::{FunctionType, Type, TypeId};
use super::{Bitcode, damaged, unknown, unsupported};
use crate::Result;
use crate::text::{Quoted, string};
use rustc_hash::FxHashMap;
use std::fmt::{self, Display, Formatter};

/// A function's values are numbered after the module's: its parameters, its constants, and then its results.
#[derive(Default)]
pub struct Body<'a> {
    pub code: Block<'a>,
    pub constants: Constants<'a>,
    pub metadata: Metadata<'a>,
    attachments: Block<'a>,
    pub params: Vec<LocalName>,
    pub results: Vec<LocalName>,
    pub blocks: Vec<LocalName>,
}

pub enum LocalName {
    Number(u32),
    Text(Vec<u8>),
}

/// What a record of a function's block is.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// An instruction that gives a value.
    Value,
    /// An instruction that gives none.
    Effect,
    Terminator,
    Location,
    /// A record that a back end has no use for.
    Ignored,
}

impl Role {
    /// An `invoke` has the role of a call, and ends its block too.
    pub fn ends_block(self, record: Record) -> bool {
        self == Self::Terminator || record.code == code::INVOKE
    }
}

/// The operands that a call or an `invoke` starts with.
pub struct CallHeader<'a> {
    pub attributes: u64,
    pub convention: u64,
    /// With the word before it, if there is one.
    pub opcode: &'static str,
    pub fast_math: u64,
    pub ty: &'a FunctionType,
    /// Where an `invoke` returns to, and where it unwinds to.
    pub blocks: Option<[u64; 2]>,
}

impl<'a> Body<'a> {
    pub fn read(bitcode: &Bitcode, unread: UnreadBlock<'a>, ty: &FunctionType) -> Result<Self> {
        let code = unread.read(&bitcode.abbreviations)?;
        let child = |id| code.child(id, &bitcode.abbreviations);
        let names = child(block::NAMES)?;
        let mut body = Self {
            constants: Constants::new(child(block::CONSTANTS)?)?,
            metadata: Metadata::new(child(block::METADATA)?)?,
            attachments: child(block::ATTACHMENTS)?,
            code,
            ..Self::default()
        };
        body.name_locals(bitcode, ty, Namer::new(&names)?)?;
        Ok(body)
    }

    fn name_locals(&mut self, bitcode: &Bitcode, ty: &FunctionType, mut namer: Namer) -> Result<()> {
        let first_param = bitcode.value_count();
        let first_constant = first_param + ty.params.len() as u64;
        let first_result = first_constant + self.constants.len();
        self.params = (first_param..first_constant).map(|value| namer.name(name::OF_VALUE, value)).collect();
        let mut stated_blocks = None;
        let mut is_in_block = false;
        for mut record in self.code.records() {
            if record.code == code::BLOCK_COUNT {
                stated_blocks = Some(record.number()?);
            }
            let role = role(bitcode, record)?;
            if let Role::Location | Role::Ignored = role {
                continue;
            }
            if !is_in_block {
                self.blocks.push(namer.name(name::OF_BLOCK, self.blocks.len() as u64));
            }
            if role == Role::Value {
                self.results.push(namer.name(name::OF_VALUE, first_result + self.results.len() as u64));
            }
            is_in_block = !role.ends_block(record);
        }
        if is_in_block || stated_blocks != Some(self.blocks.len() as u64) {
            return Err(damaged("a function does not have the blocks that it says"));
        }
        Ok(())
    }

    /// The kinds and nodes that are attached to each instruction, in turn. Those of the function are under `None`.
    pub fn attachments(&self) -> FxHashMap<Option<u64>, &[u64]> {
        let mut attachments = FxHashMap::default();
        for mut record in self.attachments.records() {
            let instruction = (record.operands.len() % 2 == 1).then(|| record.optional());
            attachments.insert(instruction, record.operands);
        }
        attachments
    }
}

pub fn role(bitcode: &Bitcode, mut record: Record) -> Result<Role> {
    use code::*;
    Ok(match record.code {
        BINARY | NEGATE | CAST | COMPARE | SELECT | FREEZE | PHI | VA_ARG | LANDING_PAD => Role::Value,
        EXTRACT_ELEMENT | INSERT_ELEMENT | SHUFFLE | EXTRACT_VALUE | INSERT_VALUE => Role::Value,
        GEP | ALLOCA | LOAD | ATOMIC_LOAD | ATOMIC_RMW | CMPXCHG => Role::Value,
        STORE | ATOMIC_STORE | FENCE => Role::Effect,
        CALL | INVOKE => match bitcode.types.get(CallHeader::read(bitcode, &mut record)?.ty.result)? {
            Type::Void => Role::Effect,
            _ => Role::Value,
        },
        RETURN | BRANCH | SWITCH | UNREACHABLE | RESUME => Role::Terminator,
        LOCATION | SAME_LOCATION => Role::Location,
        BLOCK_COUNT | OPERAND_BUNDLE | BLOCK_ADDRESS_USERS | FIRST_DEBUG_RECORD..=LAST_DEBUG_RECORD => Role::Ignored,
        INDIRECT_BRANCH => return Err(unsupported("the instruction `indirectbr`")),
        CALL_BRANCH => return Err(unsupported("the instruction `callbr`")),
        other => return Err(unknown("instruction", other)),
    })
}

impl<'a> CallHeader<'a> {
    pub fn read(bitcode: &'a Bitcode, record: &mut Record) -> Result<Self> {
        const TAIL: u64 = 1;
        const CONVENTION: u64 = 0x3FF << 1;
        const MUST_TAIL: u64 = 1 << 14;
        const STATES_ITS_TYPE: u64 = 1 << 15;
        const NO_TAIL: u64 = 1 << 16;
        const HAS_FAST_MATH: u64 = 1 << 17;
        if record.code == code::INVOKE {
            return Self::of_invoke(bitcode, record);
        }
        let [attributes, flags] = record.numbers()?;
        let has = |flag: u64| flags & flag != 0;
        if !has(STATES_ITS_TYPE) {
            return Err(unknown("form of call", flags));
        }
        let prefixes = [(NO_TAIL, "notail call"), (MUST_TAIL, "musttail call"), (TAIL, "tail call")];
        let opcode = prefixes.into_iter().find_map(|(flag, words)| has(flag).then_some(words)).unwrap_or("call");
        let fast_math = if has(HAS_FAST_MATH) { record.number()? } else { 0 };
        let ty = bitcode.types.function(TypeId(record.number()?))?;
        Ok(Self { attributes, convention: (flags & CONVENTION) >> 1, opcode, fast_math, ty, blocks: None })
    }

    fn of_invoke(bitcode: &'a Bitcode, record: &mut Record) -> Result<Self> {
        const STATES_ITS_TYPE: u64 = 1 << 13;
        let [attributes, flags, returned, unwound, ty] = record.numbers()?;
        if flags & STATES_ITS_TYPE == 0 {
            return Err(unknown("form of `invoke`", flags));
        }
        Ok(Self {
            attributes,
            convention: flags & !STATES_ITS_TYPE,
            opcode: "invoke",
            fast_math: 0,
            ty: bitcode.types.function(TypeId(ty))?,
            blocks: Some([returned, unwound]),
        })
    }
}

/// Names a function's values and blocks, which must come in the order of the text.
struct Namer {
    /// By the code of the record that states the name, and the number of the value or block.
    stated: FxHashMap<(u64, u64), Vec<u8>>,
    unnamed: u32,
}

impl Namer {
    fn new(names: &Block) -> Result<Self> {
        let mut stated = FxHashMap::default();
        for mut record in names.records() {
            stated.insert((record.code, record.number()?), record.text());
        }
        Ok(Self { stated, unnamed: 0 })
    }

    fn name(&mut self, code: u64, number: u64) -> LocalName {
        if let Some(text) = self.stated.remove(&(code, number)) {
            return LocalName::Text(text);
        }
        self.unnamed += 1;
        LocalName::Number(self.unnamed - 1)
    }
}

impl Display for LocalName {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) if let Ok(text) = str::from_utf8(text) => Quoted(text).fmt(f),
            Self::Text(text) => string(text).fmt(f),
        }
    }
}
