//! Inline assembly: its constraints, and the operands in its text.

use super::{Legalizer, Source};
use crate::legal::{Op, Ty, Values};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, Type};
use gcnc_machine::{AsmPiece, Feature, InlineAsm, Phys, RegFile};

/// The widest tuple of registers.
const MAX_DWORDS: u32 = 32;

#[derive(Clone, Copy)]
pub struct AsmRegisters {
    pub file: RegFile,
    pub dwords: u8,
    pub fixed: Option<u8>,
}

impl AsmRegisters {
    pub fn named(self) -> Option<Phys> {
        self.fixed.map(|first| Phys { file: self.file, first, len: self.dwords })
    }
}

#[derive(Clone, Copy)]
pub enum AsmInput {
    Registers(AsmRegisters),
    /// In the registers of this output.
    Tied(usize),
}

/// Its instruction has the outputs and then the clobbers as results, and an argument for each input.
pub struct AsmCall {
    pub asm: InlineAsm,
    pub outputs: Vec<(AsmRegisters, Type)>,
    pub clobbers: Vec<Phys>,
    /// Exec and the base of flat scratch, where the clobbers list them.
    pub clobbered_state: Vec<Phys>,
    pub inputs: Vec<(AsmInput, Type)>,
}

/// `v7`, `s[4:5]`, `vcc` and the like.
fn named_register(name: &str) -> Option<Phys> {
    let special =
        [("vcc", Phys::VCC), ("vcc_lo", Phys::VCC.dword(0)), ("vcc_hi", Phys::VCC.dword(1)), ("m0", Phys::M0)];
    if let Some(&(_, register)) = special.iter().find(|row| row.0.eq_ignore_ascii_case(name)) {
        return Some(register);
    }
    let (file, numbers) = (file_of(name.get(..1)?)?, &name[1..]);
    let range = numbers.strip_prefix('[').and_then(|range| range.strip_suffix(']')).unwrap_or(numbers);
    let (first, last) = range.split_once(':').unwrap_or((range, range));
    let (first, last): (u8, u8) = (first.parse().ok()?, last.parse().ok()?);
    Some(Phys { file, first, len: last.checked_sub(first)?.checked_add(1)? })
}

fn file_of(letter: &str) -> Option<RegFile> {
    match letter {
        "s" | "r" => Some(RegFile::Scalar),
        "v" | "VA" | "^VA" => Some(RegFile::Vector),
        "a" => Some(RegFile::Accum),
        _ => None,
    }
}

impl Legalizer<'_> {
    pub(super) fn inline_asm(&self, source: &ir::InlineAsm, ty: Type, args: &[Source]) -> Result<Values> {
        let mut results = Vec::new();
        self.for_each_leaf(ty, 0, &mut |leaf, _| results.push(leaf));
        let asm = InlineAsm { origin: self.loc.get().offset(), ..InlineAsm::default() };
        let mut call =
            AsmCall { asm, outputs: Vec::new(), clobbers: Vec::new(), clobbered_state: Vec::new(), inputs: Vec::new() };
        let (mut results, mut args) = (results.into_iter(), args.iter().copied());
        // What `$N` stands for: text, or the index of an output or input.
        let (mut operands, mut values) = (Vec::new(), Values::new());
        for constraint in source.constraints.split(',').filter(|constraint| !constraint.is_empty()) {
            let mismatch = || self.refuse(format!("the constraint {constraint:?} has no operand"));
            if let Some(clobber) = constraint.strip_prefix('~') {
                let name = clobber.trim_matches(['{', '}']);
                operands.push(Err(name.to_owned()));
                call.clobbers.extend(named_register(name).filter(|&register| self.exists(register)));
                call.clobbered_state.extend(self.state_register(name));
            } else if let Some(output) = constraint.strip_prefix('=') {
                let Some(ty) = results.next() else { return mismatch() };
                call.asm.early.extend(output.starts_with('&').then_some(call.outputs.len()));
                operands.push(Ok(call.outputs.len()));
                call.outputs.push((self.asm_registers(output.trim_start_matches('&'), ty)?, ty));
            } else {
                let Some(arg) = args.next() else { return mismatch() };
                let ty = self.source[arg].ty;
                if let Some(text) = self.asm_immediate(constraint, arg) {
                    operands.push(Err(text));
                    continue;
                }
                let input = match constraint.parse::<usize>() {
                    Ok(output)
                        if call
                            .outputs
                            .get(output)
                            .is_some_and(|it| it.1.bits().div_ceil(32) == ty.bits().div_ceil(32)) =>
                    {
                        AsmInput::Tied(output)
                    }
                    _ => AsmInput::Registers(self.asm_registers(constraint, ty)?),
                };
                operands.push(Ok(call.outputs.len() + call.inputs.len()));
                let is_mask = ty == Type::I1 && matches!(input, AsmInput::Registers(it) if it.file == RegFile::Scalar);
                values.push(if is_mask { self.ballot(self.scalar(arg)?) } else { self.packed(arg)? });
                call.inputs.push((input, ty));
            }
        }
        let dwords: usize = call.outputs.iter().map(|(registers, _)| usize::from(registers.dwords)).sum();
        if results.next().is_some() || args.next().is_some() || dwords > u8::MAX.into() {
            return self.refuse("the constraints do not match the operands");
        }
        call.asm.pieces = self.asm_pieces(&source.text, &operands)?;
        let outputs = call.outputs.clone();
        let id = self.asms.borrow_mut().push(call);
        let words = self.words(self.emit(Op::Asm(id), Ty::Dwords(dwords as u8), &values));
        let mut rest = &words[..];
        let parts = outputs.iter().flat_map(|&(registers, ty)| {
            let own;
            (own, rest) = rest.split_at(registers.dwords.into());
            match ty == Type::I1 && registers.file == RegFile::Scalar && own.len() == self.target.mask_dwords() {
                true => Values::from_slice(&[self.emit(Op::LaneBit, Ty::Bool, &[self.compose(own)])]),
                false => self.unpack(own, ty),
            }
        });
        Ok(parts.collect())
    }

    /// Half of one counts as the whole.
    fn state_register(&self, name: &str) -> Option<Phys> {
        let has_flat_pair = !self.has(Feature::ArchitectedFlatScratch) && !self.has(Feature::FlatScratchRegister);
        match name.to_ascii_lowercase().trim_end_matches("_lo").trim_end_matches("_hi") {
            "exec" => self.target.exec().phys(),
            "flat_scratch" if has_flat_pair => Some(Phys::FLAT_SCRATCH),
            _ => None,
        }
    }

    fn exists(&self, register: Phys) -> bool {
        register.overlaps(Phys::VCC)
            || register == Phys::M0
            || u32::from(register.end()) <= self.target.register_count(register.file)
    }

    fn asm_registers(&self, constraint: &str, ty: Type) -> Result<AsmRegisters> {
        let named = constraint
            .trim_start_matches('$')
            .strip_prefix('{')
            .and_then(|name| named_register(name.strip_suffix('}')?));
        let file = named
            .map(|register| register.file)
            .or_else(|| constraint.split('|').find_map(file_of))
            .or_else(|| file_of(constraint.get(..1)?));
        let is_mask = ty == Type::I1 && file == Some(RegFile::Scalar);
        let dwords = if is_mask { self.target.mask_dwords() as u32 } else { ty.bits().div_ceil(32) };
        let fits = |register: Phys| u32::from(register.len) == dwords && self.exists(register);
        match file {
            Some(RegFile::Accum) if !self.has(Feature::Mfma) => {
                self.refuse(format!("{} has no AGPRs", self.target.name()))
            }
            Some(file) if (1..=MAX_DWORDS).contains(&dwords) && named.is_none_or(fits) => {
                Ok(AsmRegisters { file, dwords: dwords as u8, fixed: named.map(|register| register.first) })
            }
            _ => self.refuse(format!("the constraint {constraint:?} is not supported for {}", self.types.display(ty))),
        }
    }

    fn asm_immediate(&self, constraint: &str, arg: Source) -> Option<String> {
        let allows_it = !constraint.starts_with('{')
            && !constraint.ends_with("VA")
            && constraint.contains(['i', 'n', 'I', 'J', 'A', 'B', 'C']);
        let value = self.source.signed(arg).filter(|_| allows_it)?;
        Some(if (-16..=64).contains(&value) { value.to_string() } else { format!("{:#x}", self.source.unsigned(arg)?) })
    }

    /// Splits the text at `$N` and `${N}`.
    fn asm_pieces(&self, text: &str, operands: &[std::result::Result<usize, String>]) -> Result<Vec<AsmPiece>> {
        let (mut pieces, mut rest) = (Vec::new(), text);
        while let Some((before, after)) = rest.split_once('$') {
            pieces.push(AsmPiece::Text(before.into()));
            let (name, after) = match after.strip_prefix('{').and_then(|inner| inner.split_once('}')) {
                Some(braced) => braced,
                None if after.starts_with('$') => after.split_at(1),
                None => after.split_at(after.find(|it: char| !it.is_ascii_digit()).unwrap_or(after.len())),
            };
            let number = name.split(':').next().and_then(|number| number.parse::<usize>().ok());
            pieces.push(match number.and_then(|number| operands.get(number)) {
                Some(Ok(position)) => AsmPiece::Operand(*position),
                Some(Err(immediate)) => AsmPiece::Text(immediate.clone()),
                None if name == "$" => AsmPiece::Text(name.into()),
                None if name == ":uid" => AsmPiece::Text("0".into()),
                None => {
                    return self.refuse(format!("inline assembly names the operand ${name}, which it does not have"));
                }
            });
            rest = after;
        }
        pieces.push(AsmPiece::Text(rest.into()));
        Ok(pieces)
    }
}
