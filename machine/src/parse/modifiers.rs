//! What follows the operands.

use super::cursor::{Cursor, Parsed};
use super::{field, graphics};
use crate::syntax::{SELECTS, blgp_negates, cache_bits, dpp_spelling};
use crate::{DppControl, Extra, Form, Format, ModFlags, Modifiers, Omod, OpFlags, Opcode, Select, Subtarget};

pub(super) struct Trailer {
    pub mods: Modifiers,
    /// SDWA leaves the rest of the result as it is.
    pub preserves: bool,
}

struct Parser<'a, 'b> {
    cursor: &'b mut Cursor<'a>,
    op: Opcode,
    target: &'b Subtarget,
    mods: Modifiers,
    dpp_control: Option<DppControl>,
    dpp_masks: [Option<u8>; 2],
    /// Of the result and the two inputs.
    selects: [Option<Select>; 3],
    preserves: Option<bool>,
    matrix: [u8; 3],
}

/// `form` is what the mnemonic's suffix asks for.
pub(super) fn trailer(
    cursor: &mut Cursor,
    op: Opcode,
    form: Option<Form>,
    extra: Extra,
    target: &Subtarget,
) -> Parsed<Trailer> {
    let mut mods = Modifiers { extra, op_sel_hi: op.default_op_sel_hi(), ..Modifiers::default() };
    if op.info().format == Format::Mtbuf {
        mods.extra = buffer_format(field::DEFAULT_FORMAT);
    }
    let (dpp_control, dpp_masks, selects, preserves, matrix) = Default::default();
    let mut parser = Parser { cursor, op, target, mods, dpp_control, dpp_masks, selects, preserves, matrix };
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
        if parser.cursor.eat(":") { parser.valued(name) } else { parser.flag(name) }?;
        parser.cursor.eat(",");
    }
    parser.finish(form)
}

fn buffer_format(bits: u8) -> Extra {
    Extra::BufferFormat { data: bits & 15, number: bits >> 4 }
}

impl Parser<'_, '_> {
    fn flag(&mut self, name: &str) -> Parsed<()> {
        if graphics::flag(&mut self.mods.extra, name) {
            return Ok(());
        }
        let cache_bits = cache_bits(self.op.info().format, self.target);
        self.mods.flags |= match name {
            "clamp" => ModFlags::CLAMP,
            "offen" => ModFlags::OFFEN,
            "idxen" => ModFlags::IDXEN,
            "lds" => ModFlags::LDS,
            "tfe" => ModFlags::TFE,
            "gds" => ModFlags::GDS,
            _ => match cache_bits.iter().find(|row| row.0 == name) {
                Some(row) => row.1,
                None => return self.dpp_control(name, None),
            },
        };
        Ok(())
    }

    fn valued(&mut self, name: &str) -> Parsed<()> {
        let (op, info, cursor) = (self.op, self.op.info(), &mut *self.cursor);
        let (two_offsets, negates) = (info.is(OpFlags::TWO_OFFSETS), blgp_negates(info, self.target.generation()));
        let is_packed = info.format == Format::Vop3p && !info.is(OpFlags::MIX);
        if let ("dmask", Extra::Image(image)) = (name, &mut self.mods.extra) {
            return cursor.ranged(name, 0, 15).map(|dmask| image.dmask = dmask);
        }
        if let ("dim", Extra::Image(image), true) = (name, &mut self.mods.extra, self.target.generation().is_rdna()) {
            return graphics::dimension(cursor).map(|dim| image.dim = dim);
        }
        match name {
            // The waits are gcnc's to choose.
            "wait_vdst" if info.format == Format::Ldsdir => _ = cursor.ranged::<u8>(name, 0, 15)?,
            "wait_exp" if info.format == Format::Vinterp => _ = cursor.ranged::<u8>(name, 0, 7)?,
            "format" if self.target.generation().is_rdna() => {
                self.mods.extra = buffer_format(cursor.ranged(name, 0, 127)?)
            }
            "offset" if op == Opcode::ds_swizzle_b32 && cursor.eat_call("swizzle") => {
                self.mods.offset = field::swizzle(cursor)?
            }
            "offset" if !two_offsets => self.mods.offset = cursor.ranged(name, i32::MIN.into(), i32::MAX.into())?,
            "offset0" if two_offsets => self.mods.offset |= cursor.ranged::<i32>(name, 0, 255)?,
            "offset1" if two_offsets => self.mods.offset |= cursor.ranged::<i32>(name, 0, 255)? << 8,
            "format" => self.mods.extra = buffer_format(field::buffer_format(cursor)?),
            "mul" | "div" => {
                self.mods.omod = match (name, cursor.expression()?) {
                    (_, 1) => Omod::None,
                    ("mul", 2) => Omod::Mul2,
                    ("mul", 4) => Omod::Mul4,
                    ("div", 2) => Omod::Div2,
                    (_, factor) => return Err(format!("there is no output modifier {name}:{factor}")),
                }
            }
            "op_sel" => self.mods.op_sel = bit_list(cursor, op.op_sel_bits())?,
            "op_sel_hi" if info.is(OpFlags::OP_SEL) => {
                self.mods.op_sel_hi = bit_list(cursor, &[0, 1, 2][..info.source_count()])?
            }
            "neg_lo" if is_packed => self.mods.neg = bit_list(cursor, &[0, 1, 2])?,
            "neg_hi" if is_packed => self.mods.neg_hi = bit_list(cursor, &[0, 1, 2])?,
            "cbsz" => self.matrix[0] = cursor.ranged(name, 0, 7)?,
            "abid" => self.matrix[1] = cursor.ranged(name, 0, 15)?,
            "blgp" if !negates => self.matrix[2] = cursor.ranged(name, 0, 7)?,
            "neg" if negates => self.matrix[2] = bit_list(cursor, &[0, 1, 2])?,
            "dst_sel" => self.selects[0] = Some(cursor.named("a part of a dword", "", &SELECTS)?),
            "src0_sel" => self.selects[1] = Some(cursor.named("a part of a dword", "", &SELECTS)?),
            "src1_sel" => self.selects[2] = Some(cursor.named("a part of a dword", "", &SELECTS)?),
            "dst_unused" => {
                let choices = [("PAD", (false, false)), ("SEXT", (true, false)), ("PRESERVE", (false, true))];
                let (extends, preserves) =
                    cursor.named("UNUSED_PAD, UNUSED_SEXT or UNUSED_PRESERVE", "UNUSED_", &choices)?;
                self.mods.flags.set(ModFlags::SEXT_DST, extends);
                self.preserves = Some(preserves);
            }
            "row_mask" => self.dpp_masks[0] = Some(cursor.ranged(name, 0, 15)?),
            "bank_mask" => self.dpp_masks[1] = Some(cursor.ranged(name, 0, 15)?),
            // Either number sets the bit: 0 once named the value that is read.
            "bound_ctrl" => self.mods.flags |= cursor.ranged::<u8>(name, 0, 1).map(|_| ModFlags::BOUND_CTRL)?,
            "quad_perm" => self.dpp_control = Some(DppControl::QuadPerm(packed_list(cursor, 3, &[0, 2, 4, 6])?)),
            _ => {
                let number = cursor.ranged(name, 0, 255).ok();
                return self.dpp_control(name, number);
            }
        }
        Ok(())
    }

    fn dpp_control(&mut self, name: &str, number: Option<u8>) -> Parsed<()> {
        let controls = || (0x100..0x170).filter_map(DppControl::from_bits);
        let spelling = |control| dpp_spelling(control, self.target.generation());
        self.dpp_control = controls().find(|&control| spelling(control) == (name, number));
        match self.dpp_control {
            Some(_) => Ok(()),
            None if controls().any(|control| spelling(control).0 == name) => Err(format!("{name} is out of range")),
            None => {
                Err(format!("{name:?} is no register, and no modifier of this instruction on {}", self.target.name()))
            }
        }
    }

    fn finish(mut self, form: Option<Form>) -> Parsed<Trailer> {
        let is_dpp = form == Some(Form::Dpp) || self.dpp_control.is_some() || self.dpp_masks != [None; 2];
        let is_sdwa = form == Some(Form::Sdwa) || self.selects != [None; 3] || self.preserves.is_some();
        let [cbsz, abid, blgp] = self.matrix;
        let has_matrix_fields = self.matrix != [0; 3];
        if [is_dpp, is_sdwa, has_matrix_fields, self.mods.extra != Extra::None].iter().filter(|&&is| is).count() > 1 {
            return Err("the modifiers belong to different encodings".into());
        }
        if is_dpp {
            let control = self.dpp_control.ok_or("DPP needs a control, such as quad_perm or row_shr")?;
            let [row_mask, bank_mask] = self.dpp_masks.map(|mask| mask.unwrap_or(15));
            self.mods.extra = Extra::Dpp { control, row_mask, bank_mask };
        } else if is_sdwa {
            let [dst, first, second] = self.selects.map(|select| select.unwrap_or(Select::Dword));
            self.mods.extra = Extra::Sdwa { dst, src: [first, second] };
        } else if has_matrix_fields {
            self.mods.extra = Extra::Mfma { cbsz, abid, blgp };
        }
        let writes_part = self.selects[0].is_some_and(|select| select != Select::Dword);
        Ok(Trailer { mods: self.mods, preserves: self.preserves.unwrap_or(writes_part) })
    }
}

fn bit_list(cursor: &mut Cursor, places: &[u8]) -> Parsed<u8> {
    packed_list(cursor, 1, places)
}

/// `[a, b, ...]`, each shifted to its place. Those that are left out are zero, and those without a place must be.
fn packed_list(cursor: &mut Cursor, most: i64, places: &[u8]) -> Parsed<u8> {
    cursor.expect("[")?;
    let mut bits = 0;
    for index in 0..4 {
        let place = places.get(index);
        bits |= cursor.ranged::<u8>("an element", 0, if place.is_some() { most } else { 0 })? << place.unwrap_or(&0);
        if !cursor.eat(",") {
            break;
        }
    }
    cursor.expect("]").map(|()| bits)
}
