//! Writes one function's text, and keeps track of the values that are in scope.

use std::fmt::{self, Display, Write};

use super::types::Ty;
use super::{Features, Program};

/// A name or a constant. It is displayed with its type.
#[derive(Clone, Debug)]
pub struct Val {
    pub ty: Ty,
    pub name: String,
}

impl Val {
    pub fn new(ty: Ty, name: impl Into<String>) -> Self {
        Self { ty, name: name.into() }
    }

    pub fn splat(ty: Ty, bits: impl Into<u128> + Copy) -> Self {
        Self::new(ty, ty.constant(|| bits.into()))
    }
}

impl Display for Val {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.ty, self.name)
    }
}

/// How far the work-items agree on a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spread {
    /// The whole work-group does, for certain.
    Fixed,
    /// A wave does, unless the control flow has parted it. Nothing may rely on this.
    Uniform,
    Divergent,
}

/// A stack slot whose address does not escape.
#[derive(Clone)]
pub struct Array {
    pub base: Val,
    pub element: Ty,
    pub len: u32,
}

pub struct Entry {
    pub value: Val,
    pub spread: Spread,
    pub used: bool,
    /// Where a naive function keeps it.
    pub slot: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label(usize);

impl Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "label %b{}", self.0)
    }
}

#[derive(Default)]
struct Block {
    phis: Vec<(Val, Spread)>,
    edges: Vec<(Label, Vec<Val>)>,
    /// What dominates each edge so far.
    scope: Option<Vec<usize>>,
    text: String,
}

/// What may be assumed at the current place.
#[derive(Clone, Default)]
pub struct Context {
    pub depth: u32,
    /// Where a break, a continue or a return can go.
    pub escapes: Vec<Label>,
    /// All of the work-group gets here together.
    pub whole_group: bool,
    /// Every compiler has the same lanes active here.
    pub settled: bool,
}

pub struct Builder<'a> {
    pub program: &'a mut Program,
    pub entries: Vec<Entry>,
    /// The entries that dominate the current place.
    pub scope: Vec<usize>,
    pub context: Context,
    /// The most that the current statement's operands may have, and the most that they have had.
    pub limit: Spread,
    pub taken: Spread,
    /// The statements that are left to write.
    pub budget: u32,
    pub is_kernel: bool,
    /// Instructions that go first in the entry block.
    pub prologue: String,
    pub arrays: Vec<Array>,
    blocks: Vec<Block>,
    current: Label,
    names: u32,
}

impl<'a> Builder<'a> {
    pub fn new(program: &'a mut Program, is_kernel: bool, budget: u32) -> Self {
        Self {
            program,
            entries: Vec::new(),
            scope: Vec::new(),
            context: Context { whole_group: is_kernel, settled: is_kernel, ..Context::default() },
            limit: Spread::Divergent,
            taken: Spread::Fixed,
            budget,
            is_kernel,
            prologue: String::new(),
            arrays: Vec::new(),
            blocks: vec![Block::default()],
            current: Label(0),
            names: 0,
        }
    }

    pub fn has(&self, features: Features) -> bool {
        self.program.features.contains(features)
    }

    pub fn below(&mut self, end: u32) -> u32 {
        self.program.rng.u32(..end)
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.below(count) == 0
    }

    pub fn choose<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.program.rng.usize(..choices.len())].clone()
    }

    pub fn fresh_name(&mut self) -> String {
        self.names += 1;
        format!("%v{}", self.names)
    }

    pub fn line(&mut self, text: impl Display) {
        let _ = writeln!(self.blocks[self.current.0].text, "  {text}");
    }

    /// Adds to the end of the last line.
    pub fn extend_line(&mut self, text: impl Display) {
        let lines = &mut self.blocks[self.current.0].text;
        lines.pop();
        let _ = writeln!(lines, "{text}");
    }

    pub fn named(&mut self, instruction: impl Display) -> String {
        let name = self.fresh_name();
        self.line(format_args!("{name} = {instruction}"));
        name
    }

    pub fn emit(&mut self, ty: Ty, instruction: impl Display) -> Val {
        Val::new(ty, self.named(instruction))
    }

    pub fn binary(&mut self, op: &str, a: &Val, b: &Val) -> Val {
        self.on_pair(op, a, b, a.ty)
    }

    fn on_pair(&mut self, op: &str, a: &Val, b: &Val, result: Ty) -> Val {
        if self.may_keep_in_slot(a.ty) && !self.is_pixel_shader() && self.one_in(8) {
            return self.through_helper(op, a, b, result);
        }
        self.emit(result, format_args!("{op} {a}, {}", b.name))
    }

    pub fn with_constant(&mut self, op: &str, a: &Val, bits: impl Into<u128> + Copy) -> Val {
        self.binary(op, a, &Val::splat(a.ty, bits))
    }

    pub fn compare(&mut self, predicate: &str, a: &Val, b: &Val) -> Val {
        let op = if a.ty.is_float() { "fcmp" } else { "icmp" };
        self.on_pair(&format!("{op} {predicate}"), a, b, a.ty.with_width(1))
    }

    pub fn select(&mut self, condition: &Val, a: &Val, b: &Val) -> Val {
        self.emit(a.ty, format_args!("select {condition}, {a}, {b}"))
    }

    pub fn cast(&mut self, op: &str, value: &Val, to: Ty) -> Val {
        if value.ty == to { value.clone() } else { self.emit(to, format_args!("{op} {value} to {to}")) }
    }

    /// Declares an intrinsic, and returns the text of a call of it.
    pub fn call_text(&mut self, result: impl Display, name: &str, args: &[&Val]) -> String {
        let types = commas(args.iter().map(|arg| arg.ty));
        self.program.declarations.insert(format!("declare {result} @llvm.{name}({types})"));
        format!("call {result} @llvm.{name}({})", commas(args))
    }

    pub fn intrinsic(&mut self, ty: Ty, name: &str, args: &[&Val]) -> Val {
        let call = self.call_text(ty, name, args);
        self.emit(ty, call)
    }

    /// An intrinsic that is named after its result's type.
    pub fn overloaded(&mut self, ty: Ty, name: &str, args: &[&Val]) -> Val {
        self.intrinsic(ty, &format!("{name}.{}", ty.suffix()), args)
    }

    /// Offers a value to later statements.
    pub fn publish(&mut self, value: Val, spread: Spread) {
        let slot = (self.may_keep_in_slot(value.ty) && !self.one_in(4)).then(|| self.slot(value.ty));
        if let Some(slot) = &slot {
            self.line(format_args!("store {value}, {slot}"));
        }
        self.scope.push(self.entries.len());
        self.entries.push(Entry { value, spread, used: false, slot });
    }

    pub fn label(&mut self, phis: &[(Ty, Spread)]) -> Label {
        let phis = phis.iter().map(|&(ty, spread)| (Val::new(ty, self.fresh_name()), spread)).collect();
        self.blocks.push(Block { phis, ..Block::default() });
        Label(self.blocks.len() - 1)
    }

    pub fn phis(&self, label: Label) -> Vec<(Val, Spread)> {
        self.blocks[label.0].phis.clone()
    }

    pub fn first_phi(&self, label: Label) -> Val {
        let (phi, _) = &self.blocks[label.0].phis[0];
        phi.clone()
    }

    /// Records an edge of the terminator that is about to be written.
    pub fn edge(&mut self, to: Label, args: Vec<Val>) {
        let block = &mut self.blocks[to.0];
        block.edges.push((self.current, args));
        block.scope.get_or_insert_with(|| self.scope.clone()).retain(|entry| self.scope.contains(entry));
    }

    pub fn is_reached(&self, label: Label) -> bool {
        !self.blocks[label.0].edges.is_empty()
    }

    /// Goes on in a block. Edges that come later must not narrow its scope.
    pub fn enter(&mut self, label: Label) {
        self.enter_with_scope(label, self.blocks[label.0].scope.clone().unwrap_or_default());
    }

    pub fn enter_with_scope(&mut self, label: Label, scope: Vec<usize>) {
        self.current = label;
        self.scope = scope;
        for (phi, spread) in self.phis(label) {
            self.publish(phi, spread);
        }
    }

    /// Has each predecessor store its argument for some of the phis, and their block load it.
    fn put_phis_in_slots(&mut self) {
        for number in 0..self.blocks.len() {
            let block = &self.blocks[number];
            let may_keep = block.phis.iter().all(|(phi, _)| self.may_keep_in_slot(phi.ty));
            if block.edges.is_empty() || !may_keep || self.one_in(4) {
                continue;
            }
            for (index, (phi, _)) in std::mem::take(&mut self.blocks[number].phis).into_iter().enumerate() {
                let slot = self.slot(phi.ty);
                self.blocks[number].text.insert_str(0, &format!("  {} = load {}, {slot}\n", phi.name, phi.ty));
                for (Label(from), args) in self.blocks[number].edges.clone() {
                    let lines = &mut self.blocks[from].text;
                    let terminator = lines.trim_end().rfind('\n').map_or(0, |newline| newline + 1);
                    lines.insert_str(terminator, &format!("  store {}, {slot}\n", args[index]));
                }
            }
        }
    }

    pub fn finish(mut self, header: &str) {
        if self.is_naive() {
            self.put_phis_in_slots();
        }
        let mut text = format!("{header} {{\nb0:\n{}{}", self.prologue, self.blocks[0].text);
        for (number, block) in self.blocks.iter().enumerate().filter(|(_, block)| !block.edges.is_empty()) {
            let _ = writeln!(text, "b{number}:");
            for (index, (phi, _)) in block.phis.iter().enumerate() {
                let inputs = block.edges.iter().map(|(from, args)| format!("[{}, %b{}]", args[index].name, from.0));
                let _ = writeln!(text, "  {} = phi {} {}", phi.name, phi.ty, commas(inputs));
            }
            text += &block.text;
        }
        self.program.definitions += &(text + "}\n\n");
    }
}

pub fn commas(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
