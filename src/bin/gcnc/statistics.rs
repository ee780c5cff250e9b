//! What `--stats` and `--time-passes` print.

use gcnc::{Kernel, Trace};
use serde_json::{Value, json};
use std::fmt::Write;
use std::time::Duration;

pub fn table(kernels: &[Kernel]) -> String {
    const TITLES: [&str; 9] =
        ["instructions", "VGPRs", "AGPRs", "SGPRs", "VGPR spills", "SGPR spills", "scratch", "LDS", "waves"];
    let names: Vec<String> = kernels.iter().map(|kernel| kernel.name.escape_debug().to_string()).collect();
    let width = names.iter().map(|name| name.chars().count()).fold("kernel".len(), usize::max).min(80);
    let mut text = format!("{:width$}", "kernel");
    TITLES.iter().for_each(|title| _ = write!(text, "  {title:>5}"));
    for (it, name) in kernels.iter().zip(names) {
        _ = write!(text, "\n{name:width$}");
        let figures = [
            it.instructions,
            it.vgprs,
            it.agprs,
            it.sgprs,
            it.vgpr_spills,
            it.sgpr_spills,
            it.scratch_bytes,
            it.lds_bytes,
            it.occupancy,
        ];
        figures.iter().zip(TITLES).for_each(|(figure, title)| _ = write!(text, "  {figure:>0$}", title.len().max(5)));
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
    let total: Duration = rows().map(|row| row.1).sum();
    let line = |(name, time): (&str, Duration)| {
        format!("{name:22}{:10.3} ms {:5.1}%\n", 1e3 * time.as_secs_f64(), 100.0 * time.div_duration_f64(total))
    };
    rows().chain([("total", total)]).map(line).collect()
}
