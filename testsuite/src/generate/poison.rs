//! Flags that promise something, poison where the promise is broken, undefined values, and `freeze`.
//!
//! A frozen value may be anything, so it never reaches the outcome. What does is a *probe*: the difference between two
//! ways to compute one thing from it. That is zero if all the uses of the value agree on what it is.

use gcnc_frontend::ir::AddrSpace;

use super::Features;
use super::builder::{Builder, Spread, Val};
use super::memory::AREA;
use super::types::Ty;

impl Builder<'_> {
    pub fn frozen(&mut self) {
        let limit = self.random_spread();
        let (value, spread) = self.within(limit, |this| match this.below(8) {
            0 => {
                let ty = this.program.any_type();
                let defined = this.pick(ty);
                this.freeze(&defined)
            }
            1..4 => {
                let frozen = this.frozen_undefined();
                this.probe(&frozen)
            }
            _ => {
                let suspect = this.maybe_poison();
                let frozen = this.freeze(&suspect);
                this.probe(&frozen)
            }
        });
        self.publish(value, spread.max(Spread::Uniform));
    }

    fn freeze(&mut self, value: &Val) -> Val {
        self.emit(value.ty, format_args!("freeze {value}"))
    }

    /// An `i32` within 4 of `centre`, on either side.
    fn near(&mut self, centre: u32) -> Val {
        let any = self.pick(Ty::I32);
        let small = self.with_constant("ashr", &any, 29u8);
        // An `add` would be merged with the one that is to wrap, which would lose its flag.
        self.with_constant("xor", &small, centre)
    }

    /// An `i32` from an instruction whose flag holds for some inputs only.
    fn maybe_poison(&mut self) -> Val {
        match self.below(10) {
            0..3 => {
                let small = self.near(0);
                self.with_constant("add nuw", &small, 4u8)
            }
            3 | 4 => {
                let large = self.near(1 << 31);
                let step = self.choose(&[4, -4i32]);
                self.with_constant("add nsw", &large, step as u32)
            }
            5 => {
                let any = self.pick(Ty::I32);
                let bits = 1 + self.below(7);
                self.with_constant("or disjoint", &any, bits)
            }
            6 => {
                let any = self.pick(Ty::I32);
                let op = self.choose(&["lshr exact", "ashr exact", "sdiv exact", "udiv exact", "shl nuw", "shl nsw"]);
                let by = self.choose(&[2u8, 4, 6]);
                self.with_constant(op, &any, by)
            }
            7 => {
                let (op, from) = self.choose(&[("zext nneg", 16), ("trunc nuw", 64), ("trunc nsw", 64)]);
                let any = self.pick(Ty::int(from));
                self.cast(op, &any, Ty::I32)
            }
            _ => {
                let op = self.choose(&["add nuw", "add nsw", "sub nuw", "sub nsw", "mul nuw", "mul nsw", "shl"]);
                let a = self.pick(Ty::I32);
                let b = self.operand(Ty::I32);
                self.binary(op, &a, &b)
            }
        }
    }

    /// An `i32` out of a frozen value that is undefined in whole or in part.
    fn frozen_undefined(&mut self) -> Val {
        let pair = Ty::I32.times(2);
        let nothing = self.choose(&["undef", "poison"]);
        let defined = self.pick(Ty::I32);
        let whole = match self.below(6) {
            0 => Val::new(Ty::I32, nothing),
            1 => self.cast("bitcast", &Val::new(pair, nothing), Ty::I64),
            2 => self.cast("zext", &Val::new(Ty::I32, nothing), Ty::I64),
            3 => {
                let condition = self.pick(Ty::I1);
                self.select(&condition, &defined, &Val::new(Ty::I32, nothing))
            }
            4 => {
                let half = self.emit(pair, format_args!("insertelement {pair} {nothing}, {defined}, i32 1"));
                self.cast("bitcast", &half, Ty::I64)
            }
            _ => {
                let half = self.emit(pair, format_args!("insertelement {pair} {nothing}, {defined}, i32 1"));
                let frozen = self.freeze(&half);
                let kept = self.emit(Ty::I32, format_args!("extractelement {frozen}, i32 1"));
                self.publish(kept, self.taken);
                return self.emit(Ty::I32, format_args!("extractelement {frozen}, i32 0"));
            }
        };
        let frozen = self.freeze(&whole);
        self.cast("trunc", &frozen, Ty::I32)
    }

    /// A value that is the same whichever `i32` `subject` is.
    fn probe(&mut self, subject: &Val) -> Val {
        match self.below(5) {
            0 | 1 => self.probe_as_index(subject),
            2 | 3 => self.probe_by_selects(subject),
            _ => self.probe_against_hidden_copy(subject),
        }
    }

    /// Loads one dword twice: by the subject's low bits, and by the whole subject from a base that is moved back by
    /// the high bits. A constant that is wrongly taken out of the index moves the second address.
    fn probe_as_index(&mut self, subject: &Val) -> Val {
        const DWORDS: u32 = AREA / 4;
        let base = if self.has(Features::POINTERS) && self.one_in(2) {
            self.any_area()
        } else {
            Val::new(Ty::pointer(AddrSpace::CONSTANT), "@table")
        };
        let low = self.with_constant("and", subject, DWORDS - 1);
        let plain = self.element(&base, 4, &low);

        let extension = self.choose(&["zext", "sext"]);
        let high = self.with_constant("and", subject, !(DWORDS - 1));
        let high = self.cast(extension, &high, Ty::I64);
        let back = self.binary("sub", &Val::splat(Ty::I64, 0u8), &high);
        let moved = self.emit(base.ty, format_args!("getelementptr i32, {base}, {back}"));
        let index = self.cast(extension, subject, Ty::I64);
        let roundabout = self.emit(base.ty, format_args!("getelementptr i32, {moved}, {index}"));

        let first = self.load(Ty::I32, &plain, 4);
        let second = self.load(Ty::I32, &roundabout, 4);
        self.binary("xor", &first, &second)
    }

    /// A `select` may drop an undefined operand, but not a frozen one.
    fn probe_by_selects(&mut self, subject: &Val) -> Val {
        let condition = self.pick(Ty::I1);
        let a = self.pick(Ty::I32);
        let b = self.constant(Ty::I32);
        let first = self.select(&condition, &a, subject);
        let second = self.select(&condition, &b, subject);
        self.binary("sub", &first, &second)
    }

    /// Does one operation on the subject, and on a copy of which the compiler knows nothing.
    fn probe_against_hidden_copy(&mut self, subject: &Val) -> Val {
        let hidden = self.emit(Ty::I32, format_args!("call i32 asm \"\", \"=v,0\"({subject})"));
        let ty = self.choose(&[Ty::I32, Ty::I64]);
        let extension = self.choose(&["zext", "sext"]);
        let op = self.choose(&["lshr", "ashr", "shl", "add", "sub", "mul", "and", "or", "udiv", "sdiv"]);
        let constant = 1 + self.below(31);
        let [first, second] = [subject, &hidden].map(|value| {
            let extended = self.cast(extension, value, ty);
            self.with_constant(op, &extended, constant)
        });
        self.binary("xor", &first, &second)
    }

    pub fn promise(&mut self) {
        let limit = self.random_spread();
        let (value, spread) = self.within(limit, |this| match this.below(4) {
            0 => this.twin_sums(),
            1 => {
                let value = this.kept_promise(Ty::I32);
                this.publish(value.clone(), this.taken);
                this.probe_as_index(&value)
            }
            _ => {
                let ty = this.choose(&[Ty::I32, Ty::I32, Ty::I64, Ty::int(16), Ty::I8]);
                this.kept_promise(ty)
            }
        });
        self.publish(value, spread);
    }

    /// One sum with a flag, used only where that holds, and again without it. The second must not inherit the flag.
    fn twin_sums(&mut self) -> Val {
        let small = self.near(0);
        let flagged = self.with_constant("add nuw", &small, 4u8);
        let holds = self.compare("sge", &small, &Val::splat(Ty::I32, 0u8));
        let guarded = self.select(&holds, &flagged, &small);
        self.publish(guarded, self.taken);
        let plain = self.with_constant("add", &small, 4u8);
        self.probe_as_index(&plain)
    }

    /// The result of an instruction whose flag holds, while the flags that it lacks often would not.
    fn kept_promise(&mut self, ty: Ty) -> Val {
        let a = self.pick(ty);
        let b = self.operand(ty);
        let shift = 1 + self.below(ty.width() - 2);
        match self.below(9) {
            0 => {
                let room = self.with_constant("xor", &b, u128::MAX);
                let a = self.overloaded(ty, "umin", &[&a, &room]);
                self.binary("add nuw", &a, &b)
            }
            1 => {
                let a = self.overloaded(ty, "umax", &[&a, &b]);
                self.binary("sub nuw", &a, &b)
            }
            2 | 3 => {
                let a = self.with_constant("ashr", &a, shift);
                let op = self.choose(&["add nsw", "sub nsw"]);
                let step = self.program.rng.i128(-16..16);
                self.with_constant(op, &a, step as u128)
            }
            4 => {
                let (lower, raise) = self.choose(&[("lshr", "shl nuw"), ("ashr", "shl nsw")]);
                let a = self.with_constant(lower, &a, shift);
                self.with_constant(raise, &a, shift)
            }
            5 => {
                let a = self.with_constant("shl", &a, shift);
                let op = self.choose(&["lshr exact", "ashr exact"]);
                self.with_constant(op, &a, shift)
            }
            6 => {
                let (lower, multiply, divide) =
                    self.choose(&[("lshr", "mul nuw", "udiv exact"), ("ashr", "mul nsw", "sdiv exact")]);
                let a = self.with_constant(lower, &a, 4u8);
                let divisor = self.choose(&[2u8, 3, 4, 6]);
                let product = self.with_constant(multiply, &a, 12u8);
                self.with_constant(divide, &product, divisor)
            }
            7 => {
                let others = self.with_constant("xor", &b, u128::MAX);
                let a = self.binary("and", &a, &others);
                self.binary("or disjoint", &a, &b)
            }
            _ => {
                let natural = self.overloaded(ty, "smax", &[&a, &Val::splat(ty, 0u8)]);
                let wide = self.cast("zext nneg", &natural, Ty::int(2 * ty.width()));
                let doubled = self.with_constant("shl nuw nsw", &wide, 1u8);
                self.cast("trunc nuw", &doubled, ty)
            }
        }
    }
}
