//! What a graphics driver is told about a shader.

use crate::Descriptor;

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
    /// The dwords of the `inreg` arguments.
    pub user_sgprs: u32,
    /// The pixel inputs that have registers, and those of them that the hardware fills.
    pub ps_input_addr: u32,
    pub ps_input_ena: u32,
    pub sgpr_spills: u32,
    pub vgpr_spills: u32,
}
