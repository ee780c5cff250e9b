//! What Mesa's loader reads, for the triples `mesa3d` and `unknown`.

use crate::descriptor::Launch;
use gcnc_machine::{Definition, Feature, Kernel, Os, Program};

pub(crate) const CONFIG_SECTION: &[u8] = b".AMDGPU.config";

/// The addresses of registers, and two numbers that stand for the counts of spills.
const COMPUTE_PGM_RSRC1: u32 = 0xb848;
const COMPUTE_PGM_RSRC2: u32 = 0xb84c;
const COMPUTE_TMPRING_SIZE: u32 = 0xb860;
const SPILLED_SGPRS: u32 = 4;
const SPILLED_VGPRS: u32 = 8;

/// The unit of a wave's scratch in `COMPUTE_TMPRING_SIZE`, in bytes.
const SCRATCH_GRANULE: u32 = 1024;

const HEADER_DWORDS: usize = 64;

pub(crate) fn has_config(program: &Program) -> bool {
    matches!(program.triple.os, Os::Mesa3d | Os::Unknown) && !program.functions.is_empty()
}

/// Pairs of a register and its value. Every function has them, so that a loader can index them.
pub(crate) fn config(program: &Program, function: &Definition) -> [[u32; 2]; 5] {
    let values = function.kernel.as_ref().map_or([0; 5], |Kernel { descriptor, metadata }| {
        let launch = Launch { descriptor, target: &program.target };
        let scratch = (descriptor.scratch_bytes * program.target.wave_size()).div_ceil(SCRATCH_GRANULE);
        [launch.resources1(), launch.resources2_with_lds(), scratch << 12, metadata.sgpr_spills, metadata.vgpr_spills]
    });
    let registers = [COMPUTE_PGM_RSRC1, COMPUTE_PGM_RSRC2, COMPUTE_TMPRING_SIZE, SPILLED_SGPRS, SPILLED_VGPRS];
    std::array::from_fn(|index| [registers[index], values[index]])
}

/// The `amd_kernel_code_t` that stands before a kernel's code for `mesa3d`.
pub(crate) fn code_header(program: &Program, function: &Definition) -> Option<[u32; HEADER_DWORDS]> {
    let Kernel { descriptor, metadata } = function.kernel.as_ref().filter(|_| program.triple.os == Os::Mesa3d)?;
    let (target, launch) = (&program.target, Launch { descriptor, target: &program.target });
    let [major, minor, stepping] = target.isa_version();
    let (dword_elements, wide_pointers) = (1 << 17, 1 << 19);
    let properties = launch.user_sgpr_bits()
        | dword_elements
        | wide_pointers
        | u32::from(descriptor.dynamic_stack) << 20
        | u32::from(target.has(Feature::Xnack)) << 22;
    let alignments = [metadata.kernarg_align.max(16).ilog2() as u8, 4, 4, target.wave_size().ilog2() as u8];
    let (version, amdgpu, no_calling_convention) = ([1, 2], 1, u32::MAX);

    let mut dwords = [0; HEADER_DWORDS];
    dwords[..2].copy_from_slice(&version);
    dwords[2..5].copy_from_slice(&[amdgpu | major << 16, minor | stepping << 16, 4 * HEADER_DWORDS as u32]);
    dwords[12..15].copy_from_slice(&[launch.resources1(), launch.resources2_with_lds(), properties]);
    dwords[15..19].copy_from_slice(&[descriptor.scratch_bytes, descriptor.lds_bytes, 0, descriptor.kernarg_bytes]);
    dwords[21] = descriptor.sgpr_count(target) | descriptor.vgpr_count(target) << 16;
    dwords[25..27].copy_from_slice(&[u32::from_le_bytes(alignments), no_calling_convention]);
    Some(dwords)
}
