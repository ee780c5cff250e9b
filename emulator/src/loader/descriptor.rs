//! The 64 bytes that tell the hardware how to start a kernel.

use std::ops::Range;

use crate::bits::{LANES, field, from_bytes};
use crate::isa::register::FILE_SIZE;
use crate::processor::{Family, Features, Target};

/// A value that the hardware can put in the first SGPRs. They come in this order.
#[derive(Clone, Copy, Debug)]
pub enum UserValue {
    ScratchDescriptor,
    DispatchPacket,
    Queue,
    Kernarg,
    DispatchId,
    FlatScratchBase,
    PrivateSize,
}

impl UserValue {
    const ALL: [Self; 7] = [
        Self::ScratchDescriptor,
        Self::DispatchPacket,
        Self::Queue,
        Self::Kernarg,
        Self::DispatchId,
        Self::FlatScratchBase,
        Self::PrivateSize,
    ];

    pub fn dwords(self) -> usize {
        match self {
            Self::ScratchDescriptor => 4,
            Self::PrivateSize => 1,
            _ => 2,
        }
    }
}

/// What a wave of a kernel or of a shader gets from the hardware.
#[derive(Clone, Copy, Debug)]
pub struct Resources {
    /// The code object's target, with this program's wave size.
    pub target: Target,
    /// An address of the image.
    pub entry: u64,
    pub lds_size: u32,
    pub private_size: u32,
    pub has_scratch: bool,
    /// Including those behind VCC, the XNACK mask and the flat scratch base.
    pub sgprs: usize,
    pub vgprs: usize,
    pub agprs: usize,
    /// The MODE register's first value.
    pub mode: u32,
}

impl Resources {
    pub fn check(&self) -> Result<(), String> {
        const SGPRS_WITH_BUG: usize = 96;
        if self.target.has(Features::SGPR_COUNT_BUG) && self.sgprs != SGPRS_WITH_BUG {
            let name = self.target.processor.name;
            return Err(format!("it asks for {} SGPRs, and a wave of {name} must have {SGPRS_WITH_BUG}", self.sgprs));
        }
        Ok(())
    }

    /// Whether a wave gets the offset of its scratch in an SGPR, to set its scratch up with.
    pub fn needs_scratch_offset(&self) -> bool {
        self.has_scratch && !self.target.has(Features::ARCHITECTED_SCRATCH)
    }
}

/// The first resource register, which every stage has in the same form.
#[derive(Clone, Copy)]
pub struct Rsrc1(pub u32);

impl Rsrc1 {
    fn field(self, offset: u32, width: u32) -> u32 {
        field(self.0.into(), offset, width)
    }

    /// VGPRs and AGPRs together, where they share a file.
    pub fn vgprs(self, target: Target) -> usize {
        let block = target.processor.vgpr_block * LANES / target.lanes;
        block * (self.field(0, 6) as usize + 1)
    }

    pub fn sgprs(self, target: Target) -> usize {
        match target.family() {
            Family::Gfx6 | Family::Gfx8 | Family::Gfx9 => 8 * (self.field(6, 4) as usize + 1),
            // Every wave has all of them.
            Family::Rdna2 | Family::Rdna3 | Family::Rdna4 => 128,
        }
    }

    /// Only a compute shader or a kernel has this bit.
    pub fn is_in_wgp_mode(self) -> bool {
        self.field(29, 1) != 0
    }

    /// The MODE register: rounding and denormals, then the clamping of NaNs, then IEEE mode.
    pub fn mode(self) -> u32 {
        self.field(12, 8) | self.field(21, 1) << 8 | self.field(23, 1) << 9
    }
}

#[derive(Clone, Debug)]
pub struct Descriptor {
    pub resources: Resources,
    pub has_dynamic_stack: bool,
    pub user_values: Vec<UserValue>,
    /// The dwords of the kernel arguments that follow the user values.
    pub preloaded: Range<usize>,
    pub user_sgprs: usize,
    pub has_workgroup_id: [bool; 3],
    pub has_workgroup_info: bool,
    /// The number of axes that have a work-item id.
    pub workitem_ids: usize,
}

// The offset of each part of a descriptor.
const LDS_SIZE: usize = 0;
const PRIVATE_SIZE: usize = 4;
const ENTRY: usize = 16;
const RSRC3: usize = 44;
const RSRC1: usize = 48;
const RSRC2: usize = 52;
const PROPERTIES: usize = 56;

/// The bit of the MODE register that only a kernel's descriptor can set.
const SATURATES_HALVES: u32 = 23;
const CODE_ALIGNMENT: u64 = 256;
/// Hardware that preloads arguments skips this many bytes of code, which would otherwise load them.
const PRELOAD_FALLBACK: u64 = 256;

impl Descriptor {
    /// `address` is that of the descriptor in the image.
    pub fn parse(bytes: &[u8; 64], address: u64, mut target: Target) -> Result<Self, String> {
        let dword = |at: usize| from_bytes(&bytes[at..at + 4]) as u32;
        let number = |at, offset, width| field(dword(at).into(), offset, width) as usize;
        let flag = |at, offset| number(at, offset, 1) != 0;

        let wants_wave32 = flag(PROPERTIES, 10);
        if wants_wave32 && target.has(Features::WAVE32) {
            target.lanes = 32;
        }
        let rsrc1 = Rsrc1(dword(RSRC1));
        target.is_in_wgp_mode = rsrc1.is_in_wgp_mode();
        let (vgprs, agprs) = if target.has(Features::UNIFIED_VGPRS) {
            let accum_offset = 4 * (number(RSRC3, 0, 6) + 1);
            let agprs = rsrc1.vgprs(target).checked_sub(accum_offset);
            (accum_offset, agprs.ok_or("its accum_offset is past its last register")?.min(FILE_SIZE))
        } else {
            let count = rsrc1.vgprs(target).min(FILE_SIZE);
            (count, if target.processor.matrix_cores.is_some() { count } else { 0 })
        };
        let first_preloaded = number(PROPERTIES, 23, 9);
        let preloaded = first_preloaded..first_preloaded + number(PROPERTIES, 16, 7);
        let skipped = if preloaded.is_empty() { 0 } else { PRELOAD_FALLBACK };
        let descriptor = Self {
            resources: Resources {
                target,
                entry: (address + skipped).wrapping_add(from_bytes(&bytes[ENTRY..ENTRY + 8]) as u64),
                lds_size: dword(LDS_SIZE),
                private_size: dword(PRIVATE_SIZE),
                has_scratch: flag(RSRC2, 0),
                sgprs: rsrc1.sgprs(target),
                vgprs,
                agprs,
                mode: rsrc1.mode() | rsrc1.field(26, 1) << SATURATES_HALVES,
            },
            has_dynamic_stack: flag(PROPERTIES, 11),
            user_values: UserValue::ALL.into_iter().filter(|&value| flag(PROPERTIES, value as u32)).collect(),
            preloaded,
            user_sgprs: number(RSRC2, 1, 5),
            has_workgroup_id: [7, 8, 9].map(|offset| flag(RSRC2, offset)),
            has_workgroup_info: flag(RSRC2, 10),
            workitem_ids: (number(RSRC2, 11, 2) + 1).min(3),
        };
        descriptor.check()?;
        Ok(descriptor)
    }

    fn check(&self) -> Result<(), String> {
        const LEAST_SGPRS_WITH_BUG: usize = 16;
        let Resources { target, entry, .. } = self.resources;
        let wanted = self.user_values.iter().map(|value| value.dwords()).sum::<usize>() + self.preloaded.len();
        if wanted > self.user_sgprs {
            return Err(format!("its descriptor enables {wanted} user SGPRs, but counts {}", self.user_sgprs));
        }
        let ids = self.has_workgroup_id.into_iter().filter(|&is_enabled| is_enabled).count();
        let launch_sgprs = self.user_sgprs + ids + usize::from(self.has_workgroup_info);
        if target.has(Features::LAUNCH_SGPR_BUG) && target.lanes == 32 && launch_sgprs < LEAST_SGPRS_WITH_BUG {
            let name = target.processor.name;
            return Err(format!("its descriptor must set up at least {LEAST_SGPRS_WITH_BUG} SGPRs on {name}"));
        }
        if !entry.is_multiple_of(CODE_ALIGNMENT) {
            return Err(format!("its code is not aligned to {CODE_ALIGNMENT} bytes"));
        }
        self.resources.check()
    }
}
