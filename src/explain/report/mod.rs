//! The explanations as one page of HTML, with no script and nothing to fetch.

mod drawings;
mod listings;

use super::facts::Facts;
use super::{Explanation, divergence, occupancy};
use listings::Listings;

const STYLE: &str = include_str!("style.css");

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn page(explanation: &Explanation) -> String {
    let mut rows = String::new();
    let mut sections = String::new();
    for (index, facts) in explanation.functions.iter().enumerate() {
        let id = format!("f{index}");
        rows += &summary_row(explanation, facts, &id);
        sections += &section(explanation, facts, &id);
    }
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<title>gcnc report</title>
<style>
{STYLE}</style>
<h1>gcnc report</h1>
<table>
<tr><th>Function<th>Instructions<th>VGPRs<th>SGPRs<th>Scratch<th>LDS<th>Waves
{rows}</table>
{sections}</html>
"#
    )
}

fn summary_row(explanation: &Explanation, facts: &Facts, id: &str) -> String {
    let instructions: usize = facts.blocks.iter().map(|block| block.lines.len()).sum();
    let mut row = format!(r##"<tr><td><a href="#{id}">{}</a><td>{instructions}"##, escaped(&facts.title()));
    if let Some(kernel) = explanation.kernel(facts) {
        for figure in [kernel.vgprs, kernel.sgprs, kernel.scratch_bytes, kernel.lds_bytes, kernel.occupancy] {
            row += &format!("<td>{figure}");
        }
    }
    row + "\n"
}

fn section(explanation: &Explanation, facts: &Facts, id: &str) -> String {
    let text = &explanation.text;
    let title = escaped(&facts.title());
    let occupancy = escaped(&occupancy::describe(facts, explanation.kernel(facts), text));
    let reasons = escaped(&divergence::describe(facts, text));
    let plot = drawings::demand_plot(facts);
    let graph = drawings::control_flow(&facts.blocks, id);
    let Listings { source, assembly, marking_rules } = Listings::new(facts, text, id);
    format!(
        r#"<section id="{id}">
<style>
{marking_rules}</style>
<h2>{title}</h2>
<div class="columns">
<div><h3>Occupancy</h3><pre>{occupancy}</pre></div>
<div><h3>Registers in demand</h3>{plot}</div>
</div>
<div class="columns code">
<div><h3>IR: <span class="uniform">uniform</span> and <span class="divergent">divergent</span></h3><pre>{source}</pre></div>
<div><h3>Assembly: point at a line to mark its counterparts, and click to go there</h3><pre>{assembly}</pre></div>
<div><h3>Control flow</h3><div>{graph}</div></div>
</div>
<details><summary>Why each value is divergent</summary><pre>{reasons}</pre></details>
</section>
"#
    )
}
