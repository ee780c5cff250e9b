//! What a kernel's attributes say of its launch. `AMDGPUUsage` gives the offsets of the values that it reads.

use super::Simplifier;
use super::ranges::Range;
use crate::memory::Place;
use gcnc_frontend::ir::{Attributes, Convention, IntPredicate, Intrinsic, Op, Type};
use gcnc_frontend::ssa::Value;

const LARGEST_WORKGROUP: u32 = 1024;
/// In the dispatch packet: the work-group's size, in 16 bits for each dimension.
const PACKET_SIZES: u64 = 4;
/// Among the hidden arguments from version 5 on: the whole work-groups, in 32 bits for each dimension; their size; and
/// the size of the last one where it is partial.
const HIDDEN_COUNTS: i64 = 0;
const HIDDEN_SIZES: u64 = 12;
const HIDDEN_REMAINDERS: u64 = 18;

/// Which of three 16-bit values from `first` on is at `offset`.
fn dimension_at(offset: u64, first: u64) -> Option<usize> {
    (0..3).position(|dimension| offset == first + 2 * dimension)
}

impl Simplifier<'_> {
    /// A callable function's attributes need not be true of each kernel that it ends up in.
    fn kernel(&self) -> Option<&Attributes> {
        let function = self.context.function;
        (function.signature.convention == Convention::Kernel).then_some(&function.attributes)
    }

    fn hsa_kernel(&self) -> Option<&Attributes> {
        self.kernel().filter(|_| self.context.module.triple.as_deref().is_none_or(|triple| triple.contains("amdhsa")))
    }

    fn has_hidden_sizes(&self) -> bool {
        self.context.module.code_object_version.is_none_or(|version| version >= 5)
    }

    pub(super) fn range_of_launch_value(&self, intrinsic: Intrinsic) -> Option<Range> {
        use Intrinsic::*;
        let dimension = [AmdWorkitemIdX, AmdWorkitemIdY, AmdWorkitemIdZ].iter().position(|&id| id == intrinsic)?;
        let required = self.kernel().and_then(|kernel| kernel.required_workgroup_size).map(|sizes| sizes[dimension]);
        let most = self.kernel().and_then(|kernel| kernel.flat_workgroup_size).map(|[_, most]| most);
        let size = required.or(most).filter(|size| (1..LARGEST_WORKGROUP).contains(size)).unwrap_or(LARGEST_WORKGROUP);
        Some(Range::up_to(i64::from(size) - 1))
    }

    /// A load at `offset` from the pointer that an intrinsic gives.
    pub(super) fn load_of_launch(&mut self, pointer: Intrinsic, offset: u64, ty: Type) -> Option<Value> {
        let kernel = self.hsa_kernel().filter(|_| ty == Type::I16)?;
        let required = |first| Some(kernel.required_workgroup_size?[dimension_at(offset, first)?]);
        let value = match pointer {
            Intrinsic::AmdDispatchPtr => required(PACKET_SIZES)?,
            Intrinsic::AmdImplicitargPtr if self.has_hidden_sizes() => match dimension_at(offset, HIDDEN_REMAINDERS) {
                Some(_) => kernel.uniform_workgroup_size.then_some(0)?,
                None => required(HIDDEN_SIZES)?,
            },
            _ => return None,
        };
        Some(self.number(ty, value.into()))
    }

    /// Where no work-group is partial, each is one of the whole ones.
    pub(super) fn decide_by_launch(&self, predicate: IntPredicate, a: Value, b: Value) -> Option<bool> {
        use Intrinsic::*;
        let ids = [AmdWorkgroupIdX, AmdWorkgroupIdY, AmdWorkgroupIdZ].map(Op::Intrinsic);
        let dimension = ids.iter().position(|&id| id == self.body[a].op)?;
        let Op::Load(_) = self.body[b].op else { return None };
        let (base, offset) = Place::of(self.body, self.body.args(b)[0]).fixed()?;
        let is_count =
            self.body[base].op == Op::Intrinsic(AmdImplicitargPtr) && offset == HIDDEN_COUNTS + 4 * dimension as i64;
        let are_whole = self.hsa_kernel()?.uniform_workgroup_size && self.has_hidden_sizes();
        (predicate == IntPredicate::Ult && is_count && are_whole).then_some(true)
    }
}
