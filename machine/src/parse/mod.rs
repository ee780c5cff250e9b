//! Inline assembly: straight-line code in LLVM's syntax, read through the opcode table.

mod cursor;
mod field;
mod graphics;
mod modifiers;
mod operand;

use crate::syntax::{SUFFIXES, name_of, written_operands};
use crate::{
    Extra, Feature, Form, Format, Generation, Inst, ModFlags, OpFlags, Opcode, Operand, OperandType, Phys, Subtarget,
    Unit, check_inst,
};
use cursor::{Cursor, Parsed};
use modifiers::Trailer;
use operand::{Value, Written};
use rustc_hash::FxBuildHasher;
use std::fmt;
use std::hash::BuildHasher;
use std::sync::LazyLock;

/// More than any instruction has.
const MAX_OPERANDS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AsmError {
    /// Of the assembly text, from 1.
    pub line: usize,
    pub message: String,
}

impl fmt::Display for AsmError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {} of inline assembly: {}", self.line, self.message)
    }
}

impl std::error::Error for AsmError {}

/// Every instruction passes [`check_inst`]. Labels, branches, symbols and directives are refused.
pub fn parse_asm(text: &str, target: &Subtarget) -> Result<Vec<Inst>, AsmError> {
    let mut insts = Vec::new();
    let mut in_comment = false;
    for (line, number) in text.lines().zip(1..) {
        let code = without_comments(line, &mut in_comment);
        let mut cursor = Cursor::new(&code);
        if !cursor.is_done() && !cursor.sees("#") {
            insts.push(instruction(&mut cursor, target).map_err(|message| AsmError { line: number, message })?);
        }
    }
    match in_comment {
        true => Err(AsmError { line: text.lines().count(), message: "a comment is not closed".into() }),
        false => Ok(insts),
    }
}

/// `in_comment` says whether a `/*` is open, before the line and after it.
fn without_comments(mut line: &str, in_comment: &mut bool) -> String {
    let mut code = String::new();
    loop {
        if *in_comment {
            let Some((_, rest)) = line.split_once("*/") else { return code };
            (line, *in_comment) = (rest, false);
        }
        let starts_comment = |&at: &usize| [";", "//", "/*"].iter().any(|mark| line[at..].starts_with(mark));
        let end = line.match_indices([';', '/']).map(|(at, _)| at).find(starts_comment).unwrap_or(line.len());
        code.extend([&line[..end], " "]);
        let Some(rest) = line[end..].strip_prefix("/*") else { return code };
        (line, *in_comment) = (rest, true);
    }
}

const ALIASES: [(&str, Opcode); 2] =
    [("v_accvgpr_read", Opcode::v_accvgpr_read_b32), ("v_accvgpr_write", Opcode::v_accvgpr_write_b32)];

fn spellings(op: Opcode) -> impl Iterator<Item = &'static str> {
    let others = Generation::ALL.into_iter().map(move |generation| op.mnemonic(generation));
    let aliases = ALIASES.into_iter().filter(move |alias| alias.1 == op).map(|alias| alias.0);
    [op.name()].into_iter().chain(others.filter(move |&name| name != op.name())).chain(aliases)
}

/// Each generation's spelling is taken on all of them. gfx11 gave a few names a second meaning.
fn meanings(name: &str) -> impl Iterator<Item = Opcode> {
    // A leak checker would report a hash map, which points into its own middle.
    static BY_HASH: LazyLock<Vec<(u64, Opcode)>> = LazyLock::new(|| {
        let real = Opcode::ALL.iter().filter(|op| op.info().format != Format::Pseudo);
        let mut all: Vec<_> =
            real.flat_map(|&op| spellings(op).map(move |name| (FxBuildHasher.hash_one(name), op))).collect();
        all.sort_unstable();
        all
    });
    let hash = FxBuildHasher.hash_one(name);
    let alike = BY_HASH[BY_HASH.partition_point(|entry| entry.0 < hash)..].iter().take_while(move |it| it.0 == hash);
    alike.map(|entry| entry.1).filter(move |&op| spellings(op).any(|spelling| spelling == name))
}

fn mnemonic(cursor: &mut Cursor, target: &Subtarget) -> Parsed<(Opcode, Option<Form>)> {
    let start = *cursor;
    let word = cursor.word().to_ascii_lowercase();
    if word.is_empty() {
        return Err(start.expected("an instruction"));
    } else if cursor.sees(":") {
        return Err("labels are not supported".into());
    } else if word.starts_with('.') {
        return Err(format!("directives such as {word} are not supported"));
    }
    let suffixed = SUFFIXES.iter().find_map(|&(suffix, form)| Some((word.strip_suffix(suffix)?, Some(form))));
    let (name, form) = suffixed.unwrap_or((&word, None));
    // These take their data in the other order under their other name.
    let fits = |op: Opcode| !op.name().starts_with("ds_cmpst") || op.mnemonic(target.generation()) == name;
    match meanings(name).find(|&op| target.supports(op) && fits(op)) {
        None if meanings(name).next().is_none() => Err(format!("unknown instruction {word:?}")),
        None => Err(format!("{} does not have {name}", target.name())),
        Some(op) if op.info().is(OpFlags::BRANCH) => Err(format!("branches such as {name} are not supported")),
        Some(op) => Ok((op, form)),
    }
}

fn instruction(cursor: &mut Cursor, target: &Subtarget) -> Parsed<Inst> {
    let (op, form) = mnemonic(cursor, target)?;
    let mut written = Vec::new();
    let mut extra = graphics::opening(cursor, op.info().format)?;
    if op == Opcode::s_waitcnt_vscnt {
        cursor.expect("null")?;
        cursor.eat(",");
    }
    let mut scattered = Vec::new();
    // After a memory instruction's operands, `scc` is a cache bit.
    let is_memory = op.info().unit == Unit::Vmem;
    while written.len() < MAX_OPERANDS
        && !(is_memory && cursor.peek() == "scc")
        && let Some(operand) = operand::operand(cursor, target)?
    {
        written.push(operand);
        cursor.eat(",");
        if let Some(attribute) = graphics::attribute(cursor)? {
            extra = Extra::Attribute(attribute);
        }
        if op.info().format == Format::Mimg && written.len() == 1 && target.has(Feature::ScatteredImageAddress) {
            scattered = graphics::scattered_address(cursor, target)?;
            written.extend(scattered.first().map(|&first| Written::plain(Value::Register(first))));
        }
    }
    let trailer = modifiers::trailer(cursor, op, form, extra, target)?;
    let mut inst = assemble(op, written, trailer, target)?;
    if let [_, more @ ..] = &scattered[..] {
        inst.operands.insert_many(inst.def_count() + 3, more.iter().map(|&part| Operand::Phys(part)));
    }
    if form == Some(Form::Long) && inst.form(target.generation()) == Form::Short {
        inst.mods.flags |= ModFlags::LONG;
    }
    let actual = match inst.form(target.generation()) {
        Form::Only
            if matches!(
                op.info().encoding(target.generation()).format,
                Format::Vop3 | Format::Vop3p | Format::Mfma | Format::VintrpHalf | Format::Vinterp
            ) =>
        {
            Form::Long
        }
        Form::Only => Form::Short,
        actual => actual,
    };
    if let Some(suffix) = form.filter(|&form| form != actual).and_then(|form| name_of(&SUFFIXES, form)) {
        return Err(format!("{}{suffix} cannot hold these operands and modifiers", op.name()));
    }
    check_inst(&inst, target).map_err(|fault| format!("in {}, {fault}", op.name()))?;
    Ok(inst)
}

/// Puts each operand in its place in the opcode's row, and adds those that assembly does not show.
fn assemble(op: Opcode, mut written: Vec<Written>, trailer: Trailer, target: &Subtarget) -> Parsed<Inst> {
    let (info, mods) = (op.info(), trailer.mods);
    let lacks_result = match info.format {
        Format::Ds => false,
        _ => mods.has(ModFlags::LDS) || (info.is(OpFlags::ATOMIC) && !mods.has(ModFlags::GLC)),
    };
    let def_count = if lacks_result { 0 } else { info.defs().len() };
    let places = written_operands(op, def_count);
    let vcc = Phys { len: target.mask_dwords() as u8, ..Phys::VCC };
    if written.len() + 1 == places.len() {
        match (info.format, op) {
            (Format::Vopc, _) => written.insert(0, Written::plain(Value::Register(vcc))),
            (_, Opcode::v_cndmask_b32) => written.push(Written::plain(Value::Register(vcc))),
            (Format::Smem, _) if !info.uses().is_empty() => written.push(Written::plain(Value::Integer(0))),
            _ => {}
        }
    }
    if written.len() != places.len() {
        return Err(format!("{} takes {} operands here, not {}", op.name(), places.len(), written.len()));
    }

    let mut inst = Inst::new(op, &vec![Operand::Off; def_count], &vec![Operand::Off; info.uses().len()]).with(mods);
    if info.is(OpFlags::ATOMIC) && info.format != Format::Ds {
        inst.mods.flags -= ModFlags::GLC;
    }
    for (place, operand) in places.into_iter().map(usize::from).zip(written) {
        place_operand(&mut inst, place, operand)?;
    }
    let result = inst.defs().first().copied();
    if op == Opcode::v_swap_b32 {
        (inst.operands[2], inst.operands[3]) = (inst.operands[1], inst.operands[0]);
    } else if let (true, Some(result), Some(last)) = (inst.is_tied(), result, inst.uses_mut().last_mut()) {
        *last = result;
    } else if info.source_count() < info.uses().len() {
        inst.operands[def_count + info.source_count()] = Operand::Phys(vcc);
    } else if trailer.preserves {
        inst.operands.extend(result);
    }
    graphics::settle_operands(&mut inst)?;
    Ok(inst)
}

fn place_operand(inst: &mut Inst, place: usize, written: Written) -> Parsed<()> {
    let info = inst.op.info();
    let input = place.checked_sub(inst.def_count());
    let kind = input.map_or_else(|| info.defs()[place], |input| inst.use_kind(input));
    if let (Format::Smem, Some(1), Value::Integer(offset)) = (info.format, input, written.value) {
        let sum = offset.checked_add(inst.mods.offset.into()).and_then(|sum| i32::try_from(sum).ok());
        inst.mods.offset = sum.ok_or("the offset is out of range")?;
    } else {
        inst.operands[place] = written.value.in_place_of(kind)?;
    }
    if !(written.neg || written.abs || written.sext) {
        return Ok(());
    }
    let is_packed = matches!(kind.ty, OperandType::PackedF16 | OperandType::PackedF32) && info.format == Format::Vop3p;
    let input = input.filter(|_| !is_packed).ok_or("this operand takes no neg, abs or sext")?;
    inst.mods.neg |= u8::from(written.neg) << input;
    inst.mods.abs |= u8::from(written.abs) << input;
    if written.sext {
        let flags = [ModFlags::SEXT0, ModFlags::SEXT1];
        let is_sdwa = matches!(inst.mods.extra, Extra::Sdwa { .. });
        inst.mods.flags |= *flags.get(input).filter(|_| is_sdwa).ok_or("sext needs an input of SDWA")?;
    }
    Ok(())
}
