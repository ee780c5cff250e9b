//! Each operand by itself, and the operands together.

use super::{Checker, Verdict, require};
use crate::syntax::{FIRST_READ_ONLY, SOURCE_NAMES, SPECIAL_REGISTERS, TRAP_REGISTERS};
use crate::{
    Accepts, Constant, Feature, Form, Format, Generation, Implicit, ModFlags, OpFlags, Opcode, Operand, OperandKind,
    OperandType, Phys, RegFile, Unit,
};
use smallvec::SmallVec;

impl Checker<'_> {
    pub(super) fn operands(&self) -> Verdict {
        let inst = self.inst;
        for (index, &operand) in inst.defs().iter().enumerate() {
            let is_writable = operand.phys().is_some_and(|reg| !is_read_only(reg));
            require!(is_writable, "result {} is not a register that can be written", index + 1);
            self.operand(operand, inst.def_kind(index)).map_err(|fault| format!("result {} {fault}", index + 1))?;
        }
        for (index, &operand) in inst.uses().iter().enumerate() {
            self.operand(operand, inst.use_kind(index)).map_err(|fault| format!("input {} {fault}", index + 1))?;
        }
        if inst.is_tied() {
            require!(inst.uses().last() == inst.defs().first(), "the tied input is not in the result's registers");
        }
        match self.info.unit {
            Unit::Salu => self.literal().map(drop),
            Unit::Valu => self.vector_operands(),
            Unit::Matrix => self.matrix_operands(),
            Unit::Smem | Unit::Lds | Unit::Vmem => self.memory_operands(),
            Unit::Control | Unit::Export | Unit::Pseudo => Ok(()),
        }
    }

    /// The error lacks its subject.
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
                let Some(constant) = Constant::of(operand, ty) else {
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
            let exists = SOURCE_NAMES.iter().any(|row| row.1 == reg.first)
                || SPECIAL_REGISTERS.iter().any(|row| row.1.first == reg.first);
            let is_dropped = self.target.generation() == Generation::Gfx1100 && matches!(reg.first, 251 | 252);
            require!(
                exists && !is_dropped && kind.accepts.contains(Accepts::INLINE),
                "is not a source that this place can read"
            );
            return Ok(());
        }
        let holds = |whole: Phys| whole.file == reg.file && whole.first <= reg.first && reg.end() <= whole.end();
        let exists = u32::from(reg.end()) <= self.target.register_count(reg.file)
            || holds(TRAP_REGISTERS)
            || SPECIAL_REGISTERS.iter().any(|row| holds(row.1));
        require!(exists, "names a register that does not exist");
        let align = self.target.tuple_alignment(reg.file, reg.len);
        require!(reg.first.is_multiple_of(align), "does not start at a multiple of {align}");
        Ok(())
    }

    fn literal(&self) -> Result<Option<u32>, String> {
        let mut literals = self.inst.uses().iter().enumerate().filter_map(|(index, &operand)| {
            match (operand, self.inst.use_kind(index).ty) {
                (Operand::Imm(bits), OperandType::Imm32) => Some(bits),
                (Operand::Imm(bits), OperandType::Imm16) => (self.info.unit == Unit::Valu).then_some(bits & 0xffff),
                (_, ty) => match Constant::of(operand, ty)? {
                    Constant::Literal(bits) => Some(bits),
                    _ => None,
                },
            }
        });
        let first = literals.next();
        require!(literals.all(|other| Some(other) == first), "there are two different literals");
        Ok(first)
    }

    fn vector_operands(&self) -> Verdict {
        let (inst, info, generation) = (self.inst, self.info, self.target.generation());
        let (form, uses, literal) = (inst.form(generation), inst.uses(), self.literal()?);
        let is_short = form == Form::Short || info.is(OpFlags::SHORT_ONLY);
        let fits = |(index, &input): (usize, &Operand)| {
            Constant::of(input, inst.use_kind(index).ty).is_none_or(Constant::is_inline)
                || (self.target.has(Feature::LongLiterals) && inst.takes_long_literal(index, input))
        };
        require!(is_short || uses.iter().enumerate().all(fits), "this literal needs the 32-bit encoding");
        let in_vgprs = |inputs: &[Operand]| {
            let mut sources = inputs.iter().zip(&info.uses()[info.uses().len() - inputs.len()..]);
            sources.all(|(input, kind)| input.is_in(RegFile::Vector) || !kind.accepts.contains(Accepts::VGPR))
        };
        let listed = &uses[..info.uses().len()];
        match form {
            Form::Dpp => require!(in_vgprs(listed) && inst.masks_are_vcc(), "DPP takes only VGPRs and VCC"),
            Form::Sdwa => require!(info.format == Format::Vopc || inst.masks_are_vcc(), "SDWA takes no mask but VCC"),
            _ if is_short && !listed.is_empty() => {
                require!(in_vgprs(&listed[1..]), "only the first input can be scalar")
            }
            _ => {}
        }
        if info.reads.contains(Implicit::VCC) {
            require!(listed.last().is_some_and(|mask| mask.is_vcc()), "the mask must be VCC");
        }
        require!(inst.defs().first() != Some(&Operand::Phys(Phys::M0)), "a lane cannot be read into M0");
        if inst.op == Opcode::v_swap_b32 {
            require!(inst.defs() == [uses[1], uses[0]] && uses.len() == 2, "the inputs are not the results, swapped");
        }
        if self.target.clobbers_early(inst.op) {
            require!(!listed.iter().any(|&input| overlaps(input, inst.defs()[0])), "the result overlaps an input");
        }

        let mut scalars: SmallVec<[Phys; 5]> = SmallVec::new();
        for (index, reg) in uses.iter().enumerate().filter_map(|(index, input)| Some((index, input.phys()?))) {
            let is_free_lane = inst.op == Opcode::v_writelane_b32 && index == 1 && reg == Phys::M0;
            if reg.file == RegFile::Scalar && !is_free_lane && !scalars.contains(&reg) {
                scalars.push(reg);
            }
        }
        let (reads, limit) = (scalars.len() + usize::from(literal.is_some()), self.target.constant_bus_limit(inst.op));
        require!(reads <= limit, "{reads} SGPRs and literals are read, and the constant bus carries {limit}");
        Ok(())
    }

    fn matrix_operands(&self) -> Verdict {
        let (result, uses) = (self.inst.defs()[0], self.inst.uses());
        let accumulator = uses[uses.len() - 1];
        // LLVM's assembler cannot spell all the floats there.
        let is_float = matches!(Constant::of(accumulator, OperandType::F32), Some(Constant::Float(_)));
        require!(!is_float || self.info.format == Format::Mfma, "a constant accumulator must be an integer");
        let file = |operand: Operand| operand.phys().map(|reg| reg.file);
        require!(
            file(accumulator).is_none_or(|_| file(accumulator) == file(result)),
            "the accumulator and the result are in different files"
        );
        if self.info.is(OpFlags::EARLY_CLOBBER) {
            require!(
                accumulator == result || !overlaps(accumulator, result),
                "the result overlaps part of the accumulator"
            );
            require!(!uses[..2].iter().any(|&factor| overlaps(factor, result)), "the result overlaps a factor");
        }
        Ok(())
    }

    fn memory_operands(&self) -> Verdict {
        let (inst, info, target) = (self.inst, self.info, self.target);
        let results = inst.defs().iter().zip(info.defs());
        let data = results.chain(inst.uses().iter().zip(info.uses()));
        let mut data = data.filter(|(_, kind)| kind.accepts.contains(Accepts::UNIFIED));
        let first_file = data.next().map(|(operand, _)| operand.is_in(RegFile::Accum));
        require!(
            data.all(|(operand, _)| Some(operand.is_in(RegFile::Accum)) == first_file),
            "the data is in both VGPRs and AGPRs"
        );
        match (info.format, inst.uses()) {
            (Format::Smem, uses) => {
                let data = inst.defs().first().or(uses.get(2));
                let is_special = |&data| [Phys::M0, Phys::EXEC].iter().any(|&reg| overlaps(data, Operand::Phys(reg)));
                require!(!data.is_some_and(is_special), "scalar memory cannot move M0 or exec");
            }
            (Format::Mubuf | Format::Mtbuf, [address, ..]) => {
                let wants_address = inst.mods.flags.intersects(ModFlags::OFFEN | ModFlags::IDXEN);
                require!(wants_address == (*address != Operand::Off), "a vector address goes with offen or idxen");
            }
            (Format::Scratch, [address, ..]) if !target.has(Feature::ArchitectedFlatScratch) => {
                let count = [*address, inst.scalar_address()].iter().filter(|&&part| part != Operand::Off).count();
                require!(
                    count == 1 || (count == 0 && target.generation().is_rdna()),
                    "a scratch access takes either a vector or a scalar address"
                );
            }
            (Format::Ds, [Operand::Phys(data)]) if info.is(OpFlags::GDS_ONLY) && inst.def_count() == 0 => {
                require!(
                    data.first.is_multiple_of(target.tuple_alignment(data.file, 2)),
                    "the data must be in an even VGPR"
                );
            }
            _ => {}
        }
        if matches!(info.format, Format::Global | Format::Scratch) {
            let holds_exec_hi = overlaps(inst.scalar_address(), Operand::Phys(Phys::EXEC.dword(1)));
            require!(!holds_exec_hi, "the scalar address cannot be in exec");
        }
        let cannot_return = info.needs == Some(Feature::AtomicFloatAdd) && !target.has(Feature::AtomicFloatAddReturns);
        require!(!cannot_return || inst.def_count() == 0, "this atomic has no result on {}", target.name());
        Ok(())
    }
}

fn is_read_only(reg: Phys) -> bool {
    reg.file == RegFile::Scalar && reg.first >= FIRST_READ_ONLY
}

fn overlaps(a: Operand, b: Operand) -> bool {
    matches!((a, b), (Operand::Phys(a), Operand::Phys(b)) if a.overlaps(b))
}
