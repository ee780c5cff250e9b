//! Constants, and the instructions that only compute.

use super::{Binary, Body, Cast, Comparison, Relaxation, Result, Type, Value, misuse, require};
use gcnc_frontend::ir::{self, Op, Scalar};

impl Body<'_> {
    /// An integer constant: `value` truncated or sign-extended. For a vector type, that in each element.
    pub fn int(&mut self, ty: Type, value: i64) -> Result<Value> {
        let Some(element @ Scalar::Int(bits)) = ty.ir.element() else {
            return Err(misuse("an integer constant needs an integer type"));
        };
        let scalar = if bits <= 64 {
            self.leaf(Op::Const(value as u64 & u64::MAX >> (64 - bits)), ir::Type::Scalar(element))?
        } else {
            let limb = |low: u16| {
                let limb = if low == 0 { value } else { value >> 63 };
                limb as u64 & u64::MAX >> 64u16.saturating_sub(bits - low)
            };
            let limbs = (0..bits).step_by(64).map(|low| Ok(self.leaf(Op::Const(limb(low)), ir::Type::I64)?.id));
            let limbs = limbs.collect::<Result<Vec<_>>>()?;
            self.composed(ir::Type::Scalar(element), &limbs)?
        };
        self.repeated(scalar, ty.ir)
    }

    /// A float constant: `value` rounded to the nearest. For a vector type, that in each element.
    pub fn float(&mut self, ty: Type, value: f64) -> Result<Value> {
        let (element, bits) = match ty.ir.element() {
            Some(it @ Scalar::Half) => (it, half::f16::from_f32(round_to_odd(value)).to_bits().into()),
            Some(it @ Scalar::BFloat) => (it, half::bf16::from_f32(round_to_odd(value)).to_bits().into()),
            Some(it @ Scalar::Float) => (it, (value as f32).to_bits().into()),
            Some(it @ Scalar::Double) => (it, value.to_bits()),
            _ => return Err(misuse("a float constant needs a float type")),
        };
        let scalar = self.leaf(Op::Const(bits), ir::Type::Scalar(element))?;
        self.repeated(scalar, ty.ir)
    }

    /// The constant of any type whose bits are all zero.
    pub fn zero(&mut self, ty: Type) -> Result<Value> {
        let ty = self.module.sized(ty)?;
        let is_narrow = matches!(ty, ir::Type::Scalar(scalar) if scalar.bits() <= 64);
        self.leaf(if is_narrow { Op::Const(0) } else { Op::Zero }, ty)
    }

    /// A constant whose value does not matter, such as a vector whose elements are all yet to be inserted.
    pub fn undefined(&mut self, ty: Type) -> Result<Value> {
        self.leaf(Op::Undef, self.module.sized(ty)?)
    }

    /// Sets the liberties for the instructions that are added from now on. At first there are none.
    pub fn relax(&mut self, liberties: &[Relaxation]) {
        self.float_flags = liberties.iter().map(|liberty| liberty.ir()).collect();
    }

    /// `a op b`
    pub fn binary(&mut self, op: Binary, a: Value, b: Value) -> Result<Value> {
        self.add(op.ir(), self.ty(a)?, &[a, b])
    }

    /// A float with the other sign.
    pub fn negate(&mut self, value: Value) -> Result<Value> {
        self.add(Op::FNeg, self.ty(value)?, &[value])
    }

    /// Gives an `i1`, or one for each element of vectors.
    pub fn compare(&mut self, comparison: Comparison, a: Value, b: Value) -> Result<Value> {
        self.add(comparison.ir(), self.ty(a)?.with_element(Scalar::Int(1)), &[a, b])
    }

    /// Converts a scalar or each element of a vector.
    pub fn cast(&mut self, cast: Cast, value: Value, to: Type) -> Result<Value> {
        self.add(Op::Cast(cast.ir()), self.module.sized(to)?, &[value])
    }

    /// `then` where the condition holds, else `otherwise`.
    pub fn select(&mut self, condition: Value, then: Value, otherwise: Value) -> Result<Value> {
        self.add(Op::Select, self.ty(then)?, &[condition, then, otherwise])
    }

    /// An element of a vector.
    pub fn element(&mut self, vector: Value, index: Value) -> Result<Value> {
        let ty = self.ty(vector)?;
        self.add(Op::ExtractElement, ty.element().map_or(ty, ir::Type::Scalar), &[vector, index])
    }

    /// A vector with one element replaced.
    pub fn with_element(&mut self, vector: Value, index: Value, element: Value) -> Result<Value> {
        self.add(Op::InsertElement, self.ty(vector)?, &[vector, element, index])
    }

    /// A vector of the elements that `picks` names, counting through `a` and then `b`.
    pub fn shuffle(&mut self, a: Value, b: Value, picks: &[u32]) -> Result<Value> {
        let ir::Type::Vector(element, _) = self.ty(a)? else { return Err(misuse("only vectors can be shuffled")) };
        let ty = Type::vector(Type::I32, picks.len().try_into().unwrap_or(u32::MAX))?.ir;
        let picks = picks.iter().map(|&pick| Ok(self.int(Type::I32, pick.into())?.id)).collect::<Result<Vec<_>>>()?;
        let mask = self.composed(ty, &picks)?;
        self.add(Op::ShuffleVector, ty.with_element(element), &[a, b, mask])
    }

    /// A field of a struct or an element of an array.
    pub fn member(&mut self, aggregate: Value, index: u32) -> Result<Value> {
        let (ty, _) = self.member_of(self.ty(aggregate)?, index)?;
        self.add(Op::ExtractValue(index), ty, &[aggregate])
    }

    /// A struct or an array with one member replaced.
    pub fn with_member(&mut self, aggregate: Value, index: u32, member: Value) -> Result<Value> {
        self.add(Op::InsertValue(index), self.ty(aggregate)?, &[aggregate, member])
    }

    /// Its type and offset.
    pub(super) fn member_of(&self, ty: ir::Type, index: u32) -> Result<(ir::Type, u64)> {
        let ir::Type::Aggregate(id) = ty else { return Err(misuse("only structs and arrays have members")) };
        let types = &self.module.ir.types;
        require(u64::from(index) < types.member_count(id), format_args!("the type has no member {index}"))?;
        Ok(types.member(id, index.into()))
    }

    fn repeated(&mut self, scalar: Value, ty: ir::Type) -> Result<Value> {
        let ir::Type::Vector(_, len) = ty else { return Ok(scalar) };
        self.composed(ty, &vec![scalar.id; len.into()])
    }
}

/// Keeps in the last bit that something was lost, so that rounding again is like rounding once.
fn round_to_odd(value: f64) -> f32 {
    let nearest = value as f32;
    if f64::from(nearest) == value || value.is_nan() {
        return nearest;
    }
    let towards_zero = nearest.to_bits() - u32::from(f64::from(nearest).abs() > value.abs());
    f32::from_bits(towards_zero | 1)
}
