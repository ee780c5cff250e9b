//! Any text is either compiled or refused: the parser, and the whole pipeline behind it.

#![no_main]

use gcnc::{Compiler, Error, ErrorKind, Format, Options, Target};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

#[path = "../../tests/library/mutate.rs"]
mod mutate;

fn compile(compiler: &mut Compiler, source: &[u8]) -> Result<(), Error> {
    let program = compiler.compile(source)?;
    program.kernels();
    for format in [Format::Assembly, Format::Object, Format::CodeObject] {
        // One format may refuse what another writes, so only a fault of gcnc's own ends the loop.
        if let Err(error) = program.emit(format)
            && error.kind() == ErrorKind::Internal
        {
            return Err(error);
        }
    }
    Ok(())
}

fuzz_target!(|source: &[u8]| {
    // The length picks the settings, so that an input stays a file that `gcnc` reads.
    let processors: Vec<_> = Target::processors().collect();
    let processor = processors[source.len() / 4 % processors.len()];
    let mut options = Options::default();
    // regalloc2's checker takes quadratic time, and thousands of values at once would stall the search.
    let has_long_type = source.windows(6).any(|text| text.ends_with(b" x") && text[..4].iter().all(u8::is_ascii_digit));
    options.verify = !has_long_type;
    options.optimize = !source.len().is_multiple_of(4);
    let level = if options.optimize { 2 } else { 0 };
    if std::env::var_os("GCNC_FUZZ_SETTINGS").is_some() {
        eprintln!("settings: -mcpu={processor} -O{level} --verify");
    }
    let mut compiler = Compiler::new(Target::new(processor).unwrap(), options);
    if let Err(error) = compile(&mut compiler, source) {
        assert_ne!(error.kind(), ErrorKind::Internal, "{error}");
    }
});

// Few changes of bytes leave valid IR, so most changes are of words and lines.
fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    let mut random = fastrand::Rng::with_seed(seed.into());
    if let Ok(text) = str::from_utf8(&data[..size])
        && random.u8(..4) > 0
    {
        let changed = mutate::mutate(text, &mut random);
        if changed.len() <= most {
            data[..changed.len()].copy_from_slice(changed.as_bytes());
            return changed.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(data, size, most)
});
