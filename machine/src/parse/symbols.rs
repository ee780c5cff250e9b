//! Symbols as literals, as in `table@rel32@lo+4`. Each known idiom becomes the pseudo instruction that stands for it,
//! so that nothing is put between the parts of an address that counts from the program counter.

use super::cursor::{Cursor, Parsed};
use super::statement::Item;
use super::{AsmError, instruction};
use crate::{Inst, Opcode, Operand, Subtarget, SymbolId};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Zero,
    Here,
    /// From here to the symbol's entry in the global offset table.
    HereToTable,
}

const ORIGINS: [(&str, Origin); 3] =
    [("abs32", Origin::Zero), ("rel32", Origin::Here), ("gotpcrel32", Origin::HereToTable)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Half {
    Low,
    High,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Mention {
    symbol: SymbolId,
    origin: Origin,
    half: Half,
    addend: i32,
}

/// Reads an instruction whose last operand mentions a symbol, and gives it a zero there.
pub(super) fn with_mention(
    cursor: Cursor,
    symbols: &[(String, SymbolId)],
    target: &Subtarget,
) -> Parsed<(Inst, Mention)> {
    let (head, tail) = cursor.rest().rsplit_once(',').ok_or("a symbol must be the last operand")?;
    let inst = instruction::instruction(&mut cursor.on(&format!("{head}, 0")), target)?;
    let mut tail = cursor.on(tail);
    let name = tail.word();
    let known = symbols.iter().find(|(known, _)| known == name);
    let &(_, symbol) = known.ok_or_else(|| format!("the module has no function or global variable {name:?}"))?;
    tail.expect("@")?;
    let origin = tail.named("abs32, rel32 or gotpcrel32", "", &ORIGINS)?;
    tail.expect("@")?;
    let half = tail.named("lo or hi", "", &[("lo", Half::Low), ("hi", Half::High)])?;
    let addend = if tail.is_done() { 0 } else { tail.ranged("the addend", -(1 << 30), 1 << 30)? };
    tail.expect_end()?;
    Ok((inst, Mention { symbol, origin, half, addend }))
}

pub(super) fn resolve(mut items: &[Item]) -> Result<Vec<Inst>, AsmError> {
    let mut insts = Vec::with_capacity(items.len());
    while let Some(first) = items.first() {
        let plain = || first.mention.is_none().then(|| (first.inst.clone(), 1));
        let Some((inst, taken)) = relative_address(items).or_else(|| absolute_half(first)).or_else(plain) else {
            let message = "a symbol needs s_mov_b32 with @abs32, or s_add_u32 and s_addc_u32 right after s_getpc_b64";
            return Err(AsmError { line: first.line, message: message.into() });
        };
        insts.push(inst);
        items = &items[taken..];
    }
    Ok(insts)
}

fn pseudo(op: Opcode, result: Operand, symbol: SymbolId, addend: i32) -> Inst {
    let mut inst = Inst::new(op, &[result], &[Operand::Symbol(symbol)]);
    inst.mods.offset = addend;
    inst
}

/// The pseudo instruction, and how many items it stands for.
fn absolute_half(item: &Item) -> Option<(Inst, usize)> {
    let mention = item.mention.filter(|mention| mention.origin == Origin::Zero && item.inst.op == Opcode::s_mov_b32)?;
    let op = if mention.half == Half::Low { Opcode::p_absolute } else { Opcode::p_absolute_high };
    Some((pseudo(op, item.inst.defs()[0], mention.symbol, mention.addend), 1))
}

/// The pseudo instruction, and how many items it stands for.
fn relative_address(items: &[Item]) -> Option<(Inst, usize)> {
    let pair = items.first().filter(|item| item.inst.op == Opcode::s_getpc_b64)?.inst.defs()[0].phys()?;
    let updates = |item: &Item, op: Opcode, dword: u8| {
        let register = Operand::Phys(pair.dword(dword));
        item.inst.op == op && item.inst.defs()[0] == register && item.inst.uses()[0] == register
    };
    // Where the program counter has 48 bits, its sign is extended first.
    let extensions = usize::from(updates(items.get(1)?, Opcode::s_sext_i32_i16, 1));
    let low = items.get(1 + extensions).filter(|item| updates(item, Opcode::s_add_u32, 0))?.mention?;
    let high = items.get(2 + extensions).filter(|item| updates(item, Opcode::s_addc_u32, 1))?.mention?;
    // Each literal counts from its own place, and the second stands 8 bytes after the first.
    if low.half != Half::Low || high != (Mention { half: Half::High, addend: low.addend + 8, ..low }) {
        return None;
    }
    let op = match low.origin {
        Origin::Zero => return None,
        Origin::Here => Opcode::p_address,
        Origin::HereToTable => Opcode::p_got_address,
    };
    let first_literal = 4 * (1 + extensions as i32);
    Some((pseudo(op, Operand::Phys(pair), low.symbol, low.addend - first_literal), 3 + extensions))
}
