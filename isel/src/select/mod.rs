//! From the legal dialect to machine instructions: SALU or VALU, as each value has been assigned.
//!
//! A value is a list of dword operands, so taking values apart and putting them together costs nothing here.

mod abi;
mod address;
mod asm;
mod boolean;
mod copies;
mod edges;
mod entry;
mod machine;
mod matrix;
mod memory;
mod modes;
mod operands;
mod permute;
mod scalar;
mod scalar_float;
mod values;
mod vector;
mod waterfall;

use crate::assign::WholeWave;
use crate::legal::{Body, Op, Ty, Value};
use crate::module::Launch;
use crate::{Assigned, ModuleInfo};
use cranelift_entity::{EntitySet, PrimaryMap, SecondaryMap};
use gcnc_frontend::ir::FuncId;
use gcnc_frontend::{Loc, Result, ssa};
use gcnc_graph::side_table;
use gcnc_machine::{
    Block, BlockData, Function, FunctionKind, Implicit, Inst, LaunchSgprs, Opcode, Operand, Os, RegClass, Registers,
    SourceLoc, Subtarget, VReg,
};
use smallvec::SmallVec;

/// One operand for each dword; `Off` is undefined.
type Words = SmallVec<[Operand; 4]>;
/// The dwords of each source of an instruction.
type Sources = SmallVec<[Words; 4]>;

fn one(word: Operand) -> Words {
    Words::from_slice(&[word])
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
    os: Os,
    optimize: bool,
    whole_wave: WholeWave,
    uses: SecondaryMap<Value, u32>,
    /// The booleans that something reads as a lane mask.
    read_as_mask: EntitySet<Value>,
    /// The booleans that something reads in SCC.
    read_in_scc: EntitySet<Value>,
    function: Function,

    // What has been selected so far.
    /// Each value's dwords, as a run of `pool`.
    runs: SecondaryMap<Value, values::Run>,
    pool: Vec<Operand>,
    mask_bits: SecondaryMap<Value, boolean::MaskBits>,
    /// For each block parameter, the registers that its arguments are copied to.
    carriers: SecondaryMap<Value, Option<Operand>>,
    copies: copies::Copies,
    rebased: Vec<address::Rebased>,
    spans: PrimaryMap<ssa::Block, Span>,
    return_address: Words,
    /// The vector inputs, in their fixed registers, until exec is as the function starts with.
    unread_inputs: Vec<(Value, Operand)>,

    // The state at the next instruction.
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
    let mut selector = Selector::new(module, id, source)?;
    let sgprs = selector.set_entry_up(module, id)?;
    selector.find_boolean_readers();
    for block in source.legal.body.blocks.keys() {
        selector.select_block(block, sgprs);
    }
    selector.connect_blocks();
    if let Some(origins) = origins {
        selector.trace_origins(origins);
    }

    let preloaded_dwords = selector.preloaded_dwords();
    let mut function = selector.function;
    if function.kind != FunctionKind::Callable && !sgprs.contains(LaunchSgprs::FLAT_SCRATCH_INIT) {
        // The SGPRs of flat scratch are free after all.
        function.budget = module.budget(id, false);
    }
    let frame = &function.frame;
    let launch = Launch {
        sgprs,
        preloaded_dwords,
        moves_stack: frame.is_dynamic,
        outgoing_bytes: frame.outgoing,
        shader: source.legal.shader,
    };
    Ok((function, launch))
}

/// About how many machine instructions a block becomes: a quarter more, two copies for each parameter, and a branch.
fn expected_length(block: &ssa::BlockData<Value>) -> usize {
    block.insts.len() * 5 / 4 + 2 * block.params.len() + 4
}

impl<'a> Selector<'a> {
    fn new(module: &ModuleInfo, id: FuncId, source: &'a Assigned) -> Result<Self> {
        let body = &source.legal.body;
        let target = module.target(id);
        let function = Function {
            subtarget: target,
            blocks: PrimaryMap::with_capacity(body.blocks.len()),
            registers: Registers::default(),
            kind: FunctionKind::Callable,
            frame: source.legal.frame.clone(),
            budget: module.budget(id, true),
            asms: PrimaryMap::new(),
        };
        Ok(Self {
            source,
            body,
            target,
            os: module.settings.triple.os,
            optimize: module.settings.optimize,
            whole_wave: source.whole_wave()?,
            uses: source.use_counts(),
            read_as_mask: EntitySet::new(),
            read_in_scc: EntitySet::new(),
            block: function.blocks.next_key(),
            function,
            runs: side_table(body.values.len()),
            pool: Vec::with_capacity(body.values.len()),
            mask_bits: SecondaryMap::new(),
            carriers: SecondaryMap::new(),
            copies: copies::Copies::default(),
            rebased: Vec::new(),
            spans: PrimaryMap::with_capacity(body.blocks.len()),
            return_address: Words::new(),
            unread_inputs: Vec::new(),
            source_block: ssa::Block::ENTRY,
            loc: module.source(id).symbol.loc,
            exec_epoch: 0,
            m0: None,
            scc: None,
            outer_exec: None,
            vector_class: RegClass::Vector,
        })
    }

    fn select_block(&mut self, block: ssa::Block, launch_sgprs: LaunchSgprs) {
        let body = self.body;
        let data = &body.blocks[block];
        let loops = &self.source.cfg.loops;
        self.source_block = block;
        self.exec_epoch += 1;
        let first = self.start_block(loops.depth(block));
        self.spans.push(Span { first, last: first, first_register: self.function.registers.vregs.next_key() });
        self.current().heads_divergent_loop =
            loops.headed_by(block).is_some_and(|id| self.source.divergence.is_divergent_loop(id));
        self.current().body.reserve(expected_length(data));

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
        self.spans[block].last = self.block;
    }

    fn connect_blocks(&mut self) {
        for (block, data) in self.body.blocks.iter() {
            let successors = data.terminator.targets().map(|target| self.spans[target].first).collect();
            self.end_of(block).lane_successors = successors;
        }
    }

    fn instruction(&mut self, inst: Value) {
        let args = self.body.args(inst);
        let is_boolean = self.body[inst].ty == Ty::Bool;
        let is_vector = self.source.is_vector(inst);
        match self.body[inst].op {
            Op::Param | Op::Undef | Op::Const(_) | Op::Absent | Op::Input(_) | Op::Freeze => {
                unreachable!("it is no instruction")
            }
            Op::Compose => self.define(inst, &self.first_words(args)),
            Op::Extract(index) => self.define(inst, &[self.dword(args[0], index.into())]),

            Op::Alu(op) if is_boolean => self.logic(inst, op, args[0], args[1]),
            Op::Alu(op) if is_vector => self.vector_alu(inst, op, args),
            Op::Alu(op) => self.scalar_alu(inst, op, args),
            Op::Cmp(predicate) => self.compare(inst, predicate, args[0], args[1]),
            Op::Select => self.choice(inst, args[0], args[1], args[2]),
            Op::Machine(op, mods, nature) => self.machine(inst, op, mods, nature),
            Op::Flag => self.define_as_mask_of(inst, args[0]),

            Op::Load(mem) if is_vector => self.load(inst, mem),
            Op::Load(mem) => self.scalar_load(inst, mem),
            Op::Store(mem) => self.store(inst, mem),
            Op::Atomic(op, mem) => self.atomic(inst, op, mem),
            Op::Symbol(symbol, reach) => self.symbol_address(inst, symbol, reach),
            Op::FrameAddress(register) => self.frame_address(inst, register),
            Op::Read(register) => self.read_register(inst, register),
            Op::Write(register) => self.write_register(register, args[0]),

            Op::Ballot => self.ballot(inst, args[0]),
            Op::PreferScalar if is_vector => self.rename(inst, args[0]),
            Op::PreferScalar | Op::LaneBit => self.define_each(inst, args[0], Self::as_scalar),
            Op::PerLane if is_boolean => self.gather_lanes(inst, args[0]),
            Op::WholeWave if is_boolean || !is_vector => self.rename(inst, args[0]),
            Op::PerLane | Op::WholeWave => self.define_each(inst, args[0], Self::per_lane),
            Op::SetExec { change, .. } => self.set_exec(inst, change),
            Op::SetInactive => self.set_inactive(inst, args[0], args[1]),

            Op::Call(site) => self.call(inst, &self.source.legal.calls[site]),
            Op::Asm(id) => self.inline_asm(inst, &self.source.legal.asms[id]),
        }
    }

    fn current(&mut self) -> &mut BlockData {
        &mut self.function.blocks[self.block]
    }

    /// Says that the current block must be skipped when no lane is active.
    fn needs_lanes(&mut self) {
        self.current().needs_lanes = true;
    }

    fn start_block(&mut self, loop_depth: u32) -> Block {
        self.block = self.function.blocks.push(BlockData { loop_depth, ..BlockData::default() });
        self.scc = None;
        self.m0 = None;
        self.block
    }

    /// Goes on in a new block that follows the current one.
    fn continue_in_new_block(&mut self, loop_depth: u32) -> Block {
        let previous = self.block;
        let next = self.start_block(loop_depth);
        self.function.blocks[previous].lane_successors.push(next);
        next
    }

    /// The last machine block of a block that is done.
    fn end_of(&mut self, block: ssa::Block) -> &mut BlockData {
        &mut self.function.blocks[self.spans[block].last]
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
}
