//! Gets dwords into registers of a class, and reuses the copies that it has made.

use super::{Selector, Words};
use gcnc_frontend::ssa;
use gcnc_machine::{Block, Opcode, Operand, Phys, RegClass, RegFile, VReg};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// For how many instructions a copy is kept for reuse. Longer saves moves, and holds a register meanwhile.
const REUSE_DISTANCE: usize = 48;

#[derive(Default)]
pub struct Copies {
    constants: FxHashMap<Words, ScalarConstant>,
    recent: FxHashMap<(Operand, RegClass), RecentCopy>,
}

/// SGPRs that hold dwords of which some or all are constant.
#[derive(Clone, Copy)]
struct ScalarConstant {
    registers: Operand,
    home: ssa::Block,
}

#[derive(Clone, Copy)]
struct RecentCopy {
    register: VReg,
    block: Block,
    /// The position in the block of its latest use.
    position: usize,
}

pub fn class_for(file: RegFile) -> RegClass {
    match file {
        RegFile::Scalar => RegClass::Scalar,
        RegFile::Vector => RegClass::Vector,
        RegFile::Accum => RegClass::Accum,
    }
}

impl Selector<'_> {
    pub fn class_of(&self, word: Operand) -> Option<RegClass> {
        if let Operand::Virt(vreg) = word { Some(self.function.registers.class(vreg)) } else { None }
    }

    pub fn is_in_vgpr(&self, word: Operand) -> bool {
        self.class_of(word).is_some_and(|class| class != RegClass::Scalar)
    }

    pub fn has_vgprs(&self, words: &[Operand]) -> bool {
        words.iter().any(|&word| self.is_in_vgpr(word))
    }

    pub fn fresh(&mut self, class: RegClass) -> Operand {
        Operand::Virt(self.function.registers.fresh(class))
    }

    /// New registers that the allocator must put just there.
    pub fn fixed(&mut self, registers: Phys) -> Operand {
        self.function.registers.fixed_operand(class_for(registers.file), registers.first, registers.len)
    }

    /// From a VGPR to an SGPR, it copies the first active lane.
    fn copy(&mut self, to: VReg, from: Operand) {
        let defs = [Operand::Virt(to)];
        if from == Operand::Off {
            self.emit(Opcode::p_undef, &defs, &[]);
        } else if self.function.registers.class(to) == RegClass::Scalar && self.is_in_vgpr(from) {
            self.needs_lanes();
            self.emit(Opcode::v_readfirstlane_b32, &defs, &[from]);
        } else {
            self.emit(Opcode::p_copy, &defs, &[from]);
        }
    }

    pub fn copy_all(&mut self, to: Operand, from: &[Operand]) {
        for (index, &word) in from.iter().enumerate() {
            self.copy(self.function.registers.parts(&to)[index], word);
        }
    }

    /// Always a new register.
    pub fn copied(&mut self, word: Operand, class: RegClass) -> VReg {
        let vreg = self.function.registers.fresh(class);
        self.copy(vreg, word);
        vreg
    }

    pub fn recent_copy(&self, word: Operand, class: RegClass) -> Option<VReg> {
        let copy = self.copies.recent.get(&(word, class)).filter(|copy| copy.block == self.block)?;
        let distance = self.function.blocks[self.block].body.len() - copy.position;
        (distance < REUSE_DISTANCE).then_some(copy.register)
    }

    fn in_class(&mut self, word: Operand, class: RegClass) -> VReg {
        match word {
            Operand::Virt(vreg) if self.function.registers.class(vreg) == class => vreg,
            Operand::Off | Operand::Phys(_) => self.copied(word, class),
            _ => {
                let register = self.recent_copy(word, class).unwrap_or_else(|| self.copied(word, class));
                let position = self.current().body.len();
                self.copies.recent.insert((word, class), RecentCopy { register, block: self.block, position });
                register
            }
        }
    }

    /// A uniform dword, from its first lane if need be.
    pub fn as_scalar(&mut self, word: Operand) -> Operand {
        if self.is_in_vgpr(word) { Operand::Virt(self.in_class(word, RegClass::Scalar)) } else { word }
    }

    /// A dword that each lane keeps as it is now: a constant, or an ordinary VGPR.
    pub fn per_lane(&mut self, word: Operand) -> Operand {
        if self.class_of(word).is_some() { Operand::Virt(self.in_class(word, RegClass::Vector)) } else { word }
    }

    pub fn in_registers(&mut self, words: &[Operand], class: RegClass) -> Operand {
        if let [word] = *words {
            return Operand::Virt(self.in_class(word, class));
        }
        let mut parts = SmallVec::<[VReg; 4]>::new();
        for (index, &word) in words.iter().enumerate() {
            // A shared constant would have to be copied into the tuple, which costs as much as making it anew.
            let is_made_anew = matches!(word, Operand::Imm(_)) && (words.len() > 2 || words[..index].contains(&word));
            parts.push(if is_made_anew { self.copied(word, class) } else { self.in_class(word, class) });
        }
        self.function.registers.operand(&parts)
    }

    /// `registers` themselves, or copies of them if `model` is of another class.
    pub fn in_class_of(&mut self, registers: Operand, model: VReg) -> Operand {
        let class = self.function.registers.class(model);
        let words = self.words_of(registers);
        if words.iter().all(|&word| self.class_of(word) == Some(class)) {
            registers
        } else {
            self.in_registers(&words, class)
        }
    }

    pub fn in_vgprs(&mut self, words: &[Operand]) -> Operand {
        match *words {
            [word] if self.is_in_vgpr(word) => word,
            _ => self.in_registers(words, self.vector_class),
        }
    }

    /// A VGPR for each dword, with no tuple made of them.
    pub fn each_in_vgpr(&mut self, words: &[Operand]) -> Words {
        words.iter().map(|&word| self.in_vgprs(&[word])).collect()
    }

    pub fn in_sgprs(&mut self, words: &[Operand]) -> Operand {
        match *words {
            [register @ Operand::Phys(_)] => register,
            [Operand::Imm(_)] | [Operand::Imm(_), Operand::Imm(_) | Operand::Off] if self.optimize => {
                self.scalar_constant(words)
            }
            // A descriptor, which many accesses are likely to share.
            [_, _, _, _, ..] if self.optimize && self.is_partly_constant(words) => self.scalar_constant(words),
            _ => self.in_registers(words, RegClass::Scalar),
        }
    }

    /// Registers that will be `first` and those after it, filled with `words`.
    pub fn in_fixed(&mut self, words: &[Operand], first: Phys) -> Operand {
        let operand = self.fixed(Phys { len: words.len() as u8, ..first });
        self.copy_all(operand, words);
        operand
    }

    /// Whether some dwords are constant, and the others in SGPRs.
    fn is_partly_constant(&self, words: &[Operand]) -> bool {
        let is_constant = |word: &Operand| matches!(word, Operand::Imm(_));
        let is_scalar = |word: &Operand| is_constant(word) || self.class_of(*word) == Some(RegClass::Scalar);
        words.iter().any(is_constant) && words.iter().all(is_scalar)
    }

    /// The SGPRs that hold these dwords here, if any do.
    pub fn known_constant(&self, words: &[Operand]) -> Option<Operand> {
        let &ScalarConstant { registers, home } = self.copies.constants.get(words)?;
        let cfg = &self.source.cfg;
        let is_valid = cfg.dominators.dominates(home, self.source_block)
            && cfg.loops.left(home, self.source_block).next().is_none();
        is_valid.then_some(registers)
    }

    /// It is made before the innermost loop if its dwords are; the spiller makes it again where SGPRs run short.
    fn scalar_constant(&mut self, words: &[Operand]) -> Operand {
        if let Some(known) = self.known_constant(words) {
            return known;
        }
        let registers = self.function.registers.fresh_operand(RegClass::Scalar, words.len());
        let preheader = self.preheader_for(words);
        let here = self.block;
        if let Some(preheader) = preheader {
            self.block = self.spans[preheader].last;
        }
        self.copy_all(registers, words);
        self.block = here;
        let home = preheader.unwrap_or(self.source_block);
        self.copies.constants.insert(Words::from_slice(words), ScalarConstant { registers, home });
        registers
    }

    /// The block before the innermost loop, if `words` are all made before that loop.
    fn preheader_for(&self, words: &[Operand]) -> Option<ssa::Block> {
        let cfg = &self.source.cfg;
        let header = cfg.loops[cfg.loops.innermost(self.source_block)?].header;
        let first_inside = self.spans[header].first_register;
        if words.iter().any(|word| matches!(*word, Operand::Virt(vreg) if vreg >= first_inside)) {
            return None;
        }
        cfg.dominators.parent(header)
    }
}
