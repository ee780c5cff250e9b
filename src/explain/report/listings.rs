//! A function's IR beside its assembly. A line of IR and its instructions share a class, and a rule for each class
//! marks all its members while the pointer is on one.

use super::escaped;
use crate::explain::divergence;
use crate::explain::facts::{CodeLine, Facts};
use crate::explain::text::{Line, Text};
use std::collections::{BTreeMap, BTreeSet};

pub struct Listings {
    pub source: String,
    pub assembly: String,
    pub marking_rules: String,
}

impl Listings {
    /// `id` is that of the function's section, and starts those within it.
    pub fn new(facts: &Facts, text: &Text, id: &str) -> Self {
        let mut with_code = BTreeSet::new();
        let assembly = assembly(facts, text, id, &mut with_code);
        let rule = |line: &Line| format!("#{id}:has(.l{line}:hover) .l{line} {{ background: var(--marked); }}\n");
        Self {
            source: source(facts, text, id, &with_code),
            assembly,
            marking_rules: with_code.iter().map(rule).collect(),
        }
    }
}

/// `with_code` gets the lines of IR that have instructions.
fn assembly(facts: &Facts, text: &Text, id: &str, with_code: &mut BTreeSet<Line>) -> String {
    let mut html = String::new();
    for (index, block) in facts.blocks.iter().enumerate() {
        html += &format!("<b id=\"{id}b{index}\">bb{index}:</b>\n");
        for inst in &block.lines {
            let code = escaped(&inst.text);
            let Some(line) = text.line_of(inst.outermost) else {
                html += &format!("    {code}\n");
                continue;
            };
            let anchor = if with_code.insert(line) { format!(" id=\"{id}a{line}\"") } else { String::new() };
            let title = escaped(&origin(inst, text));
            html += &format!("    <a class=\"l{line}\" href=\"#{id}l{line}\"{anchor} title=\"{title}\">{code}</a>\n");
        }
    }
    html
}

/// Where an instruction came from, in words.
fn origin(inst: &CodeLine, text: &Text) -> String {
    let mut words = format!("line {}: {}", text.line_of(inst.own).unwrap_or(0), text.quote(inst.own));
    if !inst.sources.is_empty() {
        words += &format!("\n{}", inst.sources.join("\ninlined at "));
    }
    words
}

fn source(facts: &Facts, text: &Text, id: &str, with_code: &BTreeSet<Line>) -> String {
    let Some(header) = text.line_of(facts.loc) else { return String::new() };
    let rows = divergence::rows(facts, text).into_iter();
    let mut chains: BTreeMap<_, _> = rows.filter_map(|row| Some((text.line_of(row.loc)?, row.chain))).collect();
    // The header has several parameters, which need not be alike.
    chains.remove(&header);

    let mut html = String::new();
    for number in header.. {
        let Some(line) = text.line(number) else { break };
        let marks = match chains.get(&number) {
            Some(Some(chain)) => format!("class=\"divergent l{number}\" title=\"{}\"", escaped(chain)),
            Some(None) => format!("class=\"uniform l{number}\""),
            None => format!("class=\"l{number}\""),
        };
        let link = if with_code.contains(&number) { format!(" href=\"#{id}a{number}\"") } else { String::new() };
        html += &format!("<i>{number:5}</i> <a id=\"{id}l{number}\" {marks}{link}>{}</a>\n", escaped(line));
        if line.trim_end() == "}" {
            break;
        }
    }
    html
}
