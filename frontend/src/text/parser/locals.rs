//! The names after `%` in a function, which are those of its values and blocks.
//!
//! A value that is used before its definition gets a *stand-in*: an undefined value of the right type, whose uses are
//! replaced at the end of the function.

use super::Parser;
use crate::ir::{Body, Op, Type};
use crate::ssa::{Block, Node, Value};
use crate::text::cursor::Name;
use crate::{Error, Loc, Result};
use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

/// The table of numbered names may have this many entries, and more for each value of the function. A greater number
/// is hashed, which is slower, but then `%4000000000` takes no more memory than `%4`.
const DENSE_NUMBERS: usize = 256;
const DENSE_NUMBERS_PER_VALUE: usize = 4;
/// The entries by which that table grows at once.
const GROWTH: usize = 64;

#[derive(Clone, Copy, Default, PartialEq)]
enum Local {
    #[default]
    Unseen,
    Value(Value),
    Block(Block),
    /// A value that has been used and is not defined yet, with its stand-in.
    ForwardValue(Value),
    /// A block that has been used and is not defined yet, with its first use.
    ForwardBlock(Block, Loc),
}

#[derive(Default)]
pub struct Locals<'a> {
    numbered: Vec<Local>,
    /// The other names, and the numbers that were too large for `numbered` when they were first seen.
    named: FxHashMap<Name<'a>, Local>,
    has_large_numbers: bool,
    next_number: u32,
    /// How many names have been used and are not defined yet.
    undefined: usize,
    /// The value for which each stand-in stood.
    definitions: SecondaryMap<Value, Option<Value>>,
    /// Whether anything but a phi uses a stand-in. If not, the body needs no search for them.
    pub uses_stand_ins: bool,
}

impl<'a> Locals<'a> {
    pub fn clear(&mut self, kept_capacity: usize) {
        self.numbered.clear();
        self.named.clear();
        self.named.shrink_to(kept_capacity);
        self.has_large_numbers = false;
        self.next_number = 0;
        self.definitions.clear();
        self.uses_stand_ins = false;
    }

    #[inline]
    fn entry(&mut self, name: &Name<'a>, body: &Body) -> &mut Local {
        if let &Name::Number(number) = name {
            let index = number as usize;
            if index >= self.numbered.len() && index < DENSE_NUMBERS + DENSE_NUMBERS_PER_VALUE * body.values.len() {
                self.numbered.resize(index + GROWTH, Local::Unseen);
            }
            if index < self.numbered.len() {
                if self.has_large_numbers
                    && let Some(local) = self.named.remove(name)
                {
                    self.numbered[index] = local;
                }
                return &mut self.numbered[index];
            }
            self.has_large_numbers = true;
        }
        self.named.entry(name.clone()).or_default()
    }

    /// The name of a definition, which takes the next number if the text gives it none.
    #[inline]
    fn name_or_number(&mut self, name: Option<Name<'a>>) -> Name<'a> {
        let name = name.unwrap_or(Name::Number(self.next_number));
        if let Name::Number(number) = name {
            self.next_number = number.saturating_add(1);
        }
        name
    }

    /// The value behind a stand-in, or any other value itself. Shortens the chain of stand-ins as it goes.
    pub fn resolve(&mut self, value: Value) -> Value {
        let mut root = value;
        while let Some(next) = self.definitions[root] {
            root = next;
        }
        let mut link = value;
        while let Some(next) = self.definitions[link] {
            self.definitions[link] = Some(root);
            link = next;
        }
        root
    }

    /// Fails at the first use of a name that has no definition.
    pub fn check_all_defined(&self, body: &Body) -> Result<()> {
        if self.undefined == 0 {
            return Ok(());
        }
        let numbered = (0..).map(Name::Number).zip(&self.numbered);
        let named = self.named.iter().map(|(name, local)| (name.clone(), local));
        let first_uses = numbered.chain(named).filter_map(|(name, local)| match *local {
            Local::ForwardValue(stand_in) => Some((body[stand_in].loc, name)),
            Local::ForwardBlock(_, loc) => Some((loc, name)),
            _ => None,
        });
        match first_uses.min_by_key(|&(loc, _)| loc) {
            Some((loc, name)) => Err(misused(loc, &name, "is not defined")),
            None => Ok(()),
        }
    }

    pub fn replace_stand_ins(&mut self, body: &mut Body) {
        if self.uses_stand_ins {
            body.replace_values(&mut self.definitions);
        }
    }
}

#[cold]
fn misused(loc: Loc, name: &Name, problem: &str) -> Error {
    Error::new(loc, format!("`%{name}` {problem}"))
}

impl<'a> Parser<'a> {
    pub(super) fn define_block(&mut self, label: Option<Name<'a>>, loc: Loc) -> Result<Block> {
        let state = &mut self.function;
        let name = state.locals.name_or_number(label);
        let block = match *state.locals.entry(&name, &state.body) {
            Local::Unseen if state.order.is_empty() => Block::ENTRY,
            Local::Unseen => state.body.add_block(),
            Local::ForwardBlock(block, _) => {
                state.locals.undefined -= 1;
                block
            }
            Local::ForwardValue(_) => return Err(misused(loc, &name, "is used as a value, but is a block")),
            Local::Value(_) | Local::Block(_) => return Err(misused(loc, &name, "is defined twice")),
        };
        *state.locals.entry(&name, &state.body) = Local::Block(block);
        Ok(block)
    }

    #[inline]
    pub(super) fn define_value(&mut self, name: Option<Name<'a>>, value: Value) -> Result<()> {
        let state = &mut self.function;
        let name = state.locals.name_or_number(name);
        match std::mem::replace(state.locals.entry(&name, &state.body), Local::Value(value)) {
            Local::Unseen => Ok(()),
            Local::ForwardValue(stand_in) if state.locals.resolve(value) == stand_in => {
                Err(misused(state.loc, &name, "is defined as itself"))
            }
            Local::ForwardValue(stand_in) => {
                state.locals.undefined -= 1;
                state.locals.definitions[stand_in] = Some(value);
                let Node { ty, loc, .. } = state.body[stand_in];
                self.check_type(value, ty, loc).map(drop)
            }
            Local::ForwardBlock(..) => Err(misused(state.loc, &name, "is used as a block, but is a value")),
            Local::Value(_) | Local::Block(_) => Err(misused(state.loc, &name, "is defined twice")),
        }
    }

    /// Reads the name of a value of type `ty`.
    #[inline]
    pub(super) fn local_value(&mut self, ty: Type) -> Result<Value> {
        let loc = self.text.loc();
        let name = self.text.name(b'%')?;
        let state = &mut self.function;
        let value = match *state.locals.entry(&name, &state.body) {
            Local::Value(value) => value,
            Local::ForwardValue(stand_in) => {
                state.locals.uses_stand_ins = true;
                stand_in
            }
            Local::Unseen => {
                let stand_in = state.body.make(Op::Undef, ty, &[]);
                state.body[stand_in].loc = loc;
                *state.locals.entry(&name, &state.body) = Local::ForwardValue(stand_in);
                state.locals.undefined += 1;
                state.locals.uses_stand_ins = true;
                stand_in
            }
            Local::Block(_) | Local::ForwardBlock(..) => return Err(misused(loc, &name, "is a block, not a value")),
        };
        self.check_type(value, ty, loc)
    }

    /// Reads the name of a block.
    pub(super) fn block_name(&mut self) -> Result<Block> {
        let loc = self.text.loc();
        let name = self.text.name(b'%')?;
        let state = &mut self.function;
        match *state.locals.entry(&name, &state.body) {
            Local::Block(block) | Local::ForwardBlock(block, _) => Ok(block),
            Local::Unseen => {
                let block = state.body.add_block();
                *state.locals.entry(&name, &state.body) = Local::ForwardBlock(block, loc);
                state.locals.undefined += 1;
                Ok(block)
            }
            Local::Value(_) | Local::ForwardValue(_) => Err(misused(loc, &name, "is a value, not a block")),
        }
    }
}
