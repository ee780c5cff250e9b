//! The operations that already name their instruction.

use super::operands::sign_of;
use super::{Selector, Sources, Words};
use crate::legal::{Nature, SCALAR_SOURCES, Ty, Value, has_scalar_result};
use gcnc_machine::{
    Constant, Extra, Feature, Format, Implicit, Inst, ModFlags, Modifiers, OpFlags, Opcode, Opcode::*, Operand,
    OperandType, Phys, RegClass, Subtarget, Unit,
};
use smallvec::SmallVec;

/// With fewer dwords than this, an image's address is a tuple: the longer encoding would not save enough copies.
const FEWEST_SCATTERED: usize = 3;

type Borrowed<'a> = SmallVec<[&'a [Operand]; 4]>;

fn borrowed(sources: &[Words]) -> Borrowed<'_> {
    sources.iter().map(|words| &words[..]).collect()
}

/// Whether the instruction would do harm, or give junk, if it ran with no lane active.
fn needs_lanes(op: Opcode) -> bool {
    let info = op.info();
    let acts_for_the_wave = matches!(info.unit, Unit::Control | Unit::Smem) || info.is(OpFlags::SIDE_EFFECT);
    let is_harmless = info.is(OpFlags::WAITS) || matches!(op, s_setreg_imm32_b32 | p_barrier);
    (acts_for_the_wave && !is_harmless) || matches!(op, v_readfirstlane_b32 | v_readlane_b32)
}

impl Selector<'_> {
    pub fn machine(&mut self, inst: Value, op: Opcode, mods: Modifiers, nature: Nature) {
        let args = self.body.args(inst);
        if self.is_on_scalar_unit(inst) {
            if self.body[inst].ty != Ty::Bool {
                return self.scalar_twin(inst);
            }
            // Where only a mask is wanted, the vector comparison makes it in one instruction.
            if self.read_in_scc.contains(inst) {
                return self.mask_from_scc(inst);
            }
        }
        let info = op.info();
        let mut sources = self.sources(args);
        if needs_lanes(op) {
            self.needs_lanes();
        }
        if info.reads.contains(Implicit::M0) || mods.has(ModFlags::LDS) {
            let m0 = sources.pop().expect("the last argument is for M0");
            self.set_m0(m0[0]);
        }
        let has_descriptor = matches!(info.format, Format::Mubuf | Format::Mtbuf | Format::Mimg) && !args.is_empty();
        match op {
            v_readfirstlane_b32 | v_readlane_b32 if !self.has_vgprs(&sources[0]) => self.define(inst, &sources[0]),
            // It writes whole quads, whose other lanes may be waiting, and is read from all their lanes.
            lds_param_load => {
                let result = self.result(inst, RegClass::WholeWave);
                self.push(Inst::new(op, &[result], &[]).with(mods));
            }
            s_barrier_signal_isfirst => {
                self.issue_words(op, &[], &sources[0]);
                let answer = self.salu(s_cselect_b32, &[Operand::Imm(1), Operand::Imm(0)]);
                self.define(inst, &[answer]);
            }
            _ if info.unit == Unit::Matrix => self.matrix(inst, op, mods, sources),
            _ if has_descriptor => self.through_descriptor(inst, op, mods, nature, sources),
            _ => self.plain(inst, op, mods, nature, sources),
        }
    }

    fn plain(&mut self, inst: Value, mut op: Opcode, mut mods: Modifiers, nature: Nature, mut sources: Sources) {
        match op {
            v_add_f32 if turn_into_subtraction(&mut mods, &mut sources) => op = v_sub_f32,
            v_add_f16 if turn_into_subtraction(&mut mods, &mut sources) => op = v_sub_f16,
            v_fma_f32 | v_mad_f32 if mods == Modifiers::default() => op = self.literal_form(inst, op, &mut sources),
            v_mad_u64_u32 => widen_addend(&mut sources[2]),
            v_dot2_f32_f16 | v_dot2_f32_bf16 => (op, mods) = self.shortest_dot(op, mods, &sources),
            _ => {}
        }
        if op.info().is(OpFlags::TIED | OpFlags::EARLY_CLOBBER)
            && let Some((tied, others)) = sources.split_last_mut()
        {
            for words in others {
                *words = self.apart_from_tied(words, tied, op);
            }
        }
        if op.info().reads.contains(Implicit::VCC) {
            let flag = sources.last_mut().expect("the last argument is for VCC");
            let vcc = self.in_fixed(flag, Phys::VCC);
            *flag = self.words_of(vcc);
        }
        let defs = if mods.has(ModFlags::LDS) { Words::new() } else { self.fresh_results(op) };
        self.define_as(inst, &defs);
        let mut machine = Inst::new(op, &defs, &[]).with(mods);
        if op.info().is(OpFlags::LOADS) {
            machine.object = nature.object();
        }
        self.issue(machine, &borrowed(&sources));
        if self.body[inst].ty == Ty::Bool {
            self.note_within_exec(inst);
        }
    }

    fn fresh_results(&mut self, op: Opcode) -> Words {
        let mut defs = Words::new();
        for &kind in op.info().defs() {
            let is_scalar = kind.ty == OperandType::LaneMask || has_scalar_result(op);
            let class = if is_scalar { RegClass::Scalar } else { self.vector_class };
            defs.push(self.function.registers.fresh_operand(class, self.target.dwords(kind).into()));
        }
        defs
    }

    /// A dot product of two VGPRs has a short form that adds to its result. It is chosen even where that costs a copy,
    /// as a chain that mixes the two forms needs wait states between them.
    fn shortest_dot(&self, op: Opcode, mods: Modifiers, sources: &[Words]) -> (Opcode, Modifiers) {
        let short = if op == v_dot2_f32_f16 { v_dot2c_f32_f16 } else { v_dot2c_f32_bf16 };
        let is_plain = mods == Modifiers { op_sel_hi: 0b111, ..Modifiers::default() };
        let has_vector_factors = sources[..2].iter().all(|words| self.has_vgprs(words));
        if is_plain && has_vector_factors && self.target.supports(short) {
            (short, Modifiers::default())
        } else {
            (op, mods)
        }
    }

    /// The short opcode for a multiply-add of two VGPRs and a literal, if there is one. A literal factor goes second.
    fn literal_form(&self, inst: Value, op: Opcode, sources: &mut [Words]) -> Opcode {
        let is_literal = |words: &Words| {
            Constant::of(words[0], OperandType::F32, &self.target).is_some_and(|constant| !constant.is_inline())
        };
        if is_literal(&sources[0]) {
            sources.swap(0, 1);
        }
        if sources.iter().filter(|words| self.has_vgprs(words)).count() != 2 {
            return op;
        }
        let [adds_literal, multiplies_by_literal, accumulates] = if op == v_fma_f32 {
            [v_fmaak_f32, v_fmamk_f32, v_fmac_f32]
        } else {
            [v_madak_f32, v_madmk_f32, v_mac_f32]
        };
        let addend_dies = self.uses[self.body.args(inst)[2]] == 1;
        match sources.iter().position(is_literal) {
            Some(2) if self.target.supports(adds_literal) => adds_literal,
            Some(1) if self.target.supports(multiplies_by_literal) => multiplies_by_literal,
            Some(1) if addend_dies && self.target.supports(accumulates) => accumulates,
            _ => op,
        }
    }

    fn through_descriptor(&mut self, inst: Value, op: Opcode, mods: Modifiers, nature: Nature, sources: Sources) {
        let args = self.body.args(inst);
        let is_unused_atomic = op.info().is(OpFlags::ATOMIC) && self.uses[inst] == 0;
        let has_result = self.dword_count(inst) > 0 && !is_unused_atomic;
        let result = has_result.then(|| self.result(inst, self.vector_class));
        let varies = |&index: &usize| self.source.divergence.is_divergent(args[index]);
        let varying: SmallVec<[usize; 2]> = SCALAR_SOURCES.into_iter().filter(varies).collect();
        self.waterfall(sources, &varying, result, |this, sources| {
            let mut sources = borrowed(sources);
            if op.info().format == Format::Mimg {
                scatter_address(&mut sources, op, mods, &this.target);
            }
            let mut access = Inst::new(op, result.as_slice(), &[]).with(mods);
            access.object = nature.object();
            this.issue(access, &sources);
        });
    }
}

/// An addition with just one source negated can have the short encoding as a subtraction. Says whether it is now one.
pub(super) fn turn_into_subtraction(mods: &mut Modifiers, sources: &mut [Words]) -> bool {
    if mods.neg.count_ones() != 1 || mods.abs != 0 || mods.extra != Extra::None {
        return false;
    }
    let is_first_negated = mods.neg == 1;
    if is_first_negated {
        sources.swap(0, 1);
    }
    mods.neg = 0;
    true
}

/// A 32-bit multiply-add has only the low half of its addend. The high one is whatever costs nothing.
fn widen_addend(addend: &mut Words) {
    match addend[..] {
        [Operand::Imm(low)] => addend.push(Operand::Imm(sign_of(low))),
        [_] => addend.push(Operand::Off),
        _ => {}
    }
}

/// Gives each dword of an image's address an operand of its own, after the sampler. Where the processor allows
/// it, the last takes all that are left.
fn scatter_address(sources: &mut Borrowed, op: Opcode, mods: Modifiers, target: &Subtarget) {
    let mut address = sources[0];
    if let Extra::Image(image) = mods.extra
        && let Some(groups) = target.ray_groups(op, image)
    {
        let mut parts = groups.iter().filter_map(|&dwords| address.split_off(..dwords.into()));
        sources[0] = parts.next().expect("the node comes first");
        return sources.insert_many(1 + SCALAR_SOURCES.len(), parts);
    }
    let parts = address.len().min(target.most_address_parts(op));
    let fewest = if target.has(Feature::SampleFormat) { 2 } else { FEWEST_SCATTERED };
    let fits = parts == address.len() || target.has(Feature::PartlyScatteredAddress);
    if parts < fewest || !fits {
        return;
    }
    let (singles, rest) = address.split_at(parts - 1);
    sources[0] = &singles[..1];
    sources.insert_many(1 + SCALAR_SOURCES.len(), singles[1..].chunks(1).chain([rest]));
}
