//! What PAL is told about a compute pipeline.

use super::{Value, always};
use crate::descriptor::Launch;
use gcnc_machine::{Feature, Program};

/// The registers' numbers, in dwords.
const COMPUTE_PGM_RSRC1: u32 = 0x2e12;
const COMPUTE_PGM_RSRC2: u32 = 0x2e13;

/// A pipeline has one compute stage. As in `llc`, it is the module's last kernel.
pub(crate) fn pal_metadata(program: &Program) -> Option<Value<'_>> {
    let (symbol, kernel) =
        program.functions.iter().rev().find_map(|each| Some((each.symbol, each.kernel.as_ref()?)))?;
    let (descriptor, target) = (&kernel.descriptor, &program.target);
    let launch = Launch { descriptor, target };
    let stage = Value::map([
        (".agpr_count", target.has(Feature::Mfma).then(|| descriptor.agprs.into())),
        (".entry_point", always("_amdgpu_cs_main")),
        (".entry_point_symbol", always(&program.symbols[symbol].name)),
        (".scratch_memory_size", always(descriptor.scratch_bytes.next_multiple_of(16))),
        (".sgpr_count", always(descriptor.sgpr_count(target).max(1))),
        (".vgpr_count", always(launch.next_free_vgpr())),
    ]);
    let registers = [(COMPUTE_PGM_RSRC1, launch.resources1()), (COMPUTE_PGM_RSRC2, launch.resources2_with_lds())];
    let registers = Value::Map(registers.map(|(number, value)| (number.into(), value.into())).into());
    let stages = Value::map([(".cs", Some(stage))]);
    let pipeline = Value::map([(".hardware_stages", Some(stages)), (".registers", Some(registers))]);
    Some(Value::map([("amdpal.pipelines", Some(Value::list([pipeline])))]))
}
