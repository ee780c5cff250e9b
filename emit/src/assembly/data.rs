//! Variables and aliases as directives.

use super::text::{AssemblySink, needs_escape};
use crate::layout::{Layout, ResolvedAlias, SectionClass, SectionKey};
use gcnc_machine::{LdsSymbol, SymbolKind, TextSink, Variable};

pub(super) const DWORDS_PER_LINE: usize = 8;

pub(super) fn print_variable(layout: &Layout, variable: &Variable, section: SectionKey, out: &mut Vec<u8>) {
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
    for &byte in rest {
        out.setting(".byte", byte);
    }
    if size > bytes.len() as u64 {
        out.setting(".zero", size - bytes.len() as u64);
    }
}

pub(super) fn print_dwords(line: impl IntoIterator<Item = u32>, out: &mut Vec<u8>) {
    for (index, dword) in line.into_iter().enumerate() {
        out.text(if index == 0 { "\t.long " } else { ", " });
        out.hex(dword);
    }
    out.text("\n");
}

pub(super) fn print_alias(layout: &Layout, alias: &ResolvedAlias, out: &mut Vec<u8>) {
    let name = layout.name(alias.symbol);
    out.about(".type", name, if alias.kind == SymbolKind::Function { ",@function" } else { ",@object" });
    out.text("\t.set ");
    out.symbol(name);
    out.text(", ");
    out.symbol(layout.name(alias.base));
    out.addend(alias.offset as i64);
    out.text("\n");
}

pub(super) fn print_lds_symbol(layout: &Layout, variable: &LdsSymbol, out: &mut Vec<u8>) {
    out.about(".amdgpu_lds", layout.name(variable.symbol), &format!(", {}, {}", variable.size, variable.align));
}

/// One directive for each line of `text`.
pub(super) fn print_text(text: &[u8], out: &mut Vec<u8>) {
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        out.text("\t.ascii ");
        print_string(line, out);
        out.text("\n");
    }
}

/// In quotes, with an escape for each byte that is not plain.
pub(super) fn print_string(text: &[u8], out: &mut Vec<u8>) {
    out.text("\"");
    for &byte in text {
        match byte {
            b'\t' => out.text("\\t"),
            b'\n' => out.text("\\n"),
            b' '..=b'~' if !needs_escape(byte) => out.push(byte),
            _ => out.extend([b'\\', b'0' + (byte >> 6), b'0' + (byte >> 3 & 7), b'0' + (byte & 7)]),
        }
    }
    out.text("\"");
}
