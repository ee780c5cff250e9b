//! The words that the table's rows are written in.

use super::{Encoding, Format, Implicit, MAX_OPERANDS, OpFlags, OpInfo, Opcode, OperandKind, Unit};
use crate::{Feature, Generation};

#[derive(Clone, Copy)]
pub struct Row {
    pub info: OpInfo,
    /// For each generation, where it differs from the variant's.
    pub names: [Option<&'static str>; Generation::COUNT],
}

/// Brings associated constants into scope.
macro_rules! short_names {
    ($ty:ident: $($name:ident)*) => { $(pub const $name: $ty = $ty::$name;)* };
}

short_names!(OperandKind: S1 S2 S4 S8 S16 V1 V2 V4 V8 TILE A1 D1 D2 D3 D4 AB1 AB2 AB4 ACC2 ACC4 ACC8 ACC16 ACC32);
short_names!(OperandKind: SRC32 SRC64 B16 F16 PK_B16 PK_F16 B32 F32 PK_F32 B64 F64 MASK SMALL ACC_SOURCE SOFFSET);
short_names!(OperandKind: IMM16 IMM32 LABEL SYMBOL NONE);
short_names!(Implicit: SCC VCC M0 EXEC MODE);
short_names!(OpFlags: LOADS STORES ATOMIC SIDE_EFFECT BRANCH NO_FALLTHROUGH CALL EARLY_CLOBBER IGNORES_EXEC TIED);
short_names!(OpFlags: TRANSCENDENTAL QUARTER_RATE DOUBLE DOT XDL MIX CLAMP OMOD OP_SEL SDWA DPP SHORT_ONLY);
short_names!(OpFlags: TWO_OFFSETS NO_ADDRESS GDS_ONLY FREE_OPERANDS SAMPLES GATHERS SIGNS HALVES);
pub const SDWA_DPP: OpFlags = SDWA.union(DPP);
pub const ALL_MODS: OpFlags = SDWA_DPP.union(CLAMP).union(OMOD);

macro_rules! formats {
    ($($function:ident $format:ident),*) => {
        $(pub const fn $function(code: u16, defs: &[OperandKind], uses: &[OperandKind]) -> Row {
            row(Format::$format, code, defs, uses)
        })*
    };
}

formats!(sop1 Sop1, sop2 Sop2, sopk Sopk, sopc Sopc, sopp Sopp, smem Smem);
formats!(vop1 Vop1, vop2 Vop2, vopc Vopc, vop3 Vop3, vop3p Vop3p, mfma Mfma);
formats!(ds Ds, flat Flat, global Global, scratch Scratch, mubuf Mubuf, mtbuf Mtbuf, mimg Mimg);
formats!(export Export, vintrp Vintrp, vintrp_half VintrpHalf, ldsdir Ldsdir, vinterp Vinterp);

pub const NO: u16 = Encoding::ABSENT;

pub const fn wmma(defs: &[OperandKind], uses: &[OperandKind]) -> Row {
    let mut row = vop3p(NO, defs, uses).with(&[IGNORES_EXEC, EARLY_CLOBBER]);
    (row.info.unit, row.info.passes) = (Unit::Matrix, [8; Generation::COUNT]);
    row
}

pub const fn pseudo(defs: &[OperandKind], uses: &[OperandKind]) -> Row {
    row(Format::Pseudo, 0, defs, uses)
}

const fn row(format: Format, code: u16, defs: &[OperandKind], uses: &[OperandKind]) -> Row {
    let mut operands = [S1; MAX_OPERANDS];
    let (def_slots, rest) = operands.split_at_mut(defs.len());
    def_slots.copy_from_slice(defs);
    rest.split_at_mut(uses.len()).0.copy_from_slice(uses);
    let unit = format.unit();
    let on_gfx9 = Encoding { format, code };
    let on_rdna = Encoding { format, code: if matches!(format, Format::Pseudo) { code } else { NO } };
    let info = OpInfo {
        format,
        unit,
        flags: if matches!(unit, Unit::Matrix) { IGNORES_EXEC } else { OpFlags::empty() },
        reads: if matches!(unit, Unit::Valu | Unit::Lds | Unit::Vmem | Unit::Export) {
            EXEC
        } else {
            Implicit::empty()
        },
        writes: Implicit::empty(),
        commuted: None,
        needs: None,
        def_count: defs.len() as u8,
        operand_count: (defs.len() + uses.len()) as u8,
        operands,
        encodings: [on_gfx9, on_gfx9, on_gfx9, on_rdna, on_rdna],
        passes: [0; Generation::COUNT],
    };
    Row { info, names: [None; Generation::COUNT] }
}

impl Row {
    pub(super) const fn with(mut self, mut flags: &[OpFlags]) -> Self {
        while let [first, rest @ ..] = flags {
            (self.info.flags, flags) = (self.info.flags.union(*first), rest);
        }
        if self.info.flags.contains(IGNORES_EXEC) {
            self.info.reads = self.info.reads.difference(EXEC);
        }
        self
    }

    pub(super) const fn reads(mut self, registers: &[Implicit]) -> Self {
        self.info.reads = union(self.info.reads, registers);
        self
    }

    pub(super) const fn writes(mut self, registers: &[Implicit]) -> Self {
        self.info.writes = union(self.info.writes, registers);
        self
    }

    pub(super) const fn commutes(mut self, swapped: Opcode) -> Self {
        self.info.commuted = Some(swapped);
        self
    }

    pub(super) const fn needs(mut self, feature: Feature) -> Self {
        self.info.needs = Some(feature);
        self
    }

    pub(super) const fn passes(mut self, before_gfx940: u8, on_gfx940: u8) -> Self {
        self.info.passes = [before_gfx940, before_gfx940, on_gfx940, 0, 0];
        self
    }

    /// Another encoding, from a generation of gfx9 on.
    pub(super) const fn moved(mut self, since: Generation, format: Format, code: u16) -> Self {
        let mut generation = since as usize;
        while generation < Generation::Gfx1030 as usize {
            self.info.encodings[generation] = Encoding { format, code };
            generation += 1;
        }
        self
    }

    pub(super) const fn renamed(mut self, on_gfx940: &'static str) -> Self {
        self.names[Generation::Gfx940 as usize] = Some(on_gfx940);
        self
    }

    pub(super) const fn rdna(mut self, on_gfx1030: u16, on_gfx1100: u16) -> Self {
        self.info.encodings[Generation::Gfx1030 as usize].code = on_gfx1030;
        self.info.encodings[Generation::Gfx1100 as usize].code = on_gfx1100;
        self
    }

    pub(super) const fn rdna_format(mut self, format: Format) -> Self {
        self.info.encodings[Generation::Gfx1030 as usize].format = format;
        self.info.encodings[Generation::Gfx1100 as usize].format = format;
        self
    }

    pub(super) const fn rdna_name(mut self, name: &'static str) -> Self {
        self.names[Generation::Gfx1030 as usize] = Some(name);
        self.rdna3_name(name)
    }

    pub(super) const fn rdna3_name(mut self, name: &'static str) -> Self {
        self.names[Generation::Gfx1100 as usize] = Some(name);
        self
    }
}

const fn union(mut all: Implicit, mut more: &[Implicit]) -> Implicit {
    while let [first, rest @ ..] = more {
        (all, more) = (all.union(*first), rest);
    }
    all
}
