//! Any text is either compiled or refused: the parser, and the whole pipeline behind it.

#![no_main]

use gcnc::{Compiler, ErrorKind, Format, Options, Target};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

#[path = "../../tests/library/mutate.rs"]
mod mutate;

fuzz_target!(|source: &[u8]| {
    // The length picks the settings, so that an input stays a file that `gcnc` reads.
    let processors: Vec<_> = Target::processors().collect();
    let processor = processors[source.len() / 4 % processors.len()];
    let mut options = Options::default();
    // regalloc2's checker takes quadratic time, and thousands of values at once would stall the search.
    let has_long_type = source.windows(6).any(|text| text.ends_with(b" x") && text[..4].iter().all(u8::is_ascii_digit));
    (options.verify, options.optimize) = (!has_long_type, !source.len().is_multiple_of(4));
    let level = if options.optimize { 2 } else { 0 };
    if std::env::var_os("GCNC_FUZZ_SETTINGS").is_some() {
        eprintln!("settings: -mcpu={processor} -O{level} --verify");
    }
    let outcome = Compiler::new(Target::new(processor).unwrap(), options).compile(source).and_then(|program| {
        program.kernels();
        [Format::Assembly, Format::Object, Format::CodeObject]
            .map(|format| program.emit(format))
            .into_iter()
            .try_for_each(|written| written.map(drop))
    });
    if let Err(error) = outcome {
        assert_ne!(error.kind(), ErrorKind::Internal, "{error}");
    }
});

// Few changes of bytes leave valid IR, so most changes are of words and lines.
fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    let mut random = fastrand::Rng::with_seed(seed.into());
    let text = str::from_utf8(&data[..size]).ok().filter(|_| random.u8(..4) > 0);
    match text.map(|text| mutate::mutate(text, &mut random)).filter(|text| text.len() <= most) {
        Some(text) => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, most),
    }
});
