//! What each function must know of the others: their inputs, LDS, budgets and symbols.

mod call_order;
mod calls;
mod compiled;
mod hidden;
mod kernarg;
mod lds;
mod lds_symbols;
mod lds_users;
mod limits;
mod metadata;
mod program;
mod resources;

pub use calls::{Bodies, Inputs};
pub use compiled::{Compiled, Launch, Spills};
pub use hidden::{HIDDEN_PRIVATE_BASE, HIDDEN_QUEUE, HIDDEN_SHARED_BASE};
pub use kernarg::KernargLayout;

use crate::Settings;
use calls::CallGraph;
use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, Address, Convention, FuncId, GlobalId, Linkage, Module, Visibility};
use gcnc_machine::{Budget, CodeObjectVersion, Denormals, Feature, FloatMode, LdsSymbol, Os, Subtarget, SymbolId};
use lds::Lds;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

pub struct ModuleInfo<'a> {
    pub(crate) module: &'a Module,
    pub(crate) settings: Settings,
    pub(crate) functions: PrimaryMap<FuncId, FunctionInfo>,
    calls: CallGraph,
    /// The addresses of the LDS variables that functions other than kernels use.
    shared_lds: SecondaryMap<GlobalId, Option<u32>>,
    /// The LDS variables that the driver places. These are all that are used, or none.
    lds_symbols: BTreeMap<GlobalId, LdsSymbol>,
    /// The functions and variables that inline assembly names.
    pub(crate) named_in_asm: FxHashMap<&'a str, Address>,
}

pub(crate) struct FunctionInfo {
    pub is_defined: bool,
    /// The module's, but for the wave size.
    pub target: Subtarget,
    pub inputs: Inputs,
    pub mode: FloatMode,
    /// The most work-items in a group that runs it.
    pub workgroup_size: u32,
    pub lds: Lds,
    /// As `.vgpr_count` and `.sgpr_count` count them.
    pub max_vgprs: u32,
    pub max_sgprs: u32,
    /// The most with which a work-group of that size fits.
    vgpr_ceiling: u32,
    sgpr_ceiling: u32,
}

impl FunctionInfo {
    fn register_limits(&mut self) -> [&mut u32; 4] {
        [&mut self.max_vgprs, &mut self.max_sgprs, &mut self.vgpr_ceiling, &mut self.sgpr_ceiling]
    }

    pub fn last_workitem_id(&self) -> u8 {
        if self.inputs.contains(Inputs::WORKITEM_Z) { 2 } else { self.inputs.contains(Inputs::WORKITEM_Y).into() }
    }
}

impl<'a> ModuleInfo<'a> {
    /// `target_of` gives a function's own target, which may differ from the module's in the wave size.
    pub fn new(
        module: &'a Module,
        bodies: &Bodies,
        settings: Settings,
        target_of: impl Fn(&ir::Function) -> Subtarget,
    ) -> Result<Self> {
        let calls = CallGraph::new(module, bodies);
        let mut functions = PrimaryMap::with_capacity(module.functions.len());
        for (id, function) in module.functions.iter() {
            let settings = Settings { target: target_of(function), ..settings };
            let workgroup_size = limits::workgroup_size(function, &settings.target);
            let (vgpr_ceiling, sgpr_ceiling) = limits::ceilings(workgroup_size, &settings);
            functions.push(FunctionInfo {
                is_defined: bodies[id].is_some(),
                target: settings.target,
                inputs: calls.inputs[id],
                mode: float_mode(function, &settings.target),
                workgroup_size,
                lds: Lds::starting_at(function.attributes.reserved_lds_bytes.unwrap_or(0)),
                max_vgprs: limits::max_vgprs(function, workgroup_size, &settings),
                max_sgprs: limits::max_sgprs(function, workgroup_size, &settings),
                vgpr_ceiling,
                sgpr_ceiling,
            });
        }
        let with_name = |address| (module.symbol(address).name.as_str(), address);
        let named_in_asm = module.named_in(module.asms.values()).into_iter().map(with_name).collect();
        let mut info = Self {
            module,
            settings,
            functions,
            calls,
            shared_lds: SecondaryMap::new(),
            lds_symbols: BTreeMap::new(),
            named_in_asm,
        };
        info.ask_for_queue();
        info.share_budgets();
        info.lay_out_lds()?;
        Ok(info)
    }

    pub fn target(&self, id: FuncId) -> Subtarget {
        self.functions[id].target
    }

    pub fn locations(&self) -> &'a gcnc_frontend::Locations {
        &self.module.locations
    }

    pub fn source(&self, id: FuncId) -> &'a ir::Function {
        &self.module.functions[id]
    }

    /// The functions that the hardware starts: kernels, and shaders too.
    fn kernels(&self) -> impl Iterator<Item = FuncId> + use<'a> {
        let kernels = self.module.functions.iter().filter(|(_, function)| function.signature.convention.is_entry());
        kernels.map(|(id, _)| id)
    }

    /// The input that says where the queue and the apertures are, for a processor that must be told.
    pub(crate) fn queue_input(&self) -> Inputs {
        if self.version() == CodeObjectVersion::V4 { Inputs::QUEUE_PTR } else { Inputs::IMPLICIT_ARGS }
    }

    fn ask_for_queue(&mut self) {
        let Settings { target, triple, .. } = self.settings;
        let mut reasons = Inputs::empty();
        reasons.set(Inputs::APERTURES, !target.has(Feature::ApertureRegisters));
        reasons.set(Inputs::TRAPS, !target.has(Feature::DoorbellTraps) && triple.os == Os::AmdHsa);
        let queue = self.queue_input();
        for FunctionInfo { inputs, .. } in self.functions.values_mut() {
            if inputs.intersects(reasons) {
                *inputs |= queue;
            }
        }
    }

    /// A callee runs in its kernel's registers.
    fn share_budgets(&mut self) {
        let mut limits = SecondaryMap::with_default([u32::MAX; 4]);
        for kernel in self.kernels() {
            limits[kernel] = self.functions[kernel].register_limits().map(|limit| *limit);
        }
        self.calls.order.spread_to_callees(&mut limits, |a, b| std::array::from_fn(|index| a[index].min(b[index])));
        for (id, function) in self.functions.iter_mut() {
            for (own, shared) in function.register_limits().into_iter().zip(limits[id]) {
                *own = shared.min(*own);
            }
        }
    }

    pub(crate) fn budget(&self, id: FuncId, uses_flat_scratch: bool) -> Budget {
        let info = &self.functions[id];
        let extra = self.settings.target.extra_sgprs(true, uses_flat_scratch);
        Budget { sgprs: info.max_sgprs.saturating_sub(extra) as u16, vgprs: info.max_vgprs as u16 }
    }

    /// The registers that only attributes keep from a function, in two steps: first those with which its work-groups
    /// still fit, and then the rest.
    pub fn headroom(&self, id: FuncId) -> [Budget; 2] {
        let info = &self.functions[id];
        let (most_vgprs, most_sgprs) = limits::ceilings(1, &Settings { target: info.target, ..self.settings });
        let step = |from: u32, to: u32| to.saturating_sub(from) as u16;
        [
            Budget { sgprs: step(info.max_sgprs, info.sgpr_ceiling), vgprs: step(info.max_vgprs, info.vgpr_ceiling) },
            Budget { sgprs: step(info.sgpr_ceiling, most_sgprs), vgprs: step(info.vgpr_ceiling, most_vgprs) },
        ]
    }

    /// The occupancy that LDS and the function's attributes allow, however few registers it uses.
    pub fn most_waves(&self, id: FuncId) -> u32 {
        let info = &self.functions[id];
        let by_lds = info.target.occupancy(0, 0, info.lds.bytes, info.workgroup_size);
        self.source(id).attributes.max_waves.filter(|&waves| waves > 0).map_or(by_lds, |waves| waves.min(by_lds))
    }

    /// Functions are numbered first, then variables.
    pub(crate) fn symbol_id(&self, address: Address) -> SymbolId {
        SymbolId::new(match address {
            Address::Function(id) => id.index(),
            Address::Global(id) => self.module.functions.len() + id.index(),
        })
    }

    /// For the two halves of scratch memory's address, where a loader fills that in. They come after the variables.
    pub(crate) fn scratch_symbols(&self) -> [SymbolId; 2] {
        [0, 1].map(|half| SymbolId::new(self.module.functions.len() + self.module.globals.len() + half))
    }

    pub(crate) fn needs_got(&self, address: Address) -> bool {
        let symbol = self.module.symbol(address);
        !matches!(symbol.linkage, Linkage::Internal | Linkage::Private) && symbol.visibility == Visibility::Default
    }
}

fn float_mode(function: &ir::Function, target: &Subtarget) -> FloatMode {
    let attributes = &function.attributes;
    let is_shader = matches!(function.signature.convention, Convention::Shader(_) | Convention::Chain(_));
    let is_fixed = !target.has(Feature::NanModes);
    let denormals = |flush: bool| if flush { Denormals::Flush } else { Denormals::Keep };
    FloatMode {
        denormals_f32: denormals(attributes.flush_f32_denormals),
        denormals_f16_f64: denormals(attributes.flush_other_denormals),
        ieee: is_fixed || attributes.ieee_mode.unwrap_or(!is_shader),
        dx10_clamp: is_fixed || attributes.dx10_clamp.unwrap_or(true),
    }
}
