//! Bitcode means what its text means, is read only as far as needed, and is refused if it is damaged.

use gcnc::{Compiler, Error, ErrorKind, Format, Options, Target};
use gcnc_frontend::Source;
use gcnc_frontend::bitcode::{Bitcode, Listing, Parts};
use gcnc_frontend::ir::Module;
use gcnc_testsuite::llvm;
use std::path::{Path, PathBuf};

const RECORDS: &str = include_str!("../bitcode/records.ir");

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries.filter(|path| path.extension().is_some_and(|own| own == extension)).collect();
    files.sort();
    files
}

fn own_files(folder: &str) -> impl Iterator<Item = (String, String)> {
    let paths = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), "ir");
    paths.into_iter().map(|path| (path.display().to_string(), std::fs::read_to_string(path).unwrap()))
}

/// What LLVM 22 makes of `text`, if it is installed.
fn assembled(text: &str) -> Option<Vec<u8>> {
    llvm::has_release(22).then(|| llvm::to_bitcode(22, text).unwrap())
}

fn compile(source: impl AsRef<[u8]>) -> Result<String, Error> {
    let program = Compiler::new(Target::new("gfx90a").unwrap(), Options::default()).compile(source)?;
    Ok(String::from_utf8(program.emit(Format::Assembly)?).unwrap())
}

#[track_caller]
fn refusal(source: impl AsRef<[u8]>) -> String {
    let error = compile(source).unwrap_err();
    assert_eq!((error.kind(), error.place()), (ErrorKind::Input, None), "{error}");
    error.to_string()
}

fn read(text: &str) -> gcnc_frontend::Result<Module> {
    let module = gcnc_frontend::parse(text)?;
    gcnc_frontend::verify(&module)?;
    Ok(module)
}

/// All that the rest of the compiler can learn from a module: its printed form, and where its instructions came from.
fn meaning(source: &[u8]) -> Vec<String> {
    let mut module = read(Source::new(source).unwrap().text()).unwrap();
    gcnc_frontend::passes::remove_unused(&mut module);
    let mut lines: Vec<String> = module.to_string().lines().map(String::from).collect();
    let locations = &module.locations;
    for body in module.functions.values().flat_map(|function| &function.body) {
        let terminators = body.blocks.values().map(|block| block.terminator.loc);
        for loc in body.insts().map(|inst| body[inst].loc).chain(terminators) {
            for place in locations.source_chain(loc) {
                let routine = &locations.routines()[place.scope.routine];
                lines.push(format!("{}:{} {routine:?}", locations.file_and_line(place), place.column));
            }
        }
    }
    lines
}

/// The text that it is compared with is `llvm-dis`'s, as `llvm-as` also folds constants and fills in alignments.
#[track_caller]
fn assert_means_its_text(name: &str, release: u32, bitcode: &[u8]) {
    let expected = meaning(&llvm::to_text(release, bitcode).unwrap());
    let found = meaning(bitcode);
    for (found, expected) in found.iter().zip(&expected) {
        assert_eq!(found, expected, "{name}, from LLVM {release}");
    }
    assert_eq!(found.len(), expected.len(), "{name}, from LLVM {release}");
}

#[test]
fn each_release_of_bitcode_compiles_as_its_text() {
    for (name, text) in own_files("bitcode") {
        let releases = text.lines().find_map(|line| line.strip_prefix("; llvm-as: ")).unwrap();
        for release in releases.split(' ').map(|word| word.parse().unwrap()).filter(|&it| llvm::has_release(it)) {
            let bitcode = llvm::to_bitcode(release, &text).unwrap();
            assert_means_its_text(&name, release, &bitcode);
            assert_eq!(compile(bitcode).unwrap(), compile(&text).unwrap(), "{name}, from LLVM {release}");
        }
    }
}

#[test]
fn the_execution_tests_mean_the_same_as_bitcode() {
    if !llvm::has_release(22) {
        return;
    }
    let mut compared = 0;
    for (name, text) in own_files("exec") {
        // gcnc takes some text that LLVM does not.
        if let Ok(bitcode) = llvm::to_bitcode(22, &text) {
            assert_means_its_text(&name, 22, &bitcode);
            compared += 1;
        }
    }
    assert!(compared > 50, "only {compared} files have become bitcode");
}

#[test]
fn bitcode_may_be_wrapped_or_padded() {
    let Some(bitcode) = assembled(RECORDS) else { return };
    let header = [0x0B17_C0DE, 0, 20, bitcode.len() as u32, u32::MAX].map(u32::to_le_bytes);
    let wrapped = [header.as_flattened(), &bitcode, b"not part of it"].concat();
    let expected = compile(RECORDS).unwrap();
    assert_eq!(compile(&wrapped).unwrap(), expected);
    assert_eq!(compile([&bitcode[..], b"\0"].concat()).unwrap(), expected);
    assert!(refusal(&wrapped[..bitcode.len()]).contains("cut short"));
    assert!(refusal([&bitcode[..], &bitcode[4..]].concat()).contains("several modules"));
}

#[test]
fn a_body_is_read_only_when_it_is_needed() {
    let text = "
        @table = internal constant ptr @through_data
        define ptr @exported() { ret ptr @table }
        define internal void @through_data() {
          call void asm \"s_add_u32 s4, s4, through_assembly@rel32@lo\", \"\"()
          ret void
        }
        define internal void @through_assembly() { ret void }
        define linkonce_odr void @on_request() { call void @its_callee() ret void }
        define internal void @its_callee() { ret void }
        define internal void @unreadable(ptr %to) { indirectbr ptr %to, [] }";
    let Some(bytes) = assembled(text) else { return };
    let functions = |text: &str| -> Vec<String> {
        read(text).unwrap().functions.values().map(|function| function.symbol.name.clone()).collect()
    };
    assert_eq!(functions(Source::new(&bytes).unwrap().text()), ["exported", "through_data", "through_assembly"]);

    let bitcode = Bitcode::open(&bytes).unwrap();
    let listing_of = |wanted: &str| {
        let symbol = bitcode.find(wanted).unwrap();
        let mut listing = Listing::new(&bitcode)?;
        listing.add(symbol).map(|()| listing.finish())
    };
    assert_eq!(functions(&listing_of("on_request").unwrap()), ["on_request", "its_callee"]);
    let error = listing_of("unreadable").unwrap_err();
    assert_eq!(error.message, "the instruction `indirectbr` is not supported, in `@unreadable`");
}

#[test]
fn an_error_names_the_function_and_quotes_the_instruction() {
    let text = "
        declare i32 @llvm.amdgcn.none.such(i32)
        define void @first() { ret void }
        define i32 @second(i32 %x) {
          %1 = add i32 %x, 1
          %2 = call i32 @llvm.amdgcn.none.such(i32 %1)
          ret i32 %2
        }";
    let Some(bitcode) = assembled(text) else { return };
    let message = refusal(bitcode);
    assert!(message.ends_with(", in `@second`, at `%2 = call i32 @llvm.amdgcn.none.such(i32 %1)`"), "{message}");
}

#[test]
fn what_text_may_not_have_bitcode_may_not_either() {
    let nested = format!("@g = global {}i8{} {}", "[1 x ".repeat(70), "]".repeat(70), "zeroinitializer");
    let long_chain = (0..70).fold("i64 ptrtoint (ptr @g to i64)".into(), |inner: String, _| {
        format!("i64 sub (i64 ptrtoint (ptr @g to i64), {inner})")
    });
    for (text, cause) in [
        ("define void @f(i1025 %x) { ret void }", "1 to 1024 bits"),
        ("define void @f(<4097 x i8> %x) { ret void }", "1 to 4096 elements"),
        ("define void @f(<vscale x 2 x i8> %x) { ret void }", "scalable vector"),
        ("define cc 77 void @f() { ret void }", "calling convention `cc77`"),
        ("define void @f() prefix i32 1 { ret void }", "`prefix`"),
        ("@g = thread_local global i32 0", "`thread_local`"),
        ("@g = global [5000000000 x i8] zeroinitializer", "4 GiB"),
        ("module asm \"s_nop 0\"", "`module asm`"),
        (&nested, "nested deeper than the limit"),
        (&format!("@g = global {long_chain}"), "nested deeper than the limit"),
    ] {
        let Some(bitcode) = assembled(text) else { return };
        let message = refusal(bitcode);
        assert!(message.contains(cause), "{message:?} lacks {cause:?}");
    }
}

#[test]
fn bitcode_that_is_cut_anywhere_is_refused() {
    let Some(bitcode) = assembled(RECORDS) else { return };
    for len in 4..bitcode.len() {
        let message = Source::new(&bitcode[..len]).err().expect("it is incomplete").message;
        assert!(message.starts_with("the bitcode is cut short"), "at {len}: {message}");
    }
}

#[test]
fn bitcode_with_a_wrong_bit_is_read_or_refused() {
    let Some(bitcode) = assembled(RECORDS) else { return };
    let mut random = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    for _ in 0..2000 {
        let mut damaged = bitcode.clone();
        damaged[random.usize(4..bitcode.len())] ^= 1 << random.u8(..8);
        refused += usize::from(Source::new(&damaged).and_then(|source| read(source.text())).is_err());
    }
    // A wrong bit in a name, a number or a part that is not read is not noticed.
    assert!(refused > 400, "only {refused} were refused");
}

fn every_definition(bitcode: &Bitcode) -> String {
    let mut listing = Listing::new(bitcode).unwrap();
    for symbol in bitcode.definitions() {
        listing.add(symbol).unwrap();
    }
    listing.finish()
}

/// Debian's libraries, or those in the folders that `DEVICE_LIBS` lists as `PATH` would.
#[test]
fn every_body_of_the_device_libraries_is_read() {
    let debian = format!("/usr/lib/{}-linux-gnu/amdgcn/bitcode", std::env::consts::ARCH);
    let folders = std::env::var_os("DEVICE_LIBS").unwrap_or(debian.into());
    for folder in std::env::split_paths(&folders) {
        if !llvm::is_required(folder.is_dir(), "ROCm's device libraries") {
            continue;
        }
        let mut definitions = 0;
        for path in files(&folder, "bc") {
            let bytes = std::fs::read(&path).unwrap();
            let bitcode = Bitcode::open(&bytes).unwrap();
            let text = every_definition(&bitcode);
            definitions += bitcode.definitions().count();
            let parts = Parts::read(std::fs::File::open(&path).unwrap()).unwrap();
            match Bitcode::open_parts(&parts) {
                Ok(in_parts) => assert!(every_definition(&in_parts) == text, "{} differs in parts", path.display()),
                Err(error) => assert!(!path.ends_with("opencl.bc"), "{error}"),
            }
            if let Err(error) = read(&text) {
                panic!("{}: {error}", path.display());
            }
        }
        assert!(definitions > 1000, "{} has only {definitions} definitions", folder.display());
    }
}
