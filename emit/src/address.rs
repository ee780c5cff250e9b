//! The instructions that a pseudo instruction for an address becomes: `s_getpc_b64`, then an addition of a literal to
//! each half. Assembly and machine code both take them from here, and each fills the literals in by its own means.

use gcnc_machine::{AluWaits, Feature, Inst, Opcode, Operand, Phys, Subtarget};

/// Stands for a literal that is yet to be filled in. It is no inline constant, so it takes a dword.
pub(crate) const PLACEHOLDER: Operand = Operand::Imm(1 << 16);

/// The bytes of `s_getpc_b64`, which gives the address of the instruction after it.
pub(crate) const GET_PC_BYTES: u32 = 4;
const WAIT_BYTES: u32 = 4;
const ADDITION_BYTES: u32 = 8;

pub(crate) struct AddressCode {
    pub get_pc: Inst,
    /// It goes both before and after the additions, as the pair may have been a lane mask.
    pub wait: Option<Inst>,
    /// For the low half and the high half. Each ends in the [`PLACEHOLDER`].
    pub additions: [Inst; 2],
    /// How far each addition's literal lies past the address that `s_getpc_b64` gives.
    pub literal_distances: [u32; 2],
}

impl AddressCode {
    pub fn new(pair: Phys, target: &Subtarget) -> Self {
        let addition = |op, half| {
            let half = Operand::Phys(pair.dword(half));
            Inst::new(op, &[half], &[half, PLACEHOLDER])
        };
        let first_literal = wait_bytes(target) + 4;
        Self {
            get_pc: Inst::new(Opcode::s_getpc_b64, &[Operand::Phys(pair)], &[]),
            wait: target.has(Feature::MaskWriteHazard).then(|| AluWaits::SALU_RESULTS.to_inst()),
            additions: [addition(Opcode::s_add_u32, 0), addition(Opcode::s_addc_u32, 1)],
            literal_distances: [first_literal, first_literal + ADDITION_BYTES],
        }
    }
}

/// The bytes of all the instructions of an address.
pub(crate) fn address_size(target: &Subtarget) -> u32 {
    GET_PC_BYTES + 2 * wait_bytes(target) + 2 * ADDITION_BYTES
}

fn wait_bytes(target: &Subtarget) -> u32 {
    if target.has(Feature::MaskWriteHazard) { WAIT_BYTES } else { 0 }
}
