//! Initialisers, which go straight into bytes. Only an expression among them is built as IR first.

use super::Parser;
use super::types::is_type_word;
use crate::ir::{AddrSpace, Address, Body, Cast, GlobalId, Initializer, IntOp, Op, PointerInit, Type};
use crate::ssa::Value;
use crate::{Error, Result, limits};

/// A number, or an address that the linker will know.
#[derive(Clone, Copy)]
struct Datum {
    symbol: Option<GlobalId>,
    addend: u64,
}

impl Datum {
    fn number(bits: u64) -> Self {
        Self { symbol: None, addend: bits }
    }

    fn as_number(self) -> Option<u64> {
        self.symbol.is_none().then_some(self.addend)
    }
}

impl Parser<'_> {
    pub(super) fn initializer(&mut self, ty: Type) -> Result<Initializer> {
        let undefined = matches!(self.text.peek_word(), "undef" | "poison");
        let mut data = Initializer { undefined, ..Initializer::default() };
        if self.module.types.size(ty) > limits::OBJECT_BYTES {
            return Err(self.text.error("this variable is larger than the limit of 4 GiB"));
        }
        self.outside_functions(|this| this.initialize(&mut data, ty, 0))?;
        let last_nonzero = data.bytes.iter().rposition(|&byte| byte != 0);
        data.bytes.truncate(last_nonzero.map_or(0, |last| last + 1));
        self.initializer_bytes += data.bytes.len() as u64;
        Ok(data)
    }

    /// Reads an array that only names symbols and is never emitted. So they may be cast to any address space, as
    /// ROCm's libraries cast them to the private one.
    pub(super) fn list_of_symbols(&mut self, ty: Type) -> Result<Initializer> {
        self.outside_functions(|this| {
            this.constant(ty)?;
            let mut list = Initializer::default();
            for node in this.function.body.values.values() {
                if let Some(target) = node.op.address() {
                    list.pointers.push(PointerInit { offset: 0, size: 0, target, addend: 0 });
                }
            }
            Ok(list)
        })
    }

    /// Reads the symbol that an alias stands for.
    pub(super) fn aliasee(&mut self) -> Result<GlobalId> {
        let start = self.text;
        let datum = self.outside_functions(|this| {
            // An expression stands without its type.
            let word = this.text.peek_word();
            let value = if word.is_empty() || is_type_word(word) { this.typed_constant()? } else { this.expression()? };
            Ok(evaluate(&this.function.body, value))
        })?;
        match datum {
            Some(Datum { symbol: Some(symbol), addend: 0 }) => Ok(symbol),
            _ => Err(start.error("an alias must name a whole function or variable")),
        }
    }

    /// Runs `parse`, which may build constants in the current body, and then throws them away.
    fn outside_functions<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let uses = self.symbols.uses.len();
        let result = parse(self);
        self.symbols.uses.truncate(uses);
        self.function.finish_body();
        result
    }

    fn initialize(&mut self, data: &mut Initializer, ty: Type, offset: u64) -> Result<()> {
        match ty {
            Type::Scalar(scalar) if let Some(bits) = self.text.scalar_literal(scalar)? => {
                self.write_bits(data, 8 * offset, bits)
            }
            Type::Aggregate(_) if self.text.rest().starts_with(b"c\"") => {
                let bytes = self.string_constant(ty)?;
                self.bytes_at(data, offset, bytes.len())?.copy_from_slice(&bytes);
                Ok(())
            }
            Type::Aggregate(_) if matches!(self.text.peek(), b'[' | b'{' | b'<') => {
                self.members(ty, |this, member, at| this.initialize(data, member, offset + at))
            }
            _ => {
                let value = self.constant(ty)?;
                self.write_constant(data, 8 * offset, value)
            }
        }
    }

    /// Writes a constant from `bit` on. Places count bits, as the elements of a vector may be narrower than a byte.
    fn write_constant(&self, data: &mut Initializer, bit: u64, value: Value) -> Result<()> {
        let body = &self.function.body;
        let node = body[value];
        if node.op == Op::Compose {
            for (index, &part) in (0..).zip(body.args(value)) {
                self.write_constant(data, bit + index * u64::from(body[part].ty.bits()), part)?;
            }
            return Ok(());
        }
        match evaluate(body, value) {
            Some(Datum { symbol: None, addend }) => self.write_bits(data, bit, addend),
            Some(Datum { symbol: Some(symbol), addend }) if matches!(node.ty.bits(), 32 | 64) => {
                let size = (node.ty.bits() / 8) as u8;
                let addend = if size == 4 { (addend as i32).into() } else { addend as i64 };
                data.pointers.push(PointerInit { offset: bit / 8, size, target: Address::Global(symbol), addend });
                Ok(())
            }
            _ => Err(Error::new(node.loc, "this expression is not supported in an initialiser")),
        }
    }

    fn write_bits(&self, data: &mut Initializer, bit: u64, bits: u64) -> Result<()> {
        let shifted = u128::from(bits) << (bit % 8);
        if let Some(top) = shifted.checked_ilog2() {
            let bytes = self.bytes_at(data, bit / 8, top as usize / 8 + 1)?;
            for (byte, new) in bytes.iter_mut().zip(shifted.to_le_bytes()) {
                *byte |= new;
            }
        }
        Ok(())
    }

    /// The `len` bytes from `offset` on, which are added as zeros where the data is shorter so far.
    fn bytes_at<'d>(&self, data: &'d mut Initializer, offset: u64, len: usize) -> Result<&'d mut [u8]> {
        let end = offset + len as u64;
        if self.initializer_bytes + end > limits::INITIALIZER_BYTES {
            let limit = limits::INITIALIZER_BYTES >> 20;
            return Err(self.text.error(format!("the initialisers are larger than the limit of {limit} MiB")));
        }
        data.bytes.resize(data.bytes.len().max(end as usize), 0);
        Ok(&mut data.bytes[offset as usize..end as usize])
    }
}

/// The value of a constant of up to 64 bits. None if it is more than an address plus a number.
fn evaluate(body: &Body, value: Value) -> Option<Datum> {
    // A chain of offsets is as long as a `getelementptr`'s list of indices, so it is walked and not recursed into.
    let mut base = value;
    let mut offset = 0u64;
    while let (Op::Gep { stride }, &[next, index]) = (body[base].op, body.args(base)) {
        offset = offset.wrapping_add(stride.wrapping_mul(body.signed(index)? as u64));
        base = next;
    }
    let node = body[base];
    let args = body.args(base);
    let datum = match node.op {
        Op::Undef | Op::Zero if offset == 0 => return Some(Datum::number(0)),
        _ if !matches!(node.ty, Type::Scalar(scalar) if scalar.bits() <= 64) => return None,
        Op::Const(bits) => Datum::number(bits),
        Op::Global(symbol) => Datum { symbol: Some(symbol), addend: 0 },
        Op::Cast(Cast::AddrSpace) => {
            cast_address(evaluate(body, args[0])?, body[args[0]].ty.addr_space()?, node.ty.addr_space()?)?
        }
        Op::Cast(Cast::PtrToInt | Cast::IntToPtr | Cast::Bitcast | Cast::Trunc) => evaluate(body, args[0])?,
        Op::Int(op) => compute(op, evaluate(body, args[0])?, evaluate(body, args[1])?.as_number()?)?,
        _ => return None,
    };
    let mask = u64::MAX >> (64 - node.ty.bits());
    Some(Datum { addend: datum.addend.wrapping_add(offset) & mask, ..datum })
}

/// An `addrspacecast` of a constant. None where it needs an aperture, which is known only at run time.
fn cast_address(address: Datum, from: AddrSpace, to: AddrSpace) -> Option<Datum> {
    if address.as_number() == Some(from.null()) {
        return Some(Datum::number(to.null()));
    }
    (from.pointer_bits() == 64 && to.pointer_bits() == 64).then_some(address)
}

fn compute(op: IntOp, a: Datum, b: u64) -> Option<Datum> {
    match op {
        IntOp::Add => Some(Datum { addend: a.addend.wrapping_add(b), ..a }),
        IntOp::Sub => Some(Datum { addend: a.addend.wrapping_sub(b), ..a }),
        IntOp::Mul => Some(Datum::number(a.as_number()?.wrapping_mul(b))),
        IntOp::Xor => Some(Datum::number(a.as_number()? ^ b)),
        _ => None,
    }
}
