//! Reads metadata. A node's place is noted, and it is read only if something that matters refers to it.

use super::Parser;
use crate::ir::{AsmId, FuncId, GlobalId, KernelArgInfo, Scalar, Type};
use crate::ssa::Value;
use crate::text::cursor::Cursor;
use crate::text::keywords::{self, ACCESS_MARKS};
use crate::{Loc, Result};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::rc::Rc;

#[derive(Clone)]
pub enum Item<'a> {
    Int(u64),
    Float(f32),
    Text(Cow<'a, str>),
    /// Another node, with a cursor on its `!7` or `!{`.
    Node(Cursor<'a>),
    /// `poison` or `undef`, which stands for its type.
    Type(Type),
    Other,
}

pub type Tuple<'a> = Rc<[Item<'a>]>;

/// One of the texts that describe a kernel's argument.
pub type ArgField = fn(&mut KernelArgInfo) -> &mut Option<String>;

/// What a node says, of an instruction or of a function.
#[derive(Clone, Copy)]
pub enum Purpose {
    Accuracy(Value),
    FencedSpaces(Value),
    ExcludedSpaces(Value),
    Register(Value),
    /// The register to which this assembly writes a value of this type.
    WrittenRegister(AsmId, Type),
    /// The name of the symbol whose address the constant is.
    Symbol(Value),
    /// Of the loop whose back edge leaves the block at this place in the text.
    Loop(usize),
    RequiredSize,
    SizeHint,
    TypeHint,
    KernelArgs(ArgField),
}

/// A mention of a node that matters. It waits for the end of the text, where the nodes are defined.
pub struct Use<'a> {
    pub function: FuncId,
    pub purpose: Purpose,
    pub node: Cursor<'a>,
}

#[derive(Default)]
pub struct Metadata<'a> {
    /// The numbered nodes that are tuples.
    tuples: FxHashMap<u32, Cursor<'a>>,
    /// The tuples that have been read, by where they start.
    read: FxHashMap<Loc, Tuple<'a>>,
    pub named: Vec<(&'a str, Cursor<'a>)>,
    pub uses: Vec<Use<'a>>,
    /// The symbols that nodes have named.
    pub symbols: FxHashMap<String, GlobalId>,
}

impl<'a> Parser<'a> {
    pub(super) fn metadata_definition(&mut self) -> Result<()> {
        self.text.advance(1);
        if !self.text.peek().is_ascii_digit() {
            let name = self.text.word();
            self.text.expect(b'=')?;
            self.metadata.named.push((name, self.text));
            return self.skip_metadata();
        }
        let number = self.text.number()?;
        self.text.expect(b'=')?;
        self.text.eat_word("distinct");
        if self.text.rest().starts_with(b"!DI") {
            self.note_debug_node(number);
            // Most of a file with debug information is such lines.
            let line = self.text.line();
            if line.trim_ascii_end().ends_with(b")") {
                self.text.advance(line.len());
                return Ok(());
            }
        } else {
            self.metadata.tuples.insert(number, self.text);
        }
        self.skip_metadata()
    }

    /// Steps over `!7`, `!"text"`, `!{...}` or `!Kind(...)`.
    #[inline]
    pub(super) fn skip_metadata(&mut self) -> Result<()> {
        if self.text.peek() == b'!'
            && let (_, len @ 1..) = self.text.digits(1)
        {
            self.text.advance(len + 1);
            return Ok(());
        }
        self.text.eat_word("distinct");
        self.text.expect(b'!')?;
        self.text.word();
        match self.text.peek() {
            b'"' => self.text.bytes().map(drop),
            b'{' | b'(' => self.text.skip_brackets(),
            _ => Err(self.text.expected("metadata")),
        }
    }

    /// Notes that the current function needs `node`.
    pub(super) fn await_metadata(&mut self, purpose: Purpose, node: Cursor<'a>) {
        self.metadata.uses.push(Use { function: self.module.functions.next_key(), purpose, node });
    }

    /// Reads each `, !kind !7` after an instruction. Without `inst`, only `!dbg` and `!llvm.loop` are kept.
    #[inline]
    pub(super) fn attachments(&mut self, inst: Option<Value>) -> Result<()> {
        while self.text.eat(b',') {
            self.text.expect(b'!')?;
            match (self.text.word(), inst) {
                ("dbg", _) => self.note_debug_attachment(),
                ("llvm.loop", None) => self.await_metadata(Purpose::Loop(self.function.order.len() - 1), self.text),
                ("tbaa", _) | (_, None) => {}
                ("fpmath", Some(inst)) => self.await_metadata(Purpose::Accuracy(inst), self.text),
                ("mmra", Some(inst)) => self.await_metadata(Purpose::FencedSpaces(inst), self.text),
                ("noalias.addrspace", Some(inst)) => self.await_metadata(Purpose::ExcludedSpaces(inst), self.text),
                (kind, Some(inst)) => {
                    if let Some(access) = self.function.body[inst].op.access_mut() {
                        access.flags |= keywords::lookup(&ACCESS_MARKS, kind).unwrap_or_default();
                    }
                }
            }
            self.skip_metadata()?;
        }
        Ok(())
    }

    /// Reads a `kind !7` before a function's body.
    pub(super) fn function_attachment(&mut self) -> Result<()> {
        let purpose = match self.text.word() {
            "reqd_work_group_size" => Purpose::RequiredSize,
            "work_group_size_hint" => Purpose::SizeHint,
            "vec_type_hint" => Purpose::TypeHint,
            "kernel_arg_name" => Purpose::KernelArgs(|info| &mut info.name),
            "kernel_arg_type" => Purpose::KernelArgs(|info| &mut info.type_name),
            "kernel_arg_base_type" => Purpose::KernelArgs(|info| &mut info.base_type_name),
            "kernel_arg_access_qual" => Purpose::KernelArgs(|info| &mut info.access_qualifier),
            "kernel_arg_type_qual" => Purpose::KernelArgs(|info| &mut info.type_qualifiers),
            _ => return self.skip_metadata(),
        };
        self.await_metadata(purpose, self.text);
        self.skip_metadata()
    }

    pub(super) fn metadata_item(&mut self) -> Result<Item<'a>> {
        let start = self.text;
        if self.text.rest().starts_with(b"!\"") {
            self.text.advance(1);
            Ok(Item::Text(self.text.string()?))
        } else if self.text.peek() == b'!' {
            self.skip_metadata()?;
            Ok(Item::Node(start))
        } else if self.text.eat_word("null") {
            Ok(Item::Other)
        } else {
            self.typed_item()
        }
    }

    fn typed_item(&mut self) -> Result<Item<'a>> {
        let ty = self.ty()?;
        if self.text.eat_word("poison") || self.text.eat_word("undef") {
            return Ok(Item::Type(ty));
        }
        if let Type::Scalar(scalar) = ty
            && let Some(bits) = self.text.scalar_literal(scalar)?
        {
            return Ok(match scalar {
                Scalar::Float => Item::Float(f32::from_bits(bits as u32)),
                _ => Item::Int(bits),
            });
        }
        self.skip_value()?;
        Ok(Item::Other)
    }

    /// Steps over words, names and brackets, up to a comma or a closing bracket.
    fn skip_value(&mut self) -> Result<()> {
        loop {
            match self.text.peek() {
                b'(' | b'[' | b'{' | b'<' => self.text.skip_brackets()?,
                sigil @ (b'@' | b'%') => drop(self.text.name(sigil)?),
                _ => {
                    if self.text.word().is_empty() {
                        return Ok(());
                    }
                }
            }
        }
    }

    /// The start of the tuple that `node` stands on, or refers to by number.
    fn tuple_start(&self, node: Cursor<'a>) -> Result<Cursor<'a>> {
        let (number, 1..) = node.digits(1) else { return Ok(node) };
        let tuple = u32::try_from(number).ok().and_then(|number| self.metadata.tuples.get(&number));
        tuple.copied().ok_or_else(|| node.error(format!("`!{number}` is not defined as a tuple")))
    }

    /// The string that a tuple starts with, which unlike an [`Item::Text`] may hold any bytes.
    pub(super) fn leading_bytes(&self, node: Cursor<'a>) -> Result<Vec<u8>> {
        let mut text = self.tuple_start(node)?;
        for expected in *b"!{!" {
            text.expect(expected)?;
        }
        text.bytes()
    }

    /// The items of the tuple that `node` stands on, or refers to by number.
    pub(super) fn tuple(&mut self, node: Cursor<'a>) -> Result<Tuple<'a>> {
        let node = self.tuple_start(node)?;
        if let Some(items) = self.metadata.read.get(&node.loc()) {
            return Ok(items.clone());
        }
        let items: Tuple = self.elsewhere(node, |this| {
            this.text.expect(b'!')?;
            this.text.expect(b'{')?;
            let mut items = Vec::new();
            while this.text.more(items.is_empty(), b'}')? {
                items.push(this.metadata_item()?);
            }
            Ok(items.into())
        })?;
        self.metadata.read.insert(node.loc(), items.clone());
        Ok(items)
    }

    /// The tuples that are among `items`.
    pub(super) fn children(&mut self, items: &[Item<'a>]) -> Result<Vec<Tuple<'a>>> {
        let mut children = Vec::new();
        for item in items {
            if let Item::Node(node) = *item {
                children.push(self.tuple(node)?);
            }
        }
        Ok(children)
    }
}
