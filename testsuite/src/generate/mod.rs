//! Seeded random kernels and pixel shaders whose outcome the IR fixes exactly.
//!
//! Each work-item stores what it computes to a region of its own. Guards keep divisors, shifts and indices in range,
//! and NaNs away from wherever their bits would show. Each seed uses a random subset of the features, which makes
//! rare combinations likelier than using all of them each time would.

mod assembly;
mod bait;
mod builder;
mod calls;
mod fans;
mod floats;
mod flow;
mod idioms;
mod integers;
mod kernel;
mod lanes;
mod likenesses;
mod memory;
mod naive;
mod operands;
mod pixels;
mod poison;
mod shader;
mod sharing;
pub mod types;
mod vectors;

use std::collections::BTreeSet;

use fastrand::Rng;
use gcn_run::WaveSize;

use self::calls::Callee;
use self::shader::Pixel;
use self::types::Ty;
use crate::{Case, features};

bitflags::bitflags! {
    /// What a kernel may contain, beyond integer arithmetic.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Features: u64 {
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
        /// Loads and stores of the same memory, at uniform addresses.
        const IN_PLACE = 1 << 22;
        /// One wave writes what the others read, behind a barrier or a flag.
        const MESSAGES = 1 << 23;
        const FREEZE = 1 << 24;
        /// `nuw`, `nsw`, `exact`, `disjoint` and `nneg`, where they hold.
        const PROMISES = 1 << 25;
        const ASSEMBLY = 1 << 26;
        /// This and the rest are only for pixel shaders.
        const DERIVATIVES = 1 << 27;
        const SAMPLES = 1 << 28;
        const INTERPOLATION = 1 << 29;
        const KILLS = 1 << 30;
        const DEMOTES = 1 << 31;
        const SIDE_EFFECTS = 1 << 32;
        /// Results are stored through a pointer, and not through a descriptor.
        const GLOBAL_STORES = 1 << 33;
        /// What the oldest processors lack: DPP, `ds.bpermute` and `perm`; flat pointers; and Vega's instructions and
        /// high addresses. These are never drawn, only allowed.
        const DPP = 1 << 48;
        const FLAT = 1 << 49;
        const VEGA = 1 << 50;
        /// Stack slots, calls of helpers, and what the optimiser looks for. It is never drawn, only required.
        const NAIVE = 1 << 51;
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
        for _ in 0..program.rng.u32(1..4) {
            program.add_callee();
        }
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
        | Features::CALLS
        | Features::IN_PLACE
        | Features::MESSAGES
        | Features::ASSEMBLY;
    let mut program =
        random_program(seed, wave_size, (allowed & features(processor)) - for_kernels, required - for_kernels);
    program.workgroup = [[4, 12, 32, 64, 64, 100][program.rng.usize(..6)], 1];
    program.pixel = Some(Pixel { loads_parameters: loads_parameters(processor), needs_quads: true });
    program.finish_with_shader()
}

fn random_program(seed: u64, wave_size: WaveSize, allowed: Features, required: Features) -> Program {
    let mut rng = Rng::with_seed(seed);
    let percent = |feature| match feature {
        Features::BRANCHES | Features::LOOPS | Features::TAIL_CALLS | Features::SCALAR_ARGUMENTS => 70,
        Features::DERIVATIVES | Features::SAMPLES | Features::DEMOTES | Features::SIDE_EFFECTS => 60,
        Features::WAVE_SHIFTS => 100,
        Features::LENGTH => 4,
        Features::MESSAGES => 20,
        Features::PRESSURE | Features::WHOLE_WAVE | Features::FANS => 10,
        Features::CALLS | Features::ODD_WIDTHS | Features::DIVISION | Features::IRREDUCIBLE => 25,
        _ => 40,
    };
    let of_hardware = Features::DPP | Features::FLAT | Features::VEGA;
    let drawn: Features =
        (!of_hardware - Features::NAIVE).iter().filter(|&feature| rng.u32(..100) < percent(feature)).collect();
    let features = (drawn | of_hardware) & allowed | required;
    let mut palette = vec![Ty::I32, Ty::I1];
    palette.extend((0..rng.u32(1..5)).map(|_| Ty::random(&mut rng, features)));
    let workgroups: &[[u32; 2]] = if features.contains(Features::MESSAGES) {
        // A message needs a second wave.
        &[[65, 1], [70, 1], [43, 3]]
    } else {
        &[[1, 1], [7, 1], [32, 1], [33, 1], [64, 1], [64, 1], [8, 5], [70, 1], [43, 3]]
    };
    let workgroup = workgroups[rng.usize(..workgroups.len())];
    Program {
        rng,
        features,
        palette,
        wave_size,
        workgroup,
        output_size: memory::AREA,
        counters: 0,
        mailboxes: 0,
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
    /// The mailboxes that have been given out.
    mailboxes: u32,
    declarations: BTreeSet<String>,
    definitions: String,
    callees: Vec<Callee>,
    pixel: Option<Pixel>,
}

impl Program {
    fn items(&self) -> u32 {
        self.workgroup[0] * self.workgroup[1]
    }

    fn waves(&self) -> u32 {
        self.items().div_ceil(self.wave_size as u32)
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
        let spaces = memory::spaces(self.features);
        if is_pointer { Ty::pointer(spaces[self.rng.usize(..spaces.len())]) } else { self.data_type() }
    }
}

/// Whether a pixel shader loads its attributes into registers, and interpolates them there.
pub fn loads_parameters(processor: &str) -> bool {
    processor.starts_with("gfx11") || processor.starts_with("gfx12")
}
