//! Metadata. A node's place is noted, and it is read only if something that matters refers to it.

use super::Parser;
use super::builtins::register_named;
use crate::ir::{AccessFlags, AddrSpace, FuncId, Intrinsic, KernelArgInfo, Op, Scalar, Type, VectorTypeHint};
use crate::ssa::{Flags, Value};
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
    /// Stands on `!7` or `!{`.
    Node(Cursor<'a>),
    /// `poison` or `undef`, which stands for its type.
    Type(Type),
    Other,
}

/// Why a node is wanted.
#[derive(Clone, Copy)]
pub enum Use {
    Accuracy(Value),
    FencedSpaces(Value),
    ExcludedSpaces(Value),
    Register(Value),
    RequiredSize,
    SizeHint,
    TypeHint,
    KernelArgs(fn(&mut KernelArgInfo) -> &mut Option<String>),
}

#[derive(Default)]
pub struct Metadata<'a> {
    /// The numbered nodes that are tuples.
    tuples: FxHashMap<u32, Cursor<'a>>,
    read: FxHashMap<Loc, Rc<[Item<'a>]>>,
    named: Vec<(&'a str, Cursor<'a>)>,
    uses: Vec<(FuncId, Use, Cursor<'a>)>,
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

    /// `!7`, `!"text"`, `!{...}` or `!Kind(...)`
    #[inline]
    pub(super) fn skip_metadata(&mut self) -> Result<()> {
        if let (b'!', (_, len @ 1..)) = (self.text.peek(), self.text.digits(1)) {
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

    pub(super) fn await_metadata(&mut self, purpose: Use, node: Cursor<'a>) {
        self.metadata.uses.push((self.module.functions.next_key(), purpose, node));
    }

    /// The `, !kind !7` after an instruction.
    #[inline]
    pub(super) fn attachments(&mut self, inst: Option<Value>) -> Result<()> {
        while self.text.eat(b',') {
            self.text.expect(b'!')?;
            match (self.text.word(), inst) {
                ("dbg", _) => self.note_debug_attachment(),
                ("tbaa", _) | (_, None) => {}
                ("fpmath", Some(inst)) => self.await_metadata(Use::Accuracy(inst), self.text),
                ("mmra", Some(inst)) => self.await_metadata(Use::FencedSpaces(inst), self.text),
                ("noalias.addrspace", Some(inst)) => self.await_metadata(Use::ExcludedSpaces(inst), self.text),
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

    /// The `kind !7` before a function's body.
    pub(super) fn function_attachment(&mut self) -> Result<()> {
        let purpose = match self.text.word() {
            "reqd_work_group_size" => Use::RequiredSize,
            "work_group_size_hint" => Use::SizeHint,
            "vec_type_hint" => Use::TypeHint,
            "kernel_arg_name" => Use::KernelArgs(|info| &mut info.name),
            "kernel_arg_type" => Use::KernelArgs(|info| &mut info.type_name),
            "kernel_arg_base_type" => Use::KernelArgs(|info| &mut info.base_type_name),
            "kernel_arg_access_qual" => Use::KernelArgs(|info| &mut info.access_qualifier),
            "kernel_arg_type_qual" => Use::KernelArgs(|info| &mut info.type_qualifiers),
            _ => return self.skip_metadata(),
        };
        self.await_metadata(purpose, self.text);
        self.skip_metadata()
    }

    pub(super) fn metadata_item(&mut self) -> Result<Item<'a>> {
        let start = self.text;
        if self.text.rest().starts_with(b"!\"") {
            self.text.advance(1);
            return Ok(Item::Text(self.text.string()?));
        } else if self.text.peek() == b'!' {
            return self.skip_metadata().map(|()| Item::Node(start));
        } else if self.text.eat_word("null") {
            return Ok(Item::Other);
        }
        let ty = self.ty()?;
        if self.text.eat_word("poison") || self.text.eat_word("undef") {
            return Ok(Item::Type(ty));
        }
        if let Type::Scalar(scalar) = ty
            && let Some(bits) = self.text.scalar_literal(scalar)?
        {
            return Ok(if scalar == Scalar::Float {
                Item::Float(f32::from_bits(bits as u32))
            } else {
                Item::Int(bits)
            });
        }
        loop {
            match self.text.peek() {
                b'(' | b'[' | b'{' | b'<' => self.text.skip_brackets()?,
                sigil @ (b'@' | b'%') => drop(self.text.name(sigil)?),
                _ if self.text.word().is_empty() => return Ok(Item::Other),
                _ => {}
            }
        }
    }

    fn tuple(&mut self, mut node: Cursor<'a>) -> Result<Rc<[Item<'a>]>> {
        if let (number, 1..) = node.digits(1) {
            let tuple = u32::try_from(number).ok().and_then(|number| self.metadata.tuples.get(&number));
            node = *tuple.ok_or_else(|| node.error(format!("`!{number}` is not defined as a tuple")))?;
        }
        if let Some(items) = self.metadata.read.get(&node.loc()) {
            return Ok(items.clone());
        }
        let items: Rc<[Item]> = self.elsewhere(node, |this| {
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

    /// The tuples that are items of `items`.
    fn children(&mut self, items: &[Item<'a>]) -> Result<Vec<Rc<[Item<'a>]>>> {
        let nodes = items.iter().filter_map(|item| if let Item::Node(node) = item { Some(*node) } else { None });
        nodes.map(|node| self.tuple(node)).collect()
    }

    pub(super) fn apply_metadata(&mut self) -> Result<()> {
        for (name, node) in std::mem::take(&mut self.metadata.named) {
            if matches!(name, "llvm.module.flags" | "opencl.ocl.version" | "llvm.printf.fmts") {
                let items = self.tuple(node)?;
                for child in self.children(&items)? {
                    self.module_setting(name, &child, node)?;
                }
            }
        }
        for (function, purpose, node) in std::mem::take(&mut self.metadata.uses) {
            self.apply_use(function, purpose, node)?;
        }
        Ok(())
    }

    fn module_setting(&mut self, list: &str, items: &[Item], at: Cursor) -> Result<()> {
        match (list, items) {
            ("opencl.ocl.version", &[Item::Int(major), Item::Int(minor)]) => {
                self.module.opencl_version.get_or_insert([major as u32, minor as u32]);
            }
            ("llvm.printf.fmts", [Item::Text(format)]) => self.module.printf_formats.push(format.to_string()),
            (_, [_, Item::Text(key), Item::Int(version)])
                if key == "amdhsa_code_object_version" || key == "amdgpu_code_object_version" =>
            {
                if ![400, 500, 600].contains(version) {
                    return Err(
                        at.error(format!("code object version {version} is not supported: 400, 500 and 600 are"))
                    );
                }
                self.module.code_object_version = Some((version / 100) as u8);
            }
            _ => {}
        }
        Ok(())
    }

    fn apply_use(&mut self, function: FuncId, purpose: Use, node: Cursor<'a>) -> Result<()> {
        /// More tags or ranges than this are not looked at, which only loses a promise.
        const MOST_ITEMS: usize = 32;
        let items = self.tuple(node)?;
        let mut access_flags = AccessFlags::empty();
        match purpose {
            Use::FencedSpaces(_) if items.len() <= MOST_ITEMS => {
                access_flags = self.children(&items)?.iter().chain([&items]).map(|tag| fenced_space(tag)).collect();
                if access_flags == AccessFlags::ONLY_LOCAL | AccessFlags::ONLY_GLOBAL {
                    return Ok(());
                }
            }
            Use::ExcludedSpaces(_) => {
                let private = AddrSpace::PRIVATE.0.into();
                let excludes = |range: &[Item]| matches!(range, &[Item::Int(from), Item::Int(to)] if (from..to).contains(&private));
                access_flags.set(AccessFlags::NOT_PRIVATE, items.chunks(2).take(MOST_ITEMS).any(excludes));
            }
            _ => {}
        }
        let function = &mut self.module.functions[function];
        let Some(body) = &mut function.body else { return Ok(()) };
        let size = || match items[..] {
            [Item::Int(x), Item::Int(y), Item::Int(z)] => Ok(Some([x, y, z].map(|size| size as u32))),
            _ => Err(node.error("a work-group size must be three integers")),
        };
        match (purpose, &items[..]) {
            (Use::FencedSpaces(inst) | Use::ExcludedSpaces(inst), _) => {
                if let Some(access) = body[inst].op.access_mut() {
                    access.flags |= access_flags;
                }
            }
            (Use::Accuracy(inst), &[Item::Float(ulps)]) if ulps >= 2.5 => {
                body[inst].flags |= Flags::ULP_1 | Flags::ULP_2_5
            }
            (Use::Accuracy(inst), &[Item::Float(ulps)]) if ulps >= 1.0 => body[inst].flags |= Flags::ULP_1,
            (Use::Accuracy(_), _) => {}
            (Use::Register(inst), [Item::Text(name)]) if let Some(register) = register_named(name) => {
                body[inst].op = Op::Intrinsic(Intrinsic::ReadRegister(register));
            }
            (Use::Register(_), _) => return Err(node.error("this register cannot be read by name")),
            (Use::RequiredSize, _) => function.attributes.required_workgroup_size = size()?,
            (Use::SizeHint, _) => function.attributes.workgroup_size_hint = size()?,
            (Use::TypeHint, &[Item::Type(ty), Item::Int(is_signed)]) if ty.element().is_some() => {
                function.attributes.vector_type_hint = Some(VectorTypeHint { ty, is_signed: is_signed != 0 });
            }
            (Use::TypeHint, _) => {}
            (Use::KernelArgs(field), items) => {
                for (info, item) in function.arg_info.iter_mut().zip(items) {
                    if let Item::Text(text) = item {
                        *field(info) = Some(text.to_string());
                    }
                }
            }
        }
        Ok(())
    }
}

/// LLVM 22 ignores the older tag `amdgpu-as`, and so orders both spaces for it.
fn fenced_space(tag: &[Item]) -> AccessFlags {
    match tag {
        [Item::Text(key), Item::Text(space)] if key == "amdgpu-synchronize-as" => match &**space {
            "local" => AccessFlags::ONLY_LOCAL,
            "global" => AccessFlags::ONLY_GLOBAL,
            _ => AccessFlags::empty(),
        },
        _ => AccessFlags::empty(),
    }
}
