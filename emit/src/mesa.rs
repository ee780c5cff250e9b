//! What Mesa's loader reads, for the triples `mesa3d` and `unknown`.

use crate::descriptor::{Launch, SPI_PS_INPUT_ADDR, SPI_PS_INPUT_ENA, resources_register};
use gcnc_machine::{Definition, Feature, Kernel, Os, Program, Shader, Stage};

pub(crate) const CONFIG_SECTION: &[u8] = b".AMDGPU.config";
/// The code as text, under `+DumpCode`.
pub(crate) const LISTING_SECTION: &[u8] = b".AMDGPU.disasm";

/// The numbers of registers in dwords, and two that stand for the counts of spills.
const COMPUTE_TMPRING_SIZE: u32 = 0x2e18;
const SPI_TMPRING_SIZE: u32 = 0xa1ba;
const SPILLED_SGPRS: u32 = 1;
const SPILLED_VGPRS: u32 = 2;

const HEADER_DWORDS: usize = 64;

pub(crate) fn has_config(program: &Program) -> bool {
    program.triple.os.is_mesa() && !program.functions.is_empty()
}

/// Pairs of a register's address and its value. Every function has them, so that a loader can index them.
pub(crate) fn config(program: &Program, function: &Definition) -> Vec<[u32; 2]> {
    let target = program.target_of(function.symbol);
    let mut pairs;
    if let Some(Kernel { descriptor, metadata }) = &function.kernel {
        let launch = Launch { descriptor, target };
        pairs = compute_config(launch.resources1(), launch.resources2_with_lds(), launch.scratch_ring());
        pairs.extend(spills(metadata.sgpr_spills, metadata.vgpr_spills));
    } else if let Some(shader) = &function.shader {
        pairs = shader_config(shader, Launch { descriptor: &shader.resources, target });
        pairs.extend(spills(shader.sgpr_spills, shader.vgpr_spills));
    } else {
        pairs = compute_config(0, 0, 0);
        pairs.extend(spills(0, 0));
    }
    pairs.into_iter().map(|[register, value]| [4 * register, value]).collect()
}

fn spills(sgprs: u32, vgprs: u32) -> [[u32; 2]; 2] {
    [[SPILLED_SGPRS, sgprs], [SPILLED_VGPRS, vgprs]]
}

fn compute_config(resources1: u32, resources2: u32, scratch_ring: u32) -> Vec<[u32; 2]> {
    let register = resources_register(Stage::Compute);
    vec![[register, resources1], [register + 1, resources2], [COMPUTE_TMPRING_SIZE, scratch_ring]]
}

fn shader_config(shader: &Shader, launch: Launch) -> Vec<[u32; 2]> {
    if shader.stage == Stage::Compute {
        return compute_config(launch.resources1(), launch.shader_resources2(shader), launch.scratch_ring());
    }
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
    const VERSION: [u32; 2] = [1, 2];
    const MACHINE_AMDGPU: u32 = 1;
    const DWORD_ELEMENTS: u32 = 1 << 17;
    const WIDE_POINTERS: u32 = 1 << 19;
    const NO_CALLING_CONVENTION: u32 = u32::MAX;
    let target = program.target_of(function.symbol);
    let launch = Launch { descriptor, target };
    let [major, minor, stepping] = target.isa_version();
    let properties = launch.wave_properties()
        | DWORD_ELEMENTS
        | WIDE_POINTERS
        | u32::from(descriptor.dynamic_stack) << 20
        | u32::from(target.has(Feature::Xnack)) << 22;
    // The alignments of the arguments, of LDS and of scratch, and the wave size.
    let logarithms = [metadata.kernarg_align.max(16), 16, 16, target.wave_size()].map(|size| size.ilog2() as u8);
    let code_offset = 4 * HEADER_DWORDS as u32;

    let mut dwords = [0; HEADER_DWORDS];
    dwords[..2].copy_from_slice(&VERSION);
    dwords[2..5].copy_from_slice(&[MACHINE_AMDGPU | major << 16, minor | stepping << 16, code_offset]);
    dwords[12..15].copy_from_slice(&[launch.resources1(), launch.resources2_with_lds(), properties]);
    dwords[15..19].copy_from_slice(&[descriptor.scratch_bytes, descriptor.lds_bytes, 0, descriptor.kernarg_bytes]);
    dwords[21] = descriptor.sgpr_count(target) | descriptor.vgpr_count(target) << 16;
    dwords[25..27].copy_from_slice(&[u32::from_le_bytes(logarithms), NO_CALLING_CONVENTION]);
    Some(dwords)
}
