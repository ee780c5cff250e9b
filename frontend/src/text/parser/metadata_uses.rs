//! What the metadata that matters means for the module, its functions and their instructions.

use super::Parser;
use super::builtins::register_named;
use super::metadata::{ArgField, Item, Purpose, Use};
use crate::Result;
use crate::ir::{
    AccessFlags, AddrSpace, Align, Body, FuncId, Global, Intrinsic, KernelArgInfo, Op, PalMetadata, Symbol, Type,
    VectorTypeHint,
};
use crate::ssa::{Block, Flags, Unrolling, Value};
use crate::text::cursor::Cursor;
use cranelift_entity::EntityRef;

/// The most tags or ranges of one node that are looked at. That bounds the work for each instruction that names the
/// node, and only loses a promise.
const MOST_ITEMS: usize = 32;

impl<'a> Parser<'a> {
    pub(super) fn apply_metadata(&mut self) -> Result<()> {
        for (name, node) in std::mem::take(&mut self.metadata.named) {
            match name {
                "llvm.module.flags" | "opencl.ocl.version" | "llvm.printf.fmts" => {
                    let items = self.tuple(node)?;
                    for child in self.children(&items)? {
                        self.module_setting(name, &child, node)?;
                    }
                }
                "amdgpu.pal.metadata.msgpack" => self.pal_document(node)?,
                "amdgpu.pal.metadata" => self.pal_registers(node)?,
                _ => {}
            }
        }
        for pending in std::mem::take(&mut self.metadata.uses) {
            self.apply_use(pending)?;
        }
        Ok(())
    }

    fn pal_document(&mut self, list: Cursor<'a>) -> Result<()> {
        if let Some(&Item::Node(node)) = self.tuple(list)?.first() {
            self.module.pal_metadata = Some(PalMetadata::MessagePack(self.leading_bytes(node)?));
        }
        Ok(())
    }

    /// The older form, which counts only where there is no document.
    fn pal_registers(&mut self, list: Cursor<'a>) -> Result<()> {
        let Some(&Item::Node(node)) = self.tuple(list)?.first() else { return Ok(()) };
        let mut registers = Vec::new();
        for pair in self.tuple(node)?.chunks(2) {
            let &[Item::Int(register), Item::Int(value)] = pair else {
                return Err(node.error("`!amdgpu.pal.metadata` must hold pairs of integers"));
            };
            registers.push([register as u32, value as u32]);
        }
        self.module.pal_metadata.get_or_insert(PalMetadata::Registers(registers));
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
                    let message = format!("code object version {version} is not supported: 400, 500 and 600 are");
                    return Err(at.error(message));
                }
                self.module.code_object_version = Some((version / 100) as u8);
            }
            _ => {}
        }
        Ok(())
    }

    fn apply_use(&mut self, Use { function, purpose, node }: Use<'a>) -> Result<()> {
        if let Purpose::Loop(latch) = purpose {
            self.apply_loop_hints(function, Block::new(latch), node);
            return Ok(());
        }
        let items = self.tuple(node)?;
        if let Purpose::WrittenRegister(id, ty) = purpose {
            return self.name_written_register(id, ty, &items, node);
        }
        let symbol = if let Purpose::Symbol(_) = purpose { self.symbol_named(&items, node)? } else { Op::Undef };
        let access_flags = match purpose {
            Purpose::FencedSpaces(_) => self.fenced_spaces(&items)?,
            Purpose::ExcludedSpaces(_) => excluded_spaces(&items),
            _ => AccessFlags::empty(),
        };
        let function = &mut self.module.functions[function];
        let attributes = &mut function.attributes;
        let Some(body) = &mut function.body else { return Ok(()) };
        match purpose {
            Purpose::FencedSpaces(inst) | Purpose::ExcludedSpaces(inst) => add_access_flags(body, inst, access_flags),
            Purpose::Accuracy(inst) => body[inst].flags |= accuracy(&items),
            Purpose::Register(inst) => body[inst].op = register_read(&items, node)?,
            Purpose::WrittenRegister(..) => {}
            Purpose::Symbol(constant) => body[constant].op = symbol,
            Purpose::Loop(_) => {}
            Purpose::RequiredSize => attributes.required_workgroup_size = Some(workgroup_size(&items, node)?),
            Purpose::SizeHint => attributes.workgroup_size_hint = Some(workgroup_size(&items, node)?),
            Purpose::TypeHint => attributes.vector_type_hint = type_hint(&items).or(attributes.vector_type_hint),
            Purpose::KernelArgs(field) => describe_arguments(&mut function.arg_info, field, &items),
        }
        Ok(())
    }

    /// A hint changes no result, so what cannot be read of one is left out.
    fn apply_loop_hints(&mut self, function: FuncId, latch: Block, node: Cursor<'a>) {
        let Ok(items) = self.tuple(node) else { return };
        let mut unrolling = None;
        // The first item is the node itself.
        for item in items.iter().skip(1).take(MOST_ITEMS) {
            if let Item::Node(hint) = *item {
                unrolling = unrolling.or(self.tuple(hint).ok().and_then(|hint| unrolling_asked(&hint)));
            }
        }
        // A header comes before the rest of its loop, and before the loop's exits.
        if let Some((unrolling, body)) = unrolling.zip(self.module.functions[function].body.as_mut())
            && let Some(header) = body.blocks[latch].terminator.targets().min()
        {
            body.blocks[header].unrolling = unrolling;
        }
    }

    /// Declares the symbol that `reloc.constant` names, as a variable whose 32-bit address is the constant.
    fn symbol_named(&mut self, items: &[Item], at: Cursor) -> Result<Op> {
        let [Item::Text(name), ..] = items else { return Err(at.error("`reloc.constant` needs the name of a symbol")) };
        let declare = || {
            self.module.globals.push(Global {
                symbol: Symbol { name: name.to_string(), loc: at.loc(), ..Symbol::default() },
                ty: Type::I8,
                space: AddrSpace::CONSTANT_32,
                align: Align::BYTE,
                constant: true,
                section: None,
                initializer: None,
            })
        };
        Ok(Op::Global(*self.metadata.symbols.entry(name.to_string()).or_insert_with(declare)))
    }

    /// The one space to which `!mmra` limits a fence, if any. The node is a tag or a list of tags.
    fn fenced_spaces(&mut self, items: &[Item<'a>]) -> Result<AccessFlags> {
        if items.len() > MOST_ITEMS {
            return Ok(AccessFlags::empty());
        }
        let mut spaces = fenced_space(items);
        for tag in self.children(items)? {
            spaces |= fenced_space(&tag);
        }
        let names_both = spaces == AccessFlags::ONLY_LOCAL | AccessFlags::ONLY_GLOBAL;
        Ok(if names_both { AccessFlags::empty() } else { spaces })
    }
}

fn unrolling_asked(hint: &[Item]) -> Option<Unrolling> {
    let (Item::Text(name), value) = hint.split_first()? else { return None };
    match (name.strip_prefix("llvm.loop.unroll.")?, value) {
        ("disable", _) | ("count", [Item::Int(0 | 1)]) => Some(Unrolling::Never),
        ("enable" | "full", _) => Some(Unrolling::Full),
        ("count", &[Item::Int(count)]) => Some(Unrolling::By(count.try_into().unwrap_or(u16::MAX))),
        _ => None,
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

/// What `!noalias.addrspace` rules out. Its items are the bounds of ranges of address spaces.
fn excluded_spaces(items: &[Item]) -> AccessFlags {
    let private = AddrSpace::PRIVATE.0.into();
    for range in items.chunks(2).take(MOST_ITEMS) {
        if let &[Item::Int(first), Item::Int(end)] = range
            && (first..end).contains(&private)
        {
            return AccessFlags::NOT_PRIVATE;
        }
    }
    AccessFlags::empty()
}

fn add_access_flags(body: &mut Body, inst: Value, flags: AccessFlags) {
    if let Some(access) = body[inst].op.access_mut() {
        access.flags |= flags;
    }
}

/// The error that `!fpmath` allows.
fn accuracy(items: &[Item]) -> Flags {
    match *items {
        [Item::Float(ulps)] if ulps >= 2.5 => Flags::ULP_1 | Flags::ULP_2_5,
        [Item::Float(ulps)] if ulps >= 1.0 => Flags::ULP_1,
        _ => Flags::empty(),
    }
}

fn register_read(items: &[Item], at: Cursor) -> Result<Op> {
    match items {
        [Item::Text(name)] if let Some(register) = register_named(name) => {
            Ok(Op::Intrinsic(Intrinsic::ReadRegister(register)))
        }
        _ => Err(at.error("this register cannot be read by name")),
    }
}

fn workgroup_size(items: &[Item], at: Cursor) -> Result<[u32; 3]> {
    match *items {
        [Item::Int(x), Item::Int(y), Item::Int(z)] => Ok([x as u32, y as u32, z as u32]),
        _ => Err(at.error("a work-group size must be three integers")),
    }
}

fn type_hint(items: &[Item]) -> Option<VectorTypeHint> {
    let &[Item::Type(ty), Item::Int(is_signed)] = items else { return None };
    ty.element().is_some().then_some(VectorTypeHint { ty, is_signed: is_signed != 0 })
}

fn describe_arguments(arguments: &mut [KernelArgInfo], field: ArgField, items: &[Item]) {
    for (argument, item) in arguments.iter_mut().zip(items) {
        if let Item::Text(text) = item {
            *field(argument) = Some(text.to_string());
        }
    }
}
