//! From the legal dialect to machine instructions: SALU or VALU, as each value has been assigned.
//!
//! A value is a list of dword operands, so taking values apart and putting them together costs nothing here.

mod abi;
mod asm;
mod atomics;
mod boolean;
mod edges;
mod entry;
mod matrix;
mod memory;
mod modes;
mod operands;
mod scalar;
mod vector;

pub use atomics::{atomic_opcode, buffer_atomic_opcode};
pub use memory::SCALAR_BUFFER_LOADS;
pub use scalar::scalar_pack;

use crate::assign::WholeWave;
use crate::legal::{Body, Op, Ty};
use crate::legalize::ShaderInputs;
use crate::{Assigned, ModuleInfo};
use boolean::MaskBits;
use cranelift_entity::{EntitySet, PrimaryMap, SecondaryMap};
use gcnc_frontend::ir::FuncId;
use gcnc_frontend::ssa::{self, Value};
use gcnc_frontend::{Loc, Result};
use gcnc_graph::side_table;
use gcnc_machine::{
    Block, BlockData, Budget, Function, FunctionKind, Implicit, Inst, LaunchSgprs, Opcode, Operand, RegClass,
    Registers, SourceLoc, Subtarget, VReg,
};
use operands::Copies;
use smallvec::SmallVec;

/// One operand for each dword; `Off` is undefined.
type Words = SmallVec<[Operand; 4]>;

/// What a kernel's descriptor must know of a function.
#[derive(Clone, Copy, Debug, Default)]
pub struct Launch {
    pub sgprs: LaunchSgprs,
    pub moves_stack: bool,
    pub outgoing_bytes: u32,
    pub(crate) shader: ShaderInputs,
}

/// The machine blocks that a block has become.
#[derive(Clone, Copy)]
struct Span {
    first: Block,
    last: Block,
    /// The registers before this one were made in earlier blocks.
    first_register: VReg,
}

struct Selector<'a> {
    source: &'a Assigned,
    body: &'a Body,
    target: Subtarget,
    optimize: bool,
    whole_wave: WholeWave,
    uses: SecondaryMap<Value, u32>,
    /// The booleans that something reads as a lane mask, and those that something reads in SCC.
    read_as_mask: EntitySet<Value>,
    read_in_scc: EntitySet<Value>,
    function: Function,

    /// Each value's dwords, as a range of `pool`.
    ranges: SecondaryMap<Value, (u32, u32)>,
    pool: Vec<Operand>,
    mask_bits: SecondaryMap<Value, MaskBits>,
    /// For each block parameter, the registers that its arguments are copied to.
    carriers: SecondaryMap<Value, Option<Operand>>,
    copies: Copies,
    rebased: Vec<memory::Rebased>,
    spans: Vec<Span>,
    return_address: Words,
    /// The vector inputs, in their fixed registers, until exec is as the function starts with.
    unread_inputs: Vec<(Value, Operand)>,

    source_block: ssa::Block,
    block: Block,
    /// Of the value or terminator that is being selected.
    loc: Loc,
    /// Changes whenever exec may.
    exec_epoch: u32,
    m0: Option<Operand>,
    /// The boolean that SCC holds.
    scc: Option<Value>,
    /// In whole-wave mode, the exec to go back to.
    outer_exec: Option<Operand>,
    /// Of new vector registers.
    vector_class: RegClass,
}

/// `origins`, if given, gets the place in the source that each register stands for.
pub fn select(
    module: &ModuleInfo,
    id: FuncId,
    source: &Assigned,
    origins: Option<&mut SecondaryMap<VReg, Loc>>,
) -> Result<(Function, Launch)> {
    let (body, target) = (&source.legal.body, module.settings.target);
    let function = Function {
        subtarget: target,
        blocks: PrimaryMap::with_capacity(body.blocks.len()),
        registers: Registers::default(),
        kind: FunctionKind::Callable,
        frame: source.legal.frame.clone(),
        budget: Budget { sgprs: 0, vgprs: 0 },
        asms: PrimaryMap::new(),
    };
    let mut selector = Selector {
        source,
        body,
        target,
        optimize: module.settings.optimize,
        whole_wave: source.whole_wave()?,
        uses: source.use_counts(),
        read_as_mask: EntitySet::new(),
        read_in_scc: EntitySet::new(),
        block: function.blocks.next_key(),
        function,
        ranges: side_table(body.values.len()),
        pool: Vec::with_capacity(body.values.len()),
        mask_bits: SecondaryMap::new(),
        carriers: SecondaryMap::new(),
        copies: Copies::default(),
        rebased: Vec::new(),
        spans: Vec::with_capacity(body.blocks.len()),
        return_address: Words::new(),
        unread_inputs: Vec::new(),
        loc: module.source(id).symbol.loc,
        exec_epoch: 0,
        m0: None,
        source_block: ssa::Block::ENTRY,
        scc: None,
        outer_exec: None,
        vector_class: RegClass::Vector,
    };
    let sgprs = selector.set_entry_up(module, id)?;
    selector.run(sgprs);
    origins.into_iter().for_each(|origins| selector.trace_origins(origins));
    let mut function = selector.function;
    function.budget =
        module.budget(id, function.kind == FunctionKind::Callable || sgprs.contains(LaunchSgprs::FLAT_SCRATCH_INIT));
    let frame = &function.frame;
    let launch =
        Launch { sgprs, moves_stack: frame.is_dynamic, outgoing_bytes: frame.outgoing, shader: source.legal.shader };
    Ok((function, launch))
}

impl Selector<'_> {
    fn run(&mut self, launch_sgprs: LaunchSgprs) {
        let (body, loops) = (self.body, &self.source.cfg.loops);
        self.find_boolean_readers();
        for (block, data) in body.blocks.iter() {
            (self.source_block, self.exec_epoch) = (block, self.exec_epoch + 1);
            let first = self.start_block(loops.depth(block));
            self.spans.push(Span { first, last: first, first_register: self.function.registers.vregs.next_key() });
            self.current().heads_divergent_loop =
                loops.headed_by(block).is_some_and(|id| self.source.divergence.is_divergent_loop(id));
            self.current().body.reserve(data.insts.len() * 5 / 4 + 2 * data.params.len() + 4);
            if block == ssa::Block::ENTRY {
                self.receive_inputs(launch_sgprs);
            }
            for &param in &data.params {
                self.loc = body[param].loc;
                self.receive_param(param);
            }
            for &inst in data.insts.iter().filter(|&&inst| !matches!(body[inst].op, Op::Input(_))) {
                self.loc = body[inst].loc;
                self.instruction_in_its_mode(inst);
            }
            self.loc = data.terminator.loc;
            self.leave_whole_wave();
            self.leave(&data.terminator);
            self.spans.last_mut().expect("it has just been pushed").last = self.block;
        }
        for (span, data) in self.spans.iter().zip(body.blocks.values()) {
            let first_of = |target: ssa::Block| self.spans[target.as_u32() as usize].first;
            self.function.blocks[span.last].lane_successors = data.terminator.targets().map(first_of).collect();
        }
    }

    fn instruction(&mut self, inst: Value) {
        let (node, args) = (&self.body[inst], self.body.args(inst));
        match node.op {
            Op::Param | Op::Undef | Op::Const(_) | Op::Absent | Op::Input(_) | Op::Freeze => {
                unreachable!("it is no instruction")
            }
            Op::Compose => self.define(inst, &args.iter().map(|&arg| self.word(arg)).collect::<Words>()),
            Op::Extract(index) => self.define(inst, &[self.dword(args[0], index.into())]),
            Op::Alu(op) if node.ty == Ty::Bool => self.logic(inst, op, args[0], args[1]),
            Op::Alu(op) if self.source.is_vector(inst) => self.vector_alu(inst, op, args),
            Op::Alu(op) => self.scalar_alu(inst, op, args),
            Op::Cmp(predicate) => self.compare(inst, predicate, args[0], args[1]),
            Op::Select => self.choice(inst, args[0], args[1], args[2]),
            Op::Machine(op, mods, nature) => self.machine(inst, op, mods, nature),
            // The mask follows the first result.
            Op::Flag => {
                let (_, end) = self.ranges[args[0]];
                self.ranges[inst] = (end, end + self.target.mask_dwords() as u32);
            }
            Op::Load(mem) => self.load(inst, mem),
            Op::Store(mem) => self.store(inst, mem),
            Op::Atomic(op, mem) => self.atomic(inst, op, mem),
            Op::Symbol(..) | Op::FrameAddress(_) | Op::Read(_) | Op::Write(_) => self.special(inst),
            Op::Ballot => self.ballot(inst, args[0]),
            Op::LaneBit => self.lane_bit(inst, args[0]),
            Op::PreferScalar if !self.source.is_vector(inst) => {
                let words: Words = self.words(args[0]).into_iter().map(|word| self.as_scalar(word)).collect();
                self.define(inst, &words);
            }
            Op::PreferScalar => self.ranges_of(inst, args[0]),
            Op::PerLane if node.ty == Ty::Bool => self.gather_lanes(inst, args[0]),
            Op::WholeWave if node.ty == Ty::Bool || !self.source.is_vector(inst) => self.ranges_of(inst, args[0]),
            Op::PerLane | Op::WholeWave => {
                let words: Words = self.words(args[0]).into_iter().map(|word| self.per_lane(word)).collect();
                self.define(inst, &words);
            }
            Op::SetExec { change, .. } => self.set_exec(inst, change),
            Op::SetInactive => self.set_inactive(inst, args[0], args[1]),
            Op::Call(site) => self.call(inst, &self.source.legal.calls[site]),
            Op::Asm(id) => self.inline_asm(inst, &self.source.legal.asms[id]),
        }
    }

    /// A later value that only renames a register is the better guide, as merged loads serve several.
    fn trace_origins(&self, origins: &mut SecondaryMap<VReg, Loc>) {
        for &value in self.body.blocks.values().flat_map(|block| block.params.iter().chain(&block.insts)) {
            let ((start, end), node) = (self.ranges[value], &self.body[value]);
            let carried = self.carriers[value].map_or_else(Words::new, |carrier| self.words_of(carrier));
            for word in self.pool[start as usize..end as usize].iter().chain(&carried) {
                if let (&Operand::Virt(vreg), false) = (word, node.op == Op::Compose || node.loc == Loc::NOWHERE) {
                    origins[vreg] = node.loc;
                }
            }
        }
    }

    fn current(&mut self) -> &mut BlockData {
        &mut self.function.blocks[self.block]
    }

    fn start_block(&mut self, loop_depth: u32) -> Block {
        self.block = self.function.blocks.push(BlockData { loop_depth, ..BlockData::default() });
        (self.scc, self.m0) = (None, None);
        self.block
    }

    /// The last machine block of a block that is done.
    fn end_of(&mut self, block: ssa::Block) -> &mut BlockData {
        &mut self.function.blocks[self.spans[block.as_u32() as usize].last]
    }

    /// Every instruction of a body is added here, and stamped with the place of what is being selected.
    fn push(&mut self, mut inst: Inst) {
        inst.loc = SourceLoc::new(self.loc.bits());
        if inst.op.info().writes.contains(Implicit::SCC) {
            self.scc = None;
        }
        if matches!(inst.op, Opcode::p_call | Opcode::p_asm) {
            self.m0 = None;
        }
        self.current().body.push(inst);
    }

    fn emit(&mut self, op: Opcode, defs: &[Operand], uses: &[Operand]) {
        self.push(Inst::new(op, defs, uses));
    }

    fn define(&mut self, value: Value, words: &[Operand]) {
        let start = self.pool.len() as u32;
        self.pool.extend_from_slice(words);
        self.ranges[value] = (start, self.pool.len() as u32);
    }

    /// Gives a value the registers of an operand.
    fn define_as(&mut self, value: Value, operand: Operand) {
        let start = self.pool.len() as u32;
        self.pool.extend(self.function.registers.parts(&operand).iter().map(|&part| Operand::Virt(part)));
        self.ranges[value] = (start, self.pool.len() as u32);
    }

    fn ranges_of(&mut self, value: Value, same: Value) {
        self.define(value, &self.words(same));
    }

    /// New registers for a value.
    fn result(&mut self, value: Value, class: RegClass) -> Operand {
        let operand = self.function.registers.fresh_operand(class, self.dword_count(value));
        self.define_as(value, operand);
        operand
    }

    fn dword_count(&self, value: Value) -> usize {
        if self.body[value].ty == Ty::Bool { self.target.mask_dwords() } else { self.body[value].ty.dwords() }
    }

    fn dword(&self, value: Value, index: usize) -> Operand {
        match self.body[value].op {
            Op::Const(bits) if self.body[value].ty == Ty::Bool => Operand::Imm((bits as u32).wrapping_neg()),
            Op::Const(bits) => Operand::Imm((bits >> (32 * index)) as u32),
            Op::Undef => Operand::Off,
            _ => self.pool[self.ranges[value].0 as usize + index],
        }
    }

    fn word(&self, value: Value) -> Operand {
        self.dword(value, 0)
    }

    /// None for an operand that is left out.
    fn words(&self, value: Value) -> Words {
        let count = if self.body[value].op == Op::Absent { 0 } else { self.dword_count(value) };
        (0..count).map(|index| self.dword(value, index)).collect()
    }

    fn words_of(&self, operand: Operand) -> Words {
        self.function.registers.parts(&operand).iter().map(|&part| Operand::Virt(part)).collect()
    }
}
