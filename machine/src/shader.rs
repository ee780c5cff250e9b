//! What a graphics driver is told about a shader.

use crate::{Descriptor, SymbolId};

/// The hardware's stages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Pixel,
    Vertex,
    Geometry,
    Export,
    Hull,
    Local,
    #[default]
    Compute,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shader {
    pub stage: Stage,
    /// The counts of registers, LDS and scratch, and the float mode. The rest does not apply.
    pub resources: Descriptor,
    /// The user SGPRs that come before its arguments. The driver counts the others itself.
    pub user_sgprs: u32,
    /// The pixel inputs that have registers, and those of them that the hardware fills.
    pub ps_input_addr: u32,
    pub ps_input_ena: u32,
    pub sgpr_spills: u32,
    pub vgpr_spills: u32,
}

/// An `amdgpu_gfx` function, which a driver may link to shaders of other modules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShaderFunction {
    /// As a shader's, with all that it can call.
    pub resources: Descriptor,
    /// Of its own frame, for each work-item.
    pub frame_bytes: u32,
}

/// A variable in LDS that the driver places, and may make larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LdsSymbol {
    pub symbol: SymbolId,
    pub size: u64,
    /// In bytes, a power of two.
    pub align: u64,
}

/// What the front end tells PAL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PalMetadata {
    MessagePack(Vec<u8>),
    /// The older form: the numbers of registers, each with its value.
    Registers(Vec<[u32; 2]>),
}
