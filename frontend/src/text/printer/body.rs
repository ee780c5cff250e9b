//! Blocks, instructions and constants.

use super::header::{convention_and_result, param_attributes};
use super::{Printer, Quoted, commas, string};
use crate::ir::*;
use crate::ssa::{Block, Edge, Exit, Flags, Value};
use crate::text::keywords::{ACCESS_MARKS, FAST, FLAGS, Keyword};
use crate::text::literal::float_as_double;
use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;
use std::fmt::{self, Display, Formatter, from_fn};

/// The numbers of a function's values and blocks, counted in the order of the text.
pub struct Names<'a> {
    module: &'a Module,
    body: &'a Body,
    values: SecondaryMap<Value, Option<u32>>,
    blocks: SecondaryMap<Block, u32>,
    /// A phi cannot tell two edges from one block apart, so one with other arguments goes through a block of its own.
    detours: FxHashMap<(Block, usize), u32>,
    /// The number of each predecessor, with its edge.
    incoming: SecondaryMap<Block, Vec<(u32, Edge)>>,
}

impl<'a> Names<'a> {
    pub fn new(module: &'a Module, body: &'a Body) -> Self {
        let (values, blocks, incoming) = (SecondaryMap::new(), SecondaryMap::new(), SecondaryMap::new());
        let mut names = Self { module, body, values, blocks, detours: FxHashMap::default(), incoming };
        let mut count = 0;
        let mut next = || {
            count += 1;
            count - 1
        };
        let mut first_edge: SecondaryMap<Block, Option<(Block, Edge)>> = SecondaryMap::new();
        for (block, data) in body.blocks.iter() {
            let (arguments, phis) = data.params.split_at(if block == Block::ENTRY { data.params.len() } else { 0 });
            arguments.iter().for_each(|&argument| names.values[argument] = Some(next()));
            names.blocks[block] = next();
            for &value in phis.iter().chain(&data.insts).filter(|&&value| body[value].ty != Type::Void) {
                names.values[value] = Some(next());
            }
            for (index, &edge) in data.terminator.edges.iter().enumerate() {
                let mut source = names.blocks[block];
                match first_edge[edge.target].filter(|first| first.0 == block) {
                    None => first_edge[edge.target] = Some((block, edge)),
                    Some((_, first)) if body[first.args] == body[edge.args] => {}
                    Some(_) => source = *names.detours.entry((block, index)).or_insert_with(&mut next),
                }
                names.incoming[edge.target].push((source, edge));
            }
        }
        names
    }

    fn ty(&self, value: Value) -> impl Display {
        self.module.types.display(self.body[value].ty)
    }

    fn value(&self, value: Value) -> impl Display {
        from_fn(move |f| match self.values[value] {
            Some(number) => write!(f, "%{number}"),
            None => self.constant(f, value),
        })
    }

    fn typed(&self, value: Value) -> impl Display {
        from_fn(move |f| write!(f, "{} {}", self.ty(value), self.value(value)))
    }

    fn all_typed(&self, values: &[Value]) -> impl Display {
        commas(values.iter().map(|&value| self.typed(value)))
    }

    fn constant(&self, f: &mut Formatter, value: Value) -> fmt::Result {
        let (node, parts) = (self.body[value], self.body.args(value));
        match (node.op, node.ty) {
            (Op::Undef, _) => f.write_str("undef"),
            (Op::Zero, _) => f.write_str("zeroinitializer"),
            (Op::Const(bits), Type::Scalar(scalar)) => match scalar {
                Scalar::Int(1) => (bits == 1).fmt(f),
                Scalar::Int(_) => self.body.signed(value).unwrap_or(0).fmt(f),
                Scalar::Half => write!(f, "0xH{bits:04X}"),
                Scalar::BFloat => write!(f, "0xR{bits:04X}"),
                Scalar::Float => write_double(f, float_as_double(bits as u32)),
                Scalar::Double => write_double(f, bits),
                Scalar::Ptr(_) if bits == 0 => f.write_str("null"),
                Scalar::Ptr(_) => write!(f, "inttoptr (i64 {bits} to {scalar})"),
            },
            (Op::Compose, Type::Vector(..)) => write!(f, "<{}>", self.all_typed(parts)),
            (Op::Compose, Type::Aggregate(id)) => match self.module.types.shape(id) {
                Aggregate::Array { .. } => write!(f, "[{}]", self.all_typed(parts)),
                Aggregate::Struct { packed: false, .. } => write!(f, "{{ {} }}", self.all_typed(parts)),
                Aggregate::Struct { packed: true, .. } => write!(f, "<{{ {} }}>", self.all_typed(parts)),
            },
            (Op::Compose, _) => {
                f.write_str("u0x")?;
                parts.iter().rev().try_for_each(|&part| write!(f, "{:016X}", self.body.unsigned(part).unwrap_or(0)))
            }
            (op, _) if let Some(address) = op.address() => write!(f, "@{}", Quoted(&self.module.symbol(address).name)),
            _ => self.pure(f, value, true),
        }
    }

    /// An operation that may be either an instruction or a constant expression.
    fn pure(&self, f: &mut Formatter, value: Value, constant: bool) -> fmt::Result {
        let (node, args) = (self.body[value], self.body.args(value));
        let (opcode, predicate) = match node.op {
            Op::Int(op) => (op.word(), None),
            Op::Float(op) => (op.word(), None),
            Op::Cast(cast) => (cast.word(), None),
            Op::ICmp(predicate) => ("icmp", Some(predicate.word())),
            Op::FCmp(predicate) => ("fcmp", Some(predicate.word())),
            Op::FNeg => ("fneg", None),
            Op::Select => ("select", None),
            Op::Freeze => ("freeze", None),
            Op::ExtractElement => ("extractelement", None),
            Op::InsertElement => ("insertelement", None),
            Op::ShuffleVector => ("shufflevector", None),
            Op::ExtractValue(_) => ("extractvalue", None),
            Op::InsertValue(_) => ("insertvalue", None),
            Op::Gep { .. } => ("getelementptr", None),
            _ => return write!(f, "<{value} is in no block>"),
        };
        write!(f, "{opcode}{} ", self.flags(value))?;
        predicate.map_or(Ok(()), |predicate| write!(f, "{predicate} "))?;
        f.write_str(if constant { "(" } else { "" })?;
        match (node.op, args) {
            (Op::Int(_) | Op::Float(_) | Op::ICmp(_) | Op::FCmp(_), &[a, b]) if !constant => {
                write!(f, "{}, {}", self.typed(a), self.value(b))?;
            }
            (Op::Cast(_), _) => write!(f, "{} to {}", self.all_typed(args), self.ty(value))?,
            (Op::Gep { stride: 1 }, _) => write!(f, "i8, {}", self.all_typed(args))?,
            (Op::Gep { stride }, _) => write!(f, "[{stride} x i8], {}", self.all_typed(args))?,
            (Op::ExtractValue(index) | Op::InsertValue(index), _) => write!(f, "{}, {index}", self.all_typed(args))?,
            _ => self.all_typed(args).fmt(f)?,
        }
        f.write_str(if constant { ")" } else { "" })
    }

    /// Those that LLVM allows on this operation, each with a space before it.
    fn flags(&self, value: Value) -> impl Display {
        let node = self.body[value];
        let wrapping = Flags::NUW | Flags::NSW;
        let allowed = match node.op {
            Op::Int(IntOp::Add | IntOp::Sub | IntOp::Mul | IntOp::Shl) | Op::Cast(Cast::Trunc) => wrapping,
            Op::Int(IntOp::UDiv | IntOp::SDiv | IntOp::LShr | IntOp::AShr) => Flags::EXACT,
            Op::Int(IntOp::Or) => Flags::DISJOINT,
            Op::Cast(Cast::ZExt | Cast::UiToFp) => Flags::NON_NEGATIVE,
            Op::Gep { .. } => wrapping | Flags::IN_BOUNDS,
            Op::Float(_) | Op::FNeg | Op::FCmp(_) | Op::Cast(Cast::FpTrunc | Cast::FpExt) => FAST,
            Op::Select | Op::Call(..) | Op::Intrinsic(_) if node.ty.element().is_some_and(Scalar::is_float) => FAST,
            _ => Flags::empty(),
        };
        from_fn(move |f| {
            FLAGS.into_iter().filter(|row| (node.flags & allowed).contains(row.0)).try_for_each(|(flag, word)| {
                write!(f, " {}", if flag == Flags::NSW && matches!(node.op, Op::Gep { .. }) { "nusw" } else { word })
            })
        })
    }

    fn label(&self, block: Block, index: usize) -> impl Display {
        let target = self.blocks[self.body.blocks[block].terminator.edges[index].target];
        format!("label %{}", self.detours.get(&(block, index)).unwrap_or(&target))
    }
}

/// In decimal where that is short and exact.
fn write_double(f: &mut Formatter, bits: u64) -> fmt::Result {
    let value = f64::from_bits(bits);
    if value.abs() < 1e6 && (value * 16.0).fract() == 0.0 { write!(f, "{value:?}") } else { write!(f, "0x{bits:016X}") }
}

fn scope_and_ordering(access: Access) -> impl Display {
    from_fn(move |f| {
        match (access.scope, access.flags.contains(AccessFlags::ONE_ADDRESS_SPACE)) {
            _ if access.ordering == Ordering::NotAtomic => return Ok(()),
            (Scope::System, false) => {}
            (Scope::System, true) => f.write_str(" syncscope(\"one-as\")")?,
            (scope, one) => write!(f, " syncscope(\"{}{}\")", scope.word(), if one { "-one-as" } else { "" })?,
        }
        write!(f, " {}", access.ordering.word())
    })
}

/// A type as an intrinsic's suffix.
fn mangled(ty: Type, types: &Types) -> String {
    if let Type::Aggregate(id) = ty {
        let members =
            (0..types.member_count(id).min(2)).map(|index| mangled(types.member(id, index).0, types).split_off(1));
        return format!(".sl_{}s", members.collect::<String>());
    }
    let element = match ty.element() {
        Some(Scalar::Ptr(space)) => format!("p{}", space.0),
        Some(Scalar::BFloat) => "bf16".to_owned(),
        other => format!("{}{}", if other.is_some_and(Scalar::is_float) { 'f' } else { 'i' }, ty.bits() / ty.lanes()),
    };
    if let Type::Vector(_, len) = ty { format!(".v{len}{element}") } else { format!(".{element}") }
}

impl Printer<'_, '_> {
    pub(super) fn body(&mut self, names: &Names) -> fmt::Result {
        for (block, data) in names.body.blocks.iter() {
            if block != Block::ENTRY {
                writeln!(self.out, "\n{}:", names.blocks[block])?;
                for (position, &param) in data.params.iter().enumerate() {
                    let entries = names.incoming[block].iter().map(|&(source, edge)| {
                        let value = names.body[edge.args].get(position).map(|&arg| names.value(arg).to_string());
                        format!("[ {}, %{source} ]", value.unwrap_or_default())
                    });
                    writeln!(self.out, "  {} = phi {} {}", names.value(param), names.ty(param), commas(entries))?;
                }
            }
            for &inst in &data.insts {
                self.out.write_str("  ")?;
                names.values[inst].map_or(Ok(()), |number| write!(self.out, "%{number} = "))?;
                self.instruction(names, inst)?;
                self.instruction_metadata(names, inst)?;
                writeln!(self.out)?;
            }
            self.terminator(names, block)?;
        }
        Ok(())
    }

    fn terminator(&mut self, names: &Names, block: Block) -> fmt::Result {
        let terminator = &names.body.blocks[block].terminator;
        let args = &names.body[terminator.args];
        let labels = commas((0..terminator.edges.len()).map(|index| names.label(block, index)));
        match terminator.kind {
            Exit::Jump => writeln!(self.out, "  br {labels}")?,
            Exit::Branch => writeln!(self.out, "  br {}, {labels}", names.all_typed(args))?,
            Exit::Switch => {
                for (index, &arg) in args.iter().enumerate() {
                    let (before, after) = if index == 0 { ("  switch", " [") } else { ("   ", "") };
                    writeln!(self.out, "{before} {}, {}{after}", names.typed(arg), names.label(block, index))?;
                }
                writeln!(self.out, "  ]")?;
            }
            Exit::Return if args.is_empty() => writeln!(self.out, "  ret void")?,
            Exit::Return => writeln!(self.out, "  ret {}", names.all_typed(args))?,
            Exit::Unreachable => writeln!(self.out, "  unreachable")?,
        }
        for (index, target) in terminator.targets().enumerate() {
            if let Some(detour) = names.detours.get(&(block, index)) {
                writeln!(self.out, "\n{detour}:\n  br label %{}", names.blocks[target])?;
            }
        }
        Ok(())
    }

    fn instruction(&mut self, names: &Names, inst: Value) -> fmt::Result {
        let (node, args, types) = (names.body[inst], names.body.args(inst), &self.module.types);
        let (ty, operands) = (names.ty(inst), names.all_typed(args));
        let access = node.op.access().unwrap_or_default();
        let atomic = if access.ordering == Ordering::NotAtomic { "" } else { " atomic" };
        let volatile = if access.flags.contains(AccessFlags::VOLATILE) { " volatile" } else { "" };
        let (order, align) = (scope_and_ordering(access), access.align.bytes());
        match (node.op, args) {
            (Op::Alloca { size, align }, _) => {
                write!(self.out, "alloca [{size} x i8], {operands}, align {}, addrspace(5)", align.bytes())
            }
            (Op::Load(_), _) => write!(self.out, "load{atomic}{volatile} {ty}, {operands}{order}, align {align}"),
            (Op::Store(_), &[address, value]) => {
                write!(self.out, "store{atomic}{volatile} {}{order}, align {align}", names.all_typed(&[value, address]))
            }
            (Op::AtomicRmw(op, _), _) => {
                write!(self.out, "atomicrmw{volatile} {} {operands}{order}, align {align}", op.word())
            }
            (Op::CmpXchg(_), _) => write!(self.out, "cmpxchg{volatile} {operands}{order} monotonic, align {align}"),
            (Op::Fence(_), _) => write!(self.out, "fence{order}"),
            (Op::Intrinsic(intrinsic), _) => self.intrinsic(names, inst, intrinsic),
            (Op::Asm(id), _) => {
                let asm = &self.module.asms[id];
                let effects = if asm.side_effects { " sideeffect" } else { "" };
                write!(
                    self.out,
                    "call {ty} asm{effects} {}, {}({operands})",
                    string(&asm.text),
                    string(&asm.constraints)
                )
            }
            (Op::Call(id, tail), [callee, args @ ..]) => {
                let signature = &self.module.calls[id];
                if tail != Tail::No {
                    write!(self.out, "{} ", tail.word())?;
                }
                let result = convention_and_result(types, signature.convention, &signature.result);
                let args = commas(signature.params.iter().zip(args).map(|(param, &arg)| {
                    format!("{}{} {}", names.ty(arg), param_attributes(types, param), names.value(arg))
                }));
                let variadic = if signature.variadic { " (...)" } else { "" };
                write!(self.out, "call{}{result}{variadic} {}({args})", names.flags(inst), names.value(*callee))
            }
            _ => names.pure(self.out, inst, false),
        }
    }

    fn intrinsic(&mut self, names: &Names, inst: Value, intrinsic: Intrinsic) -> fmt::Result {
        let (body, ty, pattern) = (names.body, names.ty(inst), intrinsic.pattern());
        let name = intrinsic.name();
        if let Some((name, register)) = name.split_once(' ') {
            let (name, node) = (
                format!("@llvm.{name}{}", mangled(body[inst].ty, &self.module.types)),
                self.node(format!("!\"{register}\"")),
            );
            self.declarations.insert(format!("{ty} {name}(metadata)"));
            return write!(self.out, "call {ty} {name}(metadata {node})");
        }
        let all = body.args(inst);
        let overloads = pattern.bind(&self.module.types, body[inst].ty, all.iter().map(|&arg| body[arg].ty));
        let suffixes: String =
            overloads.into_iter().flatten().flatten().map(|ty| mangled(ty, &self.module.types)).collect();
        let stated = pattern.params.iter().take_while(|&&slot| slot != Slot::Alignment).count();
        let (args, aligns) = all.split_at(stated.min(all.len()));
        self.declarations
            .insert(format!("{ty} @llvm.{name}{suffixes}({})", commas(args.iter().map(|&arg| names.ty(arg)))));
        let args = commas(args.iter().enumerate().map(|(at, &arg)| match aligns.get(at) {
            Some(&align) => format!("{} align {} {}", names.ty(arg), names.value(align), names.value(arg)),
            None => names.typed(arg).to_string(),
        }));
        write!(self.out, "call{} {ty} @llvm.{name}{suffixes}({args})", names.flags(inst))
    }

    fn instruction_metadata(&mut self, names: &Names, inst: Value) -> fmt::Result {
        let node = names.body[inst];
        let flags = node.op.access().unwrap_or_default().flags;
        let marks = ACCESS_MARKS.map(|(flag, kind)| {
            (flags.contains(flag), kind, if flag == AccessFlags::NON_TEMPORAL { "i32 1" } else { "" })
        });
        let others = [
            (flags.contains(AccessFlags::NOT_PRIVATE), "noalias.addrspace", "i32 5, i32 6"),
            (flags.contains(AccessFlags::ONLY_LOCAL), "mmra", "!\"amdgpu-synchronize-as\", !\"local\""),
            (flags.contains(AccessFlags::ONLY_GLOBAL), "mmra", "!\"amdgpu-synchronize-as\", !\"global\""),
            (
                node.flags.contains(Flags::ULP_1),
                "fpmath",
                if node.flags.contains(Flags::ULP_2_5) { "float 2.5" } else { "float 1.0" },
            ),
        ];
        for (_, kind, items) in marks.into_iter().chain(others).filter(|row| row.0) {
            let node = self.node(items);
            write!(self.out, ", !{kind} {node}")?;
        }
        Ok(())
    }
}
