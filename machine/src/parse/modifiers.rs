//! What follows the operands.

use super::cursor::{Cursor, Parsed};
use super::{field, graphics};
use crate::scoped_cache::{SCOPES, hint_names, hint_prefix};
use crate::syntax::{SELECTS, blgp_negates, cache_bit_names, dpp_spelling, value_of};
use crate::{
    BufferFormat, CacheBits, Dpp, DppControl, Extra, Feature, Form, Format, ModFlags, Modifiers, Omod, OpFlags, Opcode,
    Sdwa, Select, SignExtends, Subtarget,
};

const FLAGS: [(&str, ModFlags); 7] = [
    ("clamp", ModFlags::CLAMP),
    ("offen", ModFlags::OFFEN),
    ("idxen", ModFlags::IDXEN),
    ("addr64", ModFlags::ADDR64),
    ("lds", ModFlags::LDS),
    ("tfe", ModFlags::TFE),
    ("gds", ModFlags::GDS),
];

pub(super) struct Trailer {
    pub mods: Modifiers,
    /// SDWA leaves the rest of the result as it is.
    pub preserves: bool,
}

/// The fields of each extension are gathered apart, as any one of them says that the instruction has it.
#[derive(Default, PartialEq)]
struct DppFields {
    control: Option<DppControl>,
    row_mask: Option<u8>,
    bank_mask: Option<u8>,
    bound_ctrl: bool,
}

#[derive(Default, PartialEq)]
struct SdwaFields {
    dst: Option<Select>,
    src: [Option<Select>; 2],
    unused: Option<Unused>,
}

/// What SDWA does with the rest of the result's register.
#[derive(Clone, Copy, PartialEq)]
enum Unused {
    Pad,
    Sext,
    Preserve,
}

#[derive(Default, PartialEq)]
struct MatrixFields {
    cbsz: u8,
    abid: u8,
    blgp: u8,
}

struct Parser<'a, 'b> {
    cursor: &'b mut Cursor<'a>,
    op: Opcode,
    target: &'b Subtarget,
    mods: Modifiers,
    dpp: DppFields,
    sdwa: SdwaFields,
    matrix: MatrixFields,
    /// gfx12's temporal hint, whose meaning depends on a scope that may follow.
    hint: Option<&'a str>,
}

/// `form` is what the mnemonic's suffix asks for, and `extra` what stood among the operands.
pub(super) fn trailer(
    cursor: &mut Cursor,
    op: Opcode,
    form: Option<Form>,
    extra: Extra,
    target: &Subtarget,
) -> Parsed<Trailer> {
    let extra = if op.info().format == Format::Mtbuf { Extra::BufferFormat(BufferFormat::DEFAULT) } else { extra };
    let mut parser = Parser {
        cursor,
        op,
        target,
        mods: Modifiers { extra, op_sel_hi: op.default_op_sel_hi(), ..Modifiers::default() },
        dpp: DppFields::default(),
        sdwa: SdwaFields::default(),
        matrix: MatrixFields::default(),
        hint: None,
    };
    let mut seen = Vec::new();
    while !parser.cursor.is_done() {
        if !parser.cursor.sees_name() {
            return Err(parser.cursor.expected("a modifier"));
        }
        let name = parser.cursor.word();
        if seen.contains(&name) {
            return Err(format!("{name} is given twice"));
        }
        seen.push(name);
        if parser.cursor.eat(":") {
            parser.field(name)?;
        } else {
            parser.flag(name)?;
        }
        parser.cursor.eat(",");
    }
    parser.finish(form)
}

impl Parser<'_, '_> {
    /// A modifier without a value.
    fn flag(&mut self, name: &str) -> Parsed<()> {
        if let Some(flag) = value_of(&FLAGS, name) {
            self.mods.flags |= flag;
        } else if let Some(bit) = value_of(cache_bit_names(self.op.info().format, self.target.family()), name) {
            self.mods.cache.stated |= bit;
        } else if !graphics::set_flag(&mut self.mods.extra, name) {
            self.dpp_control(name, None)?;
        }
        Ok(())
    }

    /// A modifier with a value, after its colon. Each of the parts that are tried says whether it knows the name.
    fn field(&mut self, name: &str) -> Parsed<()> {
        if self.memory_field(name)? || self.alu_field(name)? || self.extension_field(name)? {
            return Ok(());
        }
        let number = self.cursor.ranged(name, 0, 255).ok();
        self.dpp_control(name, number)
    }

    fn memory_field(&mut self, name: &str) -> Parsed<bool> {
        let Self { cursor, op, target, mods, hint, .. } = self;
        let has_hints = target.has(Feature::TemporalHints);
        let has_two_offsets = op.info().is(OpFlags::TWO_OFFSETS);
        match (name, &mut mods.extra) {
            ("dmask", Extra::Image(image)) => image.dmask = cursor.ranged(name, 0, 15)?,
            ("dim", Extra::Image(image)) if target.has(Feature::ImageDimensions) => {
                image.dim = graphics::dimension(cursor)?;
            }
            ("th", _) if has_hints => *hint = Some(cursor.word()),
            ("scope", _) if has_hints => {
                let scope = cursor.eat_listed("SCOPE_", &SCOPES).ok_or_else(|| cursor.expected("a scope"))?;
                mods.cache.stated |= CacheBits::of_scope(scope as u8);
            }
            ("format", extra) => *extra = Extra::BufferFormat(field::buffer_format(cursor, target)?),
            ("offset", _) if *op == Opcode::ds_swizzle_b32 && cursor.eat_call("swizzle") => {
                mods.offset = field::swizzle(cursor)?;
            }
            ("offset", _) if !has_two_offsets => mods.offset = cursor.ranged(name, i32::MIN.into(), i32::MAX.into())?,
            ("offset0", _) if has_two_offsets => mods.offset |= cursor.ranged::<i32>(name, 0, 255)?,
            ("offset1", _) if has_two_offsets => mods.offset |= cursor.ranged::<i32>(name, 0, 255)? << 8,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn alu_field(&mut self, name: &str) -> Parsed<bool> {
        let Self { cursor, op, target, mods, matrix, .. } = self;
        let info = op.info();
        let negates = blgp_negates(*op, target);
        match name {
            "mul" | "div" => mods.omod = output_modifier(name, cursor.expression()?)?,
            "byte_sel" if op.byte_sel_bits().is_some() => mods.op_sel = op.op_sel_for_byte(cursor.ranged(name, 0, 3)?),
            "op_sel" => mods.op_sel = bit_list(cursor, op.op_sel_bits())?,
            "op_sel_hi" if info.is(OpFlags::OP_SEL) => {
                mods.op_sel_hi = bit_list(cursor, &[0, 1, 2][..info.source_count()])?;
            }
            "op_sel_hi" if info.is(OpFlags::SCALES) => mods.op_sel_hi = bit_list(cursor, &[0, 1, 2])?,
            "fi" if info.is(OpFlags::SWAPS) => mods.op_sel |= cursor.ranged::<u8>(name, 0, 1)?,
            "bound_ctrl" if info.is(OpFlags::SWAPS) => {
                // Either number sets the bit, as for DPP.
                cursor.ranged::<u8>(name, 0, 1)?;
                mods.op_sel |= 0b10;
            }
            "bitop3" => mods.extra = Extra::TruthTable(cursor.ranged(name, 0, 255)?),
            "neg_lo" if info.is_packed() => mods.neg = bit_list(cursor, &[0, 1, 2])?,
            "neg_hi" if info.is_packed() => mods.neg_hi = bit_list(cursor, &[0, 1, 2])?,
            "cbsz" => matrix.cbsz = cursor.ranged(name, 0, 7)?,
            "abid" => matrix.abid = cursor.ranged(name, 0, 15)?,
            "blgp" if !negates => matrix.blgp = cursor.ranged(name, 0, 7)?,
            "neg" if negates => matrix.blgp = bit_list(cursor, &[0, 1, 2])?,
            // These waits are gcnc's to choose, so their values are only checked.
            "wait_vdst" | "wait_va_vdst" | "wait_vm_vsrc" if info.format == Format::Ldsdir => {
                cursor.ranged::<u8>(name, 0, 15)?;
            }
            "wait_exp" if info.format == Format::Vinterp => {
                cursor.ranged::<u8>(name, 0, 7)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The fields of SDWA and DPP.
    fn extension_field(&mut self, name: &str) -> Parsed<bool> {
        const UNUSED: [(&str, Unused); 3] =
            [("PAD", Unused::Pad), ("SEXT", Unused::Sext), ("PRESERVE", Unused::Preserve)];
        let Self { cursor, dpp, sdwa, .. } = self;
        match name {
            "dst_sel" => sdwa.dst = Some(select(cursor)?),
            "src0_sel" => sdwa.src[0] = Some(select(cursor)?),
            "src1_sel" => sdwa.src[1] = Some(select(cursor)?),
            "dst_unused" => {
                sdwa.unused = Some(cursor.named("UNUSED_PAD, UNUSED_SEXT or UNUSED_PRESERVE", "UNUSED_", &UNUSED)?);
            }
            "row_mask" => dpp.row_mask = Some(cursor.ranged(name, 0, 15)?),
            "bank_mask" => dpp.bank_mask = Some(cursor.ranged(name, 0, 15)?),
            // Either number sets the bit: 0 once named the value that is read.
            "bound_ctrl" => {
                cursor.ranged::<u8>(name, 0, 1)?;
                dpp.bound_ctrl = true;
            }
            "quad_perm" => dpp.control = Some(DppControl::QuadPerm(packed_list(cursor, 3, &[0, 2, 4, 6])?)),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// A control other than `quad_perm`. It is the last thing that a modifier can be.
    fn dpp_control(&mut self, name: &str, number: Option<u8>) -> Parsed<()> {
        let controls = (0x100..0x170).filter_map(DppControl::from_bits);
        let mut is_known = false;
        for control in controls {
            let (own_name, own_number) = dpp_spelling(control, self.target.family());
            is_known |= own_name == name;
            if own_name == name && own_number == number {
                self.dpp.control = Some(control);
                return Ok(());
            }
        }
        if is_known {
            return Err(format!("{name} is out of range"));
        }
        Err(format!("{name:?} is no register, and no modifier of this instruction on {}", self.target.name()))
    }

    fn finish(self, form: Option<Form>) -> Parsed<Trailer> {
        let Self { op, mut mods, dpp, sdwa, matrix, hint, .. } = self;
        if let Some(hint) = hint {
            mods.cache.stated |= temporal_hint(hint, op, mods.cache.stated)?;
        }
        let is_dpp = matches!(form, Some(Form::Dpp | Form::LongDpp)) || dpp != DppFields::default();
        let is_sdwa = form == Some(Form::Sdwa) || sdwa != SdwaFields::default();
        let is_matrix = matrix != MatrixFields::default();
        let encodings = [is_dpp, is_sdwa, is_matrix, mods.extra != Extra::None];
        if encodings.into_iter().filter(|&is_named| is_named).count() > 1 {
            return Err("the modifiers belong to different encodings".into());
        }
        if is_dpp {
            mods.extra = Extra::Dpp(Dpp {
                control: dpp.control.ok_or("DPP needs a control, such as quad_perm or row_shr")?,
                row_mask: dpp.row_mask.unwrap_or(Dpp::ALL),
                bank_mask: dpp.bank_mask.unwrap_or(Dpp::ALL),
                bound_ctrl: dpp.bound_ctrl,
            });
        } else if is_sdwa {
            mods.extra = Extra::Sdwa(Sdwa {
                dst: sdwa.dst.unwrap_or(Select::Dword),
                src: sdwa.src.map(|select| select.unwrap_or(Select::Dword)),
                signed: if sdwa.unused == Some(Unused::Sext) { SignExtends::RESULT } else { SignExtends::empty() },
            });
        } else if is_matrix {
            mods.extra = Extra::Mfma { cbsz: matrix.cbsz, abid: matrix.abid, blgp: matrix.blgp };
        }
        let preserves = match sdwa.unused {
            Some(unused) => unused == Unused::Preserve,
            None => sdwa.dst.is_some_and(|select| select != Select::Dword),
        };
        Ok(Trailer { mods, preserves })
    }
}

fn temporal_hint(word: &str, op: Opcode, scope: CacheBits) -> Parsed<CacheBits> {
    let name = word.strip_prefix(hint_prefix(op.info()));
    let number = hint_names(op.info(), scope).iter().position(|&known| Some(known) == name);
    let number = number.ok_or_else(|| format!("{word:?} is no temporal hint of this instruction and scope"))?;
    Ok(CacheBits::from_bits_truncate(number as u8))
}

fn select(cursor: &mut Cursor) -> Parsed<Select> {
    cursor.named("a part of a dword", "", &SELECTS)
}

fn output_modifier(name: &str, factor: i64) -> Parsed<Omod> {
    match (name, factor) {
        (_, 1) => Ok(Omod::None),
        ("mul", 2) => Ok(Omod::Mul2),
        ("mul", 4) => Ok(Omod::Mul4),
        ("div", 2) => Ok(Omod::Div2),
        _ => Err(format!("there is no output modifier {name}:{factor}")),
    }
}

fn bit_list(cursor: &mut Cursor, places: &[u8]) -> Parsed<u8> {
    packed_list(cursor, 1, places)
}

/// `[a, b, ...]`, each shifted to its place. Those that are left out are zero, and those without a place must be.
fn packed_list(cursor: &mut Cursor, most: i64, places: &[u8]) -> Parsed<u8> {
    const LONGEST: usize = 4;
    cursor.expect("[")?;
    let mut bits = 0;
    for index in 0..LONGEST {
        bits |= match places.get(index) {
            Some(place) => cursor.ranged::<u8>("an element", 0, most)? << place,
            None => cursor.ranged("an element", 0, 0)?,
        };
        if !cursor.eat(",") {
            break;
        }
    }
    cursor.expect("]")?;
    Ok(bits)
}
