//! What is noted of a function on its way through the pipeline.

use cranelift_entity::SecondaryMap;
use gcnc_frontend::Loc;
use gcnc_frontend::divergence::{Cause, Divergence, Variance};
use gcnc_frontend::ir::{self, Body, Convention, Op, ParamFlags, Type};
use gcnc_frontend::ssa::{Block, Value};
use gcnc_machine::{Code, Function, OpFlags, Operand, RegClass, Subtarget, VReg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub name: String,
    pub loc: Loc,
    pub target: Subtarget,
    /// Its place among the program's kernels.
    pub kernel: Option<usize>,
    /// The waves that LDS and the function's attributes allow.
    pub most_waves: u32,
    /// The values and the conditional branches.
    pub items: Vec<Item>,
    pub vector: Registers,
    pub scalar: Registers,
    pub blocks: Vec<CodeBlock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub loc: Loc,
    /// None if it is uniform.
    pub reason: Option<Reason>,
}

/// The numbers are of other items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Source(&'static str),
    Operand(usize),
    Join(usize),
    LoopExit(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    pub budget: u32,
    /// At each instruction, before spilling.
    pub demand: Vec<u32>,
    /// Where each register that is live at the peak comes from, the latest first.
    pub at_peak: Vec<Loc>,
    pub spilled: Vec<Loc>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeBlock {
    pub lines: Vec<String>,
    pub successors: Vec<usize>,
}

pub type Origins = SecondaryMap<VReg, Loc>;

impl Facts {
    pub fn new(function: &ir::Function, body: &Body, target: Subtarget, most_waves: u32) -> Self {
        let (name, loc, (vector, scalar, blocks)) =
            (function.symbol.name.clone(), function.symbol.loc, Default::default());
        Self {
            name,
            loc,
            target,
            kernel: None,
            most_waves,
            items: items(function, body.clone()),
            vector,
            scalar,
            blocks,
        }
    }

    pub fn title(&self) -> String {
        format!("@{}", self.name.escape_debug())
    }

    pub fn note_demand(&mut self, function: &Function, origins: &Origins) {
        let files = [
            (&mut self.vector, RegClass::Vector, function.budget.vgprs),
            (&mut self.scalar, RegClass::Scalar, function.budget.sgprs),
        ];
        for (registers, class, budget) in files {
            let survey = gcnc_regalloc::survey(function, class);
            let at_peak = survey.at_peak.iter().map(|&vreg| origins[vreg]).collect();
            *registers = Registers {
                budget: u32::from(budget).min(if class == RegClass::Scalar {
                    self.target.register_count(class.file())
                } else {
                    u32::MAX
                }),
                demand: survey.demand,
                at_peak,
                spilled: Vec::new(),
            };
        }
    }

    pub fn note_spills(&mut self, function: &Function, spilled: &[VReg], origins: &Origins) {
        for &vreg in spilled {
            if function.registers.class(vreg) == RegClass::Scalar { &mut self.scalar } else { &mut self.vector }
                .spilled
                .push(origins[vreg]);
        }
    }

    pub fn note_code(&mut self, code: &Code) {
        for (index, insts) in code.blocks.values().enumerate() {
            let targets = insts
                .iter()
                .flat_map(|inst| &inst.operands)
                .filter_map(|it| if let Operand::Block(to) = it { Some(to.as_u32() as usize) } else { None });
            let runs_on = index + 1 < code.blocks.len()
                && insts.last().is_none_or(|last| !last.op.info().is(OpFlags::NO_FALLTHROUGH));
            let lines = insts.iter().map(|inst| inst.display(&self.target, &[]).to_string()).collect();
            self.blocks.push(CodeBlock { lines, successors: targets.chain(runs_on.then_some(index + 1)).collect() });
        }
    }
}

fn items(function: &ir::Function, mut body: Body) -> Vec<Item> {
    let (cfg, signature) = (body.canonicalize(), &function.signature);
    let is_scalar = |index: usize| {
        signature.convention == Convention::Kernel
            || signature.params[index].flags.intersects(ParamFlags::IN_REG | ParamFlags::BY_VAL)
    };
    let divergence = Divergence::new(&body, &cfg, |value| body.variance(value, is_scalar));
    let values = || {
        body.blocks
            .values()
            .flat_map(|block| block.params.iter().chain(&block.insts))
            .copied()
            .filter(|&value| body[value].ty != Type::Void)
    };
    let branches = || body.blocks.keys().filter(|&block| body.condition(block).is_some());
    let (mut of_value, mut of_branch) = (SecondaryMap::<Value, usize>::new(), SecondaryMap::<Block, usize>::new());
    let mut numbers = 0..;
    values().zip(&mut numbers).for_each(|(value, number)| of_value[value] = number);
    branches().zip(numbers).for_each(|(block, number)| of_branch[block] = number);
    let reason = |cause| match cause {
        Cause::Itself(value) => Reason::Source(source_of(&body, value)),
        Cause::Operand(value) => Reason::Operand(of_value[value]),
        Cause::Join(branch) => Reason::Join(of_branch[branch]),
        Cause::LoopExit(branch) => Reason::LoopExit(of_branch[branch]),
    };
    let values = values().map(|value| Item { loc: body[value].loc, reason: divergence.cause(value).map(reason) });
    values
        .chain(branches().map(|block| Item {
            loc: body.blocks[block].terminator.loc,
            reason: divergence.branch_cause(block).map(reason),
        }))
        .collect()
}

fn source_of(body: &Body, value: Value) -> &'static str {
    debug_assert_eq!(body.variance(value, |_| false), Variance::Divergent);
    match body[value].op {
        Op::Param => "is passed in a VGPR",
        Op::Load(_) => "is loaded from memory that may be each lane's own",
        Op::AtomicRmw(..) | Op::CmpXchg(_) => "is an atomic, whose lanes each find another value",
        Op::Call(..) => "is the result of a call",
        Op::Asm(_) => "is the result of inline assembly",
        _ => "differs from lane to lane",
    }
}
