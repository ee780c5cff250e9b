//! A program as assembly that LLVM's assembler turns into the object that `elf` writes.

mod data;
mod debug;
mod function;
mod kernel;
mod listing;
mod text;

pub(crate) use listing::listing;

use crate::layout::{CodePadding, Layout, SectionClass, SectionKey, function_alignment};
use crate::mesa;
use crate::metadata::{PalNote, Value, hsa_metadata};
use crate::preload;
use crate::threads::Threads;
use data::{DWORDS_PER_LINE, print_alias, print_dwords, print_lds_symbol, print_text, print_variable};
use debug::{LinePrinter, print_debug_sections, print_files};
use function::{Extras, Labels, print_code};
use gcnc_machine::{Definition, Feature, Os, TextSink};
use text::AssemblySink;

// Roughly, to size buffers.
const BYTES_PER_LINE: usize = 40;
const LINES_AROUND_A_FUNCTION: usize = 64;
const BYTES_AROUND_THE_FUNCTIONS: usize = 4096;

pub(crate) fn assembly(layout: &Layout, threads: Threads) -> Vec<u8> {
    let program = layout.program;
    let prefix = label_prefix(layout);
    let functions = threads.map(&program.functions, |index, function| {
        print_function(layout, function, &Labels(format!("{prefix}{index}_").into()))
    });

    let mut out = Vec::with_capacity(functions.iter().map(Vec::len).sum::<usize>() + BYTES_AROUND_THE_FUNCTIONS);
    if program.triple.os == Os::AmdHsa {
        out.text(&format!("\t.amdgcn_target \"{}\"\n", program.target_id()));
        out.setting(".amdhsa_code_object_version", program.version as u32);
    }
    // A linker orders the global offset table as the symbols are first named, so they are all named here.
    for symbol in layout.symbols.iter().map(|&id| &program.symbols[id]) {
        out.declare(&symbol.name, symbol);
    }
    if let Some(map) = &program.source_map {
        print_files(map, &mut out);
    }
    if program.own_sections.functions && layout.descriptors().next().is_some() {
        // An assembler orders sections as they are first named.
        out.section(layout.sections[Layout::DESCRIPTORS]);
    }
    out.section(layout.sections[Layout::TEXT]);
    for text in &functions {
        out.extend_from_slice(text);
    }
    if let Some(CodePadding { word, align, count, .. }) = layout.code_padding() {
        let align = align.ilog2();
        out.text(&format!("\t.p2alignl {align}, {word:#x}\n\t.fill {count}, 4, {word:#x}\n"));
    }
    for &(alias, kernel) in &layout.kernel_aliases {
        kernel::print_descriptor(layout, alias, kernel, &mut out);
    }
    for (variable, &section) in program.variables.iter().zip(&layout.variable_sections) {
        print_variable(layout, variable, layout.sections[section], &mut out);
    }
    for alias in &layout.aliases {
        print_alias(layout, alias, &mut out);
    }
    for variable in &program.lds_symbols {
        print_lds_symbol(layout, variable, &mut out);
    }
    if let Some(map) = &program.source_map {
        print_debug_sections(layout, map, threads, &mut out);
    }
    print_runtime_sections(layout, &mut out);
    if program.target.has(Feature::DumpCode) {
        out.section(SectionKey { name: mesa::LISTING_SECTION, class: SectionClass::NotLoaded });
        print_text(&listing(layout, threads), &mut out);
    }
    out
}

fn print_runtime_sections(layout: &Layout, out: &mut Vec<u8>) {
    let program = layout.program;
    let print_metadata = |directive: &str, metadata: &Value, out: &mut Vec<u8>| {
        out.text(&format!("\t.{directive}\n"));
        metadata.yaml(out);
        out.text(&format!("\t.end_{directive}\n"));
    };
    out.text("\n");
    if program.triple.os == Os::AmdHsa {
        return print_metadata("amdgpu_metadata", &hsa_metadata(layout), out);
    }
    out.text(&format!("\t.amd_amdgpu_isa \"{}\"\n", program.target_id()));
    match &layout.pal_note {
        Some(PalNote::Document(document)) => print_metadata("amdgpu_pal_metadata", document, out),
        Some(PalNote::Registers(pairs)) => {
            let numbers: Vec<String> = pairs.iter().flatten().map(|number| format!("{number:#x}")).collect();
            out.text(&format!("\t.amd_amdgpu_pal_metadata {}\n", numbers.join(",")));
        }
        None => {}
    }
    if mesa::has_config(program) {
        out.section(SectionKey { name: mesa::CONFIG_SECTION, class: SectionClass::NotLoaded });
        for pair in program.functions.iter().flat_map(|function| mesa::config(program, function)) {
            print_dwords(pair, out);
        }
    }
}

/// What labels start with: `.LBB`, and enough underscores that no symbol's name starts with the same.
fn label_prefix(layout: &Layout) -> String {
    let rests = layout.symbols.iter().filter_map(|&id| layout.name(id).strip_prefix(b".LBB"));
    let longest = rests.map(|rest| 1 + rest.iter().take_while(|&&byte| byte == b'_').count()).max();
    format!(".LBB{}", "_".repeat(longest.unwrap_or(0)))
}

fn print_function(layout: &Layout, function: &Definition, labels: &Labels) -> Vec<u8> {
    let program = layout.program;
    let name = layout.name(function.symbol);
    let target = program.target_of(function.symbol);
    let lines = function.code.blocks.values().map(Vec::len).sum::<usize>() + LINES_AROUND_A_FUNCTION;
    let mut out = Vec::with_capacity(lines * BYTES_PER_LINE);
    out.text("\n");
    if program.own_sections.functions {
        out.section(layout.sections[layout.code_section(function.symbol)]);
    }
    out.setting(".p2align", function_alignment(function).ilog2());
    out.about(".type", name, ",@function");
    let header = mesa::code_header(program, function);
    if header.is_some() {
        // The directive takes no quotes.
        out.text(&format!("\t.amdgpu_hsa_kernel {}\n", String::from_utf8_lossy(name)));
    }
    out.label(name);
    if let Some(header) = header {
        out.text("\t; amd_kernel_code_t\n");
        for line in header.chunks(DWORDS_PER_LINE) {
            print_dwords(line.iter().copied(), &mut out);
        }
    }
    let lines = LinePrinter::start(layout, &function.code, &mut out);
    if let Some(prologue) = preload::prologue(function, target) {
        for inst in &prologue {
            out.text(&format!("\t{}\n", inst.display(target, &[])));
        }
        out.setting(".p2align", preload::PROLOGUE_BYTES.ilog2());
    }
    print_code(layout, function, labels, Extras { lines, bytes: None }, &mut out);
    labels.write("end:\n", &mut out);
    out.text("\t.size ");
    out.symbol(name);
    out.text(", ");
    labels.write("end-", &mut out);
    out.symbol(name);
    out.text("\n");
    if let Some(kernel) = &function.kernel {
        if program.triple.os == Os::AmdHsa {
            kernel::print_descriptor(layout, function.symbol, kernel, &mut out);
        }
        kernel::print_resources(&kernel.descriptor, kernel.metadata.max_flat_workgroup_size, target, &mut out);
    } else if let Some(shader) = &function.shader {
        kernel::print_resources(&shader.resources, target.max_workgroup_size(), target, &mut out);
    }
    out
}
