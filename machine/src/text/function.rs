//! A function with virtual registers, as text.

use super::instruction;
use super::listing::{BlockLines, Listing, TextError, write_fields, write_setting, write_target};
use super::operand::{self, OperandReader, UNNAMED};
use super::value;
use crate::{Block, BlockData, Budget, Condition, Frame, Function, FunctionKind, Inst, RegFile, VReg};
use cranelift_entity::{EntitySet, PrimaryMap};
use smallvec::SmallVec;
use std::fmt;

const PROLOGUE: char = '<';
const EPILOGUE: char = '>';
const BRANCH: &str = "branch on";

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { subtarget, blocks, registers, kind, frame, budget, asms } = self;
        write_target(f, subtarget)?;
        write_setting(f, "kind", kind)?;
        write_setting(f, "budget", budget)?;
        if *frame != Frame::default() {
            write_fields(f, "frame", frame)?;
        }
        for asm in asms.values() {
            write_fields(f, "asm", asm)?;
        }
        let unused: Vec<_> = self.unused_registers().map(|vreg| registers.name(vreg).to_string()).collect();
        if !unused.is_empty() {
            writeln!(f, "unused {}", unused.join(" "))?;
        }
        for (block, data) in blocks.iter() {
            write!(f, "{block}:")?;
            self.write_block(data, f)?;
        }
        Ok(())
    }
}

impl Function {
    /// One instruction in the general form.
    pub fn display_inst(&self, inst: &Inst) -> String {
        instruction::print_general(inst, &self.registers)
    }

    /// The registers that no instruction names, where a reader could not tell what they are, or that they exist.
    fn unused_registers(&self) -> impl Iterator<Item = VReg> {
        let mut used = EntitySet::new();
        used.extend(self.insts().flat_map(|inst| self.registers.all_parts(&inst.operands)));
        let vregs = &self.registers.vregs;
        let last = vregs.keys().next_back();
        vregs.keys().filter(move |&vreg| !used.contains(vreg) && (vregs[vreg] != UNNAMED || Some(vreg) == last))
    }

    fn write_block(&self, data: &BlockData, f: &mut fmt::Formatter) -> fmt::Result {
        let BlockData {
            prologue,
            body,
            epilogue,
            lane_successors,
            condition,
            wave_successors,
            loop_depth,
            needs_lanes,
            heads_divergent_loop,
        } = data;
        for (graph, successors) in [("lanes", lane_successors), ("wave", wave_successors)] {
            if !successors.is_empty() {
                write!(f, " {graph}={}", successors.iter().map(Block::to_string).collect::<Vec<_>>().join(","))?;
            }
        }
        if *loop_depth > 0 {
            write!(f, " depth={loop_depth}")?;
        }
        if *needs_lanes {
            write!(f, " needs_lanes")?;
        }
        if *heads_divergent_loop {
            write!(f, " heads_divergent_loop")?;
        }
        writeln!(f)?;

        for (mark, section) in [(PROLOGUE, prologue), (' ', body), (EPILOGUE, epilogue)] {
            for inst in section {
                writeln!(f, "  {mark} {}", self.display_inst(inst))?;
            }
        }
        match *condition {
            Some(Condition::Scc) => writeln!(f, "    {BRANCH} scc"),
            Some(Condition::Lanes(mask)) => writeln!(f, "    {BRANCH} {}", operand::print(mask, &self.registers)),
            None => Ok(()),
        }
    }

    /// Without a `kind` it is an entry point, and without a `budget` it may use every register. It is not verified.
    pub fn parse(listing: &mut Listing) -> Result<Self, TextError> {
        let subtarget = listing.target()?;
        let entry_point = FunctionKind::Entry { wave_offset: None, flat_scratch_init: None };
        let count = |file| subtarget.register_count(file) as u16;
        let whole_files = Budget { sgprs: count(RegFile::Scalar), vgprs: count(RegFile::Vector) };
        let kind = listing.setting("kind")?.unwrap_or(entry_point);
        let budget = listing.setting("budget")?.unwrap_or(whole_files);
        let frame = listing.fields("frame")?.unwrap_or_default();
        let mut asms = PrimaryMap::new();
        while let Some(asm) = listing.fields("asm")? {
            asms.push(asm);
        }

        let mut reader = OperandReader::new(listing.blocks.len());
        if let Some(line) = listing.take("unused") {
            for name in line.text.split_whitespace() {
                line.read(|_| reader.vreg(name))?;
            }
        }
        let blocks = listing.blocks.iter().map(|lines| parse_block(lines, &mut reader)).collect::<Result<_, _>>()?;
        Ok(Self { subtarget, blocks, registers: reader.registers, kind, frame, budget, asms })
    }
}

fn parse_block(lines: &BlockLines, reader: &mut OperandReader) -> Result<BlockData, TextError> {
    let mut data = BlockData::default();
    for word in lines.header.text.split_whitespace() {
        lines.header.read(|_| parse_property(word, &mut data, reader))?;
    }
    for line in &lines.lines {
        line.read(|text| parse_line(text, &mut data, reader))?;
    }
    Ok(data)
}

fn parse_property(word: &str, data: &mut BlockData, reader: &OperandReader) -> Result<(), String> {
    let blocks = |list: &str| list.split(',').map(|name| reader.block(name)).collect::<Result<SmallVec<_>, _>>();
    match word.split_once('=') {
        Some(("lanes", list)) => data.lane_successors = blocks(list)?,
        Some(("wave", list)) => data.wave_successors = blocks(list)?,
        Some(("depth", number)) => data.loop_depth = value::parse(number)?,
        None if word == "needs_lanes" => data.needs_lanes = true,
        None if word == "heads_divergent_loop" => data.heads_divergent_loop = true,
        _ => return Err(format!("{word:?} is no property of a block")),
    }
    Ok(())
}

fn parse_line(text: &str, data: &mut BlockData, reader: &mut OperandReader) -> Result<(), String> {
    if data.condition.is_some() {
        return Err(format!("`{BRANCH}` must end its block"));
    }
    if let Some(subject) = text.strip_prefix(BRANCH) {
        let is_uniform = subject.trim() == "scc";
        data.condition = Some(if is_uniform { Condition::Scc } else { Condition::Lanes(reader.operand(subject)?) });
    } else if let Some(inst) = text.strip_prefix(EPILOGUE) {
        data.epilogue.push(instruction::parse_general(inst, reader)?);
    } else if !data.epilogue.is_empty() {
        return Err("the epilogue must come last".into());
    } else if let Some(inst) = text.strip_prefix(PROLOGUE) {
        if !data.body.is_empty() {
            return Err("the prologue must come first".into());
        }
        data.prologue.push(instruction::parse_general(inst, reader)?);
    } else {
        data.body.push(instruction::parse_general(text, reader)?);
    }
    Ok(())
}
