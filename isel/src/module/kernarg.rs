//! Where a kernel's arguments lie in their segment.

use super::ModuleInfo;
use gcnc_frontend::ir::{Align, Function, Param, ParamFlags, Types};
use gcnc_frontend::{Error, Result};
use gcnc_machine::Os;

/// Far more than any runtime passes, and within the reach of a scalar load's offset.
const MAX_BYTES: u64 = 1 << 19;
/// Without a runtime of its own, a segment starts with the sizes of the grid.
const GRID_BYTES: u64 = 36;

pub struct KernargLayout {
    pub offsets: Vec<u32>,
    pub explicit_end: u32,
    pub implicit_offset: u32,
    pub align: Align,
}

/// The room that an argument takes in the segment.
pub struct Extent {
    pub size: u64,
    pub align: Align,
}

pub fn extent(param: &Param, types: &Types) -> Extent {
    match param.pointee {
        Some(ty) if param.flags.contains(ParamFlags::BY_REF) => {
            Extent { size: types.size(ty), align: param.align.unwrap_or(types.align(ty)) }
        }
        _ => Extent { size: types.size(param.ty), align: types.align(param.ty) },
    }
}

impl KernargLayout {
    pub(crate) fn new(module: &ModuleInfo, kernel: &Function) -> Result<Self> {
        let os = module.settings.triple.os;
        let start = if os == Os::Unknown { GRID_BYTES } else { 0 };
        let mut offsets = Vec::new();
        let mut end = 0;
        let mut most_aligned = Align::DWORD;
        for param in &kernel.signature.params {
            let Extent { size, align } = extent(param, &module.module.types);
            let offset = align.round_up(end);
            end = offset.saturating_add(size);
            most_aligned = most_aligned.max(align);
            if end > MAX_BYTES {
                return Err(Error::new(
                    kernel.symbol.loc,
                    format!("a kernel's arguments may take at most {MAX_BYTES} bytes"),
                ));
            }
            offsets.push((start + offset) as u32);
        }
        let implicit = Align::of(if os == Os::AmdHsa { 8 } else { 4 }).round_up(end);
        Ok(Self {
            offsets,
            explicit_end: (start + end) as u32,
            implicit_offset: (start + implicit) as u32,
            align: most_aligned,
        })
    }
}
