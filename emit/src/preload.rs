//! The code in front of a kernel with preloaded arguments. Firmware that preloads starts the wave after it. Older
//! firmware starts the wave in it, so it loads the same SGPRs.

use crate::encode::size_of;
use gcnc_machine::{Definition, Inst, LaunchSgprs, Modifiers, Opcode, Operand, Phys, RegFile, Subtarget, Waits};

/// What the firmware skips. The code is padded to as many bytes.
pub(crate) const PROLOGUE_BYTES: u32 = 256;

const LOADS: [(u8, Opcode); 4] =
    [(8, Opcode::s_load_dwordx8), (4, Opcode::s_load_dwordx4), (2, Opcode::s_load_dwordx2), (1, Opcode::s_load_dword)];

/// None for a function that preloads nothing.
pub(crate) fn prologue(function: &Definition, target: &Subtarget) -> Option<Vec<Inst>> {
    let descriptor = function.kernel.as_ref()?.descriptor;
    let count = descriptor.preloaded_kernarg_dwords;
    if count == 0 {
        return None;
    }
    let sgprs_before =
        |one: LaunchSgprs| (descriptor.launch_sgprs & LaunchSgprs::from_bits_retain(one.bits() - 1)).dwords();
    let arguments = Operand::Phys(Phys::sgprs(sgprs_before(LaunchSgprs::KERNARG_SEGMENT_PTR) as u8, 2));
    let first = sgprs_before(LaunchSgprs::WORKGROUP_ID_X) as u8;

    let mut insts = Vec::new();
    let mut done = 0;
    while done < count {
        let is_aligned = |dwords| (first + done).is_multiple_of(target.tuple_alignment(RegFile::Scalar, dwords));
        let fits = |&(dwords, _): &(u8, Opcode)| done + dwords <= count && is_aligned(dwords);
        let (dwords, op) = LOADS.into_iter().find(fits).expect("one dword always fits");
        let load = Inst::new(op, &[Operand::Phys(Phys::sgprs(first + done, dwords))], &[arguments, Operand::Off]);
        insts.push(load.with(Modifiers::offset(4 * i32::from(done))));
        done += dwords;
    }
    Waits { lgkm: 0, ..Waits::NONE }.to_counts(target).append_to(&mut insts, target);
    let bytes: u32 = insts.iter().map(|inst| size_of(inst, target)).sum();
    // A branch counts dwords from its own end.
    insts.push(Inst::with_immediate(Opcode::s_branch, (PROLOGUE_BYTES - bytes) / 4 - 1));
    Some(insts)
}
