//! Gets operands to where an instruction can read them: inline, as its literal, over the constant bus or in VGPRs.

use super::{Selector, Words};
use gcnc_frontend::ssa;
use gcnc_machine::{
    Accepts, Block, Constant, Extra, Feature, Inst, ModFlags, Omod, OpFlags, Opcode, Operand, OperandKind, OperandType,
    Phys, RegClass, RegFile, Unit, VReg,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// For how many instructions a VGPR that only repeats a constant or an SGPR is worth keeping.
const VGPR_REUSE: usize = 48;

/// The registers that have been filled with a constant or a copy, for use again.
#[derive(Default)]
pub struct Copies {
    /// Valid in the blocks that the given one dominates.
    constants: FxHashMap<Words, (Operand, ssa::Block)>,
    /// With the block and the position of the latest use.
    moved: FxHashMap<(Operand, RegClass), (VReg, Block, usize)>,
}

/// How a source could be read.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Ready(Operand),
    Literal(Operand),
    Scalar,
    Vector,
}

impl Selector<'_> {
    pub(super) fn class_of(&self, word: Operand) -> Option<RegClass> {
        if let Operand::Virt(vreg) = word { Some(self.function.registers.class(vreg)) } else { None }
    }

    pub(super) fn is_in_vgpr(&self, word: Operand) -> bool {
        self.class_of(word).is_some_and(|class| class != RegClass::Scalar)
    }

    pub(super) fn fresh(&mut self, class: RegClass) -> Operand {
        Operand::Virt(self.function.registers.fresh(class))
    }

    pub(super) fn copy(&mut self, to: VReg, from: Operand) {
        let reads_a_lane = self.function.registers.class(to) == RegClass::Scalar && self.is_in_vgpr(from);
        self.current().needs_lanes |= reads_a_lane;
        let to = [Operand::Virt(to)];
        match from {
            Operand::Off => self.emit(Opcode::p_undef, &to, &[]),
            _ => self.emit(if reads_a_lane { Opcode::v_readfirstlane_b32 } else { Opcode::p_copy }, &to, &[from]),
        }
    }

    pub(super) fn copy_all(&mut self, to: Operand, from: &[Operand]) {
        for (index, &word) in from.iter().enumerate() {
            self.copy(self.function.registers.parts(&to)[index], word);
        }
    }

    pub(super) fn copied(&mut self, word: Operand, class: RegClass) -> VReg {
        let vreg = self.function.registers.fresh(class);
        self.copy(vreg, word);
        vreg
    }

    fn recent_copy(&self, word: Operand, class: RegClass) -> Option<VReg> {
        let &(vreg, block, position) = self.copies.moved.get(&(word, class))?;
        (block == self.block && self.function.blocks[block].body.len() - position < VGPR_REUSE).then_some(vreg)
    }

    fn in_class(&mut self, word: Operand, class: RegClass) -> VReg {
        match word {
            Operand::Virt(vreg) if self.function.registers.class(vreg) == class => vreg,
            Operand::Off | Operand::Phys(_) => self.copied(word, class),
            _ => {
                let vreg = self.recent_copy(word, class).unwrap_or_else(|| self.copied(word, class));
                let position = self.current().body.len();
                self.copies.moved.insert((word, class), (vreg, self.block, position));
                vreg
            }
        }
    }

    /// A uniform dword, from its first lane if need be.
    pub(super) fn as_scalar(&mut self, word: Operand) -> Operand {
        if self.is_in_vgpr(word) { Operand::Virt(self.in_class(word, RegClass::Scalar)) } else { word }
    }

    pub(super) fn per_lane(&mut self, word: Operand) -> Operand {
        if self.class_of(word).is_some() { Operand::Virt(self.in_class(word, RegClass::Vector)) } else { word }
    }

    pub(super) fn in_registers(&mut self, words: &[Operand], class: RegClass) -> Operand {
        if let [word] = *words {
            return Operand::Virt(self.in_class(word, class));
        }
        // The lanes of a long tuple are better filled anew than copied from each other.
        let parts = words.iter().enumerate().map(|(index, &word)| match word {
            Operand::Imm(_) if words.len() > 2 || words[..index].contains(&word) => self.copied(word, class),
            _ => self.in_class(word, class),
        });
        let parts: SmallVec<[VReg; 4]> = parts.collect();
        self.function.registers.operand(&parts)
    }

    pub(super) fn in_vgprs(&mut self, words: &[Operand]) -> Operand {
        match *words {
            [word] if self.is_in_vgpr(word) => word,
            _ => self.in_registers(words, self.vector_class),
        }
    }

    pub(super) fn in_sgprs(&mut self, words: &[Operand]) -> Operand {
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

    fn is_partly_constant(&self, words: &[Operand]) -> bool {
        let is_constant = |word: &Operand| matches!(word, Operand::Imm(_));
        words.iter().any(is_constant)
            && words.iter().all(|word| is_constant(word) || self.class_of(*word) == Some(RegClass::Scalar))
    }

    fn known_constant(&self, words: &[Operand]) -> Option<Operand> {
        let &(operand, home) = self.copies.constants.get(words)?;
        let cfg = &self.source.cfg;
        (cfg.dominators.dominates(home, self.source_block) && cfg.loops.left(home, self.source_block).next().is_none())
            .then_some(operand)
    }

    /// It is made before the innermost loop if its words are; the spiller makes it again where SGPRs run short.
    fn scalar_constant(&mut self, words: &[Operand]) -> Operand {
        if let Some(known) = self.known_constant(words) {
            return known;
        }
        let (cfg, operand) = (&self.source.cfg, self.function.registers.fresh_operand(RegClass::Scalar, words.len()));
        let is_invariant = |header: &ssa::Block| {
            let first_inside = self.spans[header.as_u32() as usize].first_register;
            words.iter().all(|word| !matches!(*word, Operand::Virt(vreg) if vreg >= first_inside))
        };
        let header = cfg.loops.innermost(self.source_block).map(|id| cfg.loops[id].header);
        let preheader = header.filter(is_invariant).and_then(|header| cfg.dominators.parent(header));
        let here = self.block;
        if let Some(preheader) = preheader {
            self.block = self.spans[preheader.as_u32() as usize].last;
        }
        self.copy_all(operand, words);
        self.block = here;
        self.copies.constants.insert(words.into(), (operand, preheader.unwrap_or(self.source_block)));
        operand
    }

    /// Registers that will be `first` and those after it, filled with `words`.
    pub(super) fn in_fixed(&mut self, words: &[Operand], first: Phys) -> Operand {
        let operand = self.fixed(Phys { len: words.len() as u8, ..first });
        self.copy_all(operand, words);
        operand
    }

    pub(super) fn fixed(&mut self, registers: Phys) -> Operand {
        self.function.registers.fixed_operand(class_for(registers.file), registers.first, registers.len)
    }

    fn classify(&self, words: &[Operand], kind: OperandKind) -> Source {
        let accepts = self.target.accepts(kind);
        match words {
            [] => return Source::Ready(Operand::Off),
            &[register @ Operand::Phys(_)] if kind.ty != OperandType::LaneMask => return Source::Ready(register),
            &[field] if kind.dwords == 0 => return Source::Ready(field),
            &[word @ Operand::Virt(_)] if self.is_in_vgpr(word) && accepts.contains(Accepts::VGPR) => {
                return Source::Ready(word);
            }
            _ => {}
        }
        match as_constant(words, kind.ty).and_then(|operand| Some((operand, Constant::of(operand, kind.ty)?))) {
            Some((operand, constant)) if constant.is_inline() && accepts.contains(Accepts::INLINE) => {
                Source::Ready(operand)
            }
            Some((operand, _)) if words.len() <= 2 && accepts.contains(Accepts::LITERAL) => Source::Literal(operand),
            _ if !accepts.intersects(Accepts::VGPR | Accepts::AGPR) => Source::Scalar,
            _ if accepts.contains(Accepts::SGPR) && !words.iter().any(|&word| self.is_in_vgpr(word)) => Source::Scalar,
            _ => Source::Vector,
        }
    }

    /// Emits an instruction whose sources are one dword each.
    pub(super) fn issue_words(&mut self, op: Opcode, defs: &[Operand], sources: &[Operand]) {
        let sources: SmallVec<[&[Operand]; 4]> = sources.iter().map(std::slice::from_ref).collect();
        self.issue(Inst::new(op, defs, &[]), &sources);
    }

    /// Emits `inst`, which has its results, with these sources.
    pub(super) fn issue(&mut self, mut inst: Inst, sources: &[&[Operand]]) {
        let info = inst.op.info();
        let kind = |index: usize| match info.uses().get(index) {
            Some(_) if info.is(OpFlags::MIX) && index < 3 && inst.mods.op_sel_hi >> index & 1 == 0 => OperandKind::F32,
            Some(_) if matches!(inst.mods.extra, Extra::Dpp { .. }) && sources[index].len() == 1 => OperandKind::V1,
            kind => kind.copied().unwrap_or(OperandKind::V1),
        };
        let mut ways: SmallVec<[Source; 5]> =
            sources.iter().enumerate().map(|(index, words)| self.classify(words, kind(index))).collect();
        for (index, way) in ways.iter_mut().enumerate() {
            if matches!(*way, Source::Ready(constant) if self.target.may_misread_constant(inst.op, index, constant)) {
                *way = Source::Scalar;
            }
        }
        let has_room_for_literal = info.unit != Unit::Valu || self.target.has(Feature::LongLiterals);
        if has_room_for_literal {
            // Before the bus is shared, as the same number is two sources if it is also in an SGPR.
            for (index, way) in ways.iter_mut().enumerate().filter(|_| info.unit == Unit::Valu) {
                if matches!(*way, Source::Literal(literal) if !inst.takes_long_literal(index, literal)) {
                    *way = Source::Scalar;
                }
            }
            keep_one_literal(&mut ways);
        }
        if info.unit == Unit::Valu {
            self.share_constant_bus(&inst, sources, &mut ways);
        }
        for (index, (&words, &way)) in sources.iter().zip(&ways).enumerate() {
            // The constant bus counts a source once only if it is in the same registers.
            let twin = || (0..index).find(|&earlier| ways[earlier] == way && sources[earlier] == words);
            let operand = match way {
                Source::Scalar if let Some(earlier) = twin() => inst.uses()[earlier],
                Source::Ready(operand) | Source::Literal(operand) => operand,
                Source::Scalar => self.in_sgprs(words),
                Source::Vector => self.in_vgprs(words),
            };
            inst.operands.push(operand);
        }
        // What is tied shares the result's registers, and so its class.
        if self.outer_exec.is_none() && !self.whole_wave.is_empty() && inst.is_tied() {
            let last = inst.operands.len() - 1;
            inst.operands[last] = self.in_registers(&self.words_of(inst.operands[last]), RegClass::Vector);
        }
        let Some(literal) =
            ways.iter().position(|way| matches!(way, Source::Literal(_))).filter(|_| !has_room_for_literal)
        else {
            return self.push(inst);
        };
        if literal == 1 {
            inst.commute();
        }
        // Only the short encoding has room for a literal, and that writes its mask to VCC.
        let Some(at) = info.defs().iter().position(|kind| kind.ty == OperandType::LaneMask) else {
            return self.push(inst);
        };
        let vcc = self.fixed(Phys { len: self.target.mask_dwords() as u8, ..Phys::VCC });
        let mask = std::mem::replace(&mut inst.operands[at], vcc);
        self.push(inst);
        self.copy_all(mask, &self.words_of(vcc));
    }

    fn share_constant_bus(&self, inst: &Inst, sources: &[&[Operand]], ways: &mut [Source]) {
        if ways.iter().all(|way| matches!(way, Source::Ready(_))) {
            return;
        }
        let info = inst.op.info();
        let is_forced = |index: usize| info.uses().get(index).is_some_and(|kind| !kind.accepts.contains(Accepts::VGPR));
        let has_copy =
            |index: usize| sources[index].iter().all(|&word| self.recent_copy(word, self.vector_class).is_some());
        let mut claims: SmallVec<[usize; 4]> =
            (0..ways.len()).filter(|&index| matches!(ways[index], Source::Scalar | Source::Literal(_))).collect();
        claims.sort_by_key(|&index| (!is_forced(index), has_copy(index), ways[index] != Source::Scalar));
        let mut on_bus = SmallVec::<[(&[Operand], Source); 2]>::new();
        for &index in &claims {
            let claim = (sources[index], ways[index]);
            if !on_bus.contains(&claim) && on_bus.len() == self.target.constant_bus_limit(inst.op) && !is_forced(index)
            {
                ways[index] = Source::Vector;
            } else if !on_bus.contains(&claim) {
                on_bus.push(claim);
            }
        }
        for index in claims.into_iter().filter(|_| !self.target.has(Feature::LongLiterals)) {
            if !matches!(ways[index], Source::Literal(_)) || self.literal_fits(inst, ways, index) {
                continue;
            }
            let is_free_in_vgpr = has_copy(index) && self.known_constant(sources[index]).is_none();
            ways[index] = if is_free_in_vgpr { Source::Vector } else { Source::Scalar };
        }
    }

    /// On gfx9, whether the short encoding applies with this source as its first.
    fn literal_fits(&self, inst: &Inst, ways: &[Source], index: usize) -> bool {
        let (info, mods) = (inst.op.info(), inst.mods);
        let is_short = self.target.encoding(inst.op).format.is_short_vector();
        let has_no_modifiers = mods.neg | mods.abs | mods.op_sel == 0
            && mods.omod == Omod::None
            && mods.extra == Extra::None
            && !mods.has(ModFlags::CLAMP);
        let is_vgpr =
            |way: &Source| *way == Source::Vector || matches!(*way, Source::Ready(word) if self.is_in_vgpr(word));
        let can_lead = index == 0 || (index == 1 && info.commuted.is_some());
        is_short && has_no_modifiers && can_lead && ways.get(1 - index).is_none_or(is_vgpr)
    }

    pub(super) fn sources(&self, values: &[ssa::Value]) -> SmallVec<[Words; 4]> {
        values.iter().map(|&value| self.words(value)).collect()
    }
}

pub fn class_for(file: RegFile) -> RegClass {
    match file {
        RegFile::Scalar => RegClass::Scalar,
        RegFile::Vector => RegClass::Vector,
        RegFile::Accum => RegClass::Accum,
    }
}

fn keep_one_literal(ways: &mut [Source]) {
    let first = ways.iter().copied().find(|way| matches!(way, Source::Literal(_)));
    ways.iter_mut()
        .filter(|way| matches!(way, Source::Literal(_)) && Some(**way) != first)
        .for_each(|way| *way = Source::Scalar);
}

/// The one operand that stands for all the dwords, if they are constant and there is one.
fn as_constant(words: &[Operand], ty: OperandType) -> Option<Operand> {
    let bits = |word: &Operand| match *word {
        Operand::Imm(bits) => Some(bits),
        Operand::Off => Some(0),
        _ => None,
    };
    let first = bits(&words[0])?;
    match (ty, words) {
        (OperandType::B16 | OperandType::F16, _) => Some(Operand::Imm(first & 0xffff)),
        (_, [_]) | (OperandType::PackedF32, [_, Operand::Off]) => Some(Operand::Imm(first)),
        (OperandType::B64 | OperandType::F64 | OperandType::LaneMask, [_, high]) => match bits(high)? {
            high if high == (first as i32 >> 31) as u32 => Some(Operand::Imm(first)),
            high => (first == 0).then_some(Operand::ImmHigh(high)),
        },
        // A matrix instruction's constant fills every element.
        (OperandType::PackedF32 | OperandType::Dwords, _) => None,
        _ => (words.iter().all(|word| bits(word) == Some(first)) && (first == 0 || ty != OperandType::F64))
            .then_some(Operand::Imm(first)),
    }
}
