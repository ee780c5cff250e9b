//! Seeded random kernels whose outcome the IR fixes exactly.
//!
//! Each work-item stores what it computes to a region of its own. Guards keep divisors, shifts and indices in range,
//! and NaNs away from wherever their bits would show. Each seed uses a random subset of the features, which makes
//! rare combinations likelier than using all of them each time would.

mod builder;
mod calls;
mod floats;
mod flow;
mod integers;
mod kernel;
mod lanes;
mod memory;
mod operands;
pub mod types;
mod vectors;

use std::collections::BTreeSet;

use fastrand::Rng;
use gcn_run::WaveSize;

use self::calls::Callee;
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
    }
}

/// The same arguments give the same case.
pub fn generate(seed: u64, wave_size: WaveSize, allowed: Features) -> Case {
    generate_with(seed, wave_size, allowed, Features::empty())
}

/// The same, with the `required` features in every kernel.
pub fn generate_with(seed: u64, wave_size: WaveSize, allowed: Features, required: Features) -> Case {
    let mut rng = Rng::with_seed(seed);
    let percent = |feature| match feature {
        Features::BRANCHES | Features::LOOPS | Features::TAIL_CALLS | Features::SCALAR_ARGUMENTS => 70,
        Features::LENGTH => 4,
        Features::PRESSURE | Features::WHOLE_WAVE => 10,
        Features::CALLS | Features::ODD_WIDTHS | Features::DIVISION | Features::IRREDUCIBLE => 25,
        _ => 40,
    };
    let features = Features::all()
        .iter()
        .filter(|&feature| feature == Features::WAVE_SHIFTS || rng.u32(..100) < percent(feature))
        .collect::<Features>();
    let features = features & allowed | required;
    let mut palette = vec![Ty::I32, Ty::I1];
    palette.extend((0..rng.u32(1..5)).map(|_| Ty::random(&mut rng, features)));
    let workgroup = [[1, 1], [7, 1], [32, 1], [33, 1], [64, 1], [64, 1], [8, 5], [70, 1], [43, 3]][rng.usize(..9)];
    let mut program = Program {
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
    };
    if features.contains(Features::CALLS) {
        (0..program.rng.u32(1..4)).for_each(|_| program.add_callee());
    }
    program.finish_with_kernel()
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
