//! A pixel shader's statements: derivatives, samples, kills, demotes and side effects.
//!
//! A derivative is defined only where its whole quad is active and none of it has been killed. So the shader works
//! that out, remembers in `%spoiled` which quads have lost a lane, and drops the results that it cannot rely on.

use super::Features;
use super::builder::{Builder, Spread, Val};
use super::shader::{ATTRIBUTES, COUNTERS, Descriptor, F32, ROWS};
use super::types::Ty;

/// Permutations of a quad.
const SWAP_COLUMNS: u32 = 0b10_11_00_01;
const SWAP_ROWS: u32 = 0b01_00_11_10;

fn int(value: u32) -> Val {
    Val::splat(Ty::I32, value)
}

impl Builder<'_> {
    pub fn is_pixel_shader(&self) -> bool {
        self.program.pixel.is_some()
    }

    fn needs_quads(&self) -> bool {
        self.program.pixel.is_some_and(|pixel| pixel.needs_quads)
    }

    pub fn may_use_quads(&self) -> bool {
        self.needs_quads() && self.context.settled
    }

    fn effect(&mut self, name: &str, args: &[&Val]) {
        let call = self.call_text("void", name, args);
        self.line(call);
    }

    /// Zero where the other lane is not active.
    fn across_quad(&mut self, value: &Val, permutation: u32) -> Val {
        if self.one_in(4) || !self.has(Features::DPP) {
            return self.intrinsic(Ty::I32, "amdgcn.ds.swizzle", &[value, &int(0x8000 | permutation)]);
        }
        let zero_fill = Val::splat(Ty::I1, self.one_in(2));
        self.overloaded(
            Ty::I32,
            "amdgcn.update.dpp",
            &[&int(0), value, &int(permutation), &int(15), &int(15), &zero_fill],
        )
    }

    fn over_quad(&mut self, op: &str, value: &Val) -> Val {
        let mut total = value.clone();
        for permutation in [SWAP_COLUMNS, SWAP_ROWS] {
            let other = self.across_quad(&total, permutation);
            total = self.binary(op, &total, &other);
        }
        self.overloaded(Ty::I32, "amdgcn.wqm", &[&total])
    }

    fn is_quad_whole(&mut self) -> Val {
        let count = self.over_quad("add", &int(1));
        let spoiled = self.emit(Ty::I32, "load i32, ptr addrspace(5) %spoiled");
        let is_full = self.compare("eq", &count, &int(4));
        let is_intact = self.compare("eq", &spoiled, &int(0));
        self.select(&is_intact, &is_full, &Val::splat(Ty::I1, false))
    }

    fn publish_if(&mut self, is_defined: &Val, value: &Val) {
        let guarded = self.select(is_defined, value, &int(7));
        self.publish(guarded, Spread::Divergent);
    }

    pub fn derivative(&mut self) {
        let is_whole = self.is_quad_whole();
        let value = if self.one_in(5) {
            let is_live = self.intrinsic(Ty::I1, "amdgcn.live.mask", &[]);
            let own = self.pick(Ty::I32);
            self.select(&is_live, &own, &int(99))
        } else {
            self.pick(Ty::I32)
        };
        let [from, to] = self
            .choose(&[[0x00, 0x55], [0x00, 0xaa], [0xa0, 0xf5], [0x44, 0xee]])
            .map(|it| self.across_quad(&value, it));
        let difference = self.binary("sub", &to, &from);
        let difference = self.overloaded(Ty::I32, "amdgcn.wqm", &[&difference]);
        self.publish_if(&is_whole, &difference);
    }

    /// From 0 to a half, so that a quad's spread falls among a texture's levels.
    fn coordinate(&mut self) -> Val {
        let index = self.index(16);
        let real = self.cast("uitofp", &index, F32);
        self.with_constant("fmul", &real, (1f32 / 32.0).to_bits())
    }

    pub fn sample(&mut self) {
        let is_whole = (self.may_use_quads() && !self.one_in(4)).then(|| self.is_quad_whole());
        // Each with the number of floats that it takes.
        let implicit = [
            ("sample", 2),
            ("sample", 2),
            ("sample.b", 3),
            ("sample.c", 3),
            ("sample.cl", 3),
            ("gather4", 2),
            ("getlod", 2),
        ];
        let explicit = [("sample.l", 3), ("sample.lz", 2), ("sample.d", 6), ("sample.c.d.cl", 8), ("gather4.lz", 2)];
        let (name, floats) = self.choose(if is_whole.is_some() { &implicit[..] } else { &explicit[..] });
        let channels = if name.starts_with("gather") { 1 << self.below(4) } else { 1 + self.below(15) };
        let count = if name.starts_with("gather") { 4 } else { channels.count_ones() };
        let mut args = vec![int(channels)];
        args.extend((0..floats).map(|_| self.coordinate()));
        for kind in [Descriptor::Textures, Descriptor::Samplers] {
            let index = self.descriptor_index(is_whole.as_ref());
            args.push(self.descriptor(kind, &index));
        }
        args.extend([Val::splat(Ty::I1, false), int(0), int(0)]);
        let ty = F32.times(count);
        let types = if name.contains(".b") || name.contains(".d") { "f32.f32" } else { "f32" };
        let name = format!("amdgcn.image.{name}.2d.{}.{types}", ty.suffix());
        let texel = self.intrinsic(ty, &name, &args.iter().collect::<Vec<_>>());
        let dwords = self.cast("bitcast", &texel, Ty::I32.times(count));
        let mut total = int(0);
        for dword in self.elements(&dwords) {
            let turned = self.with_constant("mul", &total, 3u8);
            total = self.binary("add", &turned, &dword);
        }
        self.publish_if(&is_whole.unwrap_or(Val::splat(Ty::I1, true)), &total);
    }

    /// An implicit level needs the same descriptors in the whole quad.
    fn descriptor_index(&mut self, is_whole: Option<&Val>) -> Val {
        if !self.one_in(4) {
            return self.within(Spread::Fixed, |this| this.index(2)).0;
        }
        let own = self.index(2);
        let Some(is_whole) = is_whole else { return own };
        let shared = self.over_quad("xor", &own);
        self.select(is_whole, &shared, &int(0))
    }

    fn elements(&mut self, value: &Val) -> Vec<Val> {
        if value.ty.lanes == 1 {
            return vec![value.clone()];
        }
        (0..value.ty.lanes)
            .map(|index| self.emit(value.ty.scalar(), format_args!("extractelement {value}, i32 {index}")))
            .collect()
    }

    pub fn interpolation(&mut self) {
        let channel = int(self.below(4));
        let attribute = int(self.below(ATTRIBUTES));
        let m0 = Val::new(Ty::I32, "%primitives");
        let weights = self.elements(&Val::new(F32.times(2), "%weights"));
        let value = if self.program.pixel.is_some_and(|pixel| pixel.loads_parameters) {
            let parameters = self.intrinsic(F32, "amdgcn.lds.param.load", &[&channel, &attribute, &m0]);
            let first = self.intrinsic(F32, "amdgcn.interp.inreg.p10", &[&parameters, &weights[0], &parameters]);
            self.intrinsic(F32, "amdgcn.interp.inreg.p2", &[&parameters, &weights[1], &first])
        } else if self.one_in(4) {
            let parameter = int(self.below(3));
            self.intrinsic(F32, "amdgcn.interp.mov", &[&parameter, &channel, &attribute, &m0])
        } else {
            let first = self.intrinsic(F32, "amdgcn.interp.p1", &[&weights[0], &channel, &attribute, &m0]);
            self.intrinsic(F32, "amdgcn.interp.p2", &[&first, &weights[1], &channel, &attribute, &m0])
        };
        let bits = self.cast("bitcast", &value, Ty::I32);
        self.publish(bits, Spread::Divergent);
    }

    /// Whether a lane stays. Most do, so that the rest of the shader has some to run in.
    fn survival(&mut self) -> Val {
        match self.below(12) {
            0 if self.context.depth > 0 => Val::splat(Ty::I1, false),
            0..3 => self.condition().0,
            _ => {
                let value = self.pick(Ty::I32);
                let mixed = self.binary("add", &value, &Val::new(Ty::I32, "%own"));
                let bits = self.with_constant("and", &mixed, 7u8);
                let chosen = int(self.below(8));
                self.compare("ne", &bits, &chosen)
            }
        }
    }

    pub fn demote(&mut self) {
        let stays = self.survival();
        self.effect("amdgcn.wqm.demote", &[&stays]);
    }

    pub fn may_kill(&self) -> bool {
        self.is_pixel_shader() && (self.context.settled || !self.needs_quads())
    }

    pub fn kill(&mut self) {
        let mut stays = self.survival();
        if self.needs_quads() {
            let is_whole = self.is_quad_whole();
            let loss = self.select(&stays, &int(0), &int(1));
            let losses = self.over_quad("or", &loss);
            let before = self.emit(Ty::I32, "load i32, ptr addrspace(5) %spoiled");
            let spoiled = self.select(&is_whole, &losses, &before);
            self.line(format_args!("store {spoiled}, ptr addrspace(5) %spoiled"));
            stays = self.select(&is_whole, &stays, &Val::splat(Ty::I1, true));
        }
        self.effect("amdgcn.kill", &[&stays]);
    }

    /// What an atomic returns is only stored, as a helper lane does not get it.
    pub fn side_effect(&mut self) {
        let value = self.pick(Ty::I32);
        let zero = int(0);
        let column = Val::new(Ty::I32, "%id");
        let row = self.index(ROWS);
        match self.below(4) {
            0 => self.observe(&value),
            1 => {
                let counters = self.descriptor(Descriptor::Counters, &zero);
                let index = self.index(COUNTERS);
                let offset = self.with_constant("shl", &index, 2u8);
                self.overloaded(Ty::I32, "amdgcn.raw.buffer.atomic.add", &[&value, &counters, &offset, &zero, &zero]);
            }
            2 => {
                let canvas = self.descriptor(Descriptor::Canvas, &zero);
                let name = format!("amdgcn.image.atomic.{}.2d.i32.i32", self.choose(&["add", "swap", "umax", "xor"]));
                let old = self.intrinsic(Ty::I32, &name, &[&value, &column, &row, &canvas, &zero, &zero]);
                self.observe(&old);
            }
            _ => {
                let canvas = self.descriptor(Descriptor::Canvas, &zero);
                let finite = self.with_constant("lshr", &value, 2u8);
                let texel = self.cast("bitcast", &finite, F32);
                self.effect("amdgcn.image.store.2d.f32.i32", &[&texel, &int(1), &column, &row, &canvas, &zero, &zero]);
            }
        }
    }

    pub fn observes_through_descriptor(&self) -> bool {
        self.is_pixel_shader() && !self.has(Features::GLOBAL_STORES)
    }

    /// Stores a value dword by dword.
    pub fn observe_through_descriptor(&mut self, value: &Val) {
        let plain = self.without_nan(value);
        let outputs = self.descriptor(Descriptor::Outputs, &int(0));
        let bits = self.cast("bitcast", &plain, value.ty.with_width(value.ty.width()));
        for element in self.elements(&bits) {
            for low in (0..value.ty.width()).step_by(32) {
                let shifted = self.with_constant("lshr", &element, low);
                let dword = self.cast(if value.ty.width() > 32 { "trunc" } else { "zext" }, &shifted, Ty::I32);
                let offset = self.with_constant("add", &Val::new(Ty::I32, "%offset"), self.program.output_size);
                self.program.output_size += 4;
                self.effect("amdgcn.raw.buffer.store.i32", &[&dword, &outputs, &offset, &int(0), &int(0)]);
            }
        }
    }
}
