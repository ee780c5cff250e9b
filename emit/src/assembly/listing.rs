//! The code as Mesa shows it to its users: each instruction with its encoding in a comment.

use super::function::{Extras, Labels, print_code};
use super::text::AssemblySink;
use crate::encode::encode_function;
use crate::layout::Layout;
use crate::threads::Threads;
use gcnc_machine::TextSink;

/// Where the comments start, unless an instruction is longer.
const COMMENT_COLUMN: usize = 56;

pub(crate) fn listing(layout: &Layout, threads: Threads) -> Vec<u8> {
    let program = layout.program;
    let functions = threads.map(&program.functions, |index, function| {
        let mut out = Vec::new();
        out.label(layout.name(function.symbol));
        let bytes = encode_function(&function.code, program.target_of(function.symbol)).bytes;
        let extras = Extras { lines: None, bytes: Some(&bytes) };
        print_code(layout, function, &Labels(format!("BB{index}_").into()), extras, &mut out);
        out
    });
    functions.concat()
}

/// Adds the dwords of an instruction to the line that `out` ends in. Mesa takes the instruction's size from them.
pub(super) fn print_encoding(bytes: &[u8], out: &mut Vec<u8>) {
    let column = out.iter().rev().take_while(|&&byte| byte != b'\n').count();
    out.resize(out.len() + COMMENT_COLUMN.saturating_sub(column), b' ');
    out.text(" ;");
    for &dword in bytes.as_chunks().0 {
        out.text(&format!(" {:08X}", u32::from_le_bytes(dword)));
    }
}
