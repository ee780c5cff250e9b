//! A function between selection and allocation.
//!
//! It has two control-flow graphs. The *lane* graph is the path that one work-item takes; vector registers are
//! live along it. The *wave* graph is what the hardware runs, through both sides of a divergent branch; scalar
//! registers are live along that.
//!
//! Most virtual registers have one definition. Those that carry a value into a join, or gather waiting lanes, are
//! written on each way in.

mod abi;
mod asm;
mod liveness;
mod mask;
mod verify;

pub use abi::*;
pub use asm::{AsmPiece, Borrowed, InlineAsm, Tie};
pub use liveness::{Liveness, Presence, Touch};
pub use mask::MaskOp;

use crate::{AsmId, Block, Inst, Opcode, Operand, RegFile, Subtarget, Tuple, VReg};
use cranelift_entity::PrimaryMap;
use gcnc_graph::Graph;
use smallvec::SmallVec;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RegClass {
    Scalar,
    Vector,
    Accum,
    /// A VGPR that is written whatever exec says, so that it can share with no lane's values.
    WholeWave,
    /// Where a spilled SGPR lives.
    ScalarSlot,
    /// Where a spilled VGPR or AGPR lives.
    VectorSlot,
}

impl RegClass {
    /// For a slot, the file whose values it holds.
    pub fn file(self) -> RegFile {
        match self {
            Self::Scalar | Self::ScalarSlot => RegFile::Scalar,
            Self::Vector | Self::WholeWave | Self::VectorSlot => RegFile::Vector,
            Self::Accum => RegFile::Accum,
        }
    }

    /// The graph along which values of this class are live.
    pub fn flow(self) -> Flow {
        match self {
            Self::Scalar | Self::WholeWave | Self::ScalarSlot => Flow::Wave,
            Self::Vector | Self::Accum | Self::VectorSlot => Flow::Lane,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Lane,
    Wave,
}

impl fmt::Display for Flow {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Lane => "lane",
            Self::Wave => "wave",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VRegData {
    pub class: RegClass,
    /// The register that the ABI or an instruction demands. Such a value is only copied from or to, close by.
    pub fixed: Option<u8>,
}

/// What chooses the first of two lane successors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// SCC as the body leaves it: all lanes go the same way.
    Scc,
    /// A lane mask, whose inactive bits may be anything.
    Lanes(Operand),
}

/// The body runs under one exec mask. The prologue sets it up and the epilogue hands it on; neither touches a
/// vector register, so no vector copy or spill can land where exec is wrong.
#[derive(Clone, Debug, Default)]
pub struct BlockData {
    pub prologue: Vec<Inst>,
    pub body: Vec<Inst>,
    pub epilogue: Vec<Inst>,
    pub lane_successors: SmallVec<[Block; 2]>,
    /// Until exec lowering turns it into instructions.
    pub condition: Option<Condition>,
    /// From exec lowering on.
    pub wave_successors: SmallVec<[Block; 2]>,
    pub loop_depth: u32,
    /// The body must not run with exec empty.
    pub needs_lanes: bool,
    /// The block heads a loop that lanes may leave at different times.
    pub heads_divergent_loop: bool,
}

impl BlockData {
    pub fn insts(&self) -> impl Iterator<Item = &Inst> {
        self.prologue.iter().chain(&self.body).chain(&self.epilogue)
    }

    pub fn sections_mut(&mut self) -> [&mut Vec<Inst>; 3] {
        [&mut self.prologue, &mut self.body, &mut self.epilogue]
    }

    pub fn inst_count(&self) -> usize {
        self.prologue.len() + self.body.len() + self.epilogue.len()
    }

    /// A guess at how often the block runs, for weighing costs: each loop around it takes 8 trips.
    pub fn frequency(&self) -> u32 {
        const TRIPS: u32 = 8;
        const DEEPEST_LOOP_COUNTED: u32 = 8;
        TRIPS.pow(self.loop_depth.min(DEEPEST_LOOP_COUNTED))
    }

    pub fn successors(&self, flow: Flow) -> &[Block] {
        match flow {
            Flow::Lane => &self.lane_successors,
            Flow::Wave => &self.wave_successors,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Function {
    pub subtarget: Subtarget,
    /// In layout order.
    pub blocks: PrimaryMap<Block, BlockData>,
    pub registers: Registers,
    pub kind: FunctionKind,
    pub frame: Frame,
    pub budget: Budget,
    pub asms: PrimaryMap<AsmId, InlineAsm>,
}

impl Function {
    pub fn graph(&self, flow: Flow) -> Graph<Block> {
        Graph::new(self.blocks.len(), |block| self.blocks[block].successors(flow).iter().copied())
    }

    /// Whether exec lowering has run and found more than one block.
    pub fn has_wave_graph(&self) -> bool {
        self.blocks.values().any(|data| !data.wave_successors.is_empty())
    }

    /// Whether it has neither a caller nor a callee, so that no convention binds its registers.
    pub fn stands_alone(&self) -> bool {
        self.kind != FunctionKind::Callable && !self.frame.has_calls
    }

    pub fn insts(&self) -> impl Iterator<Item = &Inst> {
        self.blocks.values().flat_map(BlockData::insts)
    }

    /// Keeps a statement of inline assembly, and returns the `p_asm` for it.
    pub fn add_asm(&mut self, asm: InlineAsm, defs: &[Operand], uses: &[Operand]) -> Inst {
        let mut inst = Inst::new(Opcode::p_asm, defs, uses);
        inst.operands.push(Operand::Asm(self.asms.push(asm)));
        inst
    }

    /// The statement that a `p_asm` stands for.
    #[inline]
    pub fn asm(&self, inst: &Inst) -> Option<&InlineAsm> {
        if inst.op == Opcode::p_asm
            && let Some(&Operand::Asm(id)) = inst.operands.last()
        {
            return Some(&self.asms[id]);
        }
        None
    }

    pub fn inst_count(&self) -> usize {
        self.blocks.values().map(BlockData::inst_count).sum()
    }
}

/// A function's virtual registers, and the lists of them that wide operands name.
#[derive(Clone, Debug, Default)]
pub struct Registers {
    pub vregs: PrimaryMap<VReg, VRegData>,
    pool: Vec<VReg>,
}

impl Registers {
    pub fn fresh(&mut self, class: RegClass) -> VReg {
        self.vregs.push(VRegData { class, fixed: None })
    }

    /// An operand of `len` new registers.
    pub fn fresh_operand(&mut self, class: RegClass, len: usize) -> Operand {
        self.operand_of((0..len).map(|_| VRegData { class, fixed: None }))
    }

    /// An operand of `len` new registers that will be `first` and those after it.
    pub fn fixed_operand(&mut self, class: RegClass, first: u8, len: u8) -> Operand {
        self.operand_of((0..len).map(|index| VRegData { class, fixed: Some(first + index) }))
    }

    fn operand_of(&mut self, parts: impl Iterator<Item = VRegData>) -> Operand {
        let parts: SmallVec<[VReg; 4]> = parts.map(|data| self.vregs.push(data)).collect();
        self.operand(&parts)
    }

    pub fn operand(&mut self, parts: &[VReg]) -> Operand {
        if let [single] = parts {
            return Operand::Virt(*single);
        }
        self.pool.extend_from_slice(parts);
        Operand::Tuple(Tuple::new(self.pool.len() - parts.len(), parts.len()))
    }

    /// The virtual registers that an operand names.
    #[inline]
    pub fn parts<'a>(&'a self, operand: &'a Operand) -> &'a [VReg] {
        match operand {
            Operand::Virt(vreg) => std::slice::from_ref(vreg),
            Operand::Tuple(tuple) => &self.pool[tuple.range()],
            _ => &[],
        }
    }

    /// The same, but none unless they are of `class`.
    #[inline]
    pub fn parts_in<'a>(&'a self, operand: &'a Operand, class: RegClass) -> &'a [VReg] {
        let parts = self.parts(operand);
        if parts.first().is_some_and(|&first| self.class(first) == class) { parts } else { &[] }
    }

    #[inline]
    pub fn all_parts<'a>(&'a self, operands: &'a [Operand]) -> impl Iterator<Item = VReg> {
        operands.iter().flat_map(|operand| self.parts(operand)).copied()
    }

    /// The same operand with each register mapped.
    pub fn map(&mut self, operand: Operand, map: impl FnMut(VReg) -> VReg) -> Operand {
        let parts: SmallVec<[VReg; 8]> = self.parts(&operand).iter().copied().map(map).collect();
        if parts[..] == *self.parts(&operand) { operand } else { self.operand(&parts) }
    }

    #[inline]
    pub fn class(&self, vreg: VReg) -> RegClass {
        self.vregs[vreg].class
    }

    pub fn pool(&self) -> &[VReg] {
        &self.pool
    }
}

impl Inst {
    /// A copy of one dword, from a register of any class or an immediate.
    pub fn copy(to: VReg, from: Operand) -> Self {
        Self::new(Opcode::p_copy, &[Operand::Virt(to)], &[from])
    }

    /// The destination and source of a copy into a virtual register.
    #[inline]
    pub fn as_copy(&self) -> Option<(VReg, Operand)> {
        match (self.op, &self.operands[..]) {
            (Opcode::p_copy, &[Operand::Virt(to), from]) => Some((to, from)),
            _ => None,
        }
    }
}
