//! What `--stats` and `--time-passes` print.

use gcnc::{Kernel, Trace};
use serde_json::{Value, json};
use std::time::Duration;

/// A longer name pushes its own row out of line, and not the whole table.
const WIDEST_NAME: usize = 80;
const NARROWEST_COLUMN: usize = 5;

/// A title, and the figure under it.
type Column = (&'static str, fn(&Kernel) -> u32);

const COLUMNS: [Column; 9] = [
    ("instructions", |kernel| kernel.instructions),
    ("VGPRs", |kernel| kernel.vgprs),
    ("AGPRs", |kernel| kernel.agprs),
    ("SGPRs", |kernel| kernel.sgprs),
    ("VGPR spills", |kernel| kernel.vgpr_spills),
    ("SGPR spills", |kernel| kernel.sgpr_spills),
    ("scratch", |kernel| kernel.scratch_bytes),
    ("LDS", |kernel| kernel.lds_bytes),
    ("waves", |kernel| kernel.occupancy),
];

pub fn table(kernels: &[Kernel]) -> String {
    let names: Vec<String> = kernels.iter().map(|kernel| kernel.name.escape_debug().to_string()).collect();
    let width = names.iter().map(|name| name.chars().count()).fold("kernel".len(), usize::max).min(WIDEST_NAME);
    let mut text = format!("{:width$}", "kernel");
    for (title, _) in COLUMNS {
        text += &format!("  {title:>NARROWEST_COLUMN$}");
    }
    for (kernel, name) in kernels.iter().zip(names) {
        text += &format!("\n{name:width$}");
        for (title, figure) in COLUMNS {
            text += &format!("  {:>1$}", figure(kernel), title.len().max(NARROWEST_COLUMN));
        }
    }
    text + "\n"
}

pub fn json(kernels: &[Kernel]) -> String {
    let describe = |kernel: &Kernel| {
        let arguments = kernel
            .arguments
            .iter()
            .map(|it| json!({"name": it.name, "kind": it.kind, "offset": it.offset, "size": it.size}));
        json!({
            "name": kernel.name,
            "instructions": kernel.instructions,
            "vgprs": kernel.vgprs,
            "agprs": kernel.agprs,
            "sgprs": kernel.sgprs,
            "vgpr_spills": kernel.vgpr_spills,
            "sgpr_spills": kernel.sgpr_spills,
            "scratch_bytes": kernel.scratch_bytes,
            "dynamic_stack": kernel.dynamic_stack,
            "lds_bytes": kernel.lds_bytes,
            "occupancy": kernel.occupancy,
            "argument_bytes": kernel.argument_bytes,
            "arguments": arguments.collect::<Value>(),
        })
    };
    format!("{:#}\n", json!({"kernels": kernels.iter().map(describe).collect::<Value>()}))
}

pub fn times(trace: &Trace, emission: Duration) -> String {
    let rows = || trace.times.iter().map(|&(pass, time)| (pass.name(), time)).chain([("emit", emission)]);
    let total: Duration = rows().map(|(_, time)| time).sum();
    let line = |(name, time): (&str, Duration)| {
        format!("{name:22}{:10.3} ms {:5.1}%\n", 1e3 * time.as_secs_f64(), 100.0 * time.div_duration_f64(total))
    };
    rows().chain([("total", total)]).map(line).collect()
}
