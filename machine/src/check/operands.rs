//! Each operand by itself, and the operands together.

use super::checker::{Checker, Verdict, require};
use crate::syntax::{FIRST_READ_ONLY, SOURCE_NAMES, SPECIAL_REGISTERS};
use crate::{
    Accepts, Constant, Feature, Form, Format, Implicit, ModFlags, OpFlags, Opcode, Operand, OperandKind, OperandType,
    Phys, RegFile, Unit,
};
use smallvec::SmallVec;

impl Checker<'_> {
    pub(super) fn counts(&self) -> Verdict {
        let Self { inst, info, .. } = *self;
        let lacks_result = match info.format {
            Format::Ds => false,
            Format::Mubuf | Format::Global | Format::Scratch if inst.mods.has(ModFlags::LDS) => true,
            _ => info.is(OpFlags::ATOMIC) && inst.def_count() == 0,
        };
        let results = if lacks_result { 0 } else { info.defs().len() };
        require!(inst.def_count() == results, "there are {} results, not {results}", inst.def_count());

        let inputs = inst.uses().len();
        let listed = info.uses().len();
        let may_keep_old_value = (info.unit == Unit::Valu || inst.returns_status())
            && !info.is(OpFlags::ATOMIC)
            && !info.is(OpFlags::TIED)
            && inst.defs().first().is_some_and(|result| result.is_in(RegFile::Vector));
        let fits = match info.format {
            // The parts of the address are counted with the image's other fields.
            Format::Mimg => inputs >= listed,
            _ => inputs == listed || (may_keep_old_value && inputs == listed + 1),
        };
        require!(fits, "there are {inputs} inputs, not {listed}");
        Ok(())
    }

    pub(super) fn operands(&self) -> Verdict {
        let inst = self.inst;
        for (index, &operand) in inst.defs().iter().enumerate() {
            let is_writable = operand.phys().is_some_and(|reg| !is_read_only(reg));
            require!(is_writable, "result {} is not a register that can be written", index + 1);
            self.operand(operand, inst.def_kind(index)).map_err(|fault| format!("result {} {fault}", index + 1))?;
        }
        for (index, &operand) in inst.uses().iter().enumerate() {
            self.operand(operand, inst.use_kind(index)).map_err(|fault| format!("input {} {fault}", index + 1))?;
            require!(
                !self.target.lacks_constant(inst.op, index, operand),
                "input {} must be an SGPR or null",
                index + 1
            );
        }
        if inst.is_tied() {
            require!(inst.uses().last() == inst.defs().first(), "the tied input is not in the result's registers");
        }
        match self.info.unit {
            Unit::Salu if inst.op.meets_other_waves() => {
                let names_barrier = inst.uses()[0].phys().is_none_or(|reg| reg == Phys::M0);
                require!(names_barrier, "a barrier is named by a constant or by M0");
                Ok(())
            }
            Unit::Salu => self.literal().map(drop),
            Unit::Valu => self.vector_operands(),
            Unit::Matrix => self.matrix_operands(),
            Unit::Smem | Unit::Lds | Unit::Vmem => self.memory_operands(),
            Unit::Control | Unit::Export | Unit::Pseudo => Ok(()),
        }
    }

    /// The error goes after the name of the operand.
    fn operand(&self, operand: Operand, kind: OperandKind) -> Verdict {
        let accepts = self.target.accepts(kind);
        match (operand, kind.ty) {
            (Operand::Block(_), OperandType::Label) | (Operand::Symbol(_), OperandType::Symbol) => {}
            (Operand::Imm(_), OperandType::Imm32) => {}
            (Operand::Imm(bits), OperandType::Imm16) => {
                let is_mode = matches!(self.inst.op, Opcode::s_set_gpr_idx_on | Opcode::s_set_gpr_idx_mode);
                let range = match self.info.format {
                    _ if is_mode => 0..=15,
                    Format::Sop1 => 0..=0xfe,
                    _ => -0x8000..=0xffff,
                };
                require!(range.contains(&(bits as i32)), "does not fit in its field");
            }
            (Operand::Off, _) => require!(accepts.contains(Accepts::OFF), "cannot be left out"),
            (Operand::Phys(reg), _) => self.register(reg, kind)?,
            (Operand::Imm(_) | Operand::ImmHigh(_), ty) if accepts.contains(Accepts::INLINE) => {
                let Some(constant) = Constant::of(operand, ty, self.target) else {
                    return Err("is a constant that it cannot hold".into());
                };
                require!(constant.is_inline() || accepts.contains(Accepts::LITERAL), "cannot be a literal");
            }
            _ => return Err("is of the wrong kind".into()),
        }
        Ok(())
    }

    fn register(&self, reg: Phys, kind: OperandKind) -> Verdict {
        let (file, name) = match reg.file {
            RegFile::Scalar => (Accepts::SGPR, "an SGPR"),
            RegFile::Vector => (Accepts::VGPR, "a VGPR"),
            RegFile::Accum => (Accepts::AGPR, "an AGPR"),
        };
        require!(self.target.accepts(kind).contains(file), "cannot be {name}");
        let dwords = self.target.dwords(kind);
        require!(reg.len == dwords, "has {} dwords, not {dwords}", reg.len);
        if is_read_only(reg) {
            let has_name = SOURCE_NAMES.iter().any(|&(_, number)| number == reg.first)
                || SPECIAL_REGISTERS.iter().any(|(_, special)| special.first == reg.first);
            let exists = has_name && self.target.has_special_register(reg.first);
            require!(exists && kind.accepts.contains(Accepts::INLINE), "is not a source that this place can read");
            return Ok(());
        }
        let holds = |whole: Phys| whole.file == reg.file && whole.first <= reg.first && reg.end() <= whole.end();
        let exists = u32::from(reg.end()) <= self.target.register_count(reg.file)
            || (holds(self.target.trap_registers()) && reg.len.is_power_of_two())
            || SPECIAL_REGISTERS
                .iter()
                .any(|&(_, special)| holds(special) && self.target.has_special_register(reg.first));
        require!(exists, "names a register that does not exist");
        let align = self.target.tuple_alignment(reg.file, reg.len);
        require!(reg.first.is_multiple_of(align), "does not start at a multiple of {align}");
        Ok(())
    }

    /// The instruction's one literal, if it has any.
    fn literal(&self) -> Result<Option<u32>, String> {
        let mut literals = (0..self.inst.uses().len()).filter_map(|input| self.inst.literal_of(input, self.target));
        let first = literals.next();
        require!(literals.all(|other| Some(other) == first), "there are two different literals");
        Ok(first)
    }

    fn vector_operands(&self) -> Verdict {
        let Self { inst, info, target } = *self;
        self.literal()?;
        self.room_in_encoding()?;
        let listed = &inst.uses()[..info.uses().len()];
        if info.reads.contains(Implicit::VCC) {
            require!(listed.last().is_some_and(|mask| mask.is_vcc()), "the mask must be VCC");
        }
        require!(inst.defs().first() != Some(&Operand::Phys(Phys::M0)), "a lane cannot be read into M0");
        if info.is(OpFlags::SWAPS) {
            let are_swapped = matches!(*inst.uses(), [first, second] if inst.defs() == [second, first]);
            require!(are_swapped, "the inputs are not the results, swapped");
        }
        if target.clobbers_early(inst.op) {
            let sources = &listed[..info.source_count()];
            require!(!sources.iter().any(|&input| overlap(input, inst.defs()[0])), "the result overlaps an input");
        }
        if inst.op == Opcode::v_pk_fmac_f16 && target.has(Feature::HalfRegisters) {
            // There an inline float fills both halves, so it does not stand for the same bits as elsewhere.
            let is_float =
                matches!(Constant::of(listed[0], OperandType::PackedF16, self.target), Some(Constant::Float(_)));
            require!(!is_float, "an inline float is not supported here on {}", target.name());
        }
        self.constant_bus()
    }

    /// Whether the encoding that a VALU instruction gets has fields for its inputs.
    fn room_in_encoding(&self) -> Verdict {
        let Self { inst, info, target } = *self;
        let form = inst.form(target);
        let is_short = form == Form::Short || info.is(OpFlags::SHORT_ONLY);
        for (index, &input) in inst.uses().iter().enumerate() {
            let is_literal =
                matches!(Constant::of(input, inst.use_kind(index).ty, self.target), Some(Constant::Literal(_)));
            if is_literal && !is_short {
                let has_room = target.has(Feature::LongLiterals) && inst.takes_long_literal(index, input);
                require!(has_room, "this literal needs the 32-bit encoding");
            }
        }
        let are_vgprs_from = |first: usize| {
            let mut inputs = inst.uses().iter().zip(info.uses()).skip(first);
            inputs.all(|(input, kind)| input.is_in(RegFile::Vector) || !kind.accepts.contains(Accepts::VGPR))
        };
        match form {
            Form::Dpp => require!(are_vgprs_from(0) && inst.masks_are_vcc(), "DPP takes only VGPRs and VCC"),
            Form::LongDpp => require!(inst.uses()[0].is_in(RegFile::Vector), "DPP permutes only a VGPR"),
            Form::Sdwa if !target.has(Feature::SdwaScalars) => {
                require!(are_vgprs_from(0) && inst.masks_are_vcc(), "SDWA takes only VGPRs and VCC")
            }
            Form::Sdwa => require!(info.format == Format::Vopc || inst.masks_are_vcc(), "SDWA takes no mask but VCC"),
            _ => require!(!is_short || are_vgprs_from(1), "only the first input can be scalar"),
        }
        Ok(())
    }

    fn constant_bus(&self) -> Verdict {
        let mut scalars: SmallVec<[Phys; 5]> = SmallVec::new();
        for (index, input) in self.inst.uses().iter().enumerate() {
            let Some(reg) = input.phys() else { continue };
            let is_free_lane = self.inst.op == Opcode::v_writelane_b32 && index == 1 && reg == Phys::M0;
            if reg.file == RegFile::Scalar && !is_free_lane && !scalars.contains(&reg) {
                scalars.push(reg);
            }
        }
        // A literal that is read at two widths counts twice.
        let is_read_as = |is_wide: bool| {
            let mut literals =
                (0..self.inst.uses().len()).filter(|&input| self.inst.literal_of(input, self.target).is_some());
            literals.any(|input| self.inst.use_kind(input).ty.is_64_bit() == is_wide)
        };
        let reads = scalars.len() + usize::from(is_read_as(false)) + usize::from(is_read_as(true));
        let limit = self.target.constant_bus_limit(self.inst.op);
        require!(reads <= limit, "{reads} SGPRs and literals are read, and the constant bus carries {limit}");
        Ok(())
    }

    fn matrix_operands(&self) -> Verdict {
        let result = self.inst.defs()[0];
        let uses = self.inst.uses();
        let accumulator = uses[uses.len() - 1];
        // LLVM's assembler cannot spell all the floats there.
        let is_float = matches!(Constant::of(accumulator, OperandType::F32, self.target), Some(Constant::Float(_)));
        require!(!is_float || self.info.format == Format::Mfma, "a constant accumulator must be an integer");
        let share_file = accumulator.phys().is_none_or(|accumulator| result.is_in(accumulator.file));
        require!(share_file, "the accumulator and the result are in different files");
        if self.info.is(OpFlags::EARLY_CLOBBER) {
            let overlaps_in_part = accumulator != result && overlap(accumulator, result);
            require!(!overlaps_in_part, "the result overlaps part of the accumulator");
            require!(
                !uses[..uses.len() - 1].iter().any(|&factor| overlap(factor, result)),
                "the result overlaps a factor"
            );
        }
        Ok(())
    }

    fn memory_operands(&self) -> Verdict {
        let Self { inst, info, target } = *self;
        self.data_file()?;
        match (info.format, inst.uses()) {
            (Format::Smem, uses) => {
                let data = inst.defs().first().or(uses.get(2));
                let is_special = data.is_some_and(|data| data.overlaps(Phys::M0) || data.overlaps(Phys::EXEC));
                require!(!is_special, "scalar memory cannot move M0 or exec");
                let has_both = inst.mods.offset != 0 && uses.get(1) != Some(&Operand::Off);
                require!(!has_both || target.has(Feature::ScalarOffsetSum), "the offset is an SGPR or a number");
                let unit = target.sizes().scalar_offset_unit;
                require!(inst.mods.offset % unit == 0, "the offset must be a multiple of {unit}");
            }
            (Format::Mubuf | Format::Mtbuf, [address, ..]) => {
                let has_parts = inst.mods.flags.intersects(ModFlags::OFFEN | ModFlags::IDXEN);
                require!(!has_parts || !inst.mods.has(ModFlags::ADDR64), "addr64 does not go with offen or idxen");
                let wants_address = has_parts || inst.mods.has(ModFlags::ADDR64);
                require!(wants_address == (*address != Operand::Off), "a vector address goes with offen or idxen");
            }
            (Format::Scratch, [address, ..]) => {
                let exists = match (*address, inst.scalar_address()) {
                    (Operand::Off, Operand::Off) => target.has(Feature::ScratchOffsetOnly),
                    (Operand::Off, _) | (_, Operand::Off) => true,
                    _ => target.has(Feature::ArchitectedFlatScratch),
                };
                require!(exists, "a scratch access takes either a vector or a scalar address");
            }
            (Format::Ds, [Operand::Phys(data)]) if info.is(OpFlags::GDS_ONLY) && inst.def_count() == 0 => {
                let align = target.tuple_alignment(data.file, 2);
                require!(data.first.is_multiple_of(align), "the data must be in an even VGPR");
            }
            _ => {}
        }
        if matches!(info.format, Format::Global | Format::Scratch) && info.loads_or_stores() {
            // The number of exec's high half means that there is no scalar address.
            require!(!inst.scalar_address().overlaps(Phys::EXEC.dword(1)), "the scalar address cannot be in exec");
        }
        let cannot_return = info.needs == Some(Feature::AtomicFloatAdd) && !target.has(Feature::AtomicFloatAddReturns);
        require!(!cannot_return || inst.def_count() == 0, "this atomic has no result on {}", target.name());
        Ok(())
    }

    /// One bit of a memory instruction puts all of its data in AGPRs.
    fn data_file(&self) -> Verdict {
        let results = self.inst.defs().iter().zip(self.info.defs());
        let inputs = self.inst.uses().iter().zip(self.info.uses());
        let data = results.chain(inputs).filter(|(_, kind)| kind.accepts.contains(Accepts::UNIFIED));
        let mut in_agprs = data.map(|(operand, _)| operand.is_in(RegFile::Accum));
        let first = in_agprs.next();
        require!(in_agprs.all(|other| Some(other) == first), "the data is in both VGPRs and AGPRs");
        Ok(())
    }
}

fn is_read_only(reg: Phys) -> bool {
    reg.file == RegFile::Scalar && reg.first >= FIRST_READ_ONLY
}

fn overlap(a: Operand, b: Operand) -> bool {
    b.phys().is_some_and(|b| a.overlaps(b))
}
