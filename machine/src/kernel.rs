//! What the runtime is told about a kernel: its descriptor and its metadata.

use crate::{Feature, Subtarget, Text};
use bitflags::bitflags;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kernel {
    pub descriptor: Descriptor,
    pub metadata: KernelMetadata,
}

bitflags! {
    /// The SGPRs that a wave starts with, in the order in which it gets them. Preloaded arguments come between
    /// the user SGPRs and the work-group ids.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct LaunchSgprs: u16 {
        const PRIVATE_SEGMENT_BUFFER = 1;
        const DISPATCH_PTR = 1 << 1;
        const QUEUE_PTR = 1 << 2;
        const KERNARG_SEGMENT_PTR = 1 << 3;
        const DISPATCH_ID = 1 << 4;
        const FLAT_SCRATCH_INIT = 1 << 5;
        const PRIVATE_SEGMENT_SIZE = 1 << 6;
        const WORKGROUP_ID_X = 1 << 7;
        const WORKGROUP_ID_Y = 1 << 8;
        const WORKGROUP_ID_Z = 1 << 9;
        const WORKGROUP_INFO = 1 << 10;
        /// Enables scratch. With architected flat scratch it does only that, and takes no SGPR.
        const PRIVATE_SEGMENT_WAVE_OFFSET = 1 << 11;
    }
}

impl LaunchSgprs {
    /// Those that the runtime fills in, not the hardware.
    pub const USER: Self = Self::from_bits_retain(Self::WORKGROUP_ID_X.bits() - 1);

    /// The user SGPRs that are added, after the others, to make a launch long enough.
    pub fn padding(self, target: &Subtarget) -> u32 {
        const SHORTEST_LAUNCH: u32 = 16;
        if !target.has(Feature::ShortLaunchBug) || !target.has(Feature::Wave32) {
            return 0;
        }
        SHORTEST_LAUNCH.saturating_sub((self - Self::PRIVATE_SEGMENT_WAVE_OFFSET).dwords())
    }

    /// How many SGPRs they take.
    pub fn dwords(self) -> u32 {
        let dwords_of = |one: Self| match one {
            Self::PRIVATE_SEGMENT_BUFFER => 4,
            Self::DISPATCH_PTR | Self::QUEUE_PTR | Self::KERNARG_SEGMENT_PTR => 2,
            Self::DISPATCH_ID | Self::FLAT_SCRATCH_INIT => 2,
            _ => 1,
        };
        self.iter().map(dwords_of).sum()
    }
}

/// What the hardware needs to launch a kernel or a shader. The counts include everything that the kernel can call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Descriptor {
    pub launch_sgprs: LaunchSgprs,
    /// The last dimension whose work-item id is wanted: 0, 1 or 2.
    pub last_workitem_id: u8,
    pub preloaded_kernarg_dwords: u8,
    pub vgprs: u32,
    pub agprs: u32,
    /// The numbered SGPRs, without VCC and the like.
    pub sgprs: u32,
    pub uses_vcc: bool,
    pub uses_flat_scratch: bool,
    pub lds_bytes: u32,
    /// For each work-item.
    pub scratch_bytes: u32,
    pub dynamic_stack: bool,
    pub kernarg_bytes: u32,
    pub mode: FloatMode,
}

impl Descriptor {
    pub fn user_sgpr_count(&self, target: &Subtarget) -> u32 {
        let padding = self.launch_sgprs.padding(target);
        (self.launch_sgprs & LaunchSgprs::USER).dwords() + u32::from(self.preloaded_kernarg_dwords) + padding
    }

    pub fn sgpr_count(&self, target: &Subtarget) -> u32 {
        if target.has(Feature::SgprInitBug) {
            return target.sgpr_file_size();
        }
        self.sgprs + target.extra_sgprs(self.uses_vcc, self.uses_flat_scratch)
    }

    pub fn vgpr_count(&self, target: &Subtarget) -> u32 {
        target.total_vgprs(self.vgprs, self.agprs)
    }
}

/// Rounding is always to nearest even.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FloatMode {
    pub denormals_f32: Denormals,
    pub denormals_f16_f64: Denormals,
    pub ieee: bool,
    pub dx10_clamp: bool,
}

impl Default for FloatMode {
    fn default() -> Self {
        Self { denormals_f32: Denormals::Keep, denormals_f16_f64: Denormals::Keep, ieee: true, dx10_clamp: true }
    }
}

/// Numbered as in the mode register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denormals {
    Flush,
    FlushResults,
    FlushInputs,
    Keep,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct KernelMetadata {
    /// `None` for a kernel that the program launches itself.
    pub kind: Option<KernelKind>,
    /// The explicit ones, then the hidden ones.
    pub args: Vec<KernelArg>,
    pub kernarg_align: u32,
    pub max_flat_workgroup_size: u32,
    pub required_workgroup_size: Option<[u32; 3]>,
    pub workgroup_size_hint: Option<[u32; 3]>,
    pub max_workgroups: [Option<u32>; 3],
    pub uniform_workgroup_size: bool,
    pub vec_type_hint: Option<Text>,
    /// The version of OpenCL C, if that is the language.
    pub opencl_version: Option<[u32; 2]>,
    pub sgpr_spills: u32,
    pub vgpr_spills: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct KernelArg {
    pub kind: ArgKind,
    pub offset: u32,
    pub size: u32,
    pub name: Option<Text>,
    pub type_name: Option<Text>,
    pub address_space: Option<ArgAddressSpace>,
    pub pointee_align: Option<u32>,
    pub access: Option<Access>,
    pub actual_access: Option<Access>,
    pub is_const: bool,
    pub is_restrict: bool,
    pub is_volatile: bool,
    pub is_pipe: bool,
}

/// An enum whose variants have a spelling in the metadata.
macro_rules! spelled {
    ($(#[$attribute:meta])* $name:ident { $($(#[$default:meta])? $variant:ident $text:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$attribute])*
        pub enum $name {
            $($(#[$default])? $variant,)*
        }

        impl $name {
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }
        }
    };
}

spelled!(KernelKind {
    Constructor "init",
    Destructor "fini",
});

spelled!(Access {
    ReadOnly "read_only",
    WriteOnly "write_only",
    ReadWrite "read_write",
});

spelled!(ArgAddressSpace {
    Private "private",
    Global "global",
    Constant "constant",
    Local "local",
    Generic "generic",
    Region "region",
});

spelled!(#[derive(Default)] ArgKind {
    #[default] ByValue "by_value",
    GlobalBuffer "global_buffer",
    DynamicSharedPointer "dynamic_shared_pointer",
    Sampler "sampler",
    Image "image",
    Pipe "pipe",
    Queue "queue",
    HiddenBlockCountX "hidden_block_count_x",
    HiddenBlockCountY "hidden_block_count_y",
    HiddenBlockCountZ "hidden_block_count_z",
    HiddenGroupSizeX "hidden_group_size_x",
    HiddenGroupSizeY "hidden_group_size_y",
    HiddenGroupSizeZ "hidden_group_size_z",
    HiddenRemainderX "hidden_remainder_x",
    HiddenRemainderY "hidden_remainder_y",
    HiddenRemainderZ "hidden_remainder_z",
    HiddenGlobalOffsetX "hidden_global_offset_x",
    HiddenGlobalOffsetY "hidden_global_offset_y",
    HiddenGlobalOffsetZ "hidden_global_offset_z",
    HiddenGridDims "hidden_grid_dims",
    HiddenNone "hidden_none",
    HiddenPrintfBuffer "hidden_printf_buffer",
    HiddenHostcallBuffer "hidden_hostcall_buffer",
    HiddenMultigridSyncArg "hidden_multigrid_sync_arg",
    HiddenHeapV1 "hidden_heap_v1",
    HiddenDefaultQueue "hidden_default_queue",
    HiddenCompletionAction "hidden_completion_action",
    HiddenDynamicLdsSize "hidden_dynamic_lds_size",
    HiddenPrivateBase "hidden_private_base",
    HiddenSharedBase "hidden_shared_base",
    HiddenQueuePtr "hidden_queue_ptr",
});
