//! The explanations as one page of HTML, with no script and nothing to fetch.

use super::facts::{CodeBlock, Facts};
use super::text::Text;
use super::{Explanation, divergence, occupancy};
use std::collections::BTreeMap;
use std::fmt::Write;

const STYLE: &str = include_str!("report.css");
/// The plot's size in pixels.
const PLOT: (usize, usize) = (640, 150);
/// The height of a block's row in the graph.
const ROW: usize = 26;

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn page(explanation: &Explanation) -> String {
    let mut page = format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>gcnc report</title>\n<style>\n{STYLE}</style>\n"
    );
    page += "<h1>gcnc report</h1>\n<table>\n<tr><th>Function<th>Instructions<th>VGPRs<th>SGPRs<th>Scratch<th>LDS<th>Waves\n";
    for (index, facts) in explanation.functions.iter().enumerate() {
        let instructions: usize = facts.blocks.iter().map(|block| block.lines.len()).sum();
        _ = write!(page, "<tr><td><a href=\"#f{index}\">{}</a><td>{instructions}", escaped(&facts.title()));
        let figures =
            explanation.kernel(facts).map(|it| [it.vgprs, it.sgprs, it.scratch_bytes, it.lds_bytes, it.occupancy]);
        figures.iter().flatten().for_each(|figure| _ = write!(page, "<td>{figure}"));
        page += "\n";
    }
    page += "</table>\n";
    for (index, facts) in explanation.functions.iter().enumerate() {
        let text = &explanation.text;
        _ = write!(
            page,
            "<section id=\"f{index}\">\n<h2>{}</h2>\n\
             <div class=\"columns\"><div><h3>Occupancy</h3><pre>{}</pre></div><div><h3>Registers in demand</h3>{}</div></div>\n\
             <div class=\"columns code\"><div><h3>IR: <span class=\"uniform\">uniform</span> and <span class=\"divergent\">divergent</span></h3><pre>{}</pre></div>\n\
             <div><h3>Assembly</h3><pre>{}</pre></div>\n<div><h3>Control flow</h3><div>{}</div></div></div>\n\
             <details><summary>Why each value is divergent</summary><pre>{}</pre></details>\n</section>\n",
            escaped(&facts.title()),
            escaped(&occupancy::describe(facts, explanation.kernel(facts), text)),
            plot(facts),
            source(facts, text),
            assembly(&facts.blocks, index),
            graph(&facts.blocks, index),
            escaped(&divergence::describe(facts, text)),
        );
    }
    page + "</html>\n"
}

fn source(facts: &Facts, text: &Text) -> String {
    let Some(first) = text.line_of(facts.loc) else { return String::new() };
    let chains: BTreeMap<_, _> =
        divergence::rows(facts, text).into_iter().map(|row| (text.line_of(row.loc), row.chain)).collect();
    let mut lines = String::new();
    for (number, line) in (first..).map_while(|number| Some((number, text.line(number)?))) {
        let marks = match chains.get(&Some(number)).filter(|_| number > first) {
            Some(Some(chain)) => format!(" class=\"divergent\" title=\"{}\"", escaped(chain)),
            Some(None) => " class=\"uniform\"".into(),
            None => String::new(),
        };
        _ = writeln!(lines, "<i>{number:5}</i> <span{marks}>{}</span>", escaped(line));
        if line.trim_end() == "}" {
            break;
        }
    }
    lines
}

fn assembly(blocks: &[CodeBlock], function: usize) -> String {
    let mut lines = String::new();
    for (index, block) in blocks.iter().enumerate() {
        _ = writeln!(lines, "<b id=\"f{function}b{index}\">bb{index}:</b>");
        block.lines.iter().for_each(|line| _ = writeln!(lines, "    {}", escaped(line)));
    }
    lines
}

/// The blocks in a column, with forward branches as arcs on the right and back edges on the left.
fn graph(blocks: &[CodeBlock], function: usize) -> String {
    let (left, right) = (60usize, 170);
    let mut svg =
        format!("<svg role=\"img\" aria-label=\"control-flow graph\" width=\"230\" height=\"{}\">", blocks.len() * ROW);
    for (from, block) in blocks.iter().enumerate() {
        let y = from * ROW + ROW / 2;
        for &to in &block.successors {
            let (end, bulge) = (to * ROW + ROW / 2, 16 + 8 * (from.abs_diff(to) + 1).ilog2().min(7) as usize);
            _ = match to.checked_sub(from) {
                Some(1) => write!(svg, "<path d=\"M115 {y}V{end}\"/>"),
                Some(2..) => write!(
                    svg,
                    "<path d=\"M{right} {}C{1} {y} {1} {end} {right} {2}l6 -3m-6 3l6 3\"/>",
                    y + 4,
                    right + bulge,
                    end - 4
                ),
                _ => write!(
                    svg,
                    "<path class=\"back\" d=\"M{left} {}C{1} {0} {1} {2} {left} {2}l-6 -3m6 3l-6 3\"/>",
                    y + 5,
                    left.saturating_sub(bulge),
                    end - 5
                ),
            };
        }
    }
    for (index, block) in blocks.iter().enumerate() {
        let top = index * ROW + 4;
        _ = write!(
            svg,
            "<a href=\"#f{function}b{index}\"><rect x=\"{left}\" y=\"{top}\" width=\"{}\" height=\"18\" rx=\"4\"/>",
            right - left
        );
        _ = write!(
            svg,
            "<text x=\"115\" y=\"{}\" text-anchor=\"middle\">bb{index} ({})</text></a>",
            top + 13,
            block.lines.len()
        );
    }
    svg + "</svg>"
}

fn plot(facts: &Facts) -> String {
    let ((width, height), most) = (PLOT, facts.vector.at_peak.len().max(facts.scalar.at_peak.len()).max(1));
    let mut svg = format!(
        "<svg role=\"img\" aria-label=\"registers in demand\" viewBox=\"-34 -10 {} {}\" class=\"plot\">",
        width + 44,
        height + 34
    );
    _ = write!(svg, "<path d=\"M0 0V{height}H{width}\"/><text x=\"-4\" y=\"4\" text-anchor=\"end\">{most}</text>");
    _ = write!(svg, "<text x=\"-4\" y=\"{height}\" text-anchor=\"end\">0</text>");
    _ = write!(
        svg,
        "<text x=\"{width}\" y=\"{}\" text-anchor=\"end\">instructions in order, before spilling</text>",
        height + 16
    );
    for (at, (name, class, demand)) in
        [("VGPRs", "vector", &facts.vector.demand), ("SGPRs", "scalar", &facts.scalar.demand)].into_iter().enumerate()
    {
        let steps = demand.chunks(demand.len().div_ceil(width).max(1));
        let count = steps.len();
        let point = |(index, step): (usize, &[u32])| {
            format!(
                "{},{} ",
                index * width / count.saturating_sub(1).max(1),
                height - height * step.iter().fold(0, |a, &b| b.max(a)) as usize / most
            )
        };
        _ = write!(
            svg,
            "<polyline class=\"{class}\" points=\"{}\"/>",
            steps.enumerate().map(point).collect::<String>()
        );
        _ = write!(svg, "<text class=\"{class}\" x=\"{}\" y=\"{}\">{name}</text>", 60 * at, height + 16);
    }
    svg + "</svg>"
}
