//! Operations across the lanes of a wave. They are only used where every compiler has the same lanes active.

use gcn_run::WaveSize;

use super::builder::{Builder, Spread, Val};
use super::types::Ty;

impl Builder<'_> {
    fn lane_mask(&self) -> Ty {
        Ty::int(self.program.wave_size as u32)
    }

    fn ballot(&mut self, condition: &Val) -> Val {
        self.overloaded(self.lane_mask(), "amdgcn.ballot", &[condition])
    }

    /// A lane that is active.
    fn active_lane(&mut self) -> Val {
        let active = self.ballot(&Val::splat(Ty::I1, true));
        let zeros = self.overloaded(active.ty, "ctlz", &[&active, &Val::splat(Ty::I1, true)]);
        let last = self.with_constant("xor", &zeros, active.ty.width() - 1);
        self.cast("trunc", &last, Ty::I32)
    }

    fn dpp_control(&mut self) -> Val {
        let mut controls =
            vec![self.below(256), 0x101 + self.below(15), 0x111 + self.below(15), 0x121 + self.below(15)];
        controls.extend([0x140, 0x141]);
        if self.program.wave_size == WaveSize::Wave64 && self.has(super::Features::WAVE_SHIFTS) {
            controls.extend([0x130, 0x134, 0x138, 0x13c, 0x142, 0x143]);
        }
        Val::splat(Ty::I32, self.choose(&controls))
    }

    /// Another lane's value, by DPP where there is that.
    fn dpp(&mut self, old: &Val, source: &Val) -> Val {
        if !self.has(super::Features::DPP) {
            let word = self.convert(source, Ty::I32);
            let moved = self.swizzle(&word);
            return self.convert(&moved, source.ty);
        }
        let control = self.dpp_control();
        let [rows, banks] = [(); 2].map(|()| Val::splat(Ty::I32, if self.one_in(3) { self.below(16) } else { 15 }));
        let zero_fill = Val::splat(Ty::I1, self.one_in(2));
        self.overloaded(source.ty, "amdgcn.update.dpp", &[old, source, &control, &rows, &banks, &zero_fill])
    }

    /// A move that leaves zero where it finds no source. Most write every lane, and so can be folded into any reader.
    fn foldable_dpp(&mut self, source: &Val) -> Val {
        let zero = Val::splat(source.ty, 0u8);
        if self.one_in(5) || !self.has(super::Features::DPP) {
            return self.dpp(&zero, source);
        }
        let control = self.dpp_control();
        let all = Val::splat(Ty::I32, 15u8);
        self.overloaded(
            source.ty,
            "amdgcn.update.dpp",
            &[&zero, source, &control, &all, &all, &Val::splat(Ty::I1, true)],
        )
    }

    /// An operation with one operand, on either side, that comes from another lane and has no other use.
    pub fn operation_on_moved(&mut self) {
        let op = self.choose(&["sub", "sub", "sub", "shl", "lshr", "ashr", "add", "and", "xor", "icmp ult"]);
        let ty = self.choose(&[Ty::I32, Ty::I32, Ty::I32, Ty::I32, Ty::int(16), Ty::I64]);
        let mut operands = [self.varied(), self.varied()];
        let side = self.below(2) as usize;
        if self.one_in(3) {
            operands[1 - side] = self.within(Spread::Uniform, |this| this.operand(Ty::I32)).0;
        }
        if matches!(op, "shl" | "lshr" | "ashr") {
            operands[1] = self.with_constant("and", &operands[1], ty.width() - 1);
        }
        operands[side] = self.foldable_dpp(&operands[side]);
        let [a, b] = operands.map(|operand| self.convert(&operand, ty));
        let result = if op == "icmp ult" { self.compare("ult", &a, &b) } else { self.binary(op, &a, &b) };
        self.publish(result, Spread::Divergent);
    }

    pub fn cross_lane(&mut self) {
        let ty = self.choose(&[Ty::I32, Ty::I32, Ty::I64]);
        let (value, spread) = match self.below(10) {
            0 | 1 => {
                let condition = self.pick(Ty::I1);
                (self.ballot(&condition), Spread::Uniform)
            }
            2 => {
                let ty = Some(self.program.data_type()).filter(|ty| ty.lanes == 1 && [16, 32, 64].contains(&ty.bits()));
                let value = self.pick(ty.unwrap_or(Ty::I32));
                (self.overloaded(value.ty, "amdgcn.readfirstlane", &[&value]), Spread::Uniform)
            }
            3 => {
                let value = self.pick(ty);
                let lane = self.active_lane();
                (self.overloaded(ty, "amdgcn.readlane", &[&value, &lane]), Spread::Uniform)
            }
            4 => {
                let value = self.within(Spread::Fixed, |this| this.operand(ty)).0;
                let old = self.pick(ty);
                let lane = self.active_lane();
                (self.overloaded(ty, "amdgcn.writelane", &[&value, &lane, &old]), Spread::Divergent)
            }
            5 | 6 => {
                let old = self.operand(ty);
                let source = self.pick(ty);
                (self.dpp(&old, &source), Spread::Divergent)
            }
            7 => (self.permute(), Spread::Divergent),
            8 => {
                let name = self.choose(&["add", "and", "or", "xor", "min", "max", "umin", "umax"]);
                let value = self.pick(Ty::I32);
                let strategy = Val::splat(Ty::I32, 0u8);
                (self.overloaded(Ty::I32, &format!("amdgcn.wave.reduce.{name}"), &[&value, &strategy]), Spread::Uniform)
            }
            _ => {
                let mask = self.operand(Ty::I32);
                let base = self.operand(Ty::I32);
                let name = self.choose(&["lo", "hi"]);
                (self.intrinsic(Ty::I32, &format!("amdgcn.mbcnt.{name}"), &[&mask, &base]), Spread::Divergent)
            }
        };
        self.publish(value, spread);
    }

    fn swizzle(&mut self, value: &Val) -> Val {
        let quad = self.one_in(2);
        let pattern = Val::splat(Ty::I32, if quad { 0x8000 + self.below(256) } else { self.below(0x8000) });
        self.intrinsic(Ty::I32, "amdgcn.ds.swizzle", &[value, &pattern])
    }

    fn permute(&mut self) -> Val {
        let value = self.pick(Ty::I32);
        let reaches_all = self.program.wave_size == WaveSize::Wave32 || self.has(super::Features::WAVE_SHIFTS);
        if self.one_in(3) || !reaches_all {
            return self.swizzle(&value);
        }
        let lane = self.pick(Ty::I32);
        let address = self.with_constant("shl", &lane, 2u8);
        self.intrinsic(Ty::I32, "amdgcn.ds.bpermute", &[&address, &value])
    }

    /// Steps of a scan, in which the inactive lanes take part.
    pub fn whole_wave(&mut self) {
        let value = self.pick(Ty::I32);
        let neutral = self.constant(Ty::I32);
        let mut sum = self.overloaded(Ty::I32, "amdgcn.set.inactive", &[&value, &neutral]);
        for _ in 0..=self.below(3) {
            let moved = self.dpp(&neutral, &sum);
            let op = self.choose(&["add", "sub", "xor", "or"]);
            sum = self.binary(op, &sum, &moved);
        }
        if self.one_in(3) {
            let lane = Val::splat(Ty::I32, self.below(self.program.wave_size as u32));
            sum = self.overloaded(Ty::I32, "amdgcn.readlane", &[&sum, &lane]);
        }
        let result = self.overloaded(Ty::I32, "amdgcn.strict.wwm", &[&sum]);
        self.publish(result, Spread::Divergent);
    }
}
