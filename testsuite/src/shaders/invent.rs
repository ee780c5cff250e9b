//! Makes a launch for a shader: descriptors and pointers where it uses such, and guesses for its numbers.

use std::collections::BTreeMap;

use fastrand::Rng;
use gcn_run::shader::{Dim, Dword, Filter, Format, Image, Input, Mask, Named, Returns, Sampler, Shader};
use gcn_run::{Argument, Launch};
use gcnc_frontend::ir::{self, AddrSpace, Convention, Function, Module, Stage, Type};

use super::roles::{self, Home, Role, Roles, Slot};
use crate::wave_size;

const BUFFER_BYTES: usize = 32 << 10;
/// Each table has at least so many dwords, for the reads that are not followed.
const TABLE_DWORDS: u32 = 256;
/// The dwords of the driver's table that hold its scratch descriptors.
const SCRATCH_DWORDS: u32 = 8;
/// What an array in LDS gets whose size is the driver's to say.
const SHARED_ARRAY_BYTES: u32 = 12 << 10;
const ATTRIBUTES: usize = 33;

pub struct Inventor {
    function: Function,
    stage: Stage,
    roles: Roles,
    wave_size: u32,
    /// The SGPRs that come before the shader's arguments.
    hidden_sgprs: u32,
    is_for_pal: bool,
    returns: Option<Returns>,
    shared_arrays: BTreeMap<String, u32>,
}

impl Inventor {
    /// For the last shader of a module.
    pub fn new(ir: &str, processor: &str) -> Result<Self, String> {
        let module = gcnc_frontend::parse(ir).map_err(|error| error.message)?;
        gcnc_frontend::verify(&module).map_err(|error| error.message)?;
        let shader = module.functions.values().rev().find_map(|function| match function.signature.convention {
            Convention::Shader(stage) => Some((function, stage, function.body.as_ref()?)),
            _ => None,
        });
        let (function, stage, body) = shader.ok_or("it has no shader")?;
        let asks_for_64 =
            function.attributes.target_features.as_ref().is_some_and(|it| it.contains("+wavefrontsize64"));
        let is_for = |system| module.triple.as_ref().is_some_and(|triple| triple.contains(system));
        Ok(Self {
            function: function.clone(),
            stage,
            roles: roles::find(function, body),
            wave_size: if asks_for_64 { 64 } else { wave_size(processor) as u32 },
            hidden_sgprs: if is_for("mesa3d") { 2 } else { 0 },
            is_for_pal: is_for("amdpal"),
            returns: returns(&module, function.signature.result.ty),
            shared_arrays: shared_arrays(&module),
        })
    }

    /// The same seed gives the same launch.
    pub fn launch(&self, seed: u64) -> Launch {
        let mut rng = Rng::with_seed(seed);
        let most_items = self.function.attributes.flat_workgroup_size.map(|[_, most]| most);
        let items = most_items.filter(|_| self.stage == Stage::Compute).unwrap_or(self.wave_size);
        let style = Style::new(seed, items, &mut rng);
        let mut filler = Filler { inventor: self, rng, style, items, buffers: Vec::new() };
        let shader = Shader {
            sgprs: filler.list(Home::Sgprs, 0),
            vgprs: filler.list(Home::Vgprs, 0),
            driver_table: filler.list(Home::DriverTable, SCRATCH_DWORDS),
            tables: (0..self.roles.tables).map(|index| filler.list(Home::Table(index), 0)).collect(),
            coverage: filler.coverage(),
            attributes: filler.attributes(),
            high_address: self.high_address(),
            wave_size: Some(self.wave_size),
            float_mode: Some(self.float_mode()),
            returns: self.returns,
            lds_symbols: self.shared_arrays.clone(),
        };
        let size = [items, 1, 1];
        let launch = Launch::new(&self.function.symbol.name, size, size, filler.buffers);
        // What lies past `__lds_end` has no symbol of its own.
        let lds = if self.stage == Stage::Compute { 0 } else { SHARED_ARRAY_BYTES };
        Launch { shader: Some(shader), lds, ..launch }
    }

    fn high_address(&self) -> u32 {
        self.function.attributes.constant_high_bits.unwrap_or(0)
    }

    fn float_mode(&self) -> u8 {
        let attributes = &self.function.attributes;
        let keeps = |flushes| if flushes { 0 } else { 3 };
        keeps(attributes.flush_f32_denormals) << 4 | keeps(attributes.flush_other_denormals) << 6
    }

    fn length(&self, home: Home) -> u32 {
        let read = self.roles.lengths.get(&home).copied().unwrap_or(0);
        if let Home::Table(_) = home { read.max(TABLE_DWORDS) } else { read }
    }
}

/// Floats go to an epilog in VGPRs, and all else in SGPRs.
fn returns(module: &Module, ty: Type) -> Option<Returns> {
    let members = match ty {
        Type::Void => return None,
        Type::Aggregate(id) => (0..module.types.member_count(id)).map(|at| module.types.member(id, at).0).collect(),
        _ => vec![ty],
    };
    let mut returns = Returns::default();
    for member in members {
        let is_float = member.element().is_some_and(|scalar| scalar.is_float());
        let count = if is_float { &mut returns.vgprs } else { &mut returns.sgprs };
        *count = count.saturating_add(member.bits().div_ceil(32) as u8);
    }
    Some(returns)
}

fn shared_arrays(module: &Module) -> BTreeMap<String, u32> {
    let is_unsized = |global: &&ir::Global| global.space == AddrSpace::LOCAL && module.types.size(global.ty) == 0;
    let names = module.globals.values().filter(is_unsized).map(|global| global.symbol.name.clone());
    names.filter(|name| !name.starts_with("__lds_end")).map(|name| (name, SHARED_ARRAY_BYTES)).collect()
}

/// The guesses that hold for a whole launch. Sizes and strides tend to agree with each other where they are alike.
struct Style {
    /// Each integer is one of these.
    integers: &'static [u32],
    /// How many of a compute shader's last SGPRs are zero, as they may be the ids of its work-group.
    zero_sgprs: u32,
    /// The work-items of a row of a compute shader's work-group.
    row: u32,
    /// How many different integers the work-items of the other stages get.
    indices: u32,
    /// Whether buffers hold small integers, which may be indices, and not floats.
    has_integer_data: bool,
}

impl Style {
    fn new(seed: u64, items: u32, rng: &mut Rng) -> Self {
        const INTEGERS: [&[u32]; 9] =
            [&[64], &[1, 2, 3, 4], &[256], &[4096], &[1, 32, 64], &[8], &[0, 1, 16, 100], &[1], &[1, 1, 1, 128]];
        let rows = [items, items, items, 32, 16, 8];
        Self {
            integers: INTEGERS[seed as usize % INTEGERS.len()],
            zero_sgprs: rng.u32(1..=4),
            row: rows[rng.usize(..rows.len())].clamp(1, items.max(1)),
            indices: if rng.u32(..4) == 0 { 3 } else { items },
            has_integer_data: rng.u32(..4) == 0,
        }
    }
}

struct Filler<'a> {
    inventor: &'a Inventor,
    rng: Rng,
    style: Style,
    items: u32,
    buffers: Vec<Argument>,
}

fn number(bits: u32) -> Input {
    Input::Number(Dword(bits))
}

fn each(values: impl Iterator<Item = u32>) -> Input {
    Input::Each { each: values.map(Dword).collect() }
}

fn format(name: &str) -> Format {
    String::from(name).try_into().expect("the format exists")
}

impl Filler<'_> {
    /// The inputs of a list, from one of its dwords on.
    fn list(&mut self, home: Home, mut dword: u32) -> Vec<Input> {
        let mut inputs = Vec::new();
        while dword < self.inventor.length(home) {
            let slot = Slot { home, dword };
            let role = self.inventor.roles.of.get(&slot).copied();
            let (input, dwords) = match role {
                Some(Role::Table { index, .. }) => (Input::Table { table: index }, 1),
                Some(Role::Address) => (Input::Address { address: self.buffer() }, 2),
                Some(Role::Buffer { is_indexed }) => (self.buffer_descriptor(is_indexed), 4),
                Some(Role::Sampler) => (Input::Sampler { sampler: self.sampler() }, 4),
                Some(Role::Image(dim)) => (Input::Image(self.image(dim)), 8),
                Some(Role::Primitives) => (number(0), 1),
                _ => (self.set_by_hardware(slot, role).unwrap_or_else(|| self.guess(slot, role)), 1),
            };
            inputs.push(input);
            dword += dwords;
            if let Some(Role::Table { is_wide: true, .. }) = role {
                inputs.push(number(self.inventor.high_address()));
                dword += 1;
            }
        }
        inputs
    }

    /// Between 0 and 1, and so is each half of it as a 16-bit float.
    fn float(&mut self) -> u32 {
        (0.125 + 0.75 * self.rng.f32()).to_bits() & 0xffff_3bff
    }

    fn guess(&mut self, slot: Slot, role: Option<Role>) -> Input {
        let integers = self.style.integers;
        match (slot.home, role) {
            (Home::Vgprs, Some(Role::Float)) => each((0..self.items).map(|_| self.float())),
            (Home::Vgprs, _) => each(0..self.style.indices),
            (_, Some(Role::Float)) => number(self.float()),
            _ => number(integers[self.rng.usize(..integers.len())]),
        }
    }

    /// The registers in which a wave is told its place.
    fn set_by_hardware(&self, slot: Slot, role: Option<Role>) -> Option<Input> {
        let inventor = self.inventor;
        let from_end = inventor.length(slot.home) - slot.dword;
        let items = self.items;
        let waves = items.div_ceil(inventor.wave_size);
        match (inventor.stage, slot.home) {
            (_, Home::Sgprs) if inventor.is_for_pal && slot.dword == 0 => Some(Input::Named(Named::Driver)),
            // The number of waves, and the wave's own in the places that gfx9 and RDNA have for it.
            (Stage::Compute, Home::Sgprs) if from_end == 1 && role == Some(Role::Fields) => {
                Some(each((0..waves).map(|wave| waves | wave << 6 | wave << 20)))
            }
            (Stage::Compute, Home::Sgprs) if from_end <= self.style.zero_sgprs => Some(number(0)),
            (Stage::Compute, Home::Vgprs) => Some(each((0..items).map(|item| self.workitem_id(item, slot.dword)))),
            (Stage::Hull | Stage::Geometry, Home::Sgprs) => match slot.dword + inventor.hidden_sgprs {
                // The vertices and primitives of the group, then those of the wave with the number of waves.
                2 if inventor.stage == Stage::Geometry => Some(number(items << 12 | items << 22)),
                3 => Some(number(items | items << 8 | 1 << 28)),
                _ => None,
            },
            _ => None,
        }
    }

    /// A single VGPR holds all three ids, ten bits each.
    fn workitem_id(&self, item: u32, dword: u32) -> u32 {
        let x = item % self.style.row;
        let y = item / self.style.row;
        match dword {
            0 if self.inventor.length(Home::Vgprs) == 1 => x | y << 10,
            0 => x,
            1 => y,
            _ => 0,
        }
    }

    /// Adds a buffer, and gives its number.
    fn buffer(&mut self) -> usize {
        let mut bytes = Vec::with_capacity(BUFFER_BYTES);
        while bytes.len() < BUFFER_BYTES {
            let dword = if self.style.has_integer_data { self.rng.u32(..8) } else { self.float() };
            bytes.extend(dword.to_le_bytes());
        }
        self.buffers.push(Argument::Buffer(bytes));
        self.buffers.len() - 1
    }

    fn buffer_descriptor(&mut self, is_indexed: bool) -> Input {
        Input::Buffer { buffer: self.buffer(), stride: if is_indexed { 16 } else { 0 }, format: Format::default() }
    }

    fn sampler(&mut self) -> Sampler {
        Sampler { filter: if self.rng.bool() { Filter::Linear } else { Filter::Point }, ..Sampler::default() }
    }

    fn image(&mut self, dim: ir::Dim) -> Image {
        let (dim, size) = match dim {
            ir::Dim::Line => (Dim::Line, [64, 1, 1]),
            ir::Dim::Plane => (Dim::Plane, [32, 32, 1]),
            ir::Dim::Volume => (Dim::Volume, [8, 8, 8]),
            ir::Dim::Cube => (Dim::Cube, [8, 8, 6]),
            ir::Dim::Lines => (Dim::Lines, [64, 1, 4]),
            ir::Dim::Planes => (Dim::Planes, [16, 16, 4]),
            ir::Dim::Multisampled => (Dim::Multisampled, [16, 16, 1]),
            ir::Dim::MultisampledPlanes => (Dim::MultisampledPlanes, [8, 8, 4]),
        };
        Image { image: self.buffer(), dim, size, levels: 1, format: format("32_32_32_32_float") }
    }

    /// Some pixels are not covered, so that there are helper lanes.
    fn coverage(&mut self) -> Mask {
        let pixels = if self.inventor.stage == Stage::Pixel { self.items } else { 0 };
        Mask((0..pixels).map(|_| self.rng.u32(..8) > 0).collect())
    }

    fn attributes(&mut self) -> Vec<Vec<Vec<[Dword; 3]>>> {
        if self.inventor.stage != Stage::Pixel {
            return Vec::new();
        }
        let mut channels = |_| (0..4).map(|_| [(); 3].map(|()| Dword(self.float()))).collect();
        vec![(0..ATTRIBUTES).map(&mut channels).collect()]
    }
}
