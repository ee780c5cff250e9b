//! Directives, and names that stay names whatever bytes they hold.

use crate::layout::{SectionClass, SectionKey, is_identifier};
use gcnc_machine::{Binding, Symbol, TextSink, Visibility};

pub(super) trait AssemblySink {
    fn symbol(&mut self, name: &[u8]);
    /// A line of a directive, a symbol, and whatever follows that.
    fn about(&mut self, directive: &str, name: &[u8], rest: &str);
    fn label(&mut self, name: &[u8]);
    /// Gives `name` the binding and visibility of `like`.
    fn declare(&mut self, name: &[u8], like: &Symbol);
    /// A line of a directive and a number.
    fn setting(&mut self, directive: &str, value: impl Into<u64>);
    /// Nothing for zero.
    fn addend(&mut self, addend: i64);
    fn section(&mut self, section: SectionKey);
}

impl AssemblySink for Vec<u8> {
    /// Within quotes, LLVM's assembler knows two escapes and takes every other byte as it is.
    fn symbol(&mut self, name: &[u8]) {
        if is_plain(name) {
            return self.extend_from_slice(name);
        }
        self.push(b'"');
        for &byte in name {
            if needs_escape(byte) {
                self.push(b'\\');
            }
            self.push(byte);
        }
        self.push(b'"');
    }

    fn about(&mut self, directive: &str, name: &[u8], rest: &str) {
        self.text("\t");
        self.text(directive);
        self.text(" ");
        self.symbol(name);
        self.text(rest);
        self.text("\n");
    }

    fn label(&mut self, name: &[u8]) {
        self.symbol(name);
        self.text(":\n");
    }

    fn declare(&mut self, name: &[u8], like: &Symbol) {
        match like.binding {
            Binding::Local => {}
            Binding::Global => self.about(".globl", name, ""),
            Binding::Weak => self.about(".weak", name, ""),
        }
        match like.visibility {
            Visibility::Default => {}
            Visibility::Hidden => self.about(".hidden", name, ""),
            Visibility::Protected => self.about(".protected", name, ""),
        }
    }

    fn setting(&mut self, directive: &str, value: impl Into<u64>) {
        self.text("\t");
        self.text(directive);
        self.text(" ");
        self.decimal(value);
        self.text("\n");
    }

    fn addend(&mut self, addend: i64) {
        if addend > 0 {
            self.push(b'+');
        }
        if addend != 0 {
            self.signed(addend);
        }
    }

    fn section(&mut self, section: SectionKey) {
        if section.name == b".text" {
            return self.text("\t.text\n");
        }
        let attributes = match section.class {
            SectionClass::Note => ",\"a\",@note",
            SectionClass::ReadOnly => ",\"a\",@progbits",
            SectionClass::Code => ",\"ax\",@progbits",
            SectionClass::Writable => ",\"aw\",@progbits",
            SectionClass::Zeroed => ",\"aw\",@nobits",
            SectionClass::UnloadedNote => ",\"\",@note",
            SectionClass::NotLoaded => ",\"\",@progbits",
        };
        self.about(".section", section.name, attributes);
    }
}

pub(super) fn needs_escape(byte: u8) -> bool {
    byte == b'"' || byte == b'\\'
}

/// Whether a name is one token, and none that an operand would take for a register or a modifier.
fn is_plain(name: &[u8]) -> bool {
    const REGISTERS: [&str; 12] = ["v", "s", "a", "acc", "ttmp", "m", "vcc", "exec", "scc", "null", "pc", "off"];
    const SPECIAL: [&str; 8] =
        ["vccz", "execz", "tba", "tma", "flat_scratch", "xnack_mask", "lds_direct", "pops_exiting_wave_id"];
    const APERTURES: [&str; 4] = ["shared_base", "shared_limit", "private_base", "private_limit"];
    const MODIFIERS: [&str; 4] = ["abs", "neg", "sext", "lit"];
    let Ok(name) = str::from_utf8(name) else { return false };
    let stem = name.trim_start_matches("src_").trim_end_matches("_lo").trim_end_matches("_hi");
    let stem = stem.trim_end_matches(".l").trim_end_matches(".h").trim_end_matches(|c: char| c.is_ascii_digit());
    let is_taken = [&REGISTERS[..], &SPECIAL, &APERTURES, &MODIFIERS].iter().any(|words| words.contains(&stem));
    is_identifier(name.as_bytes()) && !is_taken
}
