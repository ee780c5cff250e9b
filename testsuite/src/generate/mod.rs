//! Seeded random kernels and pixel shaders whose outcome the IR fixes exactly.
//!
//! Each work-item stores what it computes to a region of its own. Guards keep divisors, shifts and indices in range,
//! and NaNs away from wherever their bits would show. Each seed uses a random subset of the features, which makes
//! rare combinations likelier than using all of them each time would.

mod builder;
mod calls;
mod fans;
mod floats;
mod flow;
mod integers;
mod kernel;
mod lanes;
mod memory;
mod operands;
mod pixels;
mod shader;
pub mod types;
mod vectors;

use std::collections::BTreeSet;

use fastrand::Rng;
use gcn_run::WaveSize;

use self::calls::Callee;
use self::shader::Pixel;
use self::types::Ty;
use crate::Case;

bitflags::bitflags! {
    /// What a kernel may contain, beyond integer arithmetic.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Features: u32 {
        const BRANCHES = 1;
        const LOOPS = 1 << 1;
        const SWITCHES = 1 << 2;
        /// Breaks, continues and early returns.
        const ESCAPES = 1 << 3;
        const IRREDUCIBLE = 1 << 4;
        const FLOATS = 1 << 5;
        const ODD_WIDTHS = 1 << 6;
        const VECTORS = 1 << 7;
        const DIVISION = 1 << 8;
        const POINTERS = 1 << 9;
        const PRIVATE_ARRAYS = 1 << 10;
        const BARRIERS = 1 << 11;
        const ATOMICS = 1 << 12;
        const CROSS_LANE = 1 << 13;
        const WHOLE_WAVE = 1 << 14;
        const PRESSURE = 1 << 15;
        const CALLS = 1 << 16;
        const TAIL_CALLS = 1 << 17;
        const SCALAR_ARGUMENTS = 1 << 18;
        /// Several times the statements, for deeper nests and more live values.
        const LENGTH = 1 << 19;
        /// DPP across rows and `ds.bpermute` across 64 lanes, which RDNA lacks. It is never drawn, only allowed.
        const WAVE_SHIFTS = 1 << 20;
        /// Loops with more than 16 exits, and switches with more than 16 arms.
        const FANS = 1 << 21;
        /// This and the rest are only for pixel shaders.
        const DERIVATIVES = 1 << 22;
        const SAMPLES = 1 << 23;
        const INTERPOLATION = 1 << 24;
        const KILLS = 1 << 25;
        const DEMOTES = 1 << 26;
        const SIDE_EFFECTS = 1 << 27;
        /// Results are stored through a pointer, and not through a descriptor.
        const GLOBAL_STORES = 1 << 28;
    }
}

/// The same arguments give the same case.
pub fn generate(seed: u64, wave_size: WaveSize, allowed: Features) -> Case {
    generate_with(seed, wave_size, allowed, Features::empty())
}

/// The same, with the `required` features in every kernel.
pub fn generate_with(seed: u64, wave_size: WaveSize, allowed: Features, required: Features) -> Case {
    let mut program = random_program(seed, wave_size, allowed, required);
    if program.features.contains(Features::CALLS) {
        (0..program.rng.u32(1..4)).for_each(|_| program.add_callee());
    }
    program.finish_with_kernel()
}

/// A pixel shader. It has none of the features whose outcome would depend on which helper lanes a compiler runs.
pub fn generate_shader(seed: u64, processor: &str, wave_size: WaveSize, allowed: Features, required: Features) -> Case {
    let for_kernels = Features::POINTERS
        | Features::BARRIERS
        | Features::ATOMICS
        | Features::CROSS_LANE
        | Features::WHOLE_WAVE
        | Features::CALLS;
    let mut program = random_program(seed, wave_size, allowed - for_kernels, required - for_kernels);
    program.workgroup = [[4, 12, 32, 64, 64, 100][program.rng.usize(..6)], 1];
    program.pixel = Some(Pixel { loads_parameters: processor.starts_with("gfx11"), needs_quads: true });
    program.finish_with_shader()
}

fn random_program(seed: u64, wave_size: WaveSize, allowed: Features, required: Features) -> Program {
    let mut rng = Rng::with_seed(seed);
    let percent = |feature| match feature {
        Features::BRANCHES | Features::LOOPS | Features::TAIL_CALLS | Features::SCALAR_ARGUMENTS => 70,
        Features::DERIVATIVES | Features::SAMPLES | Features::DEMOTES | Features::SIDE_EFFECTS => 60,
        Features::LENGTH => 4,
        Features::PRESSURE | Features::WHOLE_WAVE | Features::FANS => 10,
        Features::CALLS | Features::ODD_WIDTHS | Features::DIVISION | Features::IRREDUCIBLE => 25,
        _ => 40,
    };
    // These are drawn apart, so that they leave the rest of a kernel's choices as they are.
    let mut apart = Rng::with_seed(!seed);
    let mut is_drawn = |feature: Features| match feature {
        Features::WAVE_SHIFTS => true,
        _ if feature.bits() >= Features::FANS.bits() => apart.u32(..100) < percent(feature),
        _ => rng.u32(..100) < percent(feature),
    };
    let features = Features::all().iter().filter(|&feature| is_drawn(feature)).collect::<Features>();
    let features = features & allowed | required;
    let mut palette = vec![Ty::I32, Ty::I1];
    palette.extend((0..rng.u32(1..5)).map(|_| Ty::random(&mut rng, features)));
    let workgroup = [[1, 1], [7, 1], [32, 1], [33, 1], [64, 1], [64, 1], [8, 5], [70, 1], [43, 3]][rng.usize(..9)];
    Program {
        rng,
        features,
        palette,
        wave_size,
        workgroup,
        output_size: memory::AREA,
        counters: 0,
        declarations: BTreeSet::new(),
        definitions: String::new(),
        callees: Vec::new(),
        pixel: None,
    }
}

/// What the functions of one module share.
struct Program {
    rng: Rng,
    features: Features,
    /// The few types that most values have, so that they meet.
    palette: Vec<Ty>,
    wave_size: WaveSize,
    workgroup: [u32; 2],
    /// The bytes of each work-item's output that have been given out.
    output_size: u32,
    /// The places that have been given out in the buffer that all work-items update.
    counters: u32,
    declarations: BTreeSet<String>,
    definitions: String,
    callees: Vec<Callee>,
    pixel: Option<Pixel>,
}

impl Program {
    fn items(&self) -> u32 {
        self.workgroup[0] * self.workgroup[1]
    }

    fn statement_count(&mut self, usual: std::ops::Range<u32>) -> u32 {
        self.rng.u32(usual) * if self.features.contains(Features::LENGTH) { 4 } else { 1 }
    }

    /// Any but a pointer.
    fn data_type(&mut self) -> Ty {
        self.palette[self.rng.usize(..self.palette.len())]
    }

    fn any_type(&mut self) -> Ty {
        let is_pointer = self.features.contains(Features::POINTERS) && self.rng.u32(..5) == 0;
        if is_pointer { Ty::pointer(memory::SPACES[self.rng.usize(..memory::SPACES.len())]) } else { self.data_type() }
    }
}
