//! What limits the waves, where the demand for registers peaks, and what spilled.

use super::facts::{Facts, Registers};
use super::text::Text;
use crate::Kernel;
use gcnc_frontend::Loc;
use std::collections::BTreeMap;

/// How many values a list shows.
const LISTED: usize = 40;

pub fn describe(facts: &Facts, kernel: Option<&Kernel>, text: &Text) -> String {
    let mut lines = kernel.map_or_else(String::new, |kernel| limits(facts, kernel));
    lines += &demand("VGPRs", &facts.vector, text);
    lines + &demand("SGPRs", &facts.scalar, text)
}

fn limits(facts: &Facts, kernel: &Kernel) -> String {
    let target = &facts.target;
    let waves = kernel.occupancy;
    let by_vgprs = target.occupancy(kernel.vgprs, 0, 0, 1);
    let allowances = [
        (format!("{} VGPRs", kernel.vgprs), by_vgprs),
        (format!("{} SGPRs", kernel.sgprs), target.occupancy(0, kernel.sgprs, 0, 1)),
        (format!("{} bytes of LDS and the attributes", kernel.lds_bytes), facts.most_waves),
    ];
    let tightest = allowances.iter().filter(|(_, allowed)| *allowed <= waves).map(|(what, _)| what.as_str());
    let limit = if waves == target.max_waves() {
        "the most that there can be".into()
    } else {
        format!("limited by {}", tightest.collect::<Vec<_>>().join(" and "))
    };
    let mut lines = format!("  {waves} of {} waves on a SIMD: {limit}\n", target.max_waves());
    for (what, allowed) in &allowances {
        lines += &format!("    {what} allow {allowed}\n");
    }
    if by_vgprs == waves && waves < facts.most_waves {
        lines += &format!("    at most {} VGPRs would allow {}\n", target.max_vgprs_for_waves(waves + 1), waves + 1);
    }
    lines + &format!("  {} bytes of scratch for each work-item\n", kernel.scratch_bytes)
}

fn demand(file: &str, registers: &Registers, text: &Text) -> String {
    let latest = registers.at_peak.iter().find(|&&loc| text.line_of(loc).is_some());
    let place = latest.map_or_else(String::new, |&loc| format!(", after {}", text.name(loc)));
    let mut lines =
        format!("  {file} peak at {} of the {} allowed{place}\n", registers.at_peak.len(), registers.budget);
    lines += &list(&registers.at_peak, text);
    if !registers.spilled.is_empty() {
        lines += &format!("  {} {file} are spilled\n{}", registers.spilled.len(), list(&registers.spilled, text));
    }
    lines
}

/// A line for each value, with its number of registers.
fn list(origins: &[Loc], text: &Text) -> String {
    let mut counts = BTreeMap::<Loc, usize>::new();
    for &loc in origins {
        *counts.entry(loc).or_default() += 1;
    }
    let mut lines = String::new();
    for (&loc, count) in counts.iter().take(LISTED) {
        lines += &match text.line_of(loc) {
            Some(line) => format!("{count:7} for line {line}: {}\n", text.quote(loc)),
            None => format!("{count:7} for inputs, masks, constants and temporaries\n"),
        };
    }
    if counts.len() > LISTED {
        lines += &format!("        and {} more values\n", counts.len() - LISTED);
    }
    lines
}
