//! Instructions with random operands and modifiers. Many are not valid.

use gcnc_machine::*;

pub struct Random(fastrand::Rng);

const CONSTANTS: [u32; 22] = [
    0,
    1,
    15,
    64,
    65,
    0xffff_ffff,
    0xffff_fff0,
    0xffff_ffef,
    0xfff0,
    0xffff,
    0x1234,
    0x3c00,
    0xc400,
    0x3118,
    0x3c00_3c00,
    0x3f80_0000,
    0xbf00_0000,
    0x3e22_f983,
    0x3ff0_0000,
    0xc010_0000,
    0x8000_0000,
    0x1234_5678,
];

const SELECTS: [Select; 7] =
    [Select::Byte0, Select::Byte1, Select::Byte2, Select::Byte3, Select::Word0, Select::Word1, Select::Dword];

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    fn below(&mut self, bound: u32) -> u32 {
        self.0.u32(..bound)
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.below(count) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// Mostly zero.
    fn bits(&mut self, bound: u32, rarity: u32) -> u8 {
        if self.one_in(rarity) { self.below(bound) as u8 } else { 0 }
    }

    pub fn inst(&mut self, op: Opcode, target: &Subtarget) -> Inst {
        let info = op.info();
        let mods = self.modifiers(op, target);
        let lacks_result = mods.has(ModFlags::LDS) || (info.is(OpFlags::ATOMIC) && self.one_in(2));
        let data_file = self.pick(&[RegFile::Vector, RegFile::Accum]);
        let shape = Inst::new(op, &[], &[]).with(mods);
        let results = 0..if lacks_result { 0 } else { info.defs().len() };
        let results: Vec<_> = results.map(|at| self.operand(shape.def_kind(at), data_file, target)).collect();
        let mut inst = Inst::new(op, &results, &vec![Operand::Off; info.uses().len()]).with(mods);
        if info.format == Format::Mimg {
            self.shape_address(&mut inst, target);
        }
        if inst.returns_status() {
            inst.operands.extend(results.first().copied());
        }
        // Backwards, since a scalar address decides the width of the vector one.
        for input in (0..inst.uses().len()).rev() {
            inst.uses_mut()[input] = self.operand(inst.use_kind(input), data_file, target);
        }
        if info.is(OpFlags::SWAPS) {
            inst.uses_mut().copy_from_slice(&[results[1], results[0]]);
        } else if inst.is_tied() && !results.is_empty() {
            *inst.operands.last_mut().unwrap() = results[0];
        } else if matches!(mods.extra, Extra::Sdwa(_)) && self.one_in(3) {
            inst.operands.extend(results.first().copied());
        }
        inst
    }

    /// Gives an image access an address of some width, in one part or scattered. Its registers are chosen later.
    fn shape_address(&mut self, inst: &mut Inst, target: &Subtarget) {
        if let Extra::Image(image) = inst.mods.extra
            && let Some(groups) = target.ray_groups(inst.op, image).filter(|_| self.one_in(2))
        {
            let mut parts = groups.iter().map(|&width| Operand::Phys(Phys::vgprs(0, width)));
            inst.uses_mut()[0] = parts.next().unwrap();
            return inst.operands.extend(parts);
        }
        let dwords = 1 + self.below(12) as u8;
        let count = if self.one_in(2) { 1 } else { dwords.min(target.most_address_parts(inst.op) as u8) };
        let widths = (0..count).map(|index| if index + 1 == count { dwords - index } else { 1 });
        let mut parts = widths.map(|width| Operand::Phys(Phys::vgprs(0, width)));
        inst.uses_mut()[0] = parts.next().unwrap();
        inst.operands.insert_many(inst.def_count() + 3, parts);
    }

    fn operand(&mut self, kind: OperandKind, data_file: RegFile, target: &Subtarget) -> Operand {
        let accepts = target.accepts(kind);
        let kind = OperandKind { dwords: target.dwords(kind), ..kind };
        let file = match kind.ty {
            OperandType::Imm16 if self.one_in(2) => return Operand::Imm(self.below(16)),
            OperandType::Imm16 => return Operand::Imm(self.below(0x18000).wrapping_sub(0x8000)),
            OperandType::Imm32 => return Operand::Imm(self.pick(&CONSTANTS)),
            OperandType::LaneMask if !self.one_in(3) => return target.vcc(),
            _ if accepts == Accepts::OFF => return Operand::Off,
            _ if accepts.contains(Accepts::OFF) && self.one_in(2) => return Operand::Off,
            _ if accepts.contains(Accepts::INLINE) && self.one_in(4) => {
                let bits = self.pick(&CONSTANTS);
                return if kind.dwords > 1 && self.one_in(2) { Operand::ImmHigh(bits) } else { Operand::Imm(bits) };
            }
            _ if accepts.contains(Accepts::SGPR) && (!accepts.contains(Accepts::VGPR) || self.one_in(5)) => {
                RegFile::Scalar
            }
            _ if accepts.contains(Accepts::VGPR | Accepts::AGPR) && !self.one_in(6) => data_file,
            _ if accepts.contains(Accepts::VGPR) => RegFile::Vector,
            _ => RegFile::Accum,
        };
        let align = if self.one_in(20) { 1 } else { target.tuple_alignment(file, kind.dwords) };
        let first = match file {
            RegFile::Scalar if self.one_in(6) => {
                self.pick(&[102, 103, 104, 106, 107, 112, 124, 126, 127, 235, 236, 237, 253])
            }
            RegFile::Scalar => self.below(102) as u8 / align * align,
            _ => self.below(256) as u8 / align * align,
        };
        Operand::Phys(Phys { file, first, len: kind.dwords })
    }

    fn modifiers(&mut self, op: Opcode, target: &Subtarget) -> Modifiers {
        let info = op.info();
        let mut mods = Modifiers::default();
        let offsets = target.encodable_offsets(op);
        let within = offsets.start() + self.below(offsets.end().abs_diff(*offsets.start()) + 1) as i32;
        mods.offset = self.pick(&[0, 0, within, within, *offsets.start(), *offsets.end()]);
        let mut flags = Vec::new();
        match info.unit {
            Unit::Smem | Unit::Vmem => {
                flags.extend([ModFlags::LDS, ModFlags::TFE]);
                mods.cache.stated = CacheBits::all().iter().filter(|_| self.one_in(4)).collect();
            }
            Unit::Lds => flags.push(ModFlags::GDS),
            Unit::Matrix if info.format == Format::Vop3p => self.vector_modifiers(info, &mut mods, &mut flags),
            Unit::Valu => self.vector_modifiers(info, &mut mods, &mut flags),
            Unit::Matrix => {
                mods.extra = Extra::Mfma { cbsz: self.bits(8, 2), abid: self.bits(16, 2), blgp: self.bits(8, 2) };
                if info.is(OpFlags::SCALES) {
                    mods.op_sel = self.bits(4, 1);
                    mods.op_sel_hi = self.bits(4, 1);
                }
            }
            _ => {}
        }
        if matches!(info.format, Format::Mubuf | Format::Mtbuf) {
            flags.extend([ModFlags::OFFEN, ModFlags::IDXEN]);
            flags.extend(target.has(Feature::Addr64).then_some(ModFlags::ADDR64));
        }
        if info.format == Format::Mtbuf {
            mods.extra = Extra::BufferFormat(BufferFormat(self.below(128) as u8));
        }
        match info.format {
            Format::Mimg if info.is(OpFlags::TRACES_RAY) => {
                mods.extra = Extra::Image(ImageAccess::for_ray(self.one_in(2)));
            }
            Format::Mimg => {
                let flags = target.image_flags(op).iter().filter(|_| self.one_in(4)).collect();
                mods.extra =
                    Extra::Image(ImageAccess { dmask: self.below(16) as u8, dim: self.pick(&ImageDim::ALL), flags });
            }
            Format::Export => {
                let flags = ExportFlags::all().iter().filter(|_| self.one_in(2)).collect();
                mods.extra = Extra::Export(Export { target: self.below(64) as u8, flags });
            }
            Format::Vintrp | Format::VintrpHalf | Format::Ldsdir => {
                let parameter = self.pick(&AttributePart::PARAMETERS);
                let part = self.pick(&[AttributePart::Low, AttributePart::High, parameter]);
                mods.extra =
                    Extra::Attribute(Attribute { index: self.below(40) as u8, channel: self.below(4) as u8, part });
            }
            _ => {}
        }
        mods.flags = flags.into_iter().filter(|_| self.one_in(4)).collect();
        mods
    }

    fn vector_modifiers(&mut self, info: &OpInfo, mods: &mut Modifiers, flags: &mut Vec<ModFlags>) {
        let inputs = 1 << info.source_count();
        mods.neg = self.bits(inputs, 4);
        mods.abs = self.bits(inputs, 4);
        if self.one_in(6) {
            mods.omod = self.pick(&[Omod::Mul2, Omod::Mul4, Omod::Div2]);
        }
        if info.is(OpFlags::OP_SEL) || self.one_in(3) {
            mods.op_sel = self.bits(16, 2);
        }
        if info.format == Format::Vop3p {
            mods.op_sel_hi = self.below(8) as u8;
            mods.neg_hi = self.bits(inputs, 4);
        }
        if info.is(OpFlags::TRUTH_TABLE) {
            mods.extra = Extra::TruthTable(self.bits(256, 1));
        }
        flags.push(ModFlags::CLAMP);
        if info.is(OpFlags::SDWA) && self.one_in(3) {
            let dst = if self.one_in(2) { Select::Dword } else { self.pick(&SELECTS) };
            let signed = SignExtends::all().iter().filter(|_| self.one_in(4)).collect();
            mods.extra = Extra::Sdwa(Sdwa { dst, src: [self.pick(&SELECTS), self.pick(&SELECTS)], signed });
        } else if info.is(OpFlags::DPP) && self.one_in(2) {
            let control = DppControl::from_bits(0x100 + self.below(0x70));
            let control = control.unwrap_or(DppControl::QuadPerm(self.below(256) as u8));
            let row_mask = self.below(16) as u8;
            let bank_mask = self.below(16) as u8;
            mods.extra = Extra::Dpp(Dpp { control, row_mask, bank_mask, bound_ctrl: self.one_in(4) });
        }
        flags.push(ModFlags::LONG);
    }
}
