//! From the source dialect to the legal one: what the hardware lacks is expanded here, once for both units.

mod asm;
mod atomic;
mod buffer;
mod call;
mod convention;
mod convert;
mod data_share;
mod divide;
mod eight_bit;
mod endless;
mod entry;
mod fat_pointer;
mod float;
mod graphics;
mod helpers;
mod image;
mod integer;
mod intrinsic;
mod lanes;
mod math;
mod memory;
mod ordering;
mod parts;
mod products;
mod shader;
mod transfer;
mod vector;
mod wide;

pub use asm::{AsmCall, AsmInput, AsmRegisters};
pub use call::CallSite;
pub use float::inverse_compare;
pub use shader::{MESA_BUFFERS, ShaderInputs};

use crate::legal::{AsmId, Builder, CallId, Legal, Op, Ty, Values};
use crate::module::{FunctionInfo, ModuleInfo};
use cranelift_entity::{EntitySet, PrimaryMap, SecondaryMap};
use gcnc_frontend::divergence::{Divergence, Variance};
use gcnc_frontend::ir::{self, FuncId, Type, Types};
use gcnc_frontend::limits::OPERATIONS;
use gcnc_frontend::ssa::{Block, Cfg, Exit, Terminator, Value};
use gcnc_frontend::{Error, Loc, Result};
use gcnc_graph::side_table;
use gcnc_machine::{Feature, Frame, MemObject, Phys, Subtarget};
use std::cell::{OnceCell, RefCell};

/// A value of the source function.
type Source = Value;
type Node = gcnc_frontend::ssa::Node<ir::Op>;

struct Legalizer<'a> {
    builder: Builder,
    module: &'a ModuleInfo<'a>,
    types: &'a Types,
    target: Subtarget,
    function: &'a ir::Function,
    info: &'a FunctionInfo,
    source: &'a ir::Body,
    cfg: &'a Cfg,
    /// The parts of each source value, as a range of `pool`.
    ranges: SecondaryMap<Source, (u32, u32)>,
    pool: Vec<Value>,
    /// What each pointer points into.
    objects: SecondaryMap<Source, MemObject>,
    divergence: OnceCell<Divergence>,
    homes: OnceCell<SecondaryMap<Source, Block>>,
    used: OnceCell<EntitySet<Source>>,
    source_block: Block,
    /// Where a kernel's hidden arguments start.
    implicit_offset: u32,
    /// A callable function's pointer to them.
    implicit_args: OnceCell<Value>,
    tail_calls: EntitySet<Source>,
    /// Exec at the entry, if a tail call may be made by only some lanes.
    entering_lanes: Option<Value>,
    /// Where a result that is too large for registers goes.
    result_pointer: Option<Value>,
    /// The one block that returns.
    exit: Block,
    shader: ShaderInputs,
    helpers: Option<helpers::Helpers>,
    frame: RefCell<Frame>,
    calls: RefCell<PrimaryMap<CallId, CallSite>>,
    asms: RefCell<PrimaryMap<AsmId, AsmCall>>,
}

impl std::ops::Deref for Legalizer<'_> {
    type Target = Builder;

    fn deref(&self) -> &Builder {
        &self.builder
    }
}

/// `source` must be reducible and have no switches.
pub fn legalize(module: &ModuleInfo, id: FuncId, mut source: ir::Body) -> Result<Legal> {
    let cfg = source.canonicalize();
    let mut legalizer = Legalizer {
        builder: Builder::new(2 * source.values.len()),
        module,
        types: &module.module.types,
        target: module.settings.target,
        function: &module.module.functions[id],
        info: &module.functions[id],
        source: &source,
        cfg: &cfg,
        ranges: side_table(source.values.len()),
        pool: Vec::with_capacity(source.values.len()),
        objects: SecondaryMap::new(),
        divergence: OnceCell::new(),
        homes: OnceCell::new(),
        used: OnceCell::new(),
        source_block: Block::ENTRY,
        implicit_offset: 0,
        implicit_args: OnceCell::new(),
        tail_calls: EntitySet::new(),
        entering_lanes: None,
        result_pointer: None,
        exit: source.blocks.next_key(),
        shader: ShaderInputs::default(),
        helpers: None,
        frame: RefCell::default(),
        calls: RefCell::default(),
        asms: RefCell::default(),
    };
    let results = legalizer.run()?;
    let (body, known) = legalizer.builder.finish();
    Ok(Legal {
        body,
        known,
        results,
        shader: legalizer.shader,
        frame: legalizer.frame.take(),
        calls: legalizer.calls.take(),
        asms: legalizer.asms.take(),
    })
}

impl Legalizer<'_> {
    /// Returns the registers of the results.
    fn run(&mut self) -> Result<Vec<Phys>> {
        let source = self.source;
        // Each source block keeps its number, and the one exit comes after them.
        (0..=source.blocks.len()).for_each(|_| _ = self.add_block());
        self.loc.set(self.function.symbol.loc);
        self.enter(Block::ENTRY, 0);
        self.receive_arguments()?;

        // How much of the scope each block leaves to those that it dominates.
        let mut depths = side_table::<Block, usize>(source.blocks.len());
        for (block, data) in source.blocks.iter() {
            self.source_block = block;
            if let Some(dominator) = self.cfg.loops.enclosing_dominator(&self.cfg.dominators, block) {
                self.enter(block, depths[dominator]);
                for &param in &data.params {
                    self.loc.set(source[param].loc);
                    self.define(param, &self.params_for(block, source[param].ty));
                }
                self.receive_live(block);
            }
            for &inst in &data.insts {
                self.loc.set(source[inst].loc);
                self.note_object(inst);
                let parts = self
                    .helpers
                    .as_ref()
                    .map_or_else(|| self.instruction(inst), |helpers| self.instruction_among_helpers(inst, helpers));
                self.define(inst, &parts?);
                if self.body().values.len() > OPERATIONS {
                    return self.refuse(format!("the function grows past the limit of {OPERATIONS} operations here"));
                }
            }
            if !data
                .insts
                .last()
                .is_some_and(|&last| self.tail_calls.contains(last) && self.is_made_together(last, block))
            {
                self.leave(&data.terminator)?;
            }
            depths[block] = self.scope_depth();
        }
        self.enter(self.exit, 0);
        let result = self.params_for(self.exit, self.function.signature.result.ty);
        self.finish_helpers();
        let (registers, words): (Vec<Phys>, Vec<Value>) = self.results(&result)?.into_iter().unzip();
        let args = self.body_mut().list(&words);
        self.terminate(Terminator { kind: Exit::Return, args, ..Terminator::default() });
        self.end_dead_wave();
        self.connect_endless_loops();
        Ok(registers)
    }

    fn leave(&self, terminator: &Terminator) -> Result<()> {
        if terminator.loc != Loc::NOWHERE {
            self.loc.set(terminator.loc);
        }
        if !terminator.edges.is_empty() {
            self.release_helpers();
        }
        let args = &self.source[terminator.args];
        let carried = |values: &[Source]| -> Result<Values> {
            let mut words = Values::new();
            for &value in values {
                words.extend(self.to_edge(&self.parts(value)?, self.source[value].ty));
            }
            words.extend(self.passed_live(terminator.edges.is_empty()));
            Ok(words)
        };
        let edge = |index: usize| carried(&self.source[terminator.edges[index].args]);
        let target = |index: usize| terminator.edges[index].target;
        match terminator.kind {
            Exit::Jump => self.jump(target(0), &edge(0)?),
            Exit::Branch => self.branch(self.scalar(args[0])?, (target(0), &edge(0)?), (target(1), &edge(1)?)),
            Exit::Return => self.jump(self.exit, &carried(args)?),
            Exit::Unreachable => self.jump(self.exit, &self.no_results()),
            Exit::Switch => unreachable!("switches have been lowered"),
        }
        Ok(())
    }

    /// What a lane takes to the exit if it does not get there by returning.
    fn no_results(&self) -> Values {
        let ty = self.function.signature.result.ty;
        let mut words = self.to_edge(&self.filled(ty, |ty| self.undef(ty)), ty);
        words.extend(self.helpers.as_ref().map(|_| self.boolean(false)));
        words
    }

    fn define(&mut self, value: Source, parts: &[Value]) {
        let start = self.pool.len() as u32;
        self.pool.extend_from_slice(parts);
        // An empty range that does not start at zero still says that the value is no constant.
        self.ranges[value] = (start + 1, self.pool.len() as u32 + 1);
    }

    /// The parts of an instruction or parameter.
    fn defined(&self, value: Source) -> Option<&[Value]> {
        let (start, end) = self.ranges[value];
        (start > 0).then(|| &self.pool[start as usize - 1..end as usize - 1])
    }

    /// What stands for a source value: see `parts.rs`. A constant is built where it is used.
    fn parts(&self, value: Source) -> Result<Values> {
        self.defined(value).map_or_else(|| self.instruction(value), |parts| Ok(Values::from_slice(parts)))
    }

    /// For a value of one part.
    fn scalar(&self, value: Source) -> Result<Value> {
        Ok(self.parts(value)?[0])
    }

    fn instruction(&self, value: Source) -> Result<Values> {
        use ir::Op::*;
        let (node, args) = (&self.source[value], self.source.args(value));
        let one = |value| Ok(Values::from_slice(&[value]));
        match node.op {
            Param | Undef => Ok(self.filled(node.ty, |ty| self.undef(ty))),
            Zero => Ok(self.filled(node.ty, |ty| self.number(ty, 0))),
            Const(bits) => one(self.number(parts::part_type(node.ty.bits()), bits)),
            Compose => args.iter().try_fold(Values::new(), |mut all, &member| {
                all.extend(self.parts(member)?);
                Ok(all)
            }),
            Global(id) => one(self.global_address(id)?),
            Function(id) => one(self.symbol_address(ir::Address::Function(id))),
            Int(op) => self.integer(op, node, args),
            Float(op) => self.float(op, node, args),
            FNeg => self.change_sign(node.ty, args[0], float::Sign::Flip),
            ICmp(predicate) if self.is_fat(args[0]) => one(self.compare_fat(predicate, args)?),
            ICmp(predicate) => self.integer_compare(predicate, args),
            FCmp(predicate) => self.float_compare(predicate, args),
            Cast(cast) => self.cast(cast, node, args[0]),
            Select => self.select_parts(node.ty, args),
            Freeze => Ok(self.parts(args[0])?.into_iter().map(|part| self.freeze(part)).collect()),
            ExtractElement => self.extract_element(args[0], args[1]),
            InsertElement => self.insert_element(args[0], args[1], args[2]),
            ShuffleVector => self.shuffle(node.ty, args),
            ExtractValue(index) => self.member(args[0], self.member_range(self.source[args[0]].ty, index)),
            InsertValue(index) => {
                let mut parts = self.parts(args[0])?;
                parts[self.member_range(node.ty, index)].copy_from_slice(&self.parts(args[1])?);
                Ok(parts)
            }
            Gep { stride } => self.element_address(node, args, stride),
            Alloca { size, align } => one(self.alloca(value, size, align)?),
            Load(access) | Store(access) | AtomicRmw(_, access) | CmpXchg(access) if self.is_fat(args[0]) => {
                self.fat_access(value, access)
            }
            Load(access) => self.load_instruction(node.ty, args[0], access),
            Store(access) => self.store_instruction(args[0], args[1], access).map(|()| Values::new()),
            AtomicRmw(op, access) => self.read_modify_write(value, op, access),
            CmpXchg(access) => self.compare_exchange(args, access),
            Fence(access) => {
                self.fence(access);
                Ok(Values::new())
            }
            Intrinsic(intrinsic) => self.intrinsic(intrinsic, value),
            Call(signature, _) => self.call(value, &self.module.module.calls[signature]),
            Asm(id) => self.inline_asm(value, &self.module.module.asms[id]),
        }
    }

    fn has(&self, feature: Feature) -> bool {
        self.target.has(feature)
    }

    fn refuse<T>(&self, message: impl Into<String>) -> Result<T> {
        Err(self.error(message))
    }

    /// At the instruction that is being expanded.
    fn error(&self, message: impl Into<String>) -> Error {
        Error::new(self.loc.get(), message)
    }

    /// Of the source function, for the few expansions that depend on it.
    fn divergence(&self) -> &Divergence {
        let variance = |value: Source| match self.source[value].op {
            ir::Op::Asm(id) if self.gives_scalars(value, id) => Variance::LikeOperands,
            _ => self.source.variance(value, |index| self.is_scalar_parameter(index)),
        };
        self.divergence.get_or_init(|| Divergence::new(self.source, self.cfg, variance))
    }

    /// Whether all the results of inline assembly are values in SGPRs, and none is a lane mask.
    fn gives_scalars(&self, inst: Source, id: ir::AsmId) -> bool {
        let mut gives_mask = false;
        self.for_each_leaf(self.source[inst].ty, 0, &mut |leaf, _| gives_mask |= leaf == Type::I1);
        !gives_mask && asm::has_only_scalar_outputs(&self.module.module.asms[id].constraints)
    }

    /// Whether all lanes agree on `value` where `user` reads it.
    fn is_uniform(&self, value: Source, user: Source) -> bool {
        let (divergence, homes) = (self.divergence(), self.homes.get_or_init(|| self.source.homes()));
        !divergence.is_divergent(value)
            && !self.cfg.loops.left(homes[value], homes[user]).any(|id| divergence.is_divergent_loop(id))
    }

    fn is_used(&self, value: Source) -> bool {
        let used = self.used.get_or_init(|| {
            let mut used = EntitySet::new();
            self.source.blocks.keys().for_each(|block| self.source.for_each_use(block, |value| _ = used.insert(value)));
            used
        });
        used.contains(value)
    }

    /// New parameters of `block` that carry a value of type `ty`, as its parts.
    fn params_for(&self, block: Block, ty: Type) -> Values {
        self.off_edge(ty, &mut |ty: Ty| self.param(block, ty))
    }

    fn effect(&self, op: Op, args: &[Value]) {
        self.emit(op, Ty::VOID, args);
    }
}
