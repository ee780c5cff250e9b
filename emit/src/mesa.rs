//! What Mesa's loader reads, for the triples `mesa3d` and `unknown`.

use crate::descriptor::{Launch, SPI_PS_INPUT_ADDR, SPI_PS_INPUT_ENA, resources_register};
use gcnc_machine::{Definition, Feature, Kernel, Os, Program, Shader, Stage};

pub(crate) const CONFIG_SECTION: &[u8] = b".AMDGPU.config";

/// The numbers of registers in dwords, and two that stand for the counts of spills.
const COMPUTE_TMPRING_SIZE: u32 = 0x2e18;
const SPI_TMPRING_SIZE: u32 = 0xa1ba;
const SPILLED_SGPRS: u32 = 1;
const SPILLED_VGPRS: u32 = 2;

const HEADER_DWORDS: usize = 64;

pub(crate) fn has_config(program: &Program) -> bool {
    matches!(program.triple.os, Os::Mesa3d | Os::Unknown) && !program.functions.is_empty()
}

/// Pairs of a register and its value. Every function has them, so that a loader can index them.
pub(crate) fn config(program: &Program, function: &Definition) -> Vec<[u32; 2]> {
    let target = &program.target;
    let compute = |[first, second, scratch]: [u32; 3]| {
        let register = resources_register(Stage::Compute);
        vec![[register, first], [register + 1, second], [COMPUTE_TMPRING_SIZE, scratch]]
    };
    let (mut pairs, spills) = match (&function.kernel, &function.shader) {
        (Some(Kernel { descriptor, metadata }), _) => {
            let launch = Launch { descriptor, target };
            let values = [launch.resources1(), launch.resources2_with_lds(), launch.scratch_ring()];
            (compute(values), [metadata.sgpr_spills, metadata.vgpr_spills])
        }
        (_, Some(shader)) => {
            let launch = Launch { descriptor: &shader.resources, target };
            let pairs = if shader.stage == Stage::Compute {
                let second = launch.stage_resources2(Stage::Compute) | (shader.user_sgprs & 31) << 1;
                compute([launch.resources1(), second, launch.scratch_ring()])
            } else {
                graphics_config(shader, launch)
            };
            (pairs, [shader.sgpr_spills, shader.vgpr_spills])
        }
        _ => (compute([0; 3]), [0; 2]),
    };
    pairs.extend([[SPILLED_SGPRS, spills[0]], [SPILLED_VGPRS, spills[1]]]);
    pairs.into_iter().map(|[register, value]| [4 * register, value]).collect()
}

fn graphics_config(shader: &Shader, launch: Launch) -> Vec<[u32; 2]> {
    let register = resources_register(shader.stage);
    let mut pairs = vec![[register, launch.register_blocks()], [SPI_TMPRING_SIZE, launch.scratch_ring()]];
    if shader.stage == Stage::Pixel {
        pairs.extend([
            [register + 1, launch.lds_field(Stage::Pixel)],
            [SPI_PS_INPUT_ENA, shader.ps_input_ena],
            [SPI_PS_INPUT_ADDR, shader.ps_input_addr],
        ]);
    }
    pairs
}

/// The `amd_kernel_code_t` that stands before a kernel's code for `mesa3d`.
pub(crate) fn code_header(program: &Program, function: &Definition) -> Option<[u32; HEADER_DWORDS]> {
    let Kernel { descriptor, metadata } = function.kernel.as_ref().filter(|_| program.triple.os == Os::Mesa3d)?;
    let (target, launch) = (&program.target, Launch { descriptor, target: &program.target });
    let [major, minor, stepping] = target.isa_version();
    let (dword_elements, wide_pointers) = (1 << 17, 1 << 19);
    let properties = launch.wave_properties()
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
