//! Decides how an instruction reads each source: inline, as its literal, over the constant bus or from VGPRs.

use super::Selector;
use gcnc_machine::{
    Accepts, Constant, Extra, Feature, Inst, ModFlags, Omod, OpFlags, Opcode, Operand, OperandKind, OperandType, Phys,
    Unit,
};
use smallvec::SmallVec;

/// How a source is to be read.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// As it is, and at no cost.
    Ready(Operand),
    Literal(Operand),
    FromSgprs,
    FromVgprs,
}

impl Way {
    fn is_literal(self) -> bool {
        matches!(self, Self::Literal(_))
    }

    fn takes_bus(self) -> bool {
        matches!(self, Self::Literal(_) | Self::FromSgprs)
    }
}

type Ways = SmallVec<[Way; 5]>;

impl Selector<'_> {
    /// Emits an instruction whose sources are one dword each.
    pub fn issue_words(&mut self, op: Opcode, defs: &[Operand], sources: &[Operand]) {
        let sources: SmallVec<[&[Operand]; 4]> = sources.iter().map(std::slice::from_ref).collect();
        self.issue(Inst::new(op, defs, &[]), &sources);
    }

    /// Emits `inst`, which has its results, with these sources.
    pub fn issue(&mut self, mut inst: Inst, sources: &[&[Operand]]) {
        let ways = self.choose_ways(&inst, sources);
        for (index, (&words, &way)) in sources.iter().zip(&ways).enumerate() {
            // The constant bus counts a source once only if it is in the same registers.
            let twin = || (0..index).find(|&earlier| ways[earlier] == way && sources[earlier] == words);
            let operand = match way {
                Way::Ready(operand) | Way::Literal(operand) => operand,
                Way::FromSgprs if let Some(earlier) = twin() => inst.uses()[earlier],
                Way::FromSgprs => self.in_sgprs(words),
                Way::FromVgprs => self.in_vgprs(words),
            };
            inst.operands.push(operand);
        }
        // What is tied shares the result's registers, and so its class.
        if inst.is_tied()
            && let Some(&result) = inst.defs().first().and_then(|result| self.function.registers.parts(result).first())
        {
            let ties = if inst.op.info().is(OpFlags::SWAPS) { 2 } else { 1 };
            for tied in inst.operands.len() - ties..inst.operands.len() {
                inst.operands[tied] = self.in_class_of(inst.operands[tied], result);
            }
        }
        match ways.iter().position(|way| way.is_literal()) {
            Some(literal) if !self.has_room_for_literal(inst.op) => self.push_in_short_form(inst, literal),
            _ => self.push(inst),
        }
    }

    /// Whether every encoding of the opcode can have a literal, and not just the short one.
    fn has_room_for_literal(&self, op: Opcode) -> bool {
        op.info().unit != Unit::Valu || self.target.has(Feature::LongLiterals)
    }

    /// The short encoding has its literal first, and writes any mask to VCC.
    fn push_in_short_form(&mut self, mut inst: Inst, literal: usize) {
        if literal == 1 {
            inst.commute();
        }
        let Some(position) = inst.op.info().defs().iter().position(|kind| kind.ty == OperandType::LaneMask) else {
            return self.push(inst);
        };
        let vcc = self.fixed(Phys { len: self.target.mask_dwords() as u8, ..Phys::VCC });
        let mask = std::mem::replace(&mut inst.operands[position], vcc);
        self.push(inst);
        self.copy_all(mask, &self.words_of(vcc));
    }

    fn choose_ways(&self, inst: &Inst, sources: &[&[Operand]]) -> Ways {
        let is_vector = inst.op.info().unit == Unit::Valu;
        let has_room_for_literal = self.has_room_for_literal(inst.op);
        let mut ways = Ways::new();
        for (index, words) in sources.iter().enumerate() {
            ways.push(match self.cheapest_way(words, source_kind(inst, index, words)) {
                Way::Ready(constant) if self.target.may_misread_constant(inst.op, index, constant) => Way::FromSgprs,
                Way::Ready(constant) if self.target.lacks_constant(inst.op, index, constant) => Way::FromSgprs,
                Way::Literal(literal)
                    if is_vector && has_room_for_literal && !inst.takes_long_literal(index, literal) =>
                {
                    Way::FromSgprs
                }
                way => way,
            });
        }
        // Before the bus is shared, as the same number is two sources if it is also in an SGPR.
        if has_room_for_literal {
            keep_one_literal(&mut ways);
        }
        if is_vector && ways.iter().any(|way| way.takes_bus()) {
            self.share_constant_bus(inst, sources, &mut ways);
        }
        ways
    }

    /// Without regard to the other sources.
    fn cheapest_way(&self, words: &[Operand], kind: OperandKind) -> Way {
        let accepts = self.target.accepts(kind);
        match *words {
            [] => return Way::Ready(Operand::Off),
            [register @ Operand::Phys(_)] if kind.ty != OperandType::LaneMask => return Way::Ready(register),
            [field] if kind.dwords == 0 => return Way::Ready(field),
            [word] if self.is_in_vgpr(word) && accepts.contains(Accepts::VGPR) => return Way::Ready(word),
            _ => {}
        }
        if let Some(operand) = as_constant(words, kind.ty)
            && let Some(constant) = Constant::of(operand, kind.ty, &self.target)
        {
            if constant.is_inline() && accepts.contains(Accepts::INLINE) {
                return Way::Ready(operand);
            }
            if words.len() <= 2 && accepts.contains(Accepts::LITERAL) {
                return Way::Literal(operand);
            }
        }
        let must_be_scalar = !accepts.intersects(Accepts::VGPR | Accepts::AGPR);
        let can_be_scalar = accepts.contains(Accepts::SGPR) && !self.has_vgprs(words);
        if must_be_scalar || can_be_scalar { Way::FromSgprs } else { Way::FromVgprs }
    }

    /// Moves to VGPRs what the constant bus has no room for. First on it come the sources that have no choice, then
    /// those that are not in VGPRs already, and of those SGPRs before literals.
    fn share_constant_bus(&self, inst: &Inst, sources: &[&[Operand]], ways: &mut [Way]) {
        let kinds = inst.op.info().uses();
        let is_forced = |index: usize| kinds.get(index).is_some_and(|kind| !kind.accepts.contains(Accepts::VGPR));
        let has_copy =
            |index: usize| sources[index].iter().all(|&word| self.recent_copy(word, self.vector_class).is_some());
        let mut claims: SmallVec<[usize; 4]> = (0..ways.len()).filter(|&index| ways[index].takes_bus()).collect();
        claims.sort_by_key(|&index| (!is_forced(index), has_copy(index), ways[index].is_literal()));

        let mut on_bus = SmallVec::<[(&[Operand], Way); 2]>::new();
        for &index in &claims {
            let claim = (sources[index], ways[index]);
            if on_bus.contains(&claim) {
                continue;
            }
            if on_bus.len() == self.target.constant_bus_limit(inst.op) && !is_forced(index) {
                ways[index] = Way::FromVgprs;
            } else {
                on_bus.push(claim);
            }
        }
        if self.has_room_for_literal(inst.op) {
            return;
        }
        for index in claims {
            if ways[index].is_literal() && !self.fits_short_form(inst, ways, index) {
                let is_free_in_vgpr = has_copy(index) && self.known_constant(sources[index]).is_none();
                ways[index] = if is_free_in_vgpr { Way::FromVgprs } else { Way::FromSgprs };
            }
        }
    }

    /// Whether the short encoding applies with the source at `index` as its first.
    fn fits_short_form(&self, inst: &Inst, ways: &[Way], index: usize) -> bool {
        let mods = inst.mods;
        let is_short = self.target.encoding(inst.op).format.is_short_vector();
        let has_no_modifiers = mods.neg | mods.abs | mods.op_sel == 0
            && mods.omod == Omod::None
            && mods.extra == Extra::None
            && !mods.has(ModFlags::CLAMP);
        let can_lead = index == 0 || (index == 1 && inst.op.info().commuted.is_some());
        let is_vgpr = |&way: &Way| way == Way::FromVgprs || matches!(way, Way::Ready(word) if self.is_in_vgpr(word));
        is_short && has_no_modifiers && can_lead && ways.get(1 - index).is_none_or(is_vgpr)
    }
}

/// What the instruction takes at `index`, given its modifiers. Operands past the opcode's row are VGPRs.
fn source_kind(inst: &Inst, index: usize, words: &[Operand]) -> OperandKind {
    let info = inst.op.info();
    let Some(&kind) = info.uses().get(index) else { return OperandKind::V1 };
    let is_mixed_in_as_float = info.is(OpFlags::MIX) && index < 3 && inst.mods.op_sel_hi >> index & 1 == 0;
    if is_mixed_in_as_float {
        OperandKind::F32
    } else if matches!(inst.mods.extra, Extra::Dpp(_)) && words.len() == 1 {
        OperandKind::V1
    } else {
        kind
    }
}

/// An instruction has one literal, which several sources may read.
fn keep_one_literal(ways: &mut [Way]) {
    let mut kept = None;
    for way in ways.iter_mut().filter(|way| way.is_literal()) {
        if *kept.get_or_insert(*way) != *way {
            *way = Way::FromSgprs;
        }
    }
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
            high if high == sign_of(first) => Some(Operand::Imm(first)),
            high => (first == 0).then_some(Operand::ImmHigh(high)),
        },
        (OperandType::PackedF32 | OperandType::Dwords, _) => None,
        // A matrix instruction's constant fills every element.
        _ => {
            let is_repeated = words.iter().all(|word| bits(word) == Some(first));
            (is_repeated && (first == 0 || ty != OperandType::F64)).then_some(Operand::Imm(first))
        }
    }
}

/// The dword that extends this one as a signed number.
pub fn sign_of(bits: u32) -> u32 {
    (bits as i32 >> 31) as u32
}
