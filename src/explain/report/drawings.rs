//! The report's two pictures, in SVG. All sizes are in pixels.

use crate::explain::facts::{CodeBlock, Facts};

const GRAPH_WIDTH: usize = 230;
/// Each block has a row, with a box in its middle.
const ROW_HEIGHT: usize = 26;
const BOX_HEIGHT: usize = 18;
const BOX_LEFT: usize = 60;
const BOX_RIGHT: usize = 170;
const BOX_MIDDLE: usize = (BOX_LEFT + BOX_RIGHT) / 2;

const PLOT_WIDTH: usize = 640;
const PLOT_HEIGHT: usize = 150;
/// The baseline of the words under the plot.
const LEGEND: usize = PLOT_HEIGHT + 16;

/// The blocks in a column, each a link to its code. `id` is that of the function's section.
pub fn control_flow(blocks: &[CodeBlock], id: &str) -> String {
    let height = blocks.len() * ROW_HEIGHT;
    let mut svg =
        format!(r#"<svg role="img" aria-label="control-flow graph" width="{GRAPH_WIDTH}" height="{height}">"#);
    for (from, block) in blocks.iter().enumerate() {
        for &to in &block.successors {
            svg += &edge(from, to);
        }
    }
    for (index, block) in blocks.iter().enumerate() {
        let top = index * ROW_HEIGHT + (ROW_HEIGHT - BOX_HEIGHT) / 2;
        let baseline = top + 13;
        let width = BOX_RIGHT - BOX_LEFT;
        let size = block.lines.len();
        svg += &format!(r##"<a href="#{id}b{index}">"##);
        svg += &format!(r#"<rect x="{BOX_LEFT}" y="{top}" width="{width}" height="{BOX_HEIGHT}" rx="4"/>"#);
        svg += &format!(r#"<text x="{BOX_MIDDLE}" y="{baseline}" text-anchor="middle">bb{index} ({size})</text></a>"#);
    }
    svg + "</svg>"
}

/// A straight line to the next block, an arc on the right to a later one, and an arc on the left back.
fn edge(from: usize, to: usize) -> String {
    let middle = |row: usize| row * ROW_HEIGHT + ROW_HEIGHT / 2;
    if to == from + 1 {
        return format!(r#"<path d="M{BOX_MIDDLE} {}V{}"/>"#, middle(from), middle(to));
    }
    // An arc leaves below a box's middle and arrives above it, and a longer one bulges further.
    let start = middle(from) + 4;
    let end = middle(to) - 4;
    let bulge = 16 + 8 * (from.abs_diff(to) + 1).ilog2().min(7) as usize;
    let (class, side, turn, arrowhead) = if to > from {
        ("forward", BOX_RIGHT, BOX_RIGHT + bulge, "l6 -3m-6 3l6 3")
    } else {
        ("back", BOX_LEFT, BOX_LEFT.saturating_sub(bulge), "l-6 -3m6 3l-6 3")
    };
    format!(r#"<path class="{class}" d="M{side} {start}C{turn} {start} {turn} {end} {side} {end}{arrowhead}"/>"#)
}

/// The demand for VGPRs and SGPRs along the function.
pub fn demand_plot(facts: &Facts) -> String {
    let most = facts.vector.at_peak.len().max(facts.scalar.at_peak.len()).max(1);
    let vector = points(&facts.vector.demand, most);
    let scalar = points(&facts.scalar.demand, most);
    // The margins hold the labels.
    let view = format!("-34 -10 {} {}", PLOT_WIDTH + 44, PLOT_HEIGHT + 34);
    format!(
        r#"<svg role="img" aria-label="registers in demand" viewBox="{view}" class="plot">
<path d="M0 0V{PLOT_HEIGHT}H{PLOT_WIDTH}"/>
<text x="-4" y="4" text-anchor="end">{most}</text>
<text x="-4" y="{PLOT_HEIGHT}" text-anchor="end">0</text>
<text x="{PLOT_WIDTH}" y="{LEGEND}" text-anchor="end">instructions in order, before spilling</text>
<polyline class="vector" points="{vector}"/><text class="vector" x="0" y="{LEGEND}">VGPRs</text>
<polyline class="scalar" points="{scalar}"/><text class="scalar" x="60" y="{LEGEND}">SGPRs</text>
</svg>"#
    )
}

/// At most one point for each pixel, with the highest demand of the instructions there.
fn points(demand: &[u32], most: usize) -> String {
    let steps = demand.chunks(demand.len().div_ceil(PLOT_WIDTH).max(1));
    let last = steps.len().saturating_sub(1).max(1);
    let mut points = String::new();
    for (index, step) in steps.enumerate() {
        let highest = step.iter().copied().max().unwrap_or(0) as usize;
        points +=
            &format!("{},{} ", index * PLOT_WIDTH / last, PLOT_HEIGHT.saturating_sub(PLOT_HEIGHT * highest / most));
    }
    points
}
