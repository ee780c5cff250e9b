//! Takes notes on a function on its way through the pipeline, if an explanation has been asked for.

use super::Explanation;
use super::facts::{CodeBlock, CodeLine, Facts, Registers};
use super::items::items;
use crate::Inspection;
use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_frontend::ir::{Body, FuncId};
use gcnc_frontend::{Loc, Locations};
use gcnc_isel::ModuleInfo;
use gcnc_machine::{Code, Function, Inst, OpFlags, Operand, RegClass, RegFile, SourceLoc, VReg};

/// How many of the calls that an instruction was inlined through are named.
const CALLERS: usize = 8;

/// The place in the source that each virtual register stands for.
pub type Origins = SecondaryMap<VReg, Loc>;

pub struct Notes<'a> {
    /// None if nobody has asked.
    facts: Option<Facts>,
    origins: Origins,
    locations: &'a Locations,
}

impl<'a> Notes<'a> {
    pub fn new(inspection: &Inspection, module: &ModuleInfo<'a>, id: FuncId, body: &Body) -> Self {
        let function = module.source(id);
        let locations = module.locations();
        let facts = inspection.explain.then(|| Facts {
            name: function.symbol.name.clone(),
            loc: function.symbol.loc,
            target: module.target(id),
            kernel: None,
            most_waves: module.most_waves(id),
            items: items(function, body.clone(), locations),
            vector: Registers::default(),
            scalar: Registers::default(),
            blocks: Vec::new(),
        });
        Self { facts, origins: Origins::new(), locations }
    }

    /// For selection to fill in.
    pub fn origins(&mut self) -> Option<&mut Origins> {
        self.facts.is_some().then_some(&mut self.origins)
    }

    pub fn before_allocation(&mut self, function: &Function) {
        let Some(facts) = &mut self.facts else { return };
        for origin in self.origins.values_mut() {
            *origin = self.locations.in_text(*origin);
        }
        let survey = |class: RegClass, budget: u32| {
            let survey = gcnc_regalloc::survey(function, class);
            let at_peak = survey.at_peak.iter().map(|&vreg| self.origins[vreg]).collect();
            Registers { budget, demand: survey.demand, at_peak, spilled: Vec::new() }
        };
        let sgprs = u32::from(function.budget.sgprs).min(facts.target.register_count(RegFile::Scalar));
        facts.vector = survey(RegClass::Vector, function.budget.vgprs.into());
        facts.scalar = survey(RegClass::Scalar, sgprs);
    }

    pub fn after_allocation(&mut self, function: &Function, spilled: &[VReg]) {
        let Some(facts) = &mut self.facts else { return };
        for &vreg in spilled {
            let is_scalar = function.registers.class(vreg) == RegClass::Scalar;
            let registers = if is_scalar { &mut facts.scalar } else { &mut facts.vector };
            registers.spilled.push(self.origins[vreg]);
        }
    }

    pub fn finish(self, code: &mut Code, explanation: &mut Explanation) {
        let Some(mut facts) = self.facts else { return };
        code.inherit_locations(SourceLoc::new(facts.loc.bits()));
        for (block, insts) in code.blocks.iter() {
            let lines = insts.iter().map(|inst| line(inst, &facts, self.locations)).collect();
            let mut successors: Vec<usize> = insts.iter().filter_map(named_block).collect();
            let runs_on = insts.last().is_none_or(|last| !last.op.info().is(OpFlags::NO_FALLTHROUGH));
            if runs_on && block.index() + 1 < code.blocks.len() {
                successors.push(block.index() + 1);
            }
            facts.blocks.push(CodeBlock { lines, successors });
        }
        explanation.functions.push(facts);
    }
}

fn line(inst: &Inst, facts: &Facts, locations: &Locations) -> CodeLine {
    let loc = Loc::from_bits(inst.loc.bits());
    let places = locations.source_chain(loc).take(1 + CALLERS);
    CodeLine {
        text: inst.display(&facts.target, &[]).to_string(),
        own: locations.in_text(loc),
        outermost: locations.text_chain(loc).pop().unwrap_or(loc),
        sources: places.map(|place| locations.file_and_line(place)).collect(),
    }
}

/// The target of a branch, or of the long jump whose address this takes.
fn named_block(inst: &Inst) -> Option<usize> {
    inst.operands.iter().find_map(|operand| match operand {
        Operand::Block(target) => Some(target.index()),
        _ => None,
    })
}
