//! Code with physical registers, as text.

use super::instruction;
use super::listing::{Listing, TextError, write_setting, write_target};
use super::operand::OperandReader;
use crate::{Code, Subtarget};
use cranelift_entity::PrimaryMap;
use std::fmt;

impl Code {
    pub fn display<'a>(&'a self, target: &'a Subtarget) -> impl fmt::Display + 'a {
        fmt::from_fn(move |f| {
            let Self { blocks, spare_sgprs } = self;
            write_target(f, target)?;
            if let Some(pair) = spare_sgprs {
                write_setting(f, "spare_sgprs", pair)?;
            }
            for (block, insts) in blocks.iter() {
                writeln!(f, "{block}:")?;
                for inst in insts {
                    writeln!(f, "    {}", instruction::print_allocated(inst, target))?;
                }
            }
            Ok(())
        })
    }

    pub fn parse(listing: &mut Listing, target: &Subtarget) -> Result<Self, TextError> {
        let mut reader = OperandReader::new(listing.blocks.len());
        let mut blocks = PrimaryMap::new();
        for block in &listing.blocks {
            if !block.header.text.is_empty() {
                return Err(block.header.error("nothing follows a label in allocated code"));
            }
            let insts = block
                .lines
                .iter()
                .map(|line| line.read(|text| instruction::parse_allocated(text, target, &mut reader)));
            blocks.push(insts.collect::<Result<_, _>>()?);
        }
        if blocks.is_empty() {
            return Err(listing.error("the function has no block"));
        }
        Ok(Self { blocks, spare_sgprs: listing.setting("spare_sgprs")? })
    }
}
