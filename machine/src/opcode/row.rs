//! The words that the table's rows are written in.

use super::info::MAX_OPERANDS;
use super::{Encoding, Format, Implicit, OpFlags, OpInfo, Opcode, OperandKind, OperandType, Unit};
use crate::{Family, Feature};

#[derive(Clone, Copy)]
pub struct Row {
    pub info: OpInfo,
    /// Each family's spelling, where it is not the variant's name.
    pub names: [Option<&'static str>; Family::COUNT],
}

/// Brings associated constants into scope.
macro_rules! short_names {
    ($ty:ident: $($name:ident)*) => { $(pub const $name: $ty = $ty::$name;)* };
}

short_names!(OperandKind: S1 S2 S4 S8 S16 V1 V2 V4 V8 TILE A1 D1 D2 D3 D4 AB1 AB2 AB4 ACC2 ACC4 ACC8 ACC16 ACC32);
short_names!(OperandKind: SRC32 SRC64 B16 F16 PK_B16 PK_F16 B32 F32 PK_F32 B64 F64 MASK SMALL ACC_SOURCE SOFFSET);
short_names!(OperandKind: SRC16 SRC_F16 IMM16 IMM32 LABEL SYMBOL NONE S3 TILE1 TILE2 V6 V16 V32 AB8);
short_names!(Implicit: SCC VCC M0 EXEC MODE);
short_names!(OpFlags: LOADS STORES ATOMIC SIDE_EFFECT BRANCH NO_FALLTHROUGH CALL EARLY_CLOBBER IGNORES_EXEC TIED);
short_names!(OpFlags: TRANSCENDENTAL QUARTER_RATE DOUBLE DOT XDL MIX CLAMP OMOD OP_SEL SDWA DPP SHORT_ONLY);
short_names!(OpFlags: TWO_OFFSETS NO_ADDRESS GDS_ONLY FREE_OPERANDS SAMPLES GATHERS SIGNS HALVES);
short_names!(OpFlags: MAY_LOAD_TO_LDS INDEXES_REGISTERS WAITS);
short_names!(OpFlags: SWAPS PICKS_BYTE ANY_FORMAT SCALES TRUTH_TABLE TRANSPOSES TRACES_RAY);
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
formats!(vop1 Vop1, vop2 Vop2, vopc Vopc, vop3 Vop3, vop3p Vop3p);
formats!(ds Ds, flat Flat, global Global, scratch Scratch, mubuf Mubuf, mtbuf Mtbuf, mimg Mimg);
formats!(export Export, vintrp Vintrp, vintrp_half VintrpHalf, ldsdir Ldsdir, vinterp Vinterp);

/// The code of an opcode that does not exist.
pub const NO: u16 = Encoding::ABSENT;

/// CDNA's matrix instructions, whose format RDNA lacks.
pub const fn mfma(code: u16, defs: &[OperandKind], uses: &[OperandKind]) -> Row {
    row(Format::Mfma, code, defs, uses).with(&[IGNORES_EXEC]).on(Family::Gfx103, NO)
}

/// RDNA's matrix instructions, which are laid out as VOP3P.
pub const fn wmma(defs: &[OperandKind], uses: &[OperandKind]) -> Row {
    let mut row = vop3p(NO, defs, uses).with(&[IGNORES_EXEC, EARLY_CLOBBER]).passes(Family::Gfx11, 8);
    row.info.unit = Unit::Matrix;
    row
}

pub const fn pseudo(defs: &[OperandKind], uses: &[OperandKind]) -> Row {
    row(Format::Pseudo, 0, defs, uses)
}

/// Two vector instructions in one.
pub const fn dual() -> Row {
    let mut row = pseudo(&[], &[]).with(&[FREE_OPERANDS]).reads(&[EXEC, MODE]);
    row.info.unit = Unit::Valu;
    row
}

const fn row(format: Format, code: u16, defs: &[OperandKind], uses: &[OperandKind]) -> Row {
    let mut operands = [NONE; MAX_OPERANDS];
    let (def_slots, rest) = operands.split_at_mut(defs.len());
    let (use_slots, _) = rest.split_at_mut(uses.len());
    def_slots.copy_from_slice(defs);
    use_slots.copy_from_slice(uses);
    let unit = format.unit();
    let obeys_exec = matches!(unit, Unit::Valu | Unit::Lds | Unit::Vmem | Unit::Export);
    let info = OpInfo {
        format,
        unit,
        flags: OpFlags::empty(),
        reads: if obeys_exec { EXEC } else { Implicit::empty() },
        writes: Implicit::empty(),
        commuted: None,
        needs: None,
        scalar_twin: None,
        def_count: defs.len() as u8,
        operand_count: (defs.len() + uses.len()) as u8,
        operands,
        encodings: [Encoding { format, code }; Family::COUNT],
        passes: [0; Family::COUNT],
    };
    Row { info, names: [None; Family::COUNT] }.since(first_family(format, code, uses))
}

/// The earliest family that can have an opcode, to judge by its format and operands.
const fn first_family(format: Format, code: u16, uses: &[OperandKind]) -> Family {
    match (format, uses) {
        _ if code == NO => Family::Gfx9,
        (Format::Vop3p | Format::Mfma | Format::Global | Format::Scratch, _) => Family::Gfx9,
        (Format::VintrpHalf, _) | (_, [OperandKind { ty: OperandType::B16 | OperandType::F16, .. }, ..]) => {
            Family::Gfx8
        }
        (Format::Flat, _) => Family::Gfx7,
        _ => Family::Gfx6,
    }
}

/// What is true of an opcode on every processor.
impl Row {
    pub const fn with(mut self, mut flags: &[OpFlags]) -> Self {
        while let [first, rest @ ..] = flags {
            self.info.flags = self.info.flags.union(*first);
            flags = rest;
        }
        if self.info.flags.contains(IGNORES_EXEC) {
            self.info.reads = self.info.reads.difference(EXEC);
        }
        self
    }

    pub const fn reads(mut self, registers: &[Implicit]) -> Self {
        self.info.reads = union(self.info.reads, registers);
        self
    }

    pub const fn writes(mut self, registers: &[Implicit]) -> Self {
        self.info.writes = union(self.info.writes, registers);
        self
    }

    pub const fn commutes(mut self, swapped: Opcode) -> Self {
        self.info.commuted = Some(swapped);
        self
    }

    pub const fn twin(mut self, scalar: Opcode) -> Self {
        self.info.scalar_twin = Some(scalar);
        self
    }

    pub const fn needs(mut self, feature: Feature) -> Self {
        self.info.needs = Some(feature);
        self
    }
}

/// What holds for one family and all that descend from it. So a row names a family before its heirs.
impl Row {
    pub const fn on(self, family: Family, code: u16) -> Self {
        let format = self.info.encodings[family as usize].format;
        self.moved(family, format, code)
    }

    pub const fn moved(mut self, family: Family, format: Format, code: u16) -> Self {
        let before = self.info.encodings;
        hand_down(&mut self.info.encodings, family, Encoding { format, code });
        // The oldest families take only the numbers from a later one, and gain no opcode.
        let mut old = Family::Gfx6 as usize;
        while old <= Family::Gfx7 as usize && !family.descends_from(Family::Gfx7) {
            if before[old].code == NO {
                self.info.encodings[old] = before[old];
            }
            old += 1;
        }
        self
    }

    /// Takes the opcode from the families that came before `first`, which is at most gfx9.
    pub const fn since(mut self, first: Family) -> Self {
        let mut earlier = 0;
        while earlier < first as usize {
            self.info.encodings[earlier].code = NO;
            earlier += 1;
        }
        self
    }

    pub const fn named(mut self, family: Family, name: &'static str) -> Self {
        hand_down(&mut self.names, family, Some(name));
        self
    }

    /// How many passes a matrix instruction takes.
    pub const fn passes(mut self, family: Family, passes: u8) -> Self {
        hand_down(&mut self.info.passes, family, passes);
        self
    }
}

/// Gives `value` to a family and to all that descend from it.
const fn hand_down<T: Copy>(by_family: &mut [T; Family::COUNT], ancestor: Family, value: T) {
    let mut index = 0;
    while index < Family::COUNT {
        if Family::ALL[index].descends_from(ancestor) {
            by_family[index] = value;
        }
        index += 1;
    }
}

const fn union(mut all: Implicit, mut more: &[Implicit]) -> Implicit {
    while let [first, rest @ ..] = more {
        all = all.union(*first);
        more = rest;
    }
    all
}
