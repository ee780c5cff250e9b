//! The hidden arguments, which the runtime puts after a kernel's own. `AMDGPUUsage` gives their offsets.

use super::ModuleInfo;
use gcnc_frontend::ir::{AddrSpace, FuncId, Type, UnusedInputs};
use gcnc_machine::{ArgKind, ArgKind::*, CodeObjectVersion, Feature, KernelArg};

pub const ALIGN: u32 = 8;
const V4_BYTES: u32 = 56;
const V5_BYTES: u32 = 256;
/// What an attribute may ask for at most.
const MOST_BYTES: u32 = 1 << 16;

// From version 5 on.
pub const HIDDEN_PRIVATE_BASE: u32 = 192;
pub const HIDDEN_SHARED_BASE: u32 = 196;
pub const HIDDEN_QUEUE: u32 = 200;

const GLOBAL_OFFSETS: [ArgKind; 3] = [HiddenGlobalOffsetX, HiddenGlobalOffsetY, HiddenGlobalOffsetZ];

/// Arguments, with offsets from the first hidden one.
#[derive(Default)]
struct List(Vec<KernelArg>);

impl List {
    fn add(&mut self, kind: ArgKind, offset: u32, size: u32) {
        self.0.push(KernelArg { kind, offset, size, ..KernelArg::default() });
    }

    fn add_if(&mut self, is_wanted: bool, kind: ArgKind, offset: u32, size: u32) {
        if is_wanted {
            self.add(kind, offset, size);
        }
    }

    /// One for each dimension.
    fn add_three(&mut self, kinds: [ArgKind; 3], offset: u32, size: u32) {
        for (dimension, kind) in (0..).zip(kinds) {
            self.add(kind, offset + dimension * size, size);
        }
    }
}

impl ModuleInfo<'_> {
    pub(super) fn hidden_bytes(&self, id: FuncId) -> u32 {
        let default = if self.version() == CodeObjectVersion::V4 { V4_BYTES } else { V5_BYTES };
        self.source(id).attributes.implicit_arg_bytes.unwrap_or(default).min(MOST_BYTES)
    }

    /// `start` is the offset of the first.
    pub(super) fn hidden_arguments(&self, id: FuncId, start: u32) -> Vec<KernelArg> {
        let List(mut args) =
            if self.version() == CodeObjectVersion::V4 { self.hidden_in_v4(id) } else { self.hidden_in_v5(id) };
        args.retain(|arg| arg.offset + arg.size <= self.hidden_bytes(id));
        for arg in &mut args {
            arg.offset += start;
        }
        args
    }

    fn prints(&self) -> bool {
        !self.module.printf_formats.is_empty()
    }

    /// An argument that is not wanted leaves a named gap.
    fn hidden_in_v4(&self, id: FuncId) -> List {
        let unused = self.source(id).attributes.unused_inputs;
        let if_wanted = |input, kind| if unused.contains(input) { HiddenNone } else { kind };
        let mut list = List::default();
        list.add_three(GLOBAL_OFFSETS, 0, 8);
        let buffer =
            if self.prints() { HiddenPrintfBuffer } else { if_wanted(UnusedInputs::HOSTCALL, HiddenHostcallBuffer) };
        list.add(buffer, 24, 8);
        list.add(if_wanted(UnusedInputs::DEFAULT_QUEUE, HiddenDefaultQueue), 32, 8);
        list.add(if_wanted(UnusedInputs::COMPLETION_ACTION, HiddenCompletionAction), 40, 8);
        list.add(if_wanted(UnusedInputs::MULTIGRID_SYNC, HiddenMultigridSyncArg), 48, 8);
        list
    }

    /// And in later versions.
    fn hidden_in_v5(&self, id: FuncId) -> List {
        let kernel = self.source(id);
        let wants = |input| !kernel.attributes.unused_inputs.contains(input);
        let is_given_lds = kernel.signature.params.iter().any(|param| param.ty == Type::ptr(AddrSpace::LOCAL));
        let mut list = List::default();
        list.add_three([HiddenBlockCountX, HiddenBlockCountY, HiddenBlockCountZ], 0, 4);
        list.add_three([HiddenGroupSizeX, HiddenGroupSizeY, HiddenGroupSizeZ], 12, 2);
        list.add_three([HiddenRemainderX, HiddenRemainderY, HiddenRemainderZ], 18, 2);
        list.add_three(GLOBAL_OFFSETS, 40, 8);
        list.add(HiddenGridDims, 64, 2);
        list.add_if(self.prints(), HiddenPrintfBuffer, 72, 8);
        list.add_if(wants(UnusedInputs::HOSTCALL), HiddenHostcallBuffer, 80, 8);
        list.add_if(wants(UnusedInputs::MULTIGRID_SYNC), HiddenMultigridSyncArg, 88, 8);
        list.add_if(wants(UnusedInputs::HEAP), HiddenHeapV1, 96, 8);
        list.add_if(wants(UnusedInputs::DEFAULT_QUEUE), HiddenDefaultQueue, 104, 8);
        list.add_if(wants(UnusedInputs::COMPLETION_ACTION), HiddenCompletionAction, 112, 8);
        list.add_if(is_given_lds || self.functions[id].lds.is_dynamic, HiddenDynamicLdsSize, 120, 4);
        let target = &self.settings.target;
        list.add_if(!target.has(Feature::ApertureRegisters), HiddenPrivateBase, HIDDEN_PRIVATE_BASE, 4);
        list.add_if(!target.has(Feature::ApertureRegisters), HiddenSharedBase, HIDDEN_SHARED_BASE, 4);
        list.add_if(wants(UnusedInputs::QUEUE), HiddenQueuePtr, HIDDEN_QUEUE, 8);
        list
    }
}
