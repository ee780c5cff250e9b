//! What each function must know of the others: their inputs, LDS, budgets and symbols.

mod calls;
mod kernarg;
mod lds;
mod metadata;
mod program;
mod resources;

pub use calls::Inputs;
pub use kernarg::KernargLayout;
pub use resources::{Compiled, Spills};

use crate::Settings;
use calls::CallGraph;
use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, Address, Convention, FuncId, GlobalId, Linkage, Module, Visibility};
use gcnc_machine::{Budget, Denormals, FloatMode, SymbolId};
use lds::Lds;

/// The functions' bodies, taken out of their module so that each can be compiled on its own.
pub type Bodies = PrimaryMap<FuncId, Option<ir::Body>>;

pub struct ModuleInfo<'a> {
    pub(crate) module: &'a Module,
    pub(crate) settings: Settings,
    pub(crate) functions: PrimaryMap<FuncId, FunctionInfo>,
    calls: CallGraph,
    /// The addresses of the LDS variables that functions other than kernels use.
    shared_lds: SecondaryMap<GlobalId, Option<u32>>,
}

pub(crate) struct FunctionInfo {
    pub is_defined: bool,
    pub inputs: Inputs,
    pub mode: FloatMode,
    /// The most work-items in a group that runs it.
    pub workgroup_size: u32,
    pub lds: Lds,
    /// As `.vgpr_count` and `.sgpr_count` count them.
    pub max_vgprs: u32,
    pub max_sgprs: u32,
}

impl FunctionInfo {
    pub fn last_workitem_id(&self) -> u8 {
        if self.inputs.contains(Inputs::WORKITEM_Z) { 2 } else { self.inputs.contains(Inputs::WORKITEM_Y).into() }
    }
}

impl<'a> ModuleInfo<'a> {
    pub fn new(module: &'a Module, bodies: &Bodies, settings: Settings) -> Result<Self> {
        let calls = CallGraph::new(module, bodies);
        let functions = module
            .functions
            .iter()
            .map(|(id, function)| describe(function, bodies[id].is_some(), calls.inputs[id], &settings));
        let mut info =
            Self { module, settings, functions: functions.collect(), calls, shared_lds: SecondaryMap::new() };
        info.share_budgets();
        info.lay_out_lds()?;
        Ok(info)
    }

    pub fn target(&self) -> gcnc_machine::Subtarget {
        self.settings.target
    }

    pub fn locations(&self) -> &'a gcnc_frontend::Locations {
        &self.module.locations
    }

    pub fn source(&self, id: FuncId) -> &'a ir::Function {
        &self.module.functions[id]
    }

    /// And shaders.
    fn kernels(&self) -> impl Iterator<Item = FuncId> + use<'a> {
        let kernels = self.module.functions.iter().filter(|(_, function)| function.signature.convention.is_entry());
        kernels.map(|(id, _)| id)
    }

    /// A callee runs in its kernel's registers.
    fn share_budgets(&mut self) {
        for kernel in self.kernels() {
            let FunctionInfo { max_vgprs, max_sgprs, .. } = self.functions[kernel];
            for callee in self.calls.reachable(kernel) {
                let callee = &mut self.functions[callee];
                (callee.max_vgprs, callee.max_sgprs) =
                    (callee.max_vgprs.min(max_vgprs), callee.max_sgprs.min(max_sgprs));
            }
        }
    }

    pub(crate) fn budget(&self, id: FuncId, uses_flat_scratch: bool) -> Budget {
        let (info, extra) = (&self.functions[id], self.settings.target.extra_sgprs(true, uses_flat_scratch));
        Budget { sgprs: info.max_sgprs.saturating_sub(extra) as u16, vgprs: info.max_vgprs as u16 }
    }

    /// The occupancy that LDS and the function's attributes allow, however few registers it uses.
    pub fn most_waves(&self, id: FuncId) -> u32 {
        let info = &self.functions[id];
        let by_lds = self.settings.target.occupancy(0, 0, info.lds.bytes, info.workgroup_size);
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

fn describe(function: &ir::Function, is_defined: bool, inputs: Inputs, settings: &Settings) -> FunctionInfo {
    let (attributes, target) = (&function.attributes, &settings.target);
    let required =
        attributes.required_workgroup_size.map(|sizes| sizes.iter().fold(1u32, |all, &size| all.saturating_mul(size)));
    let stated = attributes.flat_workgroup_size.map(|[_, most]| most).filter(|&most| most > 0);
    let convention = function.signature.convention;
    let is_graphics = matches!(convention, Convention::Shader(stage) if stage != ir::Stage::Compute);
    let workgroup_size = stated
        .or(required)
        .unwrap_or(if is_graphics { target.wave_size() } else { u32::MAX })
        .clamp(1, target.max_workgroup_size());
    let waves = target.waves_for_workgroup(workgroup_size).max(attributes.min_waves.unwrap_or(1));
    // The attribute counts half of a unified file.
    let stated_vgprs = attributes.max_vgprs.map(|count| count.saturating_mul(target.vgpr_file_size() / 256));
    // An attribute is a wish, and is raised to what any function can be compiled in.
    let [fewest_vgprs, fewest_sgprs] =
        if matches!(convention, Convention::C | Convention::Gfx) { [48, 64] } else { [24, 32] };
    let wish = |stated: Option<u32>, fewest: u32| stated.filter(|&count| count > 0).map(|count| count.max(fewest));
    let least =
        |limit: u32, caps: [Option<u32>; 2]| caps.into_iter().flatten().filter(|&cap| cap > 0).fold(limit, u32::min);
    let denormals = |flush: bool| if flush { Denormals::Flush } else { Denormals::Keep };
    FunctionInfo {
        is_defined,
        inputs,
        mode: FloatMode {
            denormals_f32: denormals(attributes.flush_f32_denormals),
            denormals_f16_f64: denormals(attributes.flush_other_denormals),
            ieee: attributes.ieee_mode.unwrap_or(!matches!(convention, Convention::Shader(_))),
            dx10_clamp: attributes.dx10_clamp.unwrap_or(true),
        },
        workgroup_size,
        lds: Lds::default(),
        max_vgprs: least(target.max_vgprs_for_waves(waves), [wish(stated_vgprs, fewest_vgprs), settings.max_vgprs]),
        max_sgprs: least(
            target.max_sgprs_for_waves(waves),
            [wish(attributes.max_sgprs, fewest_sgprs), settings.max_sgprs],
        ),
    }
}
