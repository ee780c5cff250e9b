//! The optimiser: on generated programs that are written naively, and on the files of `exec/`.

use gcnc_testsuite::generate::{Features, generate_shader, generate_with};
use gcnc_testsuite::{Through, features, wave_size};
use libtest_mimic::Trial;

use crate::files;
use crate::harness::{MAIN_PROCESSOR, check_all_builds, trial};

const WITH_GRAPHICS: &str = "gfx1100";

pub fn trials() -> Vec<Trial> {
    vec![
        trial("optimized::interpreted", || kernels(0..600, Through::Optimizer, MAIN_PROCESSOR)),
        trial("optimized::compiled", || kernels(600..800, Through::Optimized, MAIN_PROCESSOR)),
        trial("optimized::compiled_for_rdna", || kernels(800..900, Through::Optimized, WITH_GRAPHICS)),
        trial("optimized::shaders", shaders),
        trial("optimized::exec", || {
            let run = |path: std::path::PathBuf| {
                files::run(&path.display().to_string(), &path, Through::Optimized, &[MAIN_PROCESSOR, WITH_GRAPHICS])
            };
            files::paths().into_iter().flat_map(run).collect()
        }),
    ]
}

fn kernels(seeds: std::ops::Range<u64>, through: Through, processor: &str) -> Vec<String> {
    let failure = |seed| {
        let case = generate_with(seed, wave_size(processor), features(processor), Features::NAIVE);
        check_all_builds(&format!("naive-{seed}"), &case, through, processor)
    };
    seeds.filter_map(failure).collect()
}

fn shaders() -> Vec<String> {
    let failure = |seed| {
        let case = generate_shader(seed, WITH_GRAPHICS, wave_size(WITH_GRAPHICS), Features::all(), Features::NAIVE);
        check_all_builds(&format!("naive-shader-{seed}"), &case, Through::Optimized, WITH_GRAPHICS)
    };
    (0..100).filter_map(failure).collect()
}
