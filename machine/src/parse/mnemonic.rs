//! From a mnemonic to its opcode. Every family's spelling is taken on all of them.

use super::cursor::{Cursor, Parsed};
use crate::syntax::SUFFIXES;
use crate::{Family, Form, Format, Opcode, Subtarget};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::sync::LazyLock;

const ALIASES: [(&str, Opcode); 2] =
    [("v_accvgpr_read", Opcode::v_accvgpr_read_b32), ("v_accvgpr_write", Opcode::v_accvgpr_write_b32)];

/// The opcode, and the form that a suffix asks for.
pub(super) fn mnemonic(cursor: &mut Cursor, target: &Subtarget) -> Parsed<(Opcode, Option<Form>)> {
    let start = *cursor;
    let word = cursor.word().to_ascii_lowercase();
    if word.is_empty() {
        return Err(start.expected("an instruction"));
    }
    let suffixed = SUFFIXES.iter().find_map(|&(suffix, form)| Some((word.strip_suffix(suffix)?, Some(form))));
    let (name, form) = suffixed.unwrap_or((&word, None));
    // A compare-and-swap in LDS takes its data in the other order under its other name.
    let keeps_meaning = |op: Opcode| !op.name().starts_with("ds_cmpst") || target.mnemonic(op) == name;
    let possible = meanings(name).filter(|&op| target.supports(op) && keeps_meaning(op));
    // The processor's own meaning comes first.
    match possible.min_by_key(|&op| target.mnemonic(op) != name) {
        None if meanings(name).next().is_none() => Err(format!("unknown instruction {word:?}")),
        None => Err(format!("{} does not have {name}", target.name())),
        Some(op) => Ok((op, form)),
    }
}

/// The opcodes that have a spelling. There can be two, as gfx9 and gfx11 gave a few names a second meaning.
fn meanings(name: &str) -> impl Iterator<Item = Opcode> {
    // Sorted, and not a hash map: that points into its own middle, which a leak checker would report.
    static BY_HASH: LazyLock<Vec<(u64, Opcode)>> = LazyLock::new(|| {
        let mut all = Vec::new();
        for &op in Opcode::ALL.iter().filter(|op| op.info().format != Format::Pseudo) {
            all.extend(spellings(op).map(|name| (FxBuildHasher.hash_one(name), op)));
        }
        all.sort_unstable();
        all
    });
    let wanted = FxBuildHasher.hash_one(name);
    let first = BY_HASH.partition_point(|&(hash, _)| hash < wanted);
    let candidates = BY_HASH[first..].iter().take_while(move |&&(hash, _)| hash == wanted).map(|&(_, op)| op);
    candidates.filter(move |&op| spellings(op).any(|spelling| spelling == name))
}

fn spellings(op: Opcode) -> impl Iterator<Item = &'static str> {
    let others = Family::ALL.iter().map(move |&family| op.mnemonic(family)).filter(move |&name| name != op.name());
    let aliases = ALIASES.into_iter().filter(move |&(_, meant)| meant == op).map(|(alias, _)| alias);
    [op.name()].into_iter().chain(others).chain(aliases)
}
