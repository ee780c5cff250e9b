//! The 64 bytes that tell the hardware how to start a kernel.

use std::ops::Range;

use crate::isa::low_bits;
use crate::isa::target::{Chips, Target};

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

#[derive(Clone, Debug)]
pub struct Descriptor {
    /// The code object's, with this kernel's wave size.
    pub target: Target,
    pub lds_size: u32,
    pub private_size: u32,
    pub has_scratch: bool,
    pub has_dynamic_stack: bool,
    /// An address of the image.
    pub entry: u64,
    /// Including those behind VCC, the XNACK mask and the flat scratch base.
    pub sgprs: usize,
    pub vgprs: usize,
    pub agprs: usize,
    /// The MODE register's first value.
    pub mode: u32,
    pub user_values: Vec<UserValue>,
    /// The dwords of the kernel arguments that follow the user values.
    pub preloaded: Range<usize>,
    pub user_sgprs: usize,
    pub has_workgroup_id: [bool; 3],
    pub has_workgroup_info: bool,
    /// The number of axes that have a work-item id.
    pub workitem_ids: usize,
}

impl Descriptor {
    pub fn parse(bytes: &[u8; 64], address: u64, mut target: Target) -> Result<Self, String> {
        const RSRC3: usize = 44;
        const RSRC1: usize = 48;
        const RSRC2: usize = 52;
        const PROPERTIES: usize = 56;
        let dword = |at: usize| u32::from_le_bytes(bytes.as_chunks().0[at / 4]);
        let field = |at, offset: u32, width| dword(at) >> offset & low_bits(width) as u32;
        let flag = |at, offset| field(at, offset, 1) != 0;
        let blocks = |at, offset, width| field(at, offset, width) as usize + 1;

        if target.is(Chips::RDNA) && flag(PROPERTIES, 10) {
            target.lanes = 32;
        }
        let (vgprs, agprs) = if target.is(Chips::FROM_90A) {
            let (total, split) = (8 * blocks(RSRC1, 0, 6), 4 * blocks(RSRC3, 0, 6));
            (split, total.checked_sub(split).ok_or("its accum_offset is past its last register")?.min(256))
        } else {
            let count = (256 / target.lanes * blocks(RSRC1, 0, 6)).min(256);
            (count, if target.is(Chips::GFX908) { count } else { 0 })
        };
        let first_preloaded = field(PROPERTIES, 23, 9) as usize;
        let preloaded = first_preloaded..first_preloaded + field(PROPERTIES, 16, 7) as usize;
        // Hardware that preloads skips the 256 bytes of code that would otherwise load the same arguments.
        let skipped = if preloaded.is_empty() { 0 } else { 256 };
        let descriptor = Self {
            target,
            lds_size: dword(0),
            private_size: dword(4),
            has_scratch: flag(RSRC2, 0),
            has_dynamic_stack: flag(PROPERTIES, 11),
            entry: (address + skipped).wrapping_add(u64::from_le_bytes(bytes.as_chunks().0[2])),
            sgprs: if target.is(Chips::RDNA) { 128 } else { 8 * blocks(RSRC1, 6, 4) },
            vgprs,
            agprs,
            mode: field(RSRC1, 12, 8) | field(RSRC1, 21, 1) << 8 | field(RSRC1, 23, 1) << 9,
            user_values: UserValue::ALL.into_iter().filter(|&value| flag(PROPERTIES, value as u32)).collect(),
            preloaded,
            user_sgprs: field(RSRC2, 1, 5) as usize,
            has_workgroup_id: [7, 8, 9].map(|offset| flag(RSRC2, offset)),
            has_workgroup_info: flag(RSRC2, 10),
            workitem_ids: blocks(RSRC2, 11, 2).min(3),
        };
        let wanted =
            descriptor.user_values.iter().map(|value| value.dwords()).sum::<usize>() + descriptor.preloaded.len();
        if wanted > descriptor.user_sgprs {
            return Err(format!("its descriptor enables {wanted} user SGPRs, but counts {}", descriptor.user_sgprs));
        }
        let system =
            descriptor.has_workgroup_id.into_iter().chain([descriptor.has_workgroup_info]).filter(|&on| on).count();
        if target.needs_16_launch_sgprs() && descriptor.user_sgprs + system < 16 {
            return Err(format!("its descriptor must set up at least 16 SGPRs on {}", target.name));
        }
        if !descriptor.entry.is_multiple_of(256) {
            return Err("its code is not aligned to 256 bytes".into());
        }
        Ok(descriptor)
    }
}
