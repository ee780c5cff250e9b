//! Loads of constant variables.

use super::Simplifier;
use super::constants::narrow_element;
use crate::memory::Place;
use gcnc_frontend::ir::{Cast, GlobalId, Initializer, Op, Type};
use gcnc_frontend::ssa::Value;
use smallvec::SmallVec;

impl Simplifier<'_> {
    pub(super) fn load(&mut self, address: Value, ty: Type) -> Option<Value> {
        let (mut base, mut offset) = Place::of(self.body, address).fixed()?;
        if let Some(pointer) = self.operand_of(base, Op::Cast(Cast::AddrSpace)) {
            let (origin, before) = Place::of(self.body, pointer).fixed()?;
            base = origin;
            offset += before;
        }
        let offset = u64::try_from(offset).ok()?;
        match self.body[base].op {
            Op::Global(id) => self.load_of_variable(id, offset, ty),
            Op::Intrinsic(intrinsic) => self.load_of_launch(intrinsic, offset, ty),
            _ => None,
        }
    }

    fn load_of_variable(&mut self, id: GlobalId, offset: u64, ty: Type) -> Option<Value> {
        let module = self.context.module;
        let global = &module.globals[id];
        let is_fixed =
            |data: &&Initializer| !data.undefined && !data.is_provisional && !global.symbol.linkage.is_replaceable();
        let data = global.initializer.as_ref().filter(|_| global.constant).filter(is_fixed)?;
        let element = narrow_element(ty).filter(|element| element.bits().is_multiple_of(8))?;
        let end = offset + module.types.store_size(ty);
        if end > module.types.size(global.ty) {
            return None;
        }
        // The pointers are in the order of their offsets.
        let first = data.pointers.partition_point(|pointer| pointer.offset + u64::from(pointer.size) <= offset);
        if let Some(pointer) = data.pointers.get(first).filter(|pointer| pointer.offset < end) {
            let is_whole = pointer.offset == offset && u32::from(pointer.size) * 8 == ty.bits() && pointer.addend == 0;
            return (is_whole && ty == module.address_type(pointer.target))
                .then(|| self.constant(pointer.target.into(), ty, &[]));
        }
        let byte = |at: u64| u64::from(data.bytes.get(at as usize).copied().unwrap_or(0));
        let size = u64::from(element.bits() / 8);
        let bits_at = |start: u64| (start..start + size).rfold(0, |high, at| high << 8 | byte(at));
        let lanes: SmallVec<[u64; 4]> = (offset..end).step_by(size as usize).map(bits_at).collect();
        Some(self.of_lanes(ty, &lanes))
    }
}
