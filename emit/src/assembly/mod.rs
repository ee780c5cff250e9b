//! A program as assembly that LLVM's assembler turns into the object that `elf` writes.

mod function;
mod kernel;
mod text;

use crate::layout::{Layout, ResolvedAlias, SectionClass, SectionKey};
use crate::metadata::{Value, hsa_metadata, pal_metadata};
use crate::{Threads, function_alignment, mesa, prefetch_padding, target_id};
use function::{Labels, print_code};
use gcnc_machine::{Binding, Definition, Os, Symbol, SymbolKind, TextSink, Variable, Visibility};
use text::AssemblySink;

/// Roughly, to size buffers.
const BYTES_PER_LINE: usize = 40;
const DWORDS_PER_LINE: usize = 8;

pub(crate) fn assembly(layout: &Layout, threads: Threads) -> Vec<u8> {
    let program = layout.program;
    let prefix = label_prefix(layout);
    let functions = threads.map(&program.functions, |index, function| {
        print_function(layout, function, &Labels(format!("{prefix}{index}_").into()))
    });

    let mut out = Vec::with_capacity(functions.iter().map(Vec::len).sum::<usize>() + 4096);
    if program.triple.os == Os::AmdHsa {
        out.text(&format!("\t.amdgcn_target \"{}\"\n", target_id(program)));
        out.setting(".amdhsa_code_object_version", program.version as u32);
    }
    // A linker orders the global offset table as the symbols are first named, so they are all named here.
    for symbol in layout.symbols.iter().map(|&id| &program.symbols[id]) {
        declare(&symbol.name, symbol, &mut out);
    }
    out.section(layout.sections[Layout::TEXT]);
    functions.iter().for_each(|text| out.extend_from_slice(text));
    if let Some((word, count)) = prefetch_padding(program) {
        let align = program.target.instruction_cache_line().ilog2();
        out.text(&format!("\t.p2alignl {align}, {word:#x}\n\t.fill {count}, 4, {word:#x}\n"));
    }
    for &(alias, kernel) in &layout.kernel_aliases {
        kernel::print_descriptor(layout, alias, kernel, &mut out);
    }
    for (variable, &section) in program.variables.iter().zip(&layout.variable_sections) {
        print_variable(layout, variable, layout.sections[section], &mut out);
    }
    layout.aliases.iter().for_each(|alias| print_alias(layout, alias, &mut out));
    print_runtime_sections(layout, &mut out);
    out
}

fn print_runtime_sections(layout: &Layout, out: &mut Vec<u8>) {
    let program = layout.program;
    let print_metadata = |directive: &str, metadata: Value, out: &mut Vec<u8>| {
        out.text(&format!("\t.{directive}\n"));
        metadata.yaml(out);
        out.text(&format!("\t.end_{directive}\n"));
    };
    out.text("\n");
    if program.triple.os == Os::AmdHsa {
        return print_metadata("amdgpu_metadata", hsa_metadata(layout), out);
    }
    out.text(&format!("\t.amd_amdgpu_isa \"{}\"\n", target_id(program)));
    if let (Os::AmdPal, Some(metadata)) = (program.triple.os, pal_metadata(program)) {
        print_metadata("amdgpu_pal_metadata", metadata, out);
    }
    if mesa::has_config(program) {
        out.section(SectionKey { name: mesa::CONFIG_SECTION, class: SectionClass::NotLoaded });
        let pairs = program.functions.iter().flat_map(|function| mesa::config(program, function));
        pairs.for_each(|pair| print_dwords(pair, out));
    }
}

/// `.LBB`, made longer than the like in any symbol's name.
fn label_prefix(layout: &Layout) -> String {
    let rests = layout.symbols.iter().filter_map(|&id| layout.name(id).strip_prefix(b".LBB"));
    let longest = rests.map(|rest| 1 + rest.iter().take_while(|&&byte| byte == b'_').count()).max();
    format!(".LBB{}", "_".repeat(longest.unwrap_or(0)))
}

/// Gives `name` the binding and visibility of `like`.
fn declare(name: &[u8], like: &Symbol, out: &mut Vec<u8>) {
    match like.binding {
        Binding::Local => {}
        Binding::Global => out.about(".globl", name, ""),
        Binding::Weak => out.about(".weak", name, ""),
    }
    match like.visibility {
        Visibility::Default => {}
        Visibility::Hidden => out.about(".hidden", name, ""),
        Visibility::Protected => out.about(".protected", name, ""),
    }
}

fn print_function(layout: &Layout, function: &Definition, labels: &Labels) -> Vec<u8> {
    let (program, name) = (layout.program, layout.name(function.symbol));
    let lines = function.code.blocks.values().map(Vec::len).sum::<usize>() + 64;
    let mut out = Vec::with_capacity(lines * BYTES_PER_LINE);
    out.text("\n");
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
        header.chunks(DWORDS_PER_LINE).for_each(|line| print_dwords(line.iter().copied(), &mut out));
    }
    print_code(layout, &function.code, labels, &mut out);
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
        kernel::print_resources(&kernel.descriptor, kernel.metadata.max_flat_workgroup_size, &program.target, &mut out);
    } else if let Some(shader) = &function.shader {
        kernel::print_resources(&shader.resources, program.target.max_workgroup_size(), &program.target, &mut out);
    }
    out
}

fn print_variable(layout: &Layout, variable: &Variable, section: SectionKey, out: &mut Vec<u8>) {
    let name = layout.name(variable.symbol);
    out.text("\n");
    out.section(section);
    out.text(&format!("\t.p2align {}, 0\n", variable.align.ilog2()));
    out.about(".type", name, ",@object");
    out.label(name);
    let bytes = if section.class == SectionClass::Zeroed { &[] } else { &variable.bytes[..] };
    let print_range = |start: u64, end: u64, out: &mut Vec<u8>| {
        let clamp = |offset: u64| offset.min(bytes.len() as u64) as usize;
        print_bytes(&bytes[clamp(start)..clamp(end)], end - start, out);
    };
    let mut done = 0;
    for pointer in &variable.pointers {
        print_range(done, pointer.offset, out);
        out.text("\t.quad ");
        out.symbol(layout.name(pointer.symbol));
        out.addend(pointer.addend);
        out.text("\n");
        done = pointer.offset + 8;
    }
    print_range(done, variable.size, out);
    out.about(".size", name, &format!(", {}", variable.size));
}

/// `bytes`, and zeros up to `size`.
fn print_bytes(bytes: &[u8], size: u64, out: &mut Vec<u8>) {
    let used = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| (last + 1).next_multiple_of(4));
    let bytes = &bytes[..used.min(bytes.len())];
    let (dwords, rest) = bytes.as_chunks::<4>();
    for line in dwords.chunks(DWORDS_PER_LINE) {
        print_dwords(line.iter().copied().map(u32::from_le_bytes), out);
    }
    rest.iter().for_each(|&byte| out.setting(".byte", byte));
    if size > bytes.len() as u64 {
        out.setting(".zero", size - bytes.len() as u64);
    }
}

fn print_dwords(line: impl IntoIterator<Item = u32>, out: &mut Vec<u8>) {
    for (index, dword) in line.into_iter().enumerate() {
        out.text(if index == 0 { "\t.long " } else { ", " });
        out.hex(dword);
    }
    out.text("\n");
}

fn print_alias(layout: &Layout, alias: &ResolvedAlias, out: &mut Vec<u8>) {
    let name = layout.name(alias.symbol);
    out.about(".type", name, if alias.kind == SymbolKind::Function { ",@function" } else { ",@object" });
    out.text("\t.set ");
    out.symbol(name);
    out.text(", ");
    out.symbol(layout.name(alias.base));
    out.addend(alias.offset as i64);
    out.text("\n");
}
