//! The instructions that a pseudo instruction for an address becomes: `s_getpc_b64`, then an addition of a literal to
//! each half. Assembly and machine code both take them from here, and each fills the literals in by its own means.

use gcnc_machine::{AluWaits, Feature, Inst, Opcode, Operand, Phys, Subtarget};

/// Stands for a literal that is yet to be filled in. It is no inline constant, so it takes a dword.
pub(crate) const PLACEHOLDER: Operand = Operand::Imm(1 << 16);

/// The bytes of an instruction without a literal, and of a literal.
const DWORD: u32 = 4;

/// What follows `s_getpc_b64`, which gives the address of the instruction after it.
pub(crate) enum Step {
    Plain(Inst),
    /// It ends in the [`PLACEHOLDER`].
    Addition {
        inst: Inst,
        /// 0 for the low half, and 1 for the high one.
        half: usize,
        /// How far the literal lies past the address that `s_getpc_b64` gives.
        distance: u32,
    },
}

pub(crate) struct AddressCode {
    pub get_pc: Inst,
    pub steps: Vec<Step>,
    /// Of the steps.
    bytes: u32,
}

impl AddressCode {
    /// The pass for hazards does not see these instructions, so they wait wherever the pair's history may call for it.
    pub fn new(pair: Phys, target: &Subtarget) -> Self {
        let mut code =
            Self { get_pc: Inst::new(Opcode::s_getpc_b64, &[Operand::Phys(pair)], &[]), steps: Vec::new(), bytes: 0 };
        let has_hazard = target.has(Feature::MaskWriteHazard) || target.has(Feature::SgprReadHazard);
        let wait = has_hazard.then(|| AluWaits::SALU_RESULTS.to_inst());
        code.push(wait.clone());
        if target.has(Feature::ShortProgramCounter) {
            let high = [Operand::Phys(pair.dword(1))];
            code.push(Some(Inst::new(Opcode::s_sext_i32_i16, &high, &high)));
            code.push(wait.clone());
        }
        code.add(Opcode::s_add_u32, pair, 0);
        code.add(Opcode::s_addc_u32, pair, 1);
        code.push(wait);
        code
    }

    fn push(&mut self, inst: Option<Inst>) {
        if let Some(inst) = inst {
            self.steps.push(Step::Plain(inst));
            self.bytes += DWORD;
        }
    }

    fn add(&mut self, op: Opcode, pair: Phys, half: u8) {
        let register = Operand::Phys(pair.dword(half));
        let inst = Inst::new(op, &[register], &[register, PLACEHOLDER]);
        self.steps.push(Step::Addition { inst, half: half.into(), distance: self.bytes + DWORD });
        self.bytes += 2 * DWORD;
    }
}

/// The bytes of all the instructions of an address.
pub(crate) fn address_size(target: &Subtarget) -> u32 {
    DWORD + AddressCode::new(Phys::sgprs(0, 2), target).bytes
}
